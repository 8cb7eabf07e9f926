rules:
  tomb-robber-for-hire:
    title: The Tomb Robber
    summary: A quick man who knows traps and tombs.
    credit: Town Cryer 19, for Khemri
    supplement: true
    rulings:
      - >-
        Khemri's tomb traps are not played here. In place of disarming them, he never sets off a
        trap that is a marker.
    add:
      warrior.tomb-robber:
        name: Tomb Robber
        grade: 1b
        publication: Town Cryer 19
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 20
        profile: 4 4 3 3 3 1 5 1 7
        race: human
        skill_lists: [combat, shooting, speed]
        grants: [ability.tomb-explorer, ability.trap-expert, ability.excellent-reflexes]
        kits: [[sword, crossbow-pistol, rope-and-hook]]
        employers: warband.good

      ability.tomb-explorer: {like: ability.seeker, name: Explorer}
      ability.trap-expert:
        name: Trap Expert
        summary: He never sets off a trap.
        reacts: [{event: sets-off, when: marker.trap, do: cancel}]
      ability.excellent-reflexes:
        name: Excellent Reflexes
        summary: A 5+ save against any wound, which nothing modifies. With Dodge it is 4+.
        modifiers:
          - {stat: ward-save, set: 2}
          - {stat: ward-save, set: 3, when: has.dodge}
