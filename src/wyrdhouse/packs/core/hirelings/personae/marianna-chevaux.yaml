rules:
  marianna-chevaux:
    title: Countess Marianna Chevaux
    summary: A Vampire assassin who hunts her own kind.
    credit: Town Cryer 22
    supplement: true
    rulings:
      - Her past is rolled for after the battle.
    add:
      warrior.marianna-chevaux:
        name: Countess Marianna Chevaux
        summary: A Vampire assassin who hunts her own kind.
        grade: 1a
        publication: Town Cryer 22
        rank: dramatis-persona
        max: 1
        cost: 150
        upkeep: 75
        rating: 90
        profile: 6 6 6 4 4 2 9 3 9
        race: vampire
        aka: ["Countess Marianna Chevaux, Vampire Assassin", Marianna Chevaux, Marianna]
        tags: [woman, undead]
        employers: [not warband.sigmarite, not warband.undead, not warband.elf]
        kits: [[rapier, dagger, throwing-knives, crossbow-pistol]]
        grants: [
          ability.fear, ability.immune-to-psychology, ability.immune-to-poison, ability.no-pain,
          ability.noctu, ability.essence-of-garlic, ability.fighting-undead, ability.mariannas-past,
          ability.fight-with-the-minions,
          skill.combat-master, skill.step-aside, skill.leap, skill.acrobat, skill.lightning-reflexes,
          skill.dodge, skill.jump-up, skill.scale-sheer-surfaces,
        ]

      ability.noctu:
        like: ability.small-target
        name: The Noctu
        summary: Shots at her are at -1 to hit.

      ability.essence-of-garlic:
        name: Essence of Garlic
        summary: A 6 to hit with her rapier or her bolts wounds a Vampire.
        modifiers:
          - stat: wounds-on-six-to-hit
            set: 1
            when: enemy.is.vampire and (item.rapier or item.crossbow-pistol)

      ability.fighting-undead:
        name: Fighting Undead
        summary: Vampires hate her, though no other psychology moves them.
        reacts:
          - event: battle-begins
            do: {give: condition.hates-marianna, to: each enemy who is.vampire}
      condition.hates-marianna:
        name: Hates Marianna
        summary: He re-rolls his misses against her in a combat's first round.
        modifiers: [{stat: hit-reroll, set: 6, when: [melee, first-round, enemy.has.fighting-undead]}]

      ability.mariannas-past:
        name: You Can Never Escape Your Past
        summary: >-
          After a battle that she came through, she leaves on 1-3. On a 6 her enemy's minions attack,
          and she stays, with no upkeep this time, only if the warband helps her.
        reacts:
          - event: after-battle
            when: unhurt
            do:
              roll: D6
              name: her past
              rows:
                1-3: {give: condition.moving-on}
                6: {use: outcome.serutats-minions}
      ability.fight-with-the-minions:
        name: The Minions' Attack (not enforced)
        summary: If the minions come, players fight the further turns themselves, and say how they ended.
        tags: [not-enforced]
      outcome.serutats-minions:
        name: Serutat's minions
        do:
          - {roll: D3, as: extra, name: further turns}
          - roll: D6
            name: who comes
            rows:
              1-2: [{roll: D3 + 1, as: many}, {say: "{many} Zombies come for {he}"}]
              3-4: [{roll: D3 + 1, as: many}, {say: "{many} Ghouls come for {he}"}]
              5-6: {say: "Two Ghouls, and a Vampire with a sword and light armour, come for {he}"}
          - say: The enemy places them within 2D6" of her. Play {extra} more turns. She goes first, then they
          - choose:
              Her warband felled none of them: {give: condition.moving-on}
              Her warband felled one, and she came through:
                {give: condition.in-their-debt, until: 1 battles}
              She was put out of action: [{give: condition.moving-on}, injure]
      condition.in-their-debt:
        summary: She asks no upkeep this time.
        modifiers: [{stat: upkeep, at_most: 0}]
