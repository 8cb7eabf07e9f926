rules:
  crow-master:
    title: The Crow Master
    summary: A surgeon turned necromancer, who may take his fee in flesh.
    credit: Town Cryer 25
    supplement: true
    rulings:
      - He sews up a stunned foe at the end of the round.
      - If several warriors have the least experience, the dice pick his victim.
    add:
      warrior.crow-master:
        name: The Crow Master
        summary: A surgeon turned necromancer, who may take his fee in flesh.
        grade: 1b
        publication: Town Cryer 25
        rank: dramatis-persona
        max: 1
        cost: 65
        upkeep: 15
        rating: 85
        profile: 4 3 3 3 4 3 5 2 8
        race: human
        aka: [Crow Master, Simius Gantt]
        tags: [necromancer, evil]
        employers: [not warband.dwarf, not warband.elf, not warband.sisters, not warband.witch-hunters]
        kits: [[staff, mantle-of-crows, needle-and-thread]]
        grants: [
          ability.payment-in-blood, ability.necromancy, skill.sorcery, skill.dodge, spell.lifestealer,
          spell.re-animation, spell.death-vision, spell.spell-of-doom, spell.call-of-vanhel,
          spell.spell-of-awakening, spell.decay-of-ages,
        ]
        sets: {starting-spells: 0}

      item.mantle-of-crows:
        name: Mantle of Crows
        summary: Each of his foes takes an S2 hit as a round of close combat opens.
        reacts: [{event: round-begins, do: {hit: 1, strength: 2, to: each foe}}]

      item.needle-and-thread:
        name: Needle and thread
        summary: With no foe left standing, he sews up the mouth of one who is stunned.
        reacts:
          - event: round-ends
            when: [standing, count(foe who standing) = 0]
            do: {give: condition.sewn-up, to: chosen foe who state.stunned and not has.sewn-up}
      condition.sewn-up:
        name: Mouth sewn up
        summary: He cannot cast, and nobody tests on his Ld.
        sets: {cannot-cast: 1}
        modifiers: [{stat: leadership-range, at_most: 0}]

      ability.payment-in-blood:
        name: Payment in Blood
        summary: After a defeat, on a 1, he makes off for good with the least experienced warrior.
        reacts:
          - event: after-battle
            when: [lost, fought]
            do:
              roll: D6
              rows:
                1:
                  - leave: abducted by the Crow Master
                    dies: true
                    to: random warrior with lowest experience who hero or henchman
                  - {leave: vanished, mourned: false}

      spell.decay-of-ages:
        name: Decay of Ages
        summary: >-
          A warrior within 6" passes a Toughness test, or begins to wither. A new casting frees the last
          victim.
        difficulty: 9
        target: {range: 6}
        do:
          - {take: condition.decaying, to: each model who has.decaying}
          - {take: condition.decayed, to: each model who has.decayed, quiet: true}
          - for: target
            do: {test: T, failed: [{give: condition.decaying, worth: 0.4}, {use: outcome.decays}]}
      condition.decaying:
        name: Decay of Ages
        summary: >-
          He tests Toughness in each recovery phase. A pass restores him, and a failure withers him
          further. He is out of action when a characteristic reaches 0.
        reacts:
          - event: recovers
            do:
              test: T
              passed: [{take: condition.decaying}, {take: condition.decayed, quiet: true}]
              failed: {use: outcome.decays}
      outcome.decays:
        name: Decay of Ages
        do:
          if: M = 1 or WS = 1 or BS = 1 or S = 1 or T = 1 or I = 1 or Ld = 1
          then: {become: out-of-action}
          else: {give: condition.decayed, stacks: true}
      condition.decayed:
        name: Withered
        summary: -1 to every characteristic but W and A.
        adds: {M: -1, WS: -1, BS: -1, S: -1, T: -1, I: -1, Ld: -1}
