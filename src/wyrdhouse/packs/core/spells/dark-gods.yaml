rules:
  dark-gods-rituals:
    title: Rituals of the Dark Gods (unofficial)
    summary: The magic of those who bear the mark of Tchar, Onogal or Shornaal.
    credit: Border Town Burning, a fan supplement
    rulings:
      - Onogal's rituals, but for the first, are those of Nurgle.
      - Dispel Magic ends spells, and leaves prayers alone.
      - A serious injury that a ritual rolls at once stands after the battle, with no re-roll.
      - >-
        The supplement's own daemons were not found. A Plague Bearer is the Carnival's, and a Horror
        has the profile of a Pink Horror, casts nothing and does not split. A club may patch either.
      - Tchar's Reward ends as his next shooting phase begins, in time to be cast again.
    add:
      lore.tchar:
        name: Rituals of Tchar
        aka: [Tchar Rituals]
        grade: 1c
        publication: Border Town Burning
        tags: [chaos]
        spells: [
          tchars-blessing, dispel-magic, foresight, wrath-of-the-great-eagle, tchars-reward,
          slave-to-chaos,
        ]
      ability.tchar-rituals:
        name: Wizard (Rituals of Tchar)
        summary: Casts the rituals of Tchar.
        tags: [wizard, caster]
        lore: tchar
      spell.tchars-blessing:
        name: Tchar's Blessing
        summary: >-
          Before the battle. He casts nothing in it, and gains D3 experience unless he is put out of
          action.
        before_battle: true
        effects: [{gives: {trait: condition.tchars-blessing, until: battle}, worth: 0}]
      condition.tchars-blessing:
        name: Tchar's Blessing
        summary: He casts nothing more in this battle.
        sets: {cannot-cast: 1}
        reacts:
          - event: battle-ends
            id: blessing
            when: not state.out-of-action
            do: {gain: {experience: D3}}
      spell.dispel-magic:
        name: Dispel Magic
        summary: Ends every spell in play.
        difficulty: 7
        effects: [{do: {dispel: spells, to: battle}}]
      spell.foresight:
        summary: Before the battle. A random Hero of one warband misses it, unless he is a caster.
        difficulty: 10
        before_battle: true
        effects:
          - do:
              - for: chosen opponent
                id: spell-target
                do:
                  - for: random hero
                    id: foresight
                    do:
                      - if: is.caster
                        then: [{say: "{he} has magic of his own, and is not kept away."}]
                        else:
                          - {give: condition.kept-away, until: battle-ends, worth: 1}
                          - {remove: true, as_absent: true}
      condition.kept-away: {summary: He misses this battle., sets: {not-counted: 1}}
      spell.wrath-of-the-great-eagle:
        name: Wrath of the Great Eagle
        summary: >-
          Of the caster and an enemy within 12", the one with less experience takes a hit. Its
          Strength is the difference, up to 10.
        difficulty: 9
        target: {range: 12}
        effects:
          - do:
              - {roll: experience - other.experience, as: lead}
              - {hit: 1, strength: "min(10, lead)", when: lead > 0}
              - {hit: 1, strength: "min(10, -lead)", when: lead < 0, to: caster}
              - {say: "They are evenly matched, and nothing comes of it.", when: lead = 0}
      spell.tchars-reward:
        name: Tchar's Reward
        summary: +1 to a different characteristic for each 10 of his experience, for a turn.
        difficulty: 8
        effects:
          - do:
              - give: condition.tchars-reward
                when: experience >= 10
                boost: {A: 1, T: 1, W: 1, S: 1, WS: 1, I: 1, M: 1, Ld: 1, BS: 1}
                pick: experience / 10
                id: spell-gain
                worth: 0.3
        enchantments: [{trait: condition.tchars-reward, until: casters-next-shooting}]
      condition.tchars-reward:
        name: Tchar's Reward
        reacts:  # The Wound that he was lent is the last that he has.
          - {event: trait-ends, when: [on-table, wounds = 1, W > roster.W], do: injure}
      spell.slave-to-chaos:
        name: Slave to Chaos
        summary: >-
          An S2 hit on an enemy within 12", with no armour save. If it kills him, a Horror takes his
          place until the caster is stunned or out of action.
        difficulty: 9
        target: {range: 12}
        effects:
          - {hits: 1, strength: 2, armour: false, if_felled: [{run: "py:magic.dark_gods.ENSLAVE"}]}
        enchantments: [{trait: condition.bound-daemon, ends: [caster-stunned]}]
      warrior.horror-of-tzeentch:
        name: Horror of Tzeentch
        rank: henchman
        cost: 0
        profile: 4 6 5 4 3 1 6 3 10
        grants: [ability.fear, ability.immune-to-psychology, ability.no-experience]
      condition.bound-daemon:
        summary: It vanishes if its master is stunned or out of action.
        reacts: [{event: trait-ends, do: remove}]
      fact.fate-rolled: {name: Injury rolled during the battle, counted: true}

      lore.onogal:
        name: Rituals of Onogal
        aka: [Onogal Rituals]
        grade: 1c
        publication: Border Town Burning
        tags: [chaos]
        spells: [touch-of-onogal, buboes, stench-of-nurgle, pestilence, scabrous-hide, nurgles-rot]
      ability.onogal-rituals:
        name: Wizard (Rituals of Onogal)
        summary: Casts the rituals of Onogal.
        tags: [wizard, caster]
        lore: onogal
      spell.touch-of-onogal:
        name: Touch of Onogal
        summary: >-
          If the caster kills this foe in the coming round, a Plague Bearer takes his place until
          the caster is stunned or out of action. He has one at a time.
        difficulty: 10
        target: {range: 0}
        effects: [{gives: {trait: condition.touch-of-onogal, until: round}, worth: 0.1}]
        enchantments: [{trait: condition.bound-daemon, ends: [caster-stunned]}]
      condition.touch-of-onogal:
        name: Touch of Onogal
        hooks: [py:magic.dark_gods.rot_into_a_daemon]

      lore.shornaal:
        name: Rituals of Shornaal
        aka: [Shornaal Rituals]
        grade: 1c
        publication: Border Town Burning
        tags: [chaos]
        spells: [
          delicious-suffering, dance-of-the-serpent, endless-torment, mystify, a-thousand-voices,
          shornaals-temptation,
        ]
      ability.shornaal-rituals:
        name: Wizard (Rituals of Shornaal)
        summary: Casts the rituals of Shornaal.
        tags: [wizard, caster]
        lore: shornaal
      spell.delicious-suffering:
        name: Delicious Suffering
        summary: Every other model within 3" passes a Ld test or is knocked down.
        difficulty: 8
        effects:
          - to: {within: 3, whom: everyone}
            when: not down
            test: leadership
            lays_low: knocked-down
      spell.dance-of-the-serpent:
        name: Dance of the Serpent
        summary: >-
          Until his next shooting phase, enemies are at -1 to hit him in close combat, unless they
          are immune to psychology.
        difficulty: 8
        effects: [{gives: {trait: condition.dance-of-the-serpent, until: casters-next-shooting}}]
      condition.dance-of-the-serpent:
        name: Dance of the Serpent
        summary: Enemies are at -1 to hit him in close combat.
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: [melee, not enemy.has.immune-to-psychology]}
      spell.endless-torment:
        name: Endless Torment
        summary: >-
          An enemy within 8" rolls for injury at -1 after each of his recovery phases. Meanwhile the
          caster does nothing. Any blow hits him, and ends it.
        difficulty: 9
        target: {range: 8}
        effects:
          - {gives: {trait: condition.tormented, ends: [caster-down]}, worth: 1}
          - {to: caster, gives: {trait: condition.tormenting, ends: [caster-down]}, worth: -0.8}
      condition.tormented:
        summary: He rolls for injury at -1 after each of his recovery phases.
        reacts: [{event: turn-begins, do: {injure: true, modifier: -1}}]
      condition.tormenting:
        summary: He does nothing else, and any blow hits him.
        sets: {cannot-attack: 1}
        modifiers:
          - {stat: barred, add: 1, label: He is lost in the Endless Torment}
          - {stat: enemy-hit-need, at_most: 1, when: melee}
        reacts:
          - event: turn-begins
            id: torment
            do:
              - if: count(models who other.gave.tormented) = 0
                then: {take: condition.tormenting}
                else:
                  - name: go on with the Endless Torment?
                    choose: {"Yes": [], "No": {take: condition.tormenting}}
          - {event: is-attacked, when: count(other within 0) > 0, do: {take: condition.tormenting}}
          - event: trait-ends
            do: {take: condition.tormented, to: each model who other.gave.tormented}
      spell.mystify:
        summary: An enemy within 8" has I1 and strikes last, until he passes a Ld test.
        difficulty: 8
        target: {range: 8}
        effects: [{gives: {trait: condition.mystified, ends: [passed-leadership]}}]
      condition.mystified:
        summary: He has I1, and strikes last.
        modifiers: [{stat: I, at_most: 1}, {stat: strike-rank, at_most: -1}]
      spell.a-thousand-voices:
        name: A Thousand Voices
        summary: >-
          An enemy within 12" loses D3+1 Ld, to no less than 2, until he passes a Ld test or the
          caster is wounded. One at a time, and not those immune to psychology.
        difficulty: 8
        target: {range: 12, spares: [ignores-psychology]}
        effects:
          - do:
              - give: condition.hearing-voices
                boost: {Ld: "-max(0, min(D3 + 1, other.Ld - 2))"}
                id: voices
                worth: 0.05
        enchantments:
          - {trait: condition.hearing-voices, ends: [passed-leadership, caster-wounded, recast]}
      condition.hearing-voices: {name: Hearing voices}
      spell.shornaals-temptation:
        name: Shornaal's Temptation
        summary: >-
          An enemy within 8" who fails a Ld test is the caster's until he passes one. It also ends
          if the caster is hit and fails a Ld test. One at a time, and not those immune to psychology.
        difficulty: 7
        target: {range: 8, spares: [ignores-psychology]}
        effects:
          - test: leadership
            gives: {trait: condition.enthralled, ends: [passed-leadership, recast, caster-shaken]}
            worth: 1.2
    hooks: [py:magic.dark_gods.keep_his_fate]
