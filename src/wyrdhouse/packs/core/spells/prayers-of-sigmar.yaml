rules:
  prayers-of-sigmar:
    title: Prayers of Sigmar
    summary: >-
      The prayers of Warrior-Priests and Matriarchs. They are not spells, and armour does not stop
      them.
    add:
      lore.prayers-of-sigmar:
        name: Prayers of Sigmar
        grade: core
        publication: Mordheim Rulebook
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
        effects: [{gives: {trait: condition.hammer-of-sigmar, ends: [failed-casting]}, worth: 0.5}]
      condition.hammer-of-sigmar:
        name: Hammer of Sigmar
        summary: +2 S in close combat, and each wound counts as two.
        modifiers:
          - {stat: hit-strength, add: 2, when: melee}
          - {stat: wounds-each, set: 2, when: melee}

      spell.hearts-of-steel:
        name: Hearts of Steel
        summary: >-
          Friends within 8" ignore fear and All Alone, and Rout tests are 1 easier, until the caster
          falls.
        tags: [prayer]
        difficulty: 8
        effects: [{gives: {trait: condition.hearts-of-steel, ends: [caster-down]}, worth: 0.3}]
      condition.hearts-of-steel:
        name: Hearts of Steel
        summary: Friends within 8" ignore fear and All Alone, and Rout tests are 1 easier.
        grants: [aura.steeled, aura.heartened]
      aura.steeled:
        summary: Friends within 8" ignore fear and All Alone.
        gives: condition.steeled
        range: 8
        himself: true
      aura.heartened:
        summary: His whole warband passes Rout tests more easily, so nobody need be marked.
        gives: condition.heartened
        range: 1000
        himself: true
      condition.steeled:
        summary: Ignores fear and All Alone.
        sets: {ignores-fear: 1, ignores-all-alone: 1}
      condition.heartened:
        summary: Rout tests are 1 easier.
        modifiers: [{stat: test-bonus, add: 1, when: test.rout, label: Hearts of Steel}]

      spell.soulfire:
        name: Soulfire
        summary: >-
          An S3 hit on every enemy within 4", or S5 on the Undead and the Possessed. No armour
          saves.
        tags: [prayer]
        difficulty: 9
        effects:
          - to: {within: 4}
            when: [not is.undead, not is.possessed]
            hits: 1
            strength: 3
            armour: false
          - to: {within: 4}
            when: {any: [is.undead, is.possessed]}
            hits: 1
            strength: 5
            armour: false

      spell.shield-of-faith:
        name: Shield of Faith
        summary: The caster is immune to spells, until he rolls 1-2 in a recovery phase.
        tags: [prayer]
        difficulty: 6
        effects: [{gives: {trait: condition.shield-of-faith, fades_on: 2}, worth: 0.05}]
      condition.shield-of-faith:
        name: Shield of Faith
        summary: He is immune to spells.
        modifiers: [{stat: spell-save, set: 6, when: not prayer}]

      spell.healing-hand:
        name: Healing Hand
        summary: One model within 2" regains all its Wounds, and fallen friends within 2" stand up.
        tags: [prayer]
        difficulty: 5
        target: {range: 2, whom: friends, himself: true}
        effects:
          - {heals: all}
          - {to: {within: 2, whom: friends}, when: down, stands_up: true}

      spell.armour-of-righteousness:
        name: Armour of Righteousness
        summary: A 2+ armour save, and he causes fear, until his next shooting phase.
        aka: [Armor of Righteousness]
        tags: [prayer]
        difficulty: 9
        effects:
          - gives: {trait: condition.armour-of-righteousness, until: casters-next-shooting}
            worth: 0.35
      condition.armour-of-righteousness:
        name: Armour of Righteousness
        summary: A 2+ armour save, and he causes fear.
        grants: [ability.fear]
        modifiers: [{stat: armour-save, set: 5}, {stat: armour-save, at_most: 5}]
