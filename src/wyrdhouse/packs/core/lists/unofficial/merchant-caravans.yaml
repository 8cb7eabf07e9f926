rules:
  merchant-caravans:
    title: Merchant Caravans (unofficial)
    summary: From Border Town Burning.
    credit: Border Town Burning, a fan supplement
    rulings:
      - The trade wagon is part of the Merchant's equipment.
      - He trades only from a wagon that a Hero has, not from one in the stash.
      - A rapier's further attacks are each at a further -1, and stop after five.
      - A bribe discounts a loss for the rest of the battle.
      - >-
        A Hero may deal with the Merchant whom he has just fought. Any other deal between players is
        entered as an adjustment.
      - An item whose rarity a bonus brings down to 2 is always found, but still takes a search.
    modifiers:
      - {stat: resale, at_most: 0, when: item.black-market, label: Only players buy it}
    patch:
      item.dispel-scroll:
        {tags+: [black-market], buyers: has.connected, cost: 50, cost_dice: 4D6, rarity: 12}
    add:
      list.merchant-caravans:
        name: Merchant Caravans
        grade: 1c
        publication: Border Town Burning
        summary: Unofficial. A trader with 600 gc, his wagon and his guards.
        aka: [Merchants, Caravan]
        tags: [unofficial, human, hires-as-mercenaries, merchant-caravans, good]
        gold: 600
        min: 3
        max: 12
        warriors: [
          merchant, caravan-apprentice, knights-vanguard, caravan-magician, sell-sword,
          caravan-marksman, blackguard,
        ]
        reacts:
          - event: rout-test
            id: bribe
            when: friend.has.bribery
            do:
              - {roll: losses - losses-to-break + 1, as: excused}
              - {roll: 5 * excused * count(warrior who not hero and not guest), as: bribe}
              - may: pay {bribe} gc in bribes, to discount {excused} of the losses?
                when: bribe > 0
                do:
                  - spend: {gold: bribe}
                  - {give: condition.bribe-paid, number: excused, stacks: true, quiet: true}
                  - cancel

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
          its price on a D6. Other players may deal with him, and his successor takes over the trade.

      errand.trade:
        name: Trade from the wagon
        summary: A D6 sets the offer for a rare item, which he may refuse.
        who: [has.trade, unhurt, friend.has.storage]
        does: {run: py:specials.merchants.trade}

      errand.open-for-business:
        name: Deal with the Merchant
        summary: Buy or sell one stored item, at a price that both players agree.
        who: [hero, unhurt, opponent.friend.has.trade]
        does: {run: py:specials.merchants.do_business}

      step.business: {name: A deal with the Merchant, run: py:specials.merchants.close_business}

      consequence.new-merchant:
        name: takes over the trade
        at: succession
        to: [warband.merchant-caravans, not has.trade]
        does: {gains: [ability.trade], skill_lists: [merchants]}

      item.rapier:
        name: Rapier
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          Parries, and the enemy saves at +1. A hit that fails to wound earns another attack,
          at -1 to hit.
        tags: [one-handed, bladed, special-sword]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 15
        rarity: 5
        sets: {follow-ups: 5}
        adds: {armour-piercing: -1}
        grants: [ability.parry]

      item.pike:
        name: Pike
        grade: 1c
        publication: Border Town Burning
        summary: Strikes first, with +1 I, in a combat's first round. Takes both hands.
        tags: [two-handed, thrusting, polearm, pike]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 10
        rarity: 8
        modifiers:
          - {stat: strike-rank, set: 1, when: first-round}
          - {stat: strike-initiative, add: 1, when: first-round}

      item.dragon-sword:
        name: Dragon sword
        grade: 1c
        publication: Border Town Burning
        summary: +1 S, and parries. Takes both hands.
        tags: [two-handed, bladed, special-sword]
        buyers: warband.merchant-caravans
        slot: melee
        cost: 20
        rarity: 10
        adds: {hit-strength: 1}
        grants: [ability.parry]

      item.cathayan-silk-cloak:
        name: Cathayan silk cloak
        grade: 1c
        publication: Border Town Burning
        summary: >-
          A leader re-rolls his first failed Rout test. If he goes out of action it is ruined on
          1-3.
        buyers: warband.merchant-caravans
        cost: 40
        users: hero
        modifiers:
          - {stat: test-reroll-once, set: 1, when: [leader, test.rout]}

      consequence.silk-cloak:
        name: Cathayan silk cloak
        at: after-battle
        to: [leader, has.cathayan-silk-cloak, not unhurt]
        does:
          chart: {roll: D6, rows: {1-3: {name: ruined, loses: item.cathayan-silk-cloak}, 4-6: {}}}

      skill-list.merchants:
        name: Merchant
        special: true

      skill.bribery:
        name: Bribery
        summary: Discounts a loss for Rout tests, for 5 gc to each henchman and Hired Sword in play.
        lists: [merchants]

      condition.bribe-paid: {summary: One loss does not count., adds: {losses-excused: 1}}

      skill.dubious-income:
        name: Dubious Income
        summary: Before trading he may test Ld, to gain or lose as many crowns as he has experience.
        lists: [merchants]

      consequence.dubious-income:
        at: before-trading
        to: [has.dubious-income, unhurt]
        does:
          do:
            may: stake a gold crown for each point of his experience, on a Ld test?
            when: experience > 0
            do:
              test: Ld
              id: dubious-test
              passed: {gain: {gold: experience}}
              failed: {lose: {gold: experience}}

      skill.wholesale:
        name: Wholesale
        summary: Seeks, or sells, D3+1 rare items.
        lists: [merchants]

      consequence.wholesale:
        at: before-trading
        to: [has.wholesale, unhurt]
        does:
          chart:
            roll: D3
            rows:
              1: {gains: [condition.further-search], battles: 1}
              2: {gains: [condition.further-search, condition.further-search], battles: 1}
              3:
                gains: [condition.further-search, condition.further-search, condition.further-search]
                battles: 1

      condition.further-search:
        summary: He could seek or sell one more rare item after the last battle.
        modifiers: [{stat: rare-searches, add: 1, when: unhurt}]

      skill.deal-breaker:
        name: Deal Breaker
        summary: +1 to his roll to sell a rare item.
        lists: [merchants]
        adds: {trade-roll: 1}

      skill.connected:
        name: Connected
        summary: May seek scrolls and artefacts as rare items. What most do is for the club to enter.
        lists: [merchants]

      item.magical-scroll:
        name: Magical scroll
        grade: 1c
        publication: Border Town Burning
        summary: One at random, which is for the club to enter. Only another player will buy it.
        tags: [black-market]
        unfinished: true
        buyers: has.connected
        users: hero
        cost: 100
        rarity: 14

      item.black-market-lesser-artefact:
        like: item.magical-scroll
        name: Black-market lesser artefact
        grade: 1c
        publication: Border Town Burning
        summary: One at random, which is for the club to enter. Only another player will buy it.
        cost: 200
        cost_dice: D6x15
        rarity: 16

      item.black-market-artefact:
        like: item.magical-scroll
        name: Black-market magical artefact
        grade: 1c
        publication: Border Town Burning
        summary: One at random, which is for the club to enter. Only another player will buy it.
        cost: 350
        cost_dice: D6x25
        rarity: 18
