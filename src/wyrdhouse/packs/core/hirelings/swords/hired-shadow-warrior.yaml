rules:
  hired-shadow-warrior-for-hire:
    title: The Shadow Warrior
    summary: An Elf of Nagarythe, who fights Dark Elves for nothing.
    credit: Town Cryer 13, for Lustria
    supplement: true
    add:
      warrior.hired-shadow-warrior:
        name: Shadow Warrior
        tags: [high-elf, good]
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 12
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        skill_lists: [combat, shooting, shadow-warriors]
        grants: [
          ability.hates-dark-elves-of-old, ability.excellent-sight, ability.bitter-enemies,
          skill.infiltration,
        ]
        kits: [[sword, dagger, long-bow, shield, light-armour]]
        employers:
          - warband.human or warband.shadow-warriors
          - not warband.evil
          - not friend.is.evil

      ability.bitter-enemies:
        name: Bitter Enemies
        summary: He asks no upkeep after a battle against a warband with a Dark Elf in it.
        modifiers:
          - {stat: upkeep, at_most: 0, when: opponent.warband.dark-elves or opponent.friend.has.dark-elf}
