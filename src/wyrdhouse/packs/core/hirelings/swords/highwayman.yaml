rules:
  highwayman-for-hire:
    title: The Highwayman
    summary: A mounted pistolier who may rob his own employer.
    credit: Town Cryer 26
    supplement: true
    rulings:
      - He comes on foot or on his horse, and has the cavalry skills open to him only with it.
      - His cloak is a buckler.
      - Riding does not make him reload any faster than a Pistolier does.
    add:
      warrior.highwayman:
        name: Highwayman
        grade: 1a
        publication: Town Cryer 26
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 20
        rating: 20
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        skill_lists: [combat, shooting, speed]
        grants: [
          skill.pistolier, skill.trick-shooter, ability.expert-rider,
          ability.highwayman-unscrupulous,
        ]
        kits:
          - [rapier, dagger, buckler, pistol, pistol]
          - [rapier, dagger, buckler, pistol, pistol, horse]
        employers:
          - not warband.sigmarite
          - not (warband.elf and warband.good)
          - not friend.is.roadwarden

      ability.highwayman-unscrupulous:
        name: Unscrupulous
        summary: After a battle he steals a shard on a D6 of 1.
        reacts: [{event: explored, do: {roll: D6, rows: {1: {lose: {wyrdstone: 1}}}}}]
