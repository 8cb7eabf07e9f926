rules:
  blessings-of-the-mare:
    title: Blessings of the Mare
    summary: The prayers of a Dame of the Mare.
    credit: Fredrik Edman, in Order of the Mare
    supplement: true
    rulings:
      - The Aura of Dauntlessness improves any other special save by 1, in place of a further roll.
    add:
      lore.blessings-of-the-mare:
        name: Blessings of the Mare
        grade: 2a
        publication: Web
        tags: [prayers]
        spells: [
          unnerving-gaze, phantom-hoof, dames-inspiration, thirst-for-valour, aura-of-dauntlessness,
          dames-charger,
        ]

      ability.blessings-of-the-mare:
        name: Blessings of the Mare
        summary: Prays for the Blessings of the Mare.
        tags: [priest, caster]
        lore: blessings-of-the-mare

      spell.unnerving-gaze:
        name: Unnerving Gaze
        summary: Until her next shooting phase, her opponents strike last and are at -1 to hit her.
        tags: [prayer]
        difficulty: 7
        effects: [{gives: {trait: condition.unnerving-gaze, until: casters-next-shooting}, worth: 0.25}]
      condition.unnerving-gaze:
        name: Unnerving Gaze
        summary: Her opponents strike last, and are at -1 to hit her.
        modifiers: [{stat: enemy-to-hit, add: -1, when: melee}]
        reacts:
          - event: round-begins
            do: {give: condition.held-by-her-gaze, to: each foe, until: round-ends, quiet: true}
      condition.held-by-her-gaze:
        {summary: He strikes last., modifiers: [{stat: strike-rank, at_most: -1}]}

      spell.phantom-hoof:
        name: Phantom Hoof
        summary: An S5 hit with concussion, on any enemy within 6".
        tags: [prayer]
        difficulty: 9
        target: {range: 6}
        do:
          - {give: condition.under-the-hoof, quiet: true, worth: 0}
          - {hit: 1, strength: 5}
          - {take: condition.under-the-hoof, quiet: true}
      condition.under-the-hoof:
        name: Concussion
        summary: The Phantom Hoof stuns him on 2-4.
        modifiers: [{stat: stunned-later, add: -1, when: not has.hard-head}]

      spell.dames-inspiration:
        name: Dame's Inspiration
        summary: +1 to hit and +1 S in close combat. Rolled for again each turn.
        tags: [prayer]
        difficulty: 7
        effects: [{gives: {trait: condition.dames-inspiration, ends: [failed-casting]}, worth: 0.3}]
      condition.dames-inspiration:
        name: Dame's Inspiration
        summary: +1 to hit and +1 S in close combat.
        modifiers:
          - {stat: to-hit, add: 1, when: melee}
          - {stat: hit-strength, add: 1, when: melee}

      spell.thirst-for-valour:
        name: Thirst for Valour
        summary: One friend within 12" is frenzied, until she picks another.
        tags: [prayer]
        difficulty: 8
        target: {range: 12, whom: friends}
        effects: [{gives: {trait: condition.thirst-for-valour, ends: [recast]}, worth: 0.35}]
      condition.thirst-for-valour: {name: Thirst for Valour, summary: He is frenzied., sets: {frenzied: 1}}

      spell.aura-of-dauntlessness:
        name: Aura of Dauntlessness
        summary: >-
          For the battle, ancient armour saves on 4+, and the rest of the warband has a 6+ special
          save. Neither stops magic.
        tags: [prayer]
        difficulty: 10
        once: true
        do: {give: condition.dauntless, to: each warrior, worth: 0.1}
      condition.dauntless:
        summary: +1 to his special save, except against magic.
        modifiers: [{stat: ward-save, add: 1, when: not spell}]

      spell.dames-charger:
        name: The Dame's Charger
        summary: Until she dismounts, she rides a spectral warhorse that causes fear.
        tags: [prayer]
        difficulty: 8
        cast_when: [not mounted, not has.mount]
        effects: [{gives: {trait: condition.spectral-charger, until: battle}, worth: 0.5}]
      condition.spectral-charger:
        summary: >-
          She moves 8", causes fear and has +1 to her special save. The charger has two attacks at WS4
          and S4.
        modifiers:
          - {stat: rides, set: 1, when: not has.dismounted}
          - {stat: M, set: 8, when: mounted}
          - {stat: large-target, set: 1, when: mounted}
          - {stat: causes-fear, set: 1, when: mounted}
          - {stat: ward-save, add: 1, when: [mounted, not spell]}
          - {stat: extra-blows, add: 2, when: mounted}
          - {stat: WS, set: 4, when: blow.spectral-charger}
          - {stat: hit-strength, set: 4, when: blow.spectral-charger}
        reacts:
          - event: turn-ends
            when: has.dismounted
            do: [{take: condition.dismounted, quiet: true}, {take: condition.spectral-charger}]
