rules:
  khemri-weapons:
    title: Weapons of Khemri
    summary: What the bazaars of Araby sell.
    credit: Khemri, the Land of the Dead, in Town Cryer 17 and 18
    supplement: true
    rulings:
      - A dry target is one that takes double wounds from fire.
    add:
      item.katar:
        name: Katar
        summary: A punch dagger. The enemy saves at -1.
        aka: [punch dagger]
        grade: 1b
        publication: Town Cryer 18
        tags: [one-handed, bladed, any-knife]
        slot: melee
        cost: 5
        rarity: 4
        adds: {armour-piercing: 1}

      item.tufenk:
        name: Tufenk
        summary: >-
          8", S2, and a hit sets its victim on fire on 4+. Against a dry target it is S3, and 2+.
          Fires every other turn.
        grade: 1b
        publication: Town Cryer 17
        tags: [fire]
        slot: missile
        cost: 15
        rarity: 10
        sets: {range: 8, hit-strength: 2, reload-turns: 1}
        modifiers: [{stat: hit-strength, add: 1, when: enemy.has.burns-easily}]
        reacts:
          - event: hits
            do:
              for: other
              do:
                if: has.burns-easily and on-table
                then: {roll: D6, needs: 2, name: catches fire, passed: {give: condition.on-fire, worth: 0.4}}
                else: {use: outcome.catch-fire-on-4}

  khemri-goods:
    title: Goods of Khemri
    summary: Charms, relics and gear for the desert.
    credit: Khemri, the Land of the Dead, in Town Cryer 17 and 18
    supplement: true
    rulings:
      - One transcription prices the Venom Ring at 20+2D6 gc; we follow 20+D6.
      - The lamp's keeper is asked after each battle, before trading. The dice pick the weapons that he loses.
      - A magic carpet flies 16" and no farther, to move or to charge.
    add:
      item.venom-ring:
        name: Venom Ring
        summary: Immune to poison.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 20
        cost_dice: D6
        rarity: 10
        grants: [ability.immune-to-poison]

      item.scorpion-ring:
        name: Scorpion Ring
        summary: If he passes a Ld test as a battle begins, a Tomb Scorpion fights it for the warband.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 10
        cost_dice: D6
        rarity: 11
        reacts:
          - {event: battle-begins, when: on-table, do: {test: Ld, passed: {summon: tomb-scorpion, within: 2}}}

      item.nehekharan-map:
        like: item.mordheim-map
        name: Nehekharan map
        grade: 1b
        publication: Town Cryer 18
        rarity: 10

      item.magic-carpet:
        name: Magic carpet
        summary: >-
          Its rider flies 16" over any ground, and saves at +1 as on a mount. It holds three men, or one
          and a large creature.
        aka: [flying carpet]
        grade: 1b
        publication: Town Cryer 17
        users: [hero, not has.mount]
        cost: 50
        cost_dice: 4D6
        rarity: 12
        sets: {large-target: 1}
        grants: [ability.flies, ability.carpet-passengers]
        modifiers:
          - {stat: reach, set: 16, when: [not down, action.move or action.charge]}
          - {stat: armour-save, add: 1, stacking: mount}
      ability.carpet-passengers:
        name: Passengers (not enforced)
        summary: The players move any who ride with him.
        tags: [not-enforced]

      item.snake-charmers-flute:
        name: Snake charmer's flute
        summary: If he does nothing else in his turn, serpents within 6" do nothing in their next.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 10
        cost_dice: D6
        rarity: 9
      action.charm-snakes:
        like: action.walk
        name: Play the flute
        summary: He spends his turn. Serpents within 6" neither move nor attack in their next.
        tags=: []
        open_to: has.snake-charmers-flute
        suggested: false
        do:
          - {mark: shot-spent, quiet: true}
          - {give: condition.charmed-by-the-flute, to: each model within 6 who is.serpent, until: his-next-turn-ends, worth: 0.2}
      condition.charmed-by-the-flute:
        name: Charmed
        summary: It neither moves nor attacks.
        sets: {cannot-attack: 1}
        modifiers: [{stat: barred, add: 1, label: It is charmed}]

      item.lamp-of-the-djinn:
        name: Lamp of the Djinn
        summary: After a battle its keeper may roll for three wishes, and for the price of each.
        aka: [magic lamp]
        grade: 1b
        publication: Town Cryer 17
        users: hero
        cost: 50
        cost_dice: 2D6
        rarity: 12
        grants: [ability.wished-for]
        reacts:
          - event: before-trading
            do:
              may: Rub the lamp?
              do: {repeat: 3, do: {use: outcome.djinn-wish, when: has.lamp-of-the-djinn}}
      ability.wished-for:
        name: Wishes of 4 and 5 (not enforced)
        summary: The player is told what he has won, and adds it to the roster himself.
        tags: [not-enforced]
      outcome.djinn-wish:
        name: A wish of the Djinn
        do:
          - roll: D6 + count(friend who has.djinn-master)
            name: the wish
            rows:
              1: {gain: {experience: D6}}
              2: {learn: skill}
              3: {gain: {gold: D6x10}}
              4: {say: "Give {he} a random item from his equipment list, for nothing"}
              5: {say: "Give {he} any item from his equipment list, for nothing"}
              6+: {repeat: 2, do: {use: outcome.djinn-wish}}
          - {use: outcome.djinn-price}
      outcome.djinn-price:
        name: The Djinn's price
        roll: D6 - count(friend who has.djinn-master)
        rows:
          3: {lose: {gold: D6x10}}
          4: {repeat: D6, do: {discard: slot.melee or slot.missile, at_random: true}}
          5: {take: item.lamp-of-the-djinn}
          6: injure

      item.nomad-robes:
        name: Nomad robes
        summary: The desert's heat and rain trouble him half as much.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 25
        rarity: 8
        grants: [ability.weatherproof]
      item.bota-bag:
        name: Bota bag
        summary: He carries one more unit of water.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 5
        grants: [ability.water-supply]
      limit.one-bota-bag:
        summary: A warrior carries one bota bag at most.
        of: gear
        when: has.bota-bag
        counts: item.bota-bag
        at_most: 1
      item.magic-gourd:
        name: Magic gourd
        summary: After a battle it may give D3 units of water. It then shatters on a 6.
        grade: 1b
        publication: Town Cryer 18
        users: hero
        cost: 10
        rarity: 7
        grants: [ability.water-supply]
        reacts:
          - event: before-trading
            do:
              may: Draw water from the gourd?
              usually: "no"
              do:
                - {roll: D3, as: water, name: units of water}
                - {say: "The gourd gives {water} of water"}
                - {roll: D6, id: shatters, name: shatters on 6, rows: {6: {take: item.magic-gourd}}}
      ability.water-supply:
        name: Water (not enforced)
        summary: No rule here counts a warband's water, so the players see to it.
        tags: [not-enforced]
