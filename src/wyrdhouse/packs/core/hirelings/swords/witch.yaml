rules:
  witch-for-hire:
    title: The Witch
    summary: A recluse with hexes and doubtful potions.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - One transcription gives her T2; we follow the T3 of the others.
      - No skills are printed for her, so she has those of a Warlock.
      - A new warband rolls for her before its first battle. If she shuns it, her fee is returned.
      - The Marauders of Chaos hire her, as their list says, unless one bears the Mark of Arkhar.
    add:
      warrior.witch:
        name: Witch
        tags: [woman]
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 14
        profile: 4 2 2 2 3 1 4 1 7
        race: human
        skill_lists: [academic]
        grants: [
          ability.charms-and-hexes, ability.two-spells, ability.witch-recluse,
          ability.witch-potions, ability.witch-reluctant,
        ]
        kits: [[staff]]
        employers: >-
          not (warband.sigmarite or warband.marauders) or (warband.marauders and not
          friend.has.of-arkhar)

      ability.witch-recluse:
        name: Recluse
        summary: >-
          She joins only on 4+. Otherwise the warband keeps its gold, and may try again after its
          next battle.
        modifiers:
          - stat: not-for-hire
            set: 1
            when: friend.has.shunned-by-the-witch
            label: she shuns the warband until it has fought again
        reacts:
          - {event: hired, do: {use: outcome.witch-recluse}}
          - {event: before-battle, when: games-played = 0, do: {use: outcome.witch-recluse}}
      outcome.witch-recluse:
        name: Will she come?
        do:
          roll: D6
          id: recluse
          needs: 4
          failed:
            - gain: {gold: hire-fee}
            - {give: condition.shunned-by-the-witch, to: leader, until: 1 battles}
            - {leave: would not come, mourned: false}
      condition.shunned-by-the-witch:
        {name: Shunned by a Witch, summary: No Witch can be hired until after the next battle.}

      ability.witch-potions:
        name: Potions
        summary: >-
          Before a battle one Hero may drink. A D6 gives -1 T on 1, +1 S on 2-3, +1 T on 4-5, and +1
          Wound on 6.
        reacts:
          - event: battle-begins
            do:
              for: chosen hero
              up_to: 1
              id: drinker
              name: who drinks her potion?
              do:
                roll: D6
                id: potion
                rows:
                  1: {give: condition.potion-debilitating}
                  2-3: {give: condition.potion-of-strength}
                  4-5: {give: condition.potion-of-resilience}
                  6: {give: condition.potion-of-fortitude}
      condition.potion-debilitating:
        name: Debilitated
        summary: -1 T, until he rolls a 6 in a recovery phase.
        adds: {T: -1}
        reacts: [{event: recovers, do: {roll: D6, rows: {6: {take: condition.potion-debilitating}}}}]
      condition.potion-of-strength:
        name: Potion of Strength
        summary: +1 S, until he rolls a 1 in a recovery phase.
        adds: {S: 1}
        reacts: [{event: recovers, do: {roll: D6, rows: {1: {take: condition.potion-of-strength}}}}]
      condition.potion-of-resilience:
        name: Potion of Resilience
        summary: +1 T, until he rolls a 1 in a recovery phase.
        adds: {T: 1}
        reacts: [{event: recovers, do: {roll: D6, rows: {1: {take: condition.potion-of-resilience}}}}]
      condition.potion-of-fortitude:
        name: Potion of Fortitude
        summary: One more Wound, which cannot be restored once it is lost.
        adds: {W: 1}
        reacts:
          - event: wounded
            do:
              # Losing the potion takes a Wound, which must be the one that he has just lost.
              - {gain: {wounds: 1}, when: wounds > 0}
              - take: condition.potion-of-fortitude

      ability.witch-reluctant:
        name: Reluctant
        summary: She never charges, and must move away from an enemy within 8".
        modifiers: [{stat: barred, add: 1, when: action.charge, label: She never charges}]
        reacts:
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              tell: '{he} must move away from any enemy within 8".'
              do:
                when: count(enemy within 8) > 0
                do:
                  - {move: M, away_from: nearest enemy}
                  - {mark: moved, quiet: true}
                  - {mark: move-spent, quiet: true}
