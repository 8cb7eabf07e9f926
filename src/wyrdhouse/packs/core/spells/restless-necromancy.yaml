rules:
  restless-necromancy:
    title: Necromancy of the Restless Dead (unofficial)
    summary: The magic of a Liche and his apprentice. It shares three spells with Necromancy.
    credit: Border Town Burning, a fan supplement
    add:
      lore.restless-necromancy:
        name: Necromancy of the Restless Dead
        aka: [Necromancy (The Restless Dead)]
        grade: 1c
        publication: Border Town Burning
        tags: [necromantic]
        spells: [
          spell-of-awakening, lifestealer, restless-reanimation, spell-of-doom,
          restless-call-of-vanhel, living-horror,
        ]

      ability.restless-necromancy:
        like: ability.lesser-magic
        name: Wizard (Restless Dead)
        summary: Casts the Necromancy of the Restless Dead.
        lore: restless-necromancy

      lore.apprentice-necromancy:
        like: lore.restless-necromancy
        name: Necromancy of a Liche's apprentice
        grade: 1c
        publication: Border Town Burning
        spells=: [
          spell-of-awakening, lifestealer, restless-reanimation, spell-of-doom,
          restless-call-of-vanhel, deathly-visage,
        ]

      ability.apprentice-necromancy:
        like: ability.restless-necromancy
        name: Wizard (Liche's apprentice)
        lore: apprentice-necromancy

      spell.deathly-visage:
        like: spell.death-vision
        name: Deathly Visage

      spell.restless-reanimation:
        name: Reanimation
        summary: >-
          A Zombie that has just fallen returns within 6", or a Grave Guard or Wight regains a
          Wound.
        difficulty: 5
        target:
          range: 6
          whom: friends
          fallen: true
          when: {any: [[is.zombie, just-fallen], is.grave-guard, is.wight]}
        effects:
          - {when: is.zombie, raises: 6}
          - {when: not is.zombie, heals: 1}

      spell.restless-call-of-vanhel:
        name: Call of Vanhel
        summary: >-
          A Grave Guard, Wight, Skeleton or Zombie within 6" moves again. Contact is a charge.
        difficulty: 6
        target:
          range: 6
          whom: friends
          when: {any: [is.grave-guard, is.wight, is.skeleton, is.zombie]}
        effects:
          - gives: {trait: condition.called-on-surely, until: turn}
            moves_again: true
            worth: 0
      condition.called-on-surely:
        like: condition.called-on
        name: Called on
        modifiers+: [{stat: test-passes, set: 1, when: {any: [test.climb, test.jump, test.dive]}}]

      spell.living-horror:
        name: Living Horror
        summary: >-
          A living model within 8" loses a Wound if D6+3 reaches its Ld, and must then pass a Ld
          test to act.
        difficulty: 8
        target:
          range: 8
          when: [not is.undead, not is.possessed]
          spares: [causes-fear, ignores-fear, ignores-psychology]
        effects:
          - against_leadership: D6+3
            hits: 1
            armour: false
            gives:
              {trait: condition.horrified, until: holders-next-turn-ends, ends: [passed-leadership]}
      condition.horrified:
        summary: He must pass a Ld test to move, shoot or cast in his next turn.
        modifiers: [{stat: barred, add: 1, label: He is frozen with horror}]
