rules:
  further-natures:
    title: Further natures
    summary: What the creatures of several supplements have in common.
    supplement: true
    rulings:
      - A flier follows the way that a climber would, but takes no test and never falls on it.
    add:
      ability.cold-blooded:
        name: Cold-blooded
        summary: Takes psychology and Rout tests on the lowest two of three dice.
      test-dice.cold-blooded:
        name: Cold-blooded
        summary: A cold-blooded warrior keeps the lowest two of three dice.
        characteristics: [Ld]
        dice: worst 2 of 3D6
        when: [has.cold-blooded, test.fear or test.stupidity or test.all-alone or test.rout]

      ability.flies:
        name: Flight
        summary: No ground slows him, and he climbs, jumps and dives any height with no test.
        sets: {climb: 12, jump: 48, gap: 12}
        modifiers:
          - {stat: slowed, at_most: 1}
          - {stat: test-passes, set: 1, when: test.climb or test.jump or test.dive or test.edge}

      ability.woodland-movement:
        name: Woodland Movement
        summary: Woods and undergrowth do not slow him.
        modifiers: [{stat: slowed, at_most: 1, when: crossing.woods or crossing.undergrowth}]

      ability.aquatic:
        name: Aquatic
        summary: Rivers and swamps do not slow him, and in them he is shot at as if in cover.
        modifiers:
          - {stat: slowed, at_most: 1, when: crossing.river or crossing.swamp}
          - {stat: enemy-to-hit, add: -1, when: [shooting, not cover, on.river or on.swamp]}

      ability.magical-attacks:
        name: Magical Attacks
        summary: His attacks pierce a Daemon's aura, and harm the ethereal.
