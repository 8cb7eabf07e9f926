rules:
  river-watch:
    title: River Watch
    add:
      scenario.river-watch:
        name: River Watch
        publication: Fanatic Magazine
        issue: 9
        credit: Nick Kyme
        summary: By night, smugglers must get a quarter of their warband over a guarded bridge and away.
        tags: [empire, night]
        warbands: 2
        layout: open-ground
        scenery:
          - {terrain: deep-water, at: "(0, 18) to (48, 24)", crossings: 1}
          - {building: Watchtower, at: "(31.5, 14)", across: 6, storeys: 2}
          - {building: Shed, number: 2, across: 5, storeys: 0, at: "in (4, 28) to (44, 38)"}
          - {terrain: woods, number: 6}
          - {wall: low, number: 5, across: 4}
        zones: [river-tower-light]
        roles:
          defender: {edge: north, grants: ability.resolute-defence, deploys: within 18 of own edge}
          attacker:
            goes_to: winner-chooses
            suits: warband.evil
            edge: south
        first: attacker
        grants: [ability.river-night]
        reacts:
          - event: battle-begins
            for: warband
            when: role.attacker
            do: {note: river-smugglers, number: count(warriors who not is.animal)}
          - event: battle-begins
            when: role.defender
            summary: The defenders begin on sentry duty.
            do: {give: condition.river-sentry, quiet: true}
          - event: turn-begins
            id: sentries
            order: 10
            for: warband
            when: friend.has.river-sentry
            summary: >-
              As the defender's turn begins, the alarm is raised if a sentry can see an attacker.
            do:
              - tell: Roll each sentry's sight.
                do:
                  for: each warrior
                  do:
                    take: condition.river-sentry
                    to: warband
                    when: count(enemies who in-sight and not hidden) > 0
                    quiet: true
              - if: not friend.has.river-sentry
                ask: Can a sentry see an attacker?
                then: {use: outcome.river-alarm}
                else:
                  tell: Roll off for each sentry. The winner, or on a tie the defender, moves him D6".
                  do:
                    for: each warrior
                    do:
                      roll: D6 - D6
                      needs: 0
                      passed: {boost: {reach: D6 - M}, until: turn-ends}
                      failed: [{move: D6, away_from: nearest enemy}, {mark: move-spent, quiet: true}]
        exits: {role: attacker, by: the north edge, who: not is.animal}
        victory:
          role: attacker
          summary: A quarter of the attackers, animals apart, have left by the north edge.
          when: escaped > 0 and escaped * 4 >= fact.river-smugglers
        awards: [escaped, river-pay, river-bounty]
        rulings:
          - Each list is marked as good or evil, unless it is neither.
          - The bridge is the only way over the river.
          - Each model's sight is rolled once for each of his turns.
          - In a simulation, a sentry whom the attacker moves goes straight away from the enemy.

      fact.river-smugglers: {name: Attackers who are no animals, of: warband, counted: true}
      zone.river-tower-light: {name: The tower's light, where: "within 6 of (31.5, 14)"}

      ability.river-night:
        name: Darkness
        summary: >-
          A model sees 2D6x3", rolled when he would charge, shoot or cast. Within 3" of a lantern, a
          torch or the tower he sees 2D6x5", and is seen from any distance.
        modifiers:
          - {stat: light, at_most: 0}
          - {stat: sight, times: 5/3, when: has.river-lit or in.river-tower-light}
          - {stat: shines, set: 1, when: has.river-lit or in.river-tower-light}
        reacts:
          - {event: battle-begins, when: has.lantern, do: {give: aura.river-lantern, quiet: true}}
          - event: turn-begins
            for: warband
            do:
              tell: Roll a model's sight when he would charge, shoot or cast.
              do: {for: each warrior, do: {sight: 2D6x3}}
      aura.river-lantern:
        name: Lantern light
        summary: It lights everyone within 3".
        gives: condition.river-lit
        range: 3
        to: everyone
        himself: true
      condition.river-lit: {name: Lit, summary: 'He sees 2D6x5", and is seen from any distance.'}

      condition.river-sentry:
        name: Sentry duty
        summary: >-
          He only walks D6" a turn, moved by the winner of a roll-off or on a tie by the defender, and
          never into the river or off the table. It ends for all once a sentry is hit or charged.
        modifiers: [{stat: barred, add: 1, when: not action.walk, label: He is on sentry duty}]
        reacts:
          - {event: is-hit, do: {use: outcome.river-alarm}}
          - {event: is-charged, do: {use: outcome.river-alarm}}
      outcome.river-alarm:
        name: The alarm
        summary: It ends every defender's sentry duty.
        tags: [summarised]
        do:
          - say: The alarm is raised.
          - {take: condition.river-sentry, to: warband, quiet: true}

      award.river-pay:
        name: The watch's pay
        summary: If the defender wins, D6x20 gc.
        for_warband: true
        to: [role.defender, won]
        gold: D6x20
      award.river-bounty:
        name: Bounty on smugglers
        summary: If the defender wins, 5 gc for each enemy put out of action.
        for_warband: true
        to: [role.defender, won]
        per: kills
        gold: 5
