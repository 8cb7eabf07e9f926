rules:
  masters-of-horror:
    title: Masters of Horror
    summary: A Mad Scientist, his inventions, and the monsters that he has made or tamed.
    credit: Sylvania, a fan setting
    supplement: true
    rulings:
      - The three inventions cost their base price as the warband is raised, and are common later.
      - >-
        In a simulated battle the trident's shocks are rolled on dice of their own, one for each point
        of his Attacks.
      - >-
        The repeater pistol's trigger is rolled as his shooting phase begins, and a misfire ends his
        attempts. It needs no reloading, and is of no use in close combat.
      - A Bitten who transforms fights unarmed, with no save, and has his gear again when he reverts.
      - A Thrall has the maximums of a Vampire.
      - The Surgeon operates on anyone but himself.
    add:
      list.masters-of-horror:
        name: Masters of Horror
        summary: A Mad Scientist with a Vampire, a Wolfman and a stitched-together giant.
        grade: 2a
        publication: Sylvania
        tags: [unofficial, human, evil]
        gold: 500
        min: 3
        max: 12
        hires_as: [undead]
        warriors: [
          mad-scientist, horror-thrall, horror-wolfman, horror-hunchback, horror-zombie,
          flesh-construct, the-bitten,
        ]
        reacts:
          - event: injury-result
            id: surgeon
            for: warband
            order: -1
            uses: 1
            when: [not result.harmless, count(friend who has.horror-surgeon) > 0]
            do: {may: "have the Surgeon operate?", id: surgeon, do: {reroll: one die, id: surgeon}}

      race.horror-wolfman:
        name: Wolfman
        maximums: 6 4 3 5 4 3 7 4 8

      warrior.mad-scientist:
        name: Mad Scientist
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 3 3 3 3 1 4 1 8
        race: human
        equipment: [horror-hero]
        skill_lists: [academic, speed, masters-of-horror]
        grants: [ability.immune-to-psychology]

      warrior.horror-thrall:
        name: Thrall
        rank: hero
        max: 1
        cost: 70
        experience: 8
        profile: 5 3 3 4 4 1 5 1 7
        race: vampire
        equipment: [horror-hero]
        skill_lists: [combat, strength, speed, masters-of-horror]
        grants: [ability.undead]

      warrior.horror-wolfman:
        name: Wolfman
        rank: hero
        max: 1
        cost: 65
        experience: 8
        profile: 6 3 3 4 3 2 2 2 7
        race: horror-wolfman
        skill_lists: [combat, strength, speed, masters-of-horror]
        grants: [ability.no-equipment]

      warrior.horror-hunchback:
        name: Hunchback
        rank: hero
        max: 2
        cost: 25
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [horror-hero]
        skill_lists: [combat, strength, speed, masters-of-horror]

      warrior.horror-zombie:
        name: Zombie
        summary: Gains experience while the warband has an Apt Revitalist.
        tags: [zombie]
        rank: henchman
        cost: 20
        profile: 4 2 0 3 4 1 1 1 5
        grants: [ability.undead, ability.no-run, ability.no-experience, ability.never-hero]
        modifiers: [{stat: no-experience, at_most: 0, when: friend.has.apt-revitalist}]

      warrior.flesh-construct:
        name: Flesh Construct
        tags: [hulking]
        rank: henchman
        max: 1
        cost: 80
        profile: 4 3 0 4 5 2 2 2 6
        grants: [
          ability.undead, ability.no-run, ability.never-hero, ability.a-bit-unhinged,
          ability.only-a-flesh-wound,
        ]

      warrior.the-bitten:
        name: Bitten
        aka: [The Bitten]
        rank: henchman
        max: 3
        cost: 40
        profile: 4 2 2 4 3 1 4 1 6
        race: human
        equipment: [the-bitten]
        grants: [ability.bitten-transform]

      equipment.horror-hero:
        name: Horror Heroes
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, double-handed-weapon, bow, short-bow,
          light-armour, shield, helmet, chainsaw-sword, electric-trident, horror-repeater-pistol,
        ]

      equipment.the-bitten:
        name: The Bitten
        items: [dagger, mace, hammer, axe, sword, spear, shield]

      ability.a-bit-unhinged:
        name: A Bit Unhinged
        summary: It gains no experience from a battle unless it passes a Ld test.
        reacts:
          - event: after-battle
            when: fought
            do: {test: Ld, id: unhinged, failed: {give: condition.learned-nothing}}
          - event: exploring
            id: recovers
            when: has.learned-nothing
            do: {take: condition.learned-nothing}
      condition.learned-nothing:
        {summary: It gains no experience from this battle., sets: {no-experience: 1}}

      ability.only-a-flesh-wound:
        name: It's Only a Flesh Wound
        summary: In place of being lost, it misses every battle until it is mended for D6x5 gc.
        reacts:
          - event: injury-result
            order: 10
            when: result.lost
            do: [{give: injury.missing-part, number: D6, stacks: true, id: parts}, cancel]
          - {event: before-trading, id: mend, when: has.missing-part, do: {use: outcome.new-parts}}
          - {event: before-battle, id: mend-late, when: has.missing-part, do: {use: outcome.new-parts}}
      injury.missing-part:
        summary: It misses every battle until each such part is bought for 5 gc.
        sets: {sits-out: 1}
      outcome.new-parts:
        name: New parts
        do:
          - {roll: 5 * held.injury.missing-part, as: bill}
          - may: mend it for {bill} gc?
            id: mend
            do: [{spend: {gold: bill}}, {take: injury.missing-part}]

      ability.bitten-transform:
        name: Transform
        summary: >-
          A D6 each turn. On 6 he turns beast, with frenzy and Sprint and no gear. On 1 he is a man
          again, and stupid for the turn. A beast in combat does not roll.
        reacts:
          - event: turn-begins
            when: not (has.bitten-beast and engaged)
            do:
              roll: D6
              rows:
                1: [{take: condition.bitten-beast}, {give: ability.stupidity, until: turn-ends}]
                6:
                  when: not has.bitten-beast
                  do: [{give: condition.bitten-beast}, {unmark: sobered, quiet: true}]
      condition.bitten-beast:
        name: Transformed
        summary: He is frenzied, sprints, and fights unarmed at no penalty.
        grants: [ability.frenzy, skill.sprint]
        sets: {needs-no-weapon: 1, bad-grip: 1}
        modifiers: [{stat: armour-save, at_most: 0}]

      item.chainsaw-sword:
        name: Chainsaw sword
        summary: The enemy saves at -2, and its wielder causes fear.
        grade: 2a
        publication: Sylvania
        tags: [one-handed, bladed, special-sword]
        slot: melee
        cost: 15
        cost_dice: D6
        buyers: warband.masters-of-horror
        users: hero
        adds: {armour-piercing: 2}
        sets: {causes-fear: 1}

      item.electric-trident:
        name: Electric trident
        summary: >-
          Stuns on 2-4. A 1 to hit is an S3 hit on its wielder. A 6 to hit and a 6 to wound is one on
          everyone else within 2" of the target.
        grade: 2a
        publication: Sylvania
        tags: [one-handed, thrusting]
        slot: melee
        cost: 15
        cost_dice: D6
        buyers: warband.masters-of-horror
        users: hero
        adds: {stuns-sooner: 1}
        reacts:
          - event: attacks
            when: melee
            do:
              tell: >-
                Each 1 that {he} rolled to hit is an S3 hit on him. A 6 to hit and a 6 to wound is one
                on everyone else within 2" of {other}.
              do:
                repeat: A
                do:
                  roll: D6
                  id: spark
                  rows:
                    1: {hit: 1, strength: 3}
                    6:
                      roll: D6
                      id: discharge
                      needs: 6
                      passed:
                        - hit: 1
                          strength: 3
                          to: each model within 2 of other who not has.electric-trident
                        - {hit: 1, strength: 3, to: other}

      item.horror-repeater-pistol:
        name: Tinkered repeater pistol
        summary: >-
          8", S4, save -2. Its first shot goes off on 4+, a second on 5+ and a third on 6. They
          misfire on 1, on 1-2 and on 1-3.
        grade: 2a
        publication: Sylvania
        tags: [blackpowder, pistol, repeater]
        slot: missile
        cost: 25
        cost_dice: 3D6
        buyers: warband.masters-of-horror
        users: hero
        sets: {range: 8, hit-strength: 4}
        adds: {armour-piercing: 1}
        reacts:
          - event: shooting-begins
            when: [not down, not engaged, not ran, not fleeing, not has.repeater-jammed]
            do:
              - {give: condition.repeater-cocked, until: turn-ends, quiet: true}
              - may: pull the trigger?
                id: first-shot
                usually_if: count(enemy within 8 who in-sight and not engaged) > 0
                do:
                  - {roll: D6, id: trigger, as: pull}
                  - {use: outcome.repeater-trigger}
                  - may: try a second shot?
                    id: second-shot
                    when: pull > 1
                    usually: "no"
                    do:
                      - {roll: D6 - 1, id: trigger, as: pull}
                      - {use: outcome.repeater-trigger}
                      - may: try a third shot?
                        id: third-shot
                        when: pull > 1
                        usually: "no"
                        do:
                          - {roll: D6 - 2, id: trigger, as: pull}
                          - {use: outcome.repeater-trigger}
      outcome.repeater-trigger:
        name: Too Much Tinkering
        do:
          - give: condition.repeater-shot
            when: pull >= 4
            stacks: true
            until: turn-ends
          - roll: D6
            id: misfire
            name: misfires
            when: pull <= 1
            rows:
              1: [{take: item.horror-repeater-pistol, until: for-good}, {hit: 1, strength: 4}]
              2: {give: condition.repeater-jammed}
              3: {give: condition.repeater-jammed, until: 2 turns}
              6: {give: condition.repeater-overcharged, until: turn-ends}
      condition.repeater-cocked:
        summary: His repeater pistol fires only the shots that go off.
        modifiers:
          - {stat: shots, add: -1, when: item.horror-repeater-pistol}
          - {stat: cannot-fire, set: 1, when: [item.horror-repeater-pistol, not has.repeater-shot]}
      condition.repeater-shot:
        name: A shot goes off
        summary: His repeater pistol fires one shot.
        modifiers: [{stat: shots, add: 1, when: item.horror-repeater-pistol}]
      condition.repeater-overcharged:
        name: Ka-boom
        summary: His repeater pistol fires one more shot, and hits at +1 S.
        grants: [condition.repeater-shot]
        modifiers:
          - {stat: hits-automatically, set: 1, when: item.horror-repeater-pistol}
          - {stat: hit-strength, add: 1, when: item.horror-repeater-pistol}
      condition.repeater-jammed:
        summary: His repeater pistol cannot be fired.
        modifiers: [{stat: cannot-fire, set: 1, when: item.horror-repeater-pistol}]

      skill-list.masters-of-horror: {name: Horror, special: true}

      skill.horror-surgeon:
        name: Surgeon
        summary: After each battle, one die of one friend's injury roll may be thrown again.
        lists: [masters-of-horror]
        learners: is.mad-scientist

      skill.horror-alchemist:
        name: Alchemist
        summary: >-
          A D6 as the battle begins: +1 T on 1, +1 S on 2, +1 M on 3-4, -1 S and I on 5, and on 6 an
          addictive +1 S and T.
        lists: [masters-of-horror]
        learners: is.mad-scientist
        reacts:
          - event: battle-begins
            do:
              if: has.vigortia-addiction
              then: [{give: condition.brewing-vigortia}, {use: outcome.brew-vigortia}]
              else:
                roll: D6
                id: potion
                rows:
                  1: {boost: {T: 1}}
                  2: {boost: {S: 1}}
                  3-4: {boost: {M: 1}}
                  5: {give: condition.backleys-brew}
                  6: [{boost: {S: 1, T: 1}}, {note: drank-vigortia}]
          - event: after-battle
            id: addiction
            when: [fact.drank-vigortia > 0, not has.vigortia-addiction]
            do: {roll: D6, id: addiction, needs: 5, passed: {give: injury.vigortia-addiction}}
      fact.drank-vigortia:
        {name: Drank Aberrantius Vigortia, badge: Vigortia, asked_of: [has.horror-alchemist]}
      condition.backleys-brew:
        name: Backley's Brew
        summary: -1 S and -1 I, until he passes a Toughness test as he recovers.
        adds: {S: -1, I: -1}
        reacts: [{event: recovers, do: {test: toughness, passed: {take: condition.backleys-brew}}}]
      injury.vigortia-addiction:
        name: Addicted to Vigortia
        summary: In each battle he does nothing but brew until he rolls a 6.
      condition.brewing-vigortia:
        name: Brewing
        summary: He does nothing until he rolls a 6, at the start of a turn.
        modifiers: [{stat: barred, add: 1, label: He is brewing his potion}]
        reacts: [{event: turn-begins, when: not down, do: {use: outcome.brew-vigortia}}]
      outcome.brew-vigortia:
        name: Aberrantius Vigortia
        do:
          roll: D6
          id: potion
          needs: 6
          passed: [{take: condition.brewing-vigortia}, {boost: {S: 1, T: 1}}]

      skill.apt-revitalist:
        name: Apt Revitalist
        summary: The warband's Zombies gain experience.
        lists: [masters-of-horror]
        learners: is.mad-scientist

      skill.horror-lunatic:
        name: Lunatic
        summary: Causes fear, and re-rolls failed Ld tests.
        lists: [masters-of-horror]
        grants: [ability.fear]
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      sample.masters-of-horror:
        name: The Late Experiment
        warriors:
          - {name: Doktor Weiss, type: mad-scientist, gear: [chainsaw-sword, bow, helmet]}
          - {name: Carmina, type: horror-thrall, gear: [electric-trident]}
          - {name: Lupo, type: horror-wolfman}
          - {name: Grub, type: horror-hunchback, gear: [mace, short-bow]}
          - {name: Lumpen, type: horror-hunchback, gear: [mace, short-bow]}
          - {name: Number Nine, type: flesh-construct}
          - {name: The Patient, type: the-bitten, count: 2, gear: [mace]}
          - {name: The Orderly, type: horror-zombie}
