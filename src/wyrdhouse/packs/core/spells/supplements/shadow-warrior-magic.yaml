rules:
  shadow-warrior-magic:
    title: Shadow Warrior Magic
    summary: The magic of Shadow Weavers, much of which needs a wall's shadow.
    credit: Town Cryer 10, revised in the Mordheim Annual 2002
    supplement: true
    rulings:
      - Ground that gives cover casts a shadow as a wall does.
      - The Pool of Shadow covers the friends who are within 6" as it is cast.
      - A simulated Weaver may end the Wings of Night away from a wall, unless he charges.
      - Any further spell ends the Cloak of Darkness.
      - >-
        Shadowbind is escaped on a D6+1, as corrected; one transcription keeps the printed 2D6. A pass
        frees him for that turn. One who is bound is stunned as a standing enemy fights him.
    add:
      lore.shadow-warrior-magic:
        name: Shadow Warrior Magic
        aka: [Shadow Magic]
        grade: 1b
        publication: Mordheim Annual 2002
        spells: [
          pool-of-shadow, living-shadows, wings-of-night, cloak-of-darkness, shadowbind,
          shield-of-shadow,
        ]

      ability.shadow-warrior-magic:
        name: Wizard (Shadow Warrior Magic)
        summary: Casts Shadow Warrior Magic.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: shadow-warrior-magic

      spell.pool-of-shadow:
        name: Pool of Shadow
        summary: >-
          Until his next turn, he and friends within 6" may hide, even after running, and are in cover.
          It ends if an enemy comes that near.
        difficulty: 7
        do:
          - {give: condition.pool-of-shadow, until: givers-next-turn, quiet: true, worth: 0}
          - {give: condition.in-the-pool, to: each warrior within 6, until: givers-next-turn, worth: 0.03}
          - may: do they hide?
            do: {mark: hidden, to: each warrior who has.in-the-pool and not engaged}
      condition.pool-of-shadow:
        name: Pool of Shadow
        summary: An enemy who comes within 6" ends the spell.
        grants: [aura.pool-of-shadow]
      aura.pool-of-shadow:
        name: Edge of the shadow
        summary: An enemy within 6" ends the Pool of Shadow.
        gives: condition.stirring-the-pool
        range: 6
        to: enemies
      condition.stirring-the-pool:
        name: Inside the Pool of Shadow
        summary: He ends the spell as his shooting phase begins.
        reacts:
          - event: shooting-begins
            do:
              - {unmark: hidden, to: each enemy who has.in-the-pool and not concealed}
              - {take: condition.in-the-pool, to: each enemy who has.in-the-pool}
              - {take: condition.pool-of-shadow, to: each enemy who has.pool-of-shadow, quiet: true}
      condition.in-the-pool:
        name: Wrapped in shadow
        summary: He may hide in the open, and is shot at as if in cover.
        sets: {hides-in-the-open: 1}
        modifiers: [{stat: enemy-to-hit, add: -1, when: [shooting, not cover]}]

      spell.living-shadows:
        name: The Living Shadows
        summary: An S4 hit, with no armour save, on an enemy within 12" who is within 2" of a wall.
        aka: [Living Shadows]
        difficulty: 7
        target: {range: 12, near_a_wall: 2}
        effects: [{hits: 1, strength: 4, armour: false}]

      spell.wings-of-night:
        name: Wings of Night
        summary: From within 2" of a wall, he moves up to 12" to another such place. Contact is a charge.
        difficulty: 6
        near_a_wall: 2
        target: {range: 12, sight: false, optional: true, near_a_wall: 2}
        effects: [{to: caster, charges: true, flies: 12}]

      spell.cloak-of-darkness:
        name: Cloak of Darkness
        summary: Nobody may charge him or aim at him, until he shoots, casts or fights.
        difficulty: 7
        cast_when: not engaged
        effects: [{gives: {trait: condition.cloak-of-darkness}, worth: 0.1}]
      condition.cloak-of-darkness:
        name: Cloak of Darkness
        summary: Nobody may charge him or aim at him, until he shoots, casts or fights.
        modifiers: [{stat: shielded, add: 1, when: action.aimed, label: His target is cloaked in darkness}]
        reacts:
          - {event: shoots, id: shot, do: {take: condition.cloak-of-darkness}}
          - {event: round-begins, id: fight, do: {take: condition.cloak-of-darkness}}
          - event: casts
            id: spell
            when: not casting.cloak-of-darkness
            do: {take: condition.cloak-of-darkness}

      spell.shadowbind:
        name: Shadowbind
        summary: >-
          An enemy within 24" and within 2" of a wall moves only on a Strength test at -1, and is
          attacked as if stunned. It lasts until the caster is wounded or tries another spell.
        difficulty: 9
        target: {range: 24, near_a_wall: 2}
        effects:
          - {gives: {trait: condition.shadowbound, ends: [caster-wounded, recast]}, worth: 0.4}
          - {to: caster, gives: {trait: condition.binding-shadows, ends: [caster-wounded]}, worth: 0}
      condition.shadowbound:
        name: Shadowbound
        summary: He moves only on a Strength test at -1, and is attacked as if stunned.
        modifiers:
          - stat: barred
            add: 1
            when: [action.move or action.charge, not has.slipped-the-shadows]
            label: Shadows hold him
        reacts:
          - event: recovers
            id: struggle
            do:
              test: strength
              modifier: -1
              passed: {give: condition.slipped-the-shadows, until: turn-ends}
          - event: round-begins
            id: helpless
            when: [held-in-combat, not has.slipped-the-shadows]
            do: {become: stunned, if_worse: true}
      condition.slipped-the-shadows: {name: Free of the shadows, summary: He may move in this turn.}
      condition.binding-shadows:
        name: Keeping up Shadowbind
        summary: Shadowbind ends if he tries another spell.
        reacts:
          - {event: casts, id: cast, when: not casting.shadowbind, do: {use: outcome.shadows-let-go}}
          - {event: fails-to-cast, id: tried, do: {use: outcome.shadows-let-go}}
      outcome.shadows-let-go:
        name: The shadows let go
        do:
          - {take: condition.shadowbound, to: each enemy who has.shadowbound}
          - {take: condition.binding-shadows, quiet: true}

      spell.shield-of-shadow:
        name: Shield of Shadow
        summary: Until his next turn, he or a friend within 12" has a 5+ armour save that nothing worsens.
        difficulty: 7
        target: {range: 12, whom: friends, himself: true}
        effects: [{gives: {trait: condition.shield-of-shadow, until: casters-next-turn}, worth: 0.15}]
      condition.shield-of-shadow:
        name: Shield of Shadow
        summary: His armour save is never worse than 5+.
        sets: {least-save: 2}
