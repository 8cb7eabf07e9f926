rules:
  dark-elf-magic:
    title: Dark Elf Magic (unofficial)
    summary: The magic of Sorceresses.
    credit: Town Cryer 12
    add:
      lore.dark-elf-magic:
        name: Dark Elf Magic
        spells: [doombolt, dark-word-of-pain, soul-stealer, flamesword, deathspasm, witch-flight]

      ability.dark-elf-magic:
        like: ability.lesser-magic
        name: Wizard (Dark Elf Magic)
        summary: Casts Dark Elf Magic.
        lore: dark-elf-magic

      spell.doombolt:
        name: Doombolt
        summary: >-
          An S5 hit on an enemy within 18". If it wounds, on 4+ it leaps to the nearest model within
          6", at 1 S less each time.
        difficulty: 9

      spell.dark-word-of-pain:
        name: Word of Pain
        summary: >-
          For a turn, an enemy within 12" re-rolls its hits and wounds, and must pass a Ld test to
          charge.
        difficulty: 8

      spell.soul-stealer:
        name: Soul Stealer
        summary: >-
          If she hits a model that she touches, it loses a Wound with no armour save, and she gains
          one.
        difficulty: 9

      spell.flamesword:
        name: Flamesword
        summary: For a turn, a weapon of a friend within 6" has +2 S and ignores armour.
        difficulty: 8

      spell.deathspasm:
        name: Deathspasm
        summary: The nearest enemy within 6" rolls for injury, and she is knocked down.
        difficulty: 10

      spell.witch-flight:
        name: Witch Flight
        summary: She moves anywhere within 12". Contact is a charge.
        difficulty: 7
