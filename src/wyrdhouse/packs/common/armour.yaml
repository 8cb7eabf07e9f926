rules:
  cheap-armour:
    title: Armour at half price
    topic: Armour
    optional: true
    summary: Armour costs half as much, on every list and at the trading post.
    rulings:
      - Half a crown is rounded down. Any dice in a price are not halved.
      - It sells for half of the new price.
    settings:
      covers:
        label: It covers
        default: suits
        options: {suits: Body armour only, all: Shields and helmets too}
    clashes: [buckner.armour-prices]
    modifiers: [{stat: price, times: 0.5, when: slot.armour}]
    under:
      covers = all:
        modifiers: [{stat: price, times: 0.5, when: slot.shield or slot.helmet}]

  better-armour:
    title: Armour saves one better
    topic: Armour
    optional: true
    summary: Light armour saves on 5+, heavy armour on 4+ and gromril on 3+.
    rulings:
      - Every other suit is one better too. A shield alone, or a tough hide, is not.
    modifiers: [{stat: armour-save, add: 1, when: has.body-armour}]

  armour-holds:
    title: Strength 4 does not worsen saves
    topic: Armour
    optional: true
    summary: Saves are at -1 against Strength 5, at -2 against Strength 6, and so on.
    rulings:
      - A weapon's own modifier stays, so an axe is at -1, and so is a pistol.
      - For Strength that never worsens a save, tick Armour Piercing in the pack Streamlined.
    clashes: [streamlined.armour-piercing]
    patch:
      combat-chart.save-modifier:
        chart: {rows=: {0-4: 0, 5: -1, 6: -2, 7: -3, 8: -4, 9: -5, 10+: -6}}

  better-shields:
    title: Better shields
    topic: Armour
    optional: true
    summary: A shield gives a further +1 to the save, so that by itself it saves on 5+.
    rulings:
      - Unlike Border Town's Combat Defence, it serves riders too.
    settings:
      against:
        label: The further +1 counts
        default: blows
        options: {blows: In close combat only, all: Against shots and spells too}
    clashes: [border-town.combat-defence, streamlined.shield]
    warns:
      buckner.hand-weapon: both make shields stronger, and they stack
    modifiers: [{stat: armour-save, add: 1, when: [melee, wields.shield]}]
    under:
      against = all:
        modifiers: [{stat: armour-save, add: 1, when: [not melee, has.shield]}]

  buckler-save:
    title: A buckler gives a save
    topic: Armour
    optional: true
    summary: In close combat a buckler gives +1 to the save, on top of what it does already.
    modifiers: [{stat: armour-save, add: 1, stacking: shield, when: [melee, wields.buckler]}]

  unhindered:
    title: Heavy armour and a shield do not slow him
    topic: Armour
    optional: true
    summary: A warrior with both heavy armour and a shield keeps his full Movement.
    rulings:
      - A suit that slows its wearer even without a shield still does.
    clashes: [streamlined.armour]
    patch:
      item.heavy-armour: {summary: Saves on 5+.}
      item tagged shield: {tags+: [used-to-armour]}
