rules:
  road-riders:
    title: The Roadwarden and the Highwayman
    summary: Two hired swords whom a scenario lends. Nobody can hire them in a campaign.
    credit: Empire in Flames
    add:
      warrior.lent-roadwarden:
        name: Roadwarden
        unlisted: true
        rank: hired-sword
        profile: 4 3 4 3 3 1 3 1 8
        race: human
        kits: [[crossbow, horsemans-hammer, dagger, heavy-armour, torch]]
        grants: [skill.trick-shooter, skill.eagle-eyes, ability.roadwarden-stern]
      ability.roadwarden-stern:
        name: Stern
        summary: Re-rolls failed fear tests, and takes no All Alone tests.
        sets: {ignores-all-alone: 1}
        modifiers: [{stat: test-reroll, set: 1, when: test.fear}]
      warrior.lent-highwayman:
        name: Highwayman
        unlisted: true
        rank: hired-sword
        cost: 35
        upkeep: 20
        rating: 20
        max: 1
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        skill_lists: [combat, shooting, speed]
        kits: [[rapier, dagger, buckler, pistol, pistol]]
        grants: [skill.pistolier, skill.trick-shooter, ability.highwayman-unscrupulous]
      ability.highwayman-unscrupulous:
        name: Unscrupulous
        summary: Once he is on the roster, he steals a shard after a battle on a D6 of 1.
        reacts: [{event: explored, do: {roll: D6, rows: {1: {lose: {wyrdstone: 1}}}}}]
