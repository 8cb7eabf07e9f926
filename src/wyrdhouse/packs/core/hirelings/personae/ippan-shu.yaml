rules:
  ippan-shu:
    title: Grand Master Ippan Shu
    summary: An ancient master of the martial arts, who breathes fire.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        To beat a shot's roll to hit happens about one time in six, so his parry of missiles is a 6+
        save that nothing modifies.
      - Energy Focus needs empty hands, so it serves only if he has lost his fan.
      - In close combat his breath strikes each of his foes.
    add:
      warrior.ippan-shu:
        name: Grand Master Ippan Shu
        summary: An ancient master of the martial arts, who breathes fire.
        grade: 1c
        publication: Border Town Burning
        rank: dramatis-persona
        max: 1
        cost: 75
        rating: 110
        profile: 4 7 7 4 4 2 6 4 10
        race: human
        aka: [Ippan Shu]
        paid_with: 3 campaign points to hire, and 2 after each battle
        tags: [good]
        employers: >-
          warband.battle-monks-of-cathay or ((warband.human or warband.elf) and not
          warband.dark-elves and not warband.outlaw)
        kits: [[iron-fan]]
        grants: [
          ability.bare-handed-master, ability.elegance-of-a-feather, ability.way-of-the-dragon,
          ability.campaign-points, ability.immune-to-psychology, ability.auto-ld,
          skill.art-of-silent-death, skill.strike-to-injure, skill.step-aside, skill.mighty-blow,
          skill.leap, skill.sprint, skill.acrobat, skill.lightning-reflexes, skill.jump-up, skill.dodge,
          skill.scale-sheer-surfaces, skill.energy-focus, skill.monks-lightning-speed,
          skill.leap-of-faith, skill.human-shield,
        ]

      item.iron-fan:
        name: Iron fan
        summary: It parries, and he has +1 I with it.
        tags: [one-handed, bladed]
        slot: melee
        adds: {blow-initiative: 1}
        grants: [ability.parry]

      ability.bare-handed-master:
        name: Fan and Fist
        summary: His empty hand gives him +1 attack, and his fan turns a missile aside on a 6.
        modifiers:
          # With both hands empty, the Art of Silent Death gives him that attack.
          - {stat: attacks, add: 1, when: not unarmed}
          - {stat: ward-save, set: 1, when: [shooting, has.iron-fan]}

      ability.elegance-of-a-feather:
        name: With the Elegance of a Feather
        summary: He goes up, down or across 6" of empty air with no test.
        sets: {gap: 6}
        modifiers: [{stat: test-passes, set: 1, when: test.jump or test.dive}]

      ability.way-of-the-dragon:
        name: Way of the Dragon
        summary: >-
          He breathes fire with the flame template, even in close combat. Each model under it takes an
          S4 hit, and catches fire on 4+.
        tags: [fire]
        sets: {own-shot: 1}
        modifiers:
          - {stat: range, set: 8, when: blow.way-of-the-dragon}
          - {stat: template-width, set: 3, when: blow.way-of-the-dragon}
          - {stat: template-tapers, set: 1, when: blow.way-of-the-dragon}
          - {stat: picks-targets, set: 1, when: blow.way-of-the-dragon}
          - {stat: hits-automatically, set: 1, when: blow.way-of-the-dragon}
          - {stat: hit-strength, set: 4, when: blow.way-of-the-dragon}
        reacts:
          - {event: hits, when: shooting, do: {for: other, do: {use: outcome.catch-fire-on-4}}}
          - event: shooting-begins
            id: in-combat
            when: [engaged, standing]
            do:
              for: each foe
              do: [{hit: 1, strength: 4, fire: true}, {use: outcome.catch-fire-on-4}]
