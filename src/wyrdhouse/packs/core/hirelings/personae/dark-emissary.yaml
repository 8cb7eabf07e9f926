rules:
  dark-emissary:
    title: The Dark Emissary
    summary: An evil wizard of Albion, who fights one battle for nothing.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - He is meant for campaigns in Albion. No rating is printed, so he adds none.
      - The Spiral's save is a ward save. His staff counts as an ordinary one in a fight.
      - His rival is rolled for as each of his own turns ends, and comes on at a random edge.
    add:
      warrior.dark-emissary:
        name: Dark Emissary
        summary: An evil wizard of Albion, who fights one battle for nothing.
        grade: 1b
        publication: Town Cryer 15
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 0
        profile: 4 3 3 3 3 2 3 1 8
        race: human
        tags: [evil]
        employers: warband.evil
        kits: [[staff]]
        grants: [
          ability.lore-of-darkness, ability.staff-of-darkness, ability.spiral, ability.emissarys-rival,
        ]
        sets: {starting-spells: 4, moves-on: 1}

      ability.staff-of-darkness: {name: Staff of Darkness, summary: +1 to cast., adds: {casting-roll: 1}}

      ability.spiral: {name: The Spiral, summary: A 5+ ward save., sets: {ward-save: 2}}

      ability.emissarys-rival:
        name: The Truthsayer Follows
        summary: >-
          He does not fight another evil warband. In each turn, on 4+, a Truthsayer joins a good
          enemy that has none.
        reacts:
          - event: battle-begins
            when: [not guest, count(opponent who not warband.evil) = 0]
            do: {remove: true, as_absent: true}
          - event: turn-ends
            id: rival
            when: [not guest, not has.rival-has-come, count(model who is.truthsayer) = 0]
            do:
              for: random opponent who warband.good
              do:
                roll: D6
                needs: 4
                passed:
                  - {summon: truthsayer, side: own, at: within 1 of random edge}
                  - {give: condition.rival-has-come, to: other, quiet: true}
      condition.rival-has-come: {summary: His rival has joined the enemy.}
