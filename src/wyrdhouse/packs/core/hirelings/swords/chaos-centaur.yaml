rules:
  hire-chaos-centaur:
    title: Chaos Centaur
    summary: A swift, hard-drinking mutant of the northern forests.
    credit: Border Town Burning
    supplement: true
    rulings:
      - His throwing axes count as throwing knives.
      - No maximums are printed, so he has those of a Centigor.
    add:
      warrior.chaos-centaur:
        name: Chaos Centaur
        summary: A swift, hard-drinking mutant of the northern forests.
        grade: 1c
        publication: Border Town Burning
        tags: [evil, chaos]
        rank: hired-sword
        max: 1
        cost: 65
        upkeep: 25
        rating: 20
        profile: 8 4 3 4 3 1 3 1 7
        race: centigor
        skill_lists: [combat, strength, chaos-centaur]
        grants: [ability.drunken, ability.woodland-dwelling, ability.trample]
        employers: warband.beastman or warband.marauders or warband.ogre or warband.norse-explorers
        kits:
          - [sword, shield, throwing-knives]
          - [spear, shield, throwing-knives]
        modifiers:
          - {stat: hit-strength, add: 1, when: [item.any-spear, charging], label: Charging Centaur}

      skill-list.chaos-centaur: {name: Chaos Centaur, special: true}
      skill.centaur-mutant:
        like: skill.mutant
        name: Mutant
        summary: May buy one mutation, each time that he learns it.
        tags: [mutable, mutant]
        lists: [chaos-centaur]
        repeatable: true
      consequence.centaur-mutant: {like: consequence.mutant, of: skill.centaur-mutant}
