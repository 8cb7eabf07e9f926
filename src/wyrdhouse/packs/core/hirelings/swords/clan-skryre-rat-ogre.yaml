rules:
  clan-skryre-rat-ogre-for-hire:
    title: The Clan Skryre Rat Ogre
    summary: An unreliable machine that runs on wyrdstone.
    credit: Town Cryer 25
    supplement: true
    rulings:
      - >-
        It comes powered for its first battle. After that it needs a shard, and without one it stays
        in camp.
      - The warpfire thrower's -1 to save is that of its Strength.
      - Gone berserk, it makes for the nearest model of either side, with no random move first.
      - While it stands frozen or shut down it makes no attacks.
    add:
      warrior.clan-skryre-rat-ogre:
        name: Clan Skryre Rat Ogre
        aka: [Skryre Rat Ogre]
        tags: [rat-ogre, evil]
        grade: 1b
        publication: Town Cryer 25
        rank: hired-sword
        max: 1
        cost: 100
        rating: 25
        profile: 4 3 3 5 5 3 1 3 10
        grants: [
          ability.large, ability.fear, ability.immune-to-psychology, ability.immune-to-poison,
          ability.no-run, ability.no-experience, ability.skryre-body, ability.wyrdstone-powered,
          ability.skryre-unreliable,
        ]
        kits: [[warpfire-thrower]]
        employers: warband.skaven
        paid_with: a shard for each battle after its first

      item.warpfire-thrower:
        name: Warpfire thrower
        summary: Everyone along a line 6" by 2" is hit on 4+, at S4, and catches fire on 5+.
        tags: [fire]
        slot: missile
        sets: {template-width: 2, picks-targets: 1, range: 6, hit-strength: 4, hit-need: 4}
        reacts: [{event: hits, do: {for: other, do: {use: outcome.catch-fire-on-5}}}]

      ability.skryre-body:
        name: Bio Machinery
        summary: A 4+ armour save. It fights with jaws and claws.
        sets: {armour-save: 3, needs-no-weapon: 1}

      ability.wyrdstone-powered:
        name: Wyrdstone Powered
        summary: >-
          It takes no pay, but runs down in each battle, and stays in camp until it is fed a shard.
        reacts:
          - {event: after-battle, when: fought, do: {give: condition.run-down, quiet: true}}
      condition.run-down:
        name: Run down
        summary: It stays in camp until it is fed a shard of wyrdstone.
        sets: {sits-out: 1}
        reacts:
          - {event: explored, id: after, do: {use: outcome.powered-up}}
          - {event: before-battle, id: before, do: {use: outcome.powered-up}}
      outcome.powered-up:
        name: Powering up
        do:
          when: wyrdstone > 0
          may: feed it a shard?
          do: [{spend: {wyrdstone: 1}}, {take: condition.run-down}]

      ability.skryre-unreliable:
        name: Unreliable
        summary: On a 1 at the start of its turn it malfunctions.
        reacts:
          - event: turn-begins
            when: [on-table, not has.skryre-shut-down]
            do: {roll: D6, rows: {1: {use: outcome.skryre-malfunction}}}
      outcome.skryre-malfunction:
        name: Malfunction
        roll: D6
        rows:
          1:
            - say: "{he} explodes."
            - {hit: 1, strength: 5, to: each model within 6}
            - {remove: true, as_loss: true}
            - leave: exploded
          2: {give: condition.skryre-berserk}
          3: {give: condition.skryre-shut-down}
          4: {give: condition.skryre-astray, until: turn-ends}
          5-6: {give: condition.skryre-frozen, until: turn-ends}
      condition.skryre-frozen:
        name: Frozen
        summary: It does nothing, and is hit automatically in close combat.
        sets: {cannot-attack: 1}
        modifiers:
          - {stat: barred, add: 1, label: It has stopped}
          - {stat: enemy-hit-need, at_most: 1, when: melee}
      condition.skryre-shut-down: {like: condition.skryre-frozen, name: Shut down}
      condition.skryre-berserk:
        name: Berserk
        summary: It charges the nearest model of either side, or else makes for him.
        modifiers: [{stat: barred, add: 1, when: not forced, label: It is out of control}]
        reacts:
          - event: must-move
            when: [not down, not engaged, not move-spent]
            do:
              tell: "{he} charges the nearest model of either side, or else makes for him."
              do: [{charge: nearest model within 2 * M}, {rush: nearest model, when: not move-spent}]
      condition.skryre-astray:
        name: Out of control
        summary: >-
          It moves at random and charges whoever it meets, or else fires at the nearest model.
        modifiers: [{stat: barred, add: 1, when: not forced, label: It is out of control}]
        reacts:
          - event: must-move
            when: [not down, not engaged, not move-spent]
            do: [{face: random}, {blunder: M}]
          - {event: shooting-begins, when: [not down, not engaged], do: {shoot: nearest model within 6}}
