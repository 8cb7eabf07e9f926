rules:
  stunned:
    title: One state, Stunned
    summary: >-
      Knocked down and stunned are one state, with the rules of knocked down. An injury roll of 1-4
      stuns, and 5-6 is out of action.
    rulings:
      - A helmet ignores a stun on 4+; Thick Skull and 'Ard Ead do so on their own rolls.
      - Dwarfs go out of action on a 6, or on 5+ against Lethal or Slay.
      - A stunned leader's Ld still serves for rout tests.
    alias: {state.knocked-down: state.stunned}
    patch:
      state.stunned: {severity: 1, recovers_to: standing, finished_by: wound}
      item.helmet: {summary: Ignores a stun on 4+.}
      item.cooking-pot-helmet: {summary: Ignores a stun on 5+.}
    replace:
      injury-roll.standard:
        chart: {roll: D6, rows: {1-4: stunned, 5+: out-of-action}}
    with:
      core.blazing-saddles:
        patch:
          # The state no longer tells which of the two results of Whoa Boy! was rolled.
          outcome.shaken-rider:
            do=:
              roll: D6
              name: Whoa Boy!
              rows: {1-3: {use: outcome.mount-rears}, 4-6: {use: outcome.thrown}}

  recovery:
    title: Getting up
    summary: >-
      A warrior who stands up moves at half rate and cannot charge, but may hide, shoot and cast.
      He strikes last, whatever else applies.
    rulings:
      - The second close combat of a shared turn goes by Initiative alone, unless the club sets otherwise.
    settings:
      strikes-last:
        label: He strikes last in
        default: first
        options: {both: Both of that turn's close combats, first: The first close combat only}
    under:
      strikes-last = first:
        patch:
          everyone.core.standing-up:
            modifiers:
              - {stat: strike-rank, at_most: -2, when: [stood-up, not steadied], label: Stood up}
              - {stat: early-rank, at_most: -2, when: [stood-up, not steadied], label: Stood up}

  no-pain:
    title: No Pain ignores wounds
    summary: With No Pain, a wound is ignored if its modified injury roll is 1 or less.
    rulings:
      - The text says both natural and modified. The modified roll counts.
    patch:
      ability.no-pain:
        summary: Ignores a wound whose modified injury roll is 1 or less.
        sets=: {ignores-injury-up-to: 1}

  jump-up:
    title: Jump Up ignores wounds
    summary: With Jump Up, a wound is ignored if its modified injury roll is 2 or less.
    patch:
      skill.jump-up:
        summary: Ignores a wound whose modified injury roll is 2 or less.
        sets=: {ignores-injury-up-to: 2}

  smash:
    title: Smash
    summary: >-
      An enemy wounded by a club, hammer, mace, staff, sling or warp gun cannot avoid the stun.
    rulings:
      - It cancels No Pain, Jump Up and the helmet, and Hard Head cancels it.
      - It replaces concussion.
    patch:
      ability.concussion:
        name: Smash
        summary: A wounded enemy cannot avoid the stun.
        modifiers:
          - {stat: unavoidable-injury, set: 1, when: not enemy.has.hard-head}
      item tagged cudgel:
        summary: A wounded enemy cannot avoid the stun.
        grants+: [ability.concussion]
      item tagged any-hammer: {grants+: [ability.concussion]}
      item tagged sling: {grants+: [ability.concussion]}
      item tagged warplock-pistol: {grants+: [ability.concussion]}
    with:
      streamlined.long-guns:
        patch:
          item.warp-musket: {grants+: [ability.concussion]}
          item.jezzail: {grants+: [ability.concussion]}
