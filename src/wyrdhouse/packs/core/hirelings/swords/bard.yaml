rules:
  bard-for-hire:
    title: The Bard
    summary: A singer whose songs steady those around him.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - He does not sing while he is down, and his song does nothing for himself.
    add:
      warrior.bard:
        name: Bard
        tags: [chronicler]
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 20
        upkeep: 10
        rating: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        skill_lists: [academic, speed]
        grants: [ability.songster]
        kits: [[sword, dagger, light-armour]]
        employers: warband.hires-as-mercenaries or warband.sisters

      ability.songster:
        name: Songster
        summary: Friends within 6" re-roll failed Ld tests, Rout tests too, with +1 Ld.
        grants: [aura.rememberers-song]
