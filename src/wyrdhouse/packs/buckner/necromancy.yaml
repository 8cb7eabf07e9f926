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
    rulings:
      - It holds for the Restless Dead too, who have the Skeletons. Their spell still heals as well.
    patch:
      spell.re-animation:
        summary: A Zombie that has just fallen returns within 6". So may a Skeleton, at difficulty 7.
        target:
          when=: [{any: [is.zombie, is.skeleton]}, just-fallen]
      spell.restless-reanimation:
        summary: >-
          A Zombie that has just fallen returns within 6". So may a Skeleton, at difficulty 7. Or a
          Grave Guard or Wight regains a Wound.
        target:
          when=: {any: [[{any: [is.zombie, is.skeleton]}, just-fallen], is.grave-guard, is.wight]}
        effects=:
          - {when: {any: [is.zombie, is.skeleton]}, raises: 6}
          - {when: [not is.zombie, not is.skeleton], heals: 1}
    modifiers:
      - stat: casting-roll
        add: -2
        when: [{any: [casting.re-animation, casting.restless-reanimation]}, enemy.is.skeleton]
        label: A Skeleton

  gaze-of-nagash:
    title: Gaze of Nagash
    summary: The third spell of Necromancy is a bolt of S4, in place of Death Vision.
    rulings:
      - As it goes in a straight line, it hits the first model in its way.
      - The Restless Dead have a lore of their own, and keep Living Horror and Deathly Visage.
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
      - It holds for the Restless Dead too, and moves a Grave Guard or Wight as it does a Skeleton.
    add:
      condition.urged-on:
        summary: He moves again, and may charge but not run.
        modifiers: [{stat: barred, add: 1, when: action.run, label: The call does not let him run}]
    patch:
      spell.call-of-vanhel:
        summary: One Skeleton, or every Zombie, within 6" moves again, and may charge.
        target=: {range: 6, whom: friends, sight: false, when: {any: [is.zombie, is.skeleton]}}
        effects=:
          - when: not is.zombie
            gives: {trait: condition.urged-on, until: turn}
            moves_again: true
            worth: 0
          - aimed_at: is.zombie
            to: {within: 6, whom: friends}
            when: is.zombie
            gives: {trait: condition.urged-on, until: turn}
            moves_again: true
            worth: 0
    replace:
      spell.restless-call-of-vanhel:
        like: spell.call-of-vanhel
        summary: >-
          One Grave Guard, Wight or Skeleton, or every Zombie, within 6" moves again, and may charge.
        target:
          when=: {any: [is.grave-guard, is.wight, is.skeleton, is.zombie]}
