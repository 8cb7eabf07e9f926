rules:
  wizards-mansion:
    title: The Wizard's Mansion
    add:
      scenario.wizards-mansion:
        name: The Wizard's Mansion
        publication: Town Cryer
        issue: 5
        credit: Mark Havener
        summary: One warband holds a wizard's house against all comers. The last on the field loots it.
        tags: [multiplayer]
        layout: centre
        table_size: 72x48
        zones: [central-lair]
        roles:
          defender:
            goes_to: [highest-rating, most-warriors]
            deploys: within 6 of the central building
          attacker: {deploys: within 6 of own edge}
        edges: segments
        turn_order: clockwise
        alliances: true
        shares_prizes: true
        reacts:
          - event: musters
            for: warband
            when: role.defender
            summary: >-
              For each attacker after the first, the defender finds one thing by a D6, never the same
              twice: 1 the Wooden Man, 2 D3 doses of Mandrake Root, 3 D3 doses of Crimson Shade,
              4 a lucky charm, 5 a holy relic, 6 Cathayan silks.
            do:
              repeat: warbands - 2
              do:
                id: find
                name: The defender's find
                roll: D6
                roll_again: true
                rows:
                  1:
                    - {note: mansion-wooden-man, when: fact.mansion-wooden-man = 0}
                    - {summon: mansion-wooden-man, side: defender, at: in the central building}
                  2:
                    - {note: mansion-root, when: fact.mansion-root = 0}
                    - {give: item.mandrake-root, number: D3, to: chosen hero, until: for-good, id: doses}
                  3:
                    - {note: mansion-shade, when: fact.mansion-shade = 0}
                    - {give: item.crimson-shade, number: D3, to: chosen hero, until: for-good, id: doses}
                  4:
                    - {note: mansion-charm, when: fact.mansion-charm = 0}
                    - {give: item.lucky-charm, to: chosen hero, until: for-good}
                  5:
                    - {note: mansion-relic, when: fact.mansion-relic = 0}
                    - {give: item.holy-relic, to: chosen hero, until: for-good}
                  6:
                    - {note: mansion-silks, when: fact.mansion-silks = 0}
                    - {give: item.cathayan-silk-clothes, to: chosen hero, until: for-good}
        awards: [neutral-felled, mansion-leavings, mansion-treasure]
        rulings:
          - It is meant for three or more warbands, but two may play it.
          - The silk cloak is a set of Cathayan silk clothes.
          - >-
            The defender gives each find to a Hero, who keeps it. After a game that was not tracked, he
            adds what is left of it to his roster himself.
          - On the drawn table the Wooden Man stands still, until he can charge somebody indoors.

      fact.mansion-wooden-man: {name: Began with the Wooden Man, of: warband}
      fact.mansion-root:
        name: Began with the Mandrake Root
        of: warband
        asked_of: [[scenario.wizards-mansion, role.defender]]
      fact.mansion-shade: {like: fact.mansion-root, name: Began with the Crimson Shade}
      fact.mansion-charm: {like: fact.mansion-root, name: Began with the lucky charm}
      fact.mansion-relic: {like: fact.mansion-root, name: Began with the holy relic}
      fact.mansion-silks: {like: fact.mansion-root, name: Began with the Cathayan silks}

      warrior.mansion-wooden-man:
        like: warrior.zombie
        name: Wooden Man
        unlisted: true
        profile: 4 2 0 4 4 1 1 1 5
        grants+: [ability.keeps-to-its-lair]

      award.mansion-leavings:
        name: What the defender missed
        summary: The winner has each of the finds with which the defender did not begin, but the Wooden Man.
        for_warband: true
        to: won
        do:
          - {give: item.mandrake-root, number: D3, when: battle.fact.mansion-root = 0}
          - {give: item.crimson-shade, number: D3, when: battle.fact.mansion-shade = 0}
          - {give: item.lucky-charm, when: battle.fact.mansion-charm = 0}
          - {give: item.holy-relic, when: battle.fact.mansion-relic = 0}
          - {give: item.cathayan-silk-clothes, when: battle.fact.mansion-silks = 0}
      award.mansion-treasure:
        name: The wizard's treasure
        summary: >-
          The winner has 5D6 gc, and rolls a D6 for each of: D3 gems worth 10 gc each (5+), a tome of
          magic (4+), a gromril sword (5+), an athame (4+), D3 doses of healing herbs (4+), and a dispel
          scroll (5+).
        for_warband: true
        to: won
        outcome: mansion-treasure
      outcome.mansion-treasure:
        name: The wizard's treasure
        does:
          gold: 5D6
          each:
            - {name: gems, on: 5, items: {gem: D3}}
            - {name: a tome of magic, on: 4, items: {tome-of-magic: 1}}
            - {name: a gromril sword, on: 5, items: {sword: 1}, upgrades: [gromril]}
            - {name: an athame, on: 4, items: {athame: 1}}
            - {name: healing herbs, on: 4, items: {healing-herbs: D3}}
            - {name: a dispel scroll, on: 5, items: {dispel-scroll: 1}}

      item.athame:
        like: item.dagger
        name: Athame
        summary: A silver dagger, worth 10 gc. After its first blows in a battle it is at -1 S, like a fist.
        tags: [one-handed, bladed, any-knife]
        slot: melee
        counts_as: dagger
        worth: 10
        reacts:
          - {event: attacks, when: not has.athame-blunted, do: {give: condition.athame-blunted}}
        cost: null
      condition.athame-blunted:
        name: Blunted athame
        summary: His athame strikes at -1 S.
        modifiers: [{stat: hit-strength, add: -1, when: item.athame}]
