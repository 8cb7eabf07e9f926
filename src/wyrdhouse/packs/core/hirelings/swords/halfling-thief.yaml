rules:
  halfling-thief-for-hire:
    title: The Halfling Thief
    summary: A cutpurse who may make off with his employer's hoard.
    credit: Fanatic Magazine 7
    supplement: true
    rulings:
      - As for any hireling, no upkeep is due for a battle that he missed. He may still abscond.
    add:
      warrior.halfling-thief:
        name: Halfling Thief
        grade: 1b
        publication: Fanatic Magazine 7
        rank: hired-sword
        max: 1
        cost: 25
        upkeep: 15
        rating: 14
        profile: 4 2 4 2 2 1 4 1 7
        race: halfling
        skill_lists: [speed, shooting, halfling-thieves]
        grants: [skill.infiltration, ability.picks-locks, ability.cutpurse, ability.uneasy-ally]
        kits: [[sword, dagger, throwing-knives, rope-and-hook]]
        employers:
          any:
            - [warband.hires-as-mercenaries, not warband.sigmarite]
            - [warband.dwarf, not warband.chaos]
            - warband.kislevites
            - warband.wood-elves-of-athel-loren

      ability.uneasy-ally:
        name: Uneasy Ally
        summary: >-
          Roll a D6 after each battle. On a 1 he leaves with the warband's shards and valuables. On
          a 6 he asks no upkeep.
        reacts:
          - {event: after-battle, when: fought, do: {use: outcome.uneasy-ally}}
          - {event: exploring, when: not fought, do: {use: outcome.uneasy-ally}}
      outcome.uneasy-ally:
        name: Uneasy Ally
        roll: D6
        rows:
          1:
            - lose: {wyrdstone: wyrdstone}
            - {discard: item.treasure, to: warband}
            - {leave: ran off with the valuables, mourned: false}
          6: {give: condition.well-satisfied}
      condition.well-satisfied:
        name: Well satisfied
        summary: He asks no upkeep this time.
        modifiers: [{stat: upkeep, at_most: 0}]
        reacts: [{event: before-trading, do: {take: condition.well-satisfied, quiet: true}}]

      skill-list.halfling-thieves: {name: Hired Halfling Thief, special: true}
      skill.wily-thief:
        name: Wily Thief
        summary: >-
          One more shard, if he put an enemy out of action and did not go out of action himself.
        lists: [halfling-thieves]
        reacts: [{event: explored, when: [unhurt, kills > 0], do: {gain: {wyrdstone: 1}}}]
      skill.thief-stealthy:
        name: Stealthy
        summary: He may hide after a run, and may run near the enemy from hiding to hiding.
        lists: [halfling-thieves]
        grants: [ability.run-and-hide]
        modifiers: [{stat: run-clearance, at_most: 0, when: [hidden, action.run-and-hide]}]
