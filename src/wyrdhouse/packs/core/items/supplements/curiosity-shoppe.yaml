rules:
  curiosity-shoppe:
    title: Ye Olde Curiosity Shoppe
    summary: Odd weapons, fireworks and tricks for the streets.
    credit: Town Cryer 7, revised in the Mordheim Annual 2002
    supplement: true
    rulings:
      - The Annual dropped brass knuckles, Elven boots and iron-shod boots, so they have a lower grade.
      - One roll for fire is made for all the hits of one warrior's attacks.
      - >-
        A pavise is allowed wherever a shield is. Models have no front, so it serves as a shield in
        every round but that of its bearer's own charge.
      - >-
        A sword breaker breaks the weapon in the attacker's main hand, and he does without any other
        of the same sort for the battle. Only a Hero loses it for good.
      - A charger whom caltrops or flash powder stop stays where he was.
      - A war horn is sounded in its own side's turn, or before a Rout test.
    add:
      item.brazier-iron:
        name: Brazier iron
        summary: +1 S, and a hit sets its victim on fire on 5+. Takes both hands.
        aka: [brazier staff]
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [two-handed, bludgeoning, fire]
        slot: melee
        cost: 35
        rarity: 7
        buyers: warband.witch-hunters
        adds: {hit-strength: 1}
        reacts: [{event: hits, do: {for: other, do: {use: outcome.catch-fire-on-5}}}]

      item.sword-breaker:
        name: Sword breaker
        summary: Parries. After a parry, the attacker's weapon breaks on 4+.
        aka: [swordbreaker]
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [one-handed, bladed, special-sword]
        slot: melee
        cost: 30
        rarity: 8
        grants: [ability.parry]
        reacts:
          - event: parries
            when: [wields.sword-breaker, not other.unarmed]
            do:
              roll: D6
              needs: 4
              name: breaks the blade
              passed:
                if: other.hero
                then: {take: main-weapon, to: other, until: for-good}
                else: {take: main-weapon, to: other}

      item.brass-knuckles:
        name: Brass knuckles
        summary: A pair, for +1 attack, at +1 S and -2 I.
        aka: [knuckledusters]
        grade: 1b
        publication: Town Cryer 7
        tags: [pair, bludgeoning]
        slot: melee
        cost: 20
        rarity: 6
        sets: {paired: 1}
        adds: {hit-strength: 1, blow-initiative: -2}

      item.pavise:
        name: Pavise
        summary: >-
          Its bearer is in cover against shots, and moves at half pace. In close combat it is a shield,
          unless he charges.
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [armour]
        slot: shield
        cost: 25
        rarity: 8
        counts_as: shield
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: [shooting, not cover]}
          - {stat: armour-save, add: 1, stacking: shield, when: [melee, not charging]}
        reacts: [{event: musters, do: {give: condition.behind-a-pavise, quiet: true}}]
      condition.behind-a-pavise:
        name: Carrying a pavise
        summary: He moves at half pace.
        modifiers: [{stat: reach, times: 0.5, when: has.pavise}]

      item.elven-boots:
        name: Elven boots
        summary: +1 M, even beyond his maximum.
        grade: 1b
        publication: Town Cryer 7
        users: hero
        cost: 75
        cost_dice: D6x10
        rarity: 12
        modifiers: [{stat: M, add: 1, when: not mounted, stacking: boots}]

      item.iron-shod-boots:
        name: Iron-shod boots
        summary: One more attack in each round, a kick at -1 to hit.
        grade: 1b
        publication: Town Cryer 7
        users: hero
        cost: 20
        cost_dice: 3D6
        rarity: 8
        modifiers:
          - {stat: extra-blows, add: 1}
          - {stat: to-hit, add: -1, when: blow.iron-shod-boots}

      item.caltrops:
        name: Caltrops
        summary: Once, they take D6" off a charge at him.
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [one-use]
        users: hero
        cost: 15
        cost_dice: 2D6
        rarity: 6
        reacts:
          - event: about-to-be-charged
            when: [not down, not engaged]
            uses: 1
            do:
              may: throw the caltrops?
              do:
                - {note: item-used, about: item.caltrops}
                - {roll: D6, as: lost-inches, name: inches off the charge}
                - for: other
                  do:
                    if: count(other within charge-range - lost-inches) = 0
                    ask: does his charge now fall short?
                    then: cancel

      item.flash-powder:
        name: Flash powder
        summary: Once, an enemy who charges him must pass an Initiative test, or the charge fails.
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [one-use]
        users: hero
        cost: 25
        cost_dice: 2D6
        rarity: 8
        reacts:
          - event: about-to-be-charged
            when: not down
            uses: 1
            do:
              may: throw the flash powder?
              do:
                - {note: item-used, about: item.flash-powder}
                - {test: initiative, to: other, failed: cancel}

      item.fire-arrows:
        name: Fire arrows
        summary: For one battle, a hit from his bow sets its victim on fire on 4+.
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [one-use]
        users: hero
        cost: 30
        cost_dice: D6
        rarity: 9
        reacts:
          - {event: shoots, id: spent, when: item.bow, uses: 1, do: {note: item-used, about: item.fire-arrows}}
          - {event: hits, when: item.bow, do: {for: other, do: {use: outcome.catch-fire-on-4}}}

      item.fire-bomb:
        name: Fire bomb
        summary: >-
          Thrown once, 2 x S inches. Its target takes D3 S4 hits with no armour save, and all within 1"
          an S3 hit. On a 1 to hit it bursts on the thrower.
        grade: 1a
        publication: Mordheim Annual 2002
        tags: [one-use]
        users: hero
        cost: 35
        cost_dice: 2D6
        rarity: 9
      action.throw-fire-bomb:
        like: action.throw-net
        name: Throw a fire bomb at
        summary: Once, within 2 x S inches. On a 1 to hit it bursts on the thrower.
        target: enemy within 2 * S who not engaged
        uses_up: fire-bomb
        open_to=: has.fire-bomb
        do=:
          - {unmark: hidden}
          - {roll: D6, as: throw, name: to hit}
          - if: throw = 1
            then: {use: outcome.fire-bomb-bursts}
            else:
              - if: cover
                ask: is his target in cover?
                id: cover
                then: {roll: throw - 1}
                else: {roll: throw}
              - if: rolled < shot-need
                then: {say: "The fire bomb misses {other}."}
                else: {for: other, do: {use: outcome.fire-bomb-bursts}}
      outcome.fire-bomb-bursts:
        name: The fire bomb bursts
        do:
          - {hit: 1, strength: 3, fire: true, to: each model within 1}
          - {hit: D3, strength: 4, armour: false, fire: true, id: flames}

      item.telescope:
        name: Telescope
        summary: Adds D6" to his range in each turn, and he spots the hidden three times as far away.
        grade: 1a
        publication: Mordheim Annual 2002
        cost: 75
        cost_dice: 3D6
        rarity: 10
        users: hero
        modifiers: [{stat: spotting, times: 3}]
        reacts:
          - event: shooting-begins
            when: [missile-weapon, not down, not engaged]
            do: {boost: {range: D6}, until: turn-ends}

      item.war-horn:
        name: War horn
        summary: Once a battle, the warband has +1 Ld until its next turn.
        grade: 1a
        publication: Mordheim Annual 2002
        users: hero
        cost: 30
        cost_dice: 2D6
        rarity: 8
        grants: [ability.horn-blower]
      ability.horn-blower:
        name: Horn-blower
        summary: Once a battle, in his turn or before a Rout test, he gives the warband +1 Ld for a turn.
        reacts: [{event: musters, do: {give: condition.listening-for-the-horn, to: warband, quiet: true}}]
      condition.listening-for-the-horn:
        name: War horn
        summary: The horn may be sounded before he takes a Rout test.
        reacts:
          - event: rout-test
            when: not has.horn-call
            do:
              for: chosen warrior who has.horn-blower and standing and not has.horn-sounded
              do: {may: sound the horn?, do: {use: outcome.horn-sounds}}
      action.sound-the-horn:
        name: Sound the horn
        summary: Once a battle, the warband has +1 Ld until its next turn.
        stage: charges
        free: true
        open_to: [has.horn-blower, not down, not has.horn-sounded, not has.horn-call]
        do: {use: outcome.horn-sounds}
      outcome.horn-sounds:
        name: The horn sounds
        do:
          - {give: condition.horn-sounded, quiet: true, worth: 0}
          - {give: condition.horn-call, to: warband, until: his-next-turn, worth: 0.02}
      condition.horn-sounded: {name: Horn sounded, summary: He cannot sound it again in this battle.}
      condition.horn-call:
        name: The horn's call
        summary: +1 Ld, to 10 at most.
        modifiers: [{stat: Ld, add: 1}, {stat: Ld, at_most: 10}]
