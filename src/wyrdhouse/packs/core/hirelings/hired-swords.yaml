rules:
  hired-sword-profiles:
    title: The Hired Swords
    summary: Seven fighters who serve for a fee and their upkeep, and bring their own gear.
    rulings:
      - The Freelancer comes on foot or on his warhorse, and his rating includes it.
      - When the engine rolls, Luck is offered when a rabbit's foot would be, and re-rolls every die.
    add:
      warrior.pit-fighter:
        name: Pit Fighter
        grade: core
        publication: Mordheim Rulebook
        rank: hired-sword
        max: 1
        cost: 30
        profile: 4 4 3 4 4 1 4 2 7
        race: human
        skill_lists: [combat, speed, strength]
        upkeep: 15
        rating: 22
        employers: [not warband.undead, not warband.skaven]
        kits: [[morning-star, spiked-gauntlet, helmet]]

      warrior.ogre-bodyguard:
        name: Ogre Bodyguard
        grade: core
        publication: Mordheim Rulebook
        aka: [Ogre, Ogre Mercenary]
        rank: hired-sword
        max: 1
        cost: 80
        profile: 6 3 2 4 4 3 3 2 7
        race: ogre
        skill_lists: [combat, strength]
        grants: [ability.large, ability.fear]
        upkeep: 30
        rating: 25
        employers: not warband.skaven
        kits:
          - [sword, axe, light-armour]
          - [sword, club, light-armour]
          - [axe, club, light-armour]
          - [sword, sword, light-armour]
          - [axe, axe, light-armour]
          - [club, club, light-armour]
          - [double-handed-weapon, light-armour]

      warrior.halfling-scout:
        name: Halfling Scout
        grade: core
        publication: Mordheim Rulebook
        aka: [Halfling]
        rank: hired-sword
        max: 1
        cost: 15
        profile: 4 2 4 2 2 1 4 1 8
        race: halfling
        skill_lists: [speed, shooting]
        grants: [ability.cook]
        upkeep: 5
        rating: 5
        employers: [not warband.skaven, not warband.undead, not warband.possessed]
        kits: [[bow, dagger, helmet]]

      warrior.warlock:
        name: Warlock
        grade: core
        publication: Mordheim Rulebook
        rank: hired-sword
        max: 1
        cost: 30
        profile: 4 2 2 3 3 1 4 1 8
        race: human
        skill_lists: [academic]
        grants: [ability.lesser-magic, ability.two-spells]
        upkeep: 15
        rating: 16
        employers: not warband.sigmarite
        kits: [[staff]]

      warrior.freelancer:
        name: Freelancer
        grade: core
        publication: Mordheim Rulebook
        aka: [Freelance Knight]
        rank: hired-sword
        max: 1
        cost: 50
        profile: 4 4 3 4 3 1 4 1 7
        race: human
        skill_lists: [combat, strength]
        upkeep: 20
        rating: 21
        employers: warband.hires-as-mercenaries
        kits:
          - [sword, lance, heavy-armour, shield]
          - [lance, sword, heavy-armour, shield, warhorse]

      warrior.elf-ranger:
        name: Elf Ranger
        summary: His upkeep is 40 gc in a warband that has a Dwarf.
        grade: core
        publication: Mordheim Rulebook
        aka: [Elven Ranger]
        rank: hired-sword
        max: 1
        cost: 40
        profile: 5 4 5 3 3 1 6 1 8
        race: elf
        skill_lists: [shooting, speed, elven]
        grants: [ability.seeker, ability.excellent-sight]
        upkeep: 20
        rating: 12
        employers: warband.hires-as-mercenaries
        kits: [[sword, elf-bow, elven-cloak]]
        modifiers:
          - {stat: upkeep, set: 40, when: friend.is.dwarf, label: among Dwarfs}

      warrior.dwarf-troll-slayer:
        name: Dwarf Troll Slayer
        summary: His upkeep is 20 gc in a warband that has an Elf.
        grade: core
        publication: Mordheim Rulebook
        aka: [Troll Slayer, Dwarf Slayer, Slayer]
        rank: hired-sword
        max: 1
        cost: 25
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        skill_lists: [combat, strength, slayer]
        grants: [ability.deathwish, ability.hard-to-kill, ability.hard-head]
        upkeep: 10
        rating: 12
        employers: warband.hires-as-mercenaries
        kits: [[axe, axe], [double-handed-weapon]]
        modifiers:
          - {stat: upkeep, set: 20, when: friend.is.elf, label: among Elves}

      item.spiked-gauntlet:
        name: Spiked gauntlet
        summary: Both a second weapon and a buckler.
        aka: [gauntlet]
        tags: [one-handed]
        slot: melee
        grants: [ability.parry]
        modifiers:
          - {stat: parry-reroll, set: 1, when: two-parries}

      ability.cook:
        name: Cook
        summary: The warband may have one more member.
        adds: {max-size: 1}

      ability.two-spells:
        name: Two Spells
        summary: Starts with two spells, not one.
        sets: {starting-spells: 2}

      ability.seeker:
        name: Seeker
        summary: Moves one exploration die up or down by 1.
        modifiers:
          - {stat: exploration-nudges, add: 1, when: fought}

      ability.excellent-sight:
        name: Excellent Sight
        summary: Spots hidden enemies at twice his Initiative.
        modifiers:
          - {stat: spotting, times: 2}

      skill-list.elven:
        name: Elven
        special: true

      skill.fey:
        name: Fey
        summary: Ignores a hostile spell on 4+.
        lists: [elven]
        modifiers:
          - {stat: spell-save, set: 3, when: not prayer}

      skill.luck:
        name: Luck
        summary: Re-rolls one of his own rolls each battle.
        lists: [elven]

      pool.luck:
        of: skill.luck
        points: 1
        rerolls: roll
        only: [to-hit, to-wound, parry, save, test, cast, critical, wounds, injury]
