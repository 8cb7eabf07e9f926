rules:
  ogham-stones:
    title: The Ogham Stones
    add:
      scenario.ogham-stones:
        name: The Ogham Stones
        publication: Town Cryer
        issue: 15
        credit: Nicodemus Kyme
        summary: Each warband is lent a wizard. After eight turns, the most models in the stone circle wins.
        tags: [albion]
        warbands: 2
        turns: 8
        terrain: Eight stones stand in a circle 12" across, with nothing else within 3" of them.
        layout: country
        kept_clear: within 10 of the centre
        scenery:
          - {terrain: rocks, across: 1.5, at: "(24, 18) or (24, 30) or (18, 24) or (30, 24)"}
          - {terrain: rocks, across: 1.5, at: "(19.8, 19.8) or (28.2, 19.8) or (19.8, 28.2) or (28.2, 28.2)"}
        zones: [ogham-circle]
        roles:
          dark-side:
            summary: The Dark Emissary fights for it.
            goes_to: winner-chooses
            suits: warband.evil
          light-side: {summary: The Truthsayer fights for it., suits: warband.good}
        deploy_order: winner-chooses
        models: [{summon: dark-emissary, side: dark-side}, {summon: truthsayer, side: light-side}]
        sets: {no-rout-tests: 1}
        grants: [ability.ogham-magic]
        victory:
          summary: The warband has the most models standing in the circle.
          ask: Who has the most models standing in the circle?
          most: count(warriors in ogham-circle who standing)
        awards: [ogham-truthsayer, ogham-emissary, ogham-gems]
        rulings:
          - The garbled sentence at the end means that there are no Rout tests.
          - The stones do nothing to prayers.
          - Felling either wizard earns 2 experience, in place of the usual 1.
          - Each list is marked as good or evil, unless it is neither.

      zone.ogham-circle: {name: The stone circle, where: within 6 of the centre}
      ability.ogham-magic:
        name: Ogham magic
        summary: >-
          A wizard in the circle may try D3 spells a turn, each on the best two of 3D6. If two dice
          show 1 he is knocked down. While one is inside, a wizard outside casts on one D6.
        reacts:
          - event: shooting-begins
            when: [is.wizard, not down]
            do:
              if: in.ogham-circle
              then:
                - {roll: D3, as: spells, name: spells that he may try}
                - {give: condition.ogham-spare-spell, when: spells >= 2, until: turn-ends}
                - {give: condition.ogham-third-spell, when: spells = 3, until: turn-ends}
              else:
                give: condition.ogham-drained
                when: count(models in ogham-circle who is.wizard) > 0
                until: turn-ends
          - {event: casts, when: has.ogham-spare-spell, do: {use: outcome.ogham-casts-again}}
          - event: fails-to-cast
            when: [is.wizard, in.ogham-circle]
            do:
              if: score = 2
              then: {become: knocked-down}
              else: {use: outcome.ogham-casts-again, when: has.ogham-spare-spell}
      condition.ogham-spare-spell: {name: A second spell, summary: He may try another spell in this turn.}
      condition.ogham-third-spell: {name: A third spell, summary: He may try yet another.}
      outcome.ogham-casts-again:
        tags: [summarised]
        do:
          - {unmark: shot-spent, quiet: true}
          - if: has.ogham-third-spell
            then: {take: condition.ogham-third-spell, quiet: true}
            else: {take: condition.ogham-spare-spell, quiet: true}
      condition.ogham-drained: {name: Drained by the stones, summary: He casts on one D6.}
      casting-dice.ogham-circle:
        name: Casting in the circle
        when: [scenario.ogham-stones, is.wizard, in.ogham-circle]
        priority: 1
        dice: best 2 of 3D6
        keeps_double: 1
        fails_up_to: 2
        final_up_to: 2
      casting-dice.ogham-drained: {name: Casting while drained, when: has.ogham-drained, priority: 1, dice: D6}

      award.ogham-truthsayer:
        {name: Felled the Truthsayer, to: [hero, about.truthsayer], fact: felled, experience: 2}
      award.ogham-emissary:
        {name: Felled the Dark Emissary, to: [hero, about.dark-emissary], fact: felled, experience: 2}
      award.ogham-gems: {name: The wizard's thanks, for_warband: true, to: won, gold: 5D6}
