rules:
  hire-wood-elf-hunter:
    title: Wood Elf Hunter
    summary: An Elf archer who stalks one chosen enemy.
    credit: Letters of the Damned 2
    supplement: true
    rulings:
      - Only his own attacks gain the +1 against his prey.
    add:
      warrior.wood-elf-hunter:
        name: Wood Elf Hunter
        summary: An Elf archer who stalks one chosen enemy.
        grade: 2a
        publication: Letters of the Damned 2
        tags: [good]
        rank: hired-sword
        max: 1
        cost: 50
        upkeep: 20
        rating: 22
        profile: 5 4 5 3 3 1 6 1 8
        race: elf
        skill_lists: [speed, shooting]
        grants: [ability.hunters-stalk, ability.hunted-prey, ability.excellent-sight]
        employers: warband.good
        kits: [[elf-bow, sword, light-armour, hunting-arrows]]

      ability.hunters-stalk:
        name: Stalk
        summary: If he shoots from hiding, he stays hidden on 4+.
        reacts:
          - event: shooting-begins
            when: hidden
            do: {give: condition.stalking, until: turn-ends, quiet: true}
          - event: shoots
            when: [has.stalking, not hidden]
            do: {roll: D6, needs: 4, passed: {mark: hidden}}
      condition.stalking:
        name: Stalking
        summary: He stays hidden on 4+ if he shoots.

      ability.hunted-prey:
        name: Hunted
        summary: He picks one enemy as the battle begins, and has +1 to hit him.
        modifiers: [{stat: to-hit, add: 1, when: enemy.has.wood-elfs-prey}]
        reacts: [{event: battle-begins, do: {give: condition.wood-elfs-prey, to: chosen enemy}}]
      condition.wood-elfs-prey:
        name: The Hunter's prey
        summary: The Wood Elf Hunter has +1 to hit him.
