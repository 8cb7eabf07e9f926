rules:
  ladys-prayers:
    title: Lady's Prayers
    summary: The prayers of a Bretonnian Damsel. They are not spells.
    credit: David Seidman-Joria and Malte Lund Adamson, in Bretonnian Chapel Guard
    supplement: true
    rulings:
      - Under the Lady's Favours, a lucky charm saves on 3+ in place of a re-rolled 4+.
      - Lady's Scorn is tested by whoever aims a missile weapon at her, and not for a spell.
    add:
      lore.ladys-prayers:
        name: Lady's Prayers
        grade: 1c
        publication: Web
        tags: [prayers]
        spells: [
          ladys-favours, blessed-protection, swiftstride, ladys-scorn, elixir-of-life, guiding-vision,
        ]

      ability.ladys-prayers:
        name: Lady's Prayers
        summary: Prays to the Lady of the Lake.
        aka: [Prayercaster]
        tags: [priest, caster]
        lore: ladys-prayers

      spell.ladys-favours:
        name: Lady's Favours
        summary: For the battle, each of her Heroes discards the first hit on him on 4+.
        aka: [Lady's Favors]
        tags: [prayer]
        once: true
        do: {give: condition.ladys-favour, to: each hero, worth: 0.1}
      condition.ladys-favour:
        name: Lady's Favour
        summary: The first hit on him is discarded on 4+, or on 3+ with a lucky charm.
        sets: {first-hit-save: 3}
        modifiers: [{stat: first-hit-save, set: 4, when: has.lucky-charm}]

      spell.blessed-protection:
        name: Blessed Protection
        summary: >-
          She and her friends within 6" save on 4+ against spells and prayers, until she rolls 1-2.
        tags: [prayer]
        difficulty: 8
        effects: [{gives: {trait: aura.blessed-protection, fades_on: 2}, worth: 0.05}]
      aura.blessed-protection:
        summary: She and her friends within 6" save on 4+ against spells and prayers.
        gives: condition.ladys-ward
        range: 6
        himself: true
        affects: hero or henchman
      condition.ladys-ward:
        {name: Lady's Ward, summary: A 4+ save against spells and prayers., sets: {spell-save: 3}}

      spell.swiftstride:
        name: Swiftstride
        summary: >-
          A friend within 12" who charged or failed to has +1 to hit this turn. If he is not in
          combat he moves D6" at the nearest enemy, and contact is a charge.
        tags: [prayer]
        difficulty: 7
        target: {range: 12, whom: friends, himself: true, when: made-charge or failed-charge}
        do:
          - {give: condition.swiftstride, until: turn-ends, worth: 0.15}
          - for: target
            do:
              when: not engaged
              do:
                - {roll: D6, as: stride, id: stride, name: Inches}
                - {engage: nearest enemy within stride, inches: stride, as_charge: true}
                - {move: stride, toward: nearest enemy, when: not engaged}
      condition.swiftstride: {summary: +1 to hit., adds: {to-hit: 1}}

      spell.ladys-scorn:
        name: Lady's Scorn
        summary: For the battle, whoever would shoot at her must pass a Ld test, or lose his shot.
        tags: [prayer]
        difficulty: 5
        once: true
        effects: [{gives: {trait: condition.ladys-scorn, until: battle}, worth: 0.1}]
      condition.ladys-scorn:
        name: Lady's Scorn
        summary: Whoever would shoot at her must pass a Ld test, or lose his shot.
        reacts: [{event: about-to-be-shot, do: {test: Ld, to: other, failed: cancel}}]

      spell.elixir-of-life:
        name: Elixir of Life
        summary: One model within 4" regains all its Wounds, and fallen friends within 4" stand up.
        tags: [prayer]
        difficulty: 7
        target: {range: 4, whom: friends, himself: true}
        effects:
          - {heals: all}
          - {to: {within: 4, whom: friends}, when: down, stands_up: true}

      spell.guiding-vision:
        name: Guiding Vision
        summary: Until her next shooting phase, a friend within 8" may re-roll one die.
        tags: [prayer]
        difficulty: 6
        target: {range: 8, whom: friends, himself: true, when: hero or henchman}
        effects: [{gives: {trait: condition.guiding-vision, until: casters-next-shooting}, worth: 0.1}]
      condition.guiding-vision:
        name: Guiding Vision
        summary: He may re-roll one die.
        grants: [ability.guided-die]
        reacts:
          - event: trait-begins
            when: [trait.guiding-vision, pool.guiding-vision = 0]
            do: {gain: {pool.guiding-vision: 1}}
      ability.guided-die:
        name: Guided Die (not enforced)
        summary: He may add 1 to the die that he re-rolls, or take 1 from it.
        tags: [not-enforced]
      pool.guiding-vision:
        {name: Guiding Vision, of: condition.guiding-vision, points: 1, rerolls: die}
