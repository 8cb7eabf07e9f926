rules:
  empire-in-flames-gear:
    title: Gear of the open road
    summary: Weapons, tools and boats for the Empire's roads and rivers.
    credit: Empire in Flames
    supplement: true
    rulings:
      - Wagons and stagecoaches come with the rules for them, in the pack Border Town.
    add:
      item.horsemans-hammer:
        name: Horseman's hammer
        summary: +1 S, or +2 S when he charges on a mount. Takes both hands.
        grade: 1a
        publication: Empire in Flames
        cost: 12
        rarity: 10
        tags: [two-handed, bludgeoning]
        slot: melee
        adds: {hit-strength: 1}
        modifiers: [{stat: hit-strength, add: 1, when: [mounted, charging]}]

      item.lock-picks:
        name: Lock picks
        summary: He opens a locked door on an Initiative test, and it can be locked again.
        aka: [lockpicks]
        grade: 1a
        publication: Empire in Flames
        users: hero
        cost: 15
        rarity: 8
        grants: [ability.picks-locks]
      ability.picks-locks:
        name: Locked Doors (not enforced)
        summary: No table here has doors, so the players see to them.
        tags: [not-enforced]

      item.rowboat:
        name: Rowboat
        summary: A small boat, for scenarios on the water.
        grade: 1b
        publication: Empire in Flames
        users: hero
        cost: 40
        rarity: 7
        grants: [ability.boat]
      item.riverboat:
        like: item.rowboat
        name: Riverboat
        summary: A boat of middling size, for scenarios on the water.
        grade: 1b
        publication: Empire in Flames
        cost: 100
        rarity: 8
      item.river-barge:
        like: item.rowboat
        name: River barge
        summary: A large boat, for scenarios on the water.
        aka: [barge]
        grade: 1b
        publication: Empire in Flames
        cost: 200
        rarity: 9
      ability.boat:
        name: Boat (not enforced)
        summary: No table here has boats, so the players see to it.
        tags: [not-enforced]
