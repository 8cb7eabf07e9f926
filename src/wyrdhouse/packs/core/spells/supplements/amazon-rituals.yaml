rules:
  amazon-rituals:
    title: Amazon Rituals
    summary: The magic of Amazon Priestesses.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - Singing Wind holds one enemy.
      - Wendala's Maelstrom shelters the friends who are within 18" of the Priestess.
      - Shield of Thorns is given no end. It lasts until her next turn.
    add:
      lore.amazon-rituals:
        name: Amazon Rituals
        grade: 1b
        publication: Town Cryer 15
        spells: [
          singing-wind, serpents-strength, wendalas-maelstrom, shield-of-thorns, living-jungle,
          sirens-dreams,
        ]

      ability.amazon-rituals:
        name: Wizard (Amazon Rituals)
        summary: Casts Amazon Rituals.
        tags: [wizard, caster]
        lore: amazon-rituals

      spell.singing-wind:
        name: Singing Wind
        summary: Until her next turn, an enemy within 10" cannot move, shoot or cast, and strikes last.
        difficulty: 8
        target: {range: 10}
        effects: [{gives: {trait: condition.singing-wind, until: casters-next-turn}, worth: 0.3}]
      condition.singing-wind:
        name: Singing Wind
        summary: He cannot move, shoot or cast, and strikes last.
        modifiers:
          - {stat: barred, add: 1, label: The Singing Wind holds him}
          - {stat: strike-rank, at_most: -1}

      spell.serpents-strength:
        name: Serpent's Strength
        summary: >-
          She and friends within 8" have +1 S, to the end of her next turn. Not cast in close combat.
        difficulty: 9
        cast_when: not engaged
        effects:
          - {gives: {trait: condition.serpent-dance, until: holders-next-turn-ends}, worth: 0.4}
      condition.serpent-dance:
        name: Serpent's dance
        summary: She and friends within 8" have +1 S.
        grants: [aura.serpents-strength]
      aura.serpents-strength:
        name: Serpent's Strength
        summary: She and friends within 8" have +1 S.
        gives: condition.serpents-strength
        range: 8
        himself: true
      condition.serpents-strength: {name: Serpent's Strength, summary: +1 S., adds: {S: 1}}

      spell.wendalas-maelstrom:
        name: Wendala's Maelstrom
        summary: Until her next turn, shots at her and at friends within 18" are at -1 to hit.
        difficulty: 7
        effects: [{gives: {trait: condition.wendalas-maelstrom, until: casters-next-turn}, worth: 0.15}]
      condition.wendalas-maelstrom:
        name: Wendala's Maelstrom
        summary: Shots at her and at friends within 18" are at -1 to hit.
        grants: [aura.wendalas-maelstrom]
      aura.wendalas-maelstrom:
        name: Wendala's Maelstrom
        summary: Shots at her and at friends within 18" are at -1 to hit.
        gives: condition.in-the-maelstrom
        range: 18
        himself: true
      condition.in-the-maelstrom:
        name: In the maelstrom
        summary: Shots at her are at -1 to hit.
        modifiers: [{stat: enemy-to-hit, add: -1, when: shooting}]

      spell.shield-of-thorns:
        name: Shield of Thorns
        summary: >-
          Until her next turn no shot or spell harms her, and in a combat's first round she neither
          strikes nor is hit. Not cast in close combat.
        difficulty: 7
        cast_when: not engaged
        effects: [{gives: {trait: condition.shield-of-thorns, until: casters-next-turn}, worth: 0.15}]
      condition.shield-of-thorns:
        name: Shield of Thorns
        summary: No shot or spell harms her. In a combat's first round she neither strikes nor is hit.
        sets: {spell-save: 6}
        modifiers:
          - {stat: dodge, set: 6, when: shooting or first-round}
          - {stat: cannot-attack, set: 1, when: first-round}

      spell.living-jungle:
        name: The Living Jungle
        summary: D6 S2 hits on an enemy within 12", with no armour saves.
        difficulty: 6
        target: {range: 12}
        effects: [{hits: D6, strength: 2, armour: false}]

      spell.sirens-dreams:
        name: Siren's Dreams
        summary: >-
          Until her next turn, enemies within 12" take Ld tests at -1. Not Lizardmen or the Undead.
        difficulty: 7
        effects:
          - to: {within: 12}
            when: [not is.lizardman, not is.undead, not has.savage-fury]
            gives: {trait: condition.sirens-dreams, until: casters-next-turn}
            worth: 0.05
      condition.sirens-dreams:
        name: Siren's Dreams
        summary: He takes Ld tests at -1.
        modifiers: [{stat: test-bonus, add: -1, when: test.leadership}]
