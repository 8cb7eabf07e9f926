rules:
  underdog:
    title: Underdogs know of a cache
    summary: >-
      Beside its experience, an underdog earns an exploration die at a gap of 51, another at 101 and
      a third at 301.
    rulings:
      - Unless they join the pool, by the rule on exploration dice, as many dice are discarded.
    modifiers:
      - {stat: exploration-spares, add: 1, when: underdog.by-51, label: Underdog, stacking: gap}
      - {stat: exploration-spares, add: 2, when: underdog.by-101, label: Underdog, stacking: gap}
      - {stat: exploration-spares, add: 3, when: underdog.by-301, label: Underdog, stacking: gap}

  advances:
    title: Any skill on a 2 or a 12
    summary: >-
      An advance roll of 2 or 12 gives any common skill, one of his own special list, or for a
      wizard a spell of his choice.
    patch:
      advance-chart.heroes: {chart: {rows: {"2, 12": {skill: any}}}}

  bs-maximum:
    title: No marksman
    summary: >-
      For advances, a warrior who has never fired a shot in the campaign may count his BS as at its
      maximum.
    rulings:
      - Shots are counted from when the club takes up this rule.
    modifiers:
      - {stat: may-pass-over, set: 1, when: [characteristic.BS, not has.has-fired]}
    add:
      condition.has-fired:
        name: Has fired a shot
        summary: He can no longer count his BS as at its maximum.
      award.first-shot:
        at_once: true
        fact: shot
        to: [not has.has-fired, not has.no-experience, not dramatis-persona]
        outcome: first-shot
      outcome.first-shot: {does: {gains: [condition.has-fired]}}

  occupying:
    title: Occupying
    summary: In Occupy, +1 experience to a Hero or group inside an objective at the end.
    rulings:
      - The players report one Hero or group for each building.
    add:
      fact.occupying: {name: Holding an objective at the end (one for each building), badge: Objective}
      award.occupying: {fact: occupying, experience: 1, most_each: 1, most: 5}
    patch:
      scenario.occupy: {awards+: [occupying], hooks+: ["py:objectives.report_occupiers"]}
