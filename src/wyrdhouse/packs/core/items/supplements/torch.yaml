rules:
  torches:
    title: Torches
    summary: A torch burns for one battle. Some scenarios hand them out.
    credit: Empire in Flames
    supplement: true
    add:
      item.torch:
        name: Torch
        summary: >-
          A club at -1 to hit, whose wounds are not regenerated. It serves as a lantern, and animals
          fear its bearer. It lasts one battle.
        grade: 1a
        publication: Empire in Flames
        cost: 2
        tags: [lantern]
        users: hero
        adds: {spotting: 4}
        sets: {light: 4}
        modifiers:
          - {stat: causes-fear, set: 1, when: enemy.is.animal}
          - {stat: used-up, set: 1, when: [item.torch, fought]}
        reacts:
          - {event: battle-begins, do: {give: item.firebrand, quiet: true}}
          - {event: trait-begins, do: {give: item.firebrand, quiet: true}}
          - {event: trait-ends, do: {take: item.firebrand, quiet: true}}
      # It is apart from the torch, since a weapon acts only while he fights with it.
      item.firebrand:
        like: item.club
        name: Firebrand
        summary: His torch, used as a weapon.
        tags: [one-handed, bludgeoning, fire]
        slot: melee
        worth: 0
        adds: {to-hit: -1}
        cost: null
        counts_as: null
