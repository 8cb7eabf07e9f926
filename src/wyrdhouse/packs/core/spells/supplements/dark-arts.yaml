rules:
  dark-arts:
    title: Dark Arts
    summary: The three spells that a Strigoi Vampire may remember.
    credit: Brahm Tazoul, in the Sylvania supplement
    supplement: true
    add:
      lore.dark-arts:
        name: Dark Arts
        grade: 2a
        publication: Sylvania
        tags: [necromantic]
        spells: [fires-of-strigos, strigoi-winged-flight, strigoi-lifestealer]
      ability.strigoi-magic:
        name: Wizard (Dark Arts)
        summary: Casts spells of the Dark Arts.
        tags: [wizard, caster]
        lore: dark-arts
        modifiers:
          - stat: casting-roll
            add: -1
            when: [casting.strigoi-lifestealer, enemy.is.vampire]
            label: Against a Vampire

      spell.fires-of-strigos: {like: spell.fires-of-uzhul, name: Fires of Strigos}

      spell.strigoi-winged-flight:
        name: Winged Flight
        summary: The caster moves anywhere within 18". Contact is a charge.
        difficulty: 9
        target: {range: 18, sight: false, optional: true}
        effects: [{to: caster, charges: true, flies: 18}]

      spell.strigoi-lifestealer:
        like: spell.lifestealer
        name: Lifestealer
        summary: >-
          A model within 6" takes a wound with no save, and the caster gains one for the battle. It
          spares the Possessed, and is 1 harder to cast on a Vampire.
        target=: {range: 6, whom: everyone, when: not is.possessed}
