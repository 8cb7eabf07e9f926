rules:
  elemental-earth:
    title: Elemental Lore of Earth
    summary: One of the four lores of the Sorcerous Society.
    credit: Chris Van Tighem and Tom Bell, in Letters of the Damned 4
    supplement: true
    rulings:
      - Healing Might helps enemies as well as friends.
      - One who is cursed with thorns tests as he recovers, and still fights in close combat.
    add:
      lore.elemental-earth:
        name: Elemental Lore of Earth
        grade: 2a
        publication: Letters of the Damned 4
        spells: [
          flesh-of-clay, healing-might, curse-of-thorns, jozuns-decay, hunters-spear,
          society-shifting-sands,
        ]
      ability.lore-of-earth:
        name: Wizard (Elemental Lore of Earth)
        summary: Casts from the Elemental Lore of Earth, and no other.
        tags: [wizard, caster]
        lore: elemental-earth
        supplants_lore: true

      spell.flesh-of-clay:
        name: Flesh of Clay
        summary: The caster's T is doubled, and his M and I are halved, until he is knocked down or stunned.
        difficulty: 8
        effects: [{gives: {trait: condition.flesh-of-clay, ends: [caster-down]}, worth: 0.3}]
      condition.flesh-of-clay:
        name: Flesh of Clay
        summary: His T is doubled, and his M and I are halved.
        modifiers: [{stat: T, times: 2}, {stat: M, times: 0.5}, {stat: I, times: 0.5}]

      spell.healing-might:
        name: Healing Might
        summary: All within 4" stand up, and all within 2" regain their Wounds.
        difficulty: 9
        effects:
          - {to: {within: 2, whom: everyone, himself: true}, heals: all}
          - {to: {within: 4, whom: everyone}, when: down, stands_up: true}

      spell.curse-of-thorns:
        name: Curse of Thorns
        summary: An enemy within 18" can only defend himself, until he passes a Toughness test.
        difficulty: 6
        target: {range: 18}
        do: {test: T, failed: {give: condition.curse-of-thorns, until: battle-ends, worth: 0.3}}
      condition.curse-of-thorns:
        name: Curse of Thorns
        summary: He cannot move, shoot or cast, until he passes a Toughness test.
        modifiers: [{stat: barred, add: 1, label: Pain roots him to the spot}]
        reacts: [{event: recovers, do: {test: T, passed: {take: condition.curse-of-thorns}}}]

      spell.jozuns-decay:
        name: Jozun's Decay
        summary: >-
          An enemy within 12" loses 1 T at once and in each recovery phase, until he passes a Ld
          test. At 0 he is out of action. It is cast on him only once.
        difficulty: 9
        target: {range: 12, when: not has.touched-by-decay}
        do:
          for: target
          do:
            - {give: condition.touched-by-decay, until: battle-ends, quiet: true, worth: 0}
            - test: leadership
              failed: [{give: condition.jozuns-decay, until: battle-ends, worth: 0.2}, {use: outcome.jozuns-decay}]
      condition.touched-by-decay: {name: Touched by Jozun's Decay, summary: It cannot be cast on him again.}
      condition.jozuns-decay:
        name: Jozun's Decay
        summary: He loses 1 T in each recovery phase, until he passes a Ld test.
        reacts:
          - event: recovers
            do: {test: leadership, passed: {take: condition.jozuns-decay}, failed: {use: outcome.jozuns-decay}}
      outcome.jozuns-decay:
        name: Jozun's Decay
        do: {if: T > 1, then: {boost: {T: -1}}, else: {become: out-of-action}}

      spell.hunters-spear:
        name: The Hunter's Spear
        summary: +2 S and +1 A, for as long as he passes a Ld test each turn.
        difficulty: 8
        effects: [{gives: {trait: condition.hunters-spear, ends: [failed-leadership]}, worth: 0.5}]
      condition.hunters-spear: {name: The Hunter's Spear, summary: +2 S and +1 A., adds: {S: 2, A: 1}}

      spell.society-shifting-sands:
        name: Shifting Sands
        summary: >-
          An enemy in sight is knocked down until he passes an Initiative test, at +1 for each friend
          within 1". He tests at once, and in each of his turns.
        difficulty: 8
        target: {range: 100}
        do:
          for: target
          do:
            test: I
            modifier: count(friend within 1)
            failed:
              - {give: condition.society-sinking, until: battle-ends, worth: 0.1}
              - {become: knocked-down, if_worse: true}
      condition.society-sinking:
        name: Shifting Sands
        summary: He stays knocked down until he passes an Initiative test.
        reacts:
          - event: turn-begins
            order: -20
            do:
              test: I
              modifier: count(friend within 1)
              passed: {take: condition.society-sinking}
              failed: {become: knocked-down, if_worse: true}
