rules:
  big-game-hunter-for-hire:
    title: The Big Game Hunter
    summary: A rifleman who sows the ground with traps.
    credit: Town Cryer 13, for Lustria
    supplement: true
    rulings:
      - He lays his traps once everyone has deployed. One that fails to spring stays on the table.
      - >-
        Only an animal with a place of its own on the roster is shipped off, and not a Hero's dog or
        mount.
      - He replaces what he uses up, as nobody may buy for him.
    add:
      warrior.big-game-hunter:
        name: Big Game Hunter
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 18
        rating: 16
        profile: 4 3 4 3 3 1 4 1 7
        race: human
        skill_lists: [shooting, academic]
        grants: [ability.big-game-traps, ability.own-supplies]
        kits: [[sword, dagger, net, hunting-rifle, light-armour]]
        employers: warband.human

      ability.own-supplies:
        name: Own Supplies
        summary: He begins each battle with all his gear, whatever he used up in the last.
        modifiers: [{stat: used-up, at_most: 0}]

      ability.big-game-traps:
        name: Set Traps
        summary: >-
          He lays six traps, 6" apart. Anyone else who moves within 3" of one rolls a D6, and on 4+
          takes a hit of that Strength. An animal that it fells is lost.
        reacts: [{event: battle-begins, do: {place: big-game-trap, number: 6, apart: 6}}]
      marker.big-game-trap:
        name: Hunter's trap
        tags: [trap]
        range: 3
        stays: true
        do:
          - {roll: D6, as: jaws}
          - when: jaws >= 4
            do:
              - destroy: big-game-trap
              - {hit: 1, strength: jaws}
              - {note: trapped-alive, when: [is.animal, fallen, not guest]}
      fact.trapped-alive:
        name: Felled by a Hunter's trap
        counted: true
        possible: is.animal
        asked_of: [opponent.friend.is.big-game-hunter]
      consequence.trapped-alive:
        name: Felled by a Hunter's trap
        at: after-battle
        to: opponent.friend.is.big-game-hunter
        does: {do: {give: condition.trapped-alive, when: fact.trapped-alive > 0}}
      condition.trapped-alive:
        name: Felled by a Hunter's trap
        summary: It is shipped off, and does not roll for injury.
        reacts:
          - event: injury-roll
            do:
              - {take: condition.trapped-alive, when: casualty >= fact.trapped-alive}
              - instead: outcome.shipped-off
      outcome.shipped-off: {name: one is shipped to a menagerie, do: {leave: trapped and shipped off}}
