rules:
  animals:
    title: Animals
    summary: Dogs and mounts, each of which belongs to one Hero.
    add:
      item.wardog:
        name: Wardog
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Fights as a member of the warband, gains no experience, and recovers as a henchman does.
        aka: [dog, warhound, hunting dog]
        tags: [animal, dog, underling]
        slot: animal
        cost: 25
        cost_dice: 2D6
        rarity: 10
        buyers: not warband.skaven
        users: hero
        profile: 6 4 0 4 3 1 4 1 5
        places: 1
        rating: 5
        hooks:
          - py:battle.beasts.unleash_dogs

      item.horse:
        name: Horse
        grade: core
        publication: Mordheim Rulebook
        summary: The rider moves 8" and saves at +1.
        aka: [riding horse]
        tags: [animal, mount]
        slot: animal
        cost: 40
        rarity: 8
        buyers: is.human
        users: [hero, is.human]
        profile: 8 0 0 3 3 1 3 0 5
        rating: 3
        modifiers:
          - {stat: armour-save, add: 1, stacking: mount, when: mounted}
          - {stat: rides, set: 1, when: not has.dismounted}
          - {stat: large-target, set: 1, when: mounted}
          - {stat: M, set: 8, when: mounted}

      item.warhorse:
        name: Warhorse
        grade: core
        publication: Mordheim Rulebook
        summary: The rider moves 8" and saves at +1, and the horse has an attack of its own.
        tags: [animal, mount]
        slot: animal
        cost: 80
        rarity: 11
        buyers: is.human
        users: [hero, is.human]
        profile: 8 3 0 3 3 1 3 1 5
        rating: 5
        modifiers:
          - {stat: armour-save, add: 1, stacking: mount, when: mounted}
          - {stat: hit-strength, set: 3, when: blow.warhorse}
          - {stat: WS, set: 3, when: blow.warhorse}
          - {stat: rides, set: 1, when: not has.dismounted}
          - {stat: large-target, set: 1, when: mounted}
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}

      item.barding:
        name: Barding
        grade: core
        publication: Mordheim Rulebook
        summary: For a warhorse. A further +1 to the save, -1 M, and the horse dies only on a 1.
        cost: 80
        rarity: 8
        users: [hero, has.warhorse]
        modifiers:
          - {stat: animal-lives-on, add: -1, when: item.mount}
          - {stat: armour-save, add: 1, when: mounted}
          - {stat: M, add: -1, when: mounted}
