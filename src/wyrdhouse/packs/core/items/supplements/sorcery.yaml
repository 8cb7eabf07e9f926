rules:
  sorcerous-goods:
    title: Familiars, books and vials
    summary: Aids to wizards, and a Skaven's last trick.
    credit: Town Cryer 10 and 11
    supplement: true
    add:
      item.familiar:
        name: Familiar
        summary: >-
          A wizard re-rolls a failed casting roll. Only a wizard may seek one, and he pays for the ritual
          even if it fails.
        grade: 1b
        publication: Town Cryer 10
        users: [hero, is.wizard]
        buyers: is.wizard
        seekers_have: [summons-a-familiar]
        cost: 20
        cost_dice: D6
        rarity: 8
        modifiers: [{stat: casting-reroll, set: 1, when: not prayer}]
      ability.summons-a-familiar:
        name: The ritual
        summary: A ritual that fails still costs 20+D6 gc.
        reacts: [{event: searches, when: not found, do: {lose: {gold: 20 + D6}}}]

      item.book-of-the-dead:
        name: Book of the Dead
        summary: A Necromancer, or a Vampire with Arcane Lore, learns one random spell of Necromancy.
        aka: [Liber Necris]
        grade: 1b
        publication: Town Cryer 11
        users: hero
        buyers: warband.undead
        cost: 200
        cost_dice: D6x25
        rarity: 12
        use: read-the-book-of-the-dead
      outcome.read-the-book-of-the-dead:
        name: Read the Book of the Dead
        does:
          to: hero
          among: is.necromancer or has.necromancy or has.restless-necromancy or (is.vampire and has.arcane-lore)
          do:
            if: is.vampire
            then: [{give: ability.necromancy}, {learn: lore.necromancy}]
            else: {learn: spell}

      item.vial-of-pestilens:
        name: Vial of Pestilens
        summary: >-
          Once, an enemy who fells him in close combat passes a Toughness test, or goes out of action
          and leaves him only stunned.
        grade: 1b
        publication: Town Cryer 11
        tags: [one-use]
        users: [hero, is.skaven]
        buyers: warband.skaven
        cost: 25
        cost_dice: 2D6
        rarity: 9
        reacts:
          - event: about-to-fall
            when: [melee, other.on-table]
            uses: 1
            do:
              may: open the vial?
              do:
                - {note: item-used, about: item.vial-of-pestilens}
                - for: other
                  do:
                    test: toughness
                    failed: [cancel, {become: out-of-action}, {become: stunned, to: other}]
