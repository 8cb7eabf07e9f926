rules:
  caravan:
    title: The Caravan
    add:
      scenario.caravan:
        name: The Caravan
        publication: Town Cryer
        issue: 11
        credit: Honza Skypala and Stepan Stepanov
        summary: The defender escorts three wagons across the city. Two of them must get through.
        tags: [ambush]
        warbands: 2
        terrain: Leave three streets, each 4" wide or more, from the north edge to the south.
        kept_clear: "(9, 0) to (14, 48) or (21, 0) to (27, 48) or (34, 0) to (39, 48)"
        roles:
          defender:
            goes_to: roll-off
            suits: [warband.mercenary or warband.sigmarite or warband.bretonnian, not has.caravan-traitor]
            edge: north
            deploys: within 8 of warrior.caravan-wagon
          attacker: {edge: opposite, deploys: {at: within 20 of own edge, hidden: true}}
        first: defender
        models: {summon: caravan-wagon, number: 3, side: defender, at: "(22, 0) to (26, 7)"}
        grants: [ability.caravan-nerve]
        reacts:
          - event: routs
            for: warband
            when: battle.fact.caravan-betrayed = 0
            do:
              if: role.attacker
              then: {note: caravan-escaped, number: count(models who is.caravan-wagon), to: opponent}
              else: {note: caravan-looted, number: count(models who is.caravan-wagon), to: opponent}
        exits:
          by: the south edge
          who: is.caravan-wagon
          name: Escapes by the south edge
          do: {note: caravan-escaped, to: each side who role.defender}
        last_on_field: ends
        victory:
          - summary: No wagon is left on the table, and the defender has not turned on them.
            when: count(models who is.caravan-wagon) = 0 and battle.fact.caravan-betrayed = 0
            result: end
          - role: defender
            summary: Two or three wagons have escaped.
            when: fact.caravan-escaped >= 2 and fact.caravan-betrayed = 0
            at: battle-ends
          - role: attacker
            summary: Fewer than two wagons have escaped.
            when: count(models who escaped and is.caravan-wagon) < 2 and battle.fact.caravan-betrayed = 0
            at: battle-ends
        awards: [neutral-felled, caravan-advance, caravan-fee, caravan-bonus, caravan-loot, caravan-betrayal]
        rulings:
          - A wagon, its horses and its driver are one model. Every hit strikes the wagon.
          - A traitor keeps the advance but has no fee. The wagons then drive on as neutrals.

      ability.caravan-nerve:
        name: Routs
        summary: >-
          The defender takes no Rout tests, and the attacker none until half have fallen. If the
          attacker routs, the wagons on the table escape. If the defender does, they are looted.
        modifiers:
          - stat: no-rout-tests
            set: 1
            when: [scenario.caravan, role.defender, fact.caravan-betrayed = 0]
          - stat: break-point
            set: 0.5
            when: [scenario.caravan, role.attacker, opponent.fact.caravan-betrayed = 0]
      warrior.caravan-wagon:
        name: Wagon
        unlisted: true
        profile: 8 2 2 3 4 3 2 1 8
        grants: [
          ability.caravan-drives, ability.large, ability.no-run, ability.immune-to-all-alone,
          ability.removed-at-no-wounds,
        ]
      ability.caravan-drives:
        name: Drives on
        summary: >-
          It must move 8" toward the south edge, unless a standing enemy holds it. It never charges,
          climbs or hides, and takes no critical hits. Whoever fells it loots it.
        sets: {no-ladders: 1, stays-outdoors: 1}
        modifiers:
          - {stat: barred, add: 1, when: action.charge or action.hide, label: It is a wagon}
          - {stat: climb, at_most: 0}
          - {stat: enemy-critical-faces, at_most: 0}
        reacts:
          - event: must-move
            when: not held-in-combat
            do:
              tell: '{he} moves 8" toward the south edge.'
              do: {make-for: the south edge, walking: true}
          - {event: fallen, do: {note: caravan-looted, to: other}}
      action.caravan-trample:
        name: Runs down those in its way
        stage: moves
        free: true
        open_to: [scenario.caravan, is.caravan-wagon, not held-in-combat]
        do: {test: I, to: each model within 1 who not is.caravan-wagon, failed: {hit: 1, strength: 3}}
      action.caravan-betray:
        name: Turns on the caravan
        summary: The defender robs the wagons too. It is then a Skirmish, with the usual Rout tests.
        stage: charges
        free: true
        open_to: [scenario.caravan, role.defender, hero, warband.fact.caravan-betrayed = 0]
        do: [{note: caravan-betrayed}, {side-with: neutral, to: each friend who is.caravan-wagon}]

      fact.caravan-escaped: {name: Wagons that escaped, of: warband, counted: true}
      fact.caravan-looted: {name: Wagons looted, of: warband, counted: true}
      fact.caravan-betrayed: {name: Turned on the caravan, of: warband}
      award.caravan-advance: {name: The advance, for_warband: true, to: role.defender, gold: 5D6}
      award.caravan-fee:
        name: The fee
        summary: A loyal defender has 5D6 gc for each wagon that escapes.
        for_warband: true
        to: [role.defender, fact.caravan-betrayed = 0]
        fact: caravan-escaped
        most: 3
        gold: 5D6
      award.caravan-bonus:
        name: The bonus
        summary: He has 5D6 gc more if all three escape.
        for_warband: true
        to: [role.defender, fact.caravan-betrayed = 0, fact.caravan-escaped >= 3]
        gold: 5D6
      award.caravan-loot: {name: Loot, for_warband: true, fact: caravan-looted, most: 3, gold: 3D6}
      award.caravan-betrayal:
        name: Betrayal
        summary: A traitor is never hired as an escort again, and is at -1 to find rare items for D6 battles.
        for_warband: true
        to: role.defender
        fact: caravan-betrayed
        do: [{give: condition.caravan-traitor}, {give: condition.caravan-mistrusted, until: D6 battles}]
      condition.caravan-traitor: {name: Robbed a caravan, summary: Nobody hires it as an escort.}
      condition.caravan-mistrusted:
        {name: Mistrusted by traders, summary: -1 to find rare items., adds: {rare-roll: -1}}
