rules:
  orc-mob:
    title: Orc Mob
    summary: Quarrelsome greenskins, with their own weapons, skills and magic.
    rulings:
      - >-
        A Squig's move is rolled as its turn begins. One that is to touch an enemy is ordered as a
        charge, of that length.
      - A wild Squig goes toward one of the eight points of the compass.
      - >-
        A Goblin swings his ball and chain from the turn that he chooses, or once he must fight with
        it. A drop or the table's edge is an obstacle to him.
      - >-
        A Hired Sword whose own page names greenskins joins them, beside the three on their list.
        Aenur and Johann do not join them. Other Dramatis Personae go by their own pages.
    hooks: [] # A club's pack may patch everyone.core.orc-mob, which this keeps.
    add:
      list.orc-mob:
        name: Orc Mob
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          Tough and unruly. At most two Goblins for each Orc, and no more Squigs than Goblins.
        aka: [
          Orcs, Orks, Orcs & Goblins, Orcs and Goblins, Orks & Goblins, Orc & Goblin Horde, Da Mob,
          Greenskins,
        ]
        tags: [greenskin, orc-mob, evil]
        gold: 500
        min: 3
        max: 20
        hires: >-
          is.pit-fighter or is.ogre-bodyguard or is.warlock or names.greenskin or (dramatis-persona
          and not is.aenur and not is.johann-the-knife)
        warriors: [orc-boss, orc-shaman, big-un, orc-boy, goblin-warrior, cave-squig, troll]

      warrior.orc-boss:
        name: Boss
        aka: [Warboss]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 80
        experience: 20
        profile: 4 4 4 4 4 1 3 1 8
        race: orc
        equipment: [orc]
        skill_lists: [combat, shooting, strength, speed, orcs]

      warrior.orc-shaman:
        name: Shaman
        rank: hero
        max: 1
        cost: 40
        experience: 10
        profile: 4 3 3 3 4 1 3 1 7
        race: orc
        equipment: [orc]
        skill_lists: [strength, orcs]
        grants: [ability.waaagh-magic, ability.no-armour]

      warrior.big-un:
        name: Big 'Un
        aka: [Orc Big 'Un]
        rank: hero
        max: 2
        cost: 40
        experience: 15
        profile: 4 4 3 3 4 1 3 1 7
        race: orc
        equipment: [orc]
        skill_lists: [combat, shooting, strength, orcs]

      warrior.orc-boy:
        name: Orc Boy
        aka: [Boy, Boyz, Orc Boyz, Orc, Ork]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 4 1 2 1 7
        race: orc
        equipment: [orc]
        grants: [ability.animosity]

      warrior.goblin-warrior:
        name: Goblin Warrior
        aka: [Goblin, Gobbo]
        rank: henchman
        cost: 15
        profile: 4 2 3 3 3 1 3 1 5
        race: goblin
        equipment: [goblin]
        grants: [ability.animosity, ability.not-orcs, ability.runts]

      warrior.cave-squig:
        name: Cave Squig
        aka: [Squig]
        rank: henchman
        max: 5
        cost: 15
        profile: 7 4 0 4 3 1 4 1 5
        grants: [ability.animal, ability.squig-movement, ability.minderz, ability.not-orcs]
        rolled: {M: 2D6}

      warrior.troll:
        name: Troll
        rank: henchman
        max: 1
        cost: 200
        profile: 6 3 1 5 4 3 1 3 4
        grants: [
          ability.large, ability.fear, ability.stupidity, ability.no-experience,
          ability.regeneration, ability.always-hungry, ability.vomit-attack,
        ]

      equipment.orc:
        name: Orc
        items: [
          dagger, club, hammer, axe, sword, spear, halberd, morning-star, double-handed-weapon, bow,
          crossbow, light-armour, shield, helmet,
        ]

      equipment.goblin:
        name: Goblin
        items: [
          dagger, club, hammer, sword, spear, squig-prodder, ball-and-chain, short-bow, shield,
          helmet, mad-cap-mushrooms,
        ]
        prices: {mad-cap-mushrooms: 25}

      limit.goblins:
        summary: The warband may have two Goblins for each Orc, Heroes included.
        of: models
        when: warband.orc-mob
        counts: is.goblin
        at_most: 2
        per: is.orc

      limit.squigs:
        summary: The warband may have no more Squigs than Goblins.
        of: models
        when: warband.orc-mob
        counts: is.cave-squig
        at_most: 1
        per: is.goblin

      ability.animosity:
        name: Animosity
        summary: >-
          Out of combat, a 1 on a D6 each turn sets him on a friend, idles him, or sends him at the
          enemy.
        modifiers:
          - {stat: quarrelsome, set: 1, when: henchman}
        reacts:
          - event: turn-begins
            order: 20
            when: [not engaged, not down, not fleeing, stat.quarrelsome > 0]
            do: {use: outcome.animosity}

      ability.not-orcs:
        name: Not Orcs
        summary: Counts as half a loss for Rout tests.
        modifiers:
          - {stat: casualty, times: 0.5}

      ability.runts:
        name: Runts
        summary: One who rolls The Lad's Got Talent is killed by the Boss.

      ability.squig-movement:
        name: Movement
        summary: Moves 2D6", and never runs. Touching an enemy is a charge.
        modifiers:
          - {stat: pace, at_most: 1}
          - {stat: barred, add: 1, when: action.run, label: It never runs}
        reacts:
          - event: turn-begins
            id: rolled
            when: [not down, not held-in-combat]
            do: {roll-profile: M, held_as: rolled-pace, name: rolls}

      condition.rolled-pace: {summary: Its Movement has been rolled for this turn.}

      ability.minderz:
        name: Minderz
        summary: >-
          With no Goblin within 6" it goes wild, and roams at random for the rest of the battle.
        modifiers:
          - {stat: kept-by, set: 6, when: enemy.is.goblin}
          - {stat: kept-by, set: 12, when: enemy.has.squig-prodder}
        hooks: [py:battle.beasts.wild_without_keeper]

      condition.wild:
        summary: Moves 2D6" at random each turn, and fights whomever it touches.
        modifiers:
          - {stat: barred, add: 1, when: not forced, label: It has gone wild}
        reacts:
          - event: must-move
            id: scatter
            when:
              - [not down, not fleeing, not rallied, not stupefied, not move-spent, not immovable]
              - [not held-in-combat, {not: [stood-up, engaged]}]
            do: [{face: random}, {blunder: M}]

      ability.regeneration:
        name: Regeneration
        summary: >-
          Ignores each wound on 4+, unless from fire, and never rolls for injury after a battle.
        aka: [regenerate]
        modifiers:
          - {stat: regeneration, set: 3, when: not fire}

      ability.always-hungry:
        name: Always Hungry
        summary: Eats 15 gc, or two Goblins or Squigs, after each battle. Unfed, it leaves.
        modifiers:
          - {stat: upkeep, add: 15}

      payment.goblins:
        name: Feed it two Goblins or Squigs
        to: has.always-hungry
        last_resort: true
        do:
          when: count(warrior who is.goblin or is.cave-squig) >= 2
          repeat: 2
          do: {leave: eaten, id: eaten, to: chosen warrior who is.goblin or is.cave-squig}

      ability.vomit-attack:
        name: Vomit Attack
        summary: In place of its attacks, one automatic S5 hit with no armour save.
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: attack-limit, set: 1, when: special-attack}
          - {stat: hits-automatically, set: 1, when: special-attack}
          - {stat: hit-strength, set: 5, when: special-attack}
          - {stat: ignores-armour, set: 1, when: special-attack}

      item.squig-prodder:
        like: item.spear
        name: Squig prodder
        grade: 1a
        publication: Mordheim Annual 2002
        summary: A spear that keeps Squigs in hand from 12".
        buyers: warband.greenskin
        users: is.goblin
        cost: 15

      item.ball-and-chain:
        name: Ball and chain
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          +2 S, no armour save and D3 wounds, for a Goblin on Mad Cap Mushrooms who carries nothing
          else and whirls about at random.
        aka: [ball & chain]
        tags: [two-handed, bludgeoning]
        buyers: warband.greenskin
        users: is.goblin
        slot: melee
        cost: 15
        sets: {ignores-armour: 1, wounds-die: 3}
        adds: {hit-strength: 2}
        reacts:
          - event: injury-roll
            id: tangled
            when: casualty <= fact.tangled
            do:
              roll: D6
              name: felled by his own chain, lives
              needs: 4
              passed: {instead: outcome.unharmed}
              failed: {instead: outcome.lost}
          - event: turn-begins
            id: swing
            when: [not has.whirling, not down, not fleeing]
            do:
              may: swing it?
              usually_if: count(enemy within 12 who in-sight) > 0
              do: {give: condition.whirling, quiet: true}
          - event: round-begins
            id: self-defence
            when: [not has.whirling, not down]
            do: {give: condition.whirling, quiet: true}
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: melee}
          - {stat: quarrelsome, at_most: 0}

      condition.whirling:
        summary: >-
          Moves 2D6" straight, even out of a fight, and charges whomever he touches. An obstacle
          fells him. After the first turn a D6 fells him on 1, and sends him astray on 6.
        modifiers:
          - {stat: barred, add: 1, when: not forced, label: He goes where the ball takes him}
        reacts:
          - event: trait-begins
            id: start
            do:
              - say: "{he} starts to swing his ball and chain."
              - {note: item-used, about: item.ball-and-chain}
              - {give: condition.first-swing, quiet: true}
          - event: must-move
            id: whirl
            when: [not down, not fleeing, not immovable]
            do:
              - if: has.first-swing
                then: [{take: condition.first-swing, quiet: true}, {face: chosen, id: steer}]
                else: {use: outcome.whirling}
              - blunder: 2D6
                id: whirl-inches
                blocked: [{say: "{he} crashes into an obstacle."}, {become: out-of-action}]

      condition.first-swing: {summary: His first move with the ball goes where he likes.}

      outcome.whirling:
        roll: D6
        rows:
          1:
            - say: "{he} is throttled by his own chain."
            - note: tangled
            - become: out-of-action
          2-5: {face: chosen, id: steer}
          6:
            roll: D6
            id: scatter
            name: goes astray
            rows: {2-3: {face: right}, 4-5: {face: left}, 6: {face: back}}

      fact.tangled:
        name: Felled by his own ball and chain
        counted: true
        asked_of: [has.ball-and-chain]

      limit.ball-and-chain:
        summary: With a ball and chain he carries nothing else but his mushrooms.
        of: gear
        when: has.ball-and-chain
        counts: [not item.mad-cap-mushrooms, not free-item]
        at_most: 1

      limit.fanatic-mushrooms:
        summary: A ball and chain is no use without Mad Cap Mushrooms.
        of: gear
        when: has.ball-and-chain
        counts: item.mad-cap-mushrooms
        at_least: 1

      skill-list.orcs:
        name: Orc
        special: true

      skill.ard-ead:
        name: '''Ard Ead'
        summary: Stunned becomes knocked down on 3+, or 2+ with a helmet.
        aka: [Ard Head]
        lists: [orcs]
        sets: {stun-save: 4}
        modifiers:
          - {stat: stun-save, add: 1, when: has.helmet}

      skill.waaagh:
        name: Waaagh!
        summary: +D3" to his charge.
        lists: [orcs]
        modifiers:
          - {stat: reach-die, set: 3, when: action.charge}

      skill.ere-we-go:
        name: '''Ere We Go!'
        summary: Takes no fear test to charge.
        lists: [orcs]
        sets: {charges-fearlessly: 1}

      skill.da-cunnin-plan:
        name: Da Cunnin' Plan
        summary: Failed Rout tests are re-rolled while he is in the battle.
        lists: [orcs]
        learners: is.orc-boss
        modifiers:
          - {stat: test-reroll, set: 1, when: test.rout}

      skill.well-ard:
        name: Well 'Ard
        summary: +1 to his armour saves.
        lists: [orcs]
        adds: {armour-save: 1}

      skill.eadbasher:
        name: '''Eadbasher'
        summary: Those he knocks down in close combat are stunned instead.
        lists: [orcs]
        modifiers:
          - {stat: stuns-the-fallen, set: 1, when: melee}
