rules:
  roadwarden-for-hire:
    title: The Roadwarden
    summary: A stern rider with a deadly crossbow.
    credit: Town Cryer 26
    supplement: true
    rulings:
      - He comes on foot or on his horse, and has the cavalry skills open to him only with it.
    add:
      warrior.roadwarden:
        name: Roadwarden
        aka: [Road Warden]
        grade: 1a
        publication: Town Cryer 26
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 20
        rating: 22
        profile: 4 3 4 3 3 1 3 1 8
        race: human
        skill_lists: [combat, shooting, strength]
        grants: [
          skill.trick-shooter, skill.eagle-eyes, ability.expert-rider, ability.roadwarden-stern,
        ]
        kits:
          - [crossbow, horsemans-hammer, dagger, heavy-armour, torch, torch, torch]
          - [crossbow, horsemans-hammer, dagger, heavy-armour, torch, torch, torch, horse]
        employers: [warband.good, not friend.is.highwayman]

      ability.expert-rider:
        name: Expert Rider
        summary: While he rides, he shoots as if he had not moved.
        modifiers:
          - {stat: to-hit, add: 1, when: [shooting, moved, mounted]}
          - {stat: cannot-fire, at_most: 0, when: [item.crossbow, moved, mounted, not ran]}
      ability.roadwarden-stern:
        name: Stern
        summary: Re-rolls failed fear tests, and takes no All Alone tests.
        sets: {ignores-all-alone: 1}
        modifiers: [{stat: test-reroll, set: 1, when: test.fear}]
