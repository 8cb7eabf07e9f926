rules:
  encampment-raid:
    title: Encampment Raid
    add:
      scenario.encampment-raid:
        name: Encampment Raid
        publication: Town Cryer
        issue: 28
        credit: Anonymous
        summary: A warband defends its own camp, and loses its stash once it is outnumbered there.
        tags: [empire]
        warbands: 2
        layout: country
        kept_clear: within 9 of the centre
        scenery: {building: Lodge, at: the centre}
        zones: [raid-camp]
        roles:
          defender:
            goes_to: agreement
            summary: It is this warband's camp.
            grants: ability.raid-home-ground
            deploys: in zone.raid-camp
          attacker: {deploys: within 6 of any edge}
        first: attacker
        grants: [ability.raid-defences]
        reacts:
          - event: musters
            for: warband
            id: prepare
            when: role.defender
            summary: >-
              The defender says whether the camp is in Sigmarhaven, and may buy defences. A 6" strip of
              barricade is 10 gc, of palisade 15, of ditch 5 and of stakes 10. Heads on spikes are 5 gc, an
              8" watchtower 20, tunnels 15, and a trap 30 if 2D6 score 6 or more.
            do:
              - {note: raid-stash, number: wyrdstone}
              - {may: is the camp in Sigmarhaven?, id: sigmarhaven, usually: no, do: {note: raid-watch-due}}
              - may: buy defences?
                id: defences
                usually: no
                when: gold >= 5
                do:
                  repeat: 12
                  do:
                    when: fact.raid-fortified = 0
                    name: which defence?
                    choose:
                      Nothing more: {note: raid-fortified}
                      A barricade, 10 gc: [{spend: {gold: 10}}, {place: raid-wall, at: in zone.raid-camp}]
                      A palisade, 15 gc: [{spend: {gold: 15}}, {place: raid-wall, at: in zone.raid-camp}]
                      Heads on spikes, 5 gc: [{spend: {gold: 5}}, {place: raid-heads, at: in zone.raid-camp}]
                      A ditch, 5 gc: [{spend: {gold: 5}}, {place: raid-ditch, at: within 4 of zone.raid-camp}]
                      Stakes, 10 gc: [{spend: {gold: 10}}, {place: raid-stakes, at: within 4 of zone.raid-camp}]
                      A watchtower, 20 gc:
                        - spend: {gold: 20}
                        - say: Set up a tower of up to 8" in the camp. The drawn table has only the lodge's upper floor.
                      Tunnels, 15 gc:
                        - spend: {gold: 15}
                        - note: raid-tunnels
                        - {for: chosen henchman, name: one group waits in the tunnels, up_to: 5, do: {give: condition.raid-tunnels}}
                      A trap, 30 gc:
                        roll: 2D6
                        name: finding a trap
                        needs: 6
                        when: gold >= 30
                        passed: [{spend: {gold: 30}}, {place: raid-trap, at: in zone.raid-camp}]
          - event: musters
            for: warband
            id: ladders
            when: role.attacker and gold >= 5
            summary: The attacker may buy ladders for 5 gc.
            do: {may: buy ladders for 5 gc?, usually: no, do: [{spend: {gold: 5}}, {give: condition.raid-ladders}]}
          - event: battle-begins
            for: warband
            id: hide
            when: role.defender
            summary: One henchman group of the defender's may begin in hiding.
            do:
              tell: "{he}: one henchman group may begin in hiding. Mark its tiles."
              do: {for: chosen henchman, name: One group hides, up_to: 5, do: {mark: hidden}}
          - event: turn-begins
            for: warband
            id: watch
            when: fact.raid-watch-due > 0
            summary: >-
              In Sigmarhaven, the defender rolls a D6 in each turn until the Watch comes on 5+: a Captain,
              four Swordsmen and two Marksmen, by a random edge.
            do:
              roll: D6
              name: the Watch comes
              needs: 5
              passed:
                - {note: raid-watch-due, number: -1}
                - {summon: raid-watch-captain, side: defender, at: within 2 of a random edge}
                - {summon: raid-watch-swordsman, number: 4, side: defender, at: within 3 of warrior.raid-watch-captain}
                - {summon: raid-watch-marksman, number: 2, side: defender, at: within 3 of warrior.raid-watch-captain}
          - event: battle-ends
            for: warband
            summary: At the end, see which Heroes are in the lodge.
            do:
              tell: "{he}: report who is in the building."
              do: {note: in-objective, to: each warrior in inside-the-find}
        victory:
          role: attacker
          summary: More attackers than defenders stand in the camp.
          ask: Have {he} more standing in the camp?
          when: count(warriors in raid-camp who standing) > count(enemies in raid-camp who standing)
          at: turn-ends
          turn_of: defender
        awards: [neutral-felled, held-the-find, raid-stash-taken, raid-stash-lost]
        left_to_players:
          - A winning attacker also takes the equipment in the defender's stash, and may burn the camp or move in.
        rulings:
          - All else is as in Defend the Find. The stash is the defender's wyrdstone and spare equipment, but not its gold.
          - Defences are bought for this battle alone. A strip counts for those within 3" of its marker.
          - The banner is not offered. It helps only with All Alone tests, which the defender does not take.

      zone.raid-camp: {name: The camp, where: within 6 of the central building}
      fact.raid-leadership: {name: Leadership lent in the camp, badge: Camp Ld, of: warband, counted: true}
      ability.raid-home-ground:
        name: Home ground
        summary: >-
          The defender takes no Rout or All Alone tests, and may rout by choice only once half are out of
          action. While their leader is in the battle, those in the camp use his Leadership.
        sets: {no-rout-tests: 1, break-point: 0.5, ignores-all-alone: 1}
        modifiers:
          - {stat: Ld, at_least: fact.raid-leadership, when: [scenario.encampment-raid, in.raid-camp, not leader]}
        reacts:
          - {event: battle-begins, when: leader, do: {note: raid-leadership, number: Ld}}
          - {event: leader-falls, for: warband, do: {note: raid-leadership, number: 0 - fact.raid-leadership}}

      fact.raid-fortified: {name: Has bought its defences, badge: Fortified, of: warband}
      fact.raid-tunnels: {name: Has a group in the tunnels, badge: Tunnels, of: warband}
      marker.raid-wall: {name: Barricade or palisade}
      marker.raid-heads: {name: Heads on spikes}
      marker.raid-ditch: {name: Ditch}
      marker.raid-stakes: {name: Stakes}
      marker.raid-trap:
        tags: [trap]
        name: Trap
        summary: On a real table it lies face down, among two decoys.
        range: 0.5
        affects: enemies
        do: {hit: 1, strength: 4, armour: false}
      zone.raid-wall: {name: A barricade, where: within 3 of marker.raid-wall}
      zone.raid-heads: {name: The heads on spikes, where: within 3 of marker.raid-heads}
      zone.raid-ditch: {name: A ditch, where: within 3 of marker.raid-ditch}
      zone.raid-stakes: {name: The stakes, where: within 3 of marker.raid-stakes}
      condition.raid-tunnels:
        name: In the tunnels
        summary: He starts off the table.
        sets: {deploys-late: 1}
        reacts: [{event: battle-begins, do: {remove: true, in_reserve: true}}]
      condition.raid-ladders: {name: Ladders, summary: Barricades and palisades do not hinder him.}
      ability.raid-defences:
        name: What defences do
        summary: >-
          A defender at a barricade or palisade is hit in close combat only on a 6, unless the attacker has
          ladders. Charging one at the heads on spikes takes a Ld test. A ditch or stakes halve moves, and on
          5+ stakes give an attacker a Strength 3 hit with no armour save. A group in the tunnels may come
          up as any of the defender's turns begins, over 8" from the enemy.
        modifiers:
          - {stat: enemy-hit-need, at_least: 6, when: [melee, role.defender, in.raid-wall, not enemy.has.raid-ladders]}
          - {stat: reach, times: 0.5, when: in.raid-ditch or in.raid-stakes}
        reacts:
          - event: about-to-be-charged
            when: [role.defender, loose.raid-heads > 0]
            do: {test: leadership, to: other, when: in.raid-heads, failed: cancel}
          - event: enters
            when: [role.attacker, entering.raid-stakes]
            do: {roll: D6, needs: 5, passed: {hit: 1, strength: 3, armour: false}}
          - event: turn-begins
            for: warband
            when: fact.raid-tunnels > 0
            do:
              may: come up from the tunnels?
              do:
                - {note: raid-tunnels, number: -1}
                - {deploy: over 8 from enemies}
                - {take: condition.raid-tunnels, quiet: true}

      fact.raid-watch-due: {name: May call on the Watch, badge: Sigmarhaven, of: warband}
      warrior.raid-watch-captain:
        name: Watch Captain
        unlisted: true
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        kits: [[sword, light-armour, shield]]
      warrior.raid-watch-swordsman:
        like: warrior.raid-watch-captain
        name: Watch Swordsman
        profile: 4 4 3 3 3 1 3 1 7
        grants: [ability.expert-swordsmen]
      warrior.raid-watch-marksman:
        like: warrior.raid-watch-captain
        name: Watch Marksman
        profile: 4 3 4 3 3 1 3 1 7
        kits: [[sword, light-armour, shield, bow]]

      fact.raid-stash:
        name: Shards in the camp (the defender's)
        badge: Shards
        of: warband
        counted: true
        asked_of: [scenario.encampment-raid]
      award.raid-stash-taken:
        name: The camp's wyrdstone
        summary: A winning attacker takes all the shards that the defender had.
        for_warband: true
        to: [won, role.attacker]
        do: {gain: {wyrdstone: opponent.fact.raid-stash}}
      award.raid-stash-lost:
        name: The camp is sacked
        summary: A beaten defender loses those shards.
        for_warband: true
        to: [lost, role.defender]
        do: {lose: {wyrdstone: fact.raid-stash}}
