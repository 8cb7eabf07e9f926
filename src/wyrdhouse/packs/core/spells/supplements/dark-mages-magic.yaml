rules:
  dark-mages-magic:
    title: Dark Magic of the Dark Mage
    summary: The six spells of the Dark Mage.
    credit: Letters of the Damned 6
    supplement: true
    rulings:
      - Banishment and Doom & Dark catch friends too.
      - Soul Render, as a magic missile, is aimed at the closest enemy.
      - Jozun's Decay is the spell of that name in the Lore of Earth.
    add:
      lore.dark-mages-magic:
        name: Dark Magic (Dark Mage)
        grade: 2a
        publication: Letters of the Damned 6
        spells: [
          dark-banishment, soul-render, dark-shade-mount, jozuns-decay, cowl-of-pain, doom-and-dark,
        ]
      ability.dark-mages-magic:
        name: Wizard (Dark Mage)
        summary: Casts the Dark Mage's own spells.
        tags: [wizard, caster]
        lore: dark-mages-magic

      spell.dark-banishment:
        name: Banishment
        summary: Each of the Undead within 4" passes a test of his own Ld, or takes an S4 hit.
        difficulty: 8
        do:
          test: Ld
          own: true
          to: each model within 4 who is.undead
          failed: {hit: 1, strength: 4}

      spell.soul-render:
        name: Soul Render
        summary: D3 S3 hits on the closest enemy within 18".
        difficulty: 8
        target: {range: 18, pick: closest}
        effects: [{hits: D3, strength: 3}]

      spell.dark-shade-mount:
        name: Shade Mount
        summary: The caster, or a Hero within 8", flies 12". Contact is a charge.
        difficulty: 8
        target: {range: 8, whom: friends, himself: true, when: [hero or is.dark-mage, not down]}
        do:
          for: target
          do:
            choose:
              Fly into combat:
                when: count(enemy within 12 who not hidden) > 0
                charge: chosen enemy within 12 who not hidden
                flying: true
              Fly:
                - {give: ability.flies, until: turn-ends, quiet: true, worth: 0}
                - {move: 12}

      spell.cowl-of-pain:
        name: Cowl of Pain
        summary: Until his next shooting phase, stunned counts as knocked down for the caster.
        aka: [Cowel of Pain]
        difficulty: 6
        do: {give: ability.no-pain, until: givers-next-shooting, worth: 0.1}

      spell.doom-and-dark:
        name: Doom & Dark
        summary: Every model within 2" takes an All Alone test at once.
        aka: [Doom and Dark]
        difficulty: 7
        do:
          test: all-alone
          to: each model within 2 who standing and stat.ignores-all-alone + stat.ignores-psychology = 0
          failed: flee
