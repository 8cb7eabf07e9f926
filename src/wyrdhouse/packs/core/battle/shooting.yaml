rules:
  shooting:
    title: Choosing a target
    summary: >-
      A warrior shoots at the closest enemy in sight who is not in close combat. He may pass over
      the fallen and the fleeing, and may pick one who is easier to hit or a Large Target. From
      more than 2" up he picks freely, unless he sees an enemy in his own building.
    rulings:
      - A warrior's shots go at one target until it is out of action. He may aim the rest anew.
      - He scores one critical hit a turn at most, counting ricochets and all under a template.
      - A group whose gun bursts buys another at once, since its members must be armed alike.
    add:
      action.shoot:
        tags: [shoot, aimed]
        stage: shots
        conduct: py:battle.shooting.SHOOT
        suggested: true
        otherwise: That enemy is out of range
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot or cast already}
          engaged: {when: [engaged, not reacting], because: He is in close combat}
          charged: {when: made-charge, because: He charged}
          failed-charge: {when: failed-charge, because: He failed a charge}
          fleeing: {when: fleeing, because: He is fleeing}
          rallied: {when: rallied, because: He has only just rallied}
          stupid: {when: stupefied, because: He failed his stupidity test}
    modifiers:
      - stat: shielded
        add: 1
        when: [engaged, action.shoot, action.aimed, not reacting]
        label: His target is in close combat
