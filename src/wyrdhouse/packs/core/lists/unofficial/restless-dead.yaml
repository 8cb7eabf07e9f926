rules:
  restless-dead:
    title: The Restless Dead (unofficial)
    summary: From Border Town Burning.
    credit: Border Town Burning, a fan supplement
    rulings:
      - The Liche takes armour only, and fights unarmed at no penalty; one source alone says so.
      - They hire none of the game's own Hired Swords.
    add:
      list.restless-dead:
        name: The Restless Dead
        summary: Unofficial. A Liche and the bones that he has raised.
        tags: [unofficial, undead]
        gold: 500
        min: 3
        max: 12
        hires: {any: []}
        warriors: [liche, restless-necromancer, grave-guard, zombie, skeleton, wight, scarecrow]

      race.liche:
        name: Liche
        maximums: 5 4 4 4 4 8 6 3 10

      race.wight:
        name: Wight
        maximums: 5 5 5 4 4 4 5 4 10

      warrior.liche:
        name: Liche
        aka: [Lich]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 125
        experience: 20
        profile: 4 2 2 2 2 4 4 1 8
        race: liche
        equipment: [liche]
        skill_lists: [academic, restless-dead]
        grants: [
          ability.undead, ability.restless-necromancy, ability.two-spells, skill.warrior-wizard,
          ability.eternal, ability.feed-upon-magic,
        ]
        sets: {needs-no-weapon: 1}

      warrior.restless-necromancer:
        name: Necromancer
        rank: hero
        max: 1
        cost: 40
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [restless-dead]
        skill_lists: [academic, speed, restless-dead]
        grants: [ability.apprentice-necromancy, ability.apprentice]

      warrior.grave-guard:
        name: Grave Guard
        rank: hero
        max: 3
        cost: 35
        experience: 6
        profile: 4 3 2 3 3 1 2 1 6
        race: wight
        equipment: [restless-dead]
        skill_lists: [combat, strength]
        grants: [ability.undead, ability.no-run, ability.wight-blades, ability.no-deal]

      warrior.skeleton:
        name: Skeleton
        rank: henchman
        max: 8
        cost: 20
        profile: 4 2 2 3 3 1 2 1 5
        equipment: [restless-dead]
        grants: [ability.undead, ability.no-run, ability.no-experience]

      warrior.wight:
        name: Wight
        rank: henchman
        max: 3
        cost: 30
        profile: 4 2 2 3 3 1 2 1 6
        race: wight
        equipment: [restless-dead]
        skill_lists: [combat, strength]
        grants: [ability.undead, ability.no-run, ability.wight-blades, ability.no-deal]

      warrior.scarecrow:
        name: Scarecrow
        rank: henchman
        max: 2
        cost: 65
        profile: 5 3 0 3 3 1 3 2 10
        grants: [
          ability.undead, ability.no-experience, ability.no-substance, ability.animated-construct,
        ]

      equipment.restless-dead:
        like: equipment.undead
        name: Restless Dead
        items+: [buckler]

      equipment.liche:
        name: Liche
        items: [light-armour, heavy-armour, shield, buckler, helmet]

      ability.eternal:
        name: Eternal
        summary: >-
          May cancel a serious injury for -1 W, and loses D3 W in place of dying. Not enforced.

      ability.feed-upon-magic:
        name: Feed Upon Magic
        summary: >-
          Between battles he may spend D3 shards for +1 W, and may take a skill in place of an
          advance in W. Not enforced.

      ability.apprentice:
        name: Apprentice
        summary: >-
          Knows only the Liche's spells, and keeps the best two of three dice to find rare items.
          Not enforced.

      ability.wight-blades:
        name: Wight Blades
        summary: For a Hero, a 6 to hit in close combat wounds automatically.
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: [hero, melee]}

      ability.no-deal:
        name: No Deal
        summary: Cannot search for rare items.
        modifiers:
          - {stat: rare-searches, at_most: 0}

      ability.no-substance:
        name: No Substance
        summary: >-
          Shots meet T6 and cause no critical hits, unless they burn. Not enforced: it catches fire
          on 3+.
        modifiers:
          - {stat: T, at_least: 6, when: [shooting, not fire]}
          - {stat: enemy-critical-faces, at_most: 0, when: [shooting, not fire]}

      ability.animated-construct:
        name: Animated Construct
        summary: >-
          Re-rolls injuries that are not from fire. It misses the battles that its maker misses, and
          falls if he is wounded and fails a Ld test. Not enforced.

      skill-list.restless-dead:
        name: Restless Dead
        special: true

      skill.corpse-bomb:
        name: Corpse Bomb
        summary: One Zombie bursts in a charge, for D3 S4 hits on all within D6". Not enforced.
        lists: [restless-dead]

      skill.deathspeaker:
        name: Deathspeaker
        summary: Raises D3 free Zombies for each battle. Not enforced.
        lists: [restless-dead]

      skill.wraith-touch:
        name: Wraith Touch
        summary: >-
          In place of his attacks, one touch that wounds the living automatically, and heals a
          Liche. Not enforced.
        lists: [restless-dead]

      skill.forbidden-rite:
        name: Forbidden Rite
        summary: >-
          If he sought no rare item, he has D3+1 points to add to casting rolls in the next battle.
          He spends them before he rolls.
        lists: [restless-dead]

      errand.forbidden-rite:
        name: Perform the Forbidden Rite
        summary: D3+1 points to add to casting rolls in the next battle.
        who: [has.forbidden-rite, unhurt]
        does: {gains: [condition.rite-performed], battles: 1}

      condition.rite-performed:
        summary: He has D3+1 points to add to his casting rolls.
        hooks: [py:magic.rite.gather_power, py:magic.rite.spend_power]

      skill.summoner:
        name: Summoner
        summary: The warband may have one more member.
        lists: [restless-dead]
        adds: {max-size: 1}
