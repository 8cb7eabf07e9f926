rules:
  mazzalupo-commands:
    title: Commands of the Mazzalupo
    summary: The orders of a Wandering Knight, which are learned and rolled for as spells are.
    credit: Mordheim Italia (version 3.5)
    supplement: true
    rulings:
      - >-
        The text puts Commands both in the recovery phase and under the rules for magic. They are
        given in the shooting phase, by one who has not run.
      - For other rules they count as prayers, so armour does not stop them and nothing dispels them.
      - A Command's own range counts, where it has one. Who is in range or sight is settled at once.
      - Art Thou Ready moves the injury chart by 1, so bonuses to the roll still count.
    add:
      lore.mazzalupo-commands:
        name: Commands
        grade: 2a
        publication: Web
        tags: [prayers]
        spells: [
          raise-our-insignia, move-ye-miscreant, follow-me-mine-pugnacious-ones,
          be-on-guard-my-brave-ones, pay-them-no-heed, art-thou-ready-to-die-fighting,
        ]

      ability.mazzalupo-commands:
        name: Commands
        summary: Gives Commands to the warband's own men. He is no wizard.
        tags: [caster]
        lore: mazzalupo-commands

      spell.raise-our-insignia:
        name: Raise Our Insignia!
        summary: The Squire is within 12". For a turn, all who see him re-roll failed Ld tests.
        tags: [prayer]
        difficulty: 6
        cast_when: not ran
        target:
          range: 12
          whom: friends
          sight: false
          when: [is.mazzalupo-squire, not down, not fleeing]
        do:
          for: target
          do:
            - {give: condition.under-the-insignia, until: givers-next-shooting, worth: 0.02}
            - give: condition.under-the-insignia
              to: each friend who in-sight and (hero or henchman) and not is.animal and not has.indolent
              until: givers-next-shooting
              worth: 0.02
      condition.under-the-insignia:
        summary: He re-rolls failed Ld tests, Rout tests too.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      spell.move-ye-miscreant:
        name: Move, Ye Miscreant!
        summary: One of his men within 6" moves again. Contact is a charge.
        tags: [prayer]
        difficulty: 6
        cast_when: not ran
        target:
          range: 6
          whom: friends
          sight: false
          when: [hero or henchman, not is.animal, not has.indolent, not down]
        effects: [{gives: {trait: condition.called-on, until: turn}, moves_again: true, worth: 0}]

      spell.follow-me-mine-pugnacious-ones:
        name: Follow Me, Mine Pugnacious Ones!
        summary: His men within 4" have +1 to hit in close combat for this turn.
        tags: [prayer]
        difficulty: 8
        cast_when: not ran
        effects:
          - to: {within: 4, whom: friends}
            when: [hero or henchman, not is.animal, not has.indolent, not down]
            gives: {trait: condition.pugnacious, until: turn}
      condition.pugnacious:
        summary: +1 to hit in close combat.
        modifiers: [{stat: to-hit, add: 1, when: melee}]

      spell.be-on-guard-my-brave-ones:
        name: Be On Guard, My Brave Ones!
        summary: One of his men within 12" leaves a close combat, and may move.
        tags: [prayer]
        difficulty: 7
        cast_when: not ran
        target:
          range: 12
          whom: friends
          sight: false
          when: [hero or henchman, not is.animal, not has.indolent, not down, engaged]
        do: {for: target, do: [{disengage: foe}, {move: M - 1}]}

      spell.pay-them-no-heed:
        name: Pay Them No Heed!
        summary: For a turn, one of his men within 12" may shoot at any enemy in sight.
        tags: [prayer]
        difficulty: 6
        cast_when: not ran
        target:
          range: 12
          whom: friends
          sight: false
          when: [hero or henchman, not is.animal, not has.indolent, not down, missile-weapon]
        effects: [{gives: {trait: condition.pays-no-heed, until: casters-next-shooting}, worth: 0.03}]
      condition.pays-no-heed: {summary: He may shoot at any enemy in sight., sets: {picks-targets: 1}}

      spell.art-thou-ready-to-die-fighting:
        name: Art Thou Ready to Die Fighting?
        summary: Until his next turn, he and his men within 4" go out of action only on a 6.
        tags: [prayer]
        difficulty: 8
        cast_when: not ran
        effects:
          - {to: caster, gives: {trait: condition.ready-to-die-fighting, until: casters-next-turn}}
          - to: {within: 4, whom: friends}
            when: [hero or henchman, not is.animal, not has.indolent, not down]
            gives: {trait: condition.ready-to-die-fighting, until: casters-next-turn}
      condition.ready-to-die-fighting:
        summary: An injury roll puts him out of action only on a 6.
        sets: {felled-later: 1}
