rules:
  riding:
    title: Mounted warriors
    summary: >-
      A rider moves at his mount's pace, and cannot climb or enter buildings. Mounting or
      dismounting takes half his move, and he cannot run or charge.
    rulings:
      - A rider begins the battle mounted. On foot, his mount follows him and takes no part.
    add:
      condition.dismounted: {summary: He is on foot.}
      action.dismount:
        like: action.walk
        name: Dismount
        tags=: []
        do: [{mark: changed-seat, quiet: true}, {give: condition.dismounted, quiet: true}]
        open_to: mounted
        free: true
        suggested: false
        bars:
          again: {when: changed-seat, because: He has just done so}
      action.mount:
        like: action.dismount
        name: Mount
        do: [{mark: changed-seat, quiet: true}, {take: condition.dismounted, quiet: true}]
        open_to: has.dismounted
        bars:
          indoors: {when: {any: [indoors, elevated]}, because: He must be in the open}
    modifiers:
      - {stat: reach, times: 0.5, when: changed-seat, label: Mounting or dismounting}
      - {stat: barred, add: 1, when: [changed-seat, action.run], label: He has mounted or dismounted}
      - {stat: stays-outdoors, set: 1, when: mounted, label: Mounted}
      - {stat: no-ladders, set: 1, when: mounted, label: Mounted}
      - {stat: climb, at_most: 0, when: [mounted, not has.wall-walk], label: Mounted}
      - {stat: jump, at_most: 0, when: [mounted, not has.wall-walk], label: Mounted}
      - {stat: gap, at_most: 0, when: [mounted, not has.wall-walk], label: Mounted}
      - {stat: height, set: 2.2, when: mounted, label: Mounted}

  wardogs:
    title: Wardogs in battle
    summary: A Hero's dogs fight as members of the warband, and count for Rout tests.
    add:
      condition.at-heel:
        name: A Hero's dog
        hooks: [py:battle.beasts.mourn_dog, py:battle.beasts.miss_dog]
      fact.animal-fled: {name: Dogs that fled the table, about: item, counted: true}
