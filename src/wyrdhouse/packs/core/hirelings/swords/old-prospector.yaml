rules:
  old-prospector-for-hire:
    title: The Old Prospector
    summary: A tough old miner who is paid in wyrdstone.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - His pick is a double-handed weapon.
      - His shard is due before the warband sells its wyrdstone.
    add:
      warrior.old-prospector:
        name: Old Prospector
        aka: [Prospector]
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 0
        rating: 15
        profile: 4 2 2 3 3 1 3 1 9
        race: human
        skill_lists: [strength, speed]
        grants: [
          skill.wyrdstone-hunter, skill.resilient, ability.immune-to-fear, ability.paid-in-stone,
          ability.finders-keepers, ability.old-coot,
        ]
        kits: [[double-handed-weapon, blunderbuss]]
        employers: not warband.dwarf
        paid_with: 2 shards to hire, and 1 after each battle

      ability.paid-in-stone:
        name: Paid in Stone
        summary: His fee is two shards of wyrdstone, and his upkeep one.
        modifiers:
          - {stat: not-for-hire, set: 1, when: wyrdstone < 2, label: he asks two shards of wyrdstone}
        reacts:
          - {event: hired, do: {lose: {wyrdstone: 2}}}
          - event: explored
            order: 10
            when: [fought, models > 0]
            do:
              id: stone
              name: his upkeep
              choose:
                Pay him a shard: {spend: {wyrdstone: 1}}
                Let him go: {leave: left unpaid, mourned: false}
      ability.finders-keepers:
        name: Finders Keepers
        summary: >-
          He keeps any wyrdstone that he carries off, or takes from a Hero in a Chance Encounter.
        reacts:
          - {event: keeps-loot, when: marker.wyrdstone, do: cancel}
          - event: exploring
            when: [scenario.chance-encounter, hero-kills > 0]
            do: {lose: {wyrdstone: "min(hero-kills, opponent.fact.starting-wyrdstone)"}}
      ability.old-coot:
        name: Old Coot
        summary: After each battle he wanders off on a D6 of 1.
        reacts:
          - {event: explored, do: {roll: D6, rows: {1: {leave: wandered off, mourned: false}}}}
