rules:
  khar-mel:
    title: Khar-mel the Djinn
    summary: A Djinn of the desert, whom a wizard or a priest must summon.
    credit: Town Cryer 21
    supplement: true
    rulings:
      - A Hero is sent for her, and needs no roll. If the caster's test fails, her fee is not paid.
      - She picks her power as her turn begins. A ward save always applies, so her luck needs no 6+.
      - A spell that she rolls twice is easier by 1, as for any wizard.
    add:
      warrior.khar-mel:
        name: Khar-mel the Djinn
        summary: A Djinn of the desert, whom a wizard or a priest must summon.
        grade: 1b
        publication: Town Cryer 21
        rank: dramatis-persona
        max: 1
        cost: 80
        upkeep: 30
        rating: 45
        profile: 6 4 4 4 4 2 3 2 8
        aka: [Khar-mel]
        tags: [woman]
        kits: [[sword]]
        grants: [
          ability.djinn-summoning, ability.djinn-powers, ability.fear, ability.spirit-flesh,
          ability.arabian-elemental-magic,
        ]

      ability.djinn-summoning:
        name: Summoned Djinn
        summary: >-
          A caster who has fought for the warband must pass a Ld test to summon her. She knows D3 spells,
          and leaves when he is gone.
        sets: {always-found: 1}
        modifiers:
          - {stat: not-for-hire, set: 1, when: not friend.is.caster, label: Only a caster can summon her}
          - {stat: moves-on, set: 1, when: [has.bound-djinn, not friend.has.djinn-summoner]}
        reacts:
          - event: hired
            do:
              - {take: condition.djinn-summoner, to: each friend who has.djinn-summoner, quiet: true}
              - for: chosen friend who is.caster and (hero or fought)
                name: the summoner
                do: {test: Ld, passed: {give: condition.djinn-summoner}}
              - if: count(friend who has.djinn-summoner) > 0
                then:
                  - {give: condition.bound-djinn}
                  - {repeat: D3 - 1, name: further spells, do: {learn: lore.arabian-elemental-magic}}
                else: {use: outcome.would-not-come}
          - event: before-battle
            id: unbound
            when: [has.bound-djinn, not friend.has.djinn-summoner]
            do: {leave: left with her summoner, mourned: false}
      condition.djinn-summoner: {name: Khar-mel's summoner, summary: She leaves when he is gone.}
      condition.bound-djinn: {name: Bound to her summoner, summary: She leaves when he is gone.}

      ability.djinn-powers:
        name: Powers of the Djinn
        summary: >-
          In each turn she may use Whirlwind, Djinn's Curse or Djinn's Luck, but none twice running.
        reacts:
          - event: turn-begins
            do:
              choose:
                Djinn's Luck:
                  - {give: condition.djinns-luck, when: not has.djinns-luck, worth: 0.3}
                  - {take: condition.djinns-curse, quiet: true}
                  - {take: condition.djinn-whirlwind, quiet: true}
                Djinn's Curse:
                  - {give: condition.djinns-curse, when: not has.djinns-curse, worth: 0.2}
                  - {take: condition.djinns-luck, quiet: true}
                  - {take: condition.djinn-whirlwind, quiet: true}
                Whirlwind:
                  - {give: condition.djinn-whirlwind, when: not has.djinn-whirlwind, worth: 0}
                  - {take: condition.djinns-luck, quiet: true}
                  - {take: condition.djinns-curse, quiet: true}
                No power:
                  - {take: condition.djinns-luck, quiet: true}
                  - {take: condition.djinns-curse, quiet: true}
                  - {take: condition.djinn-whirlwind, quiet: true}
      condition.djinns-luck: {name: Djinn's Luck, summary: A 4+ ward save., sets: {ward-save: 3}}
      condition.djinns-curse: {name: Djinn's Curse, summary: She curses those near her., grants: [aura.djinn-curse]}
      aura.djinn-curse:
        name: Djinn's Curse
        summary: Enemies within 4" are at -1 to hit and to save.
        gives: condition.djinn-cursed
        range: 4
        to: enemies
      condition.djinn-cursed:
        name: Cursed by the Djinn
        summary: -1 to hit and to all saves.
        adds: {to-hit: -1, armour-save: -1, ward-save: -1}
      condition.djinn-whirlwind:
        name: Whirlwind
        summary: >-
          She runs at three times her Movement, and shots at her are at -1. She cannot charge, be charged,
          attack or cast.
        sets: {cannot-attack: 1, cannot-cast: 1}
        modifiers:
          - {stat: pace, set: 3, when: action.run}
          - {stat: enemy-to-hit, add: -1, when: shooting}
          - {stat: barred, add: 1, when: action.charge, label: She is a whirlwind}
          - {stat: shielded, add: 1, when: action.charge, label: A whirlwind cannot be charged}
