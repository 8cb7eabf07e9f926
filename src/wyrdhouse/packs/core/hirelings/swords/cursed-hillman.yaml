rules:
  hire-cursed-hillman:
    title: Cursed Hillman
    summary: A hunter who turns into a wolf when he is wounded.
    credit: Fanatic Online 49
    supplement: true
    rulings:
      - >-
        The wolf's profile is 7 4 0 4 4 2 5 2 6, and his advances add to it. The Wound that turned
        him stays lost, and he is a wolf until the battle ends.
      - An injury roll that falls below 2 knocks him down.
      - Rage is always on him while he is a man.
    add:
      warrior.cursed-hillman:
        name: Cursed Hillman
        summary: A hunter who turns into a wolf when he is wounded.
        grade: 2a
        publication: Fanatic Online 49
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 60
        upkeep: 25
        rating: 20
        profile: 4 3 4 3 3 1 3 1 8
        race: human
        skill_lists: [shooting, speed, cursed-hillman]
        grants: [ability.hillman-hunter, ability.thin-flesh, ability.hillman-lycanthrope]
        employers: warband.undead or warband.beastman or warband.possessed
        kits: [[axe, dagger, long-bow, heavy-fur-cloak]]

      item.heavy-fur-cloak:
        name: Heavy fur cloak
        summary: Saves on 5+ against shooting, and on 6+ in close combat.
        modifiers:
          - {stat: armour-save, add: 1}
          - {stat: armour-save, add: 1, when: shooting}

      ability.hillman-hunter:
        name: Hunter
        summary: If he moves at most half his Movement, he shoots as if he had stood still.
        reacts:
          - event: moves
            when: [not has.hillman-wolf, not ran, not made-charge]
            do:
              if: inches-moved <= M / 2
              ask: has he moved at most half his Movement?
              then: {unmark: moved, quiet: true}

      ability.thin-flesh:
        name: Thin Flesh
        summary: As a man, he has -1 T in close combat.
        modifiers: [{stat: enemy-strength, add: 1, when: [melee, not has.hillman-wolf]}]

      ability.hillman-lycanthrope:
        name: Lycanthrope
        summary: >-
          When he loses a Wound he turns into a wolf on 4+, and suffers no injury. As a man he takes
          1 from injury rolls.
        modifiers:
          - {stat: stunned-later, add: 1, when: not has.hillman-wolf}
          - {stat: felled-later, add: 1, when: not has.hillman-wolf}
        reacts:
          - event: about-to-be-injured
            when: not has.hillman-wolf
            do: {roll: D6, needs: 4, passed: [cancel, {use: outcome.hillman-turns}]}
          - event: wounded
            id: scratched
            when: [not has.hillman-wolf, wounds > 0]
            do: {roll: D6, needs: 4, passed: {use: outcome.hillman-turns}}
      outcome.hillman-turns:
        name: The beast escapes
        do:
          - {give: condition.hillman-wolf, worth: 0.4}
          - {take: item.axe, quiet: true}
          - {take: item.dagger, quiet: true}
          - {take: item.long-bow, quiet: true}
          - {take: item.heavy-fur-cloak, quiet: true}
      condition.hillman-wolf:
        name: Wolf
        summary: >-
          +3 M, +2 I, +1 WS, S, T, W and A, and -2 Ld. He has no gear, and adds a bite at -1 S.
        adds: {M: 3, WS: 1, S: 1, T: 1, W: 1, I: 2, A: 1, Ld: -2, extra-blows: 1}
        sets: {needs-no-weapon: 1}
        modifiers:
          - {stat: BS, at_most: 0}
          - {stat: hit-strength, add: -1, when: blow.hillman-wolf}

      skill-list.cursed-hillman: {name: Cursed Hillman, special: true}
      skill.hillman-control:
        name: Control
        summary: >-
          In place of a shot he turns into a wolf on 2+. On a 1 he is knocked down, and turns as his
          next turn begins.
        lists: [cursed-hillman]
      action.call-the-beast:
        name: Turn into a wolf
        summary: On a 1 he is knocked down, and turns as his next turn begins.
        stage: shots
        open_to: [has.hillman-control, not has.hillman-wolf]
        suggested: false
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot or cast already}
        do:
          roll: D6
          needs: 2
          passed: {use: outcome.hillman-turns}
          failed: [{become: knocked-down}, {give: condition.hillman-turning}]
      condition.hillman-turning:
        name: Turning
        summary: He is a wolf once his next turn begins.
        reacts:
          - event: recovers
            do:
              - {take: condition.hillman-turning, quiet: true}
              - {use: outcome.hillman-turns, when: not has.hillman-wolf}
      skill.hillman-rage:
        name: Rage
        summary: >-
          As a man he has +1 WS, S and I, and a claw with an attack of its own in place of his off
          hand.
        lists: [cursed-hillman]
        learners: has.hillman-control
        modifiers:
          - {stat: WS, add: 1, when: not has.hillman-wolf}
          - {stat: S, add: 1, when: not has.hillman-wolf}
          - {stat: I, add: 1, when: not has.hillman-wolf}
          - {stat: extra-blows, add: 1, when: not has.hillman-wolf}
          - {stat: hands, add: -1, when: not has.hillman-wolf}
