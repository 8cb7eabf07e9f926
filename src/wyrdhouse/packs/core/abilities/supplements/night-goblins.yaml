rules:
  night-goblin-natures:
    title: Night Goblins and their Snotlings
    summary: What the two Night Goblin lists share.
    supplement: true
    rulings:
      - Each Snotling counts as a fifth of a model, and the warband's size is rounded up.
    add:
      ability.hate-stunties:
        name: Hate Stunties
        summary: Hates Dwarfs.
        modifiers: [{stat: hates, set: 1, when: enemy.is.dwarf}]

      ability.mad-cap-addict:
        name: Addict
        summary: Misses any battle for which he has no Mad Cap Mushrooms.
        modifiers:
          - {stat: sits-out, add: 1, when: not has.mad-cap-mushrooms, label: He has no mushrooms}

      ability.snotling-weedy:
        name: Weedy
        summary: Injury rolls against him are 1 knocked down, 2-3 stunned and 4-6 out of action.
        adds: {stunned-later: -1, felled-later: -1}

      ability.snotling-five-as-one:
        name: Five as One
        summary: Five count as one model for the warband's size, its Rout tests and its income.
        modifiers: [{stat: size, at_most: 0.2}]

      equipment.pointy-stick: {name: Snotling, items: [dagger]}

      limit.pointy-stick:
        summary: A Snotling has only his pointy stick, which counts as a dagger.
        of: gear
        when: has.snotling-five-as-one
        counts: not free-item
        at_most: 0
