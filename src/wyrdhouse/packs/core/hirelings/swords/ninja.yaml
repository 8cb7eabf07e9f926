rules:
  hire-ninja:
    title: Ninja
    summary: An assassin of Nippon, who is hired for one battle.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        He costs 70 + 3D6 gc. The dice are paid as he joins, or by a new warband before its first
        battle. If they cannot be, he hands back the 70 and goes.
    add:
      warrior.ninja:
        name: Ninja
        summary: An assassin of Nippon, who is hired for one battle.
        grade: 1c
        publication: Border Town Burning
        rank: hired-sword
        max: 1
        cost: 70
        upkeep: 0
        rating: 45
        profile: 4 4 4 3 3 1 5 2 8
        race: human
        grants: [
          skill.expert-swordsman, skill.knife-fighter, skill.scale-sheer-surfaces,
          ability.monks-silent-death, skill.monks-lightning-speed, skill.leap-of-faith,
          ability.strictly-business, ability.ninja-secrecy,
        ]
        employers: >-
          warband.battle-monks-of-cathay or not (warband.skaven or warband.greenskin or
          warband.beastman or warband.marauders or warband.norse-explorers or warband.chaos-dwarfs)
        kits: [[sword, sword, throwing-knives, rope-and-hook, smoke-bomb]]

      ability.strictly-business:
        name: Strictly Business
        summary: >-
          His fee is 3D6 gc more than is listed. He gains no experience, and leaves after one
          battle.
        grants: [ability.no-experience]
        modifiers: [{stat: moves-on, set: 1, when: fought}]
        reacts:
          - {event: hired, do: {use: outcome.ninjas-price}}
          - event: before-battle
            id: first-battle
            when: [is.ninja, not has.ninja-paid]
            do: {use: outcome.ninjas-price}
      outcome.ninjas-price:
        name: The Ninja's price
        do:
          - {roll: 3D6, as: extra}
          - if: gold >= extra
            then: [{spend: {gold: extra}}, {give: condition.ninja-paid, until: for-good, quiet: true}]
            else: [{gain: {gold: hire-fee}}, {leave: left unpaid, mourned: false}]
      condition.ninja-paid: {name: Paid in full, summary: The dice of his fee have been paid.}

      ability.ninja-secrecy: {like: ability.largely-insignificant, name: Secrecy}
