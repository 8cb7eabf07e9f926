rules:
  shadow-warriors:
    title: Shadow Warriors
    summary: High Elves of Nagarythe, who hunt their dark kin.
    credit: Town Cryer 10, revised in the Mordheim Annual 2002
    supplement: true
    rulings:
      - They never ally with Chaos, the Possessed, Beastmen, Skaven or Dark Elves, unless a scenario makes them.
      - >-
        Runestones are tried against each spell that must be aimed at an enemy or that does harm,
        whoever its target is. They do nothing against prayers.
      - >-
        A standard bearer may use it as a spear in a combat's first round. His attacks then strike
        first at -1 to hit, and are otherwise as usual.
      - Elven wine is drunk once, and Hired Swords have their share.
      - One transcription prices Elven wine at 30+3D6 gc; we follow the printed 50+3D6.
      - >-
        "Any Hired Sword" who is not evil means one who serves Elves or Mercenaries, but not the
        Highwayman, whose page refuses them. Two transcriptions leave out those who serve only
        Mercenaries. No evil Dramatis Persona joins either.
    add:
      list.shadow-warriors:
        name: Shadow Warriors
        summary: A few Elven archers who strike from hiding.
        aka: [Shadow Warrior Warband, Elves of Nagarythe, High Elf Shadow Warriors]
        grade: 1b
        publication: Mordheim Annual 2002
        tags: [unofficial, elf, good]
        gold: 500
        min: 3
        max: 12
        hires_as: [shadow-warriors, reikland]
        hires: not (is.evil or is.chaos or is.poisoner or is.highwayman)
        warriors: [shadow-master, shadow-walker, shadow-weaver, nagarythe-warrior, shadow-novice]
        members_have: [
          ability.hates-dark-elves-of-old, ability.excellent-sight, ability.distaste-for-poison,
        ]
        grants: [ability.shadow-unforgiving]
        modifiers: [{stat: stocked, at_most: 0, when: item.standard-of-nagarythe}]

      warrior.shadow-master:
        name: Shadow Master
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 5 5 5 3 3 1 6 1 9
        race: elf
        equipment: [shadow-hero]
        skill_lists: [combat, shooting, academic, speed, shadow-warriors]

      warrior.shadow-walker:
        name: Shadow Walker
        rank: hero
        max: 3
        cost: 45
        experience: 12
        profile: 5 5 4 3 3 1 6 1 8
        race: elf
        equipment: [shadow-hero]
        skill_lists: [combat, shooting, speed, shadow-warriors]

      warrior.shadow-weaver:
        name: Shadow Weaver
        rank: hero
        max: 1
        cost: 55
        experience: 12
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [shadow-hero]
        skill_lists: [combat, academic, speed, shadow-warriors]
        grants: [ability.shadow-warrior-magic]

      warrior.nagarythe-warrior:
        name: Shadow Warrior
        rank: henchman
        cost: 35
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [shadow-warrior]

      warrior.shadow-novice:
        name: Shadow Warrior Novice
        aka: [Shadow Novice, Novice]
        rank: henchman
        cost: 25
        profile: 5 3 3 3 3 1 5 1 7
        race: elf
        equipment: [shadow-warrior]

      equipment.shadow-warrior:
        name: Shadow Warriors
        items: [
          dagger, sword, spear, double-handed-weapon, bow, long-bow, elf-bow, light-armour, shield,
          helmet, ithilmar-armour, standard-of-nagarythe, war-horn-of-nagarythe, elven-cloak,
          elven-wine, elven-runestones,
        ]
        prices: {ithilmar-armour: 60, elven-cloak: 75}
        only: {ithilmar-armour: hero}

      equipment.shadow-hero:
        like: equipment.shadow-warrior
        name: Shadow Warrior Heroes
        upgrades: {ithilmar: 2}

      ability.hates-dark-elves-of-old:
        name: Hate Dark Elves
        summary: He hates Dark Elves.
        modifiers:
          - {stat: hates, set: 1, when: enemy.has.dark-elf or (enemy.is.elf and enemy.warband.dark-elves)}

      ability.distaste-for-poison:
        name: Distaste for Poison
        summary: He never uses a poison.
        modifiers: [{stat: may-use, at_most: 0, when: item.poison}]

      ability.shadow-unforgiving: {like: ability.ancient-enemies, name: Unforgiving}

      item.elven-runestones:
        name: Elven runestones
        summary: An enemy's spell against the warband fails if the Weaver's 2D6 reach its difficulty.
        aka: [runestones]
        grade: 1b
        publication: Mordheim Annual 2002
        cost: 50
        cost_dice: 2D6
        rarity: 11
        buyers: warband.shadow-warriors
        users: is.shadow-weaver
        reacts:
          - event: enemy-casts
            when: [hostile, not prayer, not senseless, difficulty > 0]
            do:
              if: has.master-of-runes
              then: {roll: 2D6 + 1, needs: difficulty, passed: cancel}
              else: {roll: 2D6, needs: difficulty, passed: cancel}

      item.elven-wine:
        name: Elven wine
        summary: The warband is immune to fear for one battle.
        grade: 1b
        publication: Mordheim Annual 2002
        tags: [one-use]
        cost: 50
        cost_dice: 3D6
        rarity: 10
        buyers: warband.shadow-warriors
        users: hero
        reacts:
          - event: musters
            when: not has.full-of-elven-wine
            do:
              may: pass it round?
              do:
                - {note: item-used, about: item.elven-wine}
                - {give: condition.full-of-elven-wine, to: warband}
      condition.full-of-elven-wine:
        {name: Full of Elven wine, summary: Immune to fear., sets: {ignores-fear: 1}}

      item.standard-of-nagarythe:
        name: Standard of Nagarythe
        summary: >-
          Shadow Warriors within 12" re-roll failed Ld tests. It takes a hand, and serves as a spear at
          -1 to hit. If it falls they hate every enemy, and never rout by choice. Only for a new warband.
        grade: 1b
        publication: Mordheim Annual 2002
        cost: 75
        cost_dice: 3D6
        rarity: 9
        buyers: warband.shadow-warriors
        users: hero
        adds: {hands: -1}
        grants: [aura.standard-of-nagarythe]
        modifiers:
          - {stat: has-special-attack, set: 1, when: first-round}
          - {stat: strike-rank, set: 1, when: [special-attack, first-round]}
          - {stat: to-hit, add: -1, when: [melee, special-attack, first-round]}
        reacts:
          - event: fallen
            do: {give: condition.avenging-the-standard, to: each friend who hero or henchman}
      aura.standard-of-nagarythe:
        name: Standard of Nagarythe
        summary: Shadow Warriors within 12" re-roll failed Ld tests.
        gives: condition.under-the-standard
        range: 12
        himself: true
        affects: hero or henchman
      condition.under-the-standard:
        name: Under the standard
        summary: He re-rolls failed Ld tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]
      condition.avenging-the-standard:
        name: Avenging the standard
        summary: He hates every enemy, and the warband may not rout by choice.
        sets: {hates: 1, never-withdraws: 1}

      item.war-horn-of-nagarythe:
        like: item.war-horn
        name: War horn of Nagarythe
        aka=: []
        grade: 1b
        publication: Mordheim Annual 2002
        cost: 25
        cost_dice: D6
        rarity: 6
        buyers: warband.shadow-warriors

      skill-list.shadow-warriors: {name: Shadow Warrior, special: true}

      skill.shadow-infiltration:
        {like: skill.infiltration, name: Infiltration, aka=: [], lists: [shadow-warriors]}

      skill.see-in-shadows:
        name: See in Shadows
        summary: He may test to charge an unseen enemy anywhere within his reach.
        lists: [shadow-warriors]
        sets: {blind-charge: 48}

      skill.nagarythe-sniper:
        name: Sniper
        summary: >-
          He stays hidden when he shoots or casts, unless a target who is not out of action passes an
          Initiative test.
        lists: [shadow-warriors]
        sets: {stays-hidden: 1}
        reacts:
          - {event: shoots, id: shot, when: [hidden, other.on-table], do: {use: outcome.sniper-sought}}
          - event: casts
            id: spell
            when: [hidden, other.on-table, not other.warband.shadow-warriors]
            do: {use: outcome.sniper-sought}
      outcome.sniper-sought:
        name: Looking for the sniper
        do: {test: initiative, to: other, passed: {unmark: hidden, to: self}}

      skill.nagarythe-powerful-build:
        like: skill.powerful-build
        name: Powerful Build
        tags: [powerful-build]
        lists: [shadow-warriors]
        learners=: not is.shadow-weaver

      skill.master-of-runes:
        name: Master of Runes
        summary: >-
          +1 to dispel with runestones. In each battle, a warrior of his choice may re-roll one failed
          save or parry.
        lists: [shadow-warriors]
        learners: is.shadow-weaver
        reacts: [{event: battle-begins, do: {give: condition.elven-runes, to: chosen warrior}}]
      condition.elven-runes: {name: Elven runes, summary: He may re-roll one failed save or parry.}
      pool.elven-runes:
        {name: Elven runes, of: condition.elven-runes, points: 1, rerolls: die, only: [save, parry]}

      sample.shadow-warriors:
        name: The Grey Vigil
        warriors:
          - {name: Caerath, type: shadow-master, gear: [sword, long-bow]}
          - {name: Ylthari, type: shadow-walker, gear: [sword, long-bow]}
          - {name: Noreth, type: shadow-walker, gear: [sword, long-bow]}
          - {name: Selain, type: shadow-weaver, gear: [sword], traits: [spell.living-shadows]}
          - {name: The Watchers, type: nagarythe-warrior, count: 2, gear: [bow]}
          - {name: The Fledglings, type: shadow-novice, count: 3, gear: [bow]}
