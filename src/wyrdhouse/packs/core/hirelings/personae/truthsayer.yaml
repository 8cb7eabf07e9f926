rules:
  truthsayer:
    title: The Truthsayer
    summary: A good wizard of Albion, who fights one battle for nothing.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - He is meant for campaigns in Albion. No rating is printed, so he adds none.
      - The Triskele's save is a ward save. His staff does not stop prayers.
      - His rival is rolled for as each of his own turns ends, and comes on at a random edge.
    add:
      warrior.truthsayer:
        name: Truthsayer
        summary: A good wizard of Albion, who fights one battle for nothing.
        grade: 1b
        publication: Town Cryer 15
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 0
        profile: 4 4 3 4 4 2 4 2 9
        race: human
        tags: [good]
        employers: warband.good
        kits: [[halberd]]
        grants: [
          ability.lore-of-light, ability.staff-of-light, ability.triskele, ability.truthsayers-rival,
        ]
        sets: {starting-spells: 3, moves-on: 1}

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

      ability.truthsayers-rival:
        name: The Dark Emissary Follows
        summary: >-
          He does not fight another good warband. In each turn, on 4+, a Dark Emissary joins an
          evil enemy that has none.
        reacts:
          - event: battle-begins
            when: [not guest, count(opponent who not warband.good) = 0]
            do: {remove: true, as_absent: true}
          - event: turn-ends
            id: rival
            when: [not guest, not has.rival-has-come, count(model who is.dark-emissary) = 0]
            do:
              for: random opponent who warband.evil
              do:
                roll: D6
                needs: 4
                passed:
                  - {summon: dark-emissary, side: own, at: within 1 of random edge}
                  - {give: condition.rival-has-come, to: other, quiet: true}
