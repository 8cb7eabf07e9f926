rules:
  sisters-of-sigmar:
    title: Sisters of Sigmar
    summary: The nuns of the Rock, with their own weapons and skills.
    add:
      list.sisters-of-sigmar:
        name: Sisters of Sigmar
        grade: core
        publication: Mordheim Rulebook
        summary: Warrior nuns with hammers, whips and prayers.
        aka: [Sisters, Sigmarite Sisters, Sisterhood]
        tags: [human, sigmarite, sisters, good]
        gold: 500
        min: 3
        max: 15
        warriors: [matriarch, sister-superior, augur, sigmarite-sister, novice]

      warrior.matriarch:
        name: Sigmarite Matriarch
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [sisters]
        skill_lists: [combat, academic, strength, speed, sisters]
        grants: [ability.prayers-of-sigmar]

      warrior.sister-superior:
        name: Sister Superior
        rank: hero
        max: 3
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [sisters]
        skill_lists: [combat, academic, strength, speed, sisters]

      warrior.augur:
        name: Augur
        rank: hero
        max: 1
        cost: 25
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [sisters]
        skill_lists: [academic, speed, sisters]
        grants: [ability.blessed-sight, ability.no-armour]

      warrior.sigmarite-sister:
        name: Sigmarite Sister
        aka: [Sister]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [sisters]

      warrior.novice:
        name: Novice
        rank: henchman
        max: 10
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [sisters]

      equipment.sisters:
        name: Sisters
        items: [
          dagger, mace, hammer, steel-whip, sigmarite-warhammer, flail, double-handed-weapon, sling,
          light-armour, heavy-armour, shield, buckler, helmet, blessed-water, holy-relic, holy-tome,
        ]
        prices: {holy-tome: 120}

      ability.blessed-sight:
        name: Blessed Sight
        summary: >-
          Re-rolls failed characteristic tests and rolls to hit. When she searches, she rolls two
          exploration dice and keeps one.
        sets: {hit-reroll: 6}
        modifiers:
          - {stat: search-spares, add: 1}
          - {stat: test-reroll, set: 1, when: test.characteristic}

      item.sigmarite-warhammer:
        name: Sigmarite warhammer
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          +1 S, stuns on 2-4, and +1 to wound the Undead and the Possessed. Only a Matriarch or
          Sister Superior may have two.
        aka: [Sigmarite hammer, Sigmar hammer]
        tags: [one-handed, bludgeoning, any-hammer]
        slot: melee
        cost: 15
        buyers: warband.sisters
        adds: {hit-strength: 1}
        grants: [ability.concussion]
        modifiers:
          - {stat: to-wound, add: 1, when: {any: [enemy.is.undead, enemy.is.possessed]}}

      limit.sigmarite-warhammers:
        summary: Only a Matriarch or Sister Superior may have two Sigmarite warhammers.
        of: gear
        when: [not is.matriarch, not is.sister-superior]
        counts: item.sigmarite-warhammer
        at_most: 1

      item.steel-whip:
        name: Steel whip
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Cannot be parried. +1 attack when she charges, or one that strikes first when she is
          charged.
        aka: [whip]
        tags: [one-handed, whip]
        slot: melee
        cost: 10
        buyers: warband.sisters
        sets: {unparriable: 1, early-rank: 1}
        modifiers:
          - {stat: weapon-attacks, set: 1, when: {any: [charging, charged]}}
          - {stat: early-attacks, set: 1, when: charged}

      skill-list.sisters:
        name: Sisters of Sigmar
        special: true

      skill.sign-of-sigmar:
        name: Sign of Sigmar
        summary: >-
          The Undead and the Possessed lose an attack against her in the first round, down to 1.
        lists: [sisters]
        modifiers:
          - stat: enemy-attacks
            add: -1
            when: [first-round, {any: [enemy.is.undead, enemy.is.possessed]}]

      skill.protection-of-sigmar:
        name: Protection of Sigmar
        summary: A spell that would affect her is cancelled on 4+.
        lists: [sisters]
        modifiers:
          - {stat: spell-save, set: 3, when: not prayer}

      skill.utter-determination:
        name: Utter Determination
        summary: Re-rolls failed Rout tests.
        lists: [sisters]
        learners: is.matriarch
        modifiers:
          - {stat: test-reroll, set: 1, when: test.rout}

      skill.righteous-fury:
        name: Righteous Fury
        summary: Hates all in Skaven, Undead and Possessed warbands.
        lists: [sisters]
        modifiers:
          - stat: hates
            set: 1
            when: {any: [enemy.warband.skaven, enemy.warband.undead, enemy.warband.possessed]}

      skill.absolute-faith:
        name: Absolute Faith
        summary: Re-rolls fear tests, and takes no All Alone tests.
        lists: [sisters]
        grants: [ability.immune-to-all-alone]
        modifiers:
          - {stat: test-reroll, set: 1, when: test.fear}
