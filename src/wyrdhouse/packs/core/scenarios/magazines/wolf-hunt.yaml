rules:
  wolf-hunt:
    title: Wolf Hunt!
    add:
      scenario.wolf-hunt:
        name: Wolf Hunt!
        publication: Fanatic Magazine
        issue: 6
        credit: Nick Kyme
        summary: Two warbands, each with a ranger, vie for the bounty on a pack of wolves.
        tags: [empire, forest]
        warbands: 2
        layout: forest
        roles:
          first-hunter: {goes_to: roll-off, edge: chosen}
          second-hunter: {edge: opposite}
        deploys: within 2 of own edge
        first: first-hunter
        reserves: {at: within 2 of own edge}
        models:
          - {summon: hunted-wolf, at: over 12 from every edge}
          - summon: hunted-wolf
            number: D6+1
            at: over 12 from every edge and within 6 of warrior.hunted-wolf
        reacts:
          - event: musters
            id: ranger
            for: warband
            summary: Each warband is lent an Elf Ranger or a Kislev Ranger, as its player likes.
            do:
              - note: wolf-hunt-ranger
              - choose:
                  An Elf Ranger: {summon: elf-ranger, side: own, counted: true}
                  A Kislev Ranger:
                    - {summon: wolf-hunt-ranger, side: own, counted: true}
                    - note: wolf-hunt-kislevite
          - event: fallen
            when: [guest, is.elf-ranger or is.wolf-hunt-ranger]
            do: [{note: wolf-hunt-ranger, number: -1}, {note: wolf-hunt-kislevite, number: -1}]
          - event: turn-begins
            id: lure
            order: -10
            for: battle
            when: turn >= 2
            summary: >-
              After each of the wolves' turns, a D6 of 1 brings D6 more wolves by a random edge. If that
              number is 1, a bear comes instead.
            do:
              roll: D6
              name: the lure of the wild
              rows:
                1:
                  roll: D6
                  id: beasts
                  name: how many wolves?
                  as: wolves
                  rows:
                    1: {summon: hunted-bear, side: neutral, at: within 2 of a random edge}
                    2+: {summon: hunted-wolf, number: wolves, side: neutral, at: within 2 of a random edge}
        grants: [ability.wolf-hunt-seeker]
        awards: [wolf-hunt-pelts, wolf-hunt-bear, wolf-hunt-rival, wolf-hunt-kislevite]
        rulings:
          - The bear has the Kislevites' profile, since the one printed is the wolf's.
          - A wolf is no enemy for experience, and a bear earns only its own award.
          - A lent ranger counts toward Rout tests. An Elf Ranger is kept by hiring one as usual.

      warrior.hunted-wolf:
        name: Wolf
        unlisted: true
        profile: 9 3 0 3 3 1 4 1 4
        grants: [
          ability.animal, ability.removed-at-no-wounds, ability.wolf-hunt-lope,
          ability.wolf-hunt-stalks,
        ]
      ability.wolf-hunt-lope:
        name: Sure-footed
        summary: Difficult ground does not slow it, and very difficult ground only by half.
        modifiers: [{stat: slowed, times: 0.5}, {stat: slowed, at_least: 1}]
      warrior.hunted-bear:
        name: Bear
        unlisted: true
        profile: 6 3 0 5 5 2 2 2 6
        grants: [
          ability.large, ability.animal, ability.fear, ability.stupidity, ability.bear-hug,
          ability.wolf-hunt-stalks,
        ]
      ability.wolf-hunt-stalks:
        name: Stalks
        summary: >-
          Charges the nearest enemy if it can. Otherwise on a D6 of 1-2 it makes for the first hunter's
          nearest model, on 3-4 for the second hunter's, and on 5-6 it stays.
        reacts:
          - event: must-move
            when: [not tamed, not down, not engaged, not fleeing, not stupefied, not move-spent]
            do:
              - charge: enemy within 2 * M who not hidden
              - roll: D6
                when: not move-spent
                rows:
                  1-2: {rush: nearest enemy who role.first-hunter}
                  3-4: {rush: nearest enemy who role.second-hunter}

      warrior.wolf-hunt-ranger:
        {like: warrior.kislev-ranger, name: Kislev Ranger, aka: [], unlisted: true}
      ability.wolf-hunt-seeker:
        name: The ranger's eye
        summary: If its ranger did not go out of action, the warband may move an exploration die by 1.
        modifiers:
          - {stat: exploration-nudges, add: 1, when: [scenario.wolf-hunt, fact.wolf-hunt-ranger > 0]}

      fact.wolf-hunt-ranger:
        name: The lent ranger did not go out of action
        badge: Ranger
        of: warband
        asked_of: [scenario.wolf-hunt]
      fact.wolf-hunt-kislevite:
        {name: That ranger is the Kislev Ranger, badge: Kislev Ranger, of: warband}

      award.wolf-hunt-pelts:
        name: Wolves slain
        summary: 10 gc for each wolf that the warband puts out of action.
        for_warband: true
        to: about.hunted-wolf
        fact: felled
        gold: 10
      award.wolf-hunt-bear:
        name: Bear slayer
        summary: +1 experience for each bear that a Hero puts out of action.
        to: [hero, about.hunted-bear]
        fact: felled
        experience: 1
      award.wolf-hunt-rival:
        name: A ranger out of action
        summary: +1 experience for a Hero who puts the enemy's lent ranger out of action.
        to: [hero, about.elf-ranger or about.wolf-hunt-ranger]
        fact: felled
        experience: 1
      award.wolf-hunt-kislevite:
        name: The Kislev Ranger
        summary: If she did not go out of action, the warband may hire her for 30 gc. Her upkeep is 15 gc.
        for_warband: true
        to: [not friend.is.wolf-hunt-ranger, not friend.is.kislev-ranger]
        fact: wolf-hunt-kislevite
        do:
          choose:
            Let her go: []
            Hire her for 30 gc: [{spend: {gold: 30}}, {recruit: wolf-hunt-ranger}]
