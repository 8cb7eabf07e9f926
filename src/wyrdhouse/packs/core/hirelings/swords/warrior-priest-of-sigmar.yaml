rules:
  warrior-priest-of-sigmar-for-hire:
    title: The Warrior Priest of Sigmar
    summary: A young priest whom the temple hires out.
    credit: Town Cryer 28
    supplement: true
    rulings:
      - His Hammer of Sigmar is a plain hammer, as one transcription has it.
    add:
      warrior.warrior-priest-of-sigmar:
        name: Warrior Priest of Sigmar
        tags: [good, warrior-priest]
        grade: 1b
        publication: Town Cryer 28
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 20
        rating: 16
        profile: 4 3 3 3 3 1 4 1 8
        race: human
        skill_lists: [academic]
        grants: [ability.prayers-of-sigmar]
        kits: [[hammer, shield, light-armour]]
        employers:
          - not warband.evil
          - not warband.middenheim
          - not (warband.sigmarite and not warband.sisters)
