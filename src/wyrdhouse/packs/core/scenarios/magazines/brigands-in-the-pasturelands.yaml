rules:
  brigands-in-the-pasturelands:
    title: Brigands in the Pasturelands
    add:
      scenario.brigands-in-the-pasturelands:
        name: Brigands in the Pasturelands
        publication: Fanatic Magazine
        issue: 4
        credit: Nick Kyme
        summary: With a baron's hirelings, the attackers search a forest where outlaws lie hidden.
        tags: [empire, forest, ambush]
        warbands: 2
        layout: open-ground
        scenery:
          - {terrain: road, at: "(22, 0) to (26, 48)"}
          - {terrain: brigands-trees, number: 8, across: 11}
          - {terrain: brigands-trees, number: 8}
          - {terrain: woods, number: 3, across: 5}
          - {terrain: rocks, number: 3, across: 2.5}
        zones: [brigands-path]
        roles:
          attacker: {edge: south, deploys: within 12 of own edge and within 2 of zone.brigands-path}
          defender:
            goes_to: fewest-warriors
            grants: ability.immune-to-all-alone
            deploys: {at: over 10 from enemies and out of sight, hidden: true}
        first: defender
        models:
          - {summon: roadwarden, number: 2, side: attacker, counted: true}
          - {summon: freelancer, side: attacker, counted: true}
          - {summon: bounty-hunter, side: attacker, counted: true}
          - {summon: brigands-highwayman, side: defender, counted: true}
          - {summon: brigands-warlock, side: defender, counted: true}
          - {summon: brigands-pit-fighter, side: defender, counted: true}
        reacts:
          - event: musters
            id: dogs
            for: warband
            when: role.attacker
            summary: Three of the attackers may each have a lantern and a wardog for this battle.
            do:
              for: chosen warrior who not is.animal and not guest
              name: a lantern and a wardog
              up_to: 3
              do: [{give: item.lantern}, {summon: warhound, side: own, called: Wardog, counted: true}]
          - event: battle-begins
            when: role.attacker
            summary: The attackers begin cautious.
            do: {give: condition.brigands-cautious, quiet: true}
          - event: turn-begins
            id: discovery
            for: warband
            when: friend.has.brigands-cautious
            summary: They stop being cautious once a defender is no longer hidden.
            do:
              if: count(enemies who not hidden) > 0
              ask: Has a defender been discovered?
              then: {take: condition.brigands-cautious}
          - {event: fallen, when: [guest, is.brigands-highwayman], do: {note: brigands-highwayman}}
          - {event: fallen, when: [guest, is.brigands-warlock], do: {note: brigands-warlock}}
          - {event: fallen, when: [guest, is.brigands-pit-fighter], do: {note: brigands-pit-fighter}}
          - event: injury-result
            when: [role.defender, lost, result.captured]
            summary: If the attacker wins, he has D6x10 gc more for each Hero who is Captured.
            do: {gain: {gold: D6x10}, to: opponent}
        awards: [neutral-felled, brigands-henchmen, brigands-heroes, brigands-recruit]
        multiplies: {awards: [survived, winning-leader], times: 2, to: role.defender}
        left_to_players:
          - A hidden defender is a numbered counter, and only his player knows who it is.
        rulings:
          - The lent fighters are on foot, and count toward Rout tests.
          - The baron pays for a Hired Sword of the defender's own as for a henchman, and not for the lent.
          - The baron's bounties take the place of the Bounty Hunter's own pay and capture.
          - The pay for a captive comes on top of whatever his captor does with him.

      terrain.brigands-trees:
        like: terrain.woods
        name: Open woods
        summary: They slow nobody.
        slows: 1
        colour: "#5c8049"
      zone.brigands-path: {name: The path, where: "in (22, 0) to (26, 48)"}
      condition.brigands-cautious:
        name: Cautious
        summary: He cannot run or charge.
        modifiers:
          - {stat: barred, add: 1, when: action.run or action.charge, label: No outlaw has been found}

      warrior.brigands-highwayman:
        {like: warrior.highwayman, name: Outlaw Highwayman, aka: [], unlisted: true}
      warrior.brigands-warlock: {like: warrior.warlock, name: Outlaw Warlock, aka: [], unlisted: true}
      warrior.brigands-pit-fighter:
        {like: warrior.pit-fighter, name: Outlaw Pit Fighter, aka: [], unlisted: true}

      fact.brigands-highwayman:
        name: The Highwayman went out of action
        badge: No Highwayman
        of: warband
        asked_of: [[scenario.brigands-in-the-pasturelands, role.defender]]
      fact.brigands-warlock:
        {like: fact.brigands-highwayman, name: The Warlock went out of action, badge: No Warlock}
      fact.brigands-pit-fighter:
        {like: fact.brigands-highwayman, name: The Pit Fighter went out of action, badge: No Pit Fighter}

      award.brigands-henchmen:
        name: Bounty on henchmen
        summary: If the attacker wins, D6 gc for each henchman put out of action.
        for_warband: true
        to: [role.attacker, won]
        per: kills - hero-kills
        gold: D6
      award.brigands-heroes:
        name: Bounty on Heroes
        summary: If the attacker wins, D6x5 gc for each Hero put out of action.
        for_warband: true
        to: [role.attacker, won]
        per: hero-kills
        gold: D6x5
      award.brigands-recruit:
        name: An outlaw joins
        summary: >-
          If the defender wins, a lent outlaw who is not out of action joins any warband for nothing. His
          upkeep is paid as usual.
        for_warband: true
        to: [role.defender, won]
        do:
          choose:
            The Highwayman: {recruit: brigands-highwayman, when: fact.brigands-highwayman = 0}
            The Warlock: {recruit: brigands-warlock, when: fact.brigands-warlock = 0}
            The Pit Fighter: {recruit: brigands-pit-fighter, when: fact.brigands-pit-fighter = 0}
            Nobody: []
