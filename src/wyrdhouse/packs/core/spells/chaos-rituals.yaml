rules:
  chaos-rituals:
    title: Chaos Rituals
    summary: The magic of Magisters and Beastman Shamans.
    add:
      lore.chaos-rituals:
        name: Chaos Rituals
        grade: core
        publication: Mordheim Rulebook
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
        target: {range: 6, pick: closest}
        effects: [{lays_low: stunned}]

      spell.eye-of-god:
        name: Eye of God
        summary: >-
          Once a battle, a model within 6" rolls a D6. On 1 it is out of action, on 2-5 one
          characteristic rises, and on 6 all do.
        difficulty: 7
        once: true
        target: {range: 6, whom: everyone, himself: true}
        effects:
          - do:
              - roll: D6
                rows:
                  1: [{become: out-of-action}, {note: spared}]
                  2-5:
                    - give: condition.eye-of-god
                      boost: {A: 1, T: 1, W: 1, S: 1, WS: 1, I: 1, M: 1, Ld: 1, BS: 1}
                      pick: 1
                      id: spell-gain
                  6:
                    - give: condition.eye-of-god
                      boost: {A: 1, T: 1, W: 1, S: 1, WS: 1, I: 1, M: 1, Ld: 1, BS: 1}
        enchantments: [{trait: condition.eye-of-god, until: battle, stacks: true}]
      condition.eye-of-god: {name: Eye of God}

      spell.dark-blood:
        name: Dark Blood
        summary: >-
          D3 S5 hits on the first model in line, within 8". The caster then rolls for injury, at
          worst stunned.
        difficulty: 8
        target: {range: 8, pick: first-in-line}
        effects:
          - {hits: D3, strength: 5}
          - {to: caster, injury: {at_worst: stunned}}

      spell.lure-of-chaos:
        name: Lure of Chaos
        summary: >-
          If he wins a contest of D6 + Ld, the caster controls the closest enemy within 12" until it
          passes a Ld test.
        difficulty: 9
        target: {range: 12, pick: closest}
        effects:
          - do:
              - {roll: D6 + Ld, as: will, id: wills, name: The caster's will, to: caster}
              - {roll: D6 + other.Ld, as: resistance, id: wills, name: His will against the Lure}
              - if: will > resistance
                then: [{give: condition.enthralled, worth: 0.7}]
                else: [{say: "{other} withstands the Lure of Chaos."}]
        enchantments: [{trait: condition.enthralled, ends: [passed-leadership]}]
      condition.enthralled:
        summary: He fights for the enemy until he passes a Ld test.
        reacts:
          - {event: trait-begins, do: {side-with: giver}}
          - {event: trait-ends, do: {side-with: self}}

      spell.wings-of-darkness:
        name: Wings of Darkness
        summary: The caster moves anywhere within 12". Contact is a charge.
        difficulty: 7
        target: {range: 12, sight: false, optional: true}
        effects: [{to: caster, charges: true, flies: 12}]

      spell.word-of-pain:
        name: Word of Pain
        summary: An S3 hit on every other model within 3", with no armour saves.
        difficulty: 7
        effects: [{to: {within: 3, whom: everyone}, hits: 1, strength: 3, armour: false}]
