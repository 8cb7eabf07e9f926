rules:
  luthor-wolfenbaum:
    title: Luthor Wolfenbaum
    summary: A charlatan, who is hired as a swordsman, a wizard or an archer.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - His guise is picked with his gear. He may fight on both sides of one battle.
      - His own sword has +1 S unless he also wields his dagger.
      - A 6 to hit with the fish wounds without a roll, in place of a hit at double Strength.
      - >-
        The bonus of a boast goes to a friend who is picked at once, on his next attacks or his next
        test. Luthor boasts for a turn's shots together.
    add:
      warrior.luthor-wolfenbaum:
        name: Luthor Wolfenbaum
        summary: A charlatan, who is hired as a swordsman, a wizard or an archer.
        grade: 1c
        publication: Mordheim Facebook group
        rank: dramatis-persona
        max: 1
        cost: 60
        upkeep: 25
        rating: 35
        profile: 4 4 4 4 4 2 4 2 8
        race: human
        aka: [
          "Luthor, the Crimson Blade of Reikland", "Luthor, the Dark Wizard Extraordinaire",
          "Luthor, the Master Archer of Drakwald",
        ]
        employers:
          - not has.crimson-blade-guise or (warband.human and not warband.middenheim)
          - >-
            not has.dark-wizard-guise or
            (not warband.witch-hunters and not warband.reikland and not warband.sisters)
          - >-
            not has.master-archer-guise or
            ((warband.human or warband.elf or warband.dwarf) and not warband.reikland)
        kits: [
          [crimson-blade-guise, luthors-sword, dagger, heavy-armour, helmet],
          [dark-wizard-guise, fish-staff, firepots-miragliano, heavy-armour, lucky-charm, garlic],
          [master-archer-guise, long-bow, dagger, hunting-arrows, heavy-armour],
        ]
        grants: [
          ability.misplaced-shards, ability.luthors-eye, skill.step-aside, skill.dodge,
          skill.expert-swordsman, skill.sprint, skill.quick-shot,
        ]

      ability.luthors-eye:
        name: Luthor's Evil Eye
        summary: He ignores the loss of an eye.
        reacts: [{event: injury-result, when: result.blinded-in-one-eye, do: cancel}]

      item.crimson-blade-guise:
        name: Guise of the Crimson Blade
        summary: >-
          +1 to hit, to wound and to injure a foe who is fighting somebody else too. He may leave a combat
          freely, even to charge.
        modifiers:
          - {stat: to-hit, add: 1, when: [melee, enemy.outnumbered]}
          - {stat: to-wound, add: 1, when: [melee, enemy.outnumbered]}
          - {stat: injury-roll, add: 1, when: [melee, enemy.outnumbered]}
      action.luthors-disengage:
        like: action.leap-of-faith
        name: Disengage
        open_to=: [has.crimson-blade-guise, held-in-combat, not charging, not down]

      item.luthors-sword:
        like: item.sword
        name: Luthor's sword
        summary: It parries, and has +1 S in both hands.
        cost: null
        modifiers: [{stat: hit-strength, add: 1, when: not two-weapons}]

      item.dark-wizard-guise:
        name: Guise of the Dark Wizard
        summary: He throws two firepots a turn, even in close combat. His beer makes him immune to fear.
        sets: {ignores-fear: 1}
        modifiers: [{stat: shots, set: 2, when: item.firepots-miragliano}]
      action.point-blank-firepots:
        name: Throw firepots
        preposition: at
        summary: Two firepots at a foe with whom he is fighting.
        stage: shots
        open_to: [has.dark-wizard-guise, has.firepots-miragliano, engaged]
        target: foe
        sight: false
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot already}
        do:
          - {roll: D6, needs: shot-need, passed: {use: outcome.firepot-bursts}, id: first}
          - {roll: D6, needs: shot-need, passed: {use: outcome.firepot-bursts}, id: second}
          - when: other.has.firepot-smoke
            test: I
            modifier: -1
            to: other
            failed: {give: condition.smoke-blind, until: his-next-turn-ends}
      outcome.firepot-bursts:
        name: A firepot bursts
        do:
          - {hit: 1, strength: 2, fire: true, to: other}
          - {give: condition.firepot-smoke, to: other, until: turn-ends, quiet: true}
      condition.firepot-smoke: {summary: A firepot has burst on him in this turn.}

      item.fish-staff:
        like: item.staff
        name: Staff with a cursed fish
        summary: Stuns on 2-4. A 6 to hit wounds automatically.
        cost: null
        counts_as: null
        sets: {wounds-on-six-to-hit: 1}

      item.master-archer-guise:
        name: Guise of the Master Archer
        summary: His arrows are coated with Dark Venom, for +1 S.
        grants: [ability.luthors-boast, ability.do-you-feel-lucky]
        modifiers:
          - {stat: hit-strength, add: 1, when: [item.bow, not enemy.has.immune-to-poison]}
          - {stat: poisonous, set: 1, when: [item.bow, not enemy.has.immune-to-poison]}

      ability.luthors-boast:
        name: Boast
        summary: >-
          He may boast before he shoots. A hit gives a friend +D6 to hit or to Ld, once. A miss costs the
          warband 1 more Ld, until he hits.
        reacts:
          - event: declares-shot
            do: {may: boast?, do: {give: condition.boasting, until: turn-ends, quiet: true}}
          - event: attacks
            id: proof
            when: shooting
            do:
              - if: hits > 0
                then:
                  - {take: condition.empty-boast, to: each warrior who has.empty-boast}
                  - when: has.boasting
                    for: chosen friend who on-table
                    do:
                      - {roll: D6, as: bonus}
                      - choose:
                          To hit:
                            {give: condition.inspired-aim, boost: {to-hit: bonus}, until: givers-next-shooting}
                          Leadership:
                            {give: condition.inspired-nerve, boost: {Ld: bonus}, until: givers-next-shooting}
                else: {give: condition.empty-boast, to: warband, stacks: true, when: has.boasting}
              - {take: condition.boasting, quiet: true}
      condition.boasting: {summary: He has boasted of his next shot.}
      condition.empty-boast: {name: Luthor's empty boast, summary: -1 Ld., adds: {Ld: -1}}
      condition.inspired-aim:
        summary: He has the bonus of Luthor's boast to hit, until he has attacked.
        reacts: [{event: attacks, do: {take: condition.inspired-aim, quiet: true}}]
      condition.inspired-nerve:
        summary: He has the bonus of Luthor's boast to his next Ld test.
        reacts:
          - {event: passed-test, when: test.leadership, do: {take: condition.inspired-nerve, quiet: true}}
          - {event: failed-test, when: test.leadership, do: {take: condition.inspired-nerve, quiet: true}}

      ability.do-you-feel-lucky:
        name: Do You Feel Lucky, Lad?
        summary: In each shooting phase he threatens any enemy who can be scared, for -1 WS and BS.
        reacts:
          - event: shooting-begins
            when: [standing, not engaged]
            do:
              give: condition.in-luthors-sights
              until: givers-next-shooting
              to: >-
                chosen enemy who not is.undead and not is.daemon and not is.animal and
                not has.auto-ld and stat.ignores-psychology = 0
      condition.in-luthors-sights: {name: In Luthor's sights, summary: -1 WS and BS., adds: {WS: -1, BS: -1}}
