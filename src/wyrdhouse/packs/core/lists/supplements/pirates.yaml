rules:
  pirates:
    title: Pirates
    summary: A ship's landing party, which presses beaten men into its crew.
    credit: Tim Huckelbery, in Town Cryer 9
    supplement: true
    rulings:
      - The Jolly Roger is Rare 9. One transcription has it common.
      - A dead Captain is succeeded as any leader is.
      - Among Dwarfs, it is each Elf hireling who asks 20 gc more.
      - >-
        A man who is pressed brings only a dagger, and the warband keeps a captive's gear. He joins
        a group of Crew only if they are just like him.
      - >-
        Each Swabbie has an entry of his own. For a one-off battle, write two on the roster: they cost
        nothing.
      - Hardy Constitution is rolled the other way up, at the same odds. A 1 or 2 undoes the critical hit.
      - Miscellaneous gear, hooks and pegs too, is for Heroes. Any pirate may wear toughened leathers.
      - A peg leg costs no further Movement to one who has a Leg Wound.
      - Booming Voice reaches every pirate in range who needs it, and not just one in a turn.
      - >-
        Chain shot may trip any target that it leaves standing. The Gunner's player picks the further
        victims of grape shot, closest first.
      - The compass serves for the first turn too, even against another compass.
      - Facio's notes make one Hero's search for a rare item succeed.
    add:
      list.pirates:
        name: Pirates
        summary: Sea dogs with pistols, a swivel gun and men pressed into service.
        aka: [Pirate Crew, Pirate Warband]
        grade: 1b
        publication: Town Cryer 9
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          pirate-captain, pirate-mate, pirate-cabin-boy, pirate-crew, pirate-gunner,
          pirate-boatswain, pirate-swabbie,
        ]
        grants: [ability.pirate-press-gang]
        modifiers:
          - {stat: may-use, add: 1, when: [henchman, item.toughened-leathers]}
          - stat: upkeep
            add: 20
            when: [hired-sword, is.elf, friend.is.dwarf]
            label: Cooped up with a Dwarf

      warrior.pirate-captain:
        name: Pirate Captain
        aka: [Ship's Captain]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        equipment: [pirate]
        skill_lists: [combat, shooting, academic, strength, speed, pirates]

      warrior.pirate-mate:
        name: Ship's Mate
        aka: [Mate]
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [pirate]
        skill_lists: [combat, shooting, strength, pirates]

      warrior.pirate-cabin-boy:
        name: Cabin Boy
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [pirate]
        skill_lists: [combat, shooting, speed, pirates]

      warrior.pirate-crew:
        name: Crew
        aka: [Crewman]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [pirate]

      warrior.pirate-gunner:
        name: Gunner
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [pirate-gunner]
        grants: [ability.pirate-swivel-gunner]

      warrior.pirate-boatswain:
        name: Boatswain
        aka: [Bosun, Boson]
        rank: henchman
        max: 5
        cost: 32
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [pirate]
        grants: [ability.expert-riggers]

      warrior.pirate-swabbie:
        name: Swabbie
        rank: henchman
        max: 5
        cost: 0
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [pirate-swabbie]
        grants: [ability.no-experience, ability.pirate-rabble]

      equipment.pirate:
        name: Pirate
        items: [
          dagger, hammer, mace, axe, boat-hook, cat-o-nine-tails, sword, double-handed-weapon,
          belaying-pins, crossbow, pistol, duelling-pistol, buckler, toughened-leathers, helmet,
          light-armour, pirate-hook-hand, pirate-peg-leg, rope-and-hook,
        ]
        only: {rope-and-hook: is.pirate-boatswain}

      equipment.pirate-swabbie:
        name: Swabbie
        items: [
          dagger, hammer, mace, axe, boat-hook, sword, double-handed-weapon, belaying-pins, bow,
          buckler, toughened-leathers,
        ]

      equipment.pirate-gunner:
        name: Gunner
        items: [
          dagger, hammer, mace, axe, sword, pistol, blunderbuss, duelling-pistol, handgun,
          swivel-gun, ball-shot, chain-shot, grape-shot, toughened-leathers, helmet, light-armour,
        ]

      limit.swabbies:
        summary: There may be no more Swabbies than Crew.
        of: models
        when: warband.pirates
        counts: is.pirate-swabbie
        at_most: 1
        per: is.pirate-crew

      limit.swivel-gun:
        summary: One swivel gun at most in the warband.
        of: warband-gear
        when: warband.pirates
        counts: item.swivel-gun
        at_most: 1

      limit.hooks-and-pegs:
        summary: One hook hand and one peg leg at most.
        of: gear
        when: warband.pirates
        counts: item.pirate-hook-hand or item.pirate-peg-leg
        method: alike
        at_most: 1

      ability.pirate-press-gang:
        name: Kidnapped!
        summary: >-
          The Captain may press a human captive, a Straggler or Prisoners into service. After a
          victory, he tries it on 4+ with each human henchman whom the enemy loses.
        reacts:
          - event: enemy-dies
            when: [won, other.henchman, other.is.human]
            do:
              roll: D6
              id: dragged-aboard
              name: "{other} is dragged aboard on 4+"
              needs: 4
              passed: {use: outcome.press-ganged}
          - event: finds
            id: straggler
            for: warband
            when: find.straggler
            do:
              may: Press the Straggler into service?
              do:
                - {use: outcome.pirate-straggler}
                - cancel
          - event: finds
            id: prisoners
            for: warband
            when: find.prisoners
            do:
              may: Press the Prisoners into service?
              do:
                - repeat: D3
                  do:
                    test: Ld
                    modifier: held.condition.pirate-finery
                    passed: {recruit: pirate-crew}
                    failed: {recruit: pirate-swabbie}
                - cancel
      outcome.pirate-straggler:
        name: The Captain's offer
        do: {test: Ld, modifier: held.condition.pirate-finery, passed: {recruit: pirate-swabbie}}
      outcome.pirate-kidnap:
        name: Pressed into the crew
        summary: He joins the Crew if the Captain beats him on 2D6 + Ld, and is otherwise a Swabbie.
        tags: [captive-fate]
        do: {use: outcome.press-ganged, when: [warband.pirates, other.hero, other.is.human]}
      outcome.press-ganged:
        name: The pirate's life
        do:
          - {roll: 2D6 + other.Ld, as: resolve, id: resolve, name: "{other} holds out"}
          - for: leader
            id: offer
            name: The Captain's offer
            do:
              - {roll: 2D6 + Ld + 1, as: offer, when: won}
              - {roll: 2D6 + Ld - 1, as: offer, when: lost}
              - {roll: 2D6 + Ld, as: offer, when: [not won, not lost]}
          - if: offer > resolve or (has.pirate-finery and offer = resolve)
            then: {recruit: pirate-crew}
            else: {recruit: pirate-swabbie, like_other: true, called: "{other}"}

      ability.pirate-rabble:
        name: Rabble
        summary: >-
          He is never hired, and his loss counts for nothing toward Rout tests. If he flees the
          table and the warband routs, he is gone for good.
        modifiers:
          - {stat: not-for-hire, add: 1, label: "Swabbies are pressed into service, and never hired"}
          - {stat: group-size, at_most: 1}
          - {stat: casualty, at_most: 0}
        reacts:
          - {event: after-battle, when: [routed, fact.fled > 0], do: {leave: got away}}

      ability.expert-riggers:
        name: Expert Riggers
        summary: He comes with a rope and hook, and re-rolls failed tests to jump and to dive.
        modifiers:
          - {stat: free-items, add: 1, when: item.rope-and-hook}
          - {stat: may-use, add: 1, when: [henchman, item.rope-and-hook]}
          - {stat: test-reroll, set: 1, when: test.jump or test.dive}

      ability.pirate-swivel-gunner:
        name: Swivel Guns is Dangerous
        summary: With a swivel gun he is a group of one, and has -1 M and -1 I.
        modifiers:
          - {stat: group-size, at_most: 1, when: has.swivel-gun}
          - {stat: M, add: -1, when: has.swivel-gun}
          - {stat: I, add: -1, when: has.swivel-gun}

      skill-list.pirates: {name: Pirate, special: true}

      skill.sea-shanty-singer:
        name: Sea Shanty Singer
        summary: In his own turn, one living opponent passes a Ld test or loses an attack.
        lists: [pirates]
        reacts:
          - event: round-begins
            when: [own-turn, standing]
            do:
              test: Ld
              to: chosen foe who not is.undead and not is.possessed and not is.daemon
              failed: {give: condition.shanty-struck, until: round-ends}
      condition.shanty-struck: {name: Distracted by a shanty, summary: One attack fewer., adds: {attacks: -1}}

      skill.sea-legs:
        name: Sea Legs
        summary: On 4+ a fall does him no harm. He re-rolls a failed test to stay on a ledge.
        lists: [pirates]
        sets: {fall-save: 3}
        modifiers: [{stat: test-reroll, set: 1, when: test.edge}]

      skill.cutlass-master:
        name: Cutlass Master
        summary: Indoors, in cover or by a wall, his sword parries on a tie.
        lists: [pirates]
        modifiers:
          - {stat: parry-ties, set: 1, when: [wields.any-sword, indoors]}
        reacts:
          - event: round-begins
            when: [standing, wields.any-sword, concealed]
            do: {give: condition.close-quarters, until: round-ends, quiet: true}
      condition.close-quarters: {summary: He parries on a tie., sets: {parry-ties: 1}}

      skill.booming-voice:
        name: Booming Voice
        summary: >-
          While he stands and is out of combat, pirates within 8" re-roll failed All Alone tests and
          tests to rally.
        lists: [pirates]
        learners: leader
        grants: [aura.booming-voice]
      aura.booming-voice:
        name: The Captain's bellow
        summary: Pirates within 8" re-roll failed All Alone tests and tests to rally.
        gives: condition.bellowed-at
        range: 8
        works: [not down, not engaged]
      condition.bellowed-at:
        summary: Re-rolls failed All Alone tests and tests to rally.
        modifiers: [{stat: test-reroll, set: 1, when: test.all-alone or test.rally}]

      skill.hardy-constitution:
        name: Hardy Constitution
        summary: A critical hit on him needs a further 3+, or is an ordinary wound.
        lists: [pirates]
        sets: {enemy-critical-confirmation: 3}

      skill.pirate-swashbuckler:
        name: Swashbuckler
        summary: After any round of close combat, a Ld test lets him walk away with no blow struck.
        lists: [pirates]
        reacts:
          - event: round-ends
            when: [standing, engaged]
            do:
              may: slip out of the fight?
              usually: no
              do: {test: Ld, passed: [{disengage: each foe}, {move: M}]}

      item.boat-hook:
        name: Boat hook
        summary: -1 S. Takes both hands, and strikes first in a combat's first round.
        grade: 1b
        publication: Town Cryer 9
        tags: [two-handed, thrusting, polearm]
        slot: melee
        cost: 8
        buyers: warband.pirates
        adds: {hit-strength: -1}
        modifiers: [{stat: strike-rank, set: 1, when: first-round}]

      item.cat-o-nine-tails:
        like: item.steel-whip
        name: Cat o' nine tails
        summary: >-
          Cannot be parried, and the enemy saves at +1. +1 attack when he charges, or one that
          strikes first when he is charged.
        aka=: []
        grade: 1b
        publication: Town Cryer 9
        cost: 8
        buyers=: warband.pirates
        users: hero
        adds: {armour-piercing: -1}

      item.belaying-pins:
        name: Belaying pins
        summary: 6", the thrower's S less 1, save +1. No penalty for range.
        aka: [belaying pin]
        grade: 1b
        publication: Town Cryer 9
        tags: [thrown]
        slot: missile
        cost: 3
        buyers: warband.pirates
        sets: {range: 6}
        adds: {hit-strength: -1, armour-piercing: -1}
        modifiers: [{stat: to-hit, add: 1, when: long-range}]

      item.swivel-gun:
        name: Swivel gun
        summary: >-
          Fires ball, chain or grape shot every other turn, never after moving, and may always
          misfire.
        grade: 1b
        publication: Town Cryer 9
        tags: [blackpowder, pirate-gear]
        slot: missile
        cost: 65
        rarity: 8
        buyers: warband.pirates
        users: is.pirate-gunner
        sets: {range: 24, hit-strength: 3, reload-turns: 1, misfires: 1}
        modifiers:
          - {stat: cannot-fire, set: 1, when: moved or not has.swivel-shot}
          # Until he is asked, he has loaded the heaviest shot that he carries.
          - {stat: range, set: 36, when: &ball [has.ball-shot, not has.lighter-load]}
          - {stat: hit-strength, set: 5, when: *ball}
          - {stat: stuns-sooner, add: 1, when: [*ball, not enemy.has.hard-head]}
          - {stat: hit-strength, set: 4, when: [has.chain-shot, not has.grape-loaded]}
        reacts:
          - event: shooting-begins
            id: load
            when: [standing, not engaged, not moved, has.swivel-shot]
            do:
              choose:
                Ball shot: {say: "{he} loads ball shot.", when: has.ball-shot}
                Chain shot: {give: condition.chain-loaded, when: has.chain-shot, until: turn-ends, quiet: true}
                Grape shot: {give: condition.grape-loaded, when: has.grape-shot, until: turn-ends, quiet: true}
          - event: shoots
            id: spent
            when: item.swivel-gun
            do:
              - {note: item-used, about: item.ball-shot, when: *ball}
              - {note: item-used, about: item.chain-shot, when: has.chain-loaded}
              - {note: item-used, about: item.grape-shot, when: has.grape-loaded}
          - event: hits
            id: wrapped-up
            when: [item.swivel-gun, has.chain-loaded, other.standing]
            do: {roll: D6, name: All Wrapped Up, needs: 4, passed: {become: knocked-down, to: other}}
          - event: hits
            id: grape
            when: [item.swivel-gun, has.grape-loaded]
            do:
              - {roll: D6, as: pellets, name: Further models hit}
              - if: other.concealed
                ask: Was the target in cover?
                then:
                  for: chosen enemy within 4 of other who in-sight
                  up_to: pellets
                  do: {hit: 1, strength: 3}
                else:
                  for: chosen enemy within 4 of other who in-sight and not concealed
                  up_to: pellets
                  do: {hit: 1, strength: 3}
      condition.chain-loaded:
        {name: Loaded with chain, summary: His swivel gun fires chain shot., tags: [lighter-load]}
      condition.grape-loaded:
        {name: Loaded with grape, summary: His swivel gun fires grape shot., tags: [lighter-load]}

      item.ball-shot:
        name: Ball shot
        summary: For a swivel gun, for one battle. 36", S5, and stuns on 2-4.
        grade: 1b
        publication: Town Cryer 9
        tags: [one-use, swivel-shot]
        cost: 5
        buyers: warband.pirates
        users: is.pirate-gunner
      item.chain-shot:
        like: item.ball-shot
        name: Chain shot
        summary: For a swivel gun, for one battle. 24", S4. One whom it leaves standing falls on 4+.
        grade: 1b
        publication: Town Cryer 9
        cost: 2
      item.grape-shot:
        like: item.ball-shot
        name: Grape shot
        summary: >-
          For a swivel gun, for one battle. 24", S3. A hit strikes D6 more enemies within 4", but none in
          cover unless the target is.
        grade: 1b
        publication: Town Cryer 9
        cost: 2

      item.pirate-compass:
        name: Compass
        summary: The warband re-rolls a lost roll-off for deployment or for the first turn.
        grade: 1b
        publication: Town Cryer 9
        tags: [pirate-gear]
        cost: 45
        cost_dice: 2D6
        rarity: 9
        buyers: warband.pirates
        users: hero
        sets: {roll-off-reroll: 1}

      item.hardtack-biscuits:
        name: Hardtack biscuits
        summary: >-
          Eaten once, out of combat, for +1 T until his next turn. On a 1 he then misses a battle.
        aka: [hardtack]
        grade: 1b
        publication: Town Cryer 9
        tags: [one-use]
        cost: 5
        buyers: warband.pirates
        users: hero
        reacts:
          - event: turn-begins
            uses: 1
            when: [standing, not engaged]
            do:
              may: eat the hardtack?
              usually_if: count(enemy within 8) > 0
              do:
                - {note: item-used, about: item.hardtack-biscuits}
                - {boost: {T: 1}, until: his-next-turn}
          - event: after-battle
            id: maggots
            when: used.hardtack-biscuits
            do: {roll: D6, name: maggots on a 1, rows: {1: {miss: 1}}}

      item.pirate-hook-hand:
        name: Pirate's hook hand
        summary: >-
          That hand holds nothing, but strikes as a dagger. It takes a later hand or arm injury on 4+.
        grade: 1b
        publication: Town Cryer 9
        tags: [hook-hand]
        cost: 4
        buyers: warband.pirates
        users: hero
        bound: true
        adds: {extra-blows: 1}
        modifiers:
          - {stat: hands, add: -1, when: not has.one-good-hand}
          - {stat: may-use, at_most: 0, when: item.two-handed or item.pair}
          - {stat: armour-piercing, add: -1, when: blow.pirate-hook-hand}
        reacts:
          - event: injury-result
            order: 10
            when: result.arm
            do: {roll: D6, name: the hook takes it on 4+, needs: 4, passed: cancel}

      item.pirate-peg-leg:
        name: Pirate's peg leg
        summary: >-
          -1 M, and a 6+ save against blows and shots that nothing modifies. It takes a later leg
          injury on 4+.
        grade: 1b
        publication: Town Cryer 9
        tags: [peg-leg]
        cost: 8
        buyers: warband.pirates
        users: hero
        bound: true
        modifiers:
          - {stat: M, add: -1, when: not has.leg-wound}
          - {stat: ward-save, set: 1, when: melee or shooting}
        reacts:
          - event: injury-result
            order: 10
            when: result.leg
            do: {roll: D6, name: the peg takes it on 4+, needs: 4, passed: cancel}

      item.jolly-roger:
        name: Jolly Roger
        summary: Takes a hand. Pirates within 12", Swabbies apart, take no All Alone tests.
        grade: 1b
        publication: Town Cryer 9
        tags: [pirate-gear]
        cost: 40
        cost_dice: 2D6
        rarity: 9
        buyers: warband.pirates
        users: hero
        adds: {hands: -1}
        grants: [aura.jolly-roger]
        modifiers: [{stat: may-use, at_most: 0, when: item.two-handed or item.pair}]
      aura.jolly-roger:
        name: Under the Jolly Roger
        summary: Pirates within 12", Swabbies apart, take no All Alone tests.
        gives: condition.under-the-black-flag
        range: 12
        himself: true
        affects: [hero or henchman, not is.pirate-swabbie]
      condition.under-the-black-flag: {summary: Takes no All Alone tests., sets: {ignores-all-alone: 1}}

      item.parrot:
        name: Parrot
        summary: In their first round, his opponents pass a Ld test or are at -1 to hit.
        grade: 1b
        publication: Town Cryer 9
        tags: [pirate-gear]
        cost: 15
        rarity: 8
        buyers: warband.pirates
        users: is.pirate-captain or is.pirate-mate
        reacts:
          - event: round-begins
            do:
              test: Ld
              to: each foe who first-round and standing
              failed: {give: condition.squawked-at, until: round-ends}
      condition.squawked-at: {summary: -1 to hit., adds: {to-hit: -1}}

      item.spy-glass:
        name: Spy glass
        summary: As his turn begins he may find one hidden enemy on 4+. He then cannot run or charge.
        grade: 1b
        publication: Town Cryer 9
        tags: [pirate-gear]
        cost: 20
        rarity: 8
        buyers: warband.pirates
        users: hero
        reacts:
          - event: turn-begins
            when: [standing, not engaged, count(enemy who hidden and in-sight) > 0]
            do:
              may: look for a hidden enemy?
              do:
                - {give: condition.at-the-spy-glass, until: turn-ends, quiet: true}
                - {roll: D6, needs: 4, to: chosen enemy who hidden and in-sight, passed: {unmark: hidden}}
      condition.at-the-spy-glass:
        summary: He cannot run or charge.
        modifiers:
          - {stat: barred, add: 1, when: action.run or action.charge, label: He used his spy glass}

      item.pirate-treasure-map:
        name: Treasure map
        summary: Once, in place of exploring, the warband rolls a D6 for buried treasure.
        grade: 1b
        publication: Town Cryer 9
        tags: [pirate-gear]
        cost: 75
        cost_dice: 4D6
        rarity: 10
        buyers: warband.pirates
        users: hero
        reacts:
          - event: exploring
            do:
              may: follow the treasure map, in place of exploring?
              do:
                - {take: item.pirate-treasure-map}
                - {for: warband, do: {use: outcome.buried-treasure}}
                - cancel
      outcome.buried-treasure:
        roll: D6
        rows:
          1: {gain: {gold: D6x5}, name: A fake}
          2: {gain: {wyrdstone: 1, gold: 2D6x10}, name: A small hoard}
          3: [{give: item.bugmans-ale}, {gain: {gold: 2D6x10}, name: Long Drong's ale}]
          4:
            - {give: condition.pirate-finery}
            - {give: condition.facios-notes}
            - {gain: {gold: 2D6x10}, name: Facio's hoard}
          5:
            - {for: chosen hero, do: {test: I, passed: {give: item.lucky-charm}, failed: {miss: 1}}}
            - {gain: {gold: 3D6x10}, name: A trapped chest}
          6: [{gain: {wyrdstone: D3 + 2}, name: Black-Wyrd's hoard}, {give: item.mordheim-map}]
      condition.pirate-finery:
        name: Facio's fine clothes
        summary: After the next battle, the Captain has +1 Ld to press men into service.
        tags: [next-exploration]
      condition.facios-notes:
        name: Facio's notes
        summary: The next search for a rare item succeeds, unless it is the Pirates' own gear.
        tags: [next-exploration]
        modifiers: [{stat: rare-roll, add: 12, when: not item.pirate-gear}]
        reacts:
          - {event: searches, when: not item.pirate-gear, do: {take: condition.facios-notes, to: warband}}

      sample.pirates:
        name: The Salted Gull
        warriors:
          - {name: Captain Maud Teller, type: pirate-captain, gear: [sword, pistol, helmet]}
          - {name: Long Joost, type: pirate-mate, gear: [sword, cat-o-nine-tails]}
          - {name: Red Anneke, type: pirate-mate, gear: [axe, pirate-hook-hand, pistol]}
          - {name: Sprat, type: pirate-cabin-boy, gear: [hammer, belaying-pins, toughened-leathers]}
          - {name: Limpet, type: pirate-cabin-boy, gear: [boat-hook]}
          - {name: The Larboard Watch, type: pirate-crew, count: 3, gear: [sword]}
          - {name: Deaf Piet, type: pirate-gunner, gear: [swivel-gun, ball-shot, grape-shot]}
          - {name: Old Tarry, type: pirate-boatswain, gear: [hammer]}
