rules:
  gauntlet:
    title: The Gauntlet
    add:
      scenario.gauntlet:
        name: The Gauntlet
        publication: Town Cryer
        issue: 21
        credit: Erik Johnson
        summary: Each warband runs down a corridor full of traps, to a treasure in the middle.
        tags: [underground]
        warbands: 2-4
        terrain: A corridor 8" wide leads from each edge to a central room 10" across.
        layout: open-ground
        scenery:
          - {terrain: rocks, at: "(0, 0) to (20, 20) or (28, 0) to (48, 20)"}
          - {terrain: rocks, at: "(0, 28) to (20, 48) or (28, 28) to (48, 48)"}
        zones: [gauntlet-traps]
        deploys: within 4 of own edge
        markers:
          - {place: gauntlet-treasure, at: the centre}
          - {place: gauntlet-shard, number: D3, at: within 4 of the centre}
        sets: {no-rout-tests: 1}
        reacts:
          - event: moves
            when: [not neutral, in.gauntlet-traps]
            summary: >-
              One who ends a move among the traps springs one on a D6 of 6+. Add 1 for each inch moved
              over 4", up to 3, and 1 if he is large. Take 1 for an Elf or I5+, and 1 if he is small.
            do:
              - if: inches-moved >= 7
                ask: Did he move 7" or more?
                then: {roll: 3, as: haste}
                else:
                  if: inches-moved >= 5
                  ask: Did he move 5" or more?
                  then:
                    if: inches-moved = 6
                    ask: Did he move 6"?
                    then: {roll: 2, as: haste}
                    else: {roll: 1, as: haste}
                  else: {roll: 0, as: haste}
              - roll: D6
                id: trap
                name: springs a trap
                needs: >-
                  6 - haste - count(self who has.large) + count(self who is.elf or I >= 5)
                  + count(self who is.halfling or is.giant-rat or is.underling or is.nurgling)
                passed: {use: outcome.gauntlet-trap}
          - event: round-begins
            when: [not neutral, not down, in.gauntlet-traps]
            summary: Each who fights there springs one on 6+, adding his attacks up to 3. It catches his foes too.
            do:
              roll: D6
              id: trap
              name: springs a trap
              needs: max(3, 6 - A - count(self who two-weapons))
              passed: {use: outcome.gauntlet-trap}
          - event: picks-up
            when: [marker.gauntlet-treasure, battle.fact.gauntlet-lifted = 0]
            summary: If the players agree, the first to lift the treasure springs a special trap.
            do:
              - note: gauntlet-lifted
              - {may: Do you play the special traps?, id: special-trap, usually: yes, do: {use: outcome.gauntlet-special-trap}}
          - event: turn-begins
            when: carries.gauntlet-treasure
            do: {note: gauntlet-held}
          - event: drops
            when: marker.gauntlet-treasure
            do: {note: gauntlet-held, number: 0 - fact.gauntlet-held}
        exits: {by: within 4 of own edge, who: carries.gauntlet-treasure, name: Brings the treasure home}
        victory:
          - {summary: The treasure is brought to the warband's own end., when: secured.gauntlet-treasure > 0}
          - {summary: A warrior begins two turns running with the treasure., when: fact.gauntlet-held >= 2}
        awards: [neutral-felled, gauntlet-trap, gauntlet-treasure]
        rulings:
          - The text leaves the treasure open. It is Hidden Treasure's chest, but slows nobody.
          - A trap acts where his move ends. Surviving traps earns experience once.
          - The Terror Trap's Rout test is a Ld test, and whoever fails it flees.
          - Attacks on a cage hit automatically.
          - The boulder stops for good at the first wall or warrior that it meets.
          - The table has four corridors, so four warbands at most may play.

      zone.gauntlet-traps: {name: The traps, where: over 4 from any edge and over 5 from the centre}
      marker.gauntlet-treasure: {name: The Great Treasure, unique: true, carried: {dropped: leaves-table}}
      marker.gauntlet-shard: {name: Shard of wyrdstone, carried: true, worth: {wyrdstone: 1}}

      outcome.gauntlet-trap:
        name: The traps
        summary: >-
          Roll 2D6. 2: a spiked ball. 3-4: a spiked pit, into which others within 2" fall too unless
          they pass a Strength test. 5-6: he is caged. 7: an arrow trap. 8-9: a terror trap, for all
          within 2". 10-11: he is snared. 12: he is poisoned by a dart.
        tags: [summarised]
        do:
          - {note: gauntlet-trap, when: fact.gauntlet-trap = 0}
          - roll: 2D6
            id: which-trap
            rows:
              2: [{for: each foe, do: {use: outcome.gauntlet-ball}}, {use: outcome.gauntlet-ball}]
              3-4:
                - {for: each model within 2, do: {test: S, failed: {use: outcome.gauntlet-pit}}}
                - use: outcome.gauntlet-pit
              5-6: [{give: condition.gauntlet-caged, to: each foe}, {give: condition.gauntlet-caged}]
              7: [{for: each foe, do: {use: outcome.gauntlet-bolts}}, {use: outcome.gauntlet-bolts}]
              8-9: [{for: each model within 2, do: {use: outcome.gauntlet-terror}}, {use: outcome.gauntlet-terror}]
              10-11: [{give: condition.gauntlet-snared, to: each foe}, {give: condition.gauntlet-snared}]
              12: [{give: condition.gauntlet-poisoned, to: each foe}, {give: condition.gauntlet-poisoned}]
      outcome.gauntlet-ball: {name: Spiked ball, do: {test: I, failed: {hit: 1, strength: 5}}}
      outcome.gauntlet-bolts: {name: Arrow trap, do: {roll: D6, needs: 5, passed: {hit: 1, strength: 3}}}
      outcome.gauntlet-terror:
        {name: Terror trap, do: {test: Ld, when: not has.immune-to-psychology, failed: flee}}
      outcome.gauntlet-pit:
        name: Spiked pit
        do:
          if: has.whip-swing
          then: {test: I, failed: {use: outcome.gauntlet-spikes}}
          else: {use: outcome.gauntlet-spikes}
      outcome.gauntlet-spikes:
        name: Spiked pit
        do: [{give: condition.gauntlet-in-a-pit}, {hit: 1, strength: 3}]
      condition.gauntlet-in-a-pit:
        name: In a pit
        summary: He cannot move until he passes a Strength test, and then moves as if he had just stood up.
        modifiers: [{stat: barred, add: 1, when: action.move or action.charge, label: He is in a pit}]
        reacts:
          - event: turn-begins
            when: not down
            do: {test: S, passed: [{take: condition.gauntlet-in-a-pit}, {mark: stood-up}]}
      condition.gauntlet-caged:
        name: Caged
        summary: >-
          He cannot move, and is in cover. In close combat he is at -1 to hit, and his foes at +1. He
          may attack the cage, which has T4, W1 and a 5+ save.
        modifiers:
          - {stat: barred, add: 1, when: action.move or action.charge, label: He is caged}
          - {stat: to-hit, add: -1, when: melee}
          - {stat: enemy-to-hit, add: 1, when: melee}
          - {stat: enemy-to-hit, add: -1, when: [shooting, not cover]}
        reacts:
          - event: turn-ends
            when: [not down, not engaged, not shot-spent]
            do:
              repeat: A
              do:
                roll: D6
                name: wounds the cage
                when: has.gauntlet-caged
                needs: max(2, min(6, 8 - S))
                passed:
                  roll: D6
                  id: cage-save
                  name: the cage's save
                  needs: max(5, S + 2)
                  failed: {take: condition.gauntlet-caged}
      action.gauntlet-break-cage:
        name: Attack a friend's cage
        summary: Each of his attacks hits the cage of a friend within 1".
        open_to: [scenario.gauntlet, not engaged]
        target: friend within 1 who has.gauntlet-caged
        do:
          repeat: A
          do:
            roll: D6
            name: wounds the cage
            when: other.has.gauntlet-caged
            needs: max(2, min(6, 8 - S))
            passed:
              roll: D6
              id: cage-save
              name: the cage's save
              needs: max(5, S + 2)
              failed: {take: condition.gauntlet-caged, to: other}
      condition.gauntlet-snared:
        name: Snared
        summary: He cannot move until a friend frees him.
        modifiers: [{stat: barred, add: 1, when: action.move or action.charge, label: He is snared}]
      action.gauntlet-free:
        name: Free a snared friend
        stage: moves
        open_to: [scenario.gauntlet, not engaged]
        target: friend within 1 who has.gauntlet-snared
        do: {take: condition.gauntlet-snared, to: other}
      condition.gauntlet-poisoned:
        name: Poisoned by a dart
        summary: He loses 1 I and 1 Ld in each of his turns, and is out of action when either is 0.
        reacts:
          - event: turn-begins
            do: {if: I <= 1 or Ld <= 1, then: {become: out-of-action}, else: {boost: {I: -1, Ld: -1}}}

      outcome.gauntlet-special-trap:
        name: The special traps
        summary: >-
          Roll a D6. 1-2: D3 Zombies appear within 3". 3-4: a boulder appears within 2", and hits
          him. 5-6: he passes an Initiative test, or is out of action.
        tags: [summarised]
        roll: D6
        rows:
          1-2: {summon: gauntlet-zombie, number: D3, side: neutral, within: 3}
          3-4: [{summon: gauntlet-boulder, side: neutral, within: 2}, {use: outcome.gauntlet-crushed}]
          5-6: {test: I, failed: {become: out-of-action}}
      warrior.gauntlet-zombie:
        {like: warrior.zombie, name: Zombie, unlisted: true, grants+: [ability.gauntlet-guardian]}
      ability.gauntlet-guardian:
        name: Guards the treasure
        summary: Goes for whoever has the treasure. If nobody has, it stays within 3" of that.
        reacts:
          - event: must-move
            when: [not down, not engaged, not immovable, not move-spent]
            do:
              - charge: enemy within 2 * M who carries.gauntlet-treasure
              - {make-for: within 3 of marker.gauntlet-treasure, when: not move-spent}
      warrior.gauntlet-boulder:
        name: Boulder
        unlisted: true
        profile: 6 0 0 4 10 1 0 0 0
        grants: [ability.harmless, ability.gauntlet-rolls]
      ability.gauntlet-rolls:
        name: Rolls
        summary: It rolls 6" a turn in one random direction. Whoever it meets passes an Initiative test or is hit.
        reacts:
          - {event: appears, do: {face: random}}
          - event: must-move
            do:
              blunder: 6
              charges: false
              blocked:
                - {for: each enemy within 1, do: {test: I, failed: {use: outcome.gauntlet-crushed}}}
                - remove
      outcome.gauntlet-crushed:
        name: The boulder's hit
        summary: A Strength 4 hit.
        tags: [summarised]
        do:
          - {give: condition.gauntlet-crushed, quiet: true}
          - {hit: 1, strength: 4}
          - {take: condition.gauntlet-crushed, quiet: true}
      condition.gauntlet-crushed: {name: Under the boulder, summary: An injury roll of 2 stuns him., adds: {stunned-later: -1}}

      fact.gauntlet-lifted: {name: Lifted the treasure, of: warband}
      fact.gauntlet-held: {name: Turns begun with the treasure, of: warband, counted: true}
      fact.gauntlet-trap: {name: Sprang a trap}
      award.gauntlet-treasure: {name: The Great Treasure, for_warband: true, to: won, outcome: treasure-chest}
      award.gauntlet-trap:
        {name: Survived a trap, to: [hero, not fallen], fact: gauntlet-trap, experience: 1, most_each: 1}
