rules:
  black-dwarfs:
    title: Black Dwarfs
    summary: Chaos Dwarf slavers, who cage their captives for Hashut.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        One transcription gives the Bull Centaur the maximums 8 8 8 5 5 3 8 5 9, and the list a Chaos
        Dwarf blunderbuss at 40 gc. We follow the others.
      - The Bull Centaur rates 20 in all, as any large creature does.
      - The Sorcerer may wear the armour of his list, though his entry names only weapons.
      - >-
        The Engine is a Hero's equipment, and its captives are a count that the warband keeps. It
        holds six, and a large captive counts as two for every purpose.
      - A captive leaves his own roster as he is caged. A henchman's gear is lost with him.
      - A captured Hero may be ransomed, exchanged or sold as usual, in place of being caged.
      - Hashut's Reward is paid as the captives are sent, and all of them go.
      - A Chaos Engineer's +3 comes on top of the bonus for the enemies that he felled.
      - >-
        Those "allowed by Orc and Chaos warbands" are the Hired Swords whose pages name greenskins,
        Marauders, Chaos or evil warbands. The Thief counts as one whom all may hire. Transcriptions
        differ on this.
    add:
      list.black-dwarfs:
        name: Black Dwarfs
        summary: A Sorcerer, his Gaolers and their slaves, with a prison on wheels.
        aka: [Chaos Dwarfs, Chaos Dwarves, Black Dwarves]
        grade: 1c
        publication: Border Town Burning
        tags: [unofficial, dwarf, chaos, chaos-dwarfs, evil]
        gold: 500
        min: 3
        max: 15
        hires_as: [black-dwarfs, orc-mob, marauders-of-chaos]
        hires:
          - not is.elf
          - any: [
              dramatis-persona, is.ogre-bodyguard, is.pit-fighter, is.warlock, is.imperial-assassin,
              is.pathfinder, is.nomad-scout, is.thief, is.beggar, is.goblin-lantern-bearer,
              is.ninja-gnoblar, names.chaos-dwarfs, names.greenskin, names.marauders, names.chaos,
              names.evil,
            ]
        warriors: [
          black-dwarf-sorcerer, black-dwarf-bull-centaur, black-dwarf-gaoler, black-dwarf,
          black-dwarf-informer,
        ]
        modifiers:
          - {stat: may-buy, set: 1, when: [item.steel-whip, is.black-dwarf-gaoler]}
        reacts:
          - event: finds
            id: prisoners
            for: warband
            when:
              - find.straggler or find.prisoners
              - [friend.has.engine-of-chaos, not has.engine-away, track.captives < 6]
            do:
              may: cage them in the Engine of Chaos?
              do:
                - if: find.prisoners
                  then: {repeat: D3, id: prisoners, do: {use: outcome.one-more-captive}}
                  else: {use: outcome.one-more-captive}
                - cancel

      race.bull-centaur:
        name: Bull Centaur
        tags: [dwarf, chaos-dwarf]
        maximums: 8 7 6 5 5 4 6 5 10

      warrior.black-dwarf-sorcerer:
        name: Sorcerer
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 3 4 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [black-dwarf]
        skill_lists: [combat, academic, strength, black-dwarfs]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour,
          ability.rituals-of-hashut, spell.sacrificial-ritual,
        ]

      warrior.black-dwarf-bull-centaur:
        name: Bull Centaur
        rank: hero
        max: 1
        cost: 100
        experience: 10
        profile: 8 4 3 4 4 1 3 2 9
        race: bull-centaur
        equipment: [black-dwarf]
        skill_lists: [combat, strength]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour, ability.large,
          ability.no-missiles,
        ]

      warrior.black-dwarf-gaoler:
        name: Gaoler
        rank: hero
        max: 2
        cost: 50
        experience: 8
        profile: 3 4 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [black-dwarf]
        skill_lists: [combat, shooting, strength, black-dwarfs]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.used-to-armour, ability.nasty-reputation,
        ]

      warrior.black-dwarf:
        name: Chaos Dwarf
        rank: henchman
        max: 5
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: chaos-dwarf
        equipment: [black-dwarf]
        grants: [ability.hard-to-kill, ability.hard-head, ability.used-to-armour]

      warrior.black-dwarf-informer:
        name: Informer
        rank: henchman
        cost: 15
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [informer]
        grants: [ability.never-hero]

      equipment.black-dwarf:
        name: Chaos Dwarf
        items: [
          dagger, mace, hammer, axe, sword, steel-whip, double-handed-weapon, man-catcher, pistol,
          blunderbuss, handgun, shield, helmet, light-armour, heavy-armour, mechanical-suit,
          engine-of-chaos,
        ]
        prices: {mechanical-suit: 175, engine-of-chaos: 125}
        only:
          steel-whip: is.black-dwarf-gaoler
          man-catcher: is.black-dwarf-gaoler
          mechanical-suit: is.black-dwarf-sorcerer

      equipment.informer:
        name: Informer
        items: [dagger, mace, axe, spear, sling, bow, shield, helmet, light-armour]

      ability.nasty-reputation:
        name: Nasty Reputation
        summary: Humans fear him.
        modifiers: [{stat: causes-fear, set: 1, when: enemy.is.human}]

      item.mechanical-suit:
        name: Mechanical suit
        summary: Saves on 4+ and gives +3 M. It does not hinder his spells, and never comes off.
        grade: 1c
        publication: Border Town Burning
        tags: [body-armour, any-heavy-armour]
        slot: armour
        cost: 225
        rarity: 14
        buyers: warband.black-dwarfs
        users: is.black-dwarf-sorcerer
        bound: true
        seekers_have: [gift-of-chaos]
        sets: {armour-save: 3}
        adds: {M: 3}

      item.man-catcher:
        name: Man-catcher
        summary: >-
          Takes both hands. Whoever it fells is captured, if the warband has its Engine of Chaos. Not
          animals or large creatures.
        aka: [mancatcher]
        grade: 1c
        publication: Border Town Burning
        tags: [two-handed, thrusting]
        slot: melee
        cost: 25
        rarity: 10
        buyers: warband.black-dwarfs
        reacts:
          - event: fells
            when:
              - [melee, item.man-catcher, not other.is.large, not other.is.animal]
              - friend.has.engine-of-chaos
            do: {note: man-caught, to: other, when: not friend.has.engine-away}

      fact.man-caught:
        name: Felled by a man-catcher
        counted: true
        possible: [not is.large, not is.animal]
        asked_of: [[opponent.friend.has.man-catcher, opponent.friend.has.engine-of-chaos]]

      consequence.man-caught:
        name: Man-catcher
        at: after-battle
        to: [opponent.friend.has.man-catcher, opponent.friend.has.engine-of-chaos]
        does: {do: {give: condition.man-caught, when: fact.man-caught > 0}}

      condition.man-caught:
        name: Caught by a man-catcher
        summary: If the Engine has room he is captured, and does not roll for injury.
        reacts:
          - event: injury-roll
            do:
              - {take: condition.man-caught, when: casualty >= fact.man-caught}
              - when: opponent.track.captives < 6
                if: hero
                then: {instead: outcome.captured}
                else: {instead: outcome.caged-henchman}

      outcome.caged-henchman:
        name: one is caged in the Engine of Chaos
        do:
          - {for: opponent who friend.has.engine-of-chaos, do: {use: outcome.one-more-captive}}
          - leave: caged by the Chaos Dwarfs

      item.engine-of-chaos:
        name: Engine of Chaos
        summary: A prison on wheels for six captives, who may be sacrificed or sent to the Dark Lands.
        grade: 1c
        publication: Border Town Burning
        slot: vehicle
        cost: 195
        rarity: 10
        buyers: warband.black-dwarfs
        users: [hero, is.chaos-dwarf]
        grants: [ability.engine-on-the-table]
        reacts:
          - event: before-trading
            id: hashuts-reward
            for: warband
            when: [track.captives > 0, not has.engine-away]
            do:
              may: send the captives to the Dark Lands, with a Hero who misses the next battle?
              usually_if: track.captives >= 6
              do:
                - {miss: 1, to: chosen hero, id: escort}
                - {give: condition.engine-away, until: 1 battles}
                - use: outcome.hashuts-reward
                - lose: {track.captives: track.captives}

      ability.engine-on-the-table:
        name: Driving and rescue (not enforced)
        summary: >-
          The Engine is a wagon (T8 W4, wheels T6 W1) drawn by a daemon (M6 T6 W3), with a Chaos
          Dwarf to drive it. Its captives go free if it is wrecked, or if whoever fells a Gaoler
          brings his keys to it.
        tags: [not-enforced]

      track.captives: {name: Captives, of: warband, in_standings: false}

      condition.engine-away:
        name: The Engine is away
        summary: The warband cages no captives in its next battle.

      outcome.hashuts-reward:
        name: Hashut's Reward
        does:
          first:
            - {when: track.captives >= 6, gold: D6x5, shared_experience: 2D3}
            - {when: track.captives >= 4, shared_experience: D3}
            - {to: leader, experience: 1}

      outcome.one-more-captive:
        name: A captive for the Engine
        do: {gain: {track.captives: 1}, when: track.captives < 6}

      outcome.cage-captive:
        name: Caged in the Engine of Chaos
        tags: [captive-fate]
        do:
          when: [friend.has.engine-of-chaos, not has.engine-away, track.captives < 6]
          do:
            - use: outcome.one-more-captive
            - {use: outcome.one-more-captive, when: other.is.large}

      skill.chaos-engineer:
        name: Chaos Engineer
        summary: +3 to find Chaos armour, mechanical suits and obsidian weapons. He never wears the armours.
        lists: [black-dwarfs]
        learners: [not has.chaos-armour, not has.mechanical-suit]
        modifiers:
          - {stat: rare-roll, add: 3, when: item.chaos-armour or item.mechanical-suit or item.obsidian}
          - {stat: may-use, at_most: 0, when: item.chaos-armour or item.mechanical-suit}

      skill.black-dwarf-resource-hunter:
        like: skill.resource-hunter
        name: Resource Hunter
        lists: [black-dwarfs]

      skill.black-dwarf-tyrant:
        name: Tyrant
        summary: On his feet, he re-rolls failed Rout tests. If he goes out of action, the warband takes one at once.
        lists: [black-dwarfs]
        learners: leader
        modifiers:
          - {stat: test-reroll, set: 1, when: [test.rout, not down]}
        reacts:
          - {event: fallen, do: {test: rout, to: warband, failed: rout}}

      sample.black-dwarfs:
        name: The Ashen Coffle
        warriors:
          - {name: Zharrok, type: black-dwarf-sorcerer, gear: [hammer], traits: [spell.fumes-of-azgorh]}
          - {name: Taurgoth, type: black-dwarf-bull-centaur, gear: [double-handed-weapon]}
          - {name: Ghorth, type: black-dwarf-gaoler, gear: [steel-whip, hammer]}
          - {name: Uzkul, type: black-dwarf-gaoler, gear: [axe, pistol]}
          - {name: The Furnace Guard, type: black-dwarf, count: 2, gear: [hammer]}
          - {name: The Whisperers, type: black-dwarf-informer, count: 4, gear: [sling]}
