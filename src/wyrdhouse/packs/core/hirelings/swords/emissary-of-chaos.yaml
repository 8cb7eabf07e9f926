rules:
  hire-emissary-of-chaos:
    title: Emissary of Chaos
    summary: An armoured champion of one of the four Dark Gods.
    credit: Fanatic Online 94
    supplement: true
    rulings:
      - His god is picked as he is hired, by the sigil that comes with his gear.
    add:
      warrior.emissary-of-chaos:
        name: Emissary of Chaos
        summary: An armoured champion of one of the four Dark Gods.
        grade: 2a
        publication: Fanatic Online 94
        tags: [evil, chaos]
        rank: hired-sword
        max: 1
        cost: 50
        upkeep: 20
        rating: 25
        profile: 4 5 3 4 4 1 4 1 9
        race: human
        skill_lists: [combat, strength]
        employers: >-
          warband.dark-elves or warband.possessed or warband.carnival-of-chaos or
          warband.norse-explorers or warband.beastman
        kits:
          - [sword, shield, chaos-armour, helmet, sigil-of-khorne]
          - [sword, shield, chaos-armour, helmet, sigil-of-tzeentch]
          - [sword, shield, chaos-armour, helmet, sigil-of-nurgle]
          - [sword, shield, chaos-armour, helmet, sigil-of-slaanesh]

      item.sigil-of-khorne:
        name: Sigil of Khorne
        summary: He is frenzied, and has +1 A.
        bound: true
        adds: {A: 1}
        grants: [ability.frenzy]

      item.sigil-of-tzeentch:
        name: Sigil of Tzeentch
        summary: He knows a Chaos Ritual, casts in armour, and may learn Academic skills.
        bound: true
        grants: [ability.emissary-of-tzeentch, skill.warrior-wizard]
      ability.emissary-of-tzeentch:
        like: ability.chaos-rituals
        name: Wizard (Emissary of Tzeentch)
        aka=: []
        skill_lists: [academic]

      item.sigil-of-nurgle:
        name: Sigil of Nurgle
        summary: He causes fear, and his every 6 to hit wounds automatically, as with Black Lotus.
        bound: true
        grants: [ability.fear]
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: [melee, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [melee, not enemy.has.immune-to-poison]}

      item.sigil-of-slaanesh:
        name: Sigil of Slaanesh
        summary: >-
          An enemy must pass a Ld test to charge him, and is at -1 to hit him in close combat.
        bound: true
        modifiers: [{stat: enemy-to-hit, add: -1, when: melee}]
        reacts: [{event: about-to-be-charged, do: {test: leadership, to: other, failed: cancel}}]
