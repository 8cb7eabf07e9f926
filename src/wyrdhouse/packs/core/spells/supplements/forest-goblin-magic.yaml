rules:
  forest-goblin-magic:
    title: Forest Goblin Magic
    summary: The magic of Forest Goblin Shamans.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - The roll against the Wind of Gork is an ordinary Toughness test.
      - "'Ere We Go helps the Shaman too."
    add:
      lore.forest-goblin-magic:
        name: Forest Goblin Magic
        grade: 1b
        publication: The Nemesis Crown
        spells: [wind-of-gork, gaze-of-mork, eadbanger, leap-of-waaagh, idol-of-gork, forest-ere-we-go]

      ability.forest-goblin-magic:
        name: Wizard (Forest Goblin Magic)
        summary: Casts Forest Goblin Magic.
        tags: [wizard, caster]
        lore: forest-goblin-magic

      spell.wind-of-gork:
        name: Wind of Gork
        summary: >-
          The first model in line within 12" passes a Toughness test, or takes an S2 hit and is knocked
          down.
        difficulty: 6
        target: {range: 12, pick: first-in-line}
        effects: [{test: toughness, hits: 1, strength: 2, lays_low: knocked-down}]

      spell.gaze-of-mork:
        name: Gaze of Mork
        summary: D3 S3 hits on the first model in line, within 12".
        difficulty: 8
        target: {range: 12, pick: first-in-line}
        effects: [{hits: D3, strength: 3}]

      spell.eadbanger:
        name: "'Eadbanger"
        summary: >-
          A hit for each of his Attacks, with his Toughness as its Strength, on the first model in line
          within 6". On a 1 afterwards he is out of action.
        difficulty: 8
        target: {range: 6, pick: first-in-line}
        do:
          - {hit: A, strength: T}
          - {roll: D6, id: overload, to: self, name: collapses on a 1, rows: {1: {become: out-of-action}}}

      spell.leap-of-waaagh:
        name: Leap of Waaagh!
        summary: He or a Goblin within 3" goes anywhere within 12". Contact is a charge.
        difficulty: 7
        target: {range: 3, whom: friends, himself: true, when: [is.goblin, not down]}
        do:
          for: target
          do:
            id: leap
            choose:
              Leap at an enemy:
                when: count(enemy within 12) > 0
                charge: chosen enemy within 12
                flying: true
              Leap to a place: {move: 12}

      spell.idol-of-gork:
        name: Idol of Gork
        summary: +1 WS, +1 S and +1 A, until he is wounded.
        difficulty: 8
        effects: [{gives: {trait: condition.idol-of-gork, ends: [caster-wounded]}, worth: 0.4}]
      condition.idol-of-gork:
        {name: Idol of Gork, summary: "+1 WS, +1 S and +1 A.", adds: {WS: 1, S: 1, A: 1}}

      spell.forest-ere-we-go:
        name: "'Ere We Go"
        summary: For friends within 6", stunned counts as knocked down, until he is wounded.
        difficulty: 8
        effects: [{gives: {trait: condition.goblin-chant, ends: [caster-wounded]}, worth: 0.25}]
      condition.goblin-chant:
        name: Chanting
        summary: For friends within 6", stunned counts as knocked down.
        grants: [aura.goblin-chant]
      aura.goblin-chant:
        name: "'Ere We Go"
        summary: For friends within 6", stunned counts as knocked down.
        gives: condition.roused-by-the-chant
        range: 6
        himself: true
      condition.roused-by-the-chant:
        {name: Roused by the chant, summary: Stunned counts as knocked down., grants: [ability.no-pain]}
