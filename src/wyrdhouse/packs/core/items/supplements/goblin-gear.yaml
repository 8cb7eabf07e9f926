rules:
  goblin-gear:
    title: Poison daggers
    summary: The paired knives of the Night Goblins.
    credit: The Mordheimer's Information Centre
    supplement: true
    add:
      item.poison-daggers:
        like: item.dagger
        name: Poison daggers
        summary: A pair of daggers, for +1 attack. A 6 to hit wounds automatically. The enemy saves at +1.
        grade: 1c
        publication: Mordheimer's Information Centre
        tags: [pair, bladed, any-knife]
        slot: melee
        cost: 25
        buyers: warband.night-goblins or warband.night-goblins-web
        sets: {paired: 1}
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: takes-poison, at_most: 0, when: item.poison-daggers}
