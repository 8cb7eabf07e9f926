rules:
  undead:
    title: Undead
    summary: A Vampire of Sylvania and his servants.
    add:
      list.undead:
        name: Undead
        grade: core
        publication: Mordheim Rulebook
        summary: A Vampire, his living servants and the walking dead.
        aka: [The Undead, Vampires, Vampire Counts]
        tags: [undead, evil]
        gold: 500
        min: 3
        max: 15
        warriors: [vampire, necromancer, dreg, zombie, ghoul, dire-wolf]
        grants: [ability.masters-will]

      warrior.vampire:
        name: Vampire
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 110
        experience: 20
        profile: 6 4 4 4 4 2 5 2 8
        race: vampire
        equipment: [undead]
        skill_lists: [combat, academic, strength, speed]
        grants: [ability.undead]

      warrior.necromancer:
        name: Necromancer
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [undead]
        skill_lists: [academic, speed]
        grants: [ability.necromancy]

      warrior.dreg:
        name: Dreg
        rank: hero
        max: 3
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [undead]
        skill_lists: [combat, strength]

      warrior.zombie:
        name: Zombie
        rank: henchman
        cost: 15
        profile: 4 2 0 3 3 1 1 1 5
        grants: [ability.undead, ability.no-run, ability.no-experience]

      warrior.ghoul:
        name: Ghoul
        rank: henchman
        cost: 40
        profile: 4 2 2 3 4 1 3 2 5
        race: ghoul
        grants: [ability.fear, ability.no-equipment]

      warrior.dire-wolf:
        name: Dire Wolf
        aka: [Wolf]
        rank: henchman
        max: 5
        cost: 50
        profile: 9 3 0 4 3 1 2 1 4
        grants: [ability.undead, ability.no-run, ability.no-experience, ability.slavering-charge]

      equipment.undead:
        name: Undead
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, double-handed-weapon, short-bow, bow,
          light-armour, heavy-armour, shield, helmet,
        ]

      ability.slavering-charge:
        name: Charge
        summary: Has 2 Attacks in the turn that it charges.
        modifiers:
          - {stat: A, add: 1, when: charging}
