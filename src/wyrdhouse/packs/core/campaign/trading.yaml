rules:
  trading-post:
    title: The trading post
    summary: >-
      One sale of wyrdstone after each battle, priced by the size of the warband. Common items are
      always on sale.
    rulings:
      - Wyrdstone is priced by the warband as it stands after deaths and before recruits.
      - A common item costs what the buyer's own list asks, where that differs from the chart.
      - Gear may be sold from the search for rare items onward, or sooner to meet an upkeep.
      - Each Hero who can haggle does so once, after the price is rolled.
    add:
      market.mordheim:
        rare_roll: 2D6
        haggle: 2D6
        haggle_floor: 1
        veteran_pool: 2D6
        veteran_fee: 2
        wyrdstone:
          rows:
            1-3: [45, 60, 75, 90, 110, 120, 145, 155]
            4-6: [40, 55, 70, 80, 100, 110, 130, 140]
            7-9: [35, 50, 65, 70, 90, 100, 120, 130]
            10-12: [30, 45, 60, 65, 80, 90, 110, 120]
            13-15: [30, 40, 55, 60, 70, 80, 100, 110]
            16+: [25, 35, 50, 55, 65, 70, 90, 100]

      step.wyrdstone: {name: Sell wyrdstone, run: py:campaign.trading.sell_wyrdstone}
      step.trading: {name: Recruit and buy, run: py:campaign.trading.recruit_and_buy}
      step.reallocation: {name: Reallocate gear, run: py:campaign.trading.hand_out_gear}
      step.rating: {name: The new rating, run: py:campaign.trading.announce_the_rating}

  upkeep:
    title: Upkeep
    summary: A hireling is paid after each battle that he fights, or he leaves.
    rulings:
      - Upkeep falls due straight after the sale of wyrdstone.
      - Nothing is due to a hireling who sat the battle out.
    modifiers:
      - {stat: upkeep, at_most: 0, when: [not fought, {any: [hired-sword, dramatis-persona]}]}
    add:
      step.upkeep: {name: Upkeep, run: py:campaign.trading.pay_upkeep}

  veterans:
    title: Veterans
    summary: >-
      A recruit who joins a group takes on its experience, at 2 gc a point, and must be equipped
      like it. 2D6 caps the experience of all such recruits together.
    rulings:
      - His gear comes from the stash where it can. Rare gear must.
      - The pool is not rolled when no group could draw on it.
    add:
      step.veterans: {name: Veterans, run: py:campaign.trading.roll_veteran_pool}

  rare-items:
    title: Rare items
    summary: >-
      Each Hero who was not taken out of action may look for one item, and finds it if 2D6 reach its
      rarity.
    rulings:
      - A Hero who missed the battle does not search.
      - A variable price is rolled once the item is found.
      - One success allows a single pistol or a brace.
    modifiers:
      - {stat: rare-searches, add: 1, when: [hero, unhurt]}
      - {stat: stocked, at_most: 0, when: item.wolfcloak}
      - {stat: rare-lot, set: 2, when: item.pistol}
      - {stat: rarity, set: 7, when: [item.black-lotus, warband.skaven]}
      - {stat: rarity, set: 6, when: [item.holy-relic, {any: [warband.sisters, is.warrior-priest]}]}
      - stat: rarity
        set: 0
        when: [item.blessed-water, {any: [warband.sisters, is.warrior-priest]}]
      - {stat: rarity, set: 0, when: [item.mad-cap-mushrooms, friend.is.goblin]}
    add:
      step.rare-items: {name: Rare items, run: py:campaign.trading.search_for_rare_items}

  dramatis-search:
    title: Finding Dramatis Personae
    summary: >-
      Heroes who did not look for a rare item may look for a character. One of them must roll under
      his Initiative on a D6.
    rulings:
      - A 6 always fails.
    modifiers:
      - {stat: character-search, at_most: 6}
    add:
      step.dramatis-personae:
        {name: Dramatis Personae, run: py:campaign.trading.seek_dramatis_personae}

  tomes:
    title: Tomes of magic
    summary: A tome teaches one random spell to one Hero, and is then spent.
    rulings:
      - A Hero with Arcane Lore becomes a wizard of Lesser Magic by reading one.
    add:
      outcome.read-a-tome:
        name: Read the tome of magic
        does:
          to: hero
          among: {any: [is.wizard, has.arcane-lore]}
          choose:
            - name: A spell of his own lore
              when: is.wizard
              do: {learn: spell}
            - name: A spell of Lesser Magic
              when: not has.lesser-magic
              first: [{when: not is.wizard, gains: [ability.lesser-magic]}]
              each: [{learn: lore.lesser-magic}]
