rules:
  lesser-magic:
    title: Lesser Magic
    summary: The hedge magic of Warlocks.
    add:
      lore.lesser-magic:
        name: Lesser Magic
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
        summary: An S4 hit on the first model in line, within 18".
        difficulty: 7

      spell.flight-of-zimmeran:
        name: Flight of Zimmeran
        summary: The caster moves anywhere within 12". Contact is a charge.
        difficulty: 7

      spell.dread-of-aramar:
        name: Dread of Aramar
        summary: A model within 12" flees until it passes a Ld test. Not the Undead or the fearless.
        difficulty: 7

      spell.silver-arrows-of-arha:
        name: Silver Arrows of Arha
        summary: >-
          D6+2 S3 shots at one enemy within 24", on the caster's BS alone. Not while he is in
          combat.
        difficulty: 7

      spell.luck-of-shemtek:
        name: Luck of Shemtek
        summary: The caster may re-roll each failed roll until his next turn.
        difficulty: 6

      spell.sword-of-rezhebel:
        name: Sword of Rezhebel
        summary: +1 A, +2 S and +2 WS, for as long as he passes a Ld test each turn.
        difficulty: 8
