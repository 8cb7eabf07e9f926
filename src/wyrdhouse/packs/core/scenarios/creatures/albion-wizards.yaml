rules:
  albion-wizards:
    title: The wizards of Albion
    summary: The Truthsayer and the Dark Emissary, whom a scenario lends, and their two lores.
    credit: Town Cryer 15
    rulings:
      - The saves of the Triskele, the Spiral and the Light of Battle are ward saves.
      - One who is betrayed in death strikes one blow at a friend within his charge range.
      - The Gift of Life brings a warrior back beside the caster.
    add:
      warrior.truthsayer:
        unlisted: true
        race: human
        profile: 4 4 3 4 4 2 4 2 9
        kits: [[halberd]]
        grants: [ability.lore-of-light, ability.staff-of-light, ability.triskele]
      ability.staff-of-light:
        name: Staff of Light
        summary: It is his halberd. Once a turn it stops an enemy's spell on 4+.
        reacts:
          - event: enemy-casts
            when: [not prayer, not senseless]
            uses: 1
            per: turn
            do: {roll: D6, needs: 4, passed: cancel, failed: {say: The staff fails to stop it.}}
      ability.triskele: {name: The Triskele, summary: A 4+ ward save., sets: {ward-save: 3}}

      warrior.dark-emissary:
        name: Dark Emissary
        unlisted: true
        race: human
        profile: 4 3 3 3 3 2 3 1 8
        kits: [[staff]]
        grants: [ability.lore-of-darkness, ability.staff-of-darkness, ability.spiral]
      ability.staff-of-darkness: {name: Staff of Darkness, summary: +1 to cast., adds: {casting-roll: 1}}
      ability.spiral: {name: The Spiral, summary: A 5+ ward save., sets: {ward-save: 2}}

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
        summary: Casts spells of the Lore of Light, and begins with three.
        sets: {starting-spells: 3}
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
        do: [{revive: 1}, {for: target, do: {lose: {wounds: W - 1}}}]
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
        summary: Casts spells of the Lore of Darkness, and begins with four.
        sets: {starting-spells: 4}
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
