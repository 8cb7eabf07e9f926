rules:
  merchant-caravans:
    title: Merchant Caravans (unofficial)
    summary: From Border Town Burning.
    credit: Border Town Burning, a fan supplement
    rulings:
      - The trade wagon is part of the Merchant's equipment.
    add:
      list.merchant-caravans:
        name: Merchant Caravans
        summary: Unofficial. A trader with 600 gc, his wagon and his guards.
        aka: [Merchants, Caravan]
        tags: [unofficial, human, hires-as-mercenaries]
        gold: 600
        min: 3
        max: 12
        warriors: [
          merchant, caravan-apprentice, knights-vanguard, caravan-magician, sell-sword,
          caravan-marksman, blackguard,
        ]

      warrior.merchant:
        name: Merchant
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 50
        experience: 20
        profile: 4 2 3 3 3 1 3 1 8
        race: human
        equipment: [caravan-hero]
        skill_lists: [shooting, academic, merchants]
        grants: [ability.trade]

      warrior.caravan-apprentice:
        name: Apprentice
        rank: hero
        max: 1
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [caravan-hero]
        skill_lists: [combat, shooting, academic, speed]

      warrior.knights-vanguard:
        name: Knights Vanguard
        aka: [Knight]
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 4 4 3 3 3 1 4 1 7
        race: human
        equipment: [caravan-hero, cathayan]
        skill_lists: [combat, strength, speed]
        grants: [skill.lightning-reflexes, ability.never-leader]

      warrior.caravan-magician:
        name: Magician
        rank: hero
        max: 1
        cost: 40
        experience: 8
        profile: 4 2 2 3 3 1 4 1 8
        race: human
        equipment: [caravan-hero]
        skill_lists: [academic, speed]
        grants: [ability.lesser-magic, ability.never-leader]

      warrior.sell-sword:
        name: Sell-sword
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [caravan-henchman]

      warrior.caravan-marksman:
        name: Marksman
        rank: henchman
        max: 5
        cost: 30
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [caravan-henchman]

      warrior.blackguard:
        name: Blackguard
        rank: henchman
        max: 3
        cost: 35
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [cathayan]
        grants: [skill.strongman, ability.never-hero]

      equipment.caravan-hero:
        name: Caravan Heroes
        items: [
          dagger, hammer, sword, rapier, pistol, duelling-pistol, light-armour, heavy-armour,
          shield, helmet, cathayan-silk-cloak, warhorse, trade-wagon,
        ]
        prices: {warhorse: 40}
        only: {warhorse: is.knights-vanguard, trade-wagon: leader}

      equipment.caravan-henchman:
        name: Caravan henchmen
        items: [
          dagger, hammer, axe, sword, pike, halberd, crossbow, light-armour, heavy-armour, shield,
          helmet,
        ]
        only: {pike: is.sell-sword, halberd: is.sell-sword}

      equipment.cathayan:
        name: Cathayan
        items: [
          dagger, club, hammer, sword, double-handed-weapon, dragon-sword, light-armour,
          heavy-armour, shield, helmet,
        ]

      limit.trade-wagon:
        summary: A caravan starts with one trade wagon.
        of: warband-gear
        when: [starting, warband.merchant-caravans]
        counts: item.trade-wagon
        at_least: 1
        at_most: 1

      ability.trade:
        name: Trade
        summary: >-
          In place of a search he may sell a rare item from the wagon, for half, all or half again
          its price on a D6, and other players may deal with him. Not enforced.

      item.rapier:
        name: Rapier
        summary: >-
          Parries, and the enemy saves at +1. Not enforced: a hit that fails to wound earns another
          attack, at -1 to hit.
        tags: [one-handed, bladed]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 15
        rarity: 5
        adds: {armour-piercing: -1}
        grants: [ability.parry]

      item.pike:
        name: Pike
        summary: Strikes first, with +1 I, in a combat's first round. Takes both hands.
        tags: [two-handed, thrusting, polearm]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 10
        rarity: 8
        modifiers:
          - {stat: strike-rank, set: 1, when: first-round}
          - {stat: strike-initiative, add: 1, when: first-round}

      item.dragon-sword:
        name: Dragon sword
        summary: +1 S, and parries. Takes both hands.
        tags: [two-handed, bladed]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 20
        rarity: 10
        adds: {hit-strength: 1}
        grants: [ability.parry]

      item.cathayan-silk-cloak:
        name: Cathayan silk cloak
        summary: >-
          A leader re-rolls his first failed Rout test. Not enforced: if he goes out of action it is
          ruined on 1-3.
        buyers: warband.merchant-caravans
        cost: 40
        users: hero
        modifiers:
          - {stat: test-reroll-once, set: 1, when: [leader, test.rout]}

      skill-list.merchants:
        name: Merchant
        special: true

      skill.bribery:
        name: Bribery
        summary: >-
          Discounts a loss for a Rout test, for 5 gc to each henchman and Hired Sword in play. Not
          enforced.
        lists: [merchants]

      skill.dubious-income:
        name: Dubious Income
        summary: >-
          Before trading he may test Ld, to gain or lose as many crowns as he has experience. Not
          enforced.
        lists: [merchants]

      skill.wholesale:
        name: Wholesale
        summary: Seeks, or sells, D3+1 rare items. Not enforced.
        lists: [merchants]

      skill.deal-breaker:
        name: Deal Breaker
        summary: +1 to his roll to sell a rare item. Not enforced.
        lists: [merchants]

      skill.connected:
        name: Connected
        summary: May seek scrolls and artefacts in place of a rare item. Not enforced.
        lists: [merchants]
