rules:
  hire-goblin-lantern-bearer:
    title: Goblin Lantern Bearer
    summary: A lucky Goblin who lights the way, and squeezes in after wyrdstone.
    credit: Fanatic Online 89
    supplement: true
    rulings:
      - >-
        His page does not say who may hire him, so anyone may. One transcription keeps him to
        greenskins.
      - He does not suffer from animosity.
    add:
      warrior.goblin-lantern-bearer:
        name: Goblin Lantern Bearer
        summary: A lucky Goblin who lights the way, and squeezes in after wyrdstone.
        grade: 2a
        publication: Fanatic Online 89
        rank: hired-sword
        max: 1
        cost: 15
        upkeep: 5
        rating: 5
        profile: 4 2 3 3 3 1 4 1 5
        race: goblin
        skill_lists: [speed]
        grants: [ability.very-lucky, ability.lantern-bearers-size]
        kits: [[dagger, lantern]]

      ability.very-lucky:
        name: Very Lucky
        summary: Out of action, he is lost only on a 1.
        adds: {recovery-roll: 1}
      ability.lantern-bearers-size:
        name: Small Size
        summary: Unless he went out of action, he adds 3 to the total of the exploration dice.
        modifiers: [{stat: exploration-roll, add: 3, when: unhurt}]
