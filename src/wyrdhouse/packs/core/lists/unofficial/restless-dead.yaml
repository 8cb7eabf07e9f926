rules:
  restless-dead:
    title: The Restless Dead (unofficial)
    summary: From Border Town Burning.
    credit: Border Town Burning, a fan supplement
    rulings:
      - The Liche takes armour only, and fights unarmed at no penalty; one source alone says so.
      - >-
        They hire none of the rulebook's Hired Swords, though two transcriptions allow the Ogre and
        the Warlock. Other hirelings go by their own pages.
      - The first Scarecrow on the roster is the leader's, and the second the other wizard's.
      - >-
        A Scarecrow has T6 against any spell that rolls to wound, and re-rolls only injury dice that
        would put it out of action.
      - A Deathspeaker's Zombies are rolled once the ratings are compared, and do not add to them.
    hooks: [] # A club's pack may patch everyone.core.restless-dead, which this keeps.
    add:
      list.restless-dead:
        name: The Restless Dead
        aka: ["Restless Dead, The"]
        grade: 1c
        publication: Border Town Burning
        summary: Unofficial. A Liche and the bones that he has raised.
        tags: [unofficial, undead, evil]
        gold: 500
        min: 3
        max: 12
        hires: not (is.ogre-bodyguard or is.warlock)
        warriors: [liche, restless-necromancer, grave-guard, zombie, skeleton, wight, scarecrow]
        hooks:
          - py:specials.restless_dead.burst_on_charging
          - py:specials.restless_dead.burst_when_charged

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
          ability.eternal, ability.feed-upon-magic, ability.liches-advancement, ability.animator,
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
        grants: [
          ability.apprentice-necromancy, ability.apprentice, ability.gofer, ability.animator,
        ]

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
          ability.flammable,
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
          May cancel a serious injury for -1 W, and loses D3 W in place of dying, so long as a Wound
          is left.
        reacts:
          - event: injury-result
            when: not result.harmless
            do:
              if: result.dead
              then:
                - {roll: D3, name: Wounds lost in place of death}
                - {when: rolled < W, do: [{give: injury.withered, number: rolled}, cancel]}
              else:
                may: give up a Wound to be spared it?
                when: W > 1
                do: [{give: injury.withered}, cancel]

      injury.withered: {summary: -1 W., adds: {W: -1}}

      ability.feed-upon-magic:
        name: Feed Upon Magic
        summary: In place of a search for a rare item, he may spend D3 shards for +1 W.

      errand.feed-upon-magic:
        name: Feed upon magic
        summary: D3 shards for +1 W. If there are too few, they are lost for nothing.
        who: [has.feed-upon-magic, unhurt]
        does:
          do:
            if: W >= maximum.W
            then: {say: "{he} has all the Wounds that he can hold"}
            else:
              - {roll: D3, id: feed, name: shards that he needs}
              - {advance: W, when: rolled <= wyrdstone}
              - {lose: {wyrdstone: rolled}}

      ability.liches-advancement:
        name: Advancement
        summary: May take a skill in place of an advance in W.
        reacts:
          - event: increases
            when: characteristic.W
            do:
              choose:
                The Wound: []
                A skill: [{learn: skill, id: skill}, cancel]
                A spell: [{learn: spell}, cancel]

      ability.animator:
        summary: May keep one Scarecrow, which falls if he is wounded and fails a Ld test.
        tags: [animator]
        hooks: [py:specials.restless_dead.check_construct_control]

      ability.apprentice:
        name: Apprentice
        summary: While the Liche lives, he learns only the Liche's spells.
        hooks: [py:specials.liche.taught_by_the_liche]

      ability.gofer:
        summary: Keeps the best two of three dice to find a rare item.
        adds: {rare-spares: 1}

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
        summary: Shots and spells meet T6, and shots cause no critical hits, unless they burn.
        modifiers:
          - {stat: T, at_least: 6, when: [{any: [shooting, spell]}, not fire]}
          - {stat: enemy-critical-faces, at_most: 0, when: [shooting, not fire]}

      ability.flammable:
        name: Flammable
        aka: [Flammable (not enforced)]
        summary: Whatever may set a model alight does so to it on 3+.

      ability.animated-construct:
        name: Animated Construct
        summary: >-
          Re-rolls injuries that are not from fire. It misses the battles that its maker misses, and
          falls if he is wounded and fails a Ld test.
        sets: {group-size: 1}
        modifiers:
          - {stat: injury-reroll, set: 1, when: not fire}
        hooks: [py:specials.restless_dead.needs_its_maker]

      limit.scarecrows:
        summary: Each Scarecrow needs a Liche or a Necromancer of its own.
        of: models
        counts: has.animated-construct
        at_most: 1
        per: is.animator

      skill-list.restless-dead:
        name: Restless Dead
        special: true

      skill.corpse-bomb:
        name: Corpse Bomb
        summary: >-
          One Zombie, chosen in secret, bursts when it charges or is charged, for D3 S4 hits on all
          within D6". It is gone for good.
        lists: [restless-dead]
        hooks: [py:specials.restless_dead.choose_corpse_bomb]
      condition.bursting:
        name: Corpse Bomb
        summary: It bursts, for D3 S4 hits on all within D6".
        reacts:
          - event: trait-begins
            do:
              - {roll: D6, id: blast, name: Inches that the blast reaches}
              - say: '{he} bursts, over {rolled}".'
              - {hit: D3, strength: 4, id: blast-hits, to: each model within rolled}
              - leave: burst

      skill.deathspeaker:
        name: Deathspeaker
        summary: Raises D3 free Zombies for each battle.
        lists: [restless-dead]
        reacts: [{event: musters, do: {summon: zombie, number: D3, counted: true}}]

      skill.wraith-touch:
        name: Wraith Touch
        summary: >-
          In place of his attacks, one touch that wounds the living automatically, and heals a Liche.
        lists: [restless-dead]
        sets: {has-special-attack: 1}
        reacts: [{event: wounds, when: [melee, special-attack, is.liche], do: {gain: {wounds: 1}}}]
        modifiers:
          - {stat: attack-limit, set: 1, when: special-attack}
          - stat: wounds-automatically
            set: 1
            when: [melee, special-attack, not enemy.is.undead, not enemy.is.possessed]
          - {stat: wound-need, at_least: 7, when: [melee, special-attack]}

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
        hooks: [py:magic.forbidden_rite.gather_power, py:magic.forbidden_rite.spend_power]

      skill.summoner:
        name: Summoner
        summary: The warband may have one more member.
        lists: [restless-dead]
        adds: {max-size: 1}
