rules:
  goblin-magic:
    title: Goblin Magic
    summary: The spells of the Shamans of the Night Goblins from the web.
    credit: The Night Goblins list from the web
    supplement: true
    rulings:
      - The roll under Toughness against the Wind of Gork is an ordinary Toughness test.
      - "'Ere We Go! helps the Shaman too."
    add:
      lore.goblin-magic:
        name: Goblin Magic
        grade: 1b
        publication: Web
        spells: [
          goblin-wind-of-gork, goblin-gaze-of-mork, goblin-eadbanger, goblin-leap-of-waaagh,
          goblin-idol-of-gork, goblin-ere-we-go,
        ]

      ability.goblin-magic:
        name: Wizard (Goblin Magic)
        summary: Casts Goblin Magic.
        tags: [wizard, caster]
        lore: goblin-magic

      spell.goblin-wind-of-gork:
        name: Wind of Gork
        summary: The first model in line within 12" passes a Toughness test, or takes an S2 hit and is knocked down.
        difficulty: 6
        target: {range: 12, pick: first-in-line}
        effects: [{test: toughness, hits: 1, strength: 2, lays_low: knocked-down}]

      spell.goblin-gaze-of-mork:
        name: Gaze of Mork
        summary: D3 S3 hits on the first model in line within 12".
        difficulty: 8
        target: {range: 12, pick: first-in-line}
        effects: [{hits: D3, strength: 3}]

      spell.goblin-eadbanger:
        name: "'Eadbanger"
        summary: >-
          The first model in line within 6" takes a hit for each of the caster's Attacks, as strong
          as his Toughness. The caster then goes out of action on a 1.
        difficulty: 8
        target: {range: 6, pick: first-in-line}
        do:
          - {hit: roster.A, strength: T}
          - {roll: D6, id: overload, to: self, rows: {1: {become: out-of-action}}}

      spell.goblin-leap-of-waaagh:
        name: Leap of Waaagh!
        summary: The caster or a Goblin within 3" moves anywhere within 12". Contact is a charge.
        difficulty: 7
        target: {range: 3, whom: friends, himself: true, sight: false, when: is.goblin}
        do:
          for: target
          do:
            choose:
              Into a combat:
                - {charge: chosen enemy within 12, flying: true, when: not down}
              To open ground: {move: 12}

      spell.goblin-idol-of-gork:
        name: Idol of Gork
        summary: The caster has +1 WS, S and A until he is wounded.
        difficulty: 8
        effects: [{gives: {trait: condition.goblin-idol-of-gork, ends: [caster-wounded]}, worth: 0.4}]

      condition.goblin-idol-of-gork:
        name: Idol of Gork
        summary: +1 WS, S and A.
        adds: {WS: 1, S: 1, A: 1}

      spell.goblin-ere-we-go:
        name: "'Ere We Go!"
        summary: Friends within 6" are knocked down in place of stunned, until the caster is wounded.
        difficulty: 8
        effects: [{gives: {trait: condition.goblin-ere-we-go, ends: [caster-wounded]}, worth: 0.25}]

      condition.goblin-ere-we-go:
        name: "'Ere We Go!"
        summary: Friends within 6" are never stunned.
        grants: [aura.goblin-ere-we-go]

      aura.goblin-ere-we-go:
        name: "'Ere We Go!"
        summary: Friends within 6" are never stunned.
        gives: condition.full-of-waaagh
        range: 6
        himself: true

      condition.full-of-waaagh:
        name: Full of Waaagh!
        summary: Stunned counts as knocked down.
        grants: [ability.no-pain]
