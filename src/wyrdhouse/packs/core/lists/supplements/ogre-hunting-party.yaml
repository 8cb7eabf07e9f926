rules:
  ogre-hunting-party:
    title: Ogre Hunting Party
    summary: One Ogre Hunter, with a crowd of Gnoblars and some Sabretusk cubs.
    credit: Dave Seidman-Joria and Catferret, version 1.3
    supplement: true
    rulings:
      - A Trapper's first skill is picked as he is hired, under Veteran Tracker.
      - >-
        If a charge would reach the Sabre-Baiter in spite of his roll, he is left where he is. A
        Sabretusk that he escapes charges nobody else.
      - A Pigback does not jump obstacles, and strikes at its rider's Initiative.
      - An untamed cub that cannot reach its prey goes straight toward it.
      - The "Ogre Slaver" is the Ogre Slave Master. We have no page for the Gnoblar Botcher.
    add:
      list.ogre-hunting-party:
        name: Ogre Hunting Party
        summary: A lone Ogre, on whom his many feeble Gnoblars depend.
        aka: [Ogre Hunters, Gnoblars]
        grade: 2a
        publication: Web
        tags: [unofficial, ogre, evil]
        gold: 500
        min: 3
        max: 20
        hires: is.hobgoblin-scout or is.ninja-gnoblar or dramatis-persona
        also_hires: (is.ogre-bodyguard or is.ogre-slave-master) and not friend.is.hunting-party-ogre
        warriors: [
          hunting-party-ogre, gnoblar-trapper, sabre-baiter, gnoblar-fighter, gnoblar-flinger,
          sabretusk-cub,
        ]
        grants: [ability.ideas-above-their-station]
        modifiers:
          - {stat: free-items, add: 1, when: item.sharp-stuff}

      race.hunter-ogre: {name: Ogre Hunter, tags: [ogre], maximums: 6 6 4 5 5 5 4 5 9}

      warrior.hunting-party-ogre:
        name: Ogre Hunter
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 145
        experience: 20
        profile: 6 4 3 4 4 3 3 2 8
        race: hunter-ogre
        equipment: [hunting-party-ogre]
        skill_lists: [combat, strength, ogre-hunting-party]
        grants: [
          ability.large, ability.fear, ability.huuuuge, ability.slow-witted, ability.eating-knives,
          ability.hunter-lazy, ability.central-figure, skill.sabre-trainer,
        ]

      warrior.gnoblar-trapper:
        name: Trapper
        rank: hero
        max: 3
        cost: 30
        experience: 8
        profile: 4 2 4 2 3 1 3 1 6
        race: gnoblar
        equipment: [gnoblar]
        skill_lists: [combat, shooting, speed, ogre-hunting-party]

      warrior.sabre-baiter:
        name: Sabre-Baiter
        rank: hero
        max: 1
        cost: 20
        profile: 4 2 3 2 3 1 4 1 5
        race: gnoblar
        equipment: [gnoblar]
        skill_lists: [combat, speed, ogre-hunting-party]
        grants: [ability.sabre-bait]

      warrior.gnoblar-fighter:
        name: Gnoblar Fighter
        aka: [Fighter]
        rank: henchman
        cost: 15
        profile: 4 2 3 2 3 1 3 1 5
        race: gnoblar
        equipment: [gnoblar]
        grants: [ability.bicker]

      warrior.gnoblar-flinger:
        name: Flinger
        rank: henchman
        max: 7
        cost: 20
        profile: 4 2 3 2 3 1 3 1 5
        race: gnoblar
        equipment: [gnoblar]
        grants: [ability.bicker, ability.scrap-slinger]

      warrior.sabretusk-cub:
        name: Sabretusk Cub
        aka: [Sabretusk]
        tags: [sabretusk]
        rank: henchman
        max: 3
        cost: 50
        profile: 6 3 0 4 4 1 4 1 4
        grants: [
          ability.animal, ability.fear, ability.cub-untamed, ability.beasts-charge, ability.cub-hide,
        ]

      equipment.hunting-party-ogre:
        name: Ogre
        items: [
          axe, ogre-club, sword, spear, double-handed-weapon, harpoon-crossbow, light-armour, helmet,
        ]

      equipment.gnoblar:
        name: Gnoblar
        items: [
          dagger, club, axe, sword, spear, double-handed-weapon, sharp-stuff, throwing-knives, sling,
          light-armour, shield, helmet, rope-and-hook, pigback-mount, pigback-club, pigback-axe,
          pigback-shield,
        ]
        only: {throwing-knives: hero, sling: is.gnoblar-flinger}

      ability.ideas-above-their-station:
        name: Ideas Above Their Station
        summary: A Gnoblar leads until a new Ogre Hunter is hired. Any other Ogre then leaves.
        sets: {leader-for-hire: 1}
        reacts:
          - event: hired
            when: is.hunting-party-ogre
            do: {leave: made way for the Ogre Hunter, mourned: false, to: each friend who is.ogre}

      ability.huuuuge:
        name: Huuuuge
        summary: Takes no All Alone tests, and never wears heavy, gromril or ithilmar armour.
        sets: {ignores-all-alone: 1}
        modifiers:
          - {stat: may-use, at_most: 0, when: item.any-heavy-armour or item.ithilmar-armour}

      ability.eating-knives:
        name: Don't Fight with Eating Knives
        summary: Never uses a dagger. Unarmed he has all his attacks and Strength, but the enemy saves at +1.
        sets: {needs-no-weapon: 1}
        modifiers:
          - {stat: may-use, at_most: 0, when: item.any-knife}
          - {stat: armour-piercing, add: -1, when: fist}

      ability.hunter-lazy:
        name: Lazy
        summary: He explores and looks for rare items only if no Gnoblar Hero can.
        reacts:
          - event: after-battle
            when: [unhurt, count(hero who is.gnoblar and unhurt) > 0]
            do: {give: condition.lazing, until: 1 battles}

      condition.lazing:
        name: Lazing
        summary: He left the searching to his Gnoblars after the last battle.
        modifiers:
          - {stat: search-dice, at_most: 0}
          - {stat: rare-searches, at_most: 0}

      ability.central-figure:
        name: Central Figure
        summary: Once he is out of action, the warband must take Rout tests.
        reacts:
          - {event: fallen, do: {give: condition.hunter-down, to: warband, quiet: true}}

      condition.hunter-down:
        name: The Hunter is down
        summary: The warband must take Rout tests, whatever its losses.
        modifiers: [{stat: break-point, at_most: 0}]

      ability.sabre-bait:
        name: Bait
        summary: Once a turn he may run D6" from a charge, or 2D6" from a Sabretusk's.
        reacts:
          - event: about-to-be-charged
            uses: 1
            per: turn
            when: [not down, not engaged]
            do:
              may: run from the charge?
              do:
                - if: other.is.sabretusk or other.is.maneater-sabretusk
                  then: {roll: 2D6, as: fled, id: bait}
                  else: {roll: D6, as: fled, id: bait}
                - when: count(other within other.charge-range - fled) = 0
                  do: [{move: fled, away_from: other}, cancel]

      ability.bicker:
        name: Bicker
        summary: As a henchman out of combat, he does nothing in a turn on a 1.
        reacts:
          - event: turn-begins
            when: [henchman, not engaged, not down, not fleeing]
            do: {roll: D6, rows: {1: {give: condition.gnoblar-bickering, until: turn-ends}}}

      ability.scrap-slinger:
        name: Scrap Slinger
        summary: Throws three pieces of sharp stuff a turn.
        modifiers: [{stat: shots, set: 3, when: blow.sharp-stuff}]

      ability.cub-untamed:
        name: Untamed
        summary: Out of combat, on a 1 each turn it charges 3D6" at the nearest model that is no Sabretusk.
        reacts:
          - event: turn-begins
            when: [not engaged, not down, not fleeing]
            do: {roll: D6, rows: {1: {use: outcome.untamed-cub}}}

      outcome.untamed-cub:
        name: Untamed
        do:
          tell: >-
            {he} charges 3D6" at the nearest model that is no Sabretusk. With a Sabre Trainer within
            6", its player may pick any that it sees within 12".
          do:
            - {roll: 3D6, as: bound, id: bound}
            - if: count(friend within 6 who has.sabre-trainer) > 0
              then:
                for: chosen model within 12 who in-sight
                do: {give: condition.cubs-prey, until: turn-ends, quiet: true}
            - when: count(model who has.cubs-prey) = 0
              give: condition.cubs-prey
              to: nearest model who not is.sabretusk
              until: turn-ends
              quiet: true
            - {engage: model who has.cubs-prey, inches: bound, as_charge: true}
            - {move: bound, toward: model who has.cubs-prey, when: not engaged}
            - {take: condition.cubs-prey, to: model who has.cubs-prey, quiet: true}
            - {give: condition.run-amok, until: turn-ends}

      condition.cubs-prey: {name: A cub's prey, summary: An untamed cub is going for him.}

      ability.cub-hide:
        name: Tough Hide
        summary: Saves on 5+.
        sets: {armour-save: 2}

      item.pigback-mount:
        name: Pigback mount
        summary: >-
          Another Gnoblar carries him at M5, and has a dagger attack at WS2 and S2. A spear has +1 S
          on the charge. He cannot climb or infiltrate.
        aka: [pigback]
        grade: 2a
        publication: Web
        cost: 50
        buyers: warband.ogre-hunting-party
        users: [hero, is.gnoblar]
        profile: 5 2 0 2 0 1 3 1 5
        sets: {M: 5}
        modifiers:
          - {stat: climb, at_most: 0}
          - {stat: deploys-late, at_most: 0}
          - {stat: infiltrates, at_most: 0}
          - {stat: hit-strength, add: 1, when: [item.any-spear, charging]}
          - {stat: extra-blows, add: 1, when: not has.pigback-shield}
          - {stat: WS, set: 2, when: blow.pigback-mount}
          - {stat: hit-strength, set: 2, when: blow.pigback-mount}
          - stat: armour-piercing
            add: -1
            when: [blow.pigback-mount, not has.pigback-club, not has.pigback-axe]

      item.pigback-club:
        name: Pigback's club
        summary: His Pigback fights with a club, in place of its dagger.
        grade: 2a
        publication: Web
        tags: [pigback-gear]
        cost: 3
        buyers: warband.ogre-hunting-party
        users: has.pigback-mount
        modifiers:
          - {stat: stuns-sooner, add: 1, when: [blow.pigback-mount, not enemy.has.hard-head]}

      item.pigback-axe:
        like: item.pigback-club
        name: Pigback's axe
        summary: His Pigback fights with an axe, in place of its dagger.
        grade: 2a
        publication: Web
        cost: 5
        modifiers=: [{stat: armour-piercing, add: 1, when: blow.pigback-mount}]

      item.pigback-shield:
        like: item.pigback-club
        name: Pigback's shield
        summary: His Pigback gives him +1 to his save, and does not attack.
        grade: 2a
        publication: Web
        cost: 5
        modifiers=: [{stat: armour-save, add: 1}]

      limit.pigback-gear:
        summary: A Pigback has one free hand.
        of: gear
        when: has.pigback-gear
        counts: item.pigback-gear
        at_most: 1

      skill.scent-hound:
        name: Scent Hound
        summary: Spots hidden enemies at twice his Initiative.
        lists: [ogre-hunting-party]
        grants: [ability.excellent-sight]

      skill.sabre-trainer:
        name: Sabre Trainer
        summary: An untamed cub within 6" of him goes for any model that it sees within 12".
        lists: [ogre-hunting-party]

      skill.gnoblar-set-traps:
        name: Set Traps
        summary: He may spend a turn to set a trap. On 3+, it gives an S4 hit to the next to come within 2".
        lists: [ogre-hunting-party]
        learners: is.gnoblar
        grants: [ability.set-traps]

      skill.gnoblar-infiltration:
        like: skill.infiltration
        name: Infiltration
        lists: [ogre-hunting-party]
        learners: is.gnoblar

      skill.gnoblar-netter:
        name: Netter
        summary: He has three nets in each battle, for nothing.
        lists: [ogre-hunting-party]
        learners: is.gnoblar
        sets: {net-range: 8}

      action.throw-own-net:
        like: action.throw-net
        name: Throw one of his nets at
        summary: Three times, within 8". A target that fails a Strength test loses its next move, shot and spell.
        open_to: has.gnoblar-netter
        uses: 3
        uses_up: null

      mutation.tracker-scent-hound:
        name: "Veteran Tracker: Scent Hound"
        summary: He starts with that skill.
        tags: [veteran-tracker]
        cost: 0
        bodily: false
        heading: Veteran Tracker
        buyers: is.gnoblar-trapper
        grants: [skill.scent-hound]

      mutation.tracker-set-traps:
        like: mutation.tracker-scent-hound
        name: "Veteran Tracker: Set Traps"
        grants: [skill.gnoblar-set-traps]

      mutation.tracker-netter:
        like: mutation.tracker-scent-hound
        name: "Veteran Tracker: Netter"
        grants: [skill.gnoblar-netter]

      mutation.tracker-infiltration:
        like: mutation.tracker-scent-hound
        name: "Veteran Tracker: Infiltration"
        grants: [skill.gnoblar-infiltration]

      limit.veteran-tracker:
        summary: A Trapper is hired with one Veteran Tracker skill.
        of: mutations
        when: is.gnoblar-trapper
        counts: trait.veteran-tracker
        at_least: 1
        at_most: 1

      limit.infiltrating-trapper:
        summary: Only one Trapper is hired with Infiltration.
        of: models
        when: warband.ogre-hunting-party
        counts: has.tracker-infiltration
        at_most: 1

      sample.ogre-hunting-party:
        name: The Snowline Beaters
        warriors:
          - {name: Old Hrut, type: hunting-party-ogre, gear: [ogre-club, sword]}
          - {name: Snitch, type: gnoblar-trapper, gear: [club], traits: [mutation.tracker-netter]}
          - {name: Nobble, type: gnoblar-trapper, gear: [club], traits: [mutation.tracker-set-traps]}
          - {name: Sniff, type: gnoblar-trapper, gear: [club], traits: [mutation.tracker-scent-hound]}
          - {name: Morsel, type: sabre-baiter}
          - {name: The Pokers, type: gnoblar-fighter, count: 3, gear: [club]}
          - {name: The Chuckers, type: gnoblar-flinger, count: 3}
          - {name: The Kittens, type: sabretusk-cub, count: 2}
