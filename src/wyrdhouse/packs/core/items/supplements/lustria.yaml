rules:
  lustrian-gear:
    title: Gear of Lustria
    summary: What the Amazons and the Lizardmen share.
    credit: Town Cryer 11, 15 and 23
    supplement: true
    rulings:
      - Bolas are thrown once in a battle, and are found again after it.
    add:
      item.bolas:
        name: Bolas
        summary: >-
          16", once a battle. A hit does no harm, but entangles. A 1 to hit is an S3 hit on the thrower.
        grade: 1b
        publication: Town Cryer 11
        tags: [thrown]
        slot: missile
        cost: 5
        buyers: warband.lizardman or warband.amazons-lustria
        sets: {range: 16, once-a-battle: 1, backfire: 3}
        modifiers: [{stat: wound-need, at_least: 7}, {stat: takes-poison, at_most: 0, when: item.bolas}]
        reacts: [{event: hits, do: {give: condition.bolas-entangled, to: other, worth: 0.3}}]
      condition.bolas-entangled:
        name: Entangled
        summary: He cannot move, and has -2 WS. In his recovery phase he is free on 4+.
        adds: {WS: -2}
        modifiers:
          - {stat: WS, at_least: 1}
          - {stat: barred, add: 1, when: action.move or action.charge, label: His legs are entangled}
        reacts:
          - event: recovers
            do: {roll: D6, needs: 4, name: frees his legs, passed: {take: condition.bolas-entangled}}

      item.amulet-of-the-moon:
        name: Amulet of the Moon
        summary: Shots at the wearer are at -1 to hit, and she has a further 5+ save against them.
        grade: 1b
        publication: Town Cryer 15
        users: hero
        buyers: warband.amazon
        cost: 50
        rarity: 12
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: shooting, stacking: moon}
          - {stat: ward-save, set: 2, when: shooting}
