rules:
  witch-hunters:
    title: Witch Hunters
    summary: The Order of the Templars of Sigmar.
    add:
      list.witch-hunters:
        name: Witch Hunters
        grade: core
        publication: Mordheim Rulebook
        summary: A small band of fanatics, with a priest and hounds.
        tags: [human, sigmarite, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        warriors: [witch-hunter-captain, warrior-priest, witch-hunter, zealot, flagellant, warhound]

      warrior.witch-hunter-captain:
        name: Witch Hunter Captain
        aka: [Captain]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [witch-hunter]
        skill_lists: [combat, shooting, academic, strength, speed]
        grants: [ability.burn-the-witch]

      warrior.warrior-priest:
        name: Warrior-Priest
        aka: [Priest, Priest of Sigmar]
        rank: hero
        max: 1
        cost: 40
        experience: 12
        profile: 4 3 3 3 3 1 3 1 8
        race: human
        equipment: [witch-hunter]
        skill_lists: [combat, academic, strength]
        grants: [ability.prayers-of-sigmar]

      warrior.witch-hunter:
        name: Witch Hunter
        rank: hero
        max: 3
        cost: 25
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [witch-hunter]
        skill_lists: [combat, shooting, academic, speed]
        grants: [ability.burn-the-witch]

      warrior.zealot:
        name: Zealot
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [zealot]

      warrior.flagellant:
        name: Flagellant
        rank: henchman
        max: 5
        cost: 40
        profile: 4 3 3 4 4 1 3 1 10
        race: human
        equipment: [flagellant]
        grants: [ability.fanatical, ability.no-missiles]

      warrior.warhound:
        name: Warhound
        aka: [Hound, Dog, Wardog]
        tags: [dog]
        rank: henchman
        max: 5
        cost: 15
        profile: 6 4 0 4 3 1 4 1 5
        grants: [ability.animal]

      equipment.witch-hunter:
        name: Witch Hunter
        items: [
          dagger, mace, hammer, axe, sword, double-handed-weapon, crossbow, pistol, crossbow-pistol,
          light-armour, heavy-armour, shield, buckler, helmet,
        ]

      equipment.zealot:
        name: Zealot
        items: [
          dagger, mace, hammer, axe, sword, spear, double-handed-weapon, short-bow, bow,
          light-armour, shield, helmet,
        ]

      equipment.flagellant:
        name: Flagellant
        items: [flail, morning-star, double-handed-weapon]

      ability.burn-the-witch:
        name: Burn the Witch!
        summary: Hates every spellcaster.
        modifiers:
          - {stat: hates, set: 1, when: enemy.is.wizard}

      ability.fanatical:
        name: Fanatical
        summary: Passes every Ld test, and can never lead.
        grants: [ability.auto-ld, ability.never-leader]
