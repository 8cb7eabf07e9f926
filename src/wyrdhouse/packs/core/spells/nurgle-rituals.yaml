rules:
  nurgle-rituals:
    title: Nurgle Rituals
    summary: The magic of Carnival Masters.
    rulings:
      - Stench of Nurgle names friend and foe but has only enemies test, so it acts on enemies only.
    add:
      lore.nurgle-rituals:
        name: Nurgle Rituals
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

      spell.buboes:
        name: Buboes
        summary: An enemy within 8" passes a Toughness test or loses a Wound, with no armour save.
        difficulty: 7

      spell.stench-of-nurgle:
        name: Stench of Nurgle
        summary: Living enemies within 6" pass a Toughness test or lose 1 A until their next turn.
        difficulty: 8

      spell.pestilence:
        name: Pestilence
        summary: An S3 hit on every enemy within 12", with no armour saves.
        difficulty: 10

      spell.scabrous-hide:
        name: Scabrous Hide
        summary: The caster's armour save is 2+ until his next shooting phase.
        difficulty: 8

      spell.nurgles-rot:
        name: Nurgle's Rot
        summary: Enemies that touch the caster pass a Toughness test or catch the Rot.
        difficulty: 9
