rules:
  item-families:
    title: Kinds of weapon and armour
    summary: >-
      A rule about swords, axes or shields is about every item of that kind, and about whatever
      counts as one.
    rulings:
      - A great axe is a double-handed weapon, and no axe.
      - A rapier, a dragon sword and weeping blades are not ordinary swords.
    add:
      # These tags begin with `any`, so that `item.sword` still means the plain sword alone.
      item-family.any-sword: {name: Ordinary swords, aka: [sword], tags: [hand-weapon]}
      item-family.any-axe: {name: Axes, aka: [axe], tags: [hand-weapon]}
      item-family.any-hammer:
        {name: "Hammers, maces, clubs and staffs", aka: [hammer, mace], tags: [hand-weapon]}
      item-family.any-club:
        {name: Clubs and staffs, aka: [club, staff], tags: [any-hammer, hand-weapon]}
      item-family.any-knife: {name: Daggers and knives, aka: [dagger, knife]}
      item-family.any-spear: {name: Spears, aka: [spear], tags: [polearm]}
      item-family.any-double-handed: {name: Double-handed weapons, aka: [double-handed-weapon]}
      item-family.any-heavy-armour: {name: Heavy armour, aka: [heavy-armour]}

      item-family.hand-weapon: {name: Hand weapons}
      item-family.short-sword: {name: Short swords, tags: [any-sword, hand-weapon]}
      item-family.special-sword: {name: Swords that are not ordinary}
      item-family.weeping-blades: {name: Weeping blades}
      item-family.fighting-claws: {name: Fighting claws}
      item-family.polearm: {name: Polearms}
      item-family.halberd: {name: Halberds, tags: [polearm]}
      item-family.pike: {name: Pikes, tags: [polearm]}
      item-family.lance: {name: Lances}
      item-family.flail: {name: Flails}

      item-family.bow: {name: Bows}
      item-family.crossbow: {name: Crossbows}
      item-family.sling: {name: Slings}
      item-family.throwing-knives: {name: Throwing knives and stars}
      item-family.javelins: {name: Javelins}
      item-family.blackpowder: {name: Blackpowder weapons}
      item-family.pistol: {name: Pistols}
      item-family.warplock-pistol: {name: Warplock pistols}
      item-family.long-gun: {name: Handguns and rifles}
      item-family.handgun: {name: Handguns}
      item-family.blunderbuss: {name: Blunderbusses}

      item-family.shield: {name: Shields}
      item-family.buckler: {name: Bucklers}
      item-family.helmet: {name: Helmets}
      item-family.lamp: {name: Lights}
      item-family.lantern: {name: Lanterns, tags: [lamp]}
