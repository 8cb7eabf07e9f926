rules:
  arabian-elemental-magic:
    title: Arabian Elemental Magic
    summary: The magic of desert Mystics and of the Djinn.
    credit: Town Cryer 20
    supplement: true
    rulings:
      - >-
        Riding the Wind and Burning Hand are cast in the shooting phase, as other spells are. To ride
        the wind he must not have moved, and he may shoot afterwards.
      - >-
        Blessing of the Elements is rolled for as the post-battle sequence begins. It serves for one
        die of an injury roll, which is re-rolled, or else for one exploration die.
      - The blow of a Burning Hand does not count as fire, though the flames that it starts do.
    add:
      lore.arabian-elemental-magic:
        name: Arabian Elemental Magic
        aka: [Elemental Magic]
        grade: 1b
        publication: Town Cryer 20
        spells: [
          riding-the-wind, skin-of-stone, burning-hand, quicksand, storm-of-magic,
          blessing-of-the-elements,
        ]

      ability.arabian-elemental-magic:
        name: Wizard (Elemental Magic)
        summary: Casts Arabian Elemental Magic.
        tags: [wizard, caster]
        lore: arabian-elemental-magic

      spell.riding-the-wind:
        name: Riding the Wind
        summary: In place of his move he goes anywhere within 12+D6", but not into contact. He may shoot.
        difficulty: 6
        cast_when: [not moved, not engaged]
        do: [{move: 12 + D6}, {mark: moved, quiet: true}, {mark: move-spent, quiet: true}]
        reacts:
          - event: casts
            when: casting.riding-the-wind
            do:
              - {unmark: shot-spent, quiet: true}
              - {give: condition.windborne, until: turn-ends, quiet: true}
      condition.windborne:
        summary: He may still shoot, but casts no more in this turn.
        modifiers: [{stat: barred, add: 1, when: action.cast, label: He has cast already}]

      spell.skin-of-stone:
        name: Skin of Stone
        aka: [Stone Skin]
        summary: >-
          One friend within 6" has +2 to his armour save and -1 I, while he stays in range and the
          spell is rolled for again each turn.
        difficulty: 7
        target: {range: 6, whom: friends, himself: true}
        effects:
          - {gives: {trait: condition.skin-of-stone, ends: [failed-casting, recast]}, worth: 0.25}
      condition.skin-of-stone:
        name: Skin of Stone
        summary: +2 to his armour save, and -1 I.
        adds: {armour-save: 2, I: -1}
        reacts:
          - {event: recovers, when: count(giver within 6) = 0, do: {take: condition.skin-of-stone}}

      spell.burning-hand:
        name: Burning Hand
        tags: [fire]
        summary: >-
          For this round he may make one S5 attack in place of his own. Each wound counts as two, and a
          hit sets its victim on fire on 4+.
        difficulty: 8
        cast_when: engaged
        effects: [{gives: {trait: condition.burning-hand, until: round}, worth: 0.3}]
      condition.burning-hand:
        name: Burning Hand
        summary: He may make one S5 attack in place of his own, for two wounds. It kindles on 4+.
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: attack-limit, set: 1, when: special-attack}
          - {stat: hit-strength, at_least: 5, when: [melee, special-attack]}
          - {stat: hit-strength, at_most: 5, when: [melee, special-attack]}
          - {stat: armour-piercing, at_least: 0, when: [melee, special-attack]}
          - {stat: armour-piercing, at_most: 0, when: [melee, special-attack]}
          - {stat: wounds-each, set: 2, when: [melee, special-attack]}
        reacts:
          - event: hits
            when: [melee, special-attack]
            do: {for: other, do: {use: outcome.catch-fire-on-4}}

      spell.quicksand:
        name: Quicksand
        summary: >-
          A model within 6", and all within 3" of it, pass a Strength test or can neither move nor
          strike until the caster's next turn.
        difficulty: 6
        target: {range: 6, whom: everyone}
        effects:
          - to: {within: 3, of: target, whom: everyone, himself: true}
            test: strength
            gives: {trait: condition.in-quicksand, until: casters-next-turn}
            worth: 0.25
      condition.in-quicksand:
        name: In quicksand
        summary: He can neither move nor strike.
        sets: {cannot-attack: 1}
        modifiers:
          - stat: barred
            add: 1
            when: action.move or action.charge or action.escape
            label: He is caught in quicksand

      spell.storm-of-magic:
        name: Storm of Magic
        summary: An S5 hit on an enemy within 12".
        difficulty: 9
        target: {range: 12}
        effects: [{hits: 1, strength: 5}]

      spell.blessing-of-the-elements:
        name: Blessing of the Elements
        summary: >-
          Cast after a battle, unless he went out of action. One injury or exploration die is re-rolled,
          or an exploration die is moved by 1.
        difficulty: 6
        reacts:
          - event: after-battle
            when: unhurt
            do:
              roll: 2D6 + stat.casting-roll
              needs: 7 - held.spell.blessing-of-the-elements
              passed: {give: condition.elemental-fortune, to: warband}
      condition.elemental-fortune:
        name: Blessing of the Elements
        summary: One injury or exploration die is re-rolled, or an exploration die is moved by 1.
        reacts:
          - event: injury-result
            id: fortune-injury
            when: not result.harmless
            do:
              may: spend it on one die?
              do: [{take: condition.elemental-fortune, to: warband}, {reroll: one die}]
          - event: exploring
            id: fortune-search
            for: warband
            do:
              - take: condition.elemental-fortune
              - choose:
                  Move a die by 1: {give: condition.elemental-nudge}
                  Re-roll a die: {give: condition.elemental-reroll}
      condition.elemental-nudge:
        name: Nudged by the elements
        summary: One exploration die may be moved by 1.
        adds: {exploration-nudges: 1}
        reacts: [{event: explored, for: warband, do: {take: condition.elemental-nudge}}]
      condition.elemental-reroll:
        name: Favoured by the elements
        summary: One exploration die may be re-rolled.
        adds: {exploration-rerolls: 1}
        reacts: [{event: explored, for: warband, do: {take: condition.elemental-reroll}}]
