rules:
  dark-elves:
    title: Dark Elves (unofficial)
    summary: From Town Cryer 12.
    credit: Town Cryer 12
    rulings:
      - >-
        A Dark Elf blade is for Heroes only, and costs 20 gc more than the plain weapon; 15 as the
        warband is raised.
      - A sea dragon cloak takes the place of a suit of armour, and a shield adds to it.
      - No save modifier worsens Scaly Skin.
      - Fury of Khaine is used only to reach a new enemy.
    add:
      list.dark-elves:
        name: Dark Elves
        grade: 1b
        publication: Town Cryer 12
        summary: Unofficial. Quick, cruel and few, with repeater crossbows.
        aka: [Druchii]
        tags: [unofficial, elf, dark-elves, evil]
        gold: 500
        min: 3
        max: 12
        warriors: [
          high-born, beastmaster, fellblade, dark-elf-sorceress, corsair, shade,
          cold-one-beasthound,
        ]

      warrior.high-born:
        name: High Born
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 5 5 4 3 3 1 6 1 9
        race: elf
        equipment: [dark-elf]
        skill_lists: [combat, shooting, academic, speed, dark-elves]
        grants: [ability.dark-elf]

      warrior.beastmaster:
        name: Beastmaster
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [dark-elf]
        skill_lists: [combat, speed, dark-elves]
        grants: [ability.dark-elf]

      warrior.fellblade:
        name: Fellblade
        rank: hero
        max: 2
        cost: 40
        experience: 12
        profile: 5 5 4 3 3 1 6 1 8
        race: elf
        equipment: [dark-elf]
        skill_lists: [combat, speed, dark-elves]
        grants: [ability.dark-elf, ability.no-missiles]

      warrior.dark-elf-sorceress:
        name: Sorceress
        rank: hero
        max: 1
        cost: 55
        experience: 12
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [dark-elf]
        skill_lists: [academic, speed, dark-elves]
        grants: [ability.dark-elf, ability.dark-elf-magic]

      warrior.corsair:
        name: Corsair
        rank: henchman
        cost: 35
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [dark-elf]
        grants: [ability.dark-elf]

      warrior.shade:
        name: Shade
        rank: henchman
        max: 5
        cost: 30
        profile: 5 3 3 3 3 1 5 1 8
        race: elf
        equipment: [shade]
        grants: [ability.dark-elf, ability.natural-stealth]

      warrior.cold-one-beasthound:
        name: Cold One Beasthound
        aka: [Beasthound, Cold One]
        rank: henchman
        max: 2
        cost: 30
        profile: 6 3 0 4 4 1 1 1 4
        grants: [
          ability.animal, ability.fear, ability.stupidity, ability.scaly-skin,
          ability.beastmasters-hound,
        ]

      equipment.dark-elf:
        name: Dark Elf
        items: [
          dagger, axe, sword, spear, halberd, double-handed-weapon, beastlash, repeater-crossbow,
          crossbow-pistol, light-armour, sea-dragon-cloak, shield, buckler, helmet, dark-venom,
        ]
        prices: {repeater-crossbow: 35, dark-venom: 15}
        only: {beastlash: is.beastmaster}
        upgrades: {dark-elf-blade: 1}

      equipment.shade:
        name: Shade
        items: [dagger, axe, sword, repeater-crossbow, light-armour, helmet]
        prices: {repeater-crossbow: 35}

      limit.beasthounds:
        summary: Beasthounds need a Beastmaster on the roster.
        of: models
        counts: is.cold-one-beasthound
        at_most: 2
        per: is.beastmaster

      ability.dark-elf:
        name: Dark Elf
        summary: Sees keenly, hates other Elves, and never uses blackpowder.
        aka: [Kindred Hatred]
        grants: [ability.excellent-sight]
        modifiers:
          - {stat: hates, set: 1, when: [enemy.is.elf, not enemy.has.dark-elf]}
          - {stat: may-use, at_most: 0, when: item.blackpowder}
          - {stat: price, add: -5, when: [starting, item.dark-elf-blade], label: At the start}

      ability.natural-stealth:
        name: Natural Stealth
        summary: While he hides, enemies spot him at 1" less.
        adds: {stealth: 1}

      ability.scaly-skin:
        name: Scaly Skin
        summary: A 6+ armour save, which Strength does not worsen.
        sets: {armour-save: 1, least-save: 1}

      ability.beastmasters-hound:
        name: Beastmaster's Hound
        summary: >-
          Uses the Beastmaster's Ld within 6", and never the leader's. It misses the battles that he
          misses, and leaves if he dies.
        sets: {unled: 1}
        modifiers:
          - {stat: kept-by, set: 6, when: enemy.is.beastmaster}
          - {stat: fielded-with, set: 1, when: enemy.is.beastmaster}
        hooks: [py:battle.beasts.led_by_keeper, py:battle.beasts.needs_company]

      consequence.masterless-hounds:
        name: with no Beastmaster, a hound escapes
        at: before-trading
        to: [has.beastmasters-hound, not friend.is.beastmaster]
        does: {each: [{leaves: escaped}, {leaves: escaped}]}

      upgrade.dark-elf-blade:
        name: Dark Elf
        grade: 1b
        publication: Town Cryer 12
        summary: A sword or dagger that stuns on 2-4, with +1 on the critical hit table.
        aka: [Dark Elf blade]
        fits: [hero, has.dark-elf, {any: [item.any-sword, item.any-knife]}]
        cost_plus: 20
        rarity: 9
        adds: {stuns-sooner: 1, critical-roll: 1}

      item.beastlash:
        like: item.steel-whip
        name: Beastlash
        grade: 1b
        publication: Town Cryer 12
        summary: >-
          -1 S, and cannot be parried. +1 attack when he charges, or one that strikes first when he
          is charged. Animals fear him.
        cost_dice: D6
        rarity: 8
        buyers: warband.dark-elves
        adds: {hit-strength: -1}
        modifiers+:
          - {stat: causes-fear, set: 1, when: enemy.is.animal}

      item.sea-dragon-cloak:
        name: Sea dragon cloak
        grade: 1b
        publication: Town Cryer 12
        summary: Saves on 5+, or 4+ against shooting.
        tags: [armour, body-armour]
        slot: armour
        cost: 50
        cost_dice: 2D6
        rarity: 10
        buyers: warband.dark-elves
        users: {any: [hero, is.corsair]}
        sets: {armour-save: 2}
        modifiers:
          - {stat: armour-save, set: 3, when: shooting}

      skill-list.dark-elves:
        name: Dark Elf
        special: true

      skill.fury-of-khaine:
        name: Fury of Khaine
        summary: >-
          On felling all his opponents in his own turn, he may move 4" into a new fight, in which he
          counts as charging.
        lists: [dark-elves]
        reacts:
          - event: fells
            when: [own-turn, not shooting, not spell]
            do: {give: condition.blooded, until: round-ends, quiet: true}

      condition.blooded:
        name: Fury of Khaine
        summary: He has felled a foe in this round.
        reacts:
          - event: round-ends
            id: fury
            when: [not engaged, not down, not fleeing]
            do:
              tell: '{he} may move 4" into a new fight, and counts as charging.'
              do:
                may: does his fury carry him on?
                when: count(enemy within 4) > 0
                do:
                  - {engage: chosen enemy within 4, inches: 4}
                  - {give: condition.fury-of-khaine, until: 2 rounds, when: engaged, quiet: true}

      condition.fury-of-khaine:
        name: Following up
        summary: He counts as charging in the next round.
        reacts:
          - {event: round-begins, order: -10, do: {engage: foe who not charging, as_charge: true}}

      skill.powerful-build:
        name: Powerful Build
        summary: He may learn Strength skills.
        lists: [dark-elves]
        learners: not is.dark-elf-sorceress
        grants: [ability.strength-skills]

      ability.strength-skills: {summary: He may learn Strength skills., skill_lists: [strength]}

      limit.powerful-build:
        summary: Two Heroes at most may have Powerful Build.
        of: models
        counts: has.powerful-build
        at_most: 2

      skill.fey-quickness:
        name: Fey Quickness
        summary: Avoids a blow or shot on a 6, or on 4+ together with Step Aside or Dodge.
        lists: [dark-elves]
        sets: {dodge: 1}
        modifiers:
          - {stat: dodge, set: 3, when: [shooting, has.dodge]}
          - {stat: dodge, at_most: 0, when: [melee, has.step-aside]}
          - {stat: ward-save, set: 3, when: [melee, has.step-aside]}

      skill.dark-elf-infiltration:
        like: skill.infiltration
        name: Infiltration
        lists: [dark-elves]

      skill.master-of-poisons:
        name: Master of Poisons
        summary: >-
          In place of a search for a rare item, he brews D3-1 doses of Dark Venom for the next battle.
        lists: [dark-elves]

      errand.brew-venom:
        name: Brew Dark Venom
        summary: D3-1 doses, for the next battle only.
        who: [has.master-of-poisons, unhurt]
        does: {items: {brewed-venom: D3-1}}

      item.brewed-venom:
        like: item.dark-venom
        name: Brewed venom
        summary: Dark Venom that keeps for one battle, and cannot be sold.
        aka=: []
        cost: null
        rarity: null

      consequence.spoiled-venom:
        at: after-battle
        to: warband.dark-elves
        does:
          do:
            - {discard: item.brewed-venom, to: stash}
            - {discard: item.brewed-venom, to: each warrior}
