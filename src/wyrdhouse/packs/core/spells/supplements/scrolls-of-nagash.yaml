rules:
  scrolls-of-nagash:
    title: The Dreaded Scrolls of Nagash
    summary: The magic of a Necrarch who is a Pupil of Nagash.
    credit: Letters of the Damned 1
    supplement: true
    rulings:
      - A Soulcage lasts until its victim is out of action. His injury roll allows no helmet or the like.
      - The servants of Morr, Sigmar and Ulric are their priests, and the warbands of their faithful.
      - The Claws of Nagash double his Attacks and make him charge, though a Vampire knows no frenzy.
    add:
      lore.scrolls-of-nagash:
        name: Dreaded Scrolls of Nagash
        grade: 2a
        publication: Letters of the Damned 1
        tags: [necromantic]
        spells: [
          soulcage, nagash-black-breath, servants-eternal, fear-of-the-ages, wall-of-despair,
          claws-of-nagash,
        ]

      ability.scrolls-of-nagash:
        like: ability.lesser-magic
        name: Wizard (Scrolls of Nagash)
        summary: Casts from the Scrolls of Nagash.
        lore: scrolls-of-nagash

      spell.soulcage:
        name: Soulcage
        summary: >-
          One model within 6" takes the caster's wounds, at +1 to injure. On a 6 the caster is
          stunned too.
        difficulty: 9
        target: {range: 6, whom: everyone}
        effects:
          - {gives: {trait: condition.soulcaged, ends: [recast]}, worth: 0}
          - {to: caster, gives: {trait: condition.keeps-a-soulcage}, worth: 0.5}
      condition.soulcaged: {summary: He takes the wounds of the one who caged him.}
      condition.keeps-a-soulcage:
        name: Soulcage
        summary: His wounds pass to the model whom he has caged.
        reacts:
          - event: about-to-be-injured
            id: spared
            when: count(model who has.soulcaged) > 0
            do: cancel
          - event: wounded
            when: count(model who has.soulcaged) > 0
            do:
              - {gain: {wounds: wounds-caused}}
              - repeat: wounds-caused
                do:
                  for: each model who has.soulcaged
                  do:
                    if: wounds > 1
                    then: {lose: {wounds: 1}}
                    else:
                      roll: D6
                      id: caged
                      name: injury roll, at +1
                      rows:
                        1: {become: knocked-down, if_worse: true}
                        2-3: {become: stunned}
                        4-5: {become: out-of-action}
                        6: [{become: out-of-action}, {become: stunned, to: other}]

      spell.nagash-black-breath:
        name: Black Breath
        summary: Two S4 hits on the first model in line within 8", and an S3 hit on all within 2" of him.
        difficulty: 8
        target: {range: 8, pick: first-in-line}
        effects:
          - {to: {within: 2, of: target, whom: everyone}, hits: 1, strength: 3}
          - {hits: 2, strength: 4}

      spell.servants-eternal:
        name: Servants Eternal
        summary: Before the battle, D3 Zombies rise beside him. They crumble afterwards.
        before_battle: true
        effects: [{summons: {warrior: zombie, number: D3, within: 3}}]

      spell.fear-of-the-ages:
        name: Fear of the Ages
        summary: >-
          An S3 hit on every enemy within 4", or S4 on a servant of Morr, Sigmar or Ulric. No armour
          saves.
        difficulty: 9
        effects:
          - to: {within: 4}
            when:
              - [not warband.sigmarite, not warband.dreamwalkers, not warband.middenheim]
              - [not has.funerary-rites, not has.sylvania-rites, not has.prayers-of-sigmar]
            hits: 1
            strength: 3
            armour: false
          - to: {within: 4}
            when:
              any: [
                warband.sigmarite, warband.dreamwalkers, warband.middenheim, has.funerary-rites,
                has.sylvania-rites, has.prayers-of-sigmar,
              ]
            hits: 1
            strength: 4
            armour: false

      spell.wall-of-despair:
        name: Wall of Despair
        summary: He is immune to spells and prayers, until he rolls 1-2 in a recovery phase.
        difficulty: 6
        effects: [{gives: {trait: condition.wall-of-despair, fades_on: 2}, worth: 0.05}]
      condition.wall-of-despair:
        {name: Wall of Despair, summary: He is immune to spells and prayers., sets: {spell-save: 6}}

      spell.claws-of-nagash:
        name: Claws of Nagash
        summary: He has +1 WS and frenzy, until he rolls 1-2 in a recovery phase.
        difficulty: 10
        effects: [{gives: {trait: condition.claws-of-nagash, fades_on: 2}, worth: 0.4}]
      condition.claws-of-nagash:
        name: Claws of Nagash
        summary: +1 WS and double Attacks, and he must charge if he can.
        adds: {WS: 1}
        modifiers:
          - {stat: attacks, times: 2, when: not frenzied}
          - {stat: compelled, add: 1, when: action.charge, label: He is frenzied and must charge}
