rules:
  prayers-of-taal:
    title: Prayers of Taal
    summary: The prayers of Ostland's priests, said as the Prayers of Sigmar are.
    add:
      lore.prayers-of-taal:
        name: Prayers of Taal
        tags: [prayers]
        spells: [stags-leap, blessed-ale, bears-paw, earthshudder, tanglefoot, summon-squirrels]

      ability.prayers-of-taal:
        name: Prayers of Taal
        summary: Prays to Taal, in armour if need be.
        aka: [Prayers, Prayer]
        tags: [priest, caster]
        lore: prayers-of-taal

      spell.stags-leap:
        name: Stag's Leap
        summary: The priest moves 9". Contact is a charge, with +1 S in the first round.
        tags: [prayer]
        difficulty: 7

      spell.blessed-ale:
        name: Blessed Ale
        summary: >-
          One model within 2" regains all its Wounds. Living enemies within 2" lose 1 A for a round.
        tags: [prayer]
        difficulty: 5

      spell.bears-paw:
        name: Bear's Paw
        summary: The priest or a friend within 6" has +2 S until his next turn.
        tags: [prayer]
        difficulty: 7

      spell.earthshudder:
        name: Earthshudder
        summary: >-
          A building within 4" collapses. Enemies touching it take an S3 hit, and all on it fall.
        tags: [prayer]
        difficulty: 9

      spell.tanglefoot:
        name: Tanglefoot
        summary: All within 12" but Jaegers move at half rate until the next shooting phase.
        tags: [prayer]
        difficulty: 8

      spell.summon-squirrels:
        name: Summon Squirrels
        summary: 2D6 S1 hits on an enemy within 12", with no armour saves.
        tags: [prayer]
        difficulty: 7
