rules:
  further-mounts:
    title: Mules and other mounts
    summary: Riding animals beside the horse, each for those who can tame it.
    credit: Blazing Saddles, in the Mordheim Annual 2002
    supplement: true
    rulings:
      - A mule is part of its rider, as a horse is, so it never wanders or bolts from a fight nearby.
      - A Giant Spider's rider takes the usual tests to jump, and a failure brings the usual fall.
    add:
      item.mule:
        name: Mule
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 6" on a Ld test each turn, saves at +1, and cannot charge.
        tags: [animal, mount]
        slot: animal
        cost: 30
        rarity: 7
        users: hero
        profile: 6 2 0 3 3 1 2 0 4
        reacts:
          - event: turn-begins
            when: [mounted, not engaged, not down, not fleeing]
            do:
              - test: reins
                failed: [{mark: move-spent, quiet: true}, {say: "{he}'s mule will not move."}]
        grants: [ability.in-the-saddle]
        modifiers:
          - {stat: M, set: 6, when: mounted}
          - {stat: barred, add: 1, when: [mounted, action.charge], label: A mule never charges}
      ability.in-the-saddle:
        name: Mount
        summary: While he rides he saves at +1, and is a Large Target.
        modifiers:
          - {stat: armour-save, add: 1, stacking: mount, when: mounted}
          - {stat: rides, set: 1, when: not has.dismounted}
          - {stat: large-target, set: 1, when: mounted}
      test.reins: {on: Ld, name: Reins, tags: [leadership]}
      item.elven-steed:
        name: Elven steed
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 9" and saves at +1, and the steed has an attack of its own.
        tags: [animal, mount]
        slot: animal
        cost: 90
        rarity: 10
        buyers: is.elf
        users: [hero, is.elf]
        profile: 9 3 0 3 3 1 4 1 5
        grants: [ability.in-the-saddle]
        modifiers:
          - {stat: M, set: 9, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.elven-steed}
          - {stat: hit-strength, set: 3, when: blow.elven-steed}
      item.chaos-steed:
        like: item.elven-steed
        name: Chaos steed
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 8" and saves at +1, and the steed has an attack at S4.
        rarity: 11
        buyers=: {any: [warband.cult-of-the-possessed, has.chosen-of-chaos]}
        users=:
          - hero
          - any: [[warband.cult-of-the-possessed, not is.the-possessed], has.chosen-of-chaos]
        profile: 8 3 0 4 3 1 3 1 5
        modifiers=:
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.chaos-steed}
          - {stat: hit-strength, set: 4, when: blow.chaos-steed}
      item.nightmare:
        like: item.elven-steed
        name: Nightmare
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 8" and saves at +1. It has an attack of its own, and never runs.
        cost: 95
        rarity: 11
        buyers=: {any: [is.vampire, is.necromancer, is.restless-necromancer, is.grave-guard]}
        users=:
          any: [
            is.vampire, is.necromancer, is.restless-necromancer, is.grave-guard,
            is.nightmare-rider,
          ]
        profile: 8 2 0 3 3 1 2 1 5
        modifiers=:
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 2, when: blow.nightmare}
          - {stat: hit-strength, set: 3, when: blow.nightmare}
          - {stat: barred, add: 1, when: [mounted, action.run], label: A Nightmare never runs}
      item.cold-one:
        like: item.elven-steed
        name: Cold One
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 7", saves at +2, causes fear and is stupid. It has an attack at S4.
        cost: 100
        rarity: 11
        buyers=: {any: [warband.dark-elves, warband.lizardman, warband.norse-explorers, warband.marauders]}
        users=:
          - hero
          - any: [warband.dark-elves, warband.lizardman, warband.norse-explorers, warband.marauders]
        profile: 7 3 0 4 4 1 3 1 3
        modifiers=:
          - {stat: M, set: 7, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.cold-one}
          - {stat: hit-strength, set: 4, when: blow.cold-one}
          - {stat: armour-save, add: 2, stacking: mount, when: mounted}
          - {stat: causes-fear, set: 1, when: mounted}
          - {stat: stupid, set: 1, when: mounted}
      item.giant-wolf:
        like: item.elven-steed
        name: Giant Wolf
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 9" and saves at +1, and the wolf has an attack of its own.
        cost: 85
        buyers=: warband.greenskin
        users=: [hero, is.goblin]
        profile: 9 3 0 3 3 1 4 1 4
        modifiers=:
          - {stat: M, set: 9, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.giant-wolf}
          - {stat: hit-strength, set: 3, when: blow.giant-wolf}
      item.war-boar:
        like: item.elven-steed
        name: War boar
        grade: 1b
        publication: Blazing Saddles
        summary: The rider moves 7" and saves at +2. The boar attacks at S3, or S5 on a charge.
        rarity: 11
        buyers=: is.orc
        users=: [hero, is.orc]
        profile: 7 3 0 3 4 1 3 1 3
        modifiers=:
          - {stat: M, set: 7, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.war-boar}
          - {stat: hit-strength, set: 3, when: blow.war-boar}
          - {stat: hit-strength, add: 2, when: [blow.war-boar, charging]}
          - {stat: armour-save, add: 2, stacking: mount, when: mounted}
      item.giant-spider:
        like: item.giant-wolf
        name: Giant Spider
        grade: 1b
        publication: Blazing Saddles
        summary: >-
          The rider moves 7", saves at +1, climbs with no test, and jumps 2" at most. The spider's
          bite wounds as S4, but does not modify saves.
        cost: 100
        rarity: 11
        profile: 7 3 0 3 3 1 4 1 4
        modifiers=:
          - {stat: M, set: 7, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.giant-spider}
          - {stat: hit-strength, set: 3, when: blow.giant-spider}
          - {stat: hit-strength, add: 1, when: [blow.giant-spider, not enemy.has.immune-to-poison]}
          - {stat: save-strength, add: -1, when: [blow.giant-spider, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [blow.giant-spider, not enemy.has.immune-to-poison]}
        grants+: [ability.wall-walk]
      ability.wall-walk:
        name: Wall Walk
        summary: His mount climbs with no test, and jumps 2" at most.
        modifiers:
          - {stat: test-passes, set: 1, when: [mounted, test.climb]}
          - {stat: jump, at_most: 2, when: mounted}
          - {stat: gap, at_most: 2, when: mounted}
      limit.spiders-or-wolves:
        summary: A warband with Giant Wolves has no Giant Spiders.
        of: gear
        when: [has.giant-spider, friend.has.giant-wolf]
        counts: item.giant-spider
        at_most: 0
