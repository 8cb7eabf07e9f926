rules:
  priest-of-morr-for-hire:
    title: The Priest of Morr
    summary: A priest of the dead, who joins Mercenaries in place of one of their Heroes.
    credit: Town Cryer 12
    supplement: true
    rulings:
      - >-
        He is a Hero, and has no upkeep. A warband is raised with one Hero fewer beside him, and
        later he counts toward its six.
      - No price is printed for his scythe, so it costs the 10 gc that it does elsewhere.
      - >-
        He is a Hero, so he does not join those who merely hire as Mercenaries do. One transcription
        lets him.
    add:
      warrior.priest-of-morr:
        name: Priest of Morr
        grade: 1b
        publication: Town Cryer 12
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 2 2 3 3 1 4 1 9
        race: human
        equipment: [priest-of-morr]
        skill_lists: [academic, speed]
        grants: [
          ability.funerary-rites, ability.immune-to-all-alone, ability.no-armour,
          ability.morrs-arms,
        ]
        joins: warband.mercenary
      equipment.priest-of-morr: {name: Priest of Morr, items: [dagger, scythe]}

      ability.morrs-arms:
        name: Dagger and Scythe
        summary: He uses no weapon but a dagger or a scythe, whatever he learns.
        modifiers:
          - stat: may-use
            at_most: 0
            when: [slot.melee or slot.missile, not item.dagger, not item.scythe]
          - {stat: may-buy, set: 1, when: item.scythe}

      limit.priest-of-morr:
        summary: >-
          A Priest of Morr takes the place of one of the five Heroes with whom a warband starts.
        of: models
        when: [starting, warband.mercenary, friend.is.priest-of-morr]
        counts: hero
        at_most: 5
      limit.priest-of-morr-in-ostland:
        like: limit.priest-of-morr
        summary: >-
          A Priest of Morr takes the place of one of the four Heroes with whom Ostlanders start.
        when=: [starting, warband.ostlanders, friend.is.priest-of-morr]
        at_most: 4
