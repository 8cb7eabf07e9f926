rules:
  prayers-of-sigmar:
    title: Prayers of Sigmar
    summary: >-
      The prayers of Warrior-Priests and Matriarchs. They are not spells, and armour does not stop
      them.
    add:
      lore.prayers-of-sigmar:
        name: Prayers of Sigmar
        tags: [prayers]
        spells: [
          hammer-of-sigmar, hearts-of-steel, soulfire, shield-of-faith, healing-hand,
          armour-of-righteousness,
        ]

      ability.prayers-of-sigmar:
        name: Prayers of Sigmar
        summary: Prays to Sigmar, in armour if need be.
        aka: [Prayers, Prayer]
        tags: [priest, caster]
        lore: prayers-of-sigmar

      spell.hammer-of-sigmar:
        name: Hammer of Sigmar
        summary: +2 S in close combat, and each wound counts as two. Rolled for again each turn.
        tags: [prayer]
        difficulty: 7

      spell.hearts-of-steel:
        name: Hearts of Steel
        summary: >-
          Friends within 8" ignore fear and All Alone, and Rout tests are 1 easier, until the caster
          falls.
        tags: [prayer]
        difficulty: 8

      spell.soulfire:
        name: Soulfire
        summary: >-
          An S3 hit on every enemy within 4", or S5 on the Undead and the Possessed. No armour
          saves.
        tags: [prayer]
        difficulty: 9

      spell.shield-of-faith:
        name: Shield of Faith
        summary: The caster is immune to spells, until he rolls 1-2 in a recovery phase.
        tags: [prayer]
        difficulty: 6

      spell.healing-hand:
        name: Healing Hand
        summary: One model within 2" regains all its Wounds, and fallen friends within 2" stand up.
        tags: [prayer]
        difficulty: 5

      spell.armour-of-righteousness:
        name: Armour of Righteousness
        summary: A 2+ armour save, and he causes fear, until his next shooting phase.
        aka: [Armor of Righteousness]
        tags: [prayer]
        difficulty: 9
