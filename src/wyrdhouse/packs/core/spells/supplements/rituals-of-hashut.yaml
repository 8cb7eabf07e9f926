rules:
  rituals-of-hashut:
    title: Rituals of Hashut
    summary: The fire and ash of the Black Dwarfs' Sorcerers.
    credit: Border Town Burning
    supplement: true
    rulings:
      - A line is aimed through an enemy, and strikes friends on it too.
      - >-
        In a simulated battle the Engine of Chaos is wherever its owner is. The Sacrificial Ritual's
        captive dies only if it is cast, but any further ones die before the roll.
      - Flickering Hide is rolled for against each wound.
      - Lava Flow cannot charge a model who stands above the ground.
    add:
      lore.rituals-of-hashut:
        name: Rituals of Hashut
        grade: 1c
        publication: Border Town Burning
        tags: [chaos]
        spells: [
          spirit-of-hashut, bellow-of-doom, fumes-of-azgorh, flickering-hide, lava-flow,
          hashuts-earthquake,
        ]

      ability.rituals-of-hashut:
        name: Wizard (Rituals of Hashut)
        summary: Casts the Rituals of Hashut.
        tags: [wizard, caster]
        lore: rituals-of-hashut

      spell.sacrificial-ritual:
        name: Sacrificial Ritual
        summary: At the Engine of Chaos, he kills a captive for D3 experience. Each further captive adds 1 to the roll.
        difficulty: 10
        cast_when: friend.has.engine-of-chaos
        do:
          - if: track.captives > 0 and not friend.has.engine-away
            then:
              if: count(warrior within 1 who has.engine-of-chaos) > 0
              ask: is he touching the Engine of Chaos?
              then: [{lose: {track.captives: 1}}, {gain: {experience: D3}}]
            else: {say: There is no captive to sacrifice.}

      action.further-sacrifices:
        name: Sacrifice further captives
        summary: Each adds 1 to this turn's roll for the Sacrificial Ritual.
        stage: shots
        free: true
        suggested: false
        open_to: [has.sacrificial-ritual, friend.has.engine-of-chaos]
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: shot-spent, because: He has shot or cast already}
        do:
          repeat: track.captives - 1
          do:
            may: sacrifice one more?
            do:
              - lose: {track.captives: 1}
              - {give: condition.further-sacrifice, stacks: true, until: turn-ends}

      condition.further-sacrifice:
        summary: +1 to cast the Sacrificial Ritual.
        modifiers: [{stat: casting-roll, add: 1, when: casting.sacrificial-ritual}]

      spell.spirit-of-hashut:
        name: Spirit of Hashut
        summary: An S4 hit on every model along a line of 18".
        difficulty: 9
        target: {range: 18}
        do: {hit: 1, strength: 4, to: each model in line within 18}

      spell.bellow-of-doom:
        name: Bellow of Doom
        summary: Each model in close combat with the caster passes a Ld test, or flees.
        difficulty: 8
        effects: [{to: {within: 0, whom: everyone}, test: leadership, flees: true}]

      spell.fumes-of-azgorh:
        name: Fumes of Azgorh
        summary: On 4+, each model along a line of 8" takes an S4 hit with no armour save.
        difficulty: 7
        target: {range: 8}
        do:
          for: each model in line within 8
          do: {roll: D6, id: fumes, needs: 4, passed: {hit: 1, strength: 4, armour: false}}

      spell.flickering-hide:
        name: Flickering Hide
        summary: >-
          Until the caster's next shooting phase, a model within 6" ignores wounds on 4+, and burns
          those who hit him.
        difficulty: 10
        target: {range: 6, whom: friends, himself: true}
        effects:
          - {gives: {trait: condition.flickering-hide, until: casters-next-shooting}, worth: 0.4}

      condition.flickering-hide:
        name: Flickering Hide
        summary: Ignores each wound on 4+. Each close combat hit on him earns the attacker an S3 hit.
        sets: {ward-save: 3}
        reacts:
          - {event: is-hit, when: melee, do: {hit: hits, strength: 3, fire: true, to: other}}

      spell.lava-flow:
        name: Lava Flow
        summary: The caster moves up to 12", to a place on the ground. Contact is a charge.
        difficulty: 7
        target: {range: 12, sight: false, optional: true, when: not elevated}
        effects: [{to: caster, charges: true, flies: 12}]

      spell.hashuts-earthquake:
        name: Earthquake
        summary: Every other model within 3" passes an Initiative test, or takes D3 S4 hits.
        difficulty: 9
        effects: [{to: {within: 3, whom: everyone}, test: initiative, hits: D3, strength: 4}]
