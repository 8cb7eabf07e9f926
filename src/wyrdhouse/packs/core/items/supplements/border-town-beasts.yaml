rules:
  border-town-beasts:
    title: Beasts of the Silk Road
    summary: Great animals that few Heroes can find.
    credit: Border Town Burning
    supplement: true
    rulings:
      - A Rhinox is part of its rider, as a horse is, so it is never stunned or staggered by itself.
      - A Temple Dog fights beside its owner as a wardog does. One that is staggered keeps at least 1 Attack.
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

      item.temple-dog:
        like: item.wardog
        name: Temple Dog
        summary: A stone guardian that fights as a member of the warband. Only for Sisters, monks and priests.
        aka: [stone lion]
        grade: 1c
        publication: Border Town Burning
        tags=: [animal]
        cost: 250
        cost_dice: D6x10
        rarity: 13
        buyers=: [warband.sisters or is.priest or is.dragon-monk, not warband.skaven, not warband.undead]
        profile: 6 5 0 5 5 3 3 3 8
        places: 1
        rating: 20
        fights_as: temple-dog
      warrior.temple-dog:
        name: Temple Dog
        unlisted: true
        profile: 6 5 0 5 5 3 3 3 8
        grants: [
          ability.animal, ability.fear, ability.immune-to-poison, ability.no-pain, ability.living-stone,
          ability.magical-attacks,
        ]
      ability.living-stone:
        name: Living Stone
        summary: >-
          A 5+ armour save that nothing modifies, and +1 S on the charge. In place of being knocked down,
          it loses 1 Attack until its next turn.
        sets: {armour-save: 2, least-save: 2}
        modifiers: [{stat: hit-strength, add: 1, when: charging}]
        reacts:
          - event: about-to-be-injured
            when: not becomes.out-of-action
            do: [cancel, {give: condition.temple-dog-staggered, until: his-next-turn, stacks: true}]
      condition.temple-dog-staggered:
        name: Staggered
        summary: -1 A.
        adds: {A: -1}
        modifiers: [{stat: A, at_least: 1}]
