rules:
  personae-abilities:
    title: Ways of the Dramatis Personae
    summary: What several of the later Dramatis Personae have in common.
    supplement: true
    add:
      ability.spirit-flesh:
        name: Intangible
        summary: A 5+ armour save that nothing modifies, except against magic and blessed weapons.
        modifiers:
          - stat: armour-save
            set: 2
            when: >-
              not spell and not enemy.is.daemon and not enemy.item.artefact and
              not enemy.item.blessed and not enemy.has.magical-attacks
          - stat: least-save
            set: 2
            when: >-
              not spell and not enemy.is.daemon and not enemy.item.artefact and
              not enemy.item.blessed and not enemy.has.magical-attacks

      ability.misplaced-shards:
        name: Misplaced Shards
        summary: After each battle, on a 1, he takes one of the warband's shards.
        reacts:
          - event: explored
            when: [fought, wyrdstone > 0]
            do: {roll: D6, rows: {1: {lose: {wyrdstone: 1}}}}

      ability.campaign-points:
        name: Campaign Points (not enforced)
        summary: He is also paid in Border Town's campaign points, which players count themselves.
        tags: [not-enforced]

      condition.moving-on: {summary: Leaves once this battle is over., sets: {moves-on: 1}}

      outcome.would-not-come:
        name: The offer is turned down
        do: [{gain: {gold: hire-fee}}, {leave: would not come, mourned: false}]
