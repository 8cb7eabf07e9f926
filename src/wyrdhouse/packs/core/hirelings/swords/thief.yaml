rules:
  thief-for-hire:
    title: The Thief
    summary: A thief of Araby, who robs the trading post.
    credit: Town Cryer 19, for Khemri
    supplement: true
    rulings:
      - His cloak makes him twice as hard to spot, so it halves the range at which he is found.
    add:
      warrior.thief:
        name: Thief
        aka: [Araby Thief]
        grade: 1b
        publication: Town Cryer 19
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 22
        profile: 4 3 3 3 3 1 4 1 7
        race: human
        skill_lists: [combat, speed]
        grants: [ability.thiefs-cloak, ability.tea-leaf]
        kits: [[dagger, dagger]]
        employers: not warband.undead

      ability.thiefs-cloak:
        name: Thief's Cloak
        summary: Shots at him are at -1 to hit. While he hides, enemies spot him at half the range.
        grants: [ability.well-hidden]
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: shooting}
      ability.tea-leaf:
        name: Tea-Leaf!
        summary: >-
          After a battle he may steal one item, on 2+ if it is common, or on 2D6 over its rarity. If
          he fails, a 6 on a D6 sees him hanged.
        reacts:
          - event: before-trading
            do:
              steal: 2
              id: tea-leaf
              failed: {roll: D6, id: gallows, name: hanged on 6, rows: {6: {leave: hanged, dies: true}}}
