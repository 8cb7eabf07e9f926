rules:
  abdul-alhazred:
    title: Abdul Alhazred
    summary: A mad sorcerer of Araby, who knows two lores and recalls one spell at a time.
    credit: Town Cryer 21
    supplement: true
    rulings:
      - >-
        The Spell of Awakening and the Blessing of the Elements are cast after a battle, so he always
        has them. If he recalls one of them in a turn, he casts nothing.
      - An Undead warrior tests in each round of close combat with him, and for each shot at him.
    add:
      warrior.abdul-alhazred:
        name: Abdul Alhazred
        summary: A mad sorcerer of Araby, who knows two lores and recalls one spell at a time.
        grade: 1b
        publication: Town Cryer 21
        rank: dramatis-persona
        max: 1
        cost: 70
        upkeep: 30
        rating: 30
        profile: 4 3 2 3 3 2 4 1 8
        race: human
        aka: ["Abdul Alhazred, the Mad Sorcerer", The Mad Sorcerer]
        tags: [necromancer]
        employers: [not warband.sisters, not warband.witch-hunters]
        kits: [[dagger, nomad-robes, eye-pendant]]
        grants: [
          ability.mad-sorcery, ability.djinn-master, ability.immune-to-psychology, skill.sorcery,
          spell.spell-of-awakening, spell.blessing-of-the-elements,
        ]

      item.eye-pendant:
        name: The Eye Pendant
        summary: A 4+ ward save. The Undead must pass a Ld test to attack him.
        sets: {ward-save: 3}
        reacts:
          - event: round-begins
            do: {test: leadership, to: each foe who is.undead and not down, failed: {mark: dazed}}
          - event: about-to-be-shot
            id: shot
            when: other.is.undead
            do: {test: leadership, to: other, failed: cancel}

      ability.djinn-master:
        name: Djinn Master
        summary: A friend who rubs the Lamp of the Djinn has +1 to his wishes, and -1 to their price.

      ability.mad-sorcery:
        name: Master Wizard
        summary: In each shooting phase he recalls one random spell, of Elemental Magic or Necromancy.
        tags: [wizard, caster]
        reacts:
          - event: shooting-begins
            when: not down
            do:
              roll: D6
              name: the lore
              rows:
                1-3:
                  roll: D6
                  name: the elemental spell
                  rows:
                    1: {give: spell.riding-the-wind, until: turn-ends}
                    2: {give: spell.skin-of-stone, until: turn-ends}
                    3: {give: spell.burning-hand, until: turn-ends}
                    4: {give: spell.quicksand, until: turn-ends}
                    5: {give: spell.storm-of-magic, until: turn-ends}
                4-6:
                  roll: D6
                  name: the necromantic spell
                  rows:
                    1: {give: spell.lifestealer, until: turn-ends}
                    2: {give: spell.re-animation, until: turn-ends}
                    3: {give: spell.death-vision, until: turn-ends}
                    4: {give: spell.spell-of-doom, until: turn-ends}
                    5: {give: spell.call-of-vanhel, until: turn-ends}
