rules:
  pathfinder-for-hire:
    title: The Pathfinder
    summary: A jungle guide whom no ground slows.
    credit: Town Cryer 12, for Lustria
    supplement: true
    rulings:
      - In a simulation he and those whom he guides go round impassable ground, and nothing slows them.
      - Lookout! stops any trap that is a marker.
    add:
      warrior.pathfinder:
        name: Pathfinder
        aka: [Lustrian Pathfinder]
        grade: 1b
        publication: Town Cryer 12
        rank: hired-sword
        max: 1
        cost: 60
        upkeep: 15
        rating: 25
        profile: 4 3 4 3 3 1 4 1 8
        race: human
        skill_lists: [combat, shooting, speed, pathfinders]
        grants: [ability.lay-of-the-land, ability.jungle-paths, ability.myths-and-legends]
        kits: [[sword, dagger, long-bow, rope-and-hook, healing-herbs]]

      ability.lay-of-the-land: {like: ability.taal-woodcraft, name: Lay of the Land}
      ability.jungle-paths:
        name: Impassable Ground and Hazards (not enforced)
        summary: >-
          He may cross impassable ground. With This Way! so may a friend who touches him, who is out
          of action if they part on it. Lookout! also serves against a hazard of the ground.
        tags: [not-enforced]
      ability.myths-and-legends:
        name: Knowledge of Myths and Legends
        summary: Unless he went out of action, one exploration die may be re-rolled.
        modifiers: [{stat: exploration-rerolls, add: 1, when: unhurt}]

      skill-list.pathfinders: {name: Pathfinder, special: true}
      skill.pathfinder-lookout:
        name: Lookout!
        summary: Once a battle, he may stop a trap from springing on himself or a friend, on 4+.
        lists: [pathfinders]
        reacts: [{event: battle-begins, do: {give: condition.looked-out-for, to: warband, quiet: true}}]
      condition.looked-out-for:
        name: Lookout!
        summary: Once, the Pathfinder may stop a trap on 4+.
        reacts:
          - event: sets-off
            when: [marker.trap, count(warrior who has.pathfinder-lookout and standing) > 0]
            do:
              may: does the Pathfinder cry out?
              do:
                - {roll: D6, id: lookout, needs: 4, passed: cancel}
                - {take: condition.looked-out-for, to: warband, quiet: true}
      skill.this-way:
        name: This Way!
        summary: No ground slows a friend who touches him as the turn begins.
        lists: [pathfinders]
        reacts:
          - event: turn-begins
            when: not down
            do: {give: ability.lay-of-the-land, to: each friend within 1, until: turn-ends}
