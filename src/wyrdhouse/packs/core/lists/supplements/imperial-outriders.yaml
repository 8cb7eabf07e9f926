rules:
  imperial-outriders:
    title: Imperial Outriders
    summary: A patrol of the Empire, in which every man rides.
    credit: The Nemesis Crown, by its development team
    supplement: true
    rulings:
      - >-
        Ride, the cavalry skills, Horse Handling and Whoa Boy! come with the optional rule Blazing
        Saddles, whose limit of two mounts does not bind this list. Switch it on to play the list in full.
        Without it they ride by the rulebook, and only the Hussars' Combat Riding is kept.
      - >-
        For a warhorse, give up the free horse and pay 40 gc as the warband is raised. Later it must be
        found at the trading post.
      - >-
        A dead horse is replaced before the search for rare items, if the gold is there. Selling
        wyrdstone for it is left to the player. A group that is short of a horse sits out as a whole.
      - A dead rider's horse goes to the stash, and takes 40 gc off the next recruit.
      - Horse Handling gives a bolting mount a second test, on the Groom's Ld.
      - One transcription prices barding at 30 gc; we follow the printed 80.
      - The advice to add dense terrain to some scenarios is left to those who set the table.
      - A Hired Sword joins only with his mount. Dramatis Personae go by their own pages.
    with:
      core.blazing-saddles:
        add:
          ability.horse-handling:
            name: Horse Handling
            summary: A bolting mount within 6", his own or a friend's, may test on his Ld.
            reacts:
              - event: must-move
                when: [not down, not fleeing]
                do:
                  - when: has.mount-bolting
                    id: own
                    do:
                      - {roll: 2D6, name: "Leadership test of his mount, on his own Ld"}
                      - {take: condition.mount-bolting, when: rolled <= Ld}
                  - for: each friend within 6 who has.mount-bolting
                    do:
                      - {roll: 2D6, name: "Leadership test of his mount, on the Groom's Ld"}
                      - {take: condition.mount-bolting, when: rolled <= other.Ld}
        patch:
          ability.outrider-horseman: {grants+: [skill.ride-horse, skill.ride-warhorse]}
          warrior.outrider-groom: {grants+: [ability.horse-handling]}
          warrior.hussar: {grants: [skill.combat-riding]}
    add:
      list.imperial-outriders:
        name: Imperial Outriders
        summary: >-
          A Knight and his riders, each of whom comes with a horse. Their riding skills need the optional
          rule Blazing Saddles.
        aka: [Outriders]
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, human, good, all-mounted]
        gold: 500
        min: 3
        max: 12
        hires: (has.mount and not is.highwayman) or dramatis-persona
        also_hires: is.freelancer and has.mount
        warriors: [outrider-knight, outrider, outrider-scout, chasseur, hussar, outrider-groom]
        members_have: [ability.outrider-horseman, ability.outrider-remounts]

      warrior.outrider-knight:
        name: Knight
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        equipment: [imperial-outriders]
        skill_lists: [combat, shooting, academic, strength, speed]

      warrior.outrider:
        name: Outrider
        rank: hero
        max: 2
        cost: 65
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [imperial-outriders, outrider-missiles]
        skill_lists: [combat, shooting, strength]

      warrior.outrider-scout:
        name: Scout
        rank: hero
        max: 2
        cost: 45
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [imperial-outriders, outrider-scout-missiles]
        skill_lists: [combat, shooting, speed]

      warrior.chasseur:
        name: Chasseur
        rank: henchman
        max: 5
        cost: 55
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [imperial-outriders, outrider-missiles]

      warrior.hussar:
        name: Hussar
        rank: henchman
        max: 5
        cost: 60
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [imperial-outriders]
        grants: [ability.hussar-riding]

      warrior.outrider-groom:
        name: Groom
        rank: henchman
        max: 2
        cost: 50
        profile: 4 3 2 3 3 1 3 1 6
        race: human
        equipment: [imperial-outriders, outrider-scout-missiles]

      equipment.imperial-outriders:
        name: Imperial Outriders
        items: [
          dagger, hammer, axe, sword, spear, morning-star, lance, buckler, shield, helmet,
          light-armour, heavy-armour, ithilmar-armour, gromril-armour, horse, warhorse, barding,
        ]
        prices: {warhorse: 40}
        only: {warhorse: is.outrider-knight or is.outrider or is.hussar}

      equipment.outrider-missiles:
        name: Outrider missile weapons
        items: [pistol, handgun, blunderbuss, hunting-rifle]

      equipment.outrider-scout-missiles:
        name: Scout missile weapons
        items: [throwing-knives]

      ability.outrider-horseman:
        name: Horseman
        summary: >-
          He comes with a horse. In the saddle he uses one weapon, in one hand, and shots at him gain
          nothing for his size.
        modifiers:
          - {stat: free-items, add: 1, when: [item.horse, not has.warhorse]}
          - {stat: may-use, add: 1, when: [henchman, item.horse or item.warhorse]}
          - {stat: may-use, add: 1, when: [henchman, item.barding, has.warhorse]}
          - {stat: bad-grip, set: 1, when: [mounted, two-weapons or wields.two-handed]}
          - {stat: enemy-to-hit, add: -1, when: [shooting, mounted, large-target]}

      ability.outrider-remounts:
        name: Remounts
        summary: >-
          He does not fight without a mount, and a dead horse is replaced before anything else is
          bought. A horse that outlives its rider takes 40 gc off a recruit.
        modifiers:
          - {stat: sits-out, add: 1, when: not has.mount, label: He has no mount}
          - {stat: rarity, at_most: 0, when: item.horse}
          # Each henchman's horse is rolled for by itself, below.
          - {stat: animal-lives-on, at_most: 1, when: [henchman, item.mount]}
        reacts:
          - event: injury-result
            id: henchmans-horse
            when: [henchman, has.mount]
            do:
              roll: D6 + held.item.barding
              name: his horse lives
              needs: 3
              passed: {give: item.horse, to: warband, when: result.lost}
              failed: {give: condition.outrider-lost-horse, stacks: true, when: not result.lost}
          - event: dies
            id: riderless
            order: 100
            when: [hero, has.horse or has.warhorse]
            do:
              if: has.warhorse
              then: {give: item.warhorse, to: warband}
              else: {give: item.horse, to: warband}
          - event: before-trading
            id: new-horse
            when: [not has.mount, stash.mount = 0, gold >= price.horse * models]
            do: [{spend: {gold: price.horse * models}}, {give: item.horse}]
          - event: before-trading
            id: new-horses
            when: has.outrider-lost-horse
            do:
              - {roll: price.horse * held.condition.outrider-lost-horse, as: due}
              - when: gold >= due
                do: [{spend: {gold: due}}, {take: condition.outrider-lost-horse}]
          - event: hired
            id: spare-horse
            when: stash.horse > 0
            do:
              repeat: min(models, stash.horse)
              do: [{take: item.horse, to: warband}, {gain: {gold: 40}}]
      condition.outrider-lost-horse:
        name: Short of a horse
        summary: The group sits out until the warband can pay for another horse.
        modifiers: [{stat: sits-out, add: 1, label: One of them has no mount}]

      ability.hussar-riding:
        name: Combat Riding
        summary: One more attack, at S4, when he charges an enemy who is on foot.
        reacts:
          - event: charges
            when: [mounted, not other.mounted]
            do: {give: condition.trampling, until: round-ends, quiet: true}

      sample.imperial-outriders:
        name: The Drakwald Patrol
        warriors:
          - {name: Sir Albrecht, type: outrider-knight, gear: [sword, shield, light-armour]}
          - {name: Joachim, type: outrider, gear: [hammer, pistol]}
          - {name: Lothar, type: outrider, gear: [spear]}
          - {name: Fips, type: outrider-scout, gear: [hammer]}
          - {name: Wenzel, type: outrider-scout, gear: [hammer]}
          - {name: The Lancers, type: hussar, count: 2, gear: [hammer]}
