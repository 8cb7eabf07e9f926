rules:
  dwarf-slayer-cult:
    title: Dwarf Slayer Cult
    summary: Slayers in search of their doom, and a Rememberer to record it.
    credit: Dave Joria, after Mark Havener's Dwarf Treasure Hunters (version 5.0)
    supplement: true
    rulings:
      - >-
        Record of Valour counts every Slayer Hero who went out of action. If the Rememberer fell too,
        the player says which of them he saw fall.
      - Each Slayer Hero may have the Rememberer's re-rolls in one round of a battle.
      - Any new Hero may pick Shooting skills, so Born Marksmen needs no rule.
      - A group shares the experience of the Rite of Trollslaying, as it shares all experience.
      - >-
        For the Rite of Dragonslaying, a scaled monster is a Large one with an armour save. The
        player enters the deed in the report if it was in an enemy's warband, and died.
      - Throwing axes are common for the whole warband.
      - A Deathblow is his Attacks, and one for a second weapon, all made with his main weapon.
      - Damnable Luck is offered as each death is rolled, until it has been used.
      - >-
        The list only says whom they may not hire. Otherwise they hire as Mercenaries, though one
        transcription does not let them.
    add:
      list.dwarf-slayer-cult:
        name: Dwarf Slayer Cult
        summary: Fearless Dwarfs with no armour, who explore only after a win or a draw.
        aka: [Slayer Cult]
        grade: 2a
        publication: Web
        tags: [unofficial, dwarf, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        hires: not is.elf
        warriors: [giant-slayer, doomseeker, rememberer, cult-troll-slayer, axe-hurler, stubble]
        members_have: [ability.hard-to-kill, ability.hard-head]

      warrior.giant-slayer:
        name: Giant Slayer
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 3 5 4 3 4 1 3 1 9
        race: dwarf
        equipment: [cult-slayer]
        skill_lists: [combat, shooting, academic, strength, slayer-cult]
        grants: [ability.cult-slayer, ability.deathwish, ability.damnable-luck, ability.slayer-rites]

      warrior.doomseeker:
        name: Doomseeker
        rank: hero
        max: 2
        cost: 55
        experience: 8
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [doomseeker]
        skill_lists: [combat, strength, slayer-cult]
        grants: [ability.cult-slayer, ability.deathwish, ability.damnable-luck, ability.slayer-rites]

      warrior.rememberer:
        name: Rememberer
        aka: [Dwarf Rememberer]
        tags: [chronicler]
        rank: hero
        max: 1
        cost: 40
        profile: 3 3 3 3 4 1 2 1 8
        race: dwarf
        equipment: [rememberer]
        skill_lists: [combat, shooting, academic, slayer-cult]
        grants: [
          ability.hate-orcs-and-goblins, ability.rememberers-gaze, ability.pick-up-the-slack,
          ability.never-leader,
        ]

      warrior.cult-troll-slayer:
        name: Troll Slayer
        rank: henchman
        cost: 40
        profile: 3 4 3 3 4 1 2 1 9
        race: dwarf
        equipment: [cult-slayer]
        grants: [ability.cult-slayer, ability.deathwish, ability.damnable-luck, ability.slayer-rites]

      warrior.axe-hurler:
        name: Axe Hurler
        rank: henchman
        max: 5
        cost: 40
        profile: 3 3 3 3 4 1 2 1 9
        race: dwarf
        equipment: [cult-slayer]
        grants: [
          ability.cult-slayer, ability.hate-orcs-and-goblins, ability.hurlers-strong-arm,
          ability.skittish-slayer, ability.damnable-luck, ability.slayer-rites,
        ]

      warrior.stubble:
        name: Stubble
        rank: henchman
        cost: 25
        profile: 3 3 2 3 4 1 2 1 8
        race: dwarf
        equipment: [cult-slayer]
        grants: [
          ability.cult-slayer, ability.hate-orcs-and-goblins, ability.skittish-slayer,
          ability.damnable-luck, ability.slayer-rites,
        ]

      equipment.cult-slayer:
        name: Slayers
        items: [
          dagger, mace, hammer, axe, dwarf-axe, sword, double-handed-weapon, slayer-throwing-axes,
        ]
        upgrades: {gromril: 3}

      equipment.doomseeker:
        name: Doomseekers
        items: [
          dagger, mace, hammer, axe, dwarf-axe, sword, double-handed-weapon, flail, whirling-blades,
        ]
        upgrades: {gromril: 3}

      equipment.rememberer:
        name: Rememberer
        items: [
          dagger, mace, hammer, axe, dwarf-axe, sword, spear, double-handed-weapon,
          slayer-throwing-axes, pistol, crossbow, light-armour, helmet, shield, buckler,
        ]
        upgrades: {gromril: 3}

      limit.slayer-magic:
        summary: A Slayer never learns magic.
        of: skills
        when: has.cult-slayer
        counts: trait.arcane-lore
        at_most: 0

      ability.cult-slayer:
        name: Slayer
        summary: Wears no armour, and shoots only what he throws. He does not explore after a defeat.
        aka: ["No Armour, No Toys!", Only in Victory]
        modifiers:
          - stat: may-use
            at_most: 0
            when:
              any: [
                slot.armour, slot.shield, slot.helmet, item.armour, item.wolfcloak,
                [slot.missile, not item.thrown],
              ]
          - {stat: search-dice, at_most: 0, when: lost, label: Only in Victory}
        reacts:
          - event: after-battle
            id: record-of-valour
            when: [hero, fallen]
            do:
              if: count(friend who is.chronicler and unhurt) > 0
              then: {give: condition.record-of-valour, to: warband, stacks: true}
              else:
                may: did the Rememberer see him fall?
                when: count(friend who is.chronicler and fought) > 0
                usually: "no"
                do: {give: condition.record-of-valour, to: warband, stacks: true}
          - event: round-begins
            id: remembered
            uses: 1
            when: [hero, not down, friend.has.rememberers-gaze]
            do:
              if: count(foe who is.large or T >= 5) > 0
              then:
                may: re-roll his misses, under the Rememberer's eye?
                when: count(friend within 6 who has.rememberers-gaze) > 0
                do: {give: condition.remembered, until: round-ends}
          - event: dies
            id: dirge
            order: 50
            when: [friend.has.song-of-honour, not has.dirge-due]
            do: {give: condition.dirge-due, to: warband}
      condition.record-of-valour:
        name: Record of Valour
        summary: One more exploration die, for a Slayer who was seen to fall.
        tags: [next-exploration]
        adds: {exploration-dice: 1}
      condition.remembered:
        summary: He re-rolls misses against a Large enemy, or one of T5 or more.
        modifiers: [{stat: hit-reroll, set: 6, when: melee}]

      ability.damnable-luck:
        name: Damnable Luck
        summary: After each battle, one Slayer's death may be rolled again.
        reacts:
          - event: injury-result
            for: warband
            order: -5
            uses: 1
            when: {any: [result.dead, result.lost]}
            do: {may: roll again?, id: damnable-luck, do: reroll}

      ability.slayer-rites:
        name: Slayer Rites
        summary: >-
          A henchman who fells a Large enemy of several Wounds becomes a Hero. Whoever slays a scaled
          monster of W4 or more wins its hide.
        reacts:
          - event: fells
            when: [other.is.large, other.W > 1]
            do:
              - {note: troll-slain, when: henchman}
              - note: dragon-slain
                when: [other.neutral, other.W >= 4, other.stat.armour-save > 0]
          - event: after-battle
            id: dragonslaying
            when: [fact.dragon-slain > 0, not has.slayers-dragon-hide]
            do: {give: item.slayers-dragon-hide, bound: true}
          - event: exploring
            id: trollslaying
            when: [henchman, fact.troll-slain > 0]
            do:
              - {give: condition.trollslayer}
              - roll: experience
                rows:
                  0-1: {gain: {experience: 2 - experience}}
                  2-4: {gain: {experience: 5 - experience}}
                  5-8: {gain: {experience: 9 - experience}}
                  9-13: {gain: {experience: 14 - experience}}
                  14+: [{take: condition.trollslayer}, promote]
      fact.troll-slain:
        name: Felled a Large enemy of several Wounds
        badge: Trollslayer
        asked_of: [[has.slayer-rites, henchman]]
      fact.dragon-slain:
        name: Slew a scaled monster of four Wounds or more
        badge: Dragonslayer
        asked_of: [has.slayer-rites]
      condition.trollslayer:
        name: Rite of Trollslaying
        summary: His next advance is The Lad's Got Talent, if there is room for a Hero.
        reacts:
          - event: earns-advance
            do:
              - {take: condition.trollslayer}
              - {when: count(hero) < warband.stat.max-heroes, do: [promote, cancel]}
      item.slayers-dragon-hide:
        name: Slayer's dragon hide
        summary: Saves on 5+, or 4+ against shooting. It is won, and never bought or sold.
        users: has.cult-slayer
        bound: true
        sets: {armour-save: 2}
        modifiers: [{stat: armour-save, set: 3, when: shooting}]

      ability.rememberers-gaze:
        name: Rememberer
        summary: >-
          Each Slayer Hero whom he sees fall brings an exploration die. Once a battle, one within 6"
          re-rolls misses against a Large enemy, or one of T5 or more.
        aka: [Record of Valour, Record of Valor]

      ability.pick-up-the-slack:
        name: Pick up the Slack
        summary: Unless he fell, he makes one more search for each Slayer Hero who did.
        reacts:
          - event: before-trading
            when: [unhurt, warband.hero-losses > 0]
            do:
              give: condition.further-search
              number: warband.hero-losses
              stacks: true
              until: 1 battles

      ability.hurlers-strong-arm:
        name: Strong Arm
        summary: He throws a weapon as many inches farther as his Strength.
        modifiers: [{stat: range-per-strength, add: 1, when: item.thrown}]

      ability.skittish-slayer:
        name: Skittish
        summary: He has no Deathwish, until he gains it as his first advance as a Hero.
        reacts:
          - event: earns-advance
            when: [hero, not has.deathwish]
            do: [{give: ability.deathwish}, cancel]

      item.slayer-throwing-axes:
        name: Slayer throwing axes
        summary: 6", the thrower's S. No penalty for range or moving.
        grade: 2a
        publication: Web
        tags: [thrown, quick-to-aim]
        slot: missile
        cost: 15
        buyers: warband.dwarf-slayer-cult
        sets: {range: 6}

      item.whirling-blades:
        name: Whirling blades
        summary: >-
          A pair that cannot be parried, and the enemy saves at -1. +1 attack if he charges or is
          charged, and when he is charged two attacks strike first.
        grade: 2a
        publication: Web
        tags: [pair, bladed]
        slot: melee
        cost: 30
        rarity: 9
        buyers: warband.dwarf-slayer-cult
        users: has.cult-slayer
        sets: {paired: 1, unparriable: 1, early-rank: 1}
        adds: {armour-piercing: 1}
        modifiers:
          - {stat: weapon-attacks, set: 1, when: {any: [charging, charged]}}
          - {stat: early-attacks, set: 2, when: charged}

      skill.axe-thrower:
        name: Axe Thrower
        summary: Throws two axes a turn, each at +1 S.
        lists: [shooting]
        learners: has.slayer-throwing-axes
        modifiers:
          - {stat: shots, set: 2, when: item.slayer-throwing-axes}
          - {stat: hit-strength, add: 1, when: item.slayer-throwing-axes}

      skill-list.slayer-cult: {name: Slayer Cult, special: true}

      skill.cult-ferocious-charge:
        {like: skill.ferocious-charge, name: Ferocious Charge, lists=: [slayer-cult]}
      skill.cult-monster-slayer:
        {like: skill.monster-slayer, name: Monster Slayer, lists=: [slayer-cult]}
      skill.cult-berserker: {like: skill.berserker, name: Berserker, lists=: [slayer-cult]}
      skill.cult-true-grit: {like: skill.true-grit, name: True Grit, lists=: [slayer-cult]}

      skill.cult-thick-skull:
        name: Thick Skull
        summary: Stunned becomes knocked down on 3+.
        lists: [slayer-cult]
        sets: {stun-save: 4}

      skill.slayer-deathblow:
        name: Deathblow
        summary: If he is felled in close combat before he has struck, he first makes his attacks.
        lists: [slayer-cult]
        learners: has.cult-slayer
        reacts:
          - event: attacks
            id: struck
            when: melee
            do: {give: condition.has-struck, until: round-ends, quiet: true}
          - event: about-to-fall
            when: [melee, not has.has-struck]
            do:
              - {give: condition.has-struck, until: round-ends, quiet: true}
              - {become: standing, when: down}
              - {if: two-weapons, then: {strike: A + 1}, else: {strike: A}}
      condition.has-struck: {summary: He has made his attacks in this round.}

      skill.slayer-relentless:
        name: Relentless
        summary: If his charge falls short, he may still go its whole distance.
        lists: [slayer-cult]
        learners: has.cult-slayer
        reacts:
          - event: fails-charge
            when: not down
            do: {may: go on for the whole distance?, do: {move: M, toward: other}}

      skill.slayer-axe-mastery:
        name: Axe Mastery
        summary: On the charge, re-rolls misses with an axe or a Dwarf axe.
        lists: [slayer-cult]
        modifiers: [{stat: hit-reroll, set: 6, when: [melee, charging, item.any-axe]}]

      skill.rememberer-songster:
        name: Songster
        summary: Friends within 6" re-roll failed Ld tests, Rout tests too, with +1 Ld.
        lists: [slayer-cult]
        learners: is.rememberer
        grants: [aura.rememberers-song]
      aura.rememberers-song:
        name: Songster
        summary: Friends within 6" re-roll failed Ld tests with +1 Ld.
        gives: condition.rememberers-song
        range: 6
        works: not down
      condition.rememberers-song:
        name: Roused by song
        summary: He re-rolls failed Ld tests with +1 Ld.
        modifiers:
          - {stat: test-reroll, set: 1, when: test.leadership}
          - {stat: test-reroll-bonus, add: 1, when: test.leadership}

      skill.song-of-honour:
        name: Song of Honour
        summary: If a Slayer dies after a battle, every Hero and henchman gains 1 experience.
        aka: [Song of Honor]
        lists: [slayer-cult]
        learners: is.rememberer
      condition.dirge-due:
        name: A Slayer to honour
        summary: Every Hero and henchman is about to gain 1 experience.
        reacts:
          - event: exploring
            for: warband
            do:
              - {gain: {experience: 1}, to: each warrior who hero or henchman}
              - {take: condition.dirge-due}

      sample.dwarf-slayer-cult:
        name: The Last Oath
        warriors:
          - {name: Grombold, type: giant-slayer, gear: [dwarf-axe, hammer]}
          - {name: Skalf, type: doomseeker, gear: [whirling-blades]}
          - {name: Durgin, type: doomseeker, gear: [double-handed-weapon]}
          - {name: Old Hamnir, type: rememberer, gear: [axe, crossbow]}
          - {name: The Oathbound, type: cult-troll-slayer, gear: [axe]}
          - {name: The Hurler, type: axe-hurler, gear: [slayer-throwing-axes]}
          - {name: The Shorn, type: stubble, count: 2, gear: [axe, hammer]}
