rules:
  marks-of-chaos:
    title: Marks of the Dark Gods (unofficial)
    summary: >-
      A Marauder Seer picks a god's Mark when he is hired, and it decides his magic. A warband's
      Marks must match, though Chaos Undivided mixes with any.
    credit: Border Town Burning, a fan supplement
    rulings:
      - A Mark does not make a mutation dearer.
      - Warriors whom a Mark let the warband hire stay when its bearer is gone.
      - An enemy whom the Bloodfather fells in a turn in which he has fired brings no test.
      - Elves will not drink Bugman's ale, and so do not brew it.
    modifiers:
      - stat: not-for-hire
        add: 1
        when: [is.warlock, friend.has.of-arkhar]
        label: Followers of Arkhar hire no Warlock
      - {stat: max-of-type, set: 3, when: [is.gor, warband.marauders]}
      - {stat: promotable, at_most: 0, when: [is.gor, warband.marauders]}
      - stat: not-for-hire
        add: 1
        when: [is.gor, warband.marauders, not friend.has.mark-of-chaos-undivided]
        label: Gors follow only a Seer of Chaos Undivided
    add:
      ability.mark-of-chaos:
        name: Mark of Chaos
        summary: May take one god's Mark when he is hired.

      mutation.mark-of-chaos-undivided:
        name: Mark of Chaos Undivided
        summary: Casts Chaos Rituals. A Marauder warband may hire up to three Gors.
        aka: [Undivided, Chaos Undivided]
        tags: [mark]
        cost: 0
        bodily: false
        heading: Marks
        buyers: has.mark-of-chaos
      mutation.mark-of-tchar:
        like: mutation.mark-of-chaos-undivided
        name: Mark of Tchar the Eagle
        summary: Starts with two rituals of Tchar, one chosen and one rolled.
        aka: [Tchar, Mark of Tchar]
        tags=: [mark, of-tchar]
        grants: [ability.seer-of-tchar]
        sets: {starting-spells: 2, chosen-spells: 1}
      mutation.mark-of-onogal:
        like: mutation.mark-of-chaos-undivided
        name: Mark of Onogal the Crow
        summary: Casts the rituals of Onogal, and is immune to poison.
        aka: [Onogal, Mark of Onogal]
        tags=: [mark, of-onogal]
        grants: [ability.seer-of-onogal, ability.immune-to-poison]
      mutation.mark-of-shornaal:
        like: mutation.mark-of-chaos-undivided
        name: Mark of Shornaal the Serpent
        summary: Casts the rituals of Shornaal, and may brew ale in place of a search.
        aka: [Shornaal, Mark of Shornaal]
        tags=: [mark, of-shornaal]
        grants: [ability.seer-of-shornaal]
      mutation.mark-of-arkhar:
        like: mutation.mark-of-chaos-undivided
        name: Mark of Arkhar the Dog
        summary: Makes him a Bloodfather. The warband hires no Warlock.
        aka: [Arkhar, Mark of Arkhar]
        tags=: [mark, of-arkhar]
        buyers: is.marauder-seer
        grants: [ability.bloodfather]

      ability.seer-of-tchar:
        name: Seer of Tchar
        summary: Casts the rituals of Tchar, and no others.
        lore: tchar
        supplants_lore: true
      ability.seer-of-onogal:
        name: Seer of Onogal
        summary: Casts the rituals of Onogal, and no others.
        lore: onogal
        supplants_lore: true
      ability.seer-of-shornaal:
        name: Seer of Shornaal
        summary: Casts the rituals of Shornaal, and no others.
        lore: shornaal
        supplants_lore: true
      ability.bloodfather:
        name: Bloodfather
        summary: >-
          Has no spells, and may learn Strength skills. For each enemy that he fells in close combat,
          a Ld test gives him +1 WS, S, T or I for the battle, each once.
        supplants_lore: true
        skill_lists: [strength]
        sets: {cannot-cast: 1}
        reacts:
          - event: fells
            id: blood-gift
            when: [on-table, not fired]
            do:
              - test: leadership
                passed:
                  - give: condition.blood-gift
                    boost: {S: 1, T: 1, WS: 1, I: 1}
                    pick: 1
                    stacks: true
      condition.blood-gift: {name: Arkhar's gift, summary: +1 to one characteristic.}

      errand.brew-ale:
        name: Brew ale
        summary: Bugman's ale for the next battle, which cannot be sold.
        who: [has.mark-of-shornaal, unhurt, not is.elf]
        does: {do: {give: item.bugmans-ale, bound: true}}

      limit.one-mark:
        summary: One Mark at most.
        of: mutations
        counts: trait.mark
        at_most: 1
      limit.matching-marks:
        summary: A warband's Marks must all be of one god, or of Chaos Undivided.
        of: mutations
        counts:
          any:
            - [trait.of-tchar, {any: [friend.has.of-onogal, friend.has.of-shornaal, friend.has.of-arkhar]}]
            - [trait.of-onogal, {any: [friend.has.of-tchar, friend.has.of-shornaal, friend.has.of-arkhar]}]
            - [trait.of-shornaal, {any: [friend.has.of-tchar, friend.has.of-onogal, friend.has.of-arkhar]}]
            - [trait.of-arkhar, {any: [friend.has.of-tchar, friend.has.of-onogal, friend.has.of-shornaal]}]
        at_most: 0
      limit.seers-mark:
        summary: A Seer picks a Mark when he is hired.
        of: mutations
        when: is.marauder-seer
        counts: trait.mark
        at_least: 1
        advice: true

  eye-of-the-gods:
    title: Eye of the Gods (unofficial)
    summary: >-
      After each battle a Marauder leader rolls 2D6. After a defeat he adds his Heroes who went out
      of action, and on 12+ becomes a Spawn. After a victory he adds the enemies that he felled, and
      on 12+ may choose a Mark. Once marked he rolls no more.
    credit: Border Town Burning, a fan supplement
    rulings:
      - There is no roll after a draw.
      - The roll comes before injuries, so a new Spawn makes no injury roll.
      - A new Spawn joins even a warband that is at its maximum size.
      - A leader of Tchar is a wizard of that lore from then on.
      - An enemy who fails to face a leader of Shornaal may still strike somebody else.
    sets: {eye-of-the-gods-score: 12}
    add:
      ability.eye-of-the-gods:
        name: Eye of the Gods
        summary: After each battle the leader may earn a Mark, or become a Spawn.
        tags: [watched]
      consequence.eye-of-the-gods:
        name: Eye of the Gods
        at: after-battle
        to: [leader, has.watched, not has.chosen-of-a-god, {any: [won, lost]}]
        does: {outcome: eye-of-the-gods}
      outcome.eye-of-the-gods:
        name: Eye of the Gods
        does:
          do:
            if: won
            id: eye-of-the-gods
            then:
              roll: 2D6
              name: a Mark
              needs: stat.eye-of-the-gods-score - kills
              passed: {use: outcome.favour-of-the-gods}
              failed: {say: "The gods take no notice of {he}"}
            else:
              roll: 2D6
              name: a Spawn
              needs: stat.eye-of-the-gods-score - hero-losses
              passed: {use: outcome.spawndom}
              failed: {say: "The gods take no notice of {he}"}
      outcome.favour-of-the-gods:
        name: Eye of the Gods
        does:
          choose:
            - name: Mark of Chaos Undivided
              when:
                - {any: [not has.mark, has.mark-of-chaos-undivided]}
                - not warband.carnival-of-chaos
                - not warband.dark-elves
              gains: [ability.chosen-of-chaos-undivided]
            - name: Mark of Tchar the Eagle
              when: [
                not has.mark-of-chaos-undivided, not friend.has.of-onogal, not friend.has.of-shornaal,
                not friend.has.of-arkhar, not warband.carnival-of-chaos, not warband.dark-elves,
              ]
              each:
                - {when: not is.wizard, gains: [ability.untaught]}
                - {gains: [ability.chosen-of-tchar], do: {learn: lore.tchar, id: ritual}}
            - name: Mark of Onogal the Crow
              when: [
                not has.mark-of-chaos-undivided, not friend.has.of-tchar, not friend.has.of-shornaal,
                not friend.has.of-arkhar, not warband.dark-elves,
              ]
              gains: [ability.chosen-of-onogal]
            - name: Mark of Shornaal the Serpent
              when: [
                not has.mark-of-chaos-undivided, not friend.has.of-tchar, not friend.has.of-onogal,
                not friend.has.of-arkhar, not warband.carnival-of-chaos,
              ]
              gains: [ability.chosen-of-shornaal]
            - name: Mark of Arkhar the Dog
              when: [
                not has.mark-of-chaos-undivided, not friend.has.of-tchar, not friend.has.of-onogal,
                not friend.has.of-shornaal, not warband.carnival-of-chaos, not warband.dark-elves,
              ]
              gains: [ability.chosen-of-arkhar]
            - name: No Mark

      ability.chosen-of-chaos-undivided:
        name: Chosen of Chaos Undivided
        summary: He and those within the reach of his Leadership re-roll failed Ld tests.
        tags: [chosen-of-a-god]
        grants: [aura.undivided, aura.undivided-battle-tongue]
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]
      aura.undivided:
        name: Zeal
        summary: Friends within 6" re-roll failed Ld tests.
        gives: condition.zealous
        range: 6
        works: [leader, not down, not fleeing]
      aura.undivided-battle-tongue:
        like: aura.undivided
        summary: With Battle Tongue it reaches 12".
        range: 12
        works: [leader, not down, not fleeing, has.battle-tongue]
      condition.zealous:
        summary: Re-rolls failed Ld tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      ability.chosen-of-tchar:
        name: Chosen of Tchar
        summary: Has learned a ritual of Tchar.
        tags: [chosen-of-a-god, of-tchar]
        grants: [ability.tchar-rituals]
      ability.untaught:
        summary: He was no wizard before he was marked, and casts at -1.
        adds: {casting-roll: -1}

      ability.chosen-of-onogal:
        name: Chosen of Onogal
        summary: +1 T, immune to poison, and may re-roll a serious injury.
        tags: [chosen-of-a-god, of-onogal]
        adds: {T: 1}
        grants: [ability.immune-to-poison]
        reacts:
          - event: injury-result
            order: -20
            when: not result.harmless
            do: {may: "roll again?", id: onogal, do: reroll}

      ability.chosen-of-shornaal:
        name: Chosen of Shornaal
        summary: >-
          An enemy in close combat with him tests Ld on the highest two of 3D6, until he passes. On a
          failure he cannot attack him, and is hit automatically.
        tags: [chosen-of-a-god, of-shornaal]
        reacts:
          - event: round-begins
            for: each foe
            when: [not down, not other.gave.resisted-allure, stat.ignores-psychology <= 0]
            do:
              - test: beguile
                passed: {give: condition.resisted-allure}
                failed:
                  - {give: condition.beguiled, until: round-ends, quiet: true}
                  - {say: "{he} is beguiled by {other}."}
        modifiers: [{stat: hits-automatically, set: 1, when: [melee, enemy.has.beguiled]}]
      test.beguile: {on: Ld, name: Allure, tags: [leadership]}
      test-dice.beguile: {characteristics: [Ld], dice: best 2 of 3D6, when: test.beguile}
      condition.resisted-allure: {summary: That Chosen of Shornaal can no longer beguile him.}
      condition.beguiled:
        summary: He cannot attack the Chosen of Shornaal, who hits him automatically.
        modifiers: [{stat: will-not-strike, set: 1, when: enemy.gave.beguiled}]

      ability.chosen-of-arkhar:
        name: Chosen of Arkhar
        summary: Frenzied, and a spell aimed at him fails on 4+.
        tags: [chosen-of-a-god, of-arkhar]
        grants: [ability.frenzy]
        modifiers: [{stat: spell-save, set: 3, when: not prayer}]
