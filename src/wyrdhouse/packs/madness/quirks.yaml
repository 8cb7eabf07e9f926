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
        hooks: [py:delusions.forget_skills, py:delusions.without_forgotten]

  temper:
    title: Temper, temper!
    summary: >-
      On 5. On a 1 at the start of a turn he sulks, and only defends. If he is charged then, he is
      frenzied.
    rulings:
      - He rolls in his own turns, and sulks until the next. The frenzy lasts until he is down.
    needs: [madness.test]
    add:
      insanity.temper: {score: 5, condition: temper}
      condition.temper:
        name: Temper, temper!
        summary: >-
          On a 1 at the start of a turn he sulks, and only defends. If he is charged then, he is
          frenzied.
        tags: [insanity]
        reacts:
          - event: turn-begins
            when: [not down, not fleeing]
            do:
              - roll: D6
                rows:
                  1:
                    - {give: condition.sulking, until: his-next-turn, quiet: true}
                    - {say: "{he} sulks."}
      condition.sulking:
        name: Sulking
        summary: He does nothing but defend himself. If he is charged, he is frenzied.
        modifiers:
          - {stat: barred, add: 1, label: He is sulking}
        reacts:
          - event: is-charged
            order: -10  # It comes before any fear test, which the frenzy spares him.
            when: [not down, not frenzied]
            do: [{unmark: sobered, quiet: true}, {give: ability.frenzy}]

  chicken:
    title: I'm a chicken!
    summary: >-
      On 6. He cannot hide, and alerts sentries. Enemies are at -1 to hit him in combat, except the
      Undead and animals.
    rulings:
      - No shipped scenario has sentries. In one of the club's own, the players rouse them.
    needs: [madness.test]
    add:
      insanity.chicken: {score: 6, condition: chicken}
      condition.chicken:
        name: I'm a chicken!
        summary: >-
          He cannot hide, and alerts sentries. Enemies are at -1 to hit him in combat, except the
          Undead and animals.
        tags: [insanity]
        modifiers:
          - {stat: barred, add: 1, when: action.hide, label: He clucks too loudly to hide}
          - {stat: enemy-to-hit, add: -1, when: [melee, not enemy.is.undead, not enemy.is.animal]}
        reacts: [{event: trait-begins, do: {unmark: hidden}}]

  paranoia:
    title: Paranoia
    summary: >-
      On 7. He cannot run, but may charge. He strikes first, unless with a double-handed weapon.
    rulings:
      - It is enough that he carries the double-handed weapon.
      - He strikes before a charger and a spearman too, but last in the turn that he stands up.
    needs: [madness.test]
    add:
      insanity.paranoia: {score: 7, condition: paranoia}
      condition.paranoia:
        name: Paranoia
        summary: >-
          He cannot run, but may charge. He strikes first, unless with a double-handed weapon.
        tags: [insanity]
        grants: [ability.no-run]
        modifiers: [{stat: strike-rank, set: 3, when: not has.any-double-handed}]

  fluffy:
    title: What a cute and fluffy little thing
    summary: >-
      On 8. He will not attack animals until one attacks him. Then he hates that kind for good.
    rulings:
      - A charge is an attack. He goes on sparing the kinds that have not attacked him.
    needs: [madness.test]
    add:
      insanity.fluffy: {score: 8, condition: fluffy}
      condition.fluffy:
        name: What a cute and fluffy little thing
        summary: He will not attack animals until one attacks him. Then he hates that kind for good.
        tags: [insanity]
        modifiers:
          - stat: barred
            add: 1
            when: [action.aimed, enemy.is.animal, not bitten]
            label: He will not harm an animal
          - {stat: will-not-strike, set: 1, when: [enemy.is.animal, not bitten]}
        hooks: [py:animals.hate_charger, py:animals.hate_attacker]
      condition.hates-an-animal:
        name: Hates an animal
        summary: Hates the kind of animal that once attacked him.
        modifiers: [{stat: hates, set: 1, when: bitten}]
        hooks: [py:animals.note_hated_animal]
      fact.attacked-by-animal: {name: Attacked by an animal, culprit: true, asked_of: [has.fluffy]}
      consequence.fluffy:
        name: Bitten
        at: after-battle
        of: condition.fluffy
        does: {run: py:animals.hate_those_reported}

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
        modifiers: [{stat: enemy-to-hit, add: -1, when: shooting}]

  psychosis:
    title: Criminal psychosis
    summary: On 10. He hates Skaven, the Undead, the Possessed, Elves, Dwarfs or humans, by a D6.
    rulings:
      - >-
        It goes by what the enemy is, and not by his warband: a Dreg is a human.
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
