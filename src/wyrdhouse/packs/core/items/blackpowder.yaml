rules:
  blackpowder-weapons:
    title: Blackpowder weapons
    summary: Guns. Two pistols of one type are a brace, which counts as one missile weapon.
    add:
      item.pistol:
        name: Pistol
        grade: core
        publication: Mordheim Rulebook
        aka: [pistolet]
        summary: 6", S4, save -2. Fires every other turn, and once in a combat.
        tags: [blackpowder, pistol, brace]
        slot: missile
        cost: 15
        rarity: 8
        sets: {range: 6, hit-strength: 4, reload-turns: 1, sidearm: 1}
        adds: {armour-piercing: 1}

      item.duelling-pistol:
        name: Duelling pistol
        grade: core
        publication: Mordheim Rulebook
        summary: 10", S4, save -2, +1 to hit. Fires every other turn, and once in a combat.
        aka: [dueling pistol, duel pistol]
        tags: [blackpowder, pistol, brace]
        slot: missile
        cost: 30
        rarity: 10
        sets: {range: 10, hit-strength: 4, reload-turns: 1, sidearm: 1}
        adds: {armour-piercing: 1, to-hit: 1}

      item.handgun:
        name: Handgun
        grade: core
        publication: Mordheim Rulebook
        summary: 24", S4, save -2. Fires every other turn. Move or fire.
        aka: [musket, arquebuse]
        tags: [blackpowder, long-gun, handgun]
        slot: missile
        cost: 35
        rarity: 8
        sets: {range: 24, hit-strength: 4, reload-turns: 1}
        adds: {armour-piercing: 1}
        grants: [ability.move-or-fire]

      item.hunting-rifle:
        name: Hunting rifle
        grade: core
        publication: Mordheim Rulebook
        summary: 48", S4, save -2, at any target in sight. Fires every other turn. Move or fire.
        aka: [Hochland long rifle, Hochland rifle, long rifle]
        tags: [blackpowder, long-gun]
        slot: missile
        cost: 200
        rarity: 11
        sets: {picks-targets: 1, range: 48, hit-strength: 4, reload-turns: 1}
        adds: {armour-piercing: 1}
        grants: [ability.move-or-fire]

      item.blunderbuss:
        name: Blunderbuss
        grade: core
        publication: Mordheim Rulebook
        aka: [tromblon]
        summary: Once a battle, an S3 hit on everyone along a line 16" by 1".
        tags: [blackpowder, blunderbuss]
        slot: missile
        cost: 30
        rarity: 9
        sets: {template-width: 1, picks-targets: 1, range: 16, hit-strength: 3, hits-automatically: 1, once-a-battle: 1}
