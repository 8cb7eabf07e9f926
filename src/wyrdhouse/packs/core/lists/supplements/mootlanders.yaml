rules:
  mootlanders:
    title: Mootlanders
    summary: Halflings of the Moot, with their cook.
    credit: Tom Sambles, in Citadel Journal 36
    supplement: true
    rulings:
      - The text allows three Thieves in one place and two in another, as one transcription does. We allow three.
      - The Master Chef's list has only weapons. He may wear the Halflings' armour too.
      - Any Halfling may wear a cooking pot, at the list's 8 gc. One transcription has 10.
      - Inspired Cooking re-rolls each miss once. One transcription re-rolls a single miss in a turn.
      - A hammer or the like stuns a Halfling on 2-4, and no sooner.
      - >-
        Simulated battles and the odds take one hit in three to have been a ladle's 6, or one in six if
        he has another weapon beside it.
    add:
      list.mootlanders:
        name: Mootlanders
        summary: Many frail Halflings, who shoot well and fight with kitchen tools.
        aka: [Mootlander]
        grade: 1b
        publication: Citadel Journal 36
        tags: [unofficial, halfling, good]
        gold: 500
        min: 3
        max: 20
        warriors: [moot-elder, moot-master-chef, moot-thief, moot-warrior, moot-scout]
        members_have: [ability.moot-puny]

      warrior.moot-elder:
        name: Moot Elder
        aka: [Elder]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 55
        experience: 20
        profile: 4 3 5 2 2 1 6 1 9
        race: halfling
        equipment: [mootlander]
        skill_lists: [combat, shooting, academic, speed]

      warrior.moot-master-chef:
        name: Master Chef
        aka: [Chef]
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 3 4 3 2 1 5 1 9
        race: halfling
        equipment: [moot-master-chef]
        skill_lists: [combat, shooting, strength, speed]
        grants: [aura.inspired-cooking]

      warrior.moot-thief:
        name: Halfling Thief
        aka: [Thief]
        rank: hero
        max: 3
        cost: 25
        profile: 4 3 4 2 2 1 5 1 9
        race: halfling
        equipment: [mootlander]
        skill_lists: [shooting, academic, speed]
        grants: [ability.moot-sneaky]

      warrior.moot-warrior:
        name: Warrior
        aka: [Halfling Warrior]
        rank: henchman
        cost: 15
        profile: 4 2 4 2 2 1 5 1 8
        race: halfling
        equipment: [mootlander]

      warrior.moot-scout:
        name: Scout
        rank: henchman
        max: 5
        cost: 20
        profile: 4 2 4 2 2 1 5 1 8
        race: halfling
        equipment: [mootlander]
        grants: [ability.moot-keen-eyesight]

      equipment.mootlander:
        name: Mootlander
        items: [
          dagger, spear, sword, mace, bow, short-bow, sling, pistol, light-armour, shield,
          cooking-pot-helmet,
        ]
        only: {pistol: is.moot-elder}

      equipment.moot-master-chef:
        name: Master Chef
        items: [kitchen-knife, cleaver, ladle, tenderiser, light-armour, shield, cooking-pot-helmet]

      ability.moot-puny:
        name: Puny
        summary: An injury roll of 2 stuns him.
        modifiers: [{stat: stunned-later, at_most: -1}]

      aura.inspired-cooking:
        name: Inspired Cooking
        summary: Halflings within 6" re-roll their misses in close combat.
        gives: condition.moot-well-fed
        range: 6
        himself: true
        affects: is.halfling
      condition.moot-well-fed:
        name: Well fed
        summary: He re-rolls his misses in close combat.
        modifiers: [{stat: hit-reroll, set: 6, when: melee}]

      ability.moot-sneaky: {like: ability.small-target, name: Sneaky}

      ability.moot-keen-eyesight: {like: ability.excellent-sight, name: Keen Eyesight}

      item.kitchen-knife:
        like: item.dagger
        name: Kitchen knife
        summary: The enemy saves at +1.
        aka=: []
        grade: 1b
        publication: Citadel Journal 36
        buyers: warband.mootlanders

      item.cleaver:
        like: item.axe
        name: Cleaver
        aka=: []
        grade: 1b
        publication: Citadel Journal 36
        cost: 3
        buyers: warband.mootlanders

      item.tenderiser:
        like: item.hammer
        name: Tenderiser
        aka=: [tenderizer, rolling pin]
        grade: 1b
        publication: Citadel Journal 36
        buyers: warband.mootlanders

      item.ladle:
        name: Ladle
        summary: Of all armour, only a shield saves against it. A 6 to hit makes the enemy drop his weapon.
        grade: 1b
        publication: Citadel Journal 36
        tags: [one-handed, bludgeoning]
        slot: melee
        cost: 2
        buyers: warband.mootlanders
        modifiers:
          - {stat: ignores-armour, set: 1, when: not enemy.wields.shield}
          # Against a shield, these take away what his suit adds to it.
          - {stat: armour-piercing, add: 1, when: enemy.has.body-armour}
          - {stat: armour-piercing, add: 1, when: enemy.has.any-heavy-armour}
          - {stat: armour-piercing, add: 1, when: enemy.has.gromril-armour}
        reacts:
          - event: hits
            when: [other.standing, not other.unarmed, not other.dropped-weapon]
            do:
              repeat: hits
              do:
                if: two-weapons and not pair.ladle
                then: {if: D6 = 6, ask: "Was that hit a 6, with the ladle?", then: {mark: dropped-weapon, to: other}}
                else: {if: D3 = 3, ask: Was that hit a 6?, then: {mark: dropped-weapon, to: other}}

      item.cooking-pot-helmet:
        name: Cooking pot helmet
        summary: On 5+, stunned becomes knocked down.
        aka: [cooking pot]
        grade: 1b
        publication: Citadel Journal 36
        tags: [armour, helmet]
        slot: helmet
        cost: 8
        buyers: warband.mootlanders
        sets: {stun-save: 2}

      sample.mootlanders:
        name: The Second Breakfast Club
        warriors:
          - {name: Odo Applewick, type: moot-elder, gear: [sword, bow, light-armour, cooking-pot-helmet]}
          - {name: Mungo, type: moot-master-chef, gear: [cleaver, ladle, cooking-pot-helmet]}
          - {name: Tansy, type: moot-thief, gear: [mace, bow]}
          - {name: Wilkin, type: moot-thief, gear: [mace, bow]}
          - {name: Posy, type: moot-thief, gear: [mace, bow]}
          - {name: The Orchard Watch, type: moot-warrior, count: 5, gear: [bow]}
          - {name: The Pantry Guard, type: moot-warrior, count: 3, gear: [mace, sling]}
          - {name: The Lookouts, type: moot-scout, count: 2, gear: [short-bow]}
