rules:
  drugs-and-poisons:
    title: Drugs and poisons
    summary: >-
      Each lasts one battle. A poison coats one weapon, never a gun. Drugs do nothing for the Undead
      or the Possessed.
    add:
      item.black-lotus:
        name: Black Lotus
        grade: core
        publication: Mordheim Rulebook
        summary: A 6 to hit wounds automatically.
        tags: [poison, one-use]
        users: hero
        cost: 10
        cost_dice: D6
        rarity: 9
        buyers: not warband.sigmarite
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: [coated, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [coated, not enemy.has.immune-to-poison]}

      item.dark-venom:
        name: Dark Venom
        grade: core
        publication: Mordheim Rulebook
        summary: The weapon's hits are at +1 S.
        tags: [poison, one-use]
        users: hero
        cost: 30
        cost_dice: 2D6
        rarity: 8
        buyers: not warband.sigmarite
        modifiers:
          - {stat: hit-strength, add: 1, when: [coated, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [coated, not enemy.has.immune-to-poison]}

      item.crimson-shade:
        name: Crimson Shade
        grade: core
        publication: Mordheim Rulebook
        summary: +D3 I, +1 M and +1 S. Afterwards, on 2D6, 2-3 is addiction and 12 is +1 I for good.
        tags: [drug, one-use]
        users: hero
        cost: 35
        cost_dice: D6
        rarity: 8
        modifiers:
          - {stat: initiative-die, set: 3, when: [not is.undead, not is.possessed]}
          - {stat: M, add: 1, when: [in-battle, not is.undead, not is.possessed]}
          - {stat: S, add: 1, when: [in-battle, not is.undead, not is.possessed]}

      item.mad-cap-mushrooms:
        name: Mad Cap Mushrooms
        grade: core
        publication: Mordheim Rulebook
        summary: Frenzy. Afterwards a 1 on a D6 is stupidity for good.
        aka: [mad caps, mushrooms]
        tags: [drug, one-use]
        cost: 30
        cost_dice: 3D6
        rarity: 9
        users: {any: [hero, is.goblin]}
        modifiers:
          - {stat: frenzied, set: 1, when: [not is.undead, not is.possessed]}

      item.mandrake-root:
        name: Mandrake Root
        grade: core
        publication: Mordheim Rulebook
        summary: +1 T, and stunned counts as knocked down. Afterwards 2-3 on 2D6 is -1 T for good.
        aka: [mandrake]
        tags: [drug, one-use]
        users: hero
        cost: 25
        cost_dice: D6
        rarity: 8
        modifiers:
          - {stat: T, add: 1, when: [in-battle, not is.undead, not is.possessed]}
          - {stat: never-stunned, set: 1, when: [not is.undead, not is.possessed]}

      item.tears-of-shallaya:
        name: Tears of Shallaya
        grade: core
        publication: Mordheim Rulebook
        summary: Immune to poison for one battle.
        aka: [Tears of Shallya]
        tags: [one-use]
        cost: 10
        cost_dice: 2D6
        rarity: 7
        buyers: [not warband.undead, not warband.possessed]
        users: [hero, not is.undead, not is.possessed]
        grants: [ability.immune-to-poison]
