rules:
  beast-hunter-for-hire:
    title: The Beast Hunter
    summary: A wild man who lives to kill Beastmen.
    credit: Town Cryer 28
    supplement: true
    rulings:
      - One transcription gives him T3; we follow the T4 of the others.
      - >-
        The wilderness is any scenario of the Empire in Flames, Lustria, Khemri or Albion. There he
        deploys as an infiltrator does.
    add:
      warrior.beast-hunter:
        name: Beast Hunter
        grade: 1a
        publication: Town Cryer 28
        rank: hired-sword
        max: 1
        cost: 35
        upkeep: 15
        rating: 18
        profile: 4 3 4 3 4 1 4 2 7
        race: human
        skill_lists: [combat, strength]
        grants: [ability.beastmen-vengeance, ability.skull-rack, ability.beast-predator]
        kits: [[axe, axe, beast-hunters-throwing-axe, light-armour]]
        employers:
          - not warband.skaven
          - not warband.beastman
          - not warband.undead
          - not warband.greenskin
          - not warband.possessed

      item.beast-hunters-throwing-axe:
        like: item.throwing-knives
        name: Beast Hunter's throwing axe
        summary: A throwing knife with +1 S.
        cost: null
        adds: {hit-strength: 1}

      ability.beastmen-vengeance:
        name: Beastmen Vengeance
        summary: Hates Beastmen, and asks no upkeep after a battle against their warband.
        modifiers:
          - {stat: hates, set: 1, when: enemy.is.beastman}
          - {stat: upkeep, at_most: 0, when: opponent.warband.beastman}
      ability.skull-rack:
        name: Skull Rack
        summary: Beastmen fear him.
        modifiers: [{stat: causes-fear, set: 1, when: enemy.is.beastman}]
      ability.beast-predator:
        name: Predator
        summary: In the wilderness and against Beastmen, he deploys last and in hiding.
        reacts:
          - event: musters
            when:
              - scenario.empire or scenario.lustria or scenario.khemri or scenario.albion
              - opponent.friend.is.beastman
            do: {give: condition.stalking-beastmen, quiet: true}
      condition.stalking-beastmen:
        name: Stalking
        summary: He deploys last, out of sight and in hiding.
        grants: [skill.infiltration]
        reacts: [{event: battle-begins, when: on-table, do: {mark: hidden}}]
