rules:
  goblin-magic:
    title: Goblin Magic
    summary: The spells of the Shamans of the Night Goblins from the web.
    credit: The Night Goblins list from the web
    supplement: true
    rulings:
      - Its spells are those of Forest Goblin Magic, but 'Eadbanger counts unmodified Attacks.
    add:
      lore.goblin-magic:
        name: Goblin Magic
        grade: 1b
        publication: Web
        spells: [
          wind-of-gork, gaze-of-mork, goblin-eadbanger, leap-of-waaagh, idol-of-gork,
          forest-ere-we-go,
        ]

      ability.goblin-magic:
        name: Wizard (Goblin Magic)
        summary: Casts Goblin Magic.
        tags: [wizard, caster]
        lore: goblin-magic

      spell.goblin-eadbanger:
        like: spell.eadbanger
        name: "'Eadbanger"
        summary: >-
          The first model in line within 6" takes a hit for each of the caster's unmodified Attacks, as
          strong as his Toughness. The caster then goes out of action on a 1.
        do=:
          - {hit: roster.A, strength: T}
          - {roll: D6, id: overload, to: self, rows: {1: {become: out-of-action}}}
