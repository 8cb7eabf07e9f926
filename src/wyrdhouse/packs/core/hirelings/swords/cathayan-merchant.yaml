rules:
  hire-cathayan-merchant:
    title: Cathayan Merchant
    summary: A trader who haggles, sells dear, and knows two hidden markets.
    credit: Border Town Burning
    supplement: true
    rulings:
      - He serves the lists of men and of Dwarfs.
      - One transcription lets him visit both markets; we follow the printed one of the two.
      - The club enters the effects of a lesser artefact that he finds, from its own book.
    add:
      warrior.cathayan-merchant:
        name: Cathayan Merchant
        summary: A trader who haggles, sells dear, and knows two hidden markets.
        grade: 1c
        publication: Border Town Burning
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 10
        profile: 4 2 2 3 3 1 4 1 7
        race: human
        skill_lists: [academic, hired-merchants]
        grants: [skill.haggle, ability.pawnbroker, ability.cathayan-marketeer]
        employers: warband.human or warband.dwarf or warband.battle-monks-of-cathay
        kits: [[sword]]

      ability.cathayan-marketeer:
        name: Marketeer
        summary: >-
          Unless he went out of action, he visits the Black Market or the Exotic Wares after a
          battle. A D6 says what is on sale there, with no dice in its price.
        sets: {fixed-price: 1}
        reacts:
          - event: before-trading
            when: unhurt
            do:
              choose:
                Black Market: {use: outcome.cathayan-black-market}
                Exotic Wares: {use: outcome.cathayan-exotic-wares}
                Neither: []
      outcome.cathayan-black-market:
        name: Black Market
        roll: D6
        rows:
          1: {say: Nothing is on sale.}
          2: {buy: spider-spittle, number: D3}
          3: {buy: fire-bomb}
          4: {buy: fighting-claws}
          5: {buy: cathayan-longsword}
          6:
            - {roll: 75 + D6x10, as: asked, id: price, name: The price of a lesser artefact}
            - may: "buy a lesser artefact for {asked} gc?"
              usually: "no"
              do: [{spend: {gold: asked}}, {give: item.black-market-lesser-artefact, to: warband}]
      outcome.cathayan-exotic-wares:
        name: Exotic Wares
        roll: D6
        rows:
          1: {say: Nothing is on sale.}
          2: {buy: gromril-armour}
          3: {buy: elf-bow}
          4: {buy: ithilmar-armour}
          5: {buy: tome-of-magic}
          6: {buy: elven-cloak}
