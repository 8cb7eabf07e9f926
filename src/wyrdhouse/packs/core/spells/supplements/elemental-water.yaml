rules:
  elemental-water:
    title: Elemental Lore of Water
    summary: One of the four lores of the Sorcerous Society.
    credit: Chris Van Tighem and Tom Bell, in Letters of the Damned 4
    supplement: true
    rulings:
      - The Portent of Amul re-rolls 1s to hit, to wound and to save.
    add:
      lore.elemental-water:
        name: Elemental Lore of Water
        grade: 2a
        publication: Letters of the Damned 4
        spells: [
          geyser, portent-of-amul, premonition, frostbolts, blindness-of-the-depths, lifespring,
        ]
      ability.lore-of-water:
        name: Wizard (Elemental Lore of Water)
        summary: Casts from the Elemental Lore of Water, and no other.
        tags: [wizard, caster]
        lore: elemental-water
        supplants_lore: true

      spell.geyser:
        summary: An S4 hit on an enemy on the ground within 10", who is blown 2" at random. A collision is an S2 hit on both.
        difficulty: 9
        target: {range: 10, when: not elevated}
        do:
          - {hit: 1, strength: 4}
          - for: target who on-table
            do:
              - face: random
              - blunder: 2
                charges: false
                blocked: [{hit: 1, strength: 2, to: nearest model within 0.2}, {hit: 1, strength: 2}]

      spell.portent-of-amul:
        name: Portent of Amul
        summary: The whole warband re-rolls 1s in close combat, until the caster's next turn.
        difficulty: 6
        do: {give: condition.portent-of-amul, to: each warrior, until: givers-next-turn, quiet: true, worth: 0.04}
      condition.portent-of-amul:
        name: Portent of Amul
        summary: In close combat he re-rolls 1s to hit, to wound and to save.
        modifiers:
          - {stat: hit-reroll, set: 1, when: melee}
          - {stat: wound-reroll, set: 1, when: melee}
          - {stat: save-reroll, set: 1, when: melee}

      spell.premonition:
        summary: The warband has +1 Ld and re-rolls failed Rout tests, until the caster falls.
        difficulty: 8
        effects: [{gives: {trait: condition.premonition, ends: [caster-down]}, worth: 0.3}]
      condition.premonition:
        summary: His warband has +1 Ld and re-rolls failed Rout tests.
        grants: [aura.premonition]
      aura.premonition:
        summary: It reaches the whole warband, so nobody need be marked.
        gives: condition.victory-foretold
        range: 1000
        himself: true
      condition.victory-foretold:
        summary: +1 Ld, and he re-rolls a failed Rout test.
        adds: {Ld: 1}
        modifiers: [{stat: test-reroll, set: 1, when: test.rout}]

      spell.frostbolts:
        summary: D3 S3 hits on an enemy within 16".
        difficulty: 8
        target: {range: 16}
        effects: [{hits: D3, strength: 3}]

      spell.blindness-of-the-depths:
        name: Blindness of the Depths
        summary: >-
          An enemy within 12" cannot fight, shoot or cast, nor be a target, until he passes an
          Initiative test. He tests at once, and as he recovers.
        difficulty: 7
        target: {range: 12}
        do: {test: I, failed: {give: condition.blindness-of-the-depths, until: battle-ends, worth: 0.4}}
      condition.blindness-of-the-depths:
        name: Blindness of the Depths
        summary: He cannot fight, shoot or cast, nor be a target, until he passes an Initiative test.
        sets: {cannot-attack: 1, cannot-cast: 1}
        modifiers:
          - {stat: barred, add: 1, when: action.shoot or action.charge, label: He is blind}
          - {stat: shielded, add: 1, when: action.aimed, label: His target is wrapped in shadow}
        reacts: [{event: recovers, do: {test: I, passed: {take: condition.blindness-of-the-depths}}}]

      spell.lifespring:
        summary: A friend within 4" regains a Wound, and stands up with no penalty.
        difficulty: 8
        target: {range: 4, whom: friends, himself: true}
        do: [{gain: {wounds: 1}}, {become: standing}]
