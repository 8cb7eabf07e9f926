rules:
  chaos-rituals:
    title: Chaos Rituals
    summary: The magic of Magisters and Beastman Shamans.
    add:
      lore.chaos-rituals:
        name: Chaos Rituals
        spells: [
          vision-of-torment, eye-of-god, dark-blood, lure-of-chaos, wings-of-darkness, word-of-pain,
        ]

      ability.chaos-rituals:
        name: Wizard (Chaos Rituals)
        summary: Casts Chaos Rituals.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: chaos-rituals

      spell.vision-of-torment:
        name: Vision of Torment
        summary: Stuns the closest enemy within 6".
        difficulty: 10

      spell.eye-of-god:
        name: Eye of God
        summary: >-
          Once a battle, a model within 6" rolls a D6. On 1 it is out of action, on 2-5 one
          characteristic rises, and on 6 all do.
        difficulty: 7

      spell.dark-blood:
        name: Dark Blood
        summary: >-
          D3 S5 hits on the first model in line, within 8". The caster then rolls for injury, at
          worst stunned.
        difficulty: 8

      spell.lure-of-chaos:
        name: Lure of Chaos
        summary: >-
          If he wins a contest of D6 + Ld, the caster controls the closest enemy within 12" until it
          passes a Ld test.
        difficulty: 9

      spell.wings-of-darkness:
        name: Wings of Darkness
        summary: The caster moves anywhere within 12". Contact is a charge.
        difficulty: 7

      spell.word-of-pain:
        name: Word of Pain
        summary: An S3 hit on every other model within 3", with no armour saves.
        difficulty: 7
