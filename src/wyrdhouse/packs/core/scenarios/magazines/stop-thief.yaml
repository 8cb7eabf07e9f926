rules:
  stop-thief:
    title: Stop Thief!
    add:
      scenario.stop-thief:
        name: Stop Thief!
        publication: Fanatic Magazine
        issue: 7
        credit: Mark Havener
        summary: A Halfling has stolen each attacker's dearest item, and hides in the defender's camp.
        tags: [empire, moot]
        layout: country
        kept_clear: within 8 of the centre
        roles:
          defender:
            summary: Each of his models goes D6" from the centre, in a random direction.
            goes_to: highest-rating
            deploys: within 6 of the centre
          attacker: {deploys: within 8 of own edge and over 4 from side edges}
        last: defender
        turn_order: clockwise
        alliances: true
        models: {summon: stop-thief-halfling, side: defender, counted: true}
        reacts:
          - event: musters
            id: theft
            for: warband
            when: role.attacker
            summary: >-
              Each attacker fights without his dearest item, which is a magic one if he has any, and
              never an animal or a wagon.
            do: {take: dearest-item}
          - {event: fallen, when: [guest, is.stop-thief-halfling], do: {note: stop-thief-fell}}
          - event: after-battle
            id: lost-for-good
            for: warband
            when: [role.attacker, not won]
            summary: An attacker who does not win has lost his item for good.
            do: {take: dearest-item}
        awards: [
          neutral-felled, stop-thief-retrieved, stop-thief-valuables, stop-thief-hocked,
          stop-thief-cutpurse, stop-thief-stays,
        ]
        left_to_players: [The Thief may use the stolen items.]
        rulings:
          - The item is the dearest that a Hero carries, by the price chart.
          - An attacker who shares the defender's victory has his item back.
          - In a simulation the defender picks his places in the camp.
          - An item that has no price fetches nothing.
          - The Thief counts toward Rout tests, and may stay only if he did not go out of action.

      warrior.stop-thief-halfling:
        {like: warrior.halfling-thief, name: Halfling Thief, aka: [], unlisted: true}

      fact.stop-thief-fell:
        name: The Thief went out of action
        badge: No Thief
        of: warband
        asked_of: [[scenario.stop-thief, role.defender]]

      award.stop-thief-retrieved:
        name: Retrieved the item
        summary: +1 experience for the leader of an attacker who wins.
        to: [role.attacker, won, leader]
        experience: 1
      award.stop-thief-valuables:
        name: The Thief's other takings
        summary: 2D6 gc for an attacker who wins.
        for_warband: true
        to: [role.attacker, won]
        gold: 2D6
      award.stop-thief-hocked:
        name: The stolen goods
        summary: If the defender wins, half the price of each item that is lost for good.
        for_warband: true
        to: [role.defender, won]
        do: {for: each opponent who not won, do: {gain: {gold: dearest-item / 2}, to: other}}
      award.stop-thief-cutpurse:
        name: Cutpurse
        summary: A shard for the defender, unless the Thief went out of action.
        for_warband: true
        to: [role.defender, fact.stop-thief-fell = 0]
        wyrdstone: 1
      award.stop-thief-stays:
        name: The Thief
        summary: Unless he went out of action, the defender may keep him. His upkeep is 15 gc.
        for_warband: true
        to: [role.defender, fact.stop-thief-fell = 0]
        do: {may: keep the Thief?, usually: "no", do: {recruit: stop-thief-halfling}}
