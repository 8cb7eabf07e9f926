rules:
  after-effects:
    title: After-effects
    summary: Drugs take their toll, fallen animals may die, and one-use items are gone.
    rulings:
      - These rolls come before the injury rolls.
      - A warrior uses up one of each item, however many he carries.
      - A dead warhorse takes its barding with it.
    modifiers:
      - {stat: used-up, set: 1, when: [item.one-use, was-used]}
      - {stat: injured, at_least: 99, when: used.ball-and-chain, label: Ball and chain}
    add:
      consequence.mad-cap-mushrooms:
        name: Mad Cap Mushrooms
        at: after-battle
        to: [used.mad-cap-mushrooms, not is.undead, not is.possessed, not has.mushroom-addled]
        does:
          chart:
            roll: D6
            rows: {1: {name: addled for good, gains: [injury.mushroom-addled]}, 2-6: {}}
      consequence.crimson-shade:
        name: Crimson Shade
        at: after-battle
        to:
          - any: [used.crimson-shade, [has.shade-addiction, has.crimson-shade]]
          - not is.undead
          - not is.possessed
        does:
          chart:
            roll: 2D6
            rows:
              2-3: {name: addicted, when: not has.shade-addiction, gains: [injury.shade-addiction]}
              4-11: {}
              12: {name: quickened, gains: [injury.shade-quickened]}
      consequence.mandrake-root:
        name: Mandrake Root
        at: after-battle
        to: [used.mandrake-root, not is.undead, not is.possessed]
        does:
          chart:
            roll: 2D6
            rows: {2-3: {name: wasted, gains: [injury.mandrake-wasting]}, 4-12: {}}
      consequence.cathayan-silks:
        name: Cathayan silks
        at: after-battle
        to: [leader, has.cathayan-silk-clothes, not unhurt]
        does:
          chart: {roll: D6, rows: {1-3: {name: ruined, loses: item.cathayan-silk-clothes}, 4-6: {}}}
      consequence.fallen-animals:
        at: after-battle
        to: has.animal
        does: {run: py:campaign.after_battle.fallen_animals}
      consequence.instability:
        at: after-battle
        of: ability.daemonic-instability
        to: routed
        does:
          do:
            repeat: survivors
            id: instability
            do:
              test: Ld
              failed:
                if: warband.stat.instability-rerolls > 0
                then: {test: Ld, failed: {use: outcome.banished}}
                else: {use: outcome.banished}

      injury.mushroom-addled:
        name: Addled by mushrooms
        summary: Stupid for good.
        grants: [ability.stupidity]
      injury.shade-addiction:
        name: Addicted to Crimson Shade
        summary: Takes a dose in every battle, and leaves if there is none for him.
        modifiers: [{stat: used-up, set: 1, when: item.crimson-shade}]
      injury.shade-quickened: {name: Quickened by Crimson Shade, summary: +1 I., adds: {I: 1}}
      injury.mandrake-wasting: {name: Wasted by Mandrake Root, summary: -1 T., adds: {T: -1}}

  the-rot:
    title: Nurgle's Rot
    summary: It never heals. Before each battle it may waste its victim, and spread.
    rulings:
      - A group is kept as one, so all of it has the Rot if one of it does.
    add:
      fact.infected:
        name: Caught Nurgle's Rot
        culprit: true
        possible: [not is.undead, not is.daemon, not is.possessed, not has.the-rot]
        asked_of: [opponent.friend.has.nurgles-rot]
      award.infected:
        at_once: true
        fact: infected
        to: [opponent.friend.has.nurgles-rot, not has.the-rot]
        outcome: infected
      outcome.infected: {name: Nurgle's Rot, does: {gains: [injury.the-rot]}}
      injury.the-rot:
        name: The Rot
        summary: Tests T before each battle, or loses 1 T for good. A 6 infects a friend.
      injury.rot-wasting: {name: Wasted by the Rot, summary: -1 T., adds: {T: -1}}
      consequence.the-rot:
        at: before-battle
        of: injury.the-rot
        to: had.the-rot
        does:
          do:
            - {roll: D6, id: rot, name: tests Toughness}
            - for: warband
              when: rolled = 6
              do:
                give: injury.the-rot
                id: rot/spreads
                name: it spreads
                to: >-
                  random warrior who not is.undead and not is.daemon and not is.possessed
                  and not has.the-rot
            - when: rolled > min(T, 5)
              if: T > 1
              then: {give: injury.rot-wasting}
              else: {leave: dead, number: models}
