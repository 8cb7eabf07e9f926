rules:
  nurgle-rituals:
    title: Nurgle Rituals
    summary: The magic of Carnival Masters.
    rulings:
      - Stench of Nurgle names friend and foe but has only enemies test, so it acts on enemies only.
    add:
      lore.nurgle-rituals:
        name: Nurgle Rituals
        grade: 1a
        publication: Empire in Flames
        spells: [daemonic-vigour, buboes, stench-of-nurgle, pestilence, scabrous-hide, nurgles-rot]

      ability.nurgle-rituals:
        name: Wizard (Nurgle Rituals)
        summary: Casts Nurgle Rituals.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: nurgle-rituals

      spell.daemonic-vigour:
        name: Daemonic Vigour
        summary: The aura of Daemons within 8" saves on 4+ until their next turn.
        difficulty: 8
        effects:
          - to: {within: 8, whom: friends}
            when: has.daemonic-aura
            gives: {trait: condition.daemonic-vigour, until: holders-next-turn}
            worth: 0.08
      condition.daemonic-vigour:
        name: Daemonic Vigour
        summary: Its aura saves on 4+.
        modifiers:
          - stat: armour-save
            set: 3
            when: [not spell, not enemy.is.daemon, not enemy.item.artefact, not enemy.has.magical-attacks]

      spell.buboes:
        name: Buboes
        summary: An enemy within 8" passes a Toughness test or loses a Wound, with no armour save.
        difficulty: 7
        target: {range: 8}
        effects: [{test: toughness, hits: 1, armour: false}]

      spell.stench-of-nurgle:
        name: Stench of Nurgle
        summary: Living enemies within 6" pass a Toughness test or lose 1 A until their next turn.
        difficulty: 8
        effects:
          - to: {within: 6}
            when: [not is.undead, not is.daemon]
            test: toughness
            gives: {trait: condition.retching, until: holders-next-turn}
      condition.retching: {summary: -1 A., adds: {A: -1}}

      spell.pestilence:
        name: Pestilence
        summary: An S3 hit on every enemy within 12", with no armour saves.
        difficulty: 10
        effects: [{to: {within: 12}, hits: 1, strength: 3, armour: false}]

      spell.scabrous-hide:
        name: Scabrous Hide
        summary: The caster's armour save is 2+ until his next shooting phase.
        difficulty: 8
        effects:
          - {gives: {trait: condition.scabrous-hide, until: casters-next-shooting}, worth: 0.3}
      condition.scabrous-hide:
        name: Scabrous Hide
        summary: A 2+ armour save.
        modifiers: [{stat: armour-save, set: 5}, {stat: armour-save, at_most: 5}]

      spell.nurgles-rot:
        name: Nurgle's Rot
        summary: Enemies that touch the caster pass a Toughness test or catch the Rot.
        difficulty: 9
        effects:
          - to: {within: 0}
            when: [not is.undead, not is.daemon, not is.possessed, not has.the-rot]
            test: toughness
            notes: infected
