rules:
  norse-runes:
    title: Norse Runes
    summary: >-
      The runes of a Norse Shaman. He is no wizard, but what protects against spells protects
      against them.
    credit: Town Cryer 12, for Lustria, and Border Town Burning
    supplement: true
    rulings:
      - The Gift of the Fates re-rolls one of his dice, in place of changing it by 1.
      - In the enemy's turn he tests for the Bear's Might only if he is in close combat.
    add:
      lore.norse-runes:
        name: Norse Runes
        grade: 1b
        publication: Town Cryer 12
        spells: [
          howl-of-the-north, angvars-fury, elveks-cold-spear, gift-of-the-fates, kiss-of-frost,
          bears-might,
        ]
      ability.norse-runes:
        name: Norse Runes
        summary: Casts runes, in armour if need be.
        tags: [priest, caster]
        lore: norse-runes

      spell.howl-of-the-north:
        name: Howl of the North
        summary: No missile touches him, until he rolls 1-2 in a recovery phase.
        difficulty: 9
        effects: [{gives: {trait: condition.howl-of-the-north, fades_on: 2}, worth: 0.1}]
      condition.howl-of-the-north:
        name: Howl of the North
        summary: No missile touches him.
        modifiers: [{stat: dodge, set: 6, when: shooting}]

      spell.angvars-fury:
        name: Angvar's Fury
        summary: He and each friend within 8" have +1 to hit in close combat, until his next turn.
        difficulty: 7
        effects:
          - to: {within: 8, whom: friends, himself: true}
            gives: {trait: condition.angvars-fury, until: casters-next-turn}
            worth: 0.1
      condition.angvars-fury:
        name: Angvar's Fury
        summary: +1 to hit in close combat.
        modifiers: [{stat: to-hit, add: 1, when: melee}]

      spell.elveks-cold-spear:
        name: Elvek's Cold Spear
        summary: An S4 hit on the first model in line, within 18".
        difficulty: 7
        target: {range: 18, pick: first-in-line}
        effects: [{hits: 1, strength: 4}]

      spell.gift-of-the-fates:
        name: Gift of the Fates
        summary: He may re-roll one die before his next turn.
        difficulty: 7
        do:
          - {give: condition.gift-of-the-fates, until: givers-next-turn, worth: 0.05}
          - gain: {pool.gift-of-the-fates: 1 - pool.gift-of-the-fates}
      condition.gift-of-the-fates: {name: Gift of the Fates, summary: He may re-roll one die.}
      pool.gift-of-the-fates:
        {name: Gift of the Fates, of: condition.gift-of-the-fates, points: 1, rerolls: die}

      spell.kiss-of-frost:
        name: Kiss of Frost
        summary: An enemy within 12" passes an Initiative test or is knocked down.
        difficulty: 6
        target: {range: 12, when: not down}
        effects: [{test: initiative, lays_low: knocked-down}]

      spell.bears-might:
        name: Bear's Might
        summary: >-
          Once a battle, +1 A, +2 S, +2 T and -2 I, for as long as he passes a Ld test each turn.
        difficulty: 9
        once: true
        effects: [{gives: {trait: condition.bears-might, ends: [failed-leadership]}, worth: 0.6}]
      condition.bears-might:
        name: Bear's Might
        summary: +1 A, +2 S, +2 T, and -2 I down to 1.
        adds: {A: 1, S: 2, T: 2, I: -2}
        modifiers: [{stat: I, at_least: 1}]
        reacts:
          - event: round-begins
            when: not own-turn
            do: {test: leadership, failed: {take: condition.bears-might}}
