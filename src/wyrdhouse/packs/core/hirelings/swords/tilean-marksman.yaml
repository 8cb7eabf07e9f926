rules:
  tilean-marksman-for-hire:
    title: The Tilean Marksman
    summary: A crossbowman whom neither range nor cover troubles.
    credit: Mordheim Annual 2002
    supplement: true
    add:
      warrior.tilean-marksman:
        name: Tilean Marksman
        grade: 1a
        publication: Mordheim Annual 2002
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 16
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        skill_lists: [shooting]
        grants: [ability.steady-hands, ability.dead-eye-shot]
        kits: [[sword, dagger, crossbow, light-armour]]
        employers: [not warband.skaven, not warband.greenskin, not warband.undead]

      ability.steady-hands:
        name: Steady Hands
        summary: His crossbow has no penalty for long range.
        modifiers: [{stat: to-hit, add: 1, when: [shooting, item.crossbow, long-range]}]
      ability.dead-eye-shot:
        name: Dead Eye Shot
        summary: His crossbow has no penalty for cover.
        modifiers:
          - {stat: to-hit, add: 1, when: [shooting, item.crossbow, cover, not has.trick-shooter]}
