rules:
  items-in-battle:
    title: Using items in battle
    summary: Drugs, poisons and fine powder are used up before the battle. Drinks may be kept.
    rulings:
      - A simulated warrior takes whatever drugs, poisons and powder he carries.
    add:
      condition.boosted: {summary: A rule has changed his numbers for a while.}
      condition.quickened: {summary: A drug has raised his Initiative.}
      condition.full-of-ale:
        summary: Immune to fear, unless he is an Elf.
        modifiers: [{stat: ignores-fear, set: 1, when: not is.elf}]
      condition.full-of-vodka:
        summary: +1 Ld, to 10 at most.
        modifiers: [{stat: Ld, add: 1}, {stat: Ld, at_most: 10}]
      condition.tipsy: {summary: -1 I., adds: {I: -1}}
      condition.tuned-weapons:
        summary: Pistols reach 3" farther, and crossbows and handguns 6". Not for Hired Swords.
        modifiers:
          - {stat: range, add: 3, when: [item.pistol, {any: [hero, henchman]}]}
          - stat: range
            add: 6
            when: [{any: [item.crossbow, item.handgun]}, {any: [hero, henchman]}]
      condition.netted:
        summary: He cannot move, shoot or cast in his next turn.
        modifiers: [{stat: barred, add: 1, label: He is caught in a net}]
      action.throw-net:
        like: action.shoot
        name: Throw a net at
        summary: Once, within 8". A target that fails a Strength test loses its next move, shot and spell.
        tags=: [aimed]
        target: enemy within stat.net-range who not engaged
        uses_up: net
        do:
          - {unmark: hidden}
          - if: cover
            ask: is his target in cover?
            id: cover
            then: {roll: D6 - 1, id: net}
            else: {roll: D6, id: net}
          - if: rolled < shot-need
            then: {say: "The net misses {other}."}
            else:
              - test: strength
                to: other
                failed: {give: condition.netted, until: his-next-turn-ends, worth: 0.3}
        open_to: has.net
        suggested: false
        bars:
          ran: {when: ran, because: He ran}
    hooks:
      - py:battle.equipment.take_beforehand
      - py:battle.equipment.use_up_missile
