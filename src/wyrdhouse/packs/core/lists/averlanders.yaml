rules:
  averlanders:
    title: Averlanders
    summary: Mountain guards, trappers and Halflings.
    rulings:
      - They hire as Mercenaries do; one source alone says so.
      - A trap never catches the one who set it.
    hooks: [] # A club's pack may patch everyone.core.averlanders, which this keeps.
    add:
      list.averlanders:
        name: Averlanders
        grade: 1a
        publication: Mordheim Annual 2002
        summary: Mercenaries from the Black Fire Pass, with trappers and Halflings.
        aka: [Averland, Averland Mercenaries, Averlander Mercenaries]
        tags: [mercenary, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          averland-captain, averland-sergeant, bergjaeger, averland-youngblood, mountainguard,
          averland-marksman, averland-halfling,
        ]

      warrior.averland-captain:
        name: Captain
        aka: [Mercenary Captain]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [mercenary]
        skill_lists: [combat, shooting, academic, strength, speed]

      warrior.averland-sergeant:
        name: Sergeant
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [mercenary]
        skill_lists: [combat, strength, speed]

      warrior.bergjaeger:
        name: Bergjaeger
        aka: [Bergjäger]
        rank: hero
        max: 2
        cost: 35
        experience: 4
        profile: 4 2 4 3 3 1 3 1 7
        race: human
        equipment: [averland-scout]
        skill_lists: [shooting, speed]
        grants: [ability.set-traps]

      warrior.averland-youngblood:
        name: Youngblood
        rank: hero
        max: 1
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [mercenary]
        skill_lists: [combat, shooting, speed]

      warrior.mountainguard:
        name: Mountainguard
        rank: henchman
        cost: 30
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [mercenary]

      warrior.averland-marksman:
        name: Marksman
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [averland-marksman]

      warrior.averland-halfling:
        name: Halfling Scout
        aka: [Halfling]
        rank: henchman
        max: 3
        cost: 20
        profile: 4 2 4 2 2 1 4 1 8
        race: halfling
        equipment: [averland-scout]
        grants: [ability.puny]

      equipment.averland-marksman:
        like: equipment.marksman
        name: Marksman
        items-: [shield]
        items+: [buckler]

      equipment.averland-scout:
        name: Scout
        items: [
          dagger, mace, hammer, axe, sword, bow, long-bow, light-armour, buckler, helmet,
          hunting-arrows,
        ]
        prices: {hunting-arrows: 35}
        only: {long-bow: is.bergjaeger, hunting-arrows: is.bergjaeger}

      ability.set-traps:
        name: Set Traps
        summary: >-
          Spends a turn to leave a trap. The next model to pass within 2" takes an S4 hit on 3+.

      marker.trap:
        name: Trap
        do:
          - roll: D6
            rows:
              3+: {hit: 1, strength: 4}
              1-2: {say: "The trap fails to spring."}

      action.set-trap:
        summary: He may spend his turn on a trap. The next model within 2" takes an S4 hit on 3+.
        like: action.walk
        name: Set a trap
        tags=: []
        do: [{place: trap, within: 0}, {mark: shot-spent, quiet: true}]
        open_to: has.set-traps
        suggested: false
        bars:
          stood-up: {when: stood-up, because: He has only just stood up}

      ability.puny:
        name: Puny
        summary: As a Hero he may not choose the Strength skills.
        modifiers: [{stat: may-pick-list, at_most: 0, when: picking.strength}]
