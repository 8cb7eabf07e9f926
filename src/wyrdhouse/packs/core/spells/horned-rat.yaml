rules:
  horned-rat:
    title: Magic of the Horned Rat
    summary: The magic of Eshin Sorcerers.
    add:
      lore.horned-rat:
        name: Magic of the Horned Rat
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
        summary: >-
          D3 S4 hits on the first model in line, within 8", and an S3 hit on each model within 2" of
          it.
        difficulty: 8

      spell.children-of-the-horned-rat:
        name: Children of the Horned Rat
        summary: Before the battle, D3 Giant Rats appear within 6". They vanish afterwards.

      spell.gnawdoom:
        name: Gnawdoom
        summary: 2D6 S1 hits on one model within 8".
        difficulty: 7

      spell.black-fury:
        name: Black Fury
        summary: >-
          The caster charges any enemy within 12", over anything, with +2 A and +1 S this turn.
        difficulty: 8

      spell.eye-of-the-warp:
        name: Eye of the Warp
        summary: >-
          Each standing model that touches the caster passes a Ld test, or takes an S3 hit and
          flees.
        difficulty: 8

      spell.sorcerers-curse:
        name: Sorcerer's Curse
        summary: >-
          A model within 12" re-rolls its hits and armour saves until the end of its next turn.
        difficulty: 6
