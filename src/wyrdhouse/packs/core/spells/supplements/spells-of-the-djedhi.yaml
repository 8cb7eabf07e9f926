rules:
  spells-of-the-djedhi:
    title: Spells of the Djed'hi
    summary: The magic of a wandering Elf Mage, most of which keeps him alive.
    credit: Fanatic Magazine 5
    supplement: true
    rulings:
      - The Divination re-rolls hits, wounds, parries, armour saves and tests.
      - Fleeting Shadows does not move him out of a close combat.
      - The Silent Guardian strikes each foe who is on his feet as a round begins.
    add:
      lore.spells-of-the-djedhi:
        name: Spells of the Djed'hi
        grade: 1b
        publication: Fanatic Magazine 5
        spells: [
          divination-of-shirath, shimmering-shield, statue-of-light, fleeting-shadows, hunters-fury,
          djedhi-guardian,
        ]
      ability.djedhi-magic:
        name: Wizard (Djed'hi)
        summary: Casts the Spells of the Djed'hi.
        tags: [wizard, caster]
        lore: spells-of-the-djedhi

      spell.divination-of-shirath:
        name: Divination of Shirath
        summary: He may re-roll each failed roll until his next turn.
        difficulty: 6
        effects: [{gives: {trait: condition.divination-of-shirath, until: casters-next-turn}}]
      condition.divination-of-shirath: {like: condition.luck-of-shemtek, name: Divination of Shirath}

      spell.shimmering-shield:
        name: Shimmering Shield
        summary: A further 5+ save, which nothing modifies, until his next turn.
        difficulty: 7
        effects: [{gives: {trait: condition.shimmering-shield, until: casters-next-turn}, worth: 0.15}]
      condition.shimmering-shield:
        name: Shimmering Shield
        summary: A further 5+ save, which nothing modifies.
        sets: {ward-save: 2}

      spell.statue-of-light:
        name: Statue of Light
        summary: An enemy in sight cannot move until the Mage does. Both are at -2 WS, down to 1.
        difficulty: 7
        target: {range: 100, when: not has.pinned-by-light}
        effects:
          - {gives: {trait: condition.pinned-by-light}, worth: 0.25}
          - {to: caster, gives: {trait: condition.pillar-of-light}, worth: 0}
      condition.pinned-by-light:
        name: Statue of Light
        summary: He cannot move, and is at -2 WS, down to 1.
        adds: {WS: -2}
        modifiers:
          - {stat: WS, at_least: 1}
          - {stat: barred, add: 1, when: action.move or action.charge, label: Light pins him}
      condition.pillar-of-light:
        name: Keeping up the Statue of Light
        summary: He is at -2 WS, down to 1. The spell ends if he moves.
        adds: {WS: -2}
        modifiers: [{stat: WS, at_least: 1}]
        reacts:
          - event: moves
            do:
              - {take: condition.pinned-by-light, to: each enemy who has.pinned-by-light}
              - take: condition.pillar-of-light

      spell.fleeting-shadows:
        name: Fleeting Shadows
        summary: The next hit on him is ignored, and he turns out to be 2" away.
        difficulty: 8
        cast_when: not has.flickering
        do: [{unmark: was-hit, quiet: true}, {give: condition.flickering, worth: 0.2}]
      condition.flickering:
        name: Fleeting Shadows
        summary: The next hit on him is ignored.
        sets: {first-hit-save: 6}
        reacts:
          - event: is-attacked
            when: was-hit
            do:
              - take: condition.flickering
              - when: [standing, not engaged]
                tell: '{he} is moved 2" in a random direction.'
                do: [{face: random}, {blunder: 2, charges: false}]

      spell.hunters-fury:
        name: Hunter's Fury
        summary: D3+1 S3 shots at one enemy within 36", on his BS alone. Not while he is in combat.
        difficulty: 9
        cast_when: not engaged
        target: {range: 36, pick: closest}
        effects: [{hits: D3+1, to_hit: BS, strength: 3}]

      spell.djedhi-guardian:
        name: Silent Guardian
        summary: >-
          Before each round, each foe takes one attack at WS5 and S3. It lasts until he casts again.
        difficulty: 9
        effects: [{gives: {trait: condition.djedhi-guardian}, worth: 0.25}]
      condition.djedhi-guardian:
        name: Silent Guardian
        summary: Before each round, each foe takes one attack at WS5 and S3.
        reacts:
          - event: round-begins
            do:
              for: each foe who not down
              do:
                roll: D6
                id: guardian
                name: the guardian hits
                needs: 3 + min(1, down(WS / 5))
                passed: {hit: 1, strength: 3}
          - {event: casts, when: not casting.djedhi-guardian, do: {take: condition.djedhi-guardian}}
