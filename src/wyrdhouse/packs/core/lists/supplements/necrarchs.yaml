rules:
  necrarchs:
    title: Necrarchs, the Soul Stealers
    summary: A Vampire sorcerer, his Thrall and Acolytes, and the things that he has made.
    credit: Letters of the Damned 1
    supplement: true
    rulings:
      - The Thrall may take the special skills, and has the Necrarch's maximums.
      - Once a Thrall leads, an Acolyte may be made the next Thrall after any battle.
      - Acolytes use the henchmen's equipment list, as their entry says.
      - >-
        The staff stores a casting roll, and he picks the spell as he releases it. A roll too low for
        any spell is not kept.
      - Master of the Black Arts lengthens the range to a target, and not the size of an area.
      - Pull of Undeath moves the injury chart by 1, so bonuses to the roll still count.
      - The unholy relic is the holy relic of the price chart.
      - A double 1 that is rolled again does the Acolyte no harm.
    add:
      list.necrarchs:
        name: Necrarchs, the Soul Stealers
        summary: A Vampire who casts spells, with Skeletons, Zombies and an Abomination.
        aka: [Necrarchs, Soul Stealers]
        grade: 2a
        publication: Letters of the Damned 1
        tags: [unofficial, undead, evil]
        gold: 500
        min: 3
        max: 15
        warriors: [
          necrarch-vampire, necrarch-thrall, necrarch-acolyte, skeletal-warrior, zombie,
          necrarch-abomination, necrarch-waif,
        ]
        grants: [ability.necrarchs-mantle]

      race.necrarch:
        name: Necrarch Vampire
        tags: [vampire]
        maximums: 6 4 4 6 6 4 9 3 10

      warrior.necrarch-vampire:
        name: Necrarch Vampire
        aka: [Necrarch]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 110
        experience: 20
        profile: 6 3 3 4 4 2 6 1 8
        race: necrarch
        equipment: [necrarch-hero]
        skill_lists: [academic, strength, speed, necrarchs]
        grants: [ability.undead, ability.necromancy]

      warrior.necrarch-thrall:
        name: Thrall
        rank: hero
        max: 1
        cost: 60
        experience: 8
        profile: 5 3 3 4 4 1 5 1 7
        race: necrarch
        equipment: [necrarch-hero]
        skill_lists: [academic, strength, speed, necrarchs]
        grants: [ability.undead]

      warrior.necrarch-acolyte:
        name: Acolyte
        tags: [cultist]
        rank: hero
        max: 3
        cost: 35
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [necrarch-henchman]
        skill_lists: [academic, speed]
        grants: [ability.necrarchs-vassal]

      warrior.skeletal-warrior:
        name: Skeletal Warrior
        tags: [skeleton]
        rank: henchman
        max: 5
        cost: 20
        profile: 4 3 3 3 3 1 3 1 5
        equipment: [necrarch-henchman]
        grants: [ability.undead, ability.no-run, ability.no-experience]

      warrior.necrarch-abomination:
        name: Abomination
        rank: henchman
        max: 1
        cost: 190
        profile: 4 3 0 4 5 3 2 3 5
        grants: [ability.undead, ability.no-experience, ability.large, ability.shard-powered]

      warrior.necrarch-waif:
        name: Waif
        tags: [dreg]
        rank: henchman
        max: 5
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [necrarch-henchman]

      equipment.necrarch-hero:
        name: Necrarch Heroes
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, double-handed-weapon, bow, short-bow,
          light-armour, shield, helmet, staff-of-damnation, holy-relic, damned-book,
        ]

      equipment.necrarch-henchman:
        name: Necrarch henchmen
        items: [dagger, mace, hammer, axe, sword, spear, bow, shield]

      ability.necrarchs-mantle:
        name: Death of the Leader
        summary: >-
          Only a Thrall can succeed the Necrarch; without one, the warband is dust. He gains a spell,
          and may make an Acolyte his own Thrall.
        modifiers: [{stat: may-lead, at_most: 0, when: not is.vampire}]
        reacts:
          - event: succession
            do:
              - {give: ability.necromancy, when: not has.necromancy}
              - {learn: lore.necromancy}
          - event: before-trading
            id: new-thrall
            when: [leader, not born-leader, count(friend who hero and is.vampire) = 0]
            do:
              may: make an Acolyte his Thrall?
              id: thrall
              when: count(friend who is.necrarch-acolyte) > 0
              do: {give: ability.made-a-thrall, id: acolyte, to: chosen friend who is.necrarch-acolyte}
      ability.made-a-thrall:
        name: Made a Thrall
        summary: He is one of the Undead, and may succeed the leader.
        tags: [vampire]
        grants: [ability.undead]

      ability.necrarchs-vassal:
        name: Vassal
        summary: >-
          Out of combat and in the leader's sight, he may be the point from which a spell is cast. On
          a double 1 he rolls for injury at +1.
      action.cast-through-a-vassal:
        like: action.cast
        name: Cast through
        summary: In this turn, his spell takes its range and sight from that Acolyte.
        tags=: []
        conduct: null
        preposition: ""
        otherwise: That is no Acolyte who is free to serve
        open_to: [leader, is.wizard, friend.has.necrarchs-vassal]
        target: friend who has.necrarchs-vassal and not engaged
        sight: true
        free: true
        suggested: false
        do:
          - {give: condition.masters-eyes, to: other, until: turn-ends, worth: 0}
          - {give: condition.casts-through-a-vassal, until: turn-ends, quiet: true, worth: 0}
      condition.masters-eyes:
        name: His master's eyes
        summary: His master's spell takes its range and sight from him.
        sets: {casting-point: 1}
      condition.casts-through-a-vassal:
        summary: If he rolls a double 1 to cast, the Acolyte rolls for injury at +1.
        reacts:
          - event: fails-to-cast
            when: score = 2
            do: {injure: true, modifier: 1, to: each friend who has.masters-eyes}

      ability.shard-powered:
        name: Powered
        summary: >-
          It is never lost. Whoever fells it gains a shard, and it misses every battle until it has
          been given another.
        aka: [Spare Parts]
        reacts:
          - event: injury-roll
            do:
              - for: other
                do: {gain: {wyrdstone: 1}}
                else: {gain: {wyrdstone: 1}, to: chosen opponent, id: victor}
              - {give: injury.without-its-shard}
              - cancel
          - {event: explored, id: power, when: has.without-its-shard, do: {use: outcome.new-shard}}
          - event: before-battle
            id: power-late
            when: has.without-its-shard
            do: {use: outcome.new-shard}
      injury.without-its-shard:
        {summary: It misses every battle until it is given a shard., sets: {sits-out: 1}}
      outcome.new-shard:
        name: A new shard
        do:
          may: spend a shard to wake it?
          id: shard
          do: [{spend: {wyrdstone: 1}}, {take: injury.without-its-shard}]

      item.staff-of-damnation:
        name: Staff of Damnation
        summary: Takes both hands. In place of casting, he may roll now for a spell to release later.
        grade: 2a
        publication: Letters of the Damned 1
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 25
        buyers: warband.necrarchs
        users: [hero, is.vampire]
      action.store-a-spell:
        like: action.cast
        name: Store a spell in the staff
        summary: He rolls to cast now, and that score serves for his next spell.
        tags=: []
        conduct: null
        open_to: [has.staff-of-damnation, is.wizard, not has.stored-spell]
        suggested: false
        bars:
          armour: {when: [has.armour, not has.warrior-wizard], because: Armour keeps him from casting}
        do:
          - {roll: 2D6, id: store, as: power}
          - {give: condition.stored-spell, when: power >= 5, boost: {casting-score: power}, worth: 0.01}
      condition.stored-spell:
        summary: His next spell uses the score that is in his staff.
        reacts:
          - {event: casts, do: {take: condition.stored-spell}}
          - {event: fails-to-cast, id: wasted, do: {take: condition.stored-spell}}

      item.damned-book:
        name: Damned book
        summary: Enemies within 2" are at -1 to hit in close combat.
        grade: 2a
        publication: Letters of the Damned 1
        cost: 45
        cost_dice: 3D6
        rarity: 11
        buyers: warband.necrarchs
        users: hero
        grants: [aura.damned-book]
      aura.damned-book:
        name: Cursed Aura
        summary: Enemies within 2" are at -1 to hit in close combat.
        gives: condition.near-the-damned-book
        range: 2
        to: enemies
      condition.near-the-damned-book:
        summary: -1 to hit in close combat.
        modifiers: [{stat: to-hit, add: -1, when: melee}]

      skill-list.necrarchs: {name: Necrarch, special: true}

      skill.pupil-of-nagash:
        name: Pupil of Nagash
        summary: He rolls a spell of the Scrolls of Nagash, and may take more in place of skills.
        lists: [necrarchs]
        grants: [ability.scrolls-of-nagash]
        reacts:
          - {event: learning, when: trait.pupil-of-nagash, do: {learn: lore.scrolls-of-nagash}}

      skill.master-of-the-black-arts:
        name: Master of the Black Arts
        summary: His spells reach half as far again.
        lists: [necrarchs]
        learners: is.wizard
        modifiers: [{stat: spell-range, times: 1.5}]

      skill.pull-of-undeath:
        name: Pull of Undeath
        summary: Undead henchmen within 4" go out of action only on a 6.
        lists: [necrarchs]
        learners: leader
        grants: [aura.pull-of-undeath]
      aura.pull-of-undeath:
        name: Pull of Undeath
        summary: Undead henchmen within 4" go out of action only on a 6.
        gives: condition.held-together
        range: 4
        affects: [henchman, is.undead]
      condition.held-together:
        summary: An injury roll puts it out of action only on a 6.
        sets: {felled-later: 1}

      sample.necrarchs:
        name: The Hollow Tower
        warriors:
          - {name: Melchiath, type: necrarch-vampire, gear: [halberd], traits: [spell.spell-of-doom]}
          - {name: Ysolde, type: necrarch-thrall, gear: [sword, mace]}
          - {name: Quill, type: necrarch-acolyte, gear: [mace, bow]}
          - {name: Tallow, type: necrarch-acolyte, gear: [mace, bow]}
          - {name: Vellum, type: necrarch-acolyte, gear: [mace, bow]}
          - {name: The Old Guard, type: skeletal-warrior, count: 3, gear: [mace, bow]}
          - {name: The Failures, type: zombie, count: 4}
