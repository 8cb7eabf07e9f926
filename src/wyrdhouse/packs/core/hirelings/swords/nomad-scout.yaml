rules:
  nomad-scout-for-hire:
    title: The Nomad Scout
    summary: A desert archer who knows where the water is.
    credit: Town Cryer 19, for Khemri
    supplement: true
    rulings:
      - His scimitar is a sword.
    add:
      warrior.nomad-scout:
        name: Nomad Scout
        aka: [Nomad Guide]
        grade: 1b
        publication: Town Cryer 19
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 12
        profile: 4 3 4 3 3 1 4 1 7
        race: human
        skill_lists: [shooting, speed]
        grants: [ability.son-of-the-desert]
        kits: [[sword, bow]]

      ability.son-of-the-desert:
        name: Son of the Desert (not enforced)
        summary: >-
          The warband may change its roll for a supply of water by 1. No rule here counts water.
        tags: [not-enforced]
