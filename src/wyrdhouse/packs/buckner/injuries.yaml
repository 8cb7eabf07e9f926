rules:
  multiple-injuries:
    title: Multiple injuries that hurt
    summary: Multiple Injuries also re-rolls Full Recovery and Sold to the Pits.
    patch:
      outcome.full-recovery: {tags+: [never-multiple]}
      outcome.sold-to-the-pits: {tags+: [never-multiple]}

  captured:
    title: The terms of a ransom
    summary: What a ransomed or exchanged captive keeps is part of the deal.
    hooks: [py:injuries.bargain_for_gear]

  hired-sword-injuries:
    title: Hired Swords suffer as Heroes
    summary: A Hired Sword who goes out of action rolls on the serious injury chart.
    patch:
      injury-chart.serious: {rolled_by+: [hired-sword]}

  rabbits-foot:
    title: A lucky foot
    summary: A rabbit's foot that was not used in the battle re-rolls one die of a serious injury.
    patch:
      item.rabbits-foot:
        summary: >-
          Re-rolls one die in the battle or, if unused, one exploration die or one die of a serious
          injury.
        reacts+:
          - event: injury-result
            order: -10
            when: [not result.harmless, not used.rabbits-foot]
            do: {reroll: one die, id: rabbits-foot}
      fact.item-used: {asked_of+: [about.rabbits-foot]}

  new-leader:
    title: A new leader
    summary: >-
      A lost leader may be replaced by hiring, after one game without him. The stand-in then steps
      down.
    rulings:
      - This replaces the Undead's own succession, so they do not collapse without a Necromancer.
      - Any other list's own rule of succession stands, as the Necrarchs' does.
    sets: {leader-for-hire: 1}
    patch:
      consequence.mourning: {to: []}
      ability.masters-will:
        summary: Any Hero may stand in for a lost Vampire.
        modifiers=: []

  spell-of-awakening:
    title: The Spell of Awakening
    summary: >-
      A raised Hero has Initiative 1, counts as a full member, and neither parries nor strikes first
      with a spear.
    patch:
      ability.awakened:
        summary: >-
          A dead Hero, raised with his weapons, armour and profile, but I1. He is a full member, and
          neither parries nor strikes first with a spear.
        modifiers+:
          - {stat: I, at_most: 1}
          - {stat: size, set: 1}
          - {stat: parry, at_most: 0}
          - {stat: strike-rank, at_most: 0, when: [wields.any-spear, not charging]}
          - {stat: early-attacks, at_most: 0, when: item.any-spear}

  hook-hand:
    title: Hook hands
    summary: >-
      A hook cancels hand injuries and parries as a buckler, but that hand holds nothing. A later
      hand or arm injury hits the hook instead on 4+, and breaks it.
    rulings:
      - A later injury that misses the hook is to his good hand, and the hook does not cancel it.
      - With a hook he may use any missile weapon, but no close combat weapon that takes both hands.
      - A Pirate's hook keeps its own rules, and is his one hook.
    clashes: [streamlined.parry]
    add:
      item.hook-hand:
        name: Hook hand
        summary: >-
          Cancels hand injuries and parries as a buckler, but that hand holds nothing. With Two
          Weapon Style it attacks as a dagger.
        cost: 4
        users: hero
        grants: [ability.one-good-hand]
        adds: {parry: 1}
        modifiers:
          - {stat: parry-reroll, set: 1, when: two-parries}
          - {stat: extra-blows, add: 1, when: has.two-weapon-style}
          - {stat: armour-piercing, add: -1, when: blow.hook-hand}
        hooks: [py:injuries.hook_cures, py:injuries.hook_misses_injury]
        reacts:
          - event: injury-result
            order: 10
            when: result.arm
            do:
              roll: D6
              name: takes the blow
              needs: 4
              passed: [{take: item.hook-hand}, {give: condition.broken-hook}, cancel]
      limit.hook-hand:
        {summary: One hook hand at most., of: gear, counts: item.hook-hand, at_most: 1}
      condition.broken-hook:
        summary: One-armed until his hook is replaced.
        tags: [one-armed]
        grants: [ability.one-good-hand]
        modifiers:
          - stat: may-use
            at_most: 0
            when: [not has.hook-hand, {any: [item.bow, item.crossbow, item.long-gun]}]
      consequence.new-hook:
        at: after-battle
        to: [has.broken-hook, has.hook-hand]
        does: {recovers: [condition.broken-hook]}
    with:
      streamlined.dagger:
        patch:
          item.hook-hand:
            modifiers-: [{stat: armour-piercing, add: -1, when: blow.hook-hand}]
            modifiers+: [{stat: hit-strength, add: -1, when: blow.hook-hand}]

  peg-leg:
    title: Peg legs
    summary: >-
      A peg cancels leg injuries, at -1 M. A later leg injury hits the peg instead on 4+, and he
      misses games until it is replaced.
    rulings:
      - A later injury that misses the peg is to his good leg, and the peg does not cancel it.
      - A Pirate's peg keeps its own rules, and is his one peg.
    add:
      item.peg-leg:
        name: Peg leg
        summary: Cancels leg injuries. -1 M.
        cost: 8
        users: hero
        adds: {M: -1}
        hooks: [py:injuries.peg_cures, py:injuries.peg_misses_injury]
        reacts:
          - event: injury-result
            order: 10
            when: result.leg
            do:
              roll: D6
              name: takes the blow
              needs: 4
              passed: [{take: item.peg-leg}, {give: condition.broken-peg}, cancel]
      limit.peg-leg: {summary: One peg leg at most., of: gear, counts: item.peg-leg, at_most: 1}
      condition.broken-peg:
        summary: Misses every game until his peg leg is replaced.
        modifiers: [{stat: sits-out, set: 1, when: not has.peg-leg}]
      consequence.new-peg:
        at: after-battle
        to: [has.broken-peg, has.peg-leg]
        does: {recovers: [condition.broken-peg]}
