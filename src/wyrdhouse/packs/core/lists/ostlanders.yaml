rules:
  ostlanders:
    title: Ostlanders
    summary: One hard-drinking family, with its own guns, skills and prayers.
    rulings:
      - >-
        A Priest of Taal is barred from heavy armour only, as his entry says, though the page of
        prayers bars all armour.
      - A double-barrelled gun fires every barrel that is loaded. Of a brace, a full one fires first.
      - A Hired Sword whose own page names the Ostlanders joins them, though he is no Ogre.
    modifiers:
      - {stat: will-not-strike, set: 1, when: [is.animal, enemy.has.animal-friendship]}
      - stat: barred
        add: 1
        when: [is.animal, action.charge, enemy.has.animal-friendship]
        label: No animal will attack him
    add:
      list.ostlanders:
        name: Ostlanders
        grade: 1a
        publication: Mordheim Annual 2002
        summary: A clannish family that hires hardly anyone but an Ogre.
        aka: [Ostland, Ostland Mercenaries, Ostlander Mercenaries]
        tags: [mercenary, human, ostlanders, good]
        gold: 500
        min: 3
        max: 15
        hires: is.ogre or names.ostlanders or dramatis-persona
        warriors: [
          ostland-elder, blood-brother, priest-of-taal, ostland-kin, jaeger, ruffian, ostland-ogre,
        ]

      warrior.ostland-elder:
        name: Elder
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [ostlander]
        skill_lists: [combat, shooting, strength, speed, ostlanders]

      warrior.blood-brother:
        name: Blood-Brother
        rank: hero
        max: 2
        cost: 35
        experience: 12
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [ostlander]
        skill_lists: [combat, strength, ostlanders]

      warrior.priest-of-taal:
        name: Priest of Taal
        aka: [Priest]
        rank: hero
        max: 1
        cost: 45
        experience: 12
        profile: 4 2 3 3 3 1 3 1 7
        race: human
        equipment: [ostlander]
        skill_lists: [combat, academic, strength, speed, ostlanders]
        grants: [ability.prayers-of-taal, ability.strictures]

      warrior.ostland-kin:
        name: Kin
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [ostlander]

      warrior.jaeger:
        name: Jaeger
        aka: [Jäger]
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [jaeger]

      warrior.ruffian:
        name: Ruffian
        rank: henchman
        max: 5
        cost: 25
        profile: 4 2 2 3 3 1 2 1 10
        race: human
        equipment: [ruffian]
        grants: [ability.drunk, ability.no-respect, ability.no-missiles]

      warrior.ostland-ogre:
        name: Ogre
        summary: As a Hero he picks from Combat and Strength skills alone.
        rank: henchman
        max: 1
        cost: 160
        profile: 6 3 2 4 4 3 3 2 7
        race: ostland-ogre
        equipment: [ostland-ogre]
        skill_lists: [combat, strength]
        grants: [ability.large, ability.fear, ability.slow-witted]
        modifiers:
          - {stat: may-pick-list, at_most: 0, when: [not picking.combat, not picking.strength]}

      equipment.ostlander:
        name: Ostlander
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, bow, pistol, light-armour,
          heavy-armour, shield, helmet,
        ]
        only: {heavy-armour: not has.strictures}

      equipment.jaeger:
        name: Jaeger
        items: [
          dagger, axe, sword, spear, bow, pistol, double-barrelled-pistol, blunderbuss, handgun,
          hunting-rifle, double-barrelled-hunting-rifle, light-armour, shield, helmet,
        ]

      equipment.ruffian:
        name: Ruffian
        items: [dagger, mace, hammer, axe, sword, double-handed-weapon, light-armour]

      equipment.ostland-ogre:
        name: Ogre
        items: [club, hammer, axe, sword, double-handed-weapon, light-armour]

      ability.strictures:
        name: Strictures
        summary: May not wear heavy armour.

      ability.drunk:
        name: Drunk
        summary: Passes every Ld test.
        grants: [ability.auto-ld]

      ability.no-respect:
        name: No Respect
        summary: Can never lead.
        grants: [ability.never-leader]

      ability.slow-witted:
        name: Slow Witted
        summary: Needs twice the experience for each advance.
        modifiers: [{stat: track-rate, times: 0.5, when: track.experience}]

      item.double-barrelled-pistol:
        like: item.pistol
        name: Double-barrelled pistol
        grade: 1a
        publication: Mordheim Annual 2002
        summary: A pistol whose one roll to hit makes two hits. Each barrel takes a turn to load.
        aka: [double-barreled pistol, Ostlander double-barrelled pistol]
        tags+: [double-barrelled, double-barrelled-pistol]
        cost: 30
        rarity: 10
        buyers: warband.ostlanders
        sets: {barrels: 2, reload-turns: 2}
        modifiers+: [{stat: hits-each, set: 2, when: not part-loaded}]

      item.double-barrelled-hunting-rifle:
        like: item.hunting-rifle
        name: Double-barrelled hunting rifle
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          A hunting rifle whose one roll to hit makes two hits. Each barrel takes a turn to load.
        aka: [
          double-barreled hunting rifle, double-barrelled rifle,
          Ostlander double-barrelled hunting rifle,
        ]
        tags+: [double-barrelled]
        cost: 300
        rarity: 12
        buyers: warband.ostlanders
        sets: {barrels: 2, reload-turns: 2}
        modifiers+: [{stat: hits-each, set: 2, when: not part-loaded}]

      skill-list.ostlanders:
        name: Ostlander
        special: true

      skill.bull-rush:
        name: Bull Rush
        summary: >-
          On the charge, may make one attack at +1 to hit, which knocks down with no roll to wound.
        lists: [ostlanders]
        modifiers:
          - {stat: has-special-attack, set: 1, when: charging}
          - {stat: attack-limit, set: 1, when: [charging, special-attack]}
          - {stat: to-hit, add: 1, when: [charging, special-attack]}
          - {stat: knocks-down, set: 1, when: [charging, special-attack]}

      skill.foul-odour:
        name: Foul Odour
        summary: Living enemies are at -1 to hit him in close combat. Fire is at +1 S against him.
        aka: [foul odor]
        lists: [ostlanders]
        modifiers:
          - stat: enemy-to-hit
            add: -1
            when: [melee, not enemy.is.undead, not enemy.is.possessed]
          - {stat: enemy-strength, add: 1, when: fire}

      skill.taunt:
        name: Taunt
        summary: In place of a shot, an enemy passes a Ld test or must come for him.
        lists: [ostlanders]

      action.taunt:
        summary: In place of a shot, an enemy passes a Ld test or must come for him.
        like: action.shoot
        name: Taunt
        tags=: [aimed]
        target: enemy who not engaged
        closest: true
        do:
          - {unmark: hidden}
          - test: leadership
            to: other
            failed:
              - {take: condition.taunted, quiet: true}
              - {give: condition.taunted, until: his-next-turn-ends, worth: 0.1}
        open_to: has.taunt
        suggested: false

      condition.taunted:
        summary: His next move must be at the one who taunted him.
        modifiers:
          - {stat: compelled, add: 1, when: action.charge, label: He was taunted and must charge}
          - stat: barred
            add: 1
            when: [action.charge, from-another.taunted]
            label: He must go for the one who taunted him
        reacts:
          - {event: turn-begins, when: count(giver who not on-table) > 0, do: {take: condition.taunted}}
          - {event: must-move, when: [not move-spent, not engaged, not down], do: {rush: giver}}

      skill.animal-friendship:
        name: Animal Friendship
        summary: >-
          Ordinary animals do not attack him, and two of his wardogs take no place in the warband.
        lists: [ostlanders]
        modifiers:
          - {stat: uncounted, add: 2, when: item.wardog}
          - {stat: enemy-hit-need, at_least: 7, when: [melee, enemy.is.animal]}

      skill.blood-oath:
        name: Blood Oath
        summary: Re-rolls one Rout test a battle.
        lists: [ostlanders]
        learners: leader
        modifiers:
          - {stat: test-reroll-once, set: 1, when: test.rout}
