rules:
  human-scout-for-hire:
    title: The Human Scout
    summary: A cheap guide with no stomach for injury.
    credit: The Nemesis Crown
    supplement: true
    add:
      warrior.human-scout:
        name: Human Scout
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 10
        upkeep: 5
        rating: 9
        profile: 4 3 3 3 3 1 4 1 6
        race: human
        skill_lists: [combat, speed, human-scouts]
        grants: [ability.not-a-fighter]
        kits: [[sword, dagger, bow]]
        employers: [not warband.greenskin, not warband.beastman, not warband.possessed]

      ability.not-a-fighter:
        name: Not a Fighter
        summary: After going out of action he is lost on 1-3, and not 1-2.
        reacts:
          - event: injury-result
            when: [rolled-on.henchmen, score = 3]
            do: {instead: outcome.scout-goes-home}
      outcome.scout-goes-home: {name: he goes home, do: {leave: went home, mourned: false}}

      skill-list.human-scouts: {name: Human Scout, special: true}
      skill.scout-quick-shot:
        name: Quick Shot (Scout)
        summary: He has that Shooting skill.
        lists: [human-scouts]
        grants: [skill.quick-shot]
      skill.scout-eagle-eyes:
        name: Eagle Eyes (Scout)
        summary: He has that Shooting skill.
        lists: [human-scouts]
        grants: [skill.eagle-eyes]
      skill.scout-trick-shooter:
        name: Trick Shooter (Scout)
        summary: He has that Shooting skill.
        lists: [human-scouts]
        grants: [skill.trick-shooter]
      skill.expert-hunter:
        name: Expert Hunter
        summary: >-
          While he hides, enemies spot him at half the range, and his bow does not give him away.
        lists: [human-scouts]
        grants: [ability.well-hidden]
        modifiers:
          - {stat: stays-hidden, set: 1, when: item.bow}
      skill.sit-in-wait: {like: skill.infiltration, name: Sit in Wait, lists: [human-scouts]}
