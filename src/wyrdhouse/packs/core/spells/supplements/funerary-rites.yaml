rules:
  funerary-rites:
    title: Funerary Rites
    summary: The rites of a Priest of Morr, which keep the dead at rest.
    credit: Town Cryer 12
    supplement: true
    rulings:
      - The rites are prayers, and he knows them one at a time, as a wizard knows spells.
      - Morr's Protection and I Am Death! last for the rest of the battle.
      - Fearless means that he takes no fear or All Alone tests.
      - The Hand of Morr destroys any of the Undead, and not only the three kinds that it names.
      - >-
        I Am Death! gives +1 WS, and at least WS4. One transcription gives only the WS4; we follow
        the other.
    add:
      lore.funerary-rites:
        name: Funerary Rites
        grade: 1b
        publication: Town Cryer 12
        tags: [prayers]
        spells: [
          morrs-protection, death-holds-no-fear, sanctity-of-the-fallen, hand-of-morr,
          do-you-know-who-i-am, i-am-death,
        ]

      ability.funerary-rites:
        name: Funerary Rites
        summary: Performs the rites of Morr. He is no wizard.
        tags: [priest, caster]
        lore: funerary-rites

      spell.morrs-protection:
        name: Morr's Protection
        summary: The spells of Necromancers, Magisters and Daemons do nothing to him.
        tags: [prayer]
        difficulty: 6
        effects: [{gives: {trait: condition.morrs-protection, until: battle}, worth: 0.05}]
      condition.morrs-protection:
        name: Morr's Protection
        summary: The spells of Necromancers, Magisters and Daemons do nothing to him.
        reacts:
          - event: enemy-casts
            when:
              any: [
                other.is.necromancer, other.has.necromancy, other.is.restless-necromancer,
                other.is.liche, other.is.magister, other.is.daemon,
              ]
            do: {give: condition.in-morrs-keeping, until: turn-ends, quiet: true}
      condition.in-morrs-keeping:
        name: Morr's Protection
        summary: The spell that is being cast does nothing to him.
        modifiers: [{stat: spell-save, set: 6, when: not prayer}]

      spell.death-holds-no-fear:
        name: Death Holds No Fear
        summary: He takes no fear or All Alone tests for the rest of the battle.
        tags: [prayer]
        effects: [{gives: {trait: condition.death-holds-no-fear, until: battle}, worth: 0.05}]
      condition.death-holds-no-fear:
        name: Death Holds No Fear
        summary: He takes no fear or All Alone tests.
        sets: {ignores-fear: 1, ignores-all-alone: 1}

      spell.sanctity-of-the-fallen:
        name: Sanctity of the Fallen
        summary: A friend or enemy who lies out of action within 6" cannot be raised.
        tags: [prayer]
        difficulty: 7
        target: {range: 6, whom: everyone, fallen: only, when: not has.sanctified}
        do: [{give: condition.sanctified, until: battle-ends, worth: 0.02}, {note: laid-to-rest}]
      condition.sanctified: {summary: He cannot be raised., sets: {never-revived: 1}}

      spell.hand-of-morr:
        name: Hand of Morr
        summary: One of the Undead whom he touches is out of action. A Ghoul or a Possessed flees.
        tags: [prayer]
        difficulty: 9
        target: {range: 0, when: {any: [is.undead, is.ghoul, is.possessed]}}
        effects:
          - {when: is.undead, lays_low: out-of-action}
          - {when: not is.undead, flees: true}

      spell.do-you-know-who-i-am:
        name: Do You Know Who I Am?
        summary: >-
          Stuns one enemy within 6": the nearest of the Undead, or else of their servants, or else
          any.
        tags: [prayer]
        difficulty: 7
        do:
          for: nearest enemy within 6 who is.undead
          do: {become: stunned}
          else:
            for: nearest enemy within 6 who is.dreg or is.ghoul or is.necromancer or warband.undead
            do: {become: stunned}
            else: {become: stunned, to: chosen enemy within 6, id: whom}

      spell.i-am-death:
        name: I Am Death!
        summary: A 6+ armour save and +1 WS, to at least WS4, for the rest of the battle.
        tags: [prayer]
        difficulty: 8
        effects: [{gives: {trait: condition.i-am-death, until: battle}, worth: 0.2}]
      condition.i-am-death:
        name: I Am Death!
        summary: A 6+ armour save and +1 WS, to at least WS4.
        sets: {armour-save: 1}
        modifiers: [{stat: WS, add: 1}, {stat: WS, at_least: 4}]
