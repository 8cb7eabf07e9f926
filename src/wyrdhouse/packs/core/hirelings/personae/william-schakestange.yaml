rules:
  william-schakestange:
    title: William Schäkestange
    summary: A playwright, who rouses the underdog and records his deeds.
    credit: Letters of the Damned 4
    supplement: true
    rulings:
      - If he turns a good warband down, his fee is not paid.
      - Any fear test that is passed outside close combat counts as one to charge.
    with:
      core.blazing-saddles:
        patch:
          item.pantomime-horse: {grants+: [ability.dead-calm]}
    add:
      warrior.william-schakestange:
        name: William Schäkestange
        summary: A playwright, who rouses the underdog and records his deeds.
        grade: 2a
        publication: Letters of the Damned 4
        rank: dramatis-persona
        max: 1
        cost: 70
        upkeep: 30
        rating: 60
        profile: 4 5 3 4 3 2 5 2 8
        race: human
        aka: ["William Schäkestange, Master Bard", William Schakestange]
        tags: [good]
        employers: warband.good or warband.hires-as-mercenaries
        kits: [
          [rapier, dagger, light-armour, rabbits-foot],
          [rapier, dagger, light-armour, rabbits-foot, pantomime-horse],
        ]
        grants: [
          ability.choosy-playwright, ability.pages-of-couragio, ability.couragio-for-intercepting,
          ability.songster, skill.jump-up, skill.dodge, skill.lightning-reflexes, skill.pirate-swashbuckler,
        ]
        modifiers: [{stat: rating, add: 6, when: has.pantomime-horse, label: Pantomime Horse}]

      item.pantomime-horse:
        like: item.tol-agath
        name: Pantomime Horse
        summary: Two actors who serve as a warhorse. He moves 8" and saves at +1.
        users=: is.william-schakestange
        modifiers=:
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.pantomime-horse}
          - {stat: hit-strength, set: 3, when: blow.pantomime-horse}

      ability.choosy-playwright:
        name: Choosy
        summary: >-
          He joins Mercenaries, the Sisters and Witch Hunters gladly, and other good warbands on 4+.
        reacts:
          - event: hired
            when: [not warband.hires-as-mercenaries, not warband.mercenary, not warband.sisters]
            do: {roll: D6, needs: 4, failed: {use: outcome.would-not-come}}

      ability.pages-of-couragio:
        name: Pages of Couragio
        summary: >-
          Against a higher rating, he records brave deeds. Afterwards one who did any, at random, has +D3
          experience as a Hero, or +1 as a group.
        reacts:
          - event: battle-begins
            when: rating-gap > 0
            do: {give: condition.in-williams-pages, to: each friend who hero or henchman, quiet: true}
          - event: after-battle
            id: reward
            do:
              for: random friend who fact.couragio > 0 and not has.no-experience
              do: {if: hero, then: {gain: {experience: D3}}, else: {gain: {experience: 1}}}
      ability.couragio-for-intercepting:
        name: Couragio for Intercepting (not enforced)
        summary: A warrior who intercepts a charge earns a Couragio Point too.
        tags: [not-enforced]
      fact.couragio: {name: Earned a Couragio Point}
      condition.in-williams-pages:
        name: In William's pages
        summary: >-
          He earns a Couragio Point if he fells a standing enemy, masters his fear to charge, makes a
          diving charge, or survives a round against two.
        reacts:
          - event: round-begins
            id: easy
            do: {give: condition.easy-prey, to: each foe who down, until: round-ends, quiet: true}
          - event: declares-shot
            id: easy-shot
            when: other.down
            do: {give: condition.easy-prey, to: other, until: turn-ends, quiet: true}
          - {event: fells, id: kill, when: not other.has.easy-prey, do: {note: couragio}}
          - {event: passed-test, id: fear, when: [test.fear, not engaged], do: {note: couragio}}
          - {event: charges, id: dive, when: diving, do: {note: couragio}}
          - {event: round-ends, id: odds, when: count(foe) >= 2, do: {note: couragio}}
      condition.easy-prey: {summary: He was down before he was attacked.}
