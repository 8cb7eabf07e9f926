rules:
  hire-imperial-tactician:
    title: Imperial Tactician
    summary: An officer who mends a deployment, and steadies a warband.
    credit: Fanatic Online 94
    supplement: true
    rulings:
      - In a simulated battle a false signal moves an enemy straight toward him, or straight away.
    add:
      warrior.imperial-tactician:
        name: Imperial Tactician
        summary: An officer who mends a deployment, and steadies a warband.
        aka: [Tactician]
        grade: 2a
        publication: Fanatic Online 94
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 20
        rating: 16
        profile: 4 4 3 3 3 1 5 1 9
        race: human
        skill_lists: [combat, strength, imperial-tactician]
        grants: [ability.expert-tactician, ability.read-the-battle]
        employers: warband.human
        kits: [[double-handed-weapon, dagger, tacticians-plate, helmet]]

      item.tacticians-plate:
        name: Tactician's plate armour
        summary: Saves on 4+. -1 M.
        tags: [armour, body-armour]
        slot: armour
        sets: {armour-save: 3}
        adds: {M: -1}

      ability.expert-tactician:
        name: Expert Tactician
        summary: Once all have deployed, up to D3+1 of his warband are set up again.
        reacts:
          - event: battle-begins
            order: 5
            when: on-table
            do: {for: chosen warrior, up_to: D3 + 1, do: redeploy}

      ability.read-the-battle:
        name: Read the Battle
        summary: Unless he is out of action, the warband passes its first Rout test.
        reacts: [{event: battle-begins, do: {give: condition.battle-well-read, to: warband, quiet: true}}]
      condition.battle-well-read:
        name: Read the Battle
        summary: The first Rout test is passed, unless the Tactician is out of action.
        reacts:
          - event: rout-test
            do:
              - {take: condition.battle-well-read, to: warband, quiet: true}
              - when: count(warrior who has.read-the-battle and on-table) > 0
                do: [{say: The Tactician holds the warband together.}, cancel]

      skill-list.imperial-tactician: {name: Imperial Tactician, special: true}
      skill.organized-search-party:
        name: Organized Search Party
        summary: One exploration die may be re-rolled.
        lists: [imperial-tactician]
        modifiers: [{stat: exploration-rerolls, add: 1, when: fought}]
      skill.send-false-signals:
        name: Send False Signals
        summary: Once all have deployed, he moves one model of each enemy warband D6".
        lists: [imperial-tactician]
        reacts:
          - event: battle-begins
            order: 4
            when: on-table
            do:
              tell: >-
                The player of {he} may move one model of each enemy warband D6", but not off the table
                or into harm.
              do:
                for: chosen enemy who not neutral
                up_to: count(opponents)
                do:
                  to: other
                  choose:
                    Draw him on: {move: D6, toward: other, to: self}
                    Send him back: {move: D6, away_from: other, to: self}
