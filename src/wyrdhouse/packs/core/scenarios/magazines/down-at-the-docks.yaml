rules:
  down-at-the-docks:
    title: Down at the Docks
    add:
      scenario.down-at-the-docks:
        name: Down at the Docks
        publication: Town Cryer
        issue: 25
        credit: Mark Havener and others
        summary: Steal the most crates from a smugglers' ship. With three or more warbands, one is hired to guard it.
        tags: [river, multiplayer]
        tabletop_only: a ship that sails
        terrain: Half of the crates are on the quay, and the rest on deck. The ship has a swivel gun at each end.
        scenery: {terrain: deep-water, at: within 5 of the north edge}
        zones: [docks-ship]
        markers:
          - {place: docks-crate, number: 7, at: within 3 of zone.docks-ship}
          - {place: docks-crate, number: 3, at: within 3 of zone.docks-ship, when: warbands > 2, id: more}
        deploys:
          - {who: has.docks-guard, at: within 6 of zone.docks-ship}
          - within 8 of the south edge and over 12 from enemies
        reacts:
          - event: musters
            for: battle
            id: crew
            summary: >-
              A Captain, four Smugglers and two Gunners are aboard. Against two warbands they are neutral.
              With more, the players agree on a guard, who controls them.
            do:
              if: warbands > 2
              then:
                for: chosen side
                name: the guard
                do:
                  - note: docks-guard
                  - {give: condition.docks-guard, quiet: true}
                  - {summon: docks-captain, side: own, at: in zone.docks-ship}
                  - {summon: docks-smuggler, number: 4, side: own, at: in zone.docks-ship}
                  - {summon: docks-gunner, number: 2, side: own, at: in zone.docks-ship}
              else:
                - {summon: docks-captain, side: neutral, with: ability.shoots, at: in zone.docks-ship}
                - {summon: docks-smuggler, number: 4, side: neutral, with: ability.shoots, at: in zone.docks-ship}
                - {summon: docks-gunner, number: 2, side: neutral, with: ability.shoots, at: in zone.docks-ship}
          - event: turn-begins
            for: battle
            id: cast-off
            when: >-
              fact.docks-cast-off = 0 and count(models who is.docks-crew) > 0 and
              (count(models who fallen and is.docks-crew) >= 2 or battle.fact.docks-deserted > 0)
            summary: >-
              Once two of the crew are out of action, or the guard has routed, the crew cast off. Four
              turns later the ship sails, at 6" a turn.
            do:
              - {note: docks-cast-off, number: turn}
              - say: The crew begin to cast off. In four turns the ship sails, at 6" a turn.
          - {event: routs, for: warband, id: deserted, when: fact.docks-guard > 0, do: {note: docks-deserted}}
          - event: routs
            when: carries.docks-crate
            summary: When his warband routs, a carrier loses his crate if an enemy is free to charge him.
            do:
              if: count(enemies within 8 who standing and not engaged) > 0
              ask: is he within the charge of an enemy who is not in close combat?
              then: {drop: docks-crate}
          - {event: drops, when: marker.docks-crate, do: {note: docks-dropped, to: battle}}
          - {event: picks-up, when: marker.docks-crate, do: {note: docks-dropped, number: -1, to: battle}}
          - event: last-turn-ends
            for: warband
            when: not routed
            do:
              - {note: docks-kept, number: loose.docks-crate, when: fact.docks-guard > 0}
              - note: docks-salvaged
                number: max(0, min(remaining, loose.docks-crate - fact.docks-dropped))
                when: fact.docks-guard = 0 and count(opponents who not routed) = 0
        exits:
          by: the south edge or the east edge or the west edge
          who: [carries.docks-crate, not has.docks-guard]
          name: Carries the crate off the table
        last_on_field: ends
        victory:
          - summary: Every crate has left the table.
            when: >-
              battle.secured.docks-crate > 0 and loose.docks-crate = 0 and
              battle.carried.docks-crate = battle.secured.docks-crate
            result: end
          - summary: The ship has left the table, eight turns after casting off.
            when: fact.docks-cast-off > 0 and turn >= fact.docks-cast-off + 8 and count(models who is.docks-crew) > 0
            result: end
          - summary: >-
              The warband has the most crates. The guard counts those that are left. A raider who is left
              alone adds one for each of its models, from those that nobody has moved.
            most: carried.docks-crate + fact.docks-salvaged + fact.docks-kept
          - {summary: 'Of those with the most, it alone has not routed.', when: not routed, most: 1}
        awards: [neutral-felled, docks-stolen, docks-cargo, docks-salvaged, docks-kept]
        left_to_players:
          - Move the ship and those aboard by the boat rules of Town Cryer 24. The crew keep within 6" of it.
          - The crew add 45 to the guard's rating.
        rulings:
          - The text gives no deployment. Raiders start on the edge farthest from the river.
          - Two of the six Smugglers man the swivel guns, and have all three kinds of shot.
          - A ship that is moored at the middle of a 4' edge takes four turns to sail off it.
          - The guard cannot steal crates, and is paid only if it has not routed.

      zone.docks-ship: {name: The ship, where: "in (20, 2) to (28, 5)"}
      condition.docks-guard: {name: Guard, summary: His warband guards the ship.}
      fact.docks-guard: {name: Guards the ship, badge: Guard, of: warband}
      fact.docks-deserted: {name: Left the ship unguarded, badge: Deserted, of: warband}
      fact.docks-cast-off: {name: Turn in which the crew cast off, badge: Cast off, of: warband, counted: true}
      fact.docks-dropped: {name: Crates lying where they were dropped, badge: Dropped, of: warband, counted: true}
      fact.docks-kept: {name: Crates kept safe by the guard, badge: Kept, of: warband, counted: true}
      fact.docks-salvaged: {name: Crates picked up by the last raider, badge: Picked up, of: warband, counted: true}
      marker.docks-crate:
        name: Crate
        carried:
          by: not has.docks-guard
          most: 1
          gives: condition.docks-load
          shared: true
          dropped: [is-charged, is-attacked]
      condition.docks-load:
        name: Carrying a crate
        summary: He cannot shoot or cast, nor run unless a friend helps.
        sets: {cannot-cast: 1}
        modifiers:
          - {stat: barred, add: 1, when: action.shoot or (action.run and not helped), label: He is carrying a crate}

      warrior.docks-smuggler:
        name: Smuggler
        unlisted: true
        tags: [docks-crew]
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        kits: [[sword, pistol, light-armour]]
        grants: [ability.docks-crew]
      warrior.docks-captain:
        like: warrior.docks-smuggler
        name: Smuggler Captain
        profile: 4 4 3 3 3 1 4 1 8
        kits: [[sword, pistol, pistol, light-armour]]
        grants+: [skill.expert-swordsman, skill.pistolier, skill.acrobat]
      warrior.docks-gunner:
        like: warrior.docks-smuggler
        name: Gunner
        profile: 3 3 3 3 3 1 2 1 7
        kits: [[sword, pistol, light-armour, docks-ball-shot, docks-chain-shot, docks-grape-shot]]
      ability.docks-crew:
        name: Ship's crew
        summary: >-
          A neutral crewman charges whoever is in reach, and otherwise stays put. With two of them out of
          action, the crew take a Rout test of their own in each turn, and surrender if they fail.
        reacts:
          - event: must-move
            when: [neutral, not down, not engaged, not move-spent]
            do: {charge: enemy within 2 * M who not hidden}
          - event: turn-begins
            when: not has.docks-tested and count(models who fallen and is.docks-crew) >= 2
            do:
              - {give: condition.docks-tested, to: each model who is.docks-crew, until: turn-ends, quiet: true}
              - test: Ld
                name: The crew's Rout test
                failed: [{remove: true, to: each model who is.docks-crew}, remove]
      condition.docks-tested: {name: Tested, summary: The crew have taken this turn's Rout test.}
      item.docks-ball-shot:
        name: Swivel gun with ball shot
        summary: 36", S5, stuns on 2-4. Move or fire, every other turn at most, and it may misfire.
        tags: [blackpowder]
        slot: missile
        sets: {range: 36, hit-strength: 5, reload-turns: 1, misfires: 1}
        grants: [ability.move-or-fire, ability.concussion]
      item.docks-chain-shot:
        name: Swivel gun with chain shot
        summary: As ball shot, but 24" and S4. In place of the stun, one who is hit and not wounded is knocked down on 4+.
        tags: [blackpowder]
        slot: missile
        sets: {range: 24, hit-strength: 4, reload-turns: 1, misfires: 1}
        grants: [ability.move-or-fire]
        reacts:
          - event: attacks
            when: [item.docks-chain-shot, hits > 0, other.standing]
            do: {roll: D6, needs: 4, passed: {become: knocked-down, to: other}}
      item.docks-grape-shot:
        name: Swivel gun with grape shot
        summary: >-
          As ball shot, but 24" and S3. In place of the stun, a hit also strikes the D6 enemies nearest the
          target, within 4" of him and in sight. Those in cover are spared unless he was in cover.
        tags: [blackpowder]
        slot: missile
        sets: {range: 24, hit-strength: 3, reload-turns: 1, misfires: 1}
        grants: [ability.move-or-fire]
        reacts:
          - event: hits
            when: item.docks-grape-shot
            do: {for: chosen enemy within 4 of other, up_to: D6, do: {hit: 1, strength: 3}}

      award.docks-stolen:
        name: Crate stolen
        summary: +1 experience for each crate that he takes off the table.
        loot: docks-crate
        secured: true
        experience: 1
      award.docks-kept:
        name: The guard's fee
        summary: 25 gc for each crate that is left on the table.
        for_warband: true
        fact: docks-kept
        gold: 25
      award.docks-salvaged:
        like: award.docks-cargo
        name: Cargo picked up
        summary: Each crate that the last raider picks up is opened too.
        for_warband: true
        loot: ~
        fact: docks-salvaged
      award.docks-cargo:
        name: Cargo
        summary: >-
          Roll 4D6 for each crate that is carried or taken off. 4: smuggled gems and tarot cards.
          5: a blunderbuss. 6: D6 healing herbs, or a medicine chest. 7: heavy armour. 8: an Elven cloak.
          9: D3 shields and D3 swords. 10-11: 2D6 gc, and on a 6, Bugman's ale. 12-16: D6 gc, garlic for
          everyone, and on a 6, one of Dark Venom, Black Lotus or Crimson Shade. 17-18: 2D6 gc and D3
          toughened leathers. 19: 4D6 gc, and a wyrdstone pendulum or Cathayan silks. 20: 5D6 gc and
          superior blackpowder. 21: D3 crossbows with hunting bolts. 22: D3 Elf bows. 23: a hunting rifle.
          24: gromril armour.
        loot: docks-crate
        do:
          for: warband
          do:
            roll: 4D6
            id: cargo
            rows:
              4: [{give: item.docks-gems}, {give: item.tarot-cards}]
              5: {give: item.blunderbuss}
              6:
                choose:
                  D6 healing herbs: {give: item.healing-herbs, number: D6}
                  A re-roll of one serious injury: {give: condition.docks-medicine}
              7: {give: item.heavy-armour}
              8: {give: item.elven-cloak}
              9: [{give: item.shield, number: D3}, {give: item.sword, number: D3}]
              10-11:
                - gain: {gold: 2D6}
                - {roll: D6, id: ale, name: Bugman's ale, needs: 6, passed: {give: item.bugmans-ale}}
              12-16:
                - gain: {gold: D6}
                - {give: item.garlic, number: models}
                - roll: D6
                  id: drug
                  name: a drug or a poison
                  needs: 6
                  passed:
                    roll: D6
                    rows:
                      1-2: {give: item.dark-venom}
                      3-4: {give: item.black-lotus}
                      5-6: {give: item.crimson-shade}
              17-18: [{gain: {gold: 2D6}}, {give: item.toughened-leathers, number: D3}]
              19:
                - gain: {gold: 4D6}
                - roll: D6
                  id: luxury
                  rows: {1-3: {give: item.wyrdstone-pendulum}, 4-6: {give: item.cathayan-silk-clothes}}
              20: [{gain: {gold: 5D6}}, {give: item.superior-blackpowder}]
              21:
                - {roll: D3, id: crossbows, as: crossbows}
                - {give: item.crossbow, number: crossbows}
                - {give: item.hunting-bolts, number: crossbows}
              22: {give: item.elf-bow, number: D3}
              23: {give: item.hunting-rifle}
              24: {give: item.gromril-armour}
      item.docks-gems:
        name: Smuggled gems
        summary: A fence gives 40 gc for them, or they add 1 to their keeper's rolls for rare items.
        tags: [treasure, jewel]
        users: hero
        worth: 40
        adds: {rare-roll: 1}
      condition.docks-medicine:
        name: Medicine chest
        summary: Once, a Hero re-rolls a serious injury, though not capture, robbery or the pits.
        reacts:
          - event: injury-result
            when: [rolled-on.serious, not result.harmless, not result.captured, not result.robbed, not result.sold-to-the-pits]
            do: {may: use the medicine chest?, do: [{take: condition.docks-medicine, to: warband}, reroll]}
      item.hunting-bolts:
        name: Hunting bolts
        summary: +1 to injury rolls caused with a crossbow, for one battle.
        tags: [one-use]
        users: hero
        modifiers: [{stat: injury-roll, add: 1, when: item.crossbow, stacking: hunting-arrows}]
