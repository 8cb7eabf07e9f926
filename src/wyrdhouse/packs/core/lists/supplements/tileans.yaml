rules:
  tileans:
    title: Tileans
    summary: Mercenaries of Miragliano, Remas and Trantio, who share their warriors and equipment.
    credit: Town Cryer 14
    supplement: true
    rulings:
      - >-
        The text has only the three cities. The plain Tileans are ours, for a warband of no city: they
        have no city's rule, 500 gc, and the skills of Trantio.
      - Trantio's extra fifth is given in any campaign, and not only in Lustria.
      - A Remasen Hero's +1 Ld is in his profile, and his maximum is a man's.
      - A pike's reach is one attack in the shooting phase, in place of a shot, on an enemy within 3".
      - >-
        One transcription gives Marksmen I4, gives Duellists a shield in place of a buckler, and differs
        in the skills of the Youngbloods of Miragliano and Remas and the Captains of Remas and Trantio.
      - They hire as Mercenaries do, which only the French text says.
    add:
      list.tileans:
        name: Tileans
        summary: Mercenaries of no one city, with pikes, crossbows and Duellists.
        aka: [Tilean Mercenaries]
        grade: 1b
        publication: Town Cryer 14
        tags: [unofficial, human, good, tilean, mercenary, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        warriors: [
          tilean-captain, tilean-champion, tilean-youngblood, tilean-warrior, tileans-marksman,
          tilean-duellist,
        ]
        modifiers: [{stat: may-buy, set: 1, when: item.rapier}]

      warrior.tilean-captain:
        name: Captain
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 2 8
        race: human
        equipment: [tilean]
        skill_lists: [combat, shooting, academic, strength, speed]

      warrior.tilean-champion:
        name: Champion
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 4 1 7
        race: human
        equipment: [tilean]
        skill_lists: [combat, shooting, speed]

      warrior.tilean-youngblood:
        name: Youngblood
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [tilean]
        skill_lists: [combat, shooting, strength]

      warrior.tilean-warrior:
        name: Warrior
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [tilean]

      warrior.tileans-marksman:
        name: Marksman
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [tileans-marksman]

      warrior.tilean-duellist:
        name: Duellist
        aka: [Duelist]
        rank: henchman
        max: 5
        cost: 35
        profile: 4 4 3 3 3 1 4 1 7
        race: human
        equipment: [tilean]
        grants: [ability.cloak-and-dagger]

      equipment.tilean:
        name: Tilean
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, tilean-pike, morning-star,
          double-handed-weapon, rapier, crossbow, pistol, duelling-pistol, bow, light-armour, shield,
          buckler, helmet,
        ]
        prices: {duelling-pistol: 25}

      equipment.tileans-marksman:
        name: Tilean Marksmen
        items: [
          dagger, mace, hammer, axe, sword, crossbow, pistol, duelling-pistol, long-bow, handgun,
          hunting-rifle, light-armour, helmet,
        ]
        prices: {duelling-pistol: 25}

      ability.cloak-and-dagger:
        name: Cloak & Dagger
        summary: His cloak serves as a buckler, and takes no hand.
        grants: [ability.parry]
        modifiers:
          - {stat: parry-reroll, set: 1, when: two-parries}
          - {stat: parry, add: -1, when: wields.buckler, label: A second buckler adds nothing}

      item.tilean-pike:
        name: Tilean pike
        summary: >-
          One attack, with both hands. It strikes before even a spear in a combat's first round, and
          reaches an enemy within 3" without closing.
        aka: [Pike (Tileans)]
        grade: 1b
        publication: Town Cryer 14
        tags: [two-handed, thrusting, polearm, pike]
        slot: melee
        cost: 12
        rarity: 7
        buyers: warband.tilean
        users: [not is.skaven, not is.skink, not is.halfling, not is.goblin]
        sets: {attack-limit: 1}
        modifiers:
          - {stat: strike-rank, set: 2, when: first-round}
          - {stat: opening-weapon, set: 1, when: has.hand-weapon or has.special-sword}
      action.pike-thrust:
        like: action.shoot
        name: Thrust a pike at
        summary: One attack on an enemy within 3", in place of a shot.
        tags=: [aimed]
        open_to: has.tilean-pike
        target: enemy within 3
        sight: true
        do: {strike: 1}

      list.miragleans:
        name: Miragleans
        summary: Tileans who shoot well, and hate Skaven.
        aka: [Miragliano, Tileans (Miragleans)]
        grade: 1b
        publication: Town Cryer 14
        tags: [unofficial, human, good, tilean, mercenary, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        hires: not (hired-sword and is.skaven)
        warriors: [
          tilean-captain, tilean-champion, miraglean-youngblood, tilean-warrior, tileans-marksman,
          tilean-duellist,
        ]
        modifiers: [{stat: may-buy, set: 1, when: item.rapier}]
        members_have: [ability.miraglean-aim, ability.miraglean-hatred]

      warrior.miraglean-youngblood:
        like: warrior.tilean-youngblood
        name: Youngblood
        skill_lists: [shooting, strength, speed]

      ability.miraglean-aim:
        name: Deadly Aim
        summary: +1 to hit for a Hero with a crossbow, and for a Marksman with any missile weapon.
        modifiers:
          - {stat: to-hit, add: 1, when: [shooting, is.tileans-marksman or (hero and item.crossbow)]}

      ability.miraglean-hatred:
        name: Hate Skaven
        summary: He hates Skaven.
        modifiers: [{stat: hates, set: 1, when: enemy.is.skaven}]

      list.remasens:
        name: Remasens
        summary: Tileans whose Heroes have +1 Ld, and who stand firm against Dark Elves.
        aka: [Remas, Tileans (Remasens)]
        grade: 1b
        publication: Town Cryer 14
        tags: [unofficial, human, good, tilean, mercenary, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        hires: not (hired-sword and has.dark-elf)
        warriors: [
          remasen-captain, remasen-champion, remasen-youngblood, tilean-warrior, tileans-marksman,
          tilean-duellist,
        ]
        modifiers: [{stat: may-buy, set: 1, when: item.rapier}]
        grants: [ability.remasen-grudge]

      warrior.remasen-captain:
        like: warrior.tilean-captain
        name: Captain
        profile: 4 4 4 3 3 1 4 2 9

      warrior.remasen-champion:
        like: warrior.tilean-champion
        name: Champion
        profile: 4 4 3 3 3 1 4 1 8
        skill_lists: [combat, academic, strength]

      warrior.remasen-youngblood:
        like: warrior.tilean-youngblood
        name: Youngblood
        profile: 4 2 2 3 3 1 3 1 7
        skill_lists: [combat, academic, speed]

      ability.remasen-grudge:
        name: To the Death
        summary: Against Dark Elves, the warband re-rolls each failed Rout test.
        modifiers: [{stat: test-reroll, set: 1, when: [test.rout, opponent.warband.dark-elves]}]

      list.trantios:
        name: Trantios
        summary: Rich Tileans, who start with 600 gc, or 100 gc more in a one-off battle.
        aka: [Trantio, Tileans (Trantios)]
        grade: 1b
        publication: Town Cryer 14
        tags: [unofficial, human, good, tilean, mercenary, hires-as-mercenaries]
        gold: 600
        min: 3
        max: 15
        warriors: [
          tilean-captain, tilean-champion, tilean-youngblood, tilean-warrior, tileans-marksman,
          tilean-duellist,
        ]
        modifiers:
          - {stat: may-buy, set: 1, when: item.rapier}
          - {stat: budget, add: 100, label: Best equipped}

      sample.tileans:
        name: The Free Company of the Gull
        warriors:
          - {name: Ottavio, type: tilean-captain, gear: [sword, hammer, helmet]}
          - {name: Bruno, type: tilean-champion, gear: [mace, crossbow, helmet]}
          - {name: Livia, type: tilean-champion, gear: [rapier, helmet]}
          - {name: Nino, type: tilean-youngblood, gear: [mace]}
          - {name: Cosimo, type: tilean-youngblood, gear: [mace]}
          - {name: The Pikes, type: tilean-warrior, count: 2, gear: [tilean-pike]}
          - {name: The Crossbows, type: tileans-marksman, count: 2, gear: [crossbow, mace, helmet]}
          - {name: The Bravo, type: tilean-duellist, gear: [sword]}

      sample.miragleans:
        name: The Canal Wardens
        warriors:
          - {name: Ercole, type: tilean-captain, gear: [sword, hammer, helmet]}
          - {name: Fausto, type: tilean-champion, gear: [mace, crossbow, helmet]}
          - {name: Renata, type: tilean-champion, gear: [rapier, helmet]}
          - {name: Tito, type: miraglean-youngblood, gear: [mace]}
          - {name: Lucio, type: miraglean-youngblood, gear: [mace]}
          - {name: The Pikes, type: tilean-warrior, count: 2, gear: [tilean-pike]}
          - {name: The Crossbows, type: tileans-marksman, count: 2, gear: [crossbow, mace, helmet]}
          - {name: The Bravo, type: tilean-duellist, gear: [sword]}

      sample.remasens:
        name: The Bridge Guard
        warriors:
          - {name: Aurelio, type: remasen-captain, gear: [sword, hammer, helmet]}
          - {name: Marzio, type: remasen-champion, gear: [mace, crossbow, helmet]}
          - {name: Flavia, type: remasen-champion, gear: [rapier, helmet]}
          - {name: Dino, type: remasen-youngblood, gear: [mace]}
          - {name: Remo, type: remasen-youngblood, gear: [mace]}
          - {name: The Pikes, type: tilean-warrior, count: 2, gear: [tilean-pike]}
          - {name: The Crossbows, type: tileans-marksman, count: 2, gear: [crossbow, mace, helmet]}
          - {name: The Bravo, type: tilean-duellist, gear: [sword]}

      sample.trantios:
        name: The Gilded Company
        warriors:
          - {name: Lorenzo, type: tilean-captain, gear: [sword, duelling-pistol, hammer, helmet]}
          - {name: Baldo, type: tilean-champion, gear: [mace, crossbow, helmet]}
          - {name: Ginevra, type: tilean-champion, gear: [rapier, helmet]}
          - {name: Pino, type: tilean-youngblood, gear: [mace]}
          - {name: Sandro, type: tilean-youngblood, gear: [mace]}
          - {name: The Pikes, type: tilean-warrior, count: 4, gear: [tilean-pike]}
          - {name: The Crossbows, type: tileans-marksman, count: 2, gear: [crossbow, mace, helmet]}
          - {name: The Bravo, type: tilean-duellist, gear: [sword]}
