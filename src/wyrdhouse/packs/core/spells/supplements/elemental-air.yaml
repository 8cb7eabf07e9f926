rules:
  elemental-air:
    title: Elemental Lore of Air
    summary: One of the four lores of the Sorcerous Society.
    credit: Chris Van Tighem and Tom Bell, in Letters of the Damned 4
    supplement: true
    rulings:
      - Winter's Gale is centred on a model.
      - The Celestial Shield's saves are special saves.
      - The Howler Wind and the Celestial Shield are given no end, so they last while the caster is on the table.
    add:
      lore.elemental-air:
        name: Elemental Lore of Air
        grade: 2a
        publication: Letters of the Damned 4
        spells: [
          winters-gale, crows-feast, dust-dervish, howler-wind, celestial-shield, shade-mount,
        ]
      ability.lore-of-air:
        name: Wizard (Elemental Lore of Air)
        summary: Casts from the Elemental Lore of Air, and no other.
        tags: [wizard, caster]
        lore: elemental-air
        supplants_lore: true

      spell.winters-gale:
        name: Winter's Gale
        summary: An S4 hit on an enemy within 12" and on all within 2½" of him, or S2 on the Undead and the Possessed.
        difficulty: 10
        target: {range: 12}
        do:
          - {for: each model within 2.5 of target, do: {use: outcome.winters-gale}}
          - {for: target, do: {use: outcome.winters-gale}}
      outcome.winters-gale:
        name: Winter's Gale
        do: {if: is.undead or is.possessed, then: {hit: 1, strength: 2}, else: {hit: 1, strength: 4}}

      spell.crows-feast:
        name: Crow's Feast
        summary: D6 S3 hits on an enemy within 24".
        difficulty: 9
        target: {range: 24}
        effects: [{hits: D6, strength: 3}]

      spell.dust-dervish:
        name: Dust Dervish
        summary: D3 enemies within 12", seen or not, each take D6 S1 hits.
        difficulty: 9
        do: {for: chosen enemy within 12, up_to: D3, do: {hit: D6, strength: 1}}

      spell.howler-wind:
        name: Howler Wind
        summary: Missiles are at -2 to hit the caster and anyone within 8" of him.
        difficulty: 8
        effects: [{gives: {trait: condition.howler-wind}, worth: 0.2}]
      condition.howler-wind:
        name: Howler Wind
        summary: Missiles are at -2 to hit him and anyone within 8".
        grants: [aura.howler-wind]
      aura.howler-wind:
        name: Howler Wind
        summary: Missiles are at -2 to hit anyone within 8".
        gives: condition.in-the-howler-wind
        range: 8
        to: everyone
        himself: true
      condition.in-the-howler-wind:
        name: In the Howler Wind
        summary: Missiles are at -2 to hit him.
        modifiers: [{stat: enemy-to-hit, add: -2, when: shooting}]

      spell.celestial-shield:
        name: Celestial Shield
        summary: The caster or a friend within 6" saves on 4+ against missiles, and ignores a hostile spell on 5+.
        difficulty: 8
        target: {range: 6, whom: friends, himself: true}
        effects: [{gives: {trait: condition.celestial-shield}, worth: 0.15}]
      condition.celestial-shield:
        name: Celestial Shield
        summary: He saves on 4+ against missiles, and ignores a hostile spell on 5+.
        modifiers:
          - {stat: ward-save, set: 3, when: shooting}
          - {stat: spell-save, set: 2, when: not prayer}

      spell.shade-mount:
        name: Shade Mount
        summary: The caster or a Hero within 8" flies up to 12". Contact is a charge.
        difficulty: 8
        target: {range: 8, whom: friends, himself: true, when: [hero, not down]}
        do:
          for: target
          do:
            choose:
              Fly into contact: {charge: chosen enemy within 12, flying: true, when: count(enemy within 12) > 0}
              Fly elsewhere: {move: 12}
