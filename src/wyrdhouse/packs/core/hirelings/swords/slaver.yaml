rules:
  hire-slaver:
    title: Slaver
    summary: A man who sells whomever he puts out of action.
    credit: Fanatic Online 94
    supplement: true
    rulings:
      - >-
        The victim's warband may buy him back, with his gear, at the price that is rolled. Otherwise
        he is sold for that price, and the Slaver's warband keeps his gear.
      - He has his net again for every battle.
    add:
      warrior.slaver:
        name: Slaver
        summary: A man who sells whomever he puts out of action.
        grade: 2a
        publication: Fanatic Online 94
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 12
        profile: 4 3 3 3 3 1 4 1 8
        race: human
        skill_lists: [combat, strength]
        grants: [ability.slavers-trade, ability.own-supplies]
        employers: warband.evil
        kits: [[spear, dagger, net, light-armour, helmet]]

      ability.slavers-trade:
        name: Slaver
        summary: >-
          A Hero or henchman whom he fells rolls for no injury, and is sold: a Hero for D6x10 gc,
          and a henchman for D6x3. His own warband may buy him.
        reacts:
          - event: fells
            when: [other.hero or other.henchman, not other.guest]
            do: {note: taken-by-a-slaver, to: other}
          - event: enemy-injury-roll
            id: slave-market
            when: other.fact.taken-by-a-slaver >= casualty
            do:
              - if: other.hero
                then: {roll: D6x10, as: asked, name: "The price of {other}"}
                else: {roll: D6x3, as: asked, name: "The price of one of {other}"}
              - {gain: {gold: asked}}
              - to: other
                choose:
                  Buy him back: {spend: {gold: asked}}
                  Let him be sold: [plunder, {leave: sold into slavery}]
              - cancel
      fact.taken-by-a-slaver:
        name: Felled by the Slaver
        counted: true
        possible: hero or henchman
        asked_of: [opponent.friend.has.slavers-trade]
