rules:
  rolled-charges:
    title: Charge distances are rolled
    topic: Movement and morale
    optional: true
    summary: A charge covers his Movement and a roll of the dice, in place of twice his Movement.
    rulings:
      - A skill that lengthens a charge, such as Sprint, adds his Movement once more.
      - Frenzy compels only a charge that cannot fall short.
    settings:
      dice:
        label: He adds
        default: one
        options: {one: A D6, better: The better of two D6}
    under:
      dice = one:
        patch: {action.charge: {distance: M + D6}}
      dice = better:
        patch: {action.charge: {distance: M + best of 2D6}}

  by-turns:
    title: Players move one model each, by turns
    topic: Movement and morale
    optional: true
    summary: >-
      The players share each turn. In each phase they take it in turns to act with one model, and there
      is one close combat phase for all.
    rulings:
      - The tracker says whose go it is, but bars nobody.
    clashes: [streamlined.turn]
    patch:
      activation.standard: {models: 1}

  no-paws:
    title: Animals cannot carry objectives
    topic: Movement and morale
    optional: true
    summary: A dog, a rat or any other animal cannot pick up wyrdstone, a chest or other loot.
    modifiers: [{stat: cannot-carry, set: 1, when: is.animal}]

  steady-nerves:
    title: Leadership tests on three dice
    topic: Movement and morale
    optional: true
    summary: Roll three dice for any Leadership test, and count the lowest two.
    patch:
      test-dice.leadership: {dice: worst 2 of 3D6}

  second-wind:
    title: Re-roll one die of a Leadership test
    topic: Movement and morale
    optional: true
    summary: A warrior who fails any Leadership test rolls the worse die again.
    clashes: [common.steady-nerves]
    warns:
      sewers.hero-orders: every group has that re-roll already, with or without a Hero
    modifiers: [{stat: test-reroll-die, set: 1, when: characteristic.Ld}]

  later-routs:
    title: Warbands rout later
    topic: Movement and morale
    optional: true
    summary: Rout tests begin only when a warband has lost more than the usual quarter.
    rulings:
      - Until then it cannot leave by choice either.
      - A scenario in which a warband holds out still longer keeps its own rule.
    settings:
      losses: {label: Tests begin at the loss of, default: third, options: {third: A third, half: Half}}
    under:
      losses = third:
        sets: {break-point: 1/3}
      losses = half:
        sets: {break-point: 1/2}

  underdog-rerolls:
    title: Re-rolls for the underdog
    topic: Movement and morale
    optional: true
    summary: >-
      The warband with the lower rating may re-roll single dice in the battle: one at a gap of 26, two
      at 51, three at 76, four at 101, five at 151 and six at 301.
    rulings:
      - They come on top of an underdog's experience.
    add:
      pool.underdogs-luck:
        name: Underdog's luck
        rerolls: die
        by: rating-gap
        rows: {26-50: 1, 51-75: 2, 76-100: 3, 101-150: 4, 151-300: 5, 301+: 6}
