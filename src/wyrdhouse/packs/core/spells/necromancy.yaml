rules:
  necromancy:
    title: Necromancy
    summary: The magic of Necromancers.
    rulings:
      - Spell of Awakening works on a death roll of 11-15, as the injury chart has it.
    add:
      lore.necromancy:
        name: Necromancy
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

      spell.re-animation:
        name: Re-Animation
        summary: A Zombie that has just fallen returns within 6".
        difficulty: 5

      spell.death-vision:
        name: Death Vision
        summary: The caster causes fear for the rest of the battle.
        difficulty: 6

      spell.spell-of-doom:
        name: Spell of Doom
        summary: An enemy within 12" passes a Strength test or rolls for injury.
        difficulty: 9

      spell.call-of-vanhel:
        name: Call of Vanhel
        summary: A Zombie or Dire Wolf within 6" moves again. Contact is a charge.
        difficulty: 6

      spell.spell-of-awakening:
        name: Spell of Awakening
        summary: >-
          After the battle, a dead enemy Hero rises as a Zombie with his profile, weapons and
          armour.
