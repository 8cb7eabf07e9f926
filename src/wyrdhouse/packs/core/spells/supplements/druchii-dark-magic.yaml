rules:
  druchii-dark-magic:
    title: Dark Magic of the Druchii
    summary: Dark Elf Magic, with Doombolt and Deathspasm each 1 easier to cast.
    credit: Druchii.net
    supplement: true
    rulings:
      - Soul Stealer's one roll to hit is made as it is cast.
    add:
      lore.druchii-dark-magic:
        name: Dark Magic
        grade: 2a
        publication: Mordheimer's Information Centre
        spells: [
          druchii-doombolt, dark-word-of-pain, soul-stealer, black-blade-of-khaine,
          druchii-deathspasm, witch-flight,
        ]

      ability.druchii-dark-magic:
        like: ability.lesser-magic
        name: Wizard (Dark Magic)
        summary: Casts the Dark Magic of the Druchii.
        lore: druchii-dark-magic

      spell.druchii-doombolt: {like: spell.doombolt, name: Doombolt, difficulty: 8}
      spell.black-blade-of-khaine: {like: spell.flamesword, name: Black Blade of Khaine}
      spell.druchii-deathspasm: {like: spell.deathspasm, name: Deathspasm, difficulty: 9}
