rules:
  ethereal-undead:
    title: Ethereal undead
    rulings:
      - Artefacts, blessed water and a weapon that a spell conjures or blesses count as magical.
      - On the drawn table a spirit passes through walls only where its own rules move it.
    add:
      ability.ethereal:
        name: Ethereal
        summary: >-
          Passes through scenery, but not through the living. Only spells, magical weapons, Daemons
          and the Possessed can harm it.
        tags: [ethereal]
        modifiers:
          - {stat: slowed, at_most: 1}
          - stat: dodge
            set: 6
            when: [
              not spell, not enemy.is.daemon, not enemy.is.possessed, not enemy.item.artefact,
              not enemy.blow.blessed-water, not enemy.has.magical-attacks,
              not (melee and (enemy.has.sword-of-rezhebel or enemy.has.hammer-of-sigmar)),
            ]
