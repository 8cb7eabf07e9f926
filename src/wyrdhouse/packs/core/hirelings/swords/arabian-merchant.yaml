rules:
  arabian-merchant-for-hire:
    title: The Arabian Merchant
    summary: A trader who sells dear, buys cheap and knows three markets.
    credit: Town Cryer 22
    supplement: true
    rulings:
      - His scimitar is a sword.
      - The markets' prices are the printed ones, whatever a club charges at the trading post.
      - >-
        The Fencer's goods are tested as they are bought, and not after their first use. His
        ithilmar and gromril weapons are of the seven commonest kinds.
      - >-
        Nobody may shoot at or charge the Merchant while his Bodyguard stands free beside him, so
        the attack must be aimed at the Bodyguard. A fallen Bodyguard is back for the next battle.
    add:
      warrior.arabian-merchant:
        name: Arabian Merchant
        aka: [Merchant, Araby Merchant]
        grade: 1a
        publication: Town Cryer 22
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 10
        profile: 4 2 2 3 3 1 4 1 7
        race: human
        skill_lists: [academic, hired-merchants]
        grants: [skill.haggle, ability.pawnbroker, ability.arabian-marketeer]
        kits: [[sword]]
        employers: warband.good

      ability.pawnbroker:
        name: Pawnbroker
        summary: Unless he went out of action, each item sold fetches 2D6 gc more, up to its price.
        reacts:
          - event: sells-item
            when: [not fallen, cost > income]
            do: {gain: {gold: "min(2D6, cost - income)"}, id: pawnbroker}

      ability.arabian-marketeer:
        name: Marketeer
        summary: >-
          Unless he went out of action, he may visit one of three markets, where a D6 says what is
          for sale.
        reacts:
          - event: before-trading
            when: not fallen
            do:
              id: market
              name: which market does he visit?
              choose:
                None of them: []
                The Black Market: {use: outcome.arabian-black-market}
                Foreign Wares: {use: outcome.arabian-foreign-wares}
                The Fencer: {use: outcome.arabian-fencer}
      outcome.arabian-black-market:
        name: The Black Market
        roll: D6
        rows:
          1: {say: Nothing is on offer.}
          2:
            repeat: D3
            name: doses
            do:
              id: ware
              choose:
                Nothing: []
                Dark Venom for 30 gc: [{spend: {gold: 30}}, {give: item.dark-venom, to: warband}]
                Black Lotus for 10 gc: [{spend: {gold: 10}}, {give: item.black-lotus, to: warband}]
          3:
            repeat: D3
            name: doses
            do:
              id: ware
              choose:
                Nothing: []
                Crimson Shade for 35 gc: [{spend: {gold: 35}}, {give: item.crimson-shade, to: warband}]
          4:
            repeat: D3
            name: doses
            do:
              id: ware
              choose:
                Nothing: []
                Mandrake Root for 25 gc: [{spend: {gold: 25}}, {give: item.mandrake-root, to: warband}]
                Mad Cap Mushrooms for 30 gc: [{spend: {gold: 30}}, {give: item.mad-cap-mushrooms, to: warband}]
          5:
            id: ware
            choose:
              Nothing: []
              A stiletto blade for 20 gc: [{spend: {gold: 20}}, {give: item.stiletto-blade, to: warband}]
          6:
            id: ware
            choose:
              Nothing: []
              A blowpipe for 25 gc: [{spend: {gold: 25}}, {give: item.blowpipe, to: warband}]
      outcome.arabian-foreign-wares:
        name: Foreign Wares
        roll: D6
        rows:
          1: {say: Nothing is on offer.}
          2:
            id: ware
            choose:
              Nothing: []
              A Venom Ring for 20 gc: [{spend: {gold: 20}}, {give: item.venom-ring, to: warband}]
          3:
            id: ware
            choose:
              Nothing: []
              A Lamp of the Djinn for 50 gc: [{spend: {gold: 50}}, {give: item.lamp-of-the-djinn, to: warband}]
              A Monkey's Paw for 50 gc: [{spend: {gold: 50}}, {give: item.monkeys-paw, to: warband}]
          4:
            id: ware
            choose:
              Nothing: []
              A Magic Carpet for 50 gc: [{spend: {gold: 50}}, {give: item.magic-carpet, to: warband}]
              A tufenk for 15 gc: [{spend: {gold: 15}}, {give: item.tufenk, to: warband}]
          5:
            id: ware
            choose:
              Nothing: []
              An Elven cloak for 100 gc: [{spend: {gold: 100}}, {give: item.elven-cloak, to: warband}]
          6:
            id: ware
            choose:
              Nothing: []
              Cathayan silks for 50 gc: [{spend: {gold: 50}}, {give: item.cathayan-silk-clothes, to: warband}]
      outcome.arabian-fencer:
        name: The Fencer
        roll: D6
        rows:
          1:
            id: ware
            choose:
              Nothing: []
              A Halfling cookbook for 15 gc:
                - spend: {gold: 15}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.halfling-cookbook, to: warband}}
          2:
            id: ware
            choose:
              Nothing: []
              An ithilmar dagger for 3 gc:
                - spend: {gold: 3}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.dagger, to: warband, upgrades: [ithilmar]}}
              An ithilmar hammer for 5 gc:
                - spend: {gold: 5}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.hammer, to: warband, upgrades: [ithilmar]}}
              An ithilmar axe for 8 gc:
                - spend: {gold: 8}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.axe, to: warband, upgrades: [ithilmar]}}
              An ithilmar sword for 15 gc:
                - spend: {gold: 15}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.sword, to: warband, upgrades: [ithilmar]}}
              An ithilmar spear for 15 gc:
                - spend: {gold: 15}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.spear, to: warband, upgrades: [ithilmar]}}
              An ithilmar halberd for 15 gc:
                - spend: {gold: 15}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.halberd, to: warband, upgrades: [ithilmar]}}
              An ithilmar double-handed weapon for 23 gc:
                - spend: {gold: 23}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.double-handed-weapon, to: warband, upgrades: [ithilmar]}}
          3:
            id: ware
            choose:
              Nothing: []
              A gromril dagger for 4 gc:
                - spend: {gold: 4}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.dagger, to: warband, upgrades: [gromril]}}
              A gromril hammer for 6 gc:
                - spend: {gold: 6}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.hammer, to: warband, upgrades: [gromril]}}
              A gromril axe for 10 gc:
                - spend: {gold: 10}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.axe, to: warband, upgrades: [gromril]}}
              A gromril sword for 20 gc:
                - spend: {gold: 20}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.sword, to: warband, upgrades: [gromril]}}
              A gromril spear for 20 gc:
                - spend: {gold: 20}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.spear, to: warband, upgrades: [gromril]}}
              A gromril halberd for 20 gc:
                - spend: {gold: 20}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.halberd, to: warband, upgrades: [gromril]}}
              A gromril double-handed weapon for 30 gc:
                - spend: {gold: 30}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.double-handed-weapon, to: warband, upgrades: [gromril]}}
          4:
            id: ware
            choose:
              Nothing: []
              A tome of magic for 100 gc:
                - spend: {gold: 100}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.tome-of-magic, to: warband}}
          5:
            id: ware
            choose:
              Nothing: []
              A hunting rifle for 100 gc:
                - spend: {gold: 100}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.hunting-rifle, to: warband}}
              An Elf bow for 18 gc:
                - spend: {gold: 18}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.elf-bow, to: warband}}
          6:
            id: ware
            choose:
              Nothing: []
              A brace of duelling pistols for 30 gc:
                - spend: {gold: 30}
                - {roll: D6, id: fake, name: a fake on 1, needs: 2, passed: {give: item.duelling-pistol, to: warband, number: 2}}
      item.stiletto-blade:
        name: Stiletto blade
        summary: One more attack, and all at -1 S. It is on no list, so it needs Weapons Training.
        aka: [stiletto]
        tags: [one-handed, bladed, thrusting]
        slot: melee
        worth: 10
        sets: {weapon-attacks: 1}
        adds: {hit-strength: -1}

      skill-list.hired-merchants: {name: Hired Merchant, special: true}
      skill.stone-cutter:
        name: Stone Cutter
        summary: >-
          When wyrdstone is sold he may refine it. On a D6, 1-2 loses 2D6 gc, 3-5 gains 2D6, and 6
          gains 3D6.
        lists: [hired-merchants]
        reacts:
          - event: sells-wyrdstone
            when: not absent
            do:
              may: does he refine the wyrdstone?
              do:
                roll: D6
                id: refining
                rows: {1-2: {lose: {gold: 2D6}}, 3-5: {gain: {gold: 2D6}}, 6: {gain: {gold: 3D6}}}
      skill.merchants-guardian:
        name: Guardian
        summary: >-
          An unpaid Bodyguard stays at his side, and takes the shots and charges meant for him.
        lists: [hired-merchants]
        tags: [guarded-merchant]
        reacts:
          - {event: battle-begins, when: on-table, do: {summon: merchants-bodyguard, within: 1}}
          - event: moves
            do:
              tell: "{he}'s Bodyguard keeps within 1\" of him."
              do:
                for: friend who is.merchants-bodyguard and not down and not engaged
                do: {move: 2 * M, toward: other}
      warrior.merchants-bodyguard:
        name: Merchant's Bodyguard
        unlisted: true
        profile: 4 4 2 4 3 1 3 1 8
        race: human
        kits: [[sword, light-armour, shield, helmet]]
        grants: [ability.bodyguard-intercepts]
      ability.bodyguard-intercepts:
        name: Intercept
        summary: >-
          While he stands free within 1" of the Merchant, attacks must be aimed at him. He moves
          only with the Merchant, charges only if he does, and carries nothing.
        grants: [aura.bodyguard-intercepts]
        sets: {cannot-carry: 1}
        modifiers:
          - stat: barred
            add: 1
            when: [not forced, action.move or action.charge]
            label: He stays with the Merchant
        reacts:
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              for: friend who has.guarded-merchant and made-charge
              do: {for: other, do: {charge: enemy within 1 of other}}
      aura.bodyguard-intercepts:
        name: Intercept
        summary: >-
          The Merchant cannot be shot at or charged while his Bodyguard stands free within 1".
        gives: condition.behind-a-bodyguard
        range: 1
        affects: has.guarded-merchant
        works: [not engaged, not down, not fleeing]
      condition.behind-a-bodyguard:
        name: Behind his Bodyguard
        summary: His Bodyguard takes all shots and charges.
        modifiers:
          - stat: shielded
            add: 1
            when: [action.aimed, action.shoot or action.charge]
            label: A Bodyguard stands in the way
