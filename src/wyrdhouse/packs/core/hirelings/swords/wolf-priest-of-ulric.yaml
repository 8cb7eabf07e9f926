rules:
  wolf-priest-of-ulric-for-hire:
    title: The Wolf Priest of Ulric
    summary: A priest who joins Middenheimers in place of a Champion, and may bring a wolf.
    credit: Town Cryer 8
    supplement: true
    rulings:
      - >-
        He is a Hero, and has no upkeep. No experience is printed for him, so he has the 8 of the
        Champion whom he replaces.
    add:
      warrior.wolf-priest-of-ulric:
        name: Wolf Priest of Ulric
        aka: [Wolf Priest]
        grade: 1b
        publication: Town Cryer 8
        rank: hero
        max: 1
        cost: 60
        experience: 8
        profile: 4 3 2 3 3 1 3 1 8
        race: human
        equipment: [wolf-priest]
        skill_lists: [combat, academic, strength, speed]
        grants: [
          ability.prayers-of-ulric, ability.no-armour, ability.no-missiles,
          ability.ulrics-blunt-weapons, ability.white-wolf-pelt, ability.hates-sigmarites,
        ]
        joins: warband.middenheim
      equipment.wolf-priest:
        name: Wolf Priest
        items: [dagger, hammer, mace, club, flail, morning-star, double-handed-weapon]
      limit.wolf-priest:
        summary: A Wolf Priest takes the place of a Champion.
        of: models
        when: friend.is.wolf-priest-of-ulric
        counts: is.middenheim-champion or is.wolf-priest-of-ulric
        at_most: 2

      ability.ulrics-blunt-weapons:
        name: Blunt Weapons
        summary: He uses no weapon but a blunt one or a dagger, whatever he learns.
        modifiers:
          - stat: may-use
            at_most: 0
            when: [slot.melee, not item.bludgeoning, not item.dagger, not item.double-handed-weapon]
      ability.white-wolf-pelt:
        name: Wolf's Pelt
        summary: A 6+ armour save.
        adds: {armour-save: 1}
      ability.hates-sigmarites:
        name: Hatred of Sigmar's Own
        summary: Hates Witch Hunters, priests of Sigmar, Matriarchs and Sisters Superior.
        modifiers:
          - stat: hates
            set: 1
            when:
              any: [
                enemy.is.witch-hunter, enemy.is.witch-hunter-captain, enemy.is.hired-witch-hunter,
                enemy.is.sister-superior, enemy.has.prayers-of-sigmar,
              ]

      warrior.wolf-companion:
        name: Wolf Companion
        summary: It joins only a warband that has a Wolf Priest of Ulric.
        rank: henchman
        max: 1
        cost: 25
        profile: 6 4 0 4 4 1 4 2 5
        grants: [ability.animal, ability.white-wolf-pelt]
        joins: warband.middenheim
        modifiers:
          - stat: not-for-hire
            set: 1
            when: not friend.is.wolf-priest-of-ulric
            label: it follows only a Wolf Priest
