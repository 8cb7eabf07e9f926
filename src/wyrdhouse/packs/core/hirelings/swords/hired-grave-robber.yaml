rules:
  hire-grave-robber:
    title: Grave Robber
    summary: A digger-up of the dead, who serves those who raise them.
    credit: Border Town Burning
    supplement: true
    rulings:
      - His pickaxe counts as an axe.
      - One transcription has every priest hate him; we follow the printed Prayers of Sigmar.
      - A warband that has no Zombies on its list sells the corpse.
      - The club enters the effects of a lesser artefact that he finds, from its own book.
    add:
      warrior.hired-grave-robber:
        name: Grave Robber
        summary: A digger-up of the dead, who serves those who raise them.
        grade: 1c
        publication: Border Town Burning
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 45
        upkeep: 18
        rating: 15
        profile: 4 3 3 3 3 1 4 1 6
        race: human
        skill_lists: [combat, speed]
        grants: [ability.despised-robber, ability.grave-robbing]
        employers: warband.undead or friend.is.vampire or friend.is.necromancer or friend.is.liche
        kits: [[axe, dagger, lantern, toughened-leathers]]
        modifiers:
          - stat: not-for-hire
            set: 1
            when: [not friend.is.vampire, not friend.is.necromancer, not friend.is.liche]
            label: He serves only a Vampire, a Necromancer or a Liche

      ability.despised-robber:
        name: Hated
        summary: Whoever uses the Prayers of Sigmar hates him.
        modifiers: [{stat: hated, set: 1, when: enemy.has.prayers-of-sigmar}]

      ability.grave-robbing:
        name: Grave Robbing
        summary: >-
          Unless he went out of action, he may loot a cemetery. On 2D6, a 2 drives him off for good,
          5-9 bring gold, 10-11 a corpse, and 12 a lesser artefact.
        reacts:
          - event: explored
            when: unhurt
            do: {may: "loot a cemetery?", do: {use: outcome.looted-cemetery}}
      outcome.looted-cemetery:
        name: The cemetery
        roll: 2D6
        rows:
          2: {leave: driven off, mourned: false}
          3-4: {say: He finds only paupers' graves.}
          5-7: {gain: {gold: D6 + 3}}
          8-9: {gain: {gold: D6 + 8}}
          10-11:
            id: corpse
            choose:
              Sell the corpse: {gain: {gold: D6 + 2}}
              Raise a Zombie:
                when: [warband.undead or warband.masters-of-horror, not warband.zombieless]
                if: warband.masters-of-horror
                then: {recruit: horror-zombie}
                else: {recruit: zombie}
          12: {give: item.black-market-lesser-artefact, to: warband}
