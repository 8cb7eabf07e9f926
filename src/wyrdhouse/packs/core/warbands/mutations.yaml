rules:
  mutations:
    title: Mutations
    summary: >-
      Bought at recruitment. The first costs its price and each further one double. Two alike add
      up.
    add:
      mutation.daemon-soul:
        name: Daemon Soul
        summary: A 4+ save against any spell or prayer.
        aka: [demon soul]
        buyers: has.mutable
        cost: 20
        sets: {spell-save: 3}

      mutation.blackblood:
        name: Blackblood
        summary: When he loses a wound in close combat, all who touch him take an S3 hit.
        buyers: has.mutable
        cost: 30
        sets: {backlash: 3}

      mutation.spines:
        name: Spines
        summary: As each combat phase starts, all who touch him take an S1 hit.
        buyers: has.mutable
        cost: 35
        sets: {contact-hit: 1}

      mutation.tentacle:
        name: Tentacle
        summary: One opponent loses an attack, down to 1.
        buyers: has.mutable
        cost: 35
        adds: {grappled-attacks: 1}

      mutation.cloven-hoofs:
        name: Cloven Hoofs
        summary: +1 M.
        aka: [cloven hooves]
        buyers: has.mutable
        cost: 40
        adds: {M: 1}

      mutation.extra-arm:
        name: Extra Arm
        summary: Holds a further one-handed weapon, for +1 attack, or a shield or buckler.
        buyers: has.mutable
        cost: 40
        adds: {hands: 1}
        modifiers:
          - {stat: attacks, add: 1, when: [unarmed, natural-fighter]}

      mutation.hideous:
        name: Hideous
        summary: Causes fear.
        cost: 40
        buyers: {any: [has.mutable, has.tainted]}
        grants: [ability.fear]

      mutation.scorpion-tail:
        name: Scorpion Tail
        summary: One more attack at S5, or S2 against those immune to poison.
        buyers: has.mutable
        cost: 40
        adds: {extra-blows: 1}
        modifiers:
          - {stat: hit-strength, set: 2, when: blow.scorpion-tail}
          - {stat: hit-strength, set: 5, when: [blow.scorpion-tail, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [blow.scorpion-tail, not enemy.has.immune-to-poison]}

      mutation.great-claw:
        name: Great Claw
        summary: One more attack at +1 S. That arm holds no weapon.
        buyers: has.mutable
        cost: 50
        adds: {extra-blows: 1, hands: -1}
        modifiers:
          - {stat: hit-strength, add: 1, stacking: claw, when: blow.great-claw}

      limit.arms:
        summary: Each claw or tentacle needs an arm to replace.
        of: mutations
        counts: {any: [trait.great-claw, trait.tentacle, trait.extra-arm]}
        weights: [{when: trait.extra-arm, counts: -1}]
        at_most: 2

  blessings-of-nurgle:
    title: Blessings of Nurgle
    summary: The mutations of Tainted Ones, priced in the same way.
    add:
      mutation.stream-of-corruption:
        name: Stream of Corruption
        summary: A shot of 6" at S3, with no armour save.
        tags: [blessing]
        buyers: {any: [has.tainted, [has.marauder-mutant, has.of-onogal]]}
        cost: 25
        sets: {own-shot: 1}
        modifiers:
          - {stat: range, set: 6, when: blow.stream-of-corruption}
          - {stat: hit-strength, set: 3, when: blow.stream-of-corruption}
          - {stat: ignores-armour, set: 1, when: blow.stream-of-corruption}

      mutation.cloud-of-flies:
        name: Cloud of Flies
        summary: Close combat opponents are at -1 to hit him.
        tags: [blessing]
        buyers: {any: [has.tainted, [has.marauder-mutant, has.of-onogal]]}
        cost: 25
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: melee}

      mutation.mark-of-nurgle:
        name: Mark of Nurgle
        summary: +1 W, and immune to poison.
        tags: [blessing]
        buyers: has.tainted
        cost: 35
        adds: {W: 1}
        grants: [ability.immune-to-poison]

      mutation.bloated-foulness:
        name: Bloated Foulness
        summary: +1 W, +1 T and -1 M.
        tags: [blessing]
        buyers: {any: [has.tainted, [has.marauder-mutant, has.of-onogal]]}
        cost: 40
        adds: {W: 1, T: 1, M: -1}

      mutation.nurgles-rot:
        name: Nurgle's Rot
        summary: Immune to poison. A 6 to wound in close combat gives a living enemy the Rot.
        tags: [blessing]
        buyers: {any: [has.tainted, [has.marauder-mutant, has.of-onogal]]}
        cost: 50
        grants: [ability.immune-to-poison]
        modifiers:
          - stat: infectious
            set: 1
            when: [
              melee, not enemy.is.undead, not enemy.is.daemon, not enemy.is.possessed,
              not enemy.has.rotten-body,
            ]
