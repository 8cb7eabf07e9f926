rules:
  prayers-of-ulric:
    title: Prayers of Ulric
    summary: The prayers of a Wolf Priest. They are not spells, and his pelt does not stop them.
    credit: Town Cryer 8
    supplement: true
    rulings:
      - >-
        In a simulation, Hammerschlag turns a knock-down into a stun on 4+, which is as likely as a
        2 for injury.
      - >-
        As a wolf he keeps the Wounds that he has. One who stays a wolf keeps his advances too, up
        to the maximums of a wolf.
    add:
      lore.prayers-of-ulric:
        name: Prayers of Ulric
        grade: 1b
        publication: Town Cryer 8
        tags: [prayers]
        spells: [
          snow-squall, hammerschlag, ulrics-bloodlust, wolfs-hunger, ulrics-howl, call-of-ulric,
        ]
      ability.prayers-of-ulric:
        name: Prayers of Ulric
        summary: Prays to Ulric.
        tags: [priest, caster]
        lore: prayers-of-ulric

      spell.snow-squall:
        name: Snow Squall
        summary: His foes are at -1 to hit him, until this close combat is over.
        tags: [prayer]
        difficulty: 6
        cast_when: engaged
        effects: [{gives: {trait: condition.snow-squall}, worth: 0.2}]
      condition.snow-squall:
        name: Snow Squall
        summary: His foes are at -1 to hit him.
        modifiers: [{stat: enemy-to-hit, add: -1, when: melee}]
        reacts:
          - {event: round-ends, when: not engaged, do: {take: condition.snow-squall}}
          - {event: turn-begins, when: not engaged, do: {take: condition.snow-squall}}

      spell.hammerschlag:
        name: Hammerschlag
        summary: An S4 hit on an enemy within 6", which stuns as a hammer does.
        tags: [prayer]
        difficulty: 10
        target: {range: 6}
        do:
          hit: 1
          strength: 4
          wounded:
            for: target
            do:
              when: [state.knocked-down, wounds = 0, not has.hard-head, stat.never-stunned = 0]
              if: D6 >= 4
              ask: did the injury roll show a 2?
              id: concussion
              then: {become: stunned}

      spell.ulrics-bloodlust:
        name: Bloodlust
        summary: +2 S in close combat, and critical hits on 5-6. Rolled for again each turn.
        tags: [prayer]
        difficulty: 7
        effects: [{gives: {trait: condition.ulrics-bloodlust, ends: [failed-casting]}, worth: 0.45}]
      condition.ulrics-bloodlust:
        name: Bloodlust
        summary: +2 S in close combat, and critical hits on 5-6.
        modifiers:
          - {stat: hit-strength, add: 2, when: melee}
          - {stat: critical-faces, set: 2, when: melee}

      spell.wolfs-hunger:
        name: Wolf's Hunger
        summary: Any one member of his warband is frenzied.
        tags: [prayer]
        difficulty: 7
        target: {range: 100, whom: friends, himself: true, sight: false, when: not frenzied}
        do: [{give: ability.frenzy, until: battle-ends, worth: 0.2}, {unmark: sobered, quiet: true}]

      spell.ulrics-howl:
        name: Ulric's Howl
        summary: >-
          For the rest of the battle his warband ignores fear and All Alone, and Rout tests are 1
          easier.
        tags: [prayer]
        difficulty: 10
        once: true
        do: {give: condition.ulrics-howl, to: each warrior, until: battle-ends, worth: 0.04}
      condition.ulrics-howl:
        name: Ulric's Howl
        summary: Ignores fear and All Alone, and Rout tests are 1 easier.
        sets: {ignores-fear: 1, ignores-all-alone: 1}
        modifiers: [{stat: test-bonus, add: 1, when: test.rout}]

      spell.call-of-ulric:
        name: Call of Ulric
        summary: >-
          He becomes a wolf, until he passes a test on its Ld in a shooting phase. If he fails a
          last one when the battle ends, he is a wolf for good.
        tags: [prayer]
        difficulty: 10
        do: {give: condition.wolf-shape, until: battle-ends, worth: 0.05}
      condition.wolf-shape:
        name: Wolf's shape
        summary: M6, WS4, S4, T4, I5, A2 and Ld6, with no weapons or prayers.
        grants: [ability.only-fangs]
        modifiers:
          - {stat: M, at_least: 6}
          - {stat: M, at_most: 6}
          - {stat: WS, at_least: 4}
          - {stat: WS, at_most: 4}
          - {stat: S, at_least: 4}
          - {stat: S, at_most: 4}
          - {stat: T, at_least: 4}
          - {stat: T, at_most: 4}
          - {stat: I, at_least: 5}
          - {stat: I, at_most: 5}
          - {stat: A, at_least: 2}
          - {stat: A, at_most: 2}
          - {stat: Ld, at_least: 6}
          - {stat: Ld, at_most: 6}
        reacts:
          - event: shooting-begins
            when: not down
            do:
              may: does he try to become a man again?
              usually_if: not engaged
              do: {test: leadership, own: true, passed: {take: condition.wolf-shape}}
          - event: battle-ends
            do: {test: leadership, own: true, failed: {give: condition.wolf-for-good, until: for-good}}
      ability.only-fangs:
        name: Only Fangs
        summary: He fights with his teeth, and neither shoots nor prays.
        sets: {needs-no-weapon: 1, cannot-cast: 1}
        modifiers:
          - {stat: hands, at_most: 0}
          - {stat: BS, at_most: 0}
      condition.wolf-for-good:
        name: A wolf for good
        summary: >-
          He has the profile of a wolf, and learns only Speed skills. Scale Sheer Surfaces does
          nothing for him.
        grants: [ability.only-fangs]
        adds: {M: 2, WS: 1, S: 1, T: 1, I: 2, A: 1, Ld: -2}
        modifiers:
          - {stat: M, at_most: 7}
          - {stat: WS, at_most: 6}
          - {stat: S, at_most: 4}
          - {stat: T, at_most: 4}
          - {stat: I, at_most: 7}
          - {stat: A, at_most: 3}
          - {stat: Ld, at_most: 7}
          - {stat: climb, at_most: 1}
          - {stat: test-passes, at_most: 0, when: test.climb}
        reacts: [{event: picks-skill, do: [{learn: skill-list.speed}, cancel]}]
