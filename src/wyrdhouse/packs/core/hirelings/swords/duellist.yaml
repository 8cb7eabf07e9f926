rules:
  duellist-for-hire:
    title: The Duellist
    summary: A swordsman who parries by skill alone.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - His cloak is a buckler.
      - >-
        To roll under his WS is to roll 8 less his WS or more, which is as likely. A 1 always fails.
    add:
      warrior.duellist:
        name: Duellist
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 18
        profile: 4 4 3 3 3 1 4 2 7
        race: human
        skill_lists: [combat, shooting]
        grants: [ability.darting-steel]
        kits: [[sword, dagger, buckler, duelling-pistol]]
        employers: [not warband.skaven, not warband.undead]

      ability.darting-steel:
        name: Darting Steel
        summary: >-
          He parries whatever the die to hit showed, on 4+ at WS4, on 3+ at WS5, and on 2+ above
          that.
        modifiers: [{stat: parry-need, set: "max(2, 8 - WS)"}]
