rules:
  necromancy:
    title: Necromancy
    summary: The magic of Necromancers.
    rulings:
      - Spell of Awakening works on a death roll of 11-15, as the injury chart has it.
      - A Zombie who is raised again is no loss, and rolls for injury only if he falls once more.
    add:
      lore.necromancy:
        name: Necromancy
        grade: core
        publication: Mordheim Rulebook
        tags: [necromantic]
        spells: [
          lifestealer, re-animation, death-vision, spell-of-doom, call-of-vanhel,
          spell-of-awakening,
        ]

      ability.necromancy:
        name: Wizard (Necromancy)
        summary: Casts spells of Necromancy.
        aka: [Wizard]
        tags: [wizard, caster]
        lore: necromancy

      spell.lifestealer:
        name: Lifestealer
        summary: >-
          A living model within 6" takes a wound with no save, and the caster gains one for the
          battle.
        difficulty: 10
        target: {range: 6, whom: everyone, when: [not is.undead, not is.possessed]}
        effects:
          - hits: 1
            armour: false
            if_wounded:
              - to: caster
                when: not is.liche
                gives: {trait: condition.stolen-life, until: battle, stacks: true}
              - {to: caster, when: is.liche, heals: 1}
      condition.stolen-life: {summary: +1 W for the battle., adds: {W: 1}}

      spell.re-animation:
        name: Re-Animation
        summary: A Zombie that has just fallen returns within 6".
        difficulty: 5
        target: {range: 6, whom: friends, fallen: true, when: [is.zombie, just-fallen]}
        effects: [{raises: 6}]

      spell.death-vision:
        name: Death Vision
        summary: The caster causes fear for the rest of the battle.
        difficulty: 6
        effects: [{gives: {trait: condition.death-vision, until: battle}}]
      condition.death-vision: {name: Death Vision, summary: He causes fear., grants: [ability.fear]}

      spell.spell-of-doom:
        name: Spell of Doom
        summary: An enemy within 12" passes a Strength test or rolls for injury.
        difficulty: 9
        target: {range: 12}
        effects: [{test: strength, injury: {}}]

      spell.call-of-vanhel:
        name: Call of Vanhel
        summary: A Zombie or Dire Wolf within 6" moves again. Contact is a charge.
        difficulty: 6
        target: {range: 6, whom: friends, when: {any: [is.zombie, is.dire-wolf]}}
        effects: [{gives: {trait: condition.called-on, until: turn}, moves_again: true, worth: 0}]
      condition.called-on:
        summary: He moves again, but may not run.
        modifiers:
          - {stat: pace, at_most: 1}
          - {stat: barred, add: 1, when: action.run, label: The call does not let him run}

      spell.spell-of-awakening:
        name: Spell of Awakening
        summary: >-
          After the battle, a dead enemy Hero rises as a Zombie with his profile, weapons and
          armour.
