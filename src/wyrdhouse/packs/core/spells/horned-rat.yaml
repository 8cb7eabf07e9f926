rules:
  horned-rat:
    title: Magic of the Horned Rat
    summary: The magic of Eshin Sorcerers.
    rulings:
      - Warpfire's splash does not spare its caster.
    add:
      lore.horned-rat:
        name: Magic of the Horned Rat
        grade: core
        publication: Mordheim Rulebook
        spells: [
          warpfire, children-of-the-horned-rat, gnawdoom, black-fury, eye-of-the-warp,
          sorcerers-curse,
        ]

      ability.horned-rat:
        name: Wizard (Magic of the Horned Rat)
        summary: Casts the Magic of the Horned Rat.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: horned-rat

      spell.warpfire:
        name: Warpfire
        tags: [fire]
        summary: >-
          D3 S4 hits on the first model in line, within 8", and an S3 hit on each model within 2" of
          it.
        difficulty: 8
        target: {range: 8, pick: first-in-line}
        effects:
          - {hits: D3, strength: 4}
          - {to: {within: 2, of: target, whom: everyone}, hits: 1, strength: 3}

      spell.children-of-the-horned-rat:
        name: Children of the Horned Rat
        summary: Before the battle, D3 Giant Rats appear within 6". They vanish afterwards.
        before_battle: true
        effects: [{summons: {warrior: giant-rat, number: D3, within: 6}}]

      spell.gnawdoom:
        name: Gnawdoom
        summary: 2D6 S1 hits on one model within 8".
        difficulty: 7
        target: {range: 8}
        effects: [{hits: 2D6, strength: 1}]

      spell.black-fury:
        name: Black Fury
        summary: >-
          The caster charges any enemy within 12", over anything, with +2 A and +1 S this turn.
        difficulty: 8
        target: {range: 12, sight: false, optional: true}
        effects:
          - {to: caster, gives: {trait: condition.black-fury, until: turn}, charges: true, worth: 0.4}
      condition.black-fury: {name: Black Fury, summary: +2 A and +1 S this turn., adds: {A: 2, S: 1}}

      spell.eye-of-the-warp:
        name: Eye of the Warp
        summary: >-
          Each standing model that touches the caster passes a Ld test, or takes an S3 hit and
          flees.
        difficulty: 8
        effects:
          - {to: {within: 0}, when: not down, test: leadership, hits: 1, strength: 3, flees: true}

      spell.sorcerers-curse:
        name: Sorcerer's Curse
        summary: >-
          A model within 12" re-rolls its hits and armour saves until the end of its next turn.
        difficulty: 6
        target: {range: 12}
        effects: [{gives: {trait: condition.sorcerers-curse, until: holders-next-turn-ends}}]
      condition.sorcerers-curse:
        name: Sorcerer's Curse
        summary: He must re-roll his hits and his armour saves.
        sets: {hit-reroll-success: 1, save-reroll-success: 1}
