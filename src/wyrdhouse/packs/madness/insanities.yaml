rules:
  amnesia:
    title: Amnesia
    summary: On 4. He forgets D3 random skills while it lasts.
    needs: [madness.test]
    add:
      insanity.amnesia: {score: 4, condition: amnesia}
      condition.amnesia:
        name: Amnesia
        summary: He forgets D3 random skills while it lasts.
        tags: [insanity]
        hooks: [py:effects.forget_skills, py:effects.without_forgotten]

  temper:
    title: Temper, temper!
    summary: >-
      On 5. On a 1 at the start of a turn he sulks, and only defends. If he is charged then, he is
      frenzied.
    needs: [madness.test]
    add:
      insanity.temper: {score: 5, condition: temper}
      condition.temper:
        name: Temper, temper!
        summary: >-
          On a 1 at the start of a turn he sulks, and only defends. If he is charged then, he is
          frenzied.
        tags: [insanity]

  chicken:
    title: I'm a chicken!
    summary: >-
      On 6. He cannot hide, and alerts sentries. Enemies are at -1 to hit him in combat, except the
      Undead and animals.
    needs: [madness.test]
    add:
      insanity.chicken: {score: 6, condition: chicken}
      condition.chicken:
        name: I'm a chicken!
        summary: >-
          He cannot hide, and alerts sentries. Enemies are at -1 to hit him in combat, except the
          Undead and animals.
        tags: [insanity]

  paranoia:
    title: Paranoia
    summary: >-
      On 7. He cannot run, but may charge. He strikes first, unless with a double-handed weapon.
    needs: [madness.test]
    add:
      insanity.paranoia: {score: 7, condition: paranoia}
      condition.paranoia:
        name: Paranoia
        summary: >-
          He cannot run, but may charge. He strikes first, unless with a double-handed weapon.
        tags: [insanity]
        grants: [ability.no-run]

  fluffy:
    title: What a cute and fluffy little thing
    summary: >-
      On 8. He will not attack animals until one attacks him. Then he hates that kind for good.
    needs: [madness.test]
    add:
      insanity.fluffy: {score: 8, condition: fluffy}
      condition.fluffy:
        name: What a cute and fluffy little thing
        summary: He will not attack animals until one attacks him. Then he hates that kind for good.
        tags: [insanity]

  funny-walks:
    title: Ministry of funny walks
    summary: On 9. He cannot run, and shots at him are at -1 to hit.
    needs: [madness.test]
    add:
      insanity.funny-walks: {score: 9, condition: funny-walks}
      condition.funny-walks:
        name: Ministry of funny walks
        summary: He cannot run, and shots at him are at -1 to hit.
        tags: [insanity]
        grants: [ability.no-run]

  psychosis:
    title: Criminal psychosis
    summary: On 10. He hates Skaven, the Undead, the Possessed, Elves, Dwarfs or humans, by a D6.
    needs: [madness.test]
    add:
      insanity.psychosis:
        name: Criminal psychosis
        score: 10
        chart:
          roll: D6
          rows:
            1: hates-skaven
            2: hates-undead
            3: hates-possessed
            4: hates-elves
            5: hates-dwarfs
            6: hates-humans
      condition.hates-skaven:
        name: Psychosis (Skaven)
        summary: Hates Skaven.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.skaven}]
      condition.hates-undead:
        name: Psychosis (the Undead)
        summary: Hates the Undead.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.undead}]
      condition.hates-possessed:
        name: Psychosis (the Possessed)
        summary: Hates the Possessed.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.possessed}]
      condition.hates-elves:
        name: Psychosis (Elves)
        summary: Hates Elves.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.elf}]
      condition.hates-dwarfs:
        name: Psychosis (Dwarfs)
        summary: Hates Dwarfs.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.dwarf}]
      condition.hates-humans:
        name: Psychosis (humans)
        summary: Hates humans.
        tags: [insanity]
        modifiers: [{stat: hates, set: 1, when: enemy.is.human}]

  heroic-idiocy:
    title: Heroic idiocy
    summary: >-
      On 13. He never ends a move in cover, and is immune to psychology. He gains +1 experience if
      he is standing at the end.
    needs: [madness.test]
    add:
      insanity.heroic-idiocy: {score: 13, condition: heroic-idiocy}
      condition.heroic-idiocy:
        name: Heroic idiocy
        summary: >-
          He never ends a move in cover, and is immune to psychology. He gains +1 experience if he
          is standing at the end.
        tags: [insanity]
        grants: [ability.immune-to-psychology]
      award.heroic-idiocy:
        {general: true, to: has.heroic-idiocy, fact: standing, experience: 1, most_each: 1}

  panzaism:
    title: Panzaism or Quixotism
    summary: On 14. On 1-3 he is immune to fear. On 4-6 he is frenzied.
    needs: [madness.test]
    add:
      insanity.panzaism:
        name: Panzaism or Quixotism
        score: 14
        chart:
          roll: D6
          rows:
            1-3: panzaism
            4-6: quixotism
      condition.panzaism:
        name: Panzaism
        summary: Immune to fear.
        tags: [insanity]
        grants: [ability.immune-to-fear]
      condition.quixotism:
        name: Quixotism
        summary: Frenzied.
        tags: [insanity]
        grants: [ability.frenzy]

  et-tu:
    title: Et tu, Brutus?
    summary: On 15. He charges the leader whenever he is the only model within 6" of him.
    rulings:
      - The leader rolls again.
    needs: [madness.test]
    add:
      insanity.et-tu: {score: 15, condition: et-tu, sufferers: not leader}
      condition.et-tu:
        name: Et tu, Brutus?
        summary: He charges the leader whenever he is the only model within 6" of him.
        tags: [insanity]

  hate-you-all:
    title: I hate you all!
    summary: On 16. He hates the enemy, and rolls for animosity each turn as an Orc does.
    needs: [madness.test]
    add:
      insanity.hate-you-all: {score: 16, condition: hate-you-all}
      condition.hate-you-all:
        name: I hate you all!
        summary: He hates the enemy, and rolls for animosity each turn as an Orc does.
        tags: [insanity]
        grants: [ability.hatred, ability.animosity]

  catatonia:
    title: Catatonia
    summary: On 17. Every turn he is as if he had failed a stupidity test.
    needs: [madness.test]
    add:
      insanity.catatonia: {score: 17, condition: catatonia}
      condition.catatonia:
        name: Catatonia
        summary: Every turn he is as if he had failed a stupidity test.
        tags: [insanity]

  can-fly:
    title: I can fly!
    summary: >-
      On 18. He makes a diving charge whenever he can, from any height, at a further +1 S and +1 to
      hit.
    rulings:
      - The Initiative tests and falling damage stay.
    needs: [madness.test]
    add:
      insanity.can-fly: {score: 18, condition: can-fly}
      condition.can-fly:
        name: I can fly!
        summary: >-
          He makes a diving charge whenever he can, from any height, at a further +1 S and +1 to
          hit.
        tags: [insanity]

  flesh-wound:
    title: Tis but a mere flesh wound
    summary: >-
      On 19. He has +1 Wound. When it ends he rolls a serious injury, if he lost a wound meanwhile.
    needs: [madness.test]
    add:
      insanity.flesh-wound: {score: 19, condition: flesh-wound}
      condition.flesh-wound:
        name: Tis but a mere flesh wound
        summary: >-
          He has +1 Wound. When it ends he rolls a serious injury, if he lost a wound meanwhile.
        tags: [insanity]
        adds: {W: 1}
      condition.bleeding:
        name: Hurt worse than he thinks
        summary: Rolls a serious injury when his delusion ends.
      award.flesh-wound:
        {at_once: true, fact: wounded, to: [has.flesh-wound, not has.bleeding], outcome: bleeding}
      award.flesh-wound-felled: {like: award.flesh-wound, fact: out-of-action}
      outcome.bleeding: {name: Only a flesh wound, does: {gains: [condition.bleeding]}}
      consequence.flesh-wound:
        name: The flesh wound catches up with him
        at: ending
        of: condition.flesh-wound
        to: has.bleeding
        does: {recovers: [condition.bleeding], run: py:effects.roll_serious_injury}

  alcohol:
    title: Alcohol addiction
    summary: On 20. He is at -1 WS, BS and I.
    needs: [madness.test]
    add:
      insanity.alcohol: {score: 20, condition: alcohol}
      condition.alcohol:
        name: Alcohol addiction
        summary: He is at -1 WS, BS and I.
        tags: [insanity]
        adds: {WS: -1, BS: -1, I: -1}

  whose-side:
    title: Whose side am I on anyway?
    summary: >-
      On 22. Each turn the players roll off to control him, his own at +2. He cannot run or jump
      down.
    rulings:
      - Ties are rolled again.
    needs: [madness.test]
    add:
      insanity.whose-side: {score: 22, condition: whose-side}
      condition.whose-side:
        name: Whose side am I on anyway?
        summary: >-
          Each turn the players roll off to control him, his own at +2. He cannot run or jump down.
        tags: [insanity]
        grants: [ability.no-run]

  megalomania:
    title: Megalomania
    summary: >-
      On 23. He moves at the nearest enemy, never ends in cover or hidden, and ignores All Alone. As
      leader he never routs by choice. He gains +2 experience if he survives.
    needs: [madness.test]
    add:
      insanity.megalomania: {score: 23, condition: megalomania}
      condition.megalomania:
        name: Megalomania
        summary: >-
          He moves at the nearest enemy, never ends in cover or hidden, and ignores All Alone. As
          leader he never routs by choice. He gains +2 experience if he survives.
        tags: [insanity]
        grants: [ability.immune-to-all-alone]
      award.megalomania: {general: true, to: has.megalomania, experience: 2}

  bonkers:
    title: Completely bonkers
    summary: On 24. He leaves the roster, whatever the duration.
    rulings:
      - It counts as a death, and a leader is succeeded.
    needs: [madness.test]
    add:
      insanity.bonkers: {score: 24, run: py:insanity.lose_his_mind}
