rules:
  imperial-assassin-for-hire:
    title: The Imperial Assassin
    summary: A poisoner who can use any quiet weapon.
    credit: Mordheim Annual 2002
    supplement: true
    rulings:
      - His poison is on all his weapons.
      - A weapon for him is bought for the stash, and handed to him when gear is reallocated.
      - The Marauders of Chaos hire him, as their list says.
    add:
      warrior.imperial-assassin:
        name: Imperial Assassin
        tags: [poisoner]
        grade: 1a
        publication: Mordheim Annual 2002
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 20
        rating: 22
        profile: 4 4 4 3 3 1 5 2 8
        race: human
        skill_lists: [combat, shooting, speed, imperial-assassins]
        grants: [ability.assassin-poisoner, ability.assassin-weapons-master]
        kits: [[sword, dagger, throwing-knives, crossbow-pistol]]
        employers: >-
          warband.marauders or not (warband.sigmarite or warband.greenskin or warband.skaven)

      ability.assassin-poisoner:
        name: Poisoner
        summary: >-
          Before each battle he coats his weapons with Black Lotus or Dark Venom, for nothing.
        reacts:
          - event: battle-begins
            do:
              choose:
                Dark Venom: {give: condition.assassins-venom, worth: 0.2}
                Black Lotus: {give: condition.assassins-lotus, worth: 0.1}
      condition.assassins-venom:
        name: Dark Venom on his weapons
        summary: His weapons' hits are at +1 S.
        modifiers:
          - {stat: hit-strength, add: 1, when: [not bare, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [not bare, not enemy.has.immune-to-poison]}
      condition.assassins-lotus:
        name: Black Lotus on his weapons
        summary: A 6 to hit with a weapon wounds automatically.
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: [not bare, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [not bare, not enemy.has.immune-to-poison]}
      ability.assassin-weapons-master:
        name: Weapons Master
        summary: He may be given any weapon but a blackpowder one, and never gives it back.
        modifiers:
          - {stat: beyond-kit, set: 1, when: [slot.melee or slot.missile, not item.blackpowder]}

      skill-list.imperial-assassins: {name: Imperial Assassin, special: true}
      skill.assassin-unstoppable-charge:
        name: Unstoppable Charge (Assassin)
        summary: He has that Strength skill.
        lists: [imperial-assassins]
        grants: [skill.unstoppable-charge]
      skill.backstabber:
        name: Backstabber
        summary: >-
          He may charge an enemy whom he cannot see, with no test. For that round he has +1 to hit
          and on injury rolls.
        lists: [imperial-assassins]
        sets: {blind-charge: 24}
        modifiers: [{stat: test-passes, set: 1, when: test.sense}]
        reacts:
          - event: declares-charge
            do:
              if: not other.in-sight
              ask: is his target out of his sight?
              then: {give: condition.backstabbing, until: turn-ends}
      condition.backstabbing:
        name: Backstabbing
        summary: +1 to hit and on injury rolls, in close combat.
        modifiers:
          - {stat: to-hit, add: 1, when: melee}
          - {stat: injury-roll, add: 1, when: melee}
      skill.assassin-hide-in-shadows:
        name: Hide in Shadows
        summary: >-
          While he is by a wall, an enemy must pass an Initiative test to charge or shoot at him.
        lists: [imperial-assassins]
        reacts:
          - event: about-to-be-charged
            id: charged
            do:
              if: concealed
              ask: is he within 1" of a wall or another obstacle?
              then: {test: I, to: other, failed: cancel}
          - event: about-to-be-shot
            id: shot
            do:
              if: concealed
              ask: is he within 1" of a wall or another obstacle?
              then: {test: I, to: other, failed: cancel}
