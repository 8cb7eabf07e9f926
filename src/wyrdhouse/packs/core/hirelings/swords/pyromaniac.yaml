rules:
  hire-pyromaniac:
    title: Pyromaniac
    summary: A Cathayan who lets off rockets and firecrackers.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        The artillery die is a D6: 1-5 are 2" to 10", and 6 is a misfire.
      - >-
        He aims each rocket at an enemy whom he sees, and his player decides whether he fires. The
        player puts down the marker of one that hits nothing.
      - >-
        A rocket that misfires as it is lit bursts where he stands. One that misfires again after
        Zishh! falls to the ground.
      - Display Artist bursts the rocket over an enemy within 10".
      - >-
        In a simulated battle a stray rocket never misfires, and hits only a model within 1" of
        where it comes down, or who passes there. At a real table the players fly it.
      - >-
        One transcription has Rocket Science change the artillery die; we follow the printed
        fireworks table.
    add:
      warrior.pyromaniac:
        name: Pyromaniac
        summary: A Cathayan who lets off rockets and firecrackers.
        grade: 1c
        publication: Border Town Burning
        rank: hired-sword
        max: 1
        cost: 25
        upkeep: 10
        rating: 9
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        skill_lists: [pyromaniac]
        grants: [ability.crazed-firestarter, ability.own-supplies]
        employers: >-
          (warband.hires-as-mercenaries and not warband.sigmarite) or warband.merchant-caravans or
          warband.battle-monks-of-cathay
        kits: [[fireworks, firecrackers]]

      ability.crazed-firestarter:
        name: Crazed Firestarter
        summary: Never runs or charges.
        modifiers:
          - {stat: barred, add: 1, when: action.run or action.charge, label: He is busy with his fuses}

      item.fireworks:
        name: Fireworks
        summary: >-
          One rocket a turn flies as far as the artillery die says. The first model in its way takes
          an S4 hit, and catches fire on 4+. One that hits nothing flies on at random. A misfire is
          rolled on the fireworks table.
        aka: [rockets]
        reacts:
          - event: shooting-begins
            when: loose.stray-rocket > 0
            do:
              tell: Each stray rocket flies on, by the scatter die and the artillery die.
              do:
                - {drift: stray-rocket, inches: 2 * D5}
                - for: each model in under-a-rocket
                  do: [{destroy: stray-rocket}, {use: outcome.hit-by-a-rocket}]
      marker.stray-rocket:
        name: Stray rocket
        range: 1
        do: {use: outcome.hit-by-a-rocket}
      zone.under-a-rocket: {name: Under a rocket, where: within 1 of marker.stray-rocket}

      action.light-a-rocket:
        like: action.shoot
        name: Light a rocket
        preposition: at
        summary: It flies toward an enemy in sight, as far as the artillery die says.
        tags=: [aimed]
        open_to: has.fireworks
        target: enemy within 20
        sight: true
        do:
          - {unmark: hidden, quiet: true}
          - {roll: 0, as: overhead}
          - may: "burst it over {other}?"
            id: display
            when: [has.display-artist, count(other within 10) > 0]
            do: {test: I, passed: [{roll: 1, as: overhead}, {use: outcome.fireworks-table}]}
          - when: overhead = 0
            roll: D6
            id: artillery
            name: Artillery die, on which 6 is a misfire
            rows:
              1-5: [{roll: 2 * rolled, as: flight}, {use: outcome.rocket-flies}]
              6: {use: outcome.fireworks-table}
      outcome.rocket-flies:
        name: The rocket flies
        do:
          for: nearest model in line within flight
          do: {use: outcome.hit-by-a-rocket}
          else: {place: stray-rocket, within: flight}
      outcome.hit-by-a-rocket:
        name: Hit by a rocket
        do: [{hit: 1, strength: 4, fire: true}, {use: outcome.catch-fire-on-4}]
      outcome.fireworks-table:
        name: Fireworks
        do:
          - {roll: D6, as: firework}
          - when: has.rocket-science
            id: rocket-science
            choose:
              Keep it: []
              Add 1: {roll: "min(6, firework + 1)", as: firework}
              Take 1 away: {roll: "max(1, firework - 1)", as: firework}
          - roll: firework
            rows:
              1: {say: The rocket falls to the ground.}
              2-3:
                roll: D6
                id: zishh
                name: Zishh!
                rows: {1-5: [{roll: 4 * rolled, as: flight}, {use: outcome.rocket-flies}]}
              4+:
                if: overhead > 0
                then: {for: other, do: {use: outcome.rocket-bursts}}
                else: {use: outcome.rocket-bursts}
      outcome.rocket-bursts:
        name: The rocket bursts
        do:
          if: firework = 6
          then:
            - {roll: D6, as: blast, id: blast, name: inches of the explosion}
            - {hit: 1, strength: 4, fire: true, to: each model within blast}
            - {hit: 1, strength: 4, fire: true}
          else:
            - {roll: 2D6, as: blast, id: blast, name: inches of the spectacle}
            - {for: each model within blast, do: {use: outcome.firework-spectacle}}
            - {use: outcome.firework-spectacle}
      outcome.firework-spectacle:
        name: Spectacle
        do: {test: leadership, failed: {give: condition.dazzled-by-fireworks, until: turn-ends}}
      condition.dazzled-by-fireworks:
        name: Distracted
        summary: In close combat he is hit automatically, and makes no attacks.
        sets: {cannot-attack: 1}
        modifiers: [{stat: enemy-hit-need, at_most: 1, when: melee}]

      skill-list.pyromaniac: {name: Pyromaniac, special: true}
      skill.rocket-science:
        name: Rocket Science
        summary: May raise or lower his roll on the fireworks table by 1.
        lists: [pyromaniac]
      skill.display-artist:
        name: Display Artist
        summary: >-
          May test Initiative to burst a rocket over an enemy within 10", in place of the artillery
          die.
        lists: [pyromaniac]
