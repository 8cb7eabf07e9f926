rules:
  lizardman-races:
    title: Skinks and Saurus
    summary: Their highest characteristics, their scales, and the bite of a Saurus.
    credit: Town Cryer 11
    supplement: true
    rulings:
      - No save modifier worsens Scaly Skin past 6+, though a hit may allow no save at all.
      - A Saurus's Attacks are printed as 1+1. The second is his bite, which frenzy does not double.
    add:
      race.skink: {name: Skink, tags: [lizardman], maximums: 6 5 6 4 3 3 7 4 8}
      race.saurus: {name: Saurus, tags: [lizardman], maximums: 4 6 0 5 5 3 4 4 10}

      ability.skink-scales:
        name: Scaly Skin (6+)
        summary: A 6+ save that adds to his armour, and is never worse than 6+.
        adds: {armour-save: 1}
        sets: {least-save: 1}
      ability.saurus-scales:
        name: Scaly Skin (5+)
        summary: A 5+ save that adds to his armour, and is never worse than 6+.
        adds: {armour-save: 2}
        sets: {least-save: 1}

      ability.saurus-bite:
        name: Bite
        aka: [Bite Attack]
        summary: One more attack at his own S, which strikes after all others.
        adds: {extra-blows: 1}
        modifiers: [{stat: blow-rank, at_most: -3, when: blow.saurus-bite}]
