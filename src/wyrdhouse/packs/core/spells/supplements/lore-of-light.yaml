rules:
  lore-of-light:
    title: The Lore of Light
    summary: The spells of the Truthsayer of Albion.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - We read the save of the Light of Battle as one that cannot be reduced, so it is a ward save.
      - The Gift of Life brings a warrior back within 1" of where he fell.
    add:
      lore.light:
        name: Lore of Light
        grade: 1b
        publication: Town Cryer 15
        spells: [
          wings-of-fate, light-of-battle, gift-of-life, blessing-of-valour, boon-of-courage,
          voice-of-command,
        ]
      ability.lore-of-light:
        name: Wizard (Lore of Light)
        summary: Casts spells of the Lore of Light.
        tags: [wizard, caster]
        lore: light
      spell.wings-of-fate:
        name: Wings of Fate
        summary: D3 S2 hits on an enemy within 18".
        difficulty: 6
        target: {range: 18}
        do: {hit: D3, strength: 2}
      spell.light-of-battle:
        name: Light of Battle
        summary: A friend within 12" has a 5+ ward save until the caster's next turn.
        difficulty: 6
        target: {range: 12, whom: friends}
        do: {give: condition.light-of-battle, until: givers-next-turn}
      condition.light-of-battle: {name: Light of Battle, summary: A 5+ ward save., sets: {ward-save: 2}}
      spell.gift-of-life:
        name: Gift of Life
        summary: A friend who has just fallen returns, with one Wound.
        difficulty: 9
        target: {range: 1, whom: friends, fallen: true, when: just-fallen}
        do: [{revive: 1, where_he_fell: true}, {for: target, do: {lose: {wounds: W - 1}}}]
      spell.blessing-of-valour:
        name: Blessing of Valour
        summary: A friend within 24" has +1 to hit in close combat in this turn.
        difficulty: 8
        target: {range: 24, whom: friends}
        do: {give: condition.blessing-of-valour, until: turn-ends}
      condition.blessing-of-valour:
        name: Blessing of Valour
        summary: +1 to hit in close combat.
        modifiers: [{stat: to-hit, add: 1, when: melee}]
      spell.boon-of-courage:
        name: Boon of Courage
        summary: >-
          The caster and his friends within 12" ignore psychology and All Alone tests, to the end of
          his next turn.
        difficulty: 8
        do: {give: condition.boon-of-courage, to: each warrior within 12, until: his-next-turn-ends}
      condition.boon-of-courage:
        name: Boon of Courage
        summary: He ignores psychology and All Alone tests.
        sets: {ignores-psychology: 1, ignores-all-alone: 1}
      spell.voice-of-command:
        name: Voice of Command
        summary: An enemy within 24" can do nothing in his next turn.
        difficulty: 9
        target: {range: 24}
        do: {give: condition.commanded, until: his-next-turn-ends}
      condition.commanded:
        summary: He takes no action, and strikes no blow in his own turn.
        modifiers:
          - {stat: barred, add: 1, label: The voice holds him}
        # A modifier that named `own-turn` would double the rounds in everybody's odds.
        reacts: [{event: round-begins, when: own-turn, do: {mark: dazed, quiet: true}}]
