rules:
  border-town-beasts:
    title: Beasts of the Silk Road
    summary: Great animals that few Heroes can find.
    credit: Border Town Burning
    supplement: true
    rulings:
      - A Rhinox is part of its rider, as a horse is, so it is never stunned or staggered by itself.
    add:
      item.rhinox:
        like: item.elven-steed
        name: Rhinox
        summary: >-
          The rider moves 7", saves at +1 and causes fear, and must charge unless he passes a Ld
          test. It has three attacks at S5, and a charge of over 7" adds D3 hits.
        grade: 1c
        publication: Border Town Burning
        seekers_have: [tames-a-rhinox]
        cost: 200
        cost_dice: D6x10
        rarity: 15
        rating: 20
        buyers=: {any: [is.ogre, warband.marauders, warband.norse-explorers, warband.merchant-caravans]}
        users=:
          - hero
          - any: [is.ogre, warband.marauders, warband.norse-explorers, warband.merchant-caravans]
        profile: 7 3 0 5 5 2 2 3 5
        reacts:
          - event: turn-begins
            when: [mounted, not engaged, not down, not fleeing, count(enemies within 2 * M) > 0]
            do:
              - test: reins
                failed:
                  - {give: condition.bad-tempered, until: turn-ends, quiet: true}
                  - {say: "{he}'s Rhinox must charge if it can."}
          - event: charges
            id: run-up
            when: mounted
            do:
              - if: inches-moved > 7
                ask: was the charge over 7"?
                then: {hit: D3, strength: 5, to: other, id: impact}
        modifiers=:
          - {stat: M, set: 7, when: mounted}
          - {stat: extra-blows, add: 3, when: mounted}
          - {stat: WS, set: 3, when: blow.rhinox}
          - {stat: hit-strength, set: 5, when: blow.rhinox}
          - {stat: causes-fear, set: 1, when: mounted}
      condition.bad-tempered:
        name: Bad temper
        summary: His mount must charge.
        modifiers: [{stat: compelled, add: 1, when: action.charge, label: His Rhinox must charge}]
      ability.tames-a-rhinox:
        name: Taming a Rhinox
        summary: He adds his S to the search. If he finds one he tests S, or rolls a serious injury.
        modifiers: [{stat: rare-roll, add: S}]
        reacts: [{event: searches, when: found, do: {test: S, failed: injure}}]
