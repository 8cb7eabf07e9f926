rules:
  elemental-fire:
    title: Elemental Lore of Fire
    summary: One of the four lores of the Sorcerous Society.
    credit: Chris Van Tighem and Tom Bell, in Letters of the Damned 4
    supplement: true
    rulings:
      - Hades Heat is centred on a model.
      - The Shield of Flame is an armour save, and does not add to any other.
      - It is given no end, so it lasts while the caster is on the table.
    add:
      lore.elemental-fire:
        name: Elemental Lore of Fire
        grade: 2a
        publication: Letters of the Damned 4
        spells: [
          joruns-blast-of-brimstone, tazouls-burning-skull, hades-heat, shield-of-flame,
          uzhuls-inferno, flesh-of-the-forge,
        ]
      ability.lore-of-fire:
        name: Wizard (Elemental Lore of Fire)
        summary: Casts from the Elemental Lore of Fire, and no other.
        tags: [wizard, caster]
        lore: elemental-fire
        supplants_lore: true

      spell.joruns-blast-of-brimstone:
        name: Jorun's Blast of Brimstone
        tags: [fire]
        summary: If an enemy is within S + D6 inches, he and all within 1½" of him take an S3 hit.
        difficulty: 9
        target: {range: 10}
        do:
          - {roll: S + D6, as: throw, name: inches thrown}
          - if: count(target within throw) > 0
            then: [{hit: 1, strength: 3, to: each model within 1.5 of target}, {hit: 1, strength: 3}]
            else: {say: The brimstone falls short.}

      spell.tazouls-burning-skull:
        name: Tazoul's Burning Skull
        tags: [fire]
        summary: An S5 hit within 8". On 5+ the nearest other enemy takes an S3 hit, and then on 4+ the next an S2 hit.
        difficulty: 9
        target: {range: 8}
        do:
          - {hit: 1, strength: 5}
          - roll: D6
            name: the skull flies on
            needs: 5
            passed:
              - for: nearest enemy within 100 of target
                do:
                  - {give: condition.skull-struck, until: turn-ends, quiet: true, worth: 0}
                  - {hit: 1, strength: 3}
              - roll: D6
                name: the skull flies on again
                needs: 4
                passed: {hit: 1, strength: 2, to: nearest enemy within 100 of target who not has.skull-struck}
      condition.skull-struck: {name: Struck by the Burning Skull, summary: The skull does not return to him.}

      spell.hades-heat:
        name: Hades Heat
        summary: An enemy within 8" and all within 1½" of him have -1 WS and S, until the caster's next turn.
        difficulty: 6
        target: {range: 8}
        effects:
          - to: {within: 1.5, of: target, whom: everyone, himself: true}
            gives: {trait: condition.hades-heat, until: casters-next-turn}
      condition.hades-heat: {name: Hades Heat, summary: -1 WS and -1 S., adds: {WS: -1, S: -1}}

      spell.shield-of-flame:
        name: Shield of Flame
        summary: The caster saves on 4+ in close combat and 5+ against missiles, and nothing worsens it.
        difficulty: 8
        effects: [{gives: {trait: condition.shield-of-flame}, worth: 0.35}]
      condition.shield-of-flame:
        name: Shield of Flame
        summary: He saves on 4+ in close combat and 5+ against missiles.
        modifiers:
          - {stat: least-save, set: 3, when: melee}
          - {stat: least-save, set: 2, when: shooting}

      spell.uzhuls-inferno:
        name: U'zhul's Inferno
        tags: [fire]
        summary: An S4 hit on an enemy within 12", and an S2 hit on all others in the line. Saves are at a further -1.
        difficulty: 9
        target: {range: 12}
        do:
          - {give: condition.in-the-inferno, until: turn-ends, quiet: true, worth: 0}
          - for: each model in line within 12 who not has.in-the-inferno
            do:
              - {give: condition.in-the-inferno, until: turn-ends, quiet: true, worth: 0}
              - {hit: 1, strength: 2}
          - {hit: 1, strength: 4}
          - {take: condition.in-the-inferno, to: each model who has.in-the-inferno, quiet: true}
      condition.in-the-inferno: {name: In the Inferno, summary: He saves at -1., adds: {armour-save: -1}}

      spell.flesh-of-the-forge:
        name: Flesh of the Forge
        summary: Blows at the caster are at -1 to hit, until he rolls 1-2 in a recovery phase.
        difficulty: 6
        effects: [{gives: {trait: condition.flesh-of-the-forge, fades_on: 2}, worth: 0.15}]
      condition.flesh-of-the-forge:
        name: Flesh of the Forge
        summary: Blows at him are at -1 to hit.
        modifiers: [{stat: enemy-to-hit, add: -1, when: melee}]
