rules:
  dwarf-treasure-hunters:
    title: Dwarf Treasure Hunters
    summary: Slow, tough miners, with their own axe and skills.
    rulings:
      - They may hire whom Mercenaries may, Elves apart.
    add:
      list.dwarf-treasure-hunters:
        name: Dwarf Treasure Hunters
        grade: 1a
        publication: Mordheim Annual 2002
        summary: Few, slow and very hard to kill. They hire no Elves.
        aka: [Dwarfs, Dwarves, Dwarf, Dwarven Treasure Hunters]
        tags: [dwarf, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        hires: not is.elf
        warriors: [
          dwarf-noble, dwarf-engineer, troll-slayer, dwarf-clansman, dwarf-thunderer, beardling,
        ]
        members_have: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour,
          ability.hate-orcs-and-goblins,
        ]
        grants: [ability.incomparable-miners]

      warrior.dwarf-noble:
        name: Noble
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 3 5 4 3 4 1 2 1 9
        race: dwarf
        equipment: [dwarf-warrior]
        skill_lists: [combat, shooting, strength, dwarfs]

      warrior.dwarf-engineer:
        name: Engineer
        rank: hero
        max: 1
        cost: 50
        experience: 10
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [thunderer]
        skill_lists: [combat, shooting, dwarfs]
        grants: [ability.expert-weaponsmith]

      warrior.troll-slayer:
        name: Troll Slayer
        aka: [Slayer, Dwarf Troll Slayer]
        rank: hero
        max: 2
        cost: 50
        experience: 8
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [dwarf-warrior]
        skill_lists: [combat, strength, dwarfs, slayer]
        grants: [ability.deathwish, ability.no-armour, ability.no-missiles]

      warrior.dwarf-clansman:
        name: Clansman
        aka: [Dwarf Warrior, Warrior]
        rank: henchman
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [dwarf-warrior]

      warrior.dwarf-thunderer:
        name: Thunderer
        rank: henchman
        max: 5
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [thunderer]

      warrior.beardling:
        name: Beardling
        rank: henchman
        cost: 25
        profile: 3 3 2 3 4 1 2 1 8
        race: dwarf
        equipment: [dwarf-warrior]

      equipment.dwarf-warrior:
        name: Dwarf warrior
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, dwarf-axe, double-handed-weapon, pistol,
          light-armour, heavy-armour, gromril-armour, shield, helmet,
        ]
        prices: {gromril-armour: 75}
        upgrades: {gromril: 3}

      equipment.thunderer:
        name: Thunderer
        items: [
          dagger, mace, hammer, axe, sword, crossbow, handgun, pistol, light-armour, heavy-armour,
          shield, helmet,
        ]

      ability.used-to-armour:
        name: Used to Armour
        summary: Armour never slows him.
        aka: [Armour, Armor]

      ability.hate-orcs-and-goblins:
        name: Hate Orcs and Goblins
        summary: Hates all Orcs and Goblins.
        modifiers:
          - {stat: hates, set: 1, when: enemy.is.greenskin}

      ability.incomparable-miners:
        name: Incomparable Miners
        summary: The warband finds one more shard after each battle.
        modifiers:
          - {stat: exploration-shards, add: 1, stacking: miners}

      ability.expert-weaponsmith:
        name: Expert Weaponsmith
        summary: >-
          When he fights, the warband's pistols reach 3" further, and its crossbows and handguns 6".
        reacts:
          - event: musters
            do: {give: condition.tuned-weapons, to: each warrior who missile-weapon, quiet: true}

      ability.deathwish:
        name: Deathwish
        summary: Ignores all psychology and All Alone tests.
        grants: [ability.immune-to-psychology, ability.immune-to-all-alone]

      item.dwarf-axe:
        like: item.axe
        name: Dwarf axe
        grade: 1a
        publication: Mordheim Annual 2002
        summary: An axe that parries. With a second parrying weapon, a failed parry is re-rolled.
        aka: [dwarven axe]
        cost: 15
        rarity: 8
        buyers: warband.dwarf
        users: is.dwarf
        grants+: [ability.parry]
        modifiers+:
          - {stat: parry-reroll, set: 1, when: two-parries}

      skill-list.dwarfs:
        name: Dwarf
        special: true

      skill.master-of-blades:
        name: Master of Blades
        summary: Parries on a tie. With two parrying weapons he parries two attacks.
        lists: [dwarfs]
        sets: {parry-ties: 1}
        modifiers:
          - {stat: parry-attempts, add: 1, when: two-parries}

      skill.extra-tough:
        name: Extra Tough
        summary: May re-roll a serious injury.
        lists: [dwarfs]
        reacts:
          - event: injury-result
            order: -20
            when: not result.harmless
            do: {may: "roll again?", id: extra-tough, do: reroll}

      skill.resource-hunter:
        name: Resource Hunter
        summary: Moves one exploration die up or down by 1.
        lists: [dwarfs]
        modifiers:
          - {stat: exploration-nudges, add: 1, when: fought}

      skill.true-grit:
        name: True Grit
        summary: Injury rolls against him are 1-3 knocked down, 4-5 stunned and 6 out of action.
        lists: [dwarfs]
        sets: {stunned-later: 1, felled-later: 1}

      skill.thick-skull:
        name: Thick Skull
        summary: Stunned becomes knocked down on 3+, or 2+ with a helmet.
        lists: [dwarfs]
        sets: {stun-save: 4}
        modifiers:
          - {stat: stun-save, add: 1, when: has.helmet}

      skill-list.slayer:
        name: Slayer
        aka: [Slayer skills, Troll Slayer]
        special: true

      skill.ferocious-charge:
        name: Ferocious Charge
        summary: May double his attacks on the charge, at -1 to hit.
        lists: [slayer]
        learners: has.deathwish
        modifiers:
          - {stat: has-special-attack, set: 1, when: charging}
          - {stat: attacks, times: 2, when: [charging, special-attack]}
          - {stat: to-hit, add: -1, when: [charging, special-attack]}

      skill.monster-slayer:
        name: Monster Slayer
        summary: Always wounds on 4+ or better.
        lists: [slayer]
        learners: has.deathwish
        modifiers:
          - {stat: wound-need, at_most: 4, when: melee}

      skill.berserker:
        name: Berserker
        summary: +1 to hit on the charge.
        lists: [slayer]
        learners: has.deathwish
        modifiers:
          - {stat: to-hit, add: 1, when: [melee, charging]}
