rules:
  dwarf-pathfinder-for-hire:
    title: The Dwarf Pathfinder
    summary: A Dwarf of the open air, who helps the search.
    credit: The Nemesis Crown
    supplement: true
    add:
      warrior.dwarf-pathfinder:
        name: Dwarf Pathfinder
        summary: His upkeep is 20 gc in a warband that has an Elf.
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 12
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        skill_lists: [combat, shooting, dwarfs, dwarf-pathfinders]
        grants: [
          ability.pathfinder-explorer, ability.hard-to-kill, ability.hard-head,
          ability.hate-orcs-and-goblins,
        ]
        kits: [[axe, dagger, crossbow, light-armour]]
        employers: [warband.dwarf or warband.human, not warband.chaos]
        modifiers:
          - {stat: upkeep, set: 20, when: friend.is.elf, label: among Elves}

      ability.pathfinder-explorer:
        name: Explorer
        summary: The warband rolls one more exploration die, and discards one.
        modifiers: [{stat: exploration-spares, add: 1, when: fought}]

      skill-list.dwarf-pathfinders: {name: Dwarf Pathfinder, special: true}
      skill.hidden-paths:
        like: skill.infiltration
        name: Pathfinder (Infiltration)
        lists: [dwarf-pathfinders]
