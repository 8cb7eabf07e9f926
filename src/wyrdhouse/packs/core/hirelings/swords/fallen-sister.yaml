rules:
  hire-fallen-sister:
    title: Fallen Sister
    summary: A Sister of Sigmar who fled the abbey when she found that she was a witch.
    credit: Fanatic Online 25
    supplement: true
    add:
      warrior.fallen-sister:
        name: Fallen Sister
        summary: A Sister of Sigmar who fled the abbey when she found that she was a witch.
        aka: [The Fallen Sister]
        grade: 2a
        publication: Fanatic Online 25
        tags: [wizard, woman]
        rank: hired-sword
        max: 1
        cost: 55
        upkeep: 15
        rating: 22
        profile: 4 3 4 3 3 1 4 1 8
        race: human
        skill_lists: [combat, strength, speed]
        grants: [ability.lesser-magic, skill.warrior-wizard, ability.ashamed-and-afraid]
        employers: not (warband.skaven or warband.undead or warband.sigmarite)
        kits: [[steel-whip, sigmarite-warhammer, dagger, sling, light-armour]]

      ability.ashamed-and-afraid:
        name: Ashamed and Afraid
        summary: She must pass a Ld test to charge any of the Sisters' warband, or a Warrior Priest.
        reacts:
          - event: declares-charge
            when: other.warband.sisters or (other.warband.sigmarite and other.has.prayers-of-sigmar)
            do: {test: leadership, failed: cancel}
