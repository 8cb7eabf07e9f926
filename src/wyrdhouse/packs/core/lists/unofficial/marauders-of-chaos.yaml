rules:
  marauders-of-chaos:
    title: Marauders of Chaos (unofficial)
    summary: From Border Town Burning. Each of the three tribes is a list.
    credit: Border Town Burning, a fan supplement
    rulings:
      - A Seer who has yet to pick his Mark casts Chaos Rituals.
      - >-
        The Condemned rolls as the battle and each of his turns begin, and before he fights in the
        enemy's turn. The odds use the averages of his dice, and of a Spawn's.
      - A Spawn moves as a Squig does, and so may go round what is in its way.
      - Aenur and Johann do not join them. Other Dramatis Personae go by their own pages.
    add:
      list.marauders-of-chaos:
        name: Marauders of Chaos
        grade: 1c
        publication: Border Town Burning
        summary: Unofficial. Raiders of the Norse tribe, who find rare items at +1.
        aka: [Marauders, Chaos Marauders, Norse Marauders]
        tags: [unofficial, chaos, human, marauders, wolf-hunters, evil]
        gold: 500
        min: 3
        max: 15
        hires: >-
          is.pit-fighter or is.ogre-bodyguard or is.warlock or names.marauders or names.chaos or
          (dramatis-persona and not is.aenur and not is.johann-the-knife)
        warriors: [
          marauder-chieftain, marauder-seer, marauder-champion, condemned, chaos-marauder,
          warhound-of-chaos, spawn-of-chaos, gor,
        ]
        grants: [ability.traders, ability.eye-of-the-gods]
        modifiers:
          - {stat: eye-of-the-gods-score, add: 1, label: Norse tribe}

      list.kurgan-marauders:
        like: list.marauders-of-chaos
        name: Kurgan Marauders
        grade: 1c
        publication: Border Town Burning
        summary: >-
          Unofficial. Marauders with bows and any number of hounds, who find most rare items at -1.
        aka: [Kurgan]
        grants: [ability.eye-of-the-gods]
        modifiers:
          - {stat: max-of-type, set: 99, when: is.warhound-of-chaos}
          - {stat: rare-roll, add: -1, when: [not item.great-axe, not item.barbed-whip]}

      list.hung-marauders:
        like: list.marauders-of-chaos
        name: Hung Marauders
        grade: 1c
        publication: Border Town Burning
        summary: Unofficial. A smaller band of Marauders, whose warhorses cost 40 gc.
        aka: [Hung]
        max: 12
        grants: [ability.eye-of-the-gods]
        modifiers:
          - {stat: price, set: 40, when: item.warhorse}

      race.marauder:
        name: Marauder
        tags: [human]
        maximums: 4 7 7 4 4 3 7 4 9

      warrior.marauder-chieftain:
        name: Chieftain
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 95
        experience: 20
        profile: 4 5 3 4 4 1 5 1 8
        race: marauder
        equipment: [marauder-hero]
        skill_lists: [combat, strength, speed, marauders]

      warrior.marauder-seer:
        name: Seer
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 4 4 3 3 3 1 4 1 8
        race: marauder
        equipment: [marauder-hero]
        skill_lists: [combat, academic, marauders]
        grants: [ability.chaos-rituals, ability.mark-of-chaos, ability.no-armour]

      warrior.marauder-champion:
        name: Champion
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 4 4 3 4 3 1 4 1 7
        race: marauder
        equipment: [marauder-hero]
        skill_lists: [combat, strength, marauders]

      warrior.condemned:
        name: Condemned
        rank: hero
        max: 1
        cost: 55
        experience: 8
        profile: 4 3 3 3 3 1 4 2 7
        race: marauder
        equipment: [marauder-hero]
        skill_lists: [strength, speed, marauders]
        grants: [ability.fear, ability.inconsistency, ability.fate]
        rolled: {WS: D6, S: D6, T: D6, A: D3}

      warrior.chaos-marauder:
        name: Chaos Marauder
        aka: [Marauder]
        rank: henchman
        cost: 35
        profile: 4 4 3 3 3 1 4 1 7
        race: marauder
        equipment: [marauder-henchman]

      warrior.spawn-of-chaos:
        name: Spawn of Chaos
        aka: [Spawn, Chaos Spawn]
        rank: henchman
        max: 1
        cost: 180
        profile: 7 3 0 4 5 3 2 4 10
        grants: [
          ability.large, ability.fear, ability.auto-ld, ability.no-experience,
          ability.squig-movement,
        ]
        rolled: {M: 2D6, A: D6+1}
        reacts: [{event: round-begins, do: {use: outcome.rolled-form}}]

      equipment.marauder-hero:
        name: Marauder Heroes
        items: [
          dagger, hammer, axe, sword, halberd, morning-star, flail, double-handed-weapon,
          barbed-whip, great-axe, bow, light-armour, heavy-armour, shield, helmet,
        ]
        only: {bow: warband.kurgan-marauders}

      equipment.marauder-henchman:
        name: Marauder henchmen
        items: [
          dagger, hammer, axe, sword, spear, morning-star, flail, throwing-knives, bow,
          light-armour, shield, helmet,
        ]
        only: {bow: warband.kurgan-marauders}

      ability.inconsistency:
        name: Inconsistency
        summary: >-
          His WS, S, T and A are rolled each turn. An advance in one rolls it once more, and he may
          fix it at that score.
        reacts:
          - {event: battle-begins, do: {use: outcome.rolled-form}}
          - {event: turn-begins, do: {use: outcome.rolled-form}}
          - {event: round-begins, when: not own-turn, do: {use: outcome.rolled-form}}
        hooks: [py:specials.random_characteristics.fix_or_forfeit]

      outcome.rolled-form:
        do: {roll-profile: [WS, BS, S, T, W, I, A, Ld], held_as: rolled-form, id: rolled}

      condition.rolled-form: {summary: His profile has been rolled for this turn.}

      ability.fixed: {summary: That characteristic is no longer rolled.}

      ability.settled-form: {summary: He may use the Heroes' weapons and armour.}

      ability.fate:
        name: Fate
        summary: >-
          He takes up arms once all four are fixed. If any is not by 90 experience, he becomes a
          Spawn.
        modifiers:
          - {stat: may-use, at_most: 0, when: not has.settled-form}
          - {stat: free-items, at_most: 0, when: not has.settled-form}
          - {stat: needs-no-weapon, set: 1, when: not has.settled-form}

      outcome.spawndom:
        does:
          do:
            - {discard: item.chaos-artefact, stash: true}
            - leave: became a Spawn of Chaos
            - {recruit: spawn-of-chaos, called: "{he} the Spawn", when: models = 0}
      consequence.fate:
        at: before-trading
        to: [has.fate, not has.settled-form]
        does: {do: {use: outcome.spawndom, when: experience >= 90}}

      item.barbed-whip:
        like: item.steel-whip
        name: Barbed whip
        grade: 1c
        publication: Border Town Burning
        summary: >-
          Cannot be parried. +1 attack when he charges, or one that strikes first when he is
          charged. +1 A for Warhounds within 4" while he is out of combat.
        cost: 15
        rarity: 9
        buyers: warband.marauders
        grants: [aura.enraging-whip]

      aura.enraging-whip:
        summary: Warhounds within 4" have +1 A while he is out of combat.
        gives: condition.whipped-on
        range: 4
        affects: is.warhound-of-chaos
        works: [not engaged, not down]

      condition.whipped-on: {summary: +1 A., adds: {A: 1}}

      limit.barbed-whip:
        summary: Only one Hero may have a barbed whip.
        of: warband-gear
        counts: item.barbed-whip
        at_most: 1

      item.great-axe:
        like: item.double-handed-weapon
        name: Great axe
        grade: 1c
        publication: Border Town Burning
        summary: +2 S and save -1. Takes both hands and strikes last. Only for the Chosen of Chaos.
        cost: 25
        rarity: 8
        buyers: warband.marauders
        users: has.chosen-of-chaos
        adds: {armour-piercing: 1}

      skill-list.marauders:
        name: Marauder
        special: true

      skill.chosen-of-chaos:
        name: Chosen of Chaos
        summary: Has the maximums of a Warrior of Chaos, and may use the Heroes' weapons and armour.
        lists: [marauders]
        modifiers:
          - stat: maximum
            add: 1
            when:
              any: [
                characteristic.WS, characteristic.BS, characteristic.S, characteristic.T,
                characteristic.I, characteristic.A,
              ]
          - stat: may-use
            add: 1
            when:
              any: [
                item.halberd, item.double-handed-weapon, item.barbed-whip, item.great-axe,
                item.any-heavy-armour,
              ]

      skill.tattooed-body:
        name: Tattooed Body
        summary: Draws the Eye of the Gods on a roll 2 lower.
        adds: {eye-of-the-gods-score: -2}
        lists: [marauders]
        learners: leader

      skill.sweeping-blow:
        name: Sweeping Blow
        summary: Each enemy that he fells with a double-handed weapon earns an attack on another.
        lists: [marauders]
        learners: has.strongman
        reacts:
          - event: fells
            id: sweep
            when: [not down, wields.any-double-handed]
            do:
              - if: held-in-combat
                then: {strike: 1, to: chosen foe who not down}
                else: {strike: 1, to: chosen foe}

      skill.marauder-mutant:
        like: skill.mutant
        name: Mutant
        summary: >-
          May buy one mutation, each time that he learns it. With the Mark of Onogal it may be a
          Blessing of Nurgle.
        tags: [mutable, mutant]
        lists: [marauders]
        repeatable: true

      consequence.marauder-mutant: {like: consequence.mutant, of: skill.marauder-mutant}

      skill.heart-of-the-warrior:
        name: Heart of the Warrior
        summary: Re-rolls failed Rout tests, and ignores fear and All Alone tests.
        lists: [marauders]
        learners: leader
        grants: [ability.immune-to-fear, ability.immune-to-all-alone]
        modifiers:
          - {stat: test-reroll, set: 1, when: test.rout}
