rules:
  track:
    title: The insanity track
    summary: >-
      Insanity points fill the 90 boxes of the experience track from its far end, so levels come
      slowly and then fast. A warrior who fills it retires.
    rulings:
      - >-
        Levels fall at 7, 14, 21 and so on. A club that ticks the printed boxes can set them to
        1, 8, 15 and so on.
      - Only Heroes keep the track, unless the club adds groups.
      - One who retires in mid-battle leaves at once, as if he were completely bonkers.
    settings:
      levels:
        label: Levels
        default: [7, 14, 21, 27, 33, 39, 44, 49, 54, 58, 62, 66, 70, 73, 76, 79, 82, 84, 86, 88]
      who:
        label: Who keeps it
        default: heroes
        options: {heroes: Heroes only, groups: Heroes and henchman groups}
    add:
      track.insanity:
        holders: hero
        ladders:
          all: {boxes: 90, levels: $levels, when_full: too-insane}
      outcome.too-insane:
        name: Too insane to go on
        does: {do: {leave: insane, number: models}}
    under:
      who = groups:
        patch:
          track.insanity: {holders=: [{any: [hero, henchman]}, not is.animal]}

  points:
    title: Insanity points
    summary: >-
      A point for each fear test failed, each spell of Necromancy or Chaos cast, each critical wound
      suffered, and each poisoning or drug.
    rulings:
      - Only a successful casting counts. The rituals of any Chaos god are Chaos spells.
      - Terror is fear.
      - A critical or a poison counts if a wound gets through, and once for one enemy's attacks.
      - >-
        Hashut is such a god. The Dark Arts, and the scrolls of Nagash and the Mortuary Cult, are
        Necromancy. The magic of Dark Elves and Skaven is neither.
    needs: [madness.track]
    add:
      award.insanity-fear:
        name: Failed a fear test
        at_once: true
        fact: failed-fear-test
        track: insanity
        experience: 1
      award.insanity-critical:
        like: award.insanity-fear
        name: Suffered a critical wound
        fact: critical-wound
        tags: [reaction]
      award.insanity-poison: {like: award.insanity-fear, name: Was poisoned, fact: poisoned}
      award.insanity-drug:
        {like: award.insanity-fear, name: Took a drug, fact: item-used, to: about.drug}
      award.insanity-spell:
        like: award.insanity-fear
        name: Cast a dark spell
        fact: spell-cast
        to:
          any:
            - about.necromantic
            - about.chaos-rituals
            - about.nurgle-rituals
            - about.chaos

  injuries:
    title: Injuries to the mind
    summary: Madness gives D3 insanity points, and Nervous Condition 1, in place of their effects.
    rulings:
      - A warrior who gains no insanity points suffers the usual effects.
    needs: [madness.track]
    reacts:
      - event: injury-result
        order: 100
        when: earns.insanity
        do:
          - {instead: outcome.madness-as-points, when: result.madness}
          - {instead: outcome.nervous-condition-as-points, when: result.nervous-condition}
    add:
      outcome.madness-as-points: {name: Madness, does: {marks: {insanity: D3}}}
      outcome.nervous-condition-as-points: {name: Nervous Condition, does: {marks: {insanity: 1}}}

  exempt:
    title: Too insane to care
    summary: >-
      No points for those immune to psychology, or for Orc, Beastmen, Undead and Possessed warbands.
      Goblins, Dregs, Necromancers, Magisters and cultists do gain them.
    rulings:
      - The Carnival of Chaos counts as Possessed, and the Restless Dead as Undead.
      - >-
        Every list of greenskins counts as Orcs, so its Goblins gain points and its Snotlings do
        not.
      - >-
        Tomb Guardians, Necrarchs and the Survivors of Strigos are Undead, and the Cursed Cavalcade
        is Possessed.
      - Other servants of Chaos, Masters of Horror, Ogres and Lizardmen go mad as anyone does.
    needs: [madness.track]
    modifiers:
      - {stat: track-rate, at_most: 0, when: [track.insanity, has.immune-to-psychology]}
      - stat: track-rate
        at_most: 0
        when:
          - track.insanity
          - any:
              - warband.greenskin
              - warband.beastman
              - warband.undead
              - warband.possessed
          - not:
              any: [
                is.goblin, is.dreg, is.necromancer, is.restless-necromancer, is.magister,
                is.cultist, [warband.undead, is.human],
              ]

  half-rate:
    title: Half mad already
    summary: >-
      Dregs, Necromancers, Magisters and cultists mark one box for two points. The odd point carries
      over.
    rulings:
      - Cultists are the Brethren and Mutants of the Possessed.
      - So are the nobles and thralls of the Cursed Cavalcade.
      - Any living human in an Undead warband counts as a Dreg.
    needs: [madness.track]
    modifiers:
      - stat: track-rate
        times: 0.5
        when:
          - track.insanity
          - any: [
              is.dreg, is.necromancer, is.restless-necromancer, is.magister, is.cultist,
              [warband.undead, is.human],
            ]

  test:
    title: The test of sanity
    summary: >-
      At each level he tests Ld at once. On a failure he rolls how long it lasts, then 4D6 for the
      kind of insanity, rolling again for one that he has.
    rulings:
      - He tests on his own Ld, and spends no relic or charm on it.
      - After a game that was not tracked, his points and tests come before the injury rolls.
      - In the middle of a round of close combat, the result changes his blows from the next round.
      - An insanity that has run out can recur.
      - A result that the club does not play leaves him sane.
      - Without the rule for duration, an insanity is for good.
    needs: [madness.track]
    patch:
      track.insanity: {ladders: {all: {each_level: test-of-sanity}}}
    add:
      insanity-table.usual: {name: The roll for the kind of insanity, roll: 4D6}
      test.sanity: {on: Ld, tags: [leadership]}
      outcome.test-of-sanity:
        does:
          do:
            - say: "{he} reaches a level of insanity"
            - test: sanity
              passed: {say: "{he} keeps his head"}
              failed: {code: py:insanity.go_mad}

  duration:
    title: How long it lasts
    summary: "On a D6: 1 is D6 turns, 2-3 the next battle, 4-5 the next two, and 6 for good."
    rulings:
      - It starts at once. Turns that are rolled between battles are the first of the next.
      - Turns are his own, and end with the battle. The battle in which it began is not counted.
      - A battle that he misses does not count.
    needs: [madness.test]
    add:
      insanity-duration.usual:
        chart: {roll: D6, rows: {1: {turns: D6}, 2-3: {battles: 1}, 4-5: {battles: 2}, 6: {}}}
