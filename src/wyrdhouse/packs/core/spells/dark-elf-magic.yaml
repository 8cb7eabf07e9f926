rules:
  dark-elf-magic:
    title: Dark Elf Magic (unofficial)
    summary: The magic of Sorceresses.
    credit: Town Cryer 12
    add:
      lore.dark-elf-magic:
        name: Dark Elf Magic
        grade: 1b
        publication: Town Cryer 12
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
        target: {range: 18}
        effects:
          - hits: 1
            strength: 5
            if_wounded:
              - do:
                  - {roll: 4, as: power}
                  - {for: target, do: {use: outcome.doombolt-leaps}}
                  - {take: condition.doom-struck, to: each model who has.doom-struck, quiet: true}
      outcome.doombolt-leaps:
        do:
          - {give: condition.doom-struck, until: turn-ends, quiet: true, worth: 0}
          - for: nearest model within 6 who not has.doom-struck
            do:
              roll: D6
              id: leap
              name: Doombolt leaps
              needs: 4
              passed:
                hit: 1
                strength: power
                name: Doombolt
                wounded:
                  - {roll: power - 1, as: power}
                  - {use: outcome.doombolt-leaps, when: power > 0}
      condition.doom-struck: {name: Struck by a Doombolt, summary: The bolt does not return to him.}

      spell.dark-word-of-pain:
        name: Word of Pain
        summary: >-
          For a turn, an enemy within 12" re-rolls its hits and wounds, and must pass a Ld test to
          charge.
        difficulty: 8
        target: {range: 12}
        effects: [{gives: {trait: condition.racked-with-pain, until: casters-next-turn}, worth: 0.3}]
      condition.racked-with-pain:
        summary: He re-rolls his hits and wounds, and must pass a Ld test to charge.
        sets: {hit-reroll-success: 1, wound-reroll-success: 1}
        reacts: [{event: declares-charge, do: {test: leadership, failed: cancel}}]

      spell.soul-stealer:
        name: Soul Stealer
        summary: >-
          If she hits a model that she touches, it loses a Wound with no armour save, and she gains
          one.
        difficulty: 9
        target: {range: 0}
        effects:
          - hits: 1
            to_hit: WS
            armour: false
            if_wounded: [{to: caster, gives: {trait: condition.stolen-soul, until: battle}}]
      condition.stolen-soul: {summary: +1 W for the battle., adds: {W: 1}}

      spell.flamesword:
        name: Flamesword
        summary: For a turn, a weapon of a friend within 6" has +2 S and ignores armour.
        difficulty: 8
        target: {range: 6, whom: friends, himself: true, when: not unarmed}
        effects: [{gives: {trait: condition.flamesword, until: casters-next-shooting}, worth: 0.35}]
      condition.flamesword:
        summary: His main weapon has +2 S and ignores armour.
        modifiers:
          - {stat: hit-strength, add: 2, when: [melee, not off-hand, not bare]}
          - {stat: ignores-armour, set: 1, when: [melee, not off-hand, not bare]}

      spell.deathspasm:
        name: Deathspasm
        summary: The nearest enemy within 6" rolls for injury, and she is knocked down.
        difficulty: 10
        target: {range: 6, pick: closest}
        effects:
          - {injury: {}}
          - {to: caster, lays_low: knocked-down}

      spell.witch-flight:
        name: Witch Flight
        summary: She moves anywhere within 12". Contact is a charge.
        difficulty: 7
        target: {range: 12, sight: false, optional: true}
        effects: [{to: caster, charges: true, flies: 12}]
