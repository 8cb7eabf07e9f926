rules:
  lifestealer:
    title: Lifestealer
    summary: >-
      Difficulty 10. A model within 6" loses a Wound with no save, and the caster gains one for the
      battle, even past his maximum. Not the Possessed or the Undead. This restates the rulebook.
    patch:
      spell.lifestealer:
        difficulty: 10
        target=: {range: 6, whom: everyone, when: [not is.undead, not is.possessed]}

  re-animation:
    title: Re-Animation
    summary: >-
      A Zombie (difficulty 5) or a Skeleton (difficulty 7) that fell in the last turn returns within
      6" of the caster, out of close combat.
    patch:
      spell.re-animation:
        summary: A Zombie that has just fallen returns within 6". So may a Skeleton, at difficulty 7.
        target:
          when=: [{any: [is.zombie, is.skeleton]}, just-fallen]
    modifiers:
      - stat: casting-roll
        add: -2
        when: [casting.re-animation, enemy.is.skeleton]
        label: A Skeleton

  gaze-of-nagash:
    title: Gaze of Nagash
    summary: The third spell of Necromancy is a bolt of S4, in place of Death Vision.
    rulings:
      - As it goes in a straight line, it hits the first model in its way.
    add:
      spell.gaze-of-nagash:
        name: Gaze of Nagash
        summary: An S4 hit on the first model in line, within 18".
        difficulty: 8
        target: {range: 18, pick: first-in-line}
        effects: [{hits: 1, strength: 4}]
    patch:
      lore.necromancy:
        spells=: [
          lifestealer, re-animation, gaze-of-nagash, spell-of-doom, call-of-vanhel,
          spell-of-awakening,
        ]

  spell-of-doom:
    title: Spell of Doom
    summary: >-
      Difficulty 9. A warrior within 12" passes a Strength test or rolls for injury. This restates
      the rulebook.
    patch:
      spell.spell-of-doom:
        difficulty: 9
        target=: {range: 12}
        effects=: [{test: strength, injury: {}}]

  call-of-vanhel:
    title: Call of Vanhel
    summary: >-
      Difficulty 6. One Skeleton, or every Zombie, within 6" moves again by its usual rules, and may
      charge. It no longer moves Dire Wolves.
    rulings:
      - A charge covers the usual distance. Nobody runs.
    add:
      condition.urged-on:
        modifiers: [{stat: barred, add: 1, when: action.run, label: The call does not let him run}]
    patch:
      spell.call-of-vanhel:
        summary: One Skeleton, or every Zombie, within 6" moves again, and may charge.
        target=: {range: 6, whom: friends, sight: false, when: {any: [is.zombie, is.skeleton]}}
        effects=:
          - when: is.skeleton
            gives: {trait: condition.urged-on, until: turn}
            moves_again: true
            worth: 0
          - aimed_at: is.zombie
            to: {within: 6, whom: friends}
            when: is.zombie
            gives: {trait: condition.urged-on, until: turn}
            moves_again: true
            worth: 0
