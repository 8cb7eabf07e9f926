rules:
  hire-beggar:
    title: Beggar
    summary: A wretch who scrounges in the ruins, and whom nobody minds.
    credit: Fanatic Online 94
    supplement: true
    add:
      warrior.beggar:
        name: Beggar
        summary: A wretch who scrounges in the ruins, and whom nobody minds.
        grade: 2a
        publication: Fanatic Online 94
        rank: hired-sword
        max: 1
        cost: 10
        upkeep: 5
        rating: 8
        profile: 4 1 1 2 2 1 3 1 5
        race: human
        skill_lists: [speed]
        grants: [ability.beggars-scrounge, ability.beggar-no-threat]
        kits: [[club]]
        modifiers:
          - {stat: hire-fee, add: 5, when: warband.evil, label: Evil company}

      ability.beggars-scrounge:
        name: Scrounge
        summary: Unless he went out of action, he adds an exploration die.
        modifiers: [{stat: search-dice, add: 1, when: unhurt}]
      ability.beggar-no-threat:
        name: Not a Threat
        summary: >-
          A shooter may ignore him when he looks for the closest enemy, and he intercepts nobody.
        sets: {shooters-may-ignore: 1}
        modifiers: [{stat: interception, at_most: -10}]
