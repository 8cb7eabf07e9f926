rules:
  cult-of-the-possessed:
    title: Cult of the Possessed
    summary: Worshippers of the Shadowlord, who may buy mutations.
    add:
      list.cult-of-the-possessed:
        name: Cult of the Possessed
        grade: core
        publication: Mordheim Rulebook
        summary: A Magister, his mutants and the daemon-ridden.
        aka: [Possessed, The Possessed, Cult of Possessed, Possessed Cult]
        tags: [chaos, possessed, cult-of-the-possessed, evil]
        gold: 500
        min: 3
        max: 15
        warriors: [magister, the-possessed, mutant, cult-brethren, darksoul, cult-beastman]

      warrior.magister:
        name: Magister
        tags: [possessed]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 3 1 8
        race: human
        equipment: [cultist]
        skill_lists: [combat, academic, speed]
        grants: [ability.chaos-rituals]

      warrior.the-possessed:
        name: Possessed
        aka: [The Possessed]
        rank: hero
        max: 2
        cost: 90
        experience: 8
        profile: 5 4 0 4 4 2 4 2 7
        race: possessed
        skill_lists: [combat, strength, speed]
        grants: [ability.fear, ability.may-mutate]

      warrior.mutant:
        name: Mutant
        tags: [possessed, cultist]
        rank: hero
        max: 2
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [cultist]
        skill_lists: [combat, speed]
        grants: [ability.must-mutate]

      warrior.cult-brethren:
        name: Brethren
        aka: [Brother, Cultist]
        tags: [cultist]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [cultist]

      warrior.darksoul:
        name: Darksoul
        tags: [possessed]
        rank: henchman
        max: 5
        cost: 35
        profile: 4 2 2 4 3 1 3 1 6
        race: human
        equipment: [darksoul]
        grants: [ability.crazed]

      warrior.cult-beastman:
        name: Beastman
        aka: [Gor]
        rank: henchman
        max: 3
        cost: 45
        profile: 4 4 3 3 4 2 3 1 7
        race: gor
        equipment: [darksoul]

      equipment.cultist:
        name: Possessed
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, short-bow, bow,
          light-armour, heavy-armour, shield, helmet,
        ]
        prices: {short-bow: 10, bow: 15}

      equipment.darksoul:
        name: Darksoul
        items: [
          dagger, mace, hammer, axe, sword, flail, double-handed-weapon, light-armour, heavy-armour,
          shield, helmet,
        ]

      ability.may-mutate:
        name: Mutations
        summary: May buy mutations when he is recruited.
        tags: [mutable]

      ability.must-mutate:
        name: Mutant
        summary: Must buy at least one mutation when he is recruited.
        tags: [mutable]

      limit.must-mutate:
        summary: He must have at least one mutation.
        of: mutations
        when: has.must-mutate
        at_least: 1

      ability.crazed:
        name: Crazed
        summary: Passes every Ld test.
        grants: [ability.auto-ld]
