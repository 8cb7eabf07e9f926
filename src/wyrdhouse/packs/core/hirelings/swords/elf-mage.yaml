rules:
  elf-mage-for-hire:
    title: The Elf Mage
    summary: A wandering wizard who stays for one battle.
    credit: Fanatic Magazine 5
    supplement: true
    add:
      warrior.elf-mage:
        name: Elf Mage
        summary: He comes with three spells.
        aka: [High Elf Mage]
        tags: [high-elf]
        grade: 1b
        publication: Fanatic Magazine 5
        rank: hired-sword
        max: 1
        cost: 45
        rating: 23
        profile: 5 4 3 3 3 2 6 1 8
        race: elf
        grants: [
          ability.djedhi-magic, skill.fey, skill.sorcery, ability.wanderer, ability.no-experience,
        ]
        kits: [[staff, elven-cloak]]
        employers: [warband.hires-as-mercenaries, not warband.sigmarite, not warband.dwarf]
        sets: {starting-spells: 3}
