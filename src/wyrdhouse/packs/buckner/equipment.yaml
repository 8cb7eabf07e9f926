rules:
  short-sword:
    title: Short sword
    summary: A new, cheap weapon that does not parry.
    rulings:
      - No price is given. It is common, costs 3 gc, and is on every list that has a sword.
    settings:
      price: {label: Price in gold crowns, default: 3}
    add:
      item.short-sword:
        name: Short sword
        summary: A plain blade that does not parry.
        tags: [one-handed, bladed, short-sword, any-sword]
        slot: melee
        cost: $price
        counts_as: sword

  armour-prices:
    title: Cheaper armour
    summary: Light armour costs 10 gc, and heavy armour 30.
    rulings:
      - >-
        A list with a price of its own keeps its proportion, so Lizardmen pay 25 gc for light
        armour.
      - Finer suits, such as lamellar, keep their prices.
    patch:
      item.light-armour: {cost: 10}
      item.heavy-armour: {cost: 30}

  toughened-leather:
    title: Toughened leather
    summary: >-
      Common armour for 5 gc. It saves on 6+, which a shield does not improve, and is never sold or
      handed on.
    rulings:
      - It is on every list that has light armour, for henchmen too.
    patch:
      item.toughened-leathers:
        summary: Saves on 6+, which a shield does not improve. Never sold or handed on.
        users=: []
        counts_as: light-armour

  ithilmar:
    title: Light ithilmar
    summary: Ithilmar armour counts as light armour. It saves on 5+, and never slows its wearer.
    patch:
      item.ithilmar-armour:
        summary: Light armour that saves on 5+, and never slows its wearer.
        tags-: [any-heavy-armour]
        counts_as: light-armour

  lantern:
    title: Lanterns
    summary: >-
      A lantern shows hidden enemies within 8" to the whole warband. It takes a hand, so he has no
      shield, buckler, two-handed or second weapon, unless he has a third arm or a fighting tail.
    rulings:
      - The 8" replaces the Initiative range, unless that is longer.
      - A torch is a lantern. A hooded lantern on its rig shows as much, and takes no hand.
      - A Dramatis Persona cannot put his lantern by, so it does not cost him a two-handed weapon.
    patch:
      item.lantern:
        summary: Shows hidden enemies within 8" to the whole warband. Takes a hand.
        adds=: {}
      item tagged lamp:
        adds: {spotting: 0}
        modifiers+:
          - {stat: spotting, at_least: 8}
      item tagged lantern:
        modifiers+:
          - stat: hands
            add: -1
            stacking: lantern
            when: not (dramatis-persona and has.two-handed)
    add:
      limit.lantern-hand:
        summary: A lantern takes a hand, which leaves one for a one-handed weapon.
        of: gear
        when: [has.lantern, not has.extra-arm, not has.tail-fighting]
        counts: [{any: [slot.melee, slot.shield]}, not free-item]
        weights: [{when: {any: [item.two-handed, item.pair, slot.shield]}, counts: 2}]
        at_most: 1

  spear:
    title: Spears
    summary: >-
      When he is charged, one of a spearman's attacks comes before the charger's. He uses no second
      weapon or buckler with it, but may use a shield.
    rulings:
      - The +1 S of a mounted charge stays.
      - >-
        A boar spear and a boss pole are spears. Pikes, tridents and boat hooks keep their own
        rules.
    patch:
      item.spear:
        summary: >-
          When he is charged, one attack comes before the charger's; +1 S on a mounted charge. The
          other hand holds only a shield.
        modifiers:
          - {stat: hit-strength, add: 1, when: [mounted, charging]}
      item tagged any-spear:
        modifiers-: [{stat: strike-rank, set: 1, when: first-round}]
    modifiers:
      - {stat: early-attacks, set: 1, when: [item.any-spear, charged, first-round]}
      - {stat: early-rank, set: 2, when: item.any-spear}
      - {stat: bad-grip, set: 1, when: [wields.any-spear, {any: [two-weapons, wields.buckler]}]}
    add:
      limit.spear-and-buckler:
        summary: He cannot use a buckler while he fights with his spear.
        of: gear
        when: has.any-spear
        counts: item.buckler
        at_most: 0
        advice: true
