rules:
  restless-necromancy:
    title: Necromancy of the Restless Dead (unofficial)
    summary: The magic of a Liche and his apprentice. It shares three spells with Necromancy.
    credit: Border Town Burning, a fan supplement
    rulings:
      - >-
        The sixth spell is Living Horror for both casters; the Necromancer's Deathly Visage is left
        out.
    add:
      lore.restless-necromancy:
        name: Necromancy of the Restless Dead
        spells: [
          spell-of-awakening, lifestealer, restless-reanimation, spell-of-doom,
          restless-call-of-vanhel, living-horror,
        ]

      ability.restless-necromancy:
        like: ability.lesser-magic
        name: Wizard (Restless Dead)
        summary: Casts the Necromancy of the Restless Dead.
        lore: restless-necromancy

      spell.restless-reanimation:
        name: Reanimation
        summary: >-
          A Zombie that has just fallen returns within 6", or a Grave Guard or Wight regains a
          Wound.
        difficulty: 5

      spell.restless-call-of-vanhel:
        name: Call of Vanhel
        summary: >-
          A Grave Guard, Wight, Skeleton or Zombie within 6" moves again. Contact is a charge.
        difficulty: 6

      spell.living-horror:
        name: Living Horror
        summary: >-
          A living model within 8" loses a Wound if D6+3 reaches its Ld, and must then pass a Ld
          test to act.
        difficulty: 8
