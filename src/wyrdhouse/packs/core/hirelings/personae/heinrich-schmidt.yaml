rules:
  heinrich-schmidt:
    title: Heinrich 'Altdorf' Schmidt
    summary: A relic hunter with a whip, who is paid in treasure.
    credit: Town Cryer 21
    supplement: true
    rulings:
      - A piece of treasure is a shard of wyrdstone.
      - His shot before a charge may be at any henchman in range, and he then charges whom he likes.
      - With his whip he tests once for any jump down, as an Acrobat does.
    add:
      warrior.heinrich-schmidt:
        name: Heinrich 'Altdorf' Schmidt
        summary: A relic hunter with a whip, who is paid in treasure.
        grade: 1b
        publication: Town Cryer 21
        rank: dramatis-persona
        max: 1
        cost: 75
        rating: 75
        profile: 4 4 4 3 3 2 6 2 8
        race: human
        aka: [Heinrich Schmidt, Altdorf Schmidt]
        paid_with: 1 treasure after each battle
        employers: warband.human
        kits: [[drovers-whip, sword, duelling-pistol, light-armour, lantern, rope-and-hook]]
        grants: [
          ability.not-snakes, ability.whip-swing, ability.no-time-for-you, ability.tomb-explorer,
          skill.lightning-reflexes, skill.drovers-whip-master, skill.step-aside, skill.streetwise, skill.dodge,
          skill.luck,
        ]

      payment.schmidts-treasure:
        name: Pay with a treasure
        to: is.heinrich-schmidt
        pays: [upkeep]
        no_gold: true
        do: {lose: {wyrdstone: 1}, when: wyrdstone > 0}

      ability.not-snakes:
        name: Oh No, Not Snakes!
        summary: He fears serpents.
        modifiers: [{stat: fears, set: 1, when: enemy.is.serpent}]

      ability.whip-swing:
        name: Whip Swing
        summary: >-
          He swings over a gap of 4" at no cost in movement. One Initiative test takes him down 12", or
          keeps him out of a pit trap.
        sets: {gap: 4, free-gaps: 1, safe-fall: 12, jump: 12}

      ability.no-time-for-you:
        name: No Time for You
        summary: He may shoot a henchman who is in his way. If the man goes down he charges on.
      action.shoot-and-charge:
        name: Shoot before charging
        preposition: at
        summary: If the henchman goes down he may charge. If not, it is a failed charge.
        stage: charges
        tags: [aimed]
        open_to: [has.no-time-for-you, has.duelling-pistol]
        target: enemy within 10 who henchman and not engaged and not down
        suggested: false
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: move-spent or shot-spent, because: He has had his move or his shot}
          reloading: {when: reloading, because: His pistol is not loaded}
          engaged: {when: engaged, because: He is in close combat}
          stood-up: {when: stood-up, because: He has only just stood up}
          fleeing: {when: fleeing or rallied, because: He has been fleeing}
        do:
          - {shoot: other}
          - if: other.standing
            ask: is the henchman still standing?
            then: [{rush: other, walking: true}, {mark: failed-charge}]
            else: move-again
