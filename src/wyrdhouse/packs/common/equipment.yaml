rules:
  open-lists:
    title: Equipment lists are ignored
    topic: Equipment
    optional: true
    summary: Any Hero or henchman may use weapons that are not on his own list.
    rulings:
      - >-
        A new warband may buy the close combat weapons that the rulebook sells to all, and any
        common sling, bow or crossbow. If armour is opened, it may buy light and heavy armour and
        any common shield or helmet. Anything else off its lists waits for the trading post.
      - One who uses no equipment, such as a Zombie, still uses none.
      - A special rule that forbids a weapon, such as a Slayer's, still holds.
    settings:
      covers:
        label: It opens
        default: all
        options: {all: Weapons and armour, weapons: Weapons only}
    modifiers:
      - {stat: may-use, add: 1, when: slot.melee or slot.missile}
      - stat: listed
        set: 1
        when:
          any: [
            item.dagger, item.hammer, item.mace, item.club, item.staff, item.axe, item.sword,
            item.morning-star, item.spear, item.halberd, item.flail, item.double-handed-weapon,
            [item.sling or item.bow or item.crossbow, rarity = 0],
          ]
    under:
      covers = all:
        modifiers:
          - {stat: may-use, add: 1, when: slot.armour or slot.shield or slot.helmet}
          - stat: listed
            set: 1
            when:
              - any: [item.light-armour, item.heavy-armour, slot.shield, slot.helmet]
              - rarity = 0

  free-daggers:
    title: All daggers are free
    topic: Equipment
    optional: true
    summary: A plain dagger costs nothing, even if it is not a warrior's first.
    rulings:
      - It sells for nothing, and a second one counts as one of his two close combat weapons.
      - A dagger of gromril or ithilmar, or any special knife, keeps its price.
    modifiers: [{stat: price, times: 0, when: [item.dagger, not upgraded]}]

  cheap-gear:
    title: All equipment is cheaper
    topic: Equipment
    optional: true
    summary: Every weapon, piece of armour and other item costs less, on every list.
    rulings:
      - Prices are rounded down, but what costs 1 gc still does. Dice in a price stay as they are.
    settings:
      discount:
        label: Prices fall by
        default: fifth
        options: {tenth: A tenth, fifth: A fifth, quarter: A quarter}
    warns:
      common.cheap-armour: armour gets both discounts
      buckner.armour-prices: armour gets both discounts
      border-town.blackpowder-prices: guns get both discounts
    under:
      discount = tenth:
        modifiers: [{stat: price, times: 0.9, when: cost > 1}]
      discount = fifth:
        modifiers: [{stat: price, times: 0.8, when: cost > 1}]
      discount = quarter:
        modifiers: [{stat: price, times: 0.75, when: cost > 1}]

  few-charms:
    title: Few re-roll items in a warband
    topic: Equipment
    optional: true
    summary: A warband may own only so many rabbit's feet, or other items that re-roll any one die.
    rulings:
      - Warpstone amulets and Luck-Gnoblars count, and so does what is in the stash.
      - An item that re-rolls just one sort of roll, such as a rope and hook, does not.
    settings:
      most: {label: A warband may own, default: 1, options: {1: One, 2: Two, 3: Three}}
    add:
      limit.few-charms:
        summary: The club limits how many items that re-roll a die a warband may own.
        of: warband-gear
        counts: item.reroll-charm
        at_most: $most

  one-of-each:
    title: One of each item for a Hero
    topic: Equipment
    optional: true
    summary: Nobody carries two of the same miscellaneous item, such as two lucky charms.
    add:
      limit.one-of-each-item:
        summary: One of each miscellaneous item at most.
        of: gear
        counts: slot.misc
        method: alike
        at_most: 1
