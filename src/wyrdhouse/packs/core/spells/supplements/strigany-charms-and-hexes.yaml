rules:
  strigany-charms-and-hexes:
    title: Charms & Hexes of the Strigany
    summary: The magic of a Strigany Seer, which differs from a Witch's in its difficulties and its last spell.
    credit: Brahm Tazoul, in the Sylvania supplement
    supplement: true
    rulings:
      - Scry re-rolls D3 dice, and does not change them by 1 as well.
      - The Curse re-rolls his hits, wounds and armour saves.
      - The Age of Stone takes no Wound.
    add:
      lore.strigany-charms-and-hexes:
        name: Charms & Hexes (Strigany)
        grade: 2a
        publication: Sylvania
        spells: [
          strigany-scry, strigany-curse, strigany-dust-of-the-blind, strigany-age-of-stone,
          strigany-warriors-bane, cure-of-thorns,
        ]
      ability.strigany-charms:
        name: Wizard (Charms & Hexes)
        summary: Casts the Charms & Hexes of the Strigany.
        tags: [wizard, caster]
        lore: strigany-charms-and-hexes

      spell.strigany-scry:
        name: Scry
        summary: One friend anywhere may re-roll D3 dice in this turn.
        difficulty: 8
        target: {range: 100, whom: friends, himself: true, sight: false}
        do:
          for: target
          do:
            - {give: condition.strigany-scried, until: turn-ends, worth: 0.1}
            - gain: {pool.strigany-scry: D3 - pool.strigany-scry}
      condition.strigany-scried: {name: Scry, summary: He may re-roll a few dice in this turn.}
      pool.strigany-scry:
        name: Scry
        of: condition.strigany-scried
        points: 1
        rerolls: die

      spell.strigany-curse:
        name: Curse
        summary: An enemy within 12" re-rolls his successes until the end of his next turn.
        difficulty: 8
        target: {range: 12}
        effects: [{gives: {trait: condition.strigany-curse, until: holders-next-turn-ends}}]
      condition.strigany-curse:
        name: Curse
        summary: He must re-roll his hits, wounds and armour saves.
        sets: {hit-reroll-success: 1, wound-reroll-success: 1, save-reroll-success: 1}

      spell.strigany-dust-of-the-blind:
        name: Dust of the Blind
        summary: >-
          An enemy within 16" wanders at random with half his WS, and cannot shoot, run or charge,
          until the Seer moves or casts again.
        difficulty: 9
        target: {range: 16}
        do: [{give: condition.strigany-blind, worth: 0.4}, {give: condition.strigany-holding-still, to: caster, quiet: true, worth: 0}]
        enchantments: [{trait: condition.strigany-blind, ends: [recast]}]
      condition.strigany-blind:
        name: Dust of the Blind
        summary: He wanders at random with half his WS, and cannot shoot, run or charge.
        modifiers:
          - {stat: WS, times: 0.5}
          - {stat: barred, add: 1, when: action.shoot or action.run or action.charge, label: He is blind}
        reacts:
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do: [{face: random}, {blunder: M, charges: false}]
      condition.strigany-holding-still:
        name: Holding a hex
        summary: The blindness ends if she moves or casts another spell.
        reacts:
          - {event: moves, do: {use: outcome.strigany-sight-returns}}
          - {event: casts, when: not casting.strigany-dust-of-the-blind, do: {use: outcome.strigany-sight-returns}}
      outcome.strigany-sight-returns:
        name: Sight returns
        do:
          - {take: condition.strigany-blind, to: each enemy who has.strigany-blind}
          - {take: condition.strigany-holding-still, quiet: true}

      spell.strigany-age-of-stone:
        name: Age of Stone
        summary: An enemy within 12" has -1 to each characteristic but Wounds, until the end of his next turn.
        difficulty: 8
        target: {range: 12}
        effects: [{gives: {trait: condition.strigany-aged, until: holders-next-turn-ends}, worth: 0.3}]
      condition.strigany-aged:
        name: Age of Stone
        summary: -1 to each characteristic but Wounds.
        adds: {M: -1, WS: -1, BS: -1, S: -1, T: -1, I: -1, A: -1, Ld: -1}

      spell.strigany-warriors-bane:
        name: Warrior's Bane
        summary: An enemy within 18" cannot shoot, and fights with his fists, until the end of his next turn.
        difficulty: 7
        target: {range: 18}
        effects: [{gives: {trait: condition.strigany-fumbling, until: holders-next-turn-ends}, worth: 0.2}]
      condition.strigany-fumbling:
        name: Warrior's Bane
        summary: He cannot shoot, and fights with his fists.
        modifiers:
          - {stat: hands, at_most: 0}
          - {stat: barred, add: 1, when: action.shoot, label: His weapons slip from his hands}

      spell.cure-of-thorns:
        name: Cure of Thorns
        summary: >-
          Each friend within 6" who is down stands up, and an enemy within 6" is laid as low in his
          place. With no enemy there, the Seer may take it on herself.
        difficulty: 9
        do:
          for: each friend within 6 who down
          do:
            if: count(enemy within 6 of other who not down) > 0
            then:
              - {become: stunned, to: chosen enemy within 6 of other who not down, when: state.stunned}
              - {become: knocked-down, to: chosen enemy within 6 of other who not down, when: state.knocked-down}
              - become: standing
              - {mark: stood-up, quiet: true}
            else:
              when: not other.down
              may: does the Seer take his injury?
              usually: "no"
              do:
                - {become: stunned, to: other, when: state.stunned}
                - {become: knocked-down, to: other, when: state.knocked-down}
                - become: standing
                - {mark: stood-up, quiet: true}
