rules:
  norse-shaman-for-hire:
    title: The Norse Shaman
    summary: A seer of the north who knows two runes.
    credit: Town Cryer 12, for Lustria, and Border Town Burning
    supplement: true
    rulings:
      - His rune staff is a staff.
    add:
      warrior.norse-shaman:
        name: Norse Shaman
        grade: 1b
        publication: Town Cryer 12
        rank: hired-sword
        max: 1
        cost: 45
        upkeep: 25
        rating: 25
        profile: 4 3 2 3 3 1 4 1 8
        race: human
        skill_lists: [combat, academic]
        grants: [ability.norse-runes, ability.two-spells]
        kits:
          - [staff, sword]
          - [staff, axe]
        employers: warband.human or warband.marauders
