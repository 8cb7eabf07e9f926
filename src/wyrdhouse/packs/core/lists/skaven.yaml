rules:
  skaven:
    title: Skaven
    summary: The assassins of Clan Eshin, with their own weapons and skills.
    add:
      list.skaven:
        name: Skaven
        grade: core
        publication: Mordheim Rulebook
        summary: Many quick, timid ratmen of Clan Eshin.
        aka: [Clan Eshin, Skaven (Clan Eshin), Eshin, Skaven Eshin, Skaven of Clan Eshin]
        tags: [skaven, eshin, evil]
        gold: 500
        min: 3
        max: 20
        warriors: [
          assassin-adept, eshin-sorcerer, black-skaven, night-runner, verminkin, giant-rat,
          rat-ogre,
        ]

      warrior.assassin-adept:
        name: Assassin Adept
        aka: [Assassin, Adept]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 6 4 4 4 3 1 5 1 7
        race: skaven
        equipment: [skaven-hero]
        skill_lists: [combat, shooting, academic, strength, speed, skaven]
        grants: [ability.perfect-killer]

      warrior.eshin-sorcerer:
        name: Eshin Sorcerer
        aka: [Sorcerer]
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 5 3 3 3 3 1 4 1 6
        race: skaven
        equipment: [skaven-hero]
        skill_lists: [academic, speed, skaven]
        grants: [ability.horned-rat]

      warrior.black-skaven:
        name: Black Skaven
        rank: hero
        max: 2
        cost: 40
        experience: 8
        profile: 6 4 3 4 3 1 5 1 6
        race: skaven
        equipment: [skaven-hero]
        skill_lists: [combat, shooting, strength, speed, skaven]

      warrior.night-runner:
        name: Night Runner
        rank: hero
        max: 2
        cost: 20
        profile: 6 2 3 3 3 1 4 1 4
        race: skaven
        equipment: [skaven-henchman]
        skill_lists: [combat, shooting, skaven]

      warrior.verminkin:
        name: Verminkin
        aka: [Clanrat]
        rank: henchman
        cost: 20
        profile: 5 3 3 3 3 1 4 1 5
        race: skaven
        equipment: [skaven-henchman]

      warrior.giant-rat:
        name: Giant Rat
        aka: [Rat]
        rank: henchman
        cost: 15
        profile: 6 2 0 3 3 1 4 1 4
        grants: [ability.animal, ability.any-group-size]

      warrior.rat-ogre:
        name: Rat Ogre
        rank: henchman
        max: 1
        cost: 210
        profile: 6 3 3 5 5 3 4 3 4
        grants: [ability.large, ability.fear, ability.no-experience, ability.needs-a-master]

      equipment.skaven-hero:
        name: Skaven Heroes
        tags: [warp-guns]
        items: [
          dagger, sword, spear, halberd, flail, fighting-claws, weeping-blades, sling,
          throwing-knives, blowpipe, warplock-pistol, light-armour, buckler, helmet,
        ]

      equipment.skaven-henchman:
        name: Skaven henchmen
        items: [dagger, club, hammer, sword, spear, sling, light-armour, shield, helmet]

      ability.perfect-killer:
        name: Perfect Killer
        summary: The enemy saves at a further -1 against his blows and shots.
        adds: {armour-piercing: 1}

      ability.needs-a-master:
        name: Needs a Master
        summary: Stupid, unless a Skaven Hero is within 6".
        grants: [ability.stupidity]
        modifiers:
          - {stat: kept-by, set: 6, when: [enemy.hero, enemy.is.skaven]}
        hooks:
          - py:battle.beasts.minded_by_keeper

      item.fighting-claws:
        name: Fighting claws
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          A pair. +1 attack, a parry with a re-roll, and +1 I to climb. He uses no other weapon.
        aka: [claws, pair of fighting claws]
        tags: [pair, bladed, fighting-claws]
        buyers: warband.skaven
        slot: melee
        cost: 35
        rarity: 7
        sets: {paired: 1, parry-reroll: 1}
        grants: [ability.parry]
        modifiers:
          - {id: climbing, stat: test-bonus, add: 1, when: test.climb}

      item.weeping-blades:
        name: Weeping blades
        grade: core
        publication: Mordheim Rulebook
        summary: A pair of swords, for +1 attack, that are always coated with Black Lotus.
        aka: [pair of weeping blades]
        tags: [pair, bladed, weeping-blades, special-sword]
        buyers: warband.skaven
        slot: melee
        cost: 50
        rarity: 9
        sets: {paired: 1}
        grants: [ability.parry]
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      item.blowpipe:
        name: Blowpipe
        grade: core
        publication: Mordheim Rulebook
        summary: 8", S1, save +1. A 6 to hit wounds, never critically. The shooter may stay hidden.
        buyers: warband.skaven
        slot: missile
        cost: 25
        rarity: 7
        sets: {silent: 1, range: 8, hit-strength: 1, critical-faces: 0}
        adds: {armour-piercing: -1}
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      item.warplock-pistol:
        name: Warplock pistol
        grade: core
        publication: Mordheim Rulebook
        summary: 8", S5, save -3. Fires every other turn, and once in a combat.
        aka: [warp pistol]
        tags: [blackpowder, pistol, brace, warplock-pistol]
        buyers: warband.skaven
        slot: missile
        cost: 35
        rarity: 11
        sets: {range: 8, hit-strength: 5, reload-turns: 1, sidearm: 1}
        adds: {armour-piercing: 1}

      skill-list.skaven:
        name: Skaven
        special: true

      skill.black-hunger:
        name: Black Hunger
        summary: >-
          For a turn, +1 attack and +D3" of movement. He then takes D3 S3 hits, with no armour save.
        lists: [skaven]
        reacts:
          - event: turn-begins
            when: [not down, not fleeing]
            do:
              - may: does he give in to it?
                usually: "no"
                do: {give: condition.black-hunger, until: turn-ends}
          - event: trait-ends
            id: hunger-hits
            when: trait.black-hunger
            do: {hit: D3, strength: 3, armour: false}

      condition.black-hunger:
        summary: +1 attack, and +D3" to his move.
        adds: {attacks: 1}
        sets: {reach-die: 3}

      skill.tail-fighting:
        name: Tail Fighting
        summary: His tail holds a knife or sword, for +1 attack, or a shield.
        lists: [skaven]
        modifiers:
          - {stat: hands, add: 1, when: {any: [has.any-knife, has.any-sword, has.shield]}}

      skill.wall-runner:
        name: Wall Runner
        summary: Climbs with no Initiative test.
        lists: [skaven]
        modifiers:
          - {stat: test-passes, set: 1, when: test.climb}

      skill.infiltration:
        name: Infiltration
        summary: Deploys last, anywhere out of sight and over 12" from the enemy.
        aka: [infiltrate]
        lists: [skaven]
        sets: {deploys-late: 1, infiltrates: 12}

      skill.art-of-silent-death:
        name: Art of Silent Death
        summary: Fights unarmed with no penalty and +1 attack, and causes critical hits on 5-6.
        lists: [skaven]
        sets: {needs-no-weapon: 1}
        modifiers:
          - {stat: attacks, add: 1, when: {any: [unarmed, wields.fighting-claws]}}
          - {stat: critical-faces, set: 2, when: melee}
