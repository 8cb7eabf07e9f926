rules:
  states:
    title: Knocked down, stunned and out of action
    summary: The wound that takes a warrior's last Wound, and each one after it, rolls for injury.
    rulings:
      - A new injury never improves a warrior's state.
      - A helmet or the like converts the highest of one attack's injury rolls.
      - A warrior who is knocked down keeps every save, and can suffer a critical hit.
    add:
      state.standing: {severity: 0}
      state.knocked-down: {severity: 1, recovers_to: standing, finished_by: wound}
      state.stunned: {severity: 2, recovers_to: knocked-down, finished_by: attack}
      state.out-of-action: {severity: 3}
      injury-roll.standard:
        chart: {roll: D6, rows: {1-2: knocked-down, 3-4: stunned, 5+: out-of-action}}

  hitting:
    title: Hitting and parrying
    summary: Weapon Skill sets the score to hit. A parry must beat the highest die of the first enemy who hits, and cannot stop double his own Strength.
    rulings:
      - A parry compares natural dice. Automatic hits cannot be parried, and hits that cannot be parried are left out when finding the highest die.
      - The first round of a combat is tracked for each warrior.
    add:
      chart-set.standard:
        name: The charts in use
        to_hit: to-hit
        to_shoot: to-shoot
        to_wound: to-wound
        save_modifier: save-modifier
        injury: standard
      combat-chart.to-hit:
        summary: >-
          Read at 1 if the attacker's WS is higher and 2 if over double; at -1 and -2 if the
          defender's is. A chart with rows beyond those is read by the gap in WS.
        chart: {rows: {-2: 5, -1: 4, 0: 4, 1: 3, 2: 3}}
    sets: {parry-limit: 2}
    modifiers:
      - id: diving-charge
        stat: to-hit
        add: 1
        when: [melee, charging, diving]
        label: Diving charge
      - id: diving-charge
        stat: hit-strength
        add: 1
        when: [melee, charging, diving]
        label: Diving charge
      - {id: afraid, stat: hit-need, set: 6, when: [melee, afraid], label: Afraid}
      - {id: hatred, stat: hit-reroll, set: 6, when: [melee, hating, first-round], label: Hatred}
      - id: stupidity
        stat: cannot-attack
        set: 1
        when: [stupefied, not frenzied]
        label: Stupidity

  strike-order:
    title: Strike order
    summary: Those who strike first, then by Initiative, then those who strike last.
    rulings:
      - Those who strike last go by Initiative among themselves.
    add:
      strike-order.standard: {name: Strike order, ties: [roll-off]}
    modifiers:
      - {id: charging, stat: strike-rank, set: 1, when: charging, label: Charging}

  standing-up:
    title: Standing up in a fight
    summary: In the turn that he stands up he strikes last, whatever else applies.
    modifiers:
      - {id: stood-up, stat: strike-rank, at_most: -2, when: stood-up, label: Stood up}
      - {id: stood-up, stat: early-rank, at_most: -2, when: stood-up, label: Stood up}

  fists:
    title: Fighting unarmed
    summary: A warrior without a weapon makes one attack at -1 Strength, and his enemy saves at +1.
    modifiers:
      - {id: fist, stat: attack-limit, set: 1, when: [unarmed, not natural-fighter], label: Fist}
      - {id: fist, stat: hit-strength, add: -1, when: [fist, not natural-fighter], label: Fist}
      - {id: fist, stat: armour-piercing, add: -1, when: [fist, not natural-fighter], label: Fist}

  wounding:
    title: Wounding and armour saves
    summary: Strength against Toughness sets the score to wound, and a strong hit worsens the save.
    rulings:
      - No armour counts as a save of 7+, and every modifier is summed.
    add:
      combat-chart.to-wound:
        summary: Read by Toughness less Strength. A 7 cannot be scored.
        chart: {rows: {-2: 2, -1: 3, 0: 4, 1: 5, 2-3: 6, 4+: 7}}
      combat-chart.save-modifier:
        summary: Read by the Strength of the hit.
        chart: {rows: {0-3: 0, 4: -1, 5: -2, 6: -3, 7: -4, 8: -5, 9+: -6}}

  criticals:
    title: Critical hits
    summary: A warrior's first natural 6 to wound in a phase is critical, unless he needed a 6.
    rulings:
      - The limit of one holds in the shooting phase too.
      - A modified 7 on the table counts as 6.
    add:
      critical-table.standard:
        chart:
          roll: D6
          rows:
            1-2: {name: Vital part, wounds: 2}
            3-4: {name: Exposed spot, wounds: 2, armour_save: none}
            5-6: {name: Master strike, wounds: 2, armour_save: none, injury: 2}

  shots:
    title: Hitting with a missile
    summary: Ballistic Skill sets the score, which cover, range, moving and a large target change.
    rulings:
      - A shot that needs 7 or more cannot hit.
    add:
      combat-chart.to-shoot:
        summary: Read by Ballistic Skill.
        chart: {rows: {0: 7, 1: 6, 2: 5, 3: 4, 4: 3, 5: 2, 6: 1, 7: 0, 8: -1, 9: -2, 10+: -3}}
    modifiers:
      - {id: cover, stat: to-hit, add: -1, when: [shooting, cover], label: Cover}
      - id: long-range
        stat: to-hit
        add: -1
        when: [shooting, long-range, not item.quick-to-aim, not blow.quick-to-aim]
        label: Long range
      - id: moved
        stat: to-hit
        add: -1
        when: [shooting, moved, not point-blank, not item.quick-to-aim, not blow.quick-to-aim]
        label: Moved
      - id: large-target
        stat: to-hit
        add: 1
        when: [shooting, large-target]
        label: Large target
      - {id: ran, stat: cannot-fire, set: 1, when: ran, label: Ran}

  tests:
    title: Characteristic and Leadership tests
    summary: A D6 no higher than the characteristic, where a 6 fails; or 2D6 no higher than Leadership.
    add:
      test-dice.characteristic:
        {characteristics: [M, WS, BS, S, T, W, I, A], dice: 1, fails_from: 6}
      test-dice.leadership: {characteristics: [Ld], dice: 2}
      casting-dice.standard: {name: Casting roll, dice: 2D6}
      test.initiative: {on: I, tags: [characteristic, plain]}
      test.strength: {on: S, tags: [characteristic, plain]}
      test.toughness: {on: T, tags: [characteristic, plain]}
      test.movement: {on: M, tags: [characteristic, plain]}
      test.weapon-skill: {on: WS, name: Weapon Skill, tags: [characteristic, plain]}
      test.ballistic-skill: {on: BS, name: Ballistic Skill, tags: [characteristic, plain]}
      test.wounds: {on: W, tags: [characteristic, plain]}
      test.attacks: {on: A, tags: [characteristic, plain]}
      test.climb: {on: I, name: Climbing, tags: [characteristic]}
      test.jump: {on: I, name: Jumping, tags: [characteristic]}
      test.dive: {on: I, name: Diving charge, tags: [characteristic]}
      test.getting-up: {on: I, name: Getting up, tags: [characteristic]}
      test.leadership: {on: Ld, tags: [leadership, plain]}
      test.fear: {on: Ld, tags: [leadership]}
      test.stupidity: {on: Ld, tags: [leadership]}
      test.all-alone: {on: Ld, tags: [leadership]}
      test.rally: {on: Ld, tags: [leadership]}
      test.rout: {on: Ld, tags: [leadership]}
