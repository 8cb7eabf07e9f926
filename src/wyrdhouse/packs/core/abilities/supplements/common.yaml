rules:
  common-abilities:
    title: Abilities that supplements share
    summary: Rules that several lists and hirelings have alike.
    supplement: true
    rulings:
      - A halved range of spotting is not rounded, though some lists print it as rounding up.
    add:
      ability.well-hidden:
        name: Well Hidden
        summary: While he hides, enemies spot him at half the range.
        modifiers: [{stat: enemy-spotting, times: 0.5}]

      skill.hide-in-shadows:
        name: Hide in Shadows
        summary: While he hides, enemies spot him at half the range.
        lists: [bandits, horned-hunters, night-goblins-web, shadow-warriors]
        grants: [ability.well-hidden]

      ability.small-target:
        name: Small Target
        summary: Shots at him are at -1 to hit.
        modifiers: [{stat: enemy-to-hit, add: -1, when: shooting}]

      ability.cutpurse:
        name: Cutpurse
        summary: The warband finds one more shard if he fought, and did not go out of action.
        modifiers: [{stat: exploration-shards, add: 1, when: unhurt}]

      ability.stubborn:
        name: Stubborn
        summary: Re-rolls failed Ld tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      ability.ignored:
        name: Ignored
        summary: His loss does not count toward Rout tests.
        modifiers: [{stat: casualty, at_most: 0}]

      ability.beasts-charge:
        name: Charge
        summary: +1 attack when it charges.
        modifiers: [{stat: attacks, add: 1, when: charging}]
