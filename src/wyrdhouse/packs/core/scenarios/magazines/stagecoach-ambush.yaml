rules:
  stagecoach-ambush:
    title: Stagecoach Ambush
    with:
      core.blazing-saddles:
        patch:
          outcome.stage-out-of-control: {do=: {use: outcome.whoa-boy}}
    add:
      scenario.stagecoach-ambush:
        name: Stagecoach Ambush
        aka: [Stagecoash Ambush]
        publication: Town Cryer
        issue: 25
        credit: Mark Havener and others
        summary: Riders chase a stagecoach along a road, and its escort must get it off the far end.
        tags: [empire, ambush, mounted]
        warbands: 2
        tabletop_only: a driven coach with passengers, and a chase on horseback
        layout: open-ground
        table_size: 48x72
        scenery:
          - {terrain: road, at: "(21, 0) to (27, 72)"}
          - {terrain: woods, number: 5}
          - {terrain: rocks, number: 4, across: 3}
          - {wall: hedge, number: 6}
        roles:
          defender:
            goes_to: agreement
            suits: warband.good
            summary: Only a good warband guards the coach. Its warriors must ride, or be aboard.
            deploys: over 40 from the north edge and over 24 from the south edge
          attacker:
            summary: >-
              Up to half may hide anywhere over 18" from the defenders. The rest ride, and start 24"
              behind them.
            deploys: over 18 from enemies
        models:
          - {summon: stage-coach, side: defender}
          - {summon: stage-driver, side: defender, counted: true}
        reacts:
          - event: musters
            for: warband
            when: not warband.dwarf
            summary: >-
              Unless they are Dwarfs, the defender is lent up to six horses, and the attacker up to ten.
            do:
              - {if: role.defender, then: {roll: 6, as: horses}, else: {roll: 10, as: horses}}
              - for: chosen warrior who not has.mount and not is.animal and not guest
                name: Lent horses
                up_to: horses
                do: {give: item.horse}
          - event: musters
            for: warband
            id: hirelings
            summary: >-
              For this battle alone, the defender may hire a Roadwarden for 20 gc, and the attacker a
              Highwayman for 18 gc.
            do:
              if: role.defender
              then:
                may: Hire a Roadwarden for 20 gc?
                usually: "no"
                do:
                  - spend: {gold: 20}
                  - {summon: roadwarden, side: own, counted: true, with: [item.horse]}
              else:
                may: Hire a Highwayman for 18 gc?
                usually: "no"
                do:
                  - spend: {gold: 18}
                  - {summon: highwayman, side: own, counted: true, with: [item.horse]}
        exits: {by: the north edge, who: is.stage-coach, do: {note: stage-escaped}}
        victory: {summary: The warband has driven the coach off the north edge., when: fact.stage-escaped > 0}
        awards: [stage-hirelings, stage-wrecked, stage-captured, stage-escaped]
        left_to_players:
          - Drive the coach, and roll for hits on it, by the rules for wagons of Empire in Flames.
          - In place of horses, the defender may be lent 250 gc of other steeds, and the attacker 400 gc.
          - Dwarfs who attack may bar the road, 18" or more from the coach. Dwarfs who defend have a wagon too.
          - If no good warband plays, an evil one guards a Plague Cart instead.
        rulings:
          - The players roll off for the first turn. If the coach is wrecked, they fight on to a rout.
          - An attacker who has captured the coach wins by driving it off the north edge.
          - Half of the Highwayman's fee is rounded up. He steals nothing, as he leaves at once.
          - A club that does not play Blazing Saddles has a short form of its Whoa Boy! table.

      warrior.stage-coach:
        name: Stagecoach
        unlisted: true
        profile: 8 0 0 0 8 4 0 0 0
        grants: [ability.large, ability.helpless, ability.auto-ld, ability.removed-at-no-wounds]
      warrior.stage-driver:
        name: Driver
        unlisted: true
        race: human
        profile: 4 3 3 3 3 1 3 1 7
        kits: [[dagger, blunderbuss]]

      action.stage-break-off:
        name: Rides out of combat
        summary: A rider may leave close combat in his movement phase, and takes no hit.
        open_to: [scenario.stagecoach-ambush, mounted, engaged, not down]
        stage: moves
        free: true
        do: {disengage: each foe}
      action.stage-spurs:
        name: Applies the spurs
        summary: A rider who does not charge adds D6" to his move. A 1 also brings a mishap.
        open_to: [scenario.stagecoach-ambush, mounted, not down]
        stage: moves
        free: true
        bars:
          charged: {when: made-charge, because: He charged}
          shaken: {when: has.stage-shaken, because: He is shaken}
        do:
          - {roll: D6, as: spurs, id: spurs}
          - {say: "{he} adds only half of that, rounded up.", when: has.stage-tiring}
          - {give: condition.stage-spurred, until: turn-ends, quiet: true}
          - {use: outcome.stage-mishap, id: mishap, name: Mishap, when: spurs = 1}
      condition.stage-spurred:
        name: Spurring
        summary: He cannot charge in this turn.
        modifiers: [{stat: barred, add: 1, when: action.charge, label: He has applied the spurs}]
      condition.stage-tiring: {name: Steed tiring, summary: "The spurs add half as much, rounded up."}
      condition.stage-shaken: {name: Rider shaken, summary: He cannot apply the spurs.}
      outcome.stage-mishap:
        name: Mishap with the spurs
        summary: >-
          Roll a D6. Until his next turn ends, on 1-2 his steed is tiring, and on 3-4 he is shaken.
          On 5-6, see “Whoa Boy!”
        tags: [summarised]
        roll: D6
        rows:
          1-2: {give: condition.stage-tiring, until: his-next-turn-ends}
          3-4: {give: condition.stage-shaken, until: his-next-turn-ends}
          5-6: {use: outcome.stage-out-of-control, id: whoa-boy, name: Whoa Boy!}
      outcome.stage-out-of-control:
        name: Whoa Boy!
        do:
          roll: D6
          rows:
            1-2: {become: knocked-down}
            3-4: [{give: condition.dismounted}, {become: stunned}, {hit: 1, strength: 2, armour: false}]
            5-6: {become: out-of-action}

      fact.stage-captured: {name: Captured the coach intact, badge: Captor}
      fact.stage-escaped:
        {name: Drove the coach off the table, of: warband, asked_of: [scenario.stagecoach-ambush]}
      action.stage-capture:
        name: Captures the coach
        summary: One who has boarded the coach takes it over, once no enemy aboard is standing.
        open_to: [scenario.stagecoach-ambush, not down, not is.animal, not is.stage-coach]
        stage: moves
        free: true
        do:
          for: enemy who is.stage-coach
          do: [{side-with: other}, {note: stage-captured, to: other, when: other.role.attacker}]

      award.stage-hirelings:
        name: Hirelings out of action
        summary: +1 experience for a Hero who fells the Driver, the Roadwarden or the Highwayman.
        to: [hero, about.stage-driver or about.roadwarden or about.highwayman]
        fact: felled
        experience: 1
      award.stage-wrecked:
        name: Wrecked the coach
        summary: +1 experience for an attacking Hero who destroys the coach.
        to: [hero, role.attacker, about.stage-coach]
        fact: felled
        experience: 1
      award.stage-captured:
        name: Captured the coach
        summary: +2 experience for an attacking Hero who captures it intact.
        to: [hero, role.attacker]
        fact: stage-captured
        experience: 2
        most: 1
      award.stage-escaped:
        name: The coach escapes
        summary: +2 experience for the defenders' leader, if they drive it off the table.
        to: [leader, role.defender, warband.fact.stage-escaped > 0]
        experience: 2
