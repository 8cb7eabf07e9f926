rules:
  exploration:
    title: Exploration
    summary: >-
      Each Hero who was not taken out of action rolls a die, and the winner one more. Up to six are
      kept. Their total gives wyrdstone, and their best set of equal faces a find.
    rulings:
      - A Hero who missed the battle rolls no die, and nor does a Dramatis Persona.
      - A draw is not a win. No dice means no shards at all.
      - An adjusted die stays within 1 to 6.
      - Experience from a find brings its advances at once.
      - Free warriors join only as far as the warband's limits allow.
    modifiers:
      - {stat: search-dice, add: 1, when: [hero, unhurt]}
      - {stat: exploration-dice, add: 1, when: won, label: Victory}
    add:
      step.exploration: {name: Exploration, run: py:campaign.exploration.explore_the_ruins}

      exploration.ruins:
        keep: 6
        shards:
          rows: {1-5: 1, 6-11: 2, 12-17: 3, 18-24: 4, 25-30: 5, 31-35: 6, 36+: 7}

  maps:
    title: Maps of Mordheim
    summary: A D6 tells what a map is worth, as soon as the warband has it.
    rulings:
      - A map that is found is rolled for, like one that is bought.
    add:
      outcome.read-a-map:
        name: The map is unrolled
        does:
          chart:
            roll: D6
            rows:
              1: {name: a fake, warband_gains: [condition.fake-map], battles: 1}
              2-3: {name: vague, warband_gains: [condition.vague-map]}
              4: {name: of the catacombs, warband_gains: [condition.catacomb-map], battles: 1}
              5: {name: accurate, warband_gains: [condition.accurate-map]}
              6:
                name: a master map
                first:
                  - {to: hero, carries: [master-map]}
                  - {items: {master-map: 1}}

      condition.fake-map:
        summary: The opponent picks the next scenario.
        adds: {picks-scenario: -1}

      condition.vague-map:
        summary: One die may be re-rolled at the next exploration.
        tags: [next-exploration]
        adds: {exploration-rerolls: 1}

      condition.catacomb-map:
        summary: The warband picks the next scenario.
        adds: {picks-scenario: 1}

      condition.accurate-map:
        summary: Up to three dice may be re-rolled at the next exploration.
        tags: [next-exploration]
        adds: {exploration-rerolls: 3}

      item.master-map:
        summary: One exploration die may be re-rolled, unless the holder went out of action.
        users: hero
        modifiers: [{stat: exploration-rerolls, add: 1, when: unhurt}]
