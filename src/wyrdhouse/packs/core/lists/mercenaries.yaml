rules:
  mercenaries:
    title: Mercenaries
    summary: The three Mercenary lists, which share their warriors and equipment.
    add:
      list.reikland:
        name: Reikland
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Disciplined soldiers. The Captain's Leadership reaches 12", and Marksmen have +1 BS.
        aka: [Reiklanders, Reikland Mercenaries, Mercenaries Reikland, Mercenaries]
        tags: [mercenary, human, hires-as-mercenaries, reikland, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          reikland-captain, reikland-champion, reikland-youngblood, reikland-warrior,
          reikland-marksman, reikland-swordsman,
        ]

      warrior.reikland-captain:
        like: warrior.marienburg-captain
        name: Mercenary Captain
        aka: [Captain]
        grants: [ability.discipline]

      warrior.reikland-champion:
        like: warrior.marienburg-champion
        skill_lists: [combat, shooting, strength]

      warrior.reikland-youngblood:
        like: warrior.marienburg-youngblood

      warrior.reikland-warrior:
        like: warrior.marienburg-warrior

      warrior.reikland-marksman:
        like: warrior.marienburg-marksman
        profile: 4 3 4 3 3 1 3 1 7

      warrior.reikland-swordsman:
        like: warrior.marienburg-swordsman

      ability.discipline:
        name: Discipline
        summary: His Leadership reaches 12".
        modifiers:
          - {stat: leadership-range, set: 12, when: leader}

      list.middenheim:
        name: Middenheim
        grade: core
        publication: Mordheim Rulebook
        summary: Northern brawlers. The Captain and Champions start at S4.
        aka: [Middenheimers, Middenheim Mercenaries]
        tags: [mercenary, human, hires-as-mercenaries, wolf-hunters, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          middenheim-captain, middenheim-champion, middenheim-youngblood, middenheim-warrior,
          middenheim-marksman, middenheim-swordsman,
        ]

      warrior.middenheim-captain:
        like: warrior.marienburg-captain
        aka: [Captain]
        profile: 4 4 4 4 3 1 4 1 8

      warrior.middenheim-champion:
        like: warrior.marienburg-champion
        profile: 4 4 3 4 3 1 3 1 7
        skill_lists: [combat, strength, speed]

      warrior.middenheim-youngblood:
        like: warrior.marienburg-youngblood
        skill_lists: [combat, strength, speed]

      warrior.middenheim-warrior:
        like: warrior.marienburg-warrior

      warrior.middenheim-marksman:
        like: warrior.marienburg-marksman

      warrior.middenheim-swordsman:
        like: warrior.marienburg-swordsman

      item.wolfcloak:
        name: Wolfcloak
        grade: 1a
        publication: Mordheim Annual 2002
        summary: +1 to armour saves against shooting.
        cost: 10
        buyers: warband.wolf-hunters
        users: [hero, warband.wolf-hunters]
        modifiers:
          - {stat: armour-save, add: 1, when: shooting}

      errand.wolf-hunt:
        name: Hunt a wolf
        summary: He has his wolfcloak if he passes a Strength test.
        who: [hero, unhurt, warband.wolf-hunters, not has.wolfcloak]
        cost: 10
        does:
          test: S
          passed: {name: he slays one, carries: [wolfcloak]}
          failed: {name: it gets away}

      list.marienburg:
        name: Marienburg
        grade: core
        publication: Mordheim Rulebook
        summary: Rich traders, who start with 600 gc and find rare items at +1.
        aka: [Marienburgers, Marienburg Mercenaries]
        tags: [mercenary, human, hires-as-mercenaries, marienburg, good]
        gold: 600
        min: 3
        max: 15
        warriors: [
          marienburg-captain, marienburg-champion, marienburg-youngblood, marienburg-warrior,
          marienburg-marksman, marienburg-swordsman,
        ]
        grants: [ability.traders]

      ability.traders:
        name: Traders
        summary: +1 to every roll for a rare item.
        modifiers:
          - {stat: rare-roll, add: 1}

      warrior.marienburg-captain:
        name: Mercenary Captain
        aka: [Captain]
        race: human
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        equipment: [mercenary]
        skill_lists: [combat, shooting, academic, strength, speed]

      warrior.marienburg-champion:
        name: Champion
        race: human
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        equipment: [mercenary]
        skill_lists: [combat, shooting, speed]

      warrior.marienburg-youngblood:
        name: Youngblood
        race: human
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        equipment: [mercenary]
        skill_lists: [combat, shooting, speed]

      warrior.marienburg-warrior:
        name: Warrior
        race: human
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        equipment: [mercenary]

      warrior.marienburg-marksman:
        name: Marksman
        race: human
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        equipment: [marksman]

      warrior.marienburg-swordsman:
        name: Swordsman
        race: human
        rank: henchman
        max: 5
        cost: 35
        profile: 4 4 3 3 3 1 3 1 7
        equipment: [mercenary]
        grants: [ability.expert-swordsmen]

      ability.expert-swordsmen:
        name: Expert Swordsmen
        summary: On the charge, re-rolls misses with an ordinary sword.
        modifiers:
          - {stat: hit-reroll, set: 6, when: [charging, item.any-sword]}

      equipment.mercenary:
        name: Mercenary
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, morning-star, double-handed-weapon, bow,
          crossbow, pistol, duelling-pistol, light-armour, heavy-armour, shield, buckler, helmet,
        ]
        prices: {duelling-pistol: 25}

      equipment.marksman:
        name: Marksman
        items: [
          dagger, mace, hammer, axe, sword, bow, long-bow, crossbow, pistol, blunderbuss, handgun,
          hunting-rifle, light-armour, shield, helmet,
        ]
