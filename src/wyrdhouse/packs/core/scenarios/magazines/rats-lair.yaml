rules:
  rats-lair:
    title: The Rat's Lair
    add:
      scenario.rats-lair:
        name: The Rat's Lair
        publication: Town Cryer
        issue: 28
        credit: Aaron Ishmael
        summary: Allied bands of three go down through the dark to clear a Skaven nest, at 5 gc a head.
        tags: [multiplayer, co-operative, sewers]
        tabletop_only: a games master, and a board of six levels
        terrain: >-
          Six levels, each about 6" wide, with a hole down at either end: the street, the sewers, and
          four of caverns.
        layout: open-ground
        table_size: 48x36
        zones: [rats-street, rats-depths]
        roles:
          expedition:
            summary: Each warband sends three Heroes, and any animals.
            allied: true
            takes_part: hero or is.animal
            deploys: in zone.rats-street
        models:
          - {summon: assassin-adept, with: item.weeping-blades, at: in zone.rats-depths}
          - {summon: night-runner, number: 2, with: item.weeping-blades, at: in zone.rats-depths}
          - summon: black-skaven
            number: 2
            with: [item.sword, item.shield, item.light-armour]
            at: in zone.rats-depths
          - {summon: verminkin, number: 6, with: [item.sword, item.shield], at: in zone.rats-depths}
          - summon: verminkin
            number: 4
            with: [item.sword, item.shield, item.sling]
            at: in zone.rats-depths
          - {summon: rat-ogre, at: in zone.rats-depths}
          - {summon: giant-rat, number: 20, at: in zone.rats-depths}
          - {summon: rats-queen, at: in zone.rats-depths}
        grants: [ability.rats-darkness]
        reacts:
          - event: musters
            for: warband
            id: stays-behind
            summary: A warband with over three Heroes picks those who stay behind.
            do:
              repeat: count(heroes) - 3
              do: {remove: true, as_absent: true, to: chosen hero, name: who stays behind}
        last_on_field: plays-on
        victory: {summary: All the vermin are out of action., when: count(enemies) = 0}
        without: [winning-leader]
        awards: [neutral-felled, rats-queen, rats-bounty]
        left_to_players:
          - The games master moves the vermin, and puts each on the board only once it can be seen.
          - A band that is raised for this game spends 300 gc, and may buy advances for its Heroes.
        rulings:
          - The three characters are Heroes. The vermin see in the dark, and never rout.
          - The Queen's experience comes on top of that for an enemy out of action.

      zone.rats-street: {name: The street, where: within 6 of the north edge}
      zone.rats-depths: {name: The lower levels, where: over 6 from the north edge}
      ability.rats-darkness:
        name: Pitch dark
        summary: >-
          Below the street a warrior sees as many inches as his Initiative. An Elf sees twice as far and
          a Dwarf three times, and a lantern or a torch doubles that.
        modifiers:
          - {stat: sight, set: I, when: [scenario.rats-lair, not neutral, not in.rats-street]}
          - {stat: sight, times: 2, when: is.elf}
          - {stat: sight, times: 3, when: is.dwarf}
          - {stat: sight, times: 2, when: has.lamp}
          - {stat: light, at_most: 0}

      warrior.rats-queen:
        name: Breeder Queen
        unlisted: true
        profile: 0 3 3 5 5 3 4 3 4
        grants: [ability.large, ability.fear]

      award.rats-queen:
        name: Slew the Breeder Queen
        summary: +2 experience for the Hero who puts her out of action.
        to: [hero, about.rats-queen]
        fact: felled
        experience: 2
      award.rats-bounty:
        name: Rat catchers' pay
        summary: 5 gc for each of the vermin that the warband puts out of action.
        for_warband: true
        fact: felled
        gold: 5
