rules:
  outlaws-of-stirwood-forest-redux:
    title: The Outlaws of Stirwood Forest, Redux
    summary: The Outlaws revised, with other skills and a changed equipment list.
    credit: Jon Davis, for the Mordheim Facebook group
    supplement: true
    rulings:
      - A forest cloak costs the list's 45 gc as the warband is raised, and 50 gc later.
      - The cloak follows the rulings of the Town Cryer list.
    add:
      list.outlaws-of-stirwood-forest-redux:
        name: Outlaws of Stirwood Forest, Redux
        summary: The revised forest bandits, each of whom carries a bow and no other missile weapon.
        aka: [Stirwood Outlaws Redux, Outlaws Redux]
        grade: 2a
        publication: Mordheim Facebook group
        tags: [unofficial, human, good, outlaw, stirwood, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        warriors: [
          stirwood-redux-leader, stirwood-redux-champion, stirwood-redux-cleric,
          stirwood-redux-petty-thief, stirwood-redux-outlaw, stirwood-redux-marksman,
        ]
        members_have: [ability.stirwood-archer]

      warrior.stirwood-redux-leader:
        {like: warrior.stirwood-leader, name: Bandit Leader, equipment: [stirwood-redux]}

      warrior.stirwood-redux-champion:
        {like: warrior.stirwood-champion, name: Champion, equipment: [stirwood-redux]}

      warrior.stirwood-redux-cleric:
        like: warrior.stirwood-cleric
        name: Cleric
        equipment: [stirwood-redux]
        skill_lists: [academic, speed]

      warrior.stirwood-redux-petty-thief:
        like: warrior.stirwood-petty-thief
        name: Petty Thief
        profile: 4 2 3 3 3 1 3 1 7
        equipment: [stirwood-redux]
        skill_lists: [combat, shooting]

      warrior.stirwood-redux-outlaw:
        {like: warrior.stirwood-outlaw, name: Outlaw, equipment: [stirwood-redux]}

      warrior.stirwood-redux-marksman:
        like: warrior.stirwood-marksman
        name: Marksman
        summary: ""
        equipment: [stirwood-redux]
        modifiers-: [arrows]

      equipment.stirwood-redux:
        name: Outlaws (Redux)
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, bow, short-bow, long-bow,
          light-armour, helmet, shield, forest-cloak, hunting-arrows,
        ]
        prices: {forest-cloak: 45, hunting-arrows: 30}
        only: {long-bow: hero}

      sample.outlaws-of-stirwood-forest-redux:
        name: The Leafless Company
        warriors:
          - {name: Katrin Amsel, type: stirwood-redux-leader, gear: [sword, long-bow, helmet]}
          - {name: Big Jost, type: stirwood-redux-champion, gear: [mace, long-bow]}
          - {name: Red Veit, type: stirwood-redux-champion, gear: [axe, long-bow]}
          - {name: Friar Kuno, type: stirwood-redux-cleric, gear: [hammer], traits: [spell.soulfire]}
          - {name: Elster, type: stirwood-redux-petty-thief, gear: [mace, bow]}
          - {name: The Deer Stalkers, type: stirwood-redux-marksman, count: 4, gear: [bow]}
          - {name: The Toll Takers, type: stirwood-redux-outlaw, count: 2, gear: [axe, mace, short-bow]}
