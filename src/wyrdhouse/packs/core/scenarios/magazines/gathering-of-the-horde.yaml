rules:
  gathering-of-the-horde:
    title: Gathering of the Horde
    add:
      scenario.gathering-of-the-horde:
        name: Gathering of the Horde
        publication: Town Cryer
        issue: 26
        credit: Nicodemus Kyme
        summary: Two hordes brawl in an open square until one's Master falls. Late on, a warship shells both.
        tags: [multiplayer]
        terrain: Buildings stand only within 6" of the edges. A gibbet or statue is at the centre.
        kept_clear: over 8 from every edge
        scenery: {wall: low, at: "(21, 21) to (27, 27)", crossings: 2}
        roles:
          reaver: {goes_to: agreement, several: true, allied: true, edge: north, summary: Dirk leads them.}
          puritan: {allied: true, edge: south, summary: Valnor leads them.}
        deploys: within 18 of own edge and over 12 from side edges
        deploy_order: highest-roll
        grants: [ability.horde-nerve]
        reacts:
          - event: musters
            for: warband
            id: masters
            summary: The first warband of each horde is lent its Master.
            do:
              - summon: horde-dirk
                side: own
                when: role.reaver and count(models who is.horde-dirk) = 0
              - summon: horde-valnor
                side: own
                when: role.puritan and count(models who is.horde-valnor) = 0
          - {event: battle-begins, for: battle, id: feud, do: {use: outcome.horde-feud, name: The feud}}
          - event: turn-begins
            for: battle
            id: warship
            when: turn >= 7 and turn > fact.horde-last-roll and fact.horde-landed = 0
            summary: >-
              Roll a D6 as each turn begins: it needs 6 in turn 7, 5+ in turn 8, 4+ in turn 9, 3+ in
              turn 10, and then nothing. The first success brings the cannonade. The first from turn 9
              on brings 16 handgunners, 8" in from the east edge. In the cannonade, players take turns to
              place D6+3 blasts, 2" across, which scatter D6" unless the Scatter die shows a hit. A model
              under the centre takes a Strength 6 hit, and any other a Strength 3 hit, at a further -1 to save.
            do:
              - {note: horde-last-roll, number: turn - fact.horde-last-roll}
              - roll: D6
                name: the warship
                needs: 13 - turn - max(0, turn - 10)
                passed:
                  - when: fact.horde-shelled = 0
                    name: The cannonade
                    do:
                      - note: horde-shelled
                      - tell: The ship fires. Place the blasts of the cannonade as the briefing says, and tap their harm.
                        do:
                          - {give: condition.horde-shelled, quiet: true}
                          - repeat: D6+3
                            do:
                              - for: random side
                                do:
                                  for: chosen enemy
                                  do:
                                    roll: D6
                                    name: a direct hit
                                    needs: 5
                                    passed: {place: horde-shell, within: 0}
                                    failed: {place: horde-shell, within: 0, scatter: D6}
                              - {hit: 1, strength: 3, to: each model in horde-blast who not in.horde-impact}
                              - {hit: 1, strength: 6, to: each model in horde-impact}
                              - {destroy: horde-shell, every: true}
                          - {take: condition.horde-shelled, quiet: true}
                  - when: turn >= 9
                    do:
                      - note: horde-landed
                      - {summon: horde-handgunner, number: 8, side: neutral, at: "(39, 18) to (40, 30)"}
                      - summon: horde-handgunner
                        number: 8
                        side: neutral
                        called: Rear Handgunner
                        with: ability.horde-second-rank
                        at: (40, 18) to (42, 30)
        victory:
          - {role: reaver, summary: Valnor is out of action., when: count(enemies who fallen and is.horde-valnor) > 0}
          - {role: puritan, summary: Dirk is out of action., when: count(enemies who fallen and is.horde-dirk) > 0}
        awards: [neutral-felled, horde-master-felled]
        multiplies: {awards: [winning-leader], times: 2}
        left_to_players:
          - A model may move over one who is knocked down or stunned, who then takes a Strength 2 hit.
        rulings:
          - A battle holds six warbands, so a horde is one to five, of any lists. The text has three to six alike.
          - Winning leaders gain 2 experience, as the text says, though its heading says 1.
          - As usual, only Heroes gain experience for enemies, and only for those out of action.
          - The ship fires once. In a simulation a warband drawn by lot aims each shot.
          - The handgunners are Marksmen. They act after the players, keep their line, and shoot at the nearest.

      ability.horde-nerve:
        name: One horde
        summary: >-
          Nobody routs before the cannonade. After it, a warband takes Rout tests only once its whole
          horde has lost a quarter too, and if it routs, the other horde wins.
        modifiers:
          - {stat: no-rout-tests, set: 1, when: [scenario.gathering-of-the-horde, fact.horde-shelled = 0]}
          - {stat: never-withdraws, set: 1, when: [scenario.gathering-of-the-horde, fact.horde-shelled = 0]}
        reacts:
          - event: rout-test
            id: reavers
            when: >-
              role.reaver and 3 * count(models who fallen and role.reaver and not guest) <
              1 + count(models who role.reaver and not guest)
            do: cancel
          - event: rout-test
            id: puritans
            when: >-
              role.puritan and 3 * count(models who fallen and role.puritan and not guest) <
              1 + count(models who role.puritan and not guest)
            do: cancel
          - {event: routs, for: warband, when: remaining > 0, do: {win: true, to: each opponent}}

      outcome.horde-feud:
        name: The feud
        summary: >-
          Roll a D6, for everyone. 1: nothing. 2: Hatred. 3: Frenzy. 4: Rage. 5: No surrender. 6: No
          mercy.
        tags: [summarised]
        roll: D6
        rows:
          1: {say: The feud changes nothing.}
          2: {give: ability.hatred}
          3: {give: ability.frenzy}
          4: {give: condition.horde-rage}
          5: {give: condition.horde-no-surrender}
          6: {give: condition.horde-no-mercy}
      condition.horde-rage:
        name: Rage
        summary: He must charge if he can, and re-rolls misses in close combat.
        modifiers:
          - {stat: compelled, add: 1, when: action.charge, label: He is enraged and must charge}
          - {stat: hit-reroll, set: 6, when: melee}
      condition.horde-no-surrender:
        {name: No surrender, summary: His warband takes no Rout tests., sets: {no-rout-tests: 1}}
      condition.horde-no-mercy:
        {name: No mercy, summary: +1 to the injury rolls that he causes., adds: {injury-roll: 1}}

      fact.horde-last-roll: {name: Last turn rolled for the warship, badge: Warship, of: warband, counted: true}
      fact.horde-shelled: {name: The cannonade has come, badge: Shelled, of: warband}
      fact.horde-landed: {name: The handgunners have come, badge: Handgunners, of: warband}
      marker.horde-shell: {name: Mortar shot}
      zone.horde-impact: {name: Under the shot, where: at marker.horde-shell}
      zone.horde-blast: {name: The blast, where: within 1 of marker.horde-shell}
      condition.horde-shelled: {name: Shelled, summary: -1 to his armour save., adds: {armour-save: -1}}

      warrior.horde-handgunner:
        name: Handgunner
        unlisted: true
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        kits: [[dagger, handgun]]
        grants: [ability.shoots]
      ability.horde-second-rank:
        name: Second rank
        summary: He holds his first shot for a turn, so that the ranks fire by turns.
        reacts: [{event: turn-begins, uses: 1, do: {mark: shot-spent, quiet: true}}]

      warrior.horde-dirk:
        name: Dirk Halstadt
        unlisted: true
        tags: [horde-master]
        profile: 4 5 3 4 4 2 4 3 9
        race: human
        kits: [[horde-cleaver, sword, helmet]]
        grants: [
          skill.step-aside, skill.combat-master, skill.resilient, skill.fearsome,
          ability.horde-destiny, aura.horde-dirk,
        ]
      warrior.horde-valnor:
        name: Priest Valnor
        unlisted: true
        tags: [horde-master, priest]
        profile: 4 4 3 4 4 2 4 2 9
        race: human
        kits: [[hammer, sword, light-armour, holy-relic, holy-tome]]
        sets: {starting-spells: 0}
        grants: [
          skill.mighty-blow, skill.strike-to-injure, ability.prayers-of-sigmar,
          spell.hammer-of-sigmar, spell.armour-of-righteousness, ability.horde-destiny, aura.horde-valnor,
        ]
      item.horde-cleaver:
        like: item.axe
        name: Cleaver
        summary: An axe with +1 Strength.
        tags: [one-handed, bladed, any-axe]
        slot: melee
        adds: {hit-strength: 1}
        cost: null
      ability.horde-destiny:
        name: Destiny
        summary: On his last Wound he has a special save of 2+, except against the other Master.
        modifiers:
          - stat: ward-save
            set: 5
            when: [scenario.gathering-of-the-horde, wounds = 1, not enemy.is.horde-master]
      aura.horde-dirk:
        name: Master of the Reavers
        summary: Any warrior of his horde within 12" has his Leadership of 9.
        gives: condition.horde-led
        range: 12
        to: everyone
        affects: role.reaver
        works: [not down, not fleeing]
      aura.horde-valnor: {like: aura.horde-dirk, name: Master of the Puritans, affects: role.puritan}
      condition.horde-led:
        name: Near the Master
        summary: His Leadership is at least 9.
        modifiers: [{stat: Ld, at_least: 9}]
      award.horde-master-felled:
        name: Horde Master out of action
        summary: +2 experience more for a Hero who puts Dirk or Valnor out of action.
        to: [hero, about.horde-master]
        fact: felled
        experience: 2
