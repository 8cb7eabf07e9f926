rules:
  exploration-dice:
    title: The underdog's dice count
    summary: The underdog's extra dice join the pool, with those of the Heroes and of the victory.
    needs: [buckner.underdog]
    rulings:
      - Heroes who were taken out of action still roll none. Six dice at most are kept.
    settings:
      searchers:
        label: Heroes who roll a die
        default: unhurt
        options: {unhurt: Those not taken out of action, alive: All who survived}
    patch:
      everyone.buckner.underdog:
        modifiers=:
          - {stat: exploration-dice, add: 1, when: underdog.by-51, label: Underdog, stacking: gap}
          - {stat: exploration-dice, add: 2, when: underdog.by-101, label: Underdog, stacking: gap}
          - {stat: exploration-dice, add: 3, when: underdog.by-301, label: Underdog, stacking: gap}
    under:
      searchers = alive:
        modifiers: [{stat: search-dice, add: 1, when: [hero, fought, not unhurt, not has.captive]}]

  sawbones:
    title: Chest surgery
    summary: The Sawbones treats a Chest Wound too, as he does a limb. For that alone, a 4 kills.
    needs: [core.sawbones]
    add:
      errand.chest-surgery:
        like: errand.leg-surgery
        name: The Sawbones
        summary: Cured on 9 or more; on 2-4 he dies.
        treats: [injury.chest-wound]
        treatment:
          rows:
            4=: {name: he dies, leaves: died under the knife, dies: true, leaves_gear: true}
