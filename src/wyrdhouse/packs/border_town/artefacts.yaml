rules:
  lesser-artefacts:
    title: Lesser artefacts
    summary: >-
      In a one-off battle a lesser artefact of choice costs 50 gc. Their names and effects are for
      the club to enter from its book: add each as an item like the Lesser artefact.
    rulings:
      - A warband may buy any number, but no two alike.
    add:
      item.lesser-artefact:
        summary: Its name and effects are for the club to enter.
        tags: [artefact, bought-artefact]
        unfinished: true
        cost: 50
        buyers: one-off
        users: hero
        modifiers:
          - {stat: may-use, set: 1}
      limit.lesser-artefacts:
        summary: A warband may not buy the same lesser artefact twice.
        of: warband-gear
        counts: item.bought-artefact
        method: alike
        at_most: 1

  chaos-artefacts:
    title: The four Chaos artefacts
    summary: >-
      Before the warbands of a one-off battle are built, each artefact goes to the best D6: +1 for
      followers of Chaos, +1 for each 50 gc paid, and -1 for each already held. A bearer who falls
      drops his. The powers of Ghartok's Skull and the Liber Chaotica are for the club to enter.
    rulings:
      - Ties are rolled again.
      - Gold counts for one roll only, and comes out of the budget.
      - Any Hero may bear one, and picks one up by ending a move at it.
      - The Broadsword's effects come from a player's summary, and are unconfirmed.
      - >-
        Chaos Dwarfs, the Court of Profane Pleasures and the Cursed Cavalcade follow Chaos. Skaven
        and Dark Elves do not.
    hooks:
      - py:artefacts.drop_artefacts
      - py:artefacts.pick_up
      - py:artefacts.objectives
      - py:artefacts.offer_to_pick_up
    modifiers:
      - stat: claim
        add: 1
        when: {any: [warband.chaos, warband.norse-explorers]}
        label: Follower of Chaos
    add:
      reminder.chaos-artefact:
        summary: If he falls he drops it. Tap the tile of a Hero who ends a move there.
        during: [moves]
        of: has.chaos-artefact
        explains: [border-town.chaos-artefacts]
      deal.chaos-artefacts:
        name: The Chaos artefacts
        prizes: [broadsword-of-damnation, chaos-dragon-scale-armour, ghartoks-skull, liber-chaotica]
        bid: artefact-bid
        for_each_held: -1
      item.artefact-bid:
        summary: Gold paid for +1 on one roll for a Chaos artefact.
        cost: 50
        buyers: one-off
      item.liber-chaotica:
        name: Liber Chaotica
        summary: A book. Its powers are for the club to enter.
        tags: [artefact, chaos-artefact]
        unique: true
        unfinished: true
        users: hero
      item.ghartoks-skull:
        like: item.liber-chaotica
        name: Ghartok's Skull
        summary: A helmet that does not hinder spells. Its other powers are for the club to enter.
        slot: helmet
        counts_as: helmet
        sets: {stun-save: 3}
        modifiers:
          - {stat: may-use, set: 1}
      item.broadsword-of-damnation:
        like: item.belandyshs-broadsword
        name: Broadsword of Damnation
        tags+: [chaos-artefact]
        unique: true
        users: hero
        modifiers+: [{stat: may-use, set: 1}]
      item.chaos-dragon-scale-armour:
        name: Chaos Dragon Scale Armour
        summary: Saves on 4+, and never on worse than 6+. A spell aimed at the wearer fails on 4+.
        tags: [artefact, chaos-artefact, armour, body-armour]
        unique: true
        slot: armour
        users: hero
        sets: {armour-save: 3, least-save: 1, spell-save: 3}
        modifiers:
          - {stat: may-use, set: 1}
      marker.broadsword-of-damnation: {name: Broadsword of Damnation, tags: [chaos-artefact]}
      marker.chaos-dragon-scale-armour: {name: Chaos Dragon Scale Armour, tags: [chaos-artefact]}
      marker.ghartoks-skull: {name: Ghartok's Skull, tags: [chaos-artefact]}
      marker.liber-chaotica: {name: Liber Chaotica, tags: [chaos-artefact]}
      limit.chaos-artefacts:
        summary: There is only one of each Chaos artefact.
        of: warband-gear
        counts: item.chaos-artefact
        method: alike
        at_most: 1
