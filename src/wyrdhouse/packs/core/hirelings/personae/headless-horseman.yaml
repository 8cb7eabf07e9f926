rules:
  headless-horseman:
    title: The Headless Horseman
    summary: A dead highwayman, who rides for one battle.
    credit: The Sylvania supplement
    supplement: true
    rulings:
      - He has no Movement of his own, so his profile shows his steed's.
      - Horse Archer and the Whoa Boy! table act only under Blazing Saddles.
    with:
      core.blazing-saddles:
        patch:
          warrior.headless-horseman: {grants+: [skill.horse-archer]}
    add:
      warrior.headless-horseman:
        name: The Headless Horseman
        summary: A dead highwayman, who rides for one battle.
        grade: 2a
        publication: Sylvania
        rank: dramatis-persona
        max: 1
        cost: 100
        rating: 80
        profile: 8 4 5 4 4 2 6 2 8
        aka: [Headless Horseman]
        tags: [undead, evil]
        employers: not warband.good
        kits: [[
          double-handed-weapon, dagger, duelling-pistol, duelling-pistol, light-armour,
          superior-blackpowder, lantern, horsemans-steed,
        ]]
        grants: [
          ability.head-hewer, ability.expert-rider, ability.horsemans-reload, ability.wanderer,
          ability.fear, ability.immune-to-psychology, ability.immune-to-poison, skill.pistolier,
          skill.eagle-eyes, skill.trick-shooter, skill.strongman,
        ]

      item.horsemans-steed:
        like: item.nightmare
        name: Faithful steed
        summary: He moves 8" and saves at +1, and never dismounts. It has an attack of its own.
        cost: null
        rarity: null
        users=: is.headless-horseman
        profile: 8 2 0 3 4 2 2 1 5
        modifiers=:
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 2, when: blow.horsemans-steed}
          - {stat: hit-strength, set: 3, when: blow.horsemans-steed}
          - {stat: barred, add: 1, when: action.dismount, label: He never dismounts}

      ability.horsemans-reload:
        name: Rapid Reload
        summary: He fires both pistols in every turn.
        modifiers: [{stat: reload-turns, at_most: 0, when: item.pistol}]

      ability.head-hewer:
        name: Head Hewer
        summary: When he charges, his axe has +1 to injure, and is critical on 5-6.
        modifiers:
          - {stat: injury-roll, add: 1, when: [charging, item.any-double-handed]}
          - {stat: critical-faces, set: 2, when: [charging, item.any-double-handed]}
