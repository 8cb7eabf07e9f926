rules:
  move-priority:
    title: Priority to move
    summary: Each turn the highest D6 moves first. Eshin add 1, and the Undead take 1 off.
    rulings:
      - Ties are rolled again.
      - It is rolled before stupidity and animosity.
      - >-
        Other Skaven clans add nothing. Any warband that one of the Undead leads by right takes 1
        off.
    needs: [streamlined.turn]
    add:
      step.move-priority: {name: Priority to move, follows: recovery, run: "py:priority.roll_to_move"}
    modifiers:
      - {stat: move-priority, add: 1, when: warband.eshin, label: Eshin}
      - {stat: move-priority, add: -1, when: warband.undead, label: Undead}

  shoot-priority:
    title: Priority to shoot
    summary: Each turn the highest D6 shoots first. Eshin add 1.
    rulings:
      - Ties are rolled again.
    needs: [streamlined.turn]
    add:
      step.shoot-priority:
        {name: Priority to shoot, follows: close-combat, run: "py:priority.roll_to_shoot"}
    modifiers:
      - {stat: shoot-priority, add: 1, when: warband.eshin, label: Eshin}

  heroic-move:
    title: Heroic movement
    summary: Each warband has 4 points. One lets a Hero move before everyone.
    rulings:
      - The points are for the whole battle.
      - When both sides spend they alternate, the side with priority first.
    needs: [streamlined.turn]
    add:
      pool.heroic-move: {name: Heroic move, points: 4, open_to: hero, once_a_turn: true}
      step.heroic-moves: {follows: start-of-turn, tags: [fleeting], run: "py:priority.heroic_moves"}

  heroic-shot:
    title: Heroic shooting and casting
    summary: >-
      Each warband has 3 points. One lets a Hero shoot, cast or pray before everyone. Reikland has
      4, for shooting only, and the Possessed 4, for spells only.
    rulings:
      - The points are for the whole battle.
      - When both sides spend they alternate, the side with priority first.
      - The Possessed are the Cult of the Possessed. Any other warband of Chaos has the usual 3.
    needs: [streamlined.turn]
    add:
      pool.heroic-shot: {name: Heroic shot, points: 3, open_to: hero, once_a_turn: true}
      step.heroic-shots: {follows: start-of-shooting, tags: [fleeting], run: "py:priority.heroic_shots"}
    patch:
      reminder.shooting: {explains+: [streamlined.heroic-shot]}
    modifiers:
      - stat: pool-points
        add: 1
        when: [pool.heroic-shot, {any: [warband.reikland, warband.cult-of-the-possessed]}]
      - stat: barred
        add: 1
        when: [acting-heroically, warband.reikland, action.cast]
        label: Reikland's points are for shooting only
      - stat: barred
        add: 1
        when: [acting-heroically, warband.cult-of-the-possessed, action.shoot]
        label: The points of the Possessed are for spells only
    with:
      streamlined.throwing-stars:
        patch:
          step.first-shots: {follows: heroic-shots}
