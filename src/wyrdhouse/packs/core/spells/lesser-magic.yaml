rules:
  lesser-magic:
    title: Lesser Magic
    summary: The hedge magic of Warlocks.
    rulings:
      - One who flees from the Dread of Aramar stops when he rallies, as any other does.
      - The Luck of Shemtek re-rolls hits, wounds, parries, armour saves and tests.
    add:
      lore.lesser-magic:
        name: Lesser Magic
        grade: core
        publication: Mordheim Rulebook
        spells: [
          fires-of-uzhul, flight-of-zimmeran, dread-of-aramar, silver-arrows-of-arha,
          luck-of-shemtek, sword-of-rezhebel,
        ]

      ability.lesser-magic:
        name: Wizard (Lesser Magic)
        summary: Casts spells of Lesser Magic.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: lesser-magic

      spell.fires-of-uzhul:
        name: Fires of U'Zhul
        tags: [fire]
        summary: An S4 hit on the first model in line, within 18".
        difficulty: 7
        target: {range: 18, pick: first-in-line}
        effects: [{hits: 1, strength: 4}]

      spell.flight-of-zimmeran:
        name: Flight of Zimmeran
        summary: The caster moves anywhere within 12". Contact is a charge.
        difficulty: 7
        target: {range: 12, sight: false, optional: true}
        effects: [{to: caster, charges: true, flies: 12}]

      spell.dread-of-aramar:
        name: Dread of Aramar
        summary: A model within 12" flees until it passes a Ld test. Not the Undead or the fearless.
        difficulty: 7
        target:
          range: 12
          when: not is.undead
          spares: [causes-fear, ignores-fear, ignores-psychology]
        effects: [{test: leadership, flees: true}]

      spell.silver-arrows-of-arha:
        name: Silver Arrows of Arha
        summary: >-
          D6+2 S3 shots at one enemy within 24", on the caster's BS alone. Not while he is in
          combat.
        difficulty: 7
        cast_when: not engaged
        target: {range: 24}
        effects: [{hits: D6+2, to_hit: BS, strength: 3}]

      spell.luck-of-shemtek:
        name: Luck of Shemtek
        summary: The caster may re-roll each failed roll until his next turn.
        difficulty: 6
        effects: [{gives: {trait: condition.luck-of-shemtek, until: casters-next-turn}}]
      condition.luck-of-shemtek:
        name: Luck of Shemtek
        summary: He re-rolls what he fails, until his next turn.
        sets:
          {hit-reroll: 6, wound-reroll: 6, save-reroll: 6, parry-reroll: 1, test-reroll: 1}

      spell.sword-of-rezhebel:
        name: Sword of Rezhebel
        summary: +1 A, +2 S and +2 WS, for as long as he passes a Ld test each turn.
        difficulty: 8
        effects:
          - {gives: {trait: condition.sword-of-rezhebel, ends: [failed-leadership]}, worth: 0.6}
      condition.sword-of-rezhebel:
        name: Sword of Rezhebel
        summary: A flaming sword gives +1 A, +2 S and +2 WS.
        adds: {A: 1, S: 2, WS: 2}
