rules:
  chaos-dwarfs-magic:
    title: Chaos Dwarfs Magic
    summary: The spells of the Sons of Hashut.
    credit: Troll magazine, edited by Hernán Garcia and Dave Seidman-Joria
    supplement: true
    rulings:
      - Eruption's loss of Toughness lasts for the battle, as one transcription says, and adds up.
      - A Hobgoblin's 0 for the Eye of Hashut counts as a 1.
    add:
      lore.chaos-dwarfs-magic:
        name: Chaos Dwarfs Magic
        aka: [Chaos Dwarf Magic]
        grade: 1c
        publication: Troll magazine
        tags: [chaos]
        spells: [
          spectre-of-hashut, stone-statue, hashuts-fireball, hashuts-vanish, hashuts-eruption,
          eye-of-hashut,
        ]

      ability.chaos-dwarfs-magic:
        name: Wizard (Chaos Dwarfs Magic)
        summary: Casts Chaos Dwarfs Magic.
        tags: [wizard, caster]
        lore: chaos-dwarfs-magic

      spell.spectre-of-hashut:
        name: Spectre of Hashut
        summary: Stuns the closest enemy within 10".
        difficulty: 9
        target: {range: 10, pick: closest}
        effects: [{lays_low: stunned}]

      spell.stone-statue:
        name: Stone Statue
        summary: An enemy within 12" can do nothing until his next turn ends, and is easily hit.
        difficulty: 9
        target: {range: 12}
        effects:
          - {gives: {trait: condition.stone-statue, until: holders-next-turn-ends}, worth: 0.5}

      condition.stone-statue:
        name: Stone Statue
        summary: He can do nothing. Blows hit him automatically, and shots are at +1.
        sets: {cannot-attack: 1}
        modifiers:
          - {stat: barred, add: 1, label: He has turned to stone}
          - {stat: enemy-hit-need, at_most: 1, when: melee}
          - {stat: parry, at_most: 0}
          - {stat: enemy-to-hit, add: 1, when: shooting}

      spell.hashuts-fireball:
        name: Fireball
        summary: An S4 hit on an enemy within 16".
        tags: [fire]
        difficulty: 7
        target: {range: 16}
        effects: [{hits: 1, strength: 4}]

      spell.hashuts-vanish:
        name: Vanish
        summary: The caster moves anywhere within 6", even out of a combat. Contact is a charge.
        difficulty: 7
        target: {range: 6, sight: false, optional: true}
        effects: [{to: caster, charges: true, flies: 6}]

      spell.hashuts-eruption:
        name: Eruption
        summary: An S4 hit on every other model within 4". The caster then has -1 T for the battle.
        tags: [fire]
        difficulty: 8
        do:
          - {hit: 1, strength: 4, to: each model within 4}
          - {boost: {T: -1}, until: battle-ends, when: T > 1}

      spell.eye-of-hashut:
        name: Eye of Hashut
        summary: >-
          Once a battle, a friend within 12" rolls a D6, at -1 for a Hobgoblin. On 1 he is out of
          action, on 2-5 one characteristic rises, and on 6 all do.
        difficulty: 6
        once: true
        target: {range: 12, whom: friends, himself: true}
        do:
          - if: other.is.hobgoblin
            then: {roll: D6 - 1, as: favour, id: eye}
            else: {roll: D6, as: favour, id: eye}
          - roll: favour
            rows:
              0-1: [{become: out-of-action}, {note: spared}]
              2-5:
                - give: condition.eye-of-hashut
                  boost: {A: 1, T: 1, W: 1, S: 1, WS: 1, I: 1, M: 1, Ld: 1, BS: 1}
                  pick: 1
                  id: spell-gain
              6:
                - give: condition.eye-of-hashut
                  boost: {A: 1, T: 1, W: 1, S: 1, WS: 1, I: 1, M: 1, Ld: 1, BS: 1}
        enchantments: [{trait: condition.eye-of-hashut, until: battle, stacks: true}]

      condition.eye-of-hashut: {name: Eye of Hashut, summary: Hashut has raised his characteristics.}
