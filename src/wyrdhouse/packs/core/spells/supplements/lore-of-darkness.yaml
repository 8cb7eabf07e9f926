rules:
  lore-of-darkness:
    title: The Lore of Darkness
    summary: The spells of the Dark Emissary of Albion.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - One who is betrayed in death strikes one blow at a friend within his charge range, and never shoots.
    add:
      lore.darkness:
        name: Lore of Darkness
        grade: 1b
        publication: Town Cryer 15
        spells: [
          bolt-of-dark-light, betrayal-in-death, nightmare, curse-of-the-dark-master, fog-of-death,
          coils-of-the-serpent,
        ]
      ability.lore-of-darkness:
        name: Wizard (Lore of Darkness)
        summary: Casts spells of the Lore of Darkness.
        tags: [wizard, caster]
        lore: darkness
      spell.bolt-of-dark-light:
        name: Bolt of Dark Light
        summary: An S5 hit on the first model in line, within 12".
        difficulty: 7
        target: {range: 12, pick: first-in-line}
        do: {hit: 1, strength: 5}
      spell.betrayal-in-death:
        name: Betrayal in Death
        summary: Until the caster's next turn, each enemy who falls first strikes at a friend of his.
        difficulty: 8
        do: {give: condition.betrayal-in-death, to: each enemy, until: givers-next-turn, quiet: true}
      condition.betrayal-in-death:
        name: Betrayal in Death
        summary: As he falls, he strikes one blow at the nearest friend within his charge range.
        reacts:
          - event: about-to-fall
            when: melee or shooting or spell
            uses: 1
            per: turn
            do: {hit: 1, strength: S, to_hit: WS, to: nearest friend within 2 * M}
      spell.nightmare:
        summary: An enemy within 18" passes a fear test, or flees.
        difficulty: 7
        target: {range: 18, spares: [causes-fear, ignores-fear, ignores-psychology]}
        effects: [{test: fear, flees: true}]
      spell.curse-of-the-dark-master:
        name: Curse of the Dark Master
        summary: An enemy within 24" is at -1 to hit until the caster's next turn.
        difficulty: 8
        target: {range: 24}
        do: {give: condition.dark-masters-curse, until: givers-next-turn}
      condition.dark-masters-curse: {name: The Dark Master's curse, summary: -1 to hit., adds: {to-hit: -1}}
      spell.fog-of-death:
        name: Fog of Death
        summary: >-
          Each enemy takes an S2 hit on 4+, and each friend on a 6. Nobody sees beyond 3D6" until the
          caster's next turn.
        difficulty: 10
        do:
          - {for: each enemy, do: {roll: D6, needs: 4, passed: {hit: 1, strength: 2}}}
          - {for: each friend, do: {roll: D6, needs: 6, passed: {hit: 1, strength: 2}}}
          - {roll: 3D6, as: inches, name: inches of sight}
          - {give: condition.fog-of-death, to: battle, boost: {sight: inches}, until: givers-next-turn}
      condition.fog-of-death:
        name: Fog of Death
        summary: He sees only as far as was rolled.
        sets: {sight: 0}
      spell.coils-of-the-serpent:
        name: Coils of the Serpent
        summary: An enemy within 6" passes a Toughness test, or is out of action.
        difficulty: 10
        target: {range: 6}
        do: {test: T, failed: {become: out-of-action}}
