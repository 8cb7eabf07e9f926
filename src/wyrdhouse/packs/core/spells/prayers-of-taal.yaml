rules:
  prayers-of-taal:
    title: Prayers of Taal
    summary: The prayers of Ostland's priests, said as the Prayers of Sigmar are.
    rulings:
      - A building collapses only once, and its ruin stays on the table.
    add:
      lore.prayers-of-taal:
        name: Prayers of Taal
        grade: 1a
        publication: Mordheim Annual 2002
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
        target: {range: 9, sight: false, optional: true}
        effects:
          - to: caster
            gives: {trait: condition.stags-leap, until: round}
            charges: true
            flies: 9
            worth: 0
      condition.stags-leap:
        name: Stag's Leap
        summary: +1 S if he charges.
        modifiers: [{stat: S, add: 1, when: charging}]

      spell.blessed-ale:
        name: Blessed Ale
        summary: >-
          One model within 2" regains all its Wounds. Living enemies within 2" lose 1 A for a round.
        tags: [prayer]
        difficulty: 5
        target: {range: 2, whom: friends, himself: true}
        effects:
          - {heals: all}
          - to: {within: 2}
            when: [not is.undead, not is.possessed]
            gives: {trait: condition.befuddled-by-ale, until: round}
      condition.befuddled-by-ale: {summary: -1 A for a round., adds: {A: -1}}

      spell.bears-paw:
        name: Bear's Paw
        summary: The priest or a friend within 6" has +2 S until his next turn.
        tags: [prayer]
        difficulty: 7
        target: {range: 6, whom: friends, himself: true}
        effects: [{gives: {trait: condition.bears-paw, until: casters-next-turn}, worth: 0.3}]
      condition.bears-paw: {name: Bear's Paw, summary: +2 S., adds: {S: 2}}

      spell.earthshudder:
        name: Earthshudder
        summary: >-
          A building within 4" collapses. Enemies touching it take an S3 hit, and all on it fall.
        tags: [prayer]
        difficulty: 9
        effects: [{run: "py:magic.special_spells.EARTHSHUDDER"}]

      spell.tanglefoot:
        name: Tanglefoot
        summary: All within 12" but Jaegers and his own Zealots move at half rate until the next shooting phase.
        tags: [prayer]
        difficulty: 8
        effects:
          - to: {within: 12, whom: everyone, himself: true}
            when: [not is.jaeger, not is.taal-zealot or not enemy.warband.horned-hunters]
            gives: {trait: condition.tangled, until: casters-next-shooting}
            worth: 0.05
      condition.tangled:
        summary: He moves at half rate.
        modifiers: [{stat: reach, times: 0.5}]

      spell.summon-squirrels:
        name: Summon Squirrels
        summary: 2D6 S1 hits on an enemy within 12", with no armour saves.
        tags: [prayer]
        difficulty: 7
        target: {range: 12}
        effects: [{hits: 2D6, strength: 1, armour: false}]
