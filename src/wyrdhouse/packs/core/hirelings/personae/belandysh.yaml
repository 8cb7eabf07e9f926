rules:
  belandysh:
    title: Belandysh
    summary: A Chaos champion whose body never stops changing.
    credit: Border Town Burning
    supplement: true
    rulings:
      - His profile shows the averages of what he rolls. His steed strikes with the Strength that he rolled.
    add:
      warrior.belandysh:
        name: Belandysh
        summary: A Chaos champion whose body never stops changing.
        grade: 1c
        publication: Border Town Burning
        rank: dramatis-persona
        max: 1
        cost: 90
        upkeep: 30
        rating: 130
        profile: 4 3 0 3 3 3 3 2 10
        race: marauder
        aka: ["Belandysh, Condemned Champion of Chen"]
        paid_with: 5 campaign points to hire, and 1 after each battle
        tags: [evil, chaos]
        rolled: {WS: D6, S: D6, T: D6, I: D6, A: D3}
        employers: warband.marauders or warband.beastman or warband.norse-explorers or warband.possessed
        kits: [
          [belandyshs-broadsword, chaos-armour, helmet, tol-agath],
          [belandyshs-broadsword, chaos-armour, helmet],
        ]
        grants: [
          ability.ever-changing, ability.changing-flesh, ability.wrath-of-tchar, ability.campaign-points,
          ability.lost-to-all, ability.immune-to-psychology, ability.auto-ld, skill.fearsome,
          skill.strongman,
        ]

      item.belandyshs-broadsword:
        name: Belandysh's Broadsword of Damnation
        summary: >-
          +2 S. Takes both hands and strikes last. A foe whom it fells with a critical hit is struck
          off his roster, and rises as a Spawn on the wielder's side.
        tags: [artefact, two-handed, bladed, any-double-handed, special-sword]
        slot: melee
        adds: {hit-strength: 2}
        modifiers: [{stat: strike-rank, at_most: -1, when: not has.strongman}]
        reacts:
          - event: scores-critical
            do: {give: condition.damned, to: other, until: round-ends, quiet: true}
          - event: fells
            id: broadsword
            do:
              if: other.has.damned
              ask: did a critical hit of the Broadsword fell his foe?
              then:
                - {leave: made a Spawn of Chaos, to: other}
                - {summon: spawn-of-chaos, within: 1, counted: true}
      condition.damned: {summary: The Broadsword of Damnation has dealt him a critical hit.}

      item.tol-agath:
        like: item.elven-steed
        name: Tol'Agath
        summary: A warhorse whose Strength changes with its rider's. He moves 8" and saves at +1.
        cost: null
        rarity: null
        users=: is.belandysh
        profile: 8 3 0 3 3 1 3 1 5
        modifiers=:
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.tol-agath}

      ability.ever-changing:
        like: ability.inconsistency
        name: Ever-Changing
        summary: His WS, S, T, I and A are rolled each turn.
        hooks=: []

      ability.changing-flesh:
        like: ability.regeneration
        name: Changing Flesh
        summary: He regenerates each wound on 4+, unless it is from fire.

      ability.wrath-of-tchar:
        name: Wrath of Tchar
        summary: If he falls and somebody takes up his sword, this warband can never have him again.
        modifiers:
          - {stat: not-for-hire, set: 1, when: has.belandysh-taken, label: Tchar has taken him}
        reacts:
          - event: injury-roll
            do:
              may: Did somebody pick up his Broadsword?
              usually: no
              do: [cancel, {give: condition.belandysh-taken, to: warband}, {leave: taken by Tchar}]
      ability.lost-to-all:
        name: Lost to All (not enforced)
        summary: Once Tchar has taken him, no other warband of the campaign may hire him either.
        tags: [not-enforced]
      condition.belandysh-taken: {name: Tchar has taken Belandysh, summary: He cannot be hired again.}
