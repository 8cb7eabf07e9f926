rules:
  maximilian-the-mad:
    title: Maximilian the Mad
    summary: A crazed priest of Sigmar.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - If he does not charge, he goes at his best pace toward the nearest enemy.
      - The Chaos Dwarfs, and other human warbands of Chaos, do not count among his employers.
      - As for anyone, his hatred counts only once his frenzy has ended.
    add:
      warrior.maximilian-the-mad:
        name: Maximilian the Mad
        summary: A crazed priest of Sigmar.
        grade: 1b
        publication: The Nemesis Crown
        rank: dramatis-persona
        max: 1
        cost: 80
        upkeep: 30
        rating: 25
        profile: 4 4 3 3 4 2 3 2 10
        race: human
        aka: [Maximillian the Mad, Mad Max]
        tags: [good]
        employers: >-
          (warband.dwarf or warband.human) and not warband.chaos and not warband.sisters and
          not warband.horned-hunters and not warband.middenheim
        kits: [[maximilians-hammer]]
        grants: [
          ability.maximilians-hatred, ability.religious-fervour, ability.auto-ld, ability.frenzy,
          ability.fear, aura.maximilians-reputation, skill.strongman,
        ]

      item.maximilians-hammer:
        like: item.double-handed-weapon
        name: Double-handed holy weapon
        summary: +2 S, and +1 to wound the Undead, the Possessed, the Carnival of Chaos and Beastmen.
        cost: null
        modifiers+:
          - stat: to-wound
            add: 1
            when: enemy.is.undead or enemy.is.beastman or enemy.warband.possessed

      ability.maximilians-hatred:
        name: Foes of Sigmar
        summary: >-
          He hates greenskins, Skaven, the Undead, Beastmen, the Possessed, the Carnival of Chaos, Horned
          Hunters, Middenheimers and the Sisters.
        modifiers:
          - stat: hates
            set: 1
            when: >-
              enemy.warband.greenskin or enemy.warband.skaven or enemy.warband.undead or
              enemy.warband.beastman or enemy.warband.possessed
          - stat: hates
            set: 1
            when: enemy.warband.horned-hunters or enemy.warband.middenheim or enemy.warband.sisters

      ability.religious-fervour:
        name: Religious Fervour
        summary: He must end each of his turns nearer to the enemy.
        reacts:
          - event: must-move
            when: [not down, not engaged, not move-spent]
            do: {tell: "{he} must move toward the enemy.", do: {rush: nearest enemy}}
      aura.maximilians-reputation:
        name: Dread Reputation
        summary: Friends within 3" are immune to fear.
        gives: ability.immune-to-fear
        range: 3
        to: friends
