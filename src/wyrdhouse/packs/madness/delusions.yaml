rules:
  hallucinations:
    title: Hallucinations
    summary: On 11. He sees one of six visions, by a D6.
    rulings:
      - Foresight re-rolls each roll to hit, once.
      - His god spares him Rout tests and tests of sanity too.
      - Nobody can hide from him, unless he is stunned.
      - The pale hand lets go once he has lost a wound.
      - >-
        He may pass a wall of the true city, but not stop by it. Left by one, he gets clear by the
        shortest way. With no way clear, he moves freely.
    settings:
      foes:
        label: Visions of his death bring an All Alone test
        default: 1
        options: {"1": In any close combat, "2": Against two or more enemies}
    needs: [madness.test, madness.phobia]
    add:
      insanity.hallucinations:
        name: Hallucinations
        score: 11
        chart:
          roll: D6
          rows:
            1: sees-his-death
            2: sees-the-future
            3: sees-his-god
            4: sees-the-hidden
            5: feels-a-pale-hand
            6: sees-the-city
      condition.sees-his-death:
        name: Visions of his death
        summary: Always counts as all alone in combat.
        tags: [insanity]
        modifiers:
          - {stat: company, at_most: 0}
          - {stat: daunting-odds, at_most: $foes}
      condition.sees-the-future:
        name: Visions of what is to come
        summary: Re-rolls each roll to hit, once.
        tags: [insanity]
        sets: {hit-reroll: 6}
      condition.sees-his-god:
        name: Visions of his god
        summary: Ignores all Ld tests.
        tags: [insanity]
        modifiers: [{stat: test-passes, set: 1, when: test.leadership}]
      outcome.see-the-hidden:
        do: {unmark: hidden, to: each enemy, when: [on-table, not senseless]}
      condition.sees-the-hidden:
        name: Visions of the hidden
        summary: Reveals every hidden enemy.
        tags: [insanity]
        modifiers: [{stat: spotting, at_least: 200}]
        reacts:
          - {event: trait-begins, do: {use: outcome.see-the-hidden}}
          - {event: battle-begins, order: 100, do: {use: outcome.see-the-hidden}}
          - {event: turn-begins, do: {use: outcome.see-the-hidden}}
      condition.feels-a-pale-hand:
        name: Visions of a pale hand
        summary: The next wound on him is critical.
        tags: [insanity]
        sets: {doomed: 1}
      award.pale-hand: {at_once: true, fact: wounded, to: has.feels-a-pale-hand, outcome: pale-hand}
      award.pale-hand-felled: {like: award.pale-hand, fact: out-of-action}
      outcome.pale-hand:
        {name: The pale hand lets go, does: {recovers: [condition.feels-a-pale-hand]}}
      condition.sees-the-city:
        name: Visions of the true city
        summary: >-
          Fears every enemy, and keeps 2" from walls and out of buildings. Afterwards he has
          claustrophobia for good.
        tags: [insanity]
        sets: {fears: 1}
        modifiers: [{stat: stays-outdoors, set: 1, when: not indoors}]
        reacts: [{event: trait-ends, do: {give: condition.claustrophobia, until: for-good}}]
        hooks:
          - py:positions.shun_walls
          - py:positions.forbid_shunned_position
          - py:positions.leave_shunned_position
      consequence.sees-the-city:
        name: The city has left its mark
        at: ending
        of: condition.sees-the-city
        does: {recovers: [condition.claustrophobia], gains: [condition.claustrophobia]}

  phobia:
    title: Phobia
    summary: On 12. He has one of six fears, by a D6.
    rulings:
      - >-
        One fear test serves a whole move. If he fails it he stops at the threshold, and gains a
        point.
      - >-
        The open is anywhere outdoors that is over 2" from a wall. He may cross it, but not stop in
        it while there is shelter within his reach.
      - He tests for people at most once between the start of one of his turns and the next.
      - A blade frightens him whether or not it is drawn.
      - Pikes and javelins frighten him as spears do. Halberds, lances and great axes do not.
    needs: [madness.test]
    settings:
      people:
        label: Fear of people is of
        default: anyone
        options: {anyone: "Any human, friends too", enemies: Human enemies}
    hooks: [py:phobias.check_people_after_any_move]
    under:
      people = enemies:
        patch:
          condition.fear-of-people: {sets: {trusts-friends: 1}}
    add:
      reminder.fear-of-people:
        summary: Tap his tile as soon as a human comes within 4".
        during: [moves]
        of: has.fear-of-people
        explains: [madness.phobia]
      insanity.phobia:
        name: Phobia
        score: 12
        chart:
          roll: D6
          rows:
            1: claustrophobia
            2: fear-of-heights
            3: fear-of-rats
            4: fear-of-open-places
            5: fear-of-people
            6: fear-of-sharp-things
      condition.claustrophobia:
        name: Claustrophobia
        summary: Takes a fear test to enter a building.
        tags: [insanity]
        reacts:
          - event: turn-begins
            id: phobia
            order: 30
            when:
              - [not held-in-combat, not down, not fleeing, stat.ignores-fear <= 0]
              - any:
                  - [not frenzied, stat.ignores-psychology <= 0]
                  - [frenzied, count(enemies within 2 * M) = 0]
            do:
              - if: {any: []}  # A measured move is tested as he comes to the threshold.
                ask: will he enter a building?
                then:
                  - test: fear
                    passed: {say: "{he} may enter a building this turn."}
                    failed: {say: "{he} may not enter a building this turn."}
        hooks: [py:phobias.fear_test_at_door]
      condition.fear-of-heights:
        name: Fear of heights
        summary: Takes an All Alone test in each turn on an upper level.
        tags: [insanity]
        reacts:
          - event: turn-begins
            id: phobia
            when:
              - [not down, not fleeing, stat.ignores-all-alone <= 0]
              - any:
                  - [not frenzied, stat.ignores-psychology <= 0]
                  - [frenzied, count(enemies within 2 * M) = 0]
            do:
              - if: elevated
                ask: is he on an upper level?
                then: {test: all-alone, failed: flee}
      condition.fear-of-rats:
        name: Fear of rats
        summary: Fears Skaven and Giant Rats.
        tags: [insanity]
        modifiers: [{stat: fears, set: 1, when: {any: [enemy.is.skaven, enemy.is.giant-rat]}}]
      condition.fear-of-open-places:
        name: Fear of open places
        summary: Takes a fear test to cross a street or square, and stays within 2" of walls.
        tags: [insanity]
        reacts:
          - event: turn-begins
            id: phobia
            order: 30
            when:
              - [not held-in-combat, not down, not fleeing, stat.ignores-fear <= 0]
              - any:
                  - [not frenzied, stat.ignores-psychology <= 0]
                  - [frenzied, count(enemies within 2 * M) = 0]
            do:
              - if: {any: []}  # A measured move is tested as he comes to the threshold.
                ask: will he cross a street or square?
                then:
                  - test: fear
                    passed: {say: "{he} may cross a street or square this turn."}
                    failed: {say: "{he} may not cross a street or square this turn."}
        hooks:
          - py:positions.shun_the_open
          - py:positions.forbid_shunned_position
          - py:positions.leave_shunned_position
          - py:phobias.fear_test_at_open_ground
      condition.fear-of-people:
        name: Fear of people
        summary: Takes an All Alone test as soon as a human is within 4".
        tags: [insanity]
        hooks:
          - py:phobias.check_people_at_turn_start
          - py:phobias.check_people_after_moving
          - py:phobias.check_people_when_charged
          - py:phobias.offer_people
      condition.fear-of-sharp-things:
        name: Fear of sharp things
        summary: Fears anyone with a sword, spear or knife.
        tags: [insanity]
        modifiers:
          - stat: fears
            set: 1
            when:
              any: [
                enemy.has.any-sword, enemy.has.special-sword, enemy.has.any-spear, enemy.has.pike,
                enemy.has.javelins, enemy.has.any-knife, enemy.has.throwing-knives,
              ]

  personalities:
    title: Multiple personalities
    summary: >-
      On 21. He takes the average profile of a Skaven, Vampire, wizard, Elf, Dwarf or Orc, by a D6.
    rulings:
      - The profile is that of the race's basic entry. Injuries and gear still change it.
      - The imagined spell takes the place of any shot or real spell, and gives no insanity point.
    needs: [madness.test]
    add:
      insanity.personalities:
        name: Multiple personalities
        score: 21
        chart:
          roll: D6
          rows:
            1: thinks-skaven
            2: thinks-vampire
            3: thinks-wizard
            4: thinks-elf
            5: thinks-dwarf
            6: thinks-orc
      condition.thinks-skaven:
        name: Thinks he is a Skaven
        summary: Has the profile of a Skaven.
        tags: [insanity]
        sets: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
      condition.thinks-vampire:
        name: Thinks he is a Vampire
        summary: Has the profile of a Vampire.
        tags: [insanity]
        sets: {M: 6, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 2, Ld: 8}
      condition.thinks-wizard:
        name: Thinks he is a wizard
        summary: >-
          Has the profile of a wizard. He spends each shooting phase on a spell that does nothing.
        tags: [insanity]
        sets: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
        hooks: [py:delusions.imagine_a_spell, py:delusions.cast_his_imagined_spell]
        modifiers:
          - {stat: cannot-fire, set: 1}
          - {stat: cannot-cast, set: 1}
      condition.thinks-elf:
        name: Thinks he is an Elf
        summary: Has the profile of an Elf.
        tags: [insanity]
        sets: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
      condition.thinks-dwarf:
        name: Thinks he is a Dwarf
        summary: Has the profile of a Dwarf.
        tags: [insanity]
        sets: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
      condition.thinks-orc:
        name: Thinks he is an Orc
        summary: Has the profile of an Orc.
        tags: [insanity]
        sets: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
