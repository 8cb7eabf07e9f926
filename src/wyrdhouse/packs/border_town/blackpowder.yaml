rules:
  misfires:
    title: Misfires
    summary: >-
      A blackpowder weapon misfires on a natural 1 to hit. One that is destroyed leaves the roster;
      one that jams is back for the next battle.
    rulings:
      - A blunderbuss, which has no roll to hit, rolls a D6 only to look for the 1.
    enables: [core.misfires]

  blackpowder-prices:
    title: Cheaper guns
    summary: Since they may misfire, blackpowder weapons cost a fifth less.
    rulings:
      - A list's own prices for guns fall by a fifth too.
      - So do the prices of mortars, swivel guns, pigeon bombs and other guns that the table lacks.
    needs: [border-town.misfires]
    modifiers:
      - {stat: price, times: 0.8, when: item.blackpowder}
