rules:
  forest-goblins:
    title: Forest Goblins
    summary: A swarm of Goblins from the deep woods, with poison and a Gigantic Spider.
    credit: The Nemesis Crown development team
    supplement: true
    rulings:
      - >-
        One transcription gives the Chieftain Strength skills in place of Academic and Speed, and the
        henchmen a short bow in place of a bow. We follow the printed tables.
      - Throwing weapons are throwing knives.
      - A Brave's loss of Animosity is a skill, Steady Temper.
      - The roll for Magic Gubbinz is made as his shooting phase begins.
      - Weapons are poisoned after a battle, before the search for rare items. A group pays for each model.
      - >-
        The Chieftain and the Gigantic Spider stay two models while he rides it, and it follows his move.
        A shooter aims at either of them, with no roll to see which is hit.
    add:
      list.forest-goblins:
        name: Forest Goblins
        summary: Cheap, many and quarrelsome, with blowpipes and a spider.
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, greenskin, evil]
        gold: 500
        min: 3
        max: 20
        warriors: [
          forest-goblin-chieftain, forest-goblin-brave, forest-goblin-shaman, forest-goblin,
          red-toof-goblin, slugga, gigantic-spider,
        ]
        members_have: [ability.woodland-movement]
        grants: [ability.spider-poison]
        modifiers:
          - {stat: may-buy, set: 1, when: item.blowpipe}
          - {stat: rarity, set: 0, when: item.blowpipe}

      warrior.forest-goblin-chieftain:
        name: Chieftain
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 50
        experience: 17
        profile: 4 3 4 3 3 1 4 1 7
        race: goblin
        equipment: [forest-goblin-hero]
        skill_lists: [combat, shooting, academic, speed]
        grants: [ability.ride-spiders]

      warrior.forest-goblin-brave:
        name: Brave
        rank: hero
        max: 4
        cost: 20
        experience: 6
        profile: 4 2 3 3 3 1 3 1 6
        race: goblin
        equipment: [forest-goblin-hero]
        skill_lists: [combat, shooting, speed, forest-goblins]
        grants: [ability.animosity]
        sets: {quarrelsome: 1}

      warrior.forest-goblin-shaman:
        name: Shaman
        rank: hero
        max: 1
        cost: 20
        experience: 6
        profile: 4 2 3 3 3 1 4 1 6
        race: goblin
        equipment: [forest-goblin-hero]
        skill_lists: [academic, speed]
        grants: [ability.forest-goblin-magic]

      warrior.forest-goblin:
        name: Forest Goblin
        rank: henchman
        cost: 15
        profile: 4 2 3 3 3 1 3 1 6
        race: goblin
        equipment: [forest-goblin-henchman]
        grants: [ability.animosity]

      warrior.red-toof-goblin:
        like: warrior.forest-goblin
        name: Red Toof Goblin
        aka: [Red Toof Boy, Red Toof Boyz]
        max: 5
        cost: 25
        grants+: [ability.red-toof-berserker]

      warrior.slugga:
        like: warrior.forest-goblin
        name: Slugga
        max: 5
        cost: 20
        grants+: [ability.slugga]

      warrior.gigantic-spider:
        name: Gigantic Spider
        tags: [animal]
        rank: henchman
        max: 1
        cost: 200
        profile: 6 3 0 5 5 3 4 2 4
        grants: [
          ability.fear, ability.large, ability.gigantic-spider-venom, ability.stupidity,
          ability.no-experience,
        ]

      equipment.forest-goblin-hero:
        name: Heroes
        items: [
          dagger, axe, sword, double-handed-weapon, spear, halberd, boss-pole, blowpipe, short-bow,
          light-armour, shield,
        ]
        prices: {spear: 5}

      equipment.forest-goblin-henchman:
        name: Henchmen
        items: [dagger, sword, spear, blowpipe, throwing-knives, bow, shield]
        prices: {spear: 5}

      ability.red-toof-berserker:
        name: Berserker
        summary: Frenzied. He ignores animosity in a turn that he begins within charge range of an enemy.
        grants: [ability.frenzy]
        reacts:
          - event: turn-begins
            order: 10
            when: [not engaged, not down, not fleeing, stat.quarrelsome > 0]
            do:
              if: count(enemy within M * 2) > 0
              ask: is an enemy within his charge range?
              then: {give: condition.kept-in-line, until: turn-ends, quiet: true}

      ability.slugga:
        name: Slugga
        summary: Throws up to three missiles a turn.
        modifiers: [{stat: shots, set: 3, when: item.throwing-knives}]

      ability.gigantic-spider-venom:
        name: Poisonous
        summary: Its bite stuns on an injury roll of 2-4.
        modifiers:
          - {stat: stuns-sooner, add: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      ability.ride-spiders:
        name: Ride Spiders
        summary: >-
          He may ride the Gigantic Spider, which gives him its Movement and +1 to his save, and spares it
          its stupidity. He needs no skill to ride a Giant Spider.
        reacts:
          - event: battle-begins
            id: mount-the-spider
            when: [on-table, not mounted, count(friend who is.gigantic-spider) > 0]
            do:
              may: does he ride the Gigantic Spider?
              do:
                - give: condition.spider-rider
                - {give: condition.ridden-spider, to: friend who is.gigantic-spider}
      condition.spider-rider:
        name: Riding the Spider
        summary: He moves 6", and has +1 to his armour save.
        sets: {M: 6}
        modifiers: [{stat: armour-save, add: 1, stacking: mount}]
        reacts:
          - event: moves
            do:
              tell: The Gigantic Spider goes with {he}.
              do: {use: outcome.spider-keeps-up}
          - {event: battle-begins, order: 10, do: {do: {use: outcome.spider-keeps-up}, tell: "{he} starts on the Spider."}}
          - {event: friend-falls, when: other.is.gigantic-spider, do: {take: condition.spider-rider}}
      outcome.spider-keeps-up:
        name: The Spider carries him
        do:
          for: friend who has.ridden-spider and not engaged and not down
          do:
            - {move: 24, toward: other}
            - {engage: nearest enemy within 2, inches: 3, as_charge: true, when: other.charging}
      condition.ridden-spider:
        name: Ridden
        summary: It takes no stupidity test, and goes where its rider goes.
        modifiers:
          - {stat: stupid, at_most: 0}
          - {stat: barred, add: 1, when: not forced, label: It goes where its rider goes}
        reacts:
          - {event: friend-falls, when: other.has.ride-spiders, do: {take: condition.ridden-spider}}

      ability.spider-poison:
        name: Poisoned Weapons
        summary: >-
          After a battle, a warrior may have one weapon poisoned for good, for 25 gc. The poison adds
          nothing to what the weapon sells for.
        modifiers: [{stat: resale, add: -12.5, when: item.spider-poison}]
        reacts:
          - event: before-trading
            for: warband
            when: gold >= 25
            do:
              for: chosen warrior who is.goblin and (hero or henchman) and gold >= 25 * models
              up_to: gold / 25
              id: poison
              name: at 25 gc a model
              do:
                when: gold >= 25 * models
                do: [{spend: {gold: 25 * models}}, {give: upgrade.spider-poison}]
      upgrade.spider-poison:
        name: Poisoned
        summary: +1 to the injury rolls that it causes.
        aka: [Poisoned weapon]
        grade: 1b
        publication: The Nemesis Crown
        fits: [warband.forest-goblins, slot.melee or slot.missile]
        cost_plus: 25
        modifiers:
          - {stat: injury-roll, add: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      item.magic-gubbinz:
        name: Magic gubbinz
        summary: On 4+, the Shaman re-rolls a failed casting roll.
        grade: 1b
        publication: The Nemesis Crown
        buyers: warband.forest-goblins
        users: is.forest-goblin-shaman
        cost: 50
        rarity: 9
        reacts:
          - event: shooting-begins
            when: not down
            do: {roll: D6, needs: 4, passed: {give: condition.gubbinz-humming, until: turn-ends}}
      condition.gubbinz-humming:
        {name: Humming gubbinz, summary: He re-rolls a failed casting roll., sets: {casting-reroll: 1}}

      item.red-toof-jewellery:
        name: Red Toof tribal jewellery
        summary: The wearer is frenzied. It never comes off.
        grade: 1b
        publication: The Nemesis Crown
        buyers: warband.forest-goblins
        users: [hero, is.goblin]
        bound: true
        cost: 40
        rarity: 9
        grants: [ability.frenzy]

      skill-list.forest-goblins: {name: Forest Goblin, special: true}

      skill.steady-temper:
        name: Steady Temper
        aka: [Remove Animosity]
        summary: He no longer suffers from animosity.
        lists: [forest-goblins]
        learners: is.forest-goblin-brave
        modifiers: [{stat: quarrelsome, at_most: 0}]

      sample.forest-goblins:
        name: The Black Web Tribe
        warriors:
          - {name: Snikrit, type: forest-goblin-chieftain, gear: [boss-pole, short-bow]}
          - {name: Mad Nabbit, type: forest-goblin-shaman, gear: [axe], traits: [spell.gaze-of-mork]}
          - {name: Gritz, type: forest-goblin-brave, gear: [short-bow]}
          - {name: Skab, type: forest-goblin-brave, gear: [short-bow]}
          - {name: Yik, type: forest-goblin-brave, gear: [axe]}
          - {name: Nub, type: forest-goblin-brave, gear: [axe]}
          - {name: Da Stikkas, type: forest-goblin, count: 3, gear: [spear]}
          - {name: Foamy, type: red-toof-goblin, gear: [sword]}
          - {name: Eight-Legs, type: gigantic-spider}
    with:
      core.blazing-saddles:
        patch:
          ability.ride-spiders:
            reacts+: [{event: musters, when: has.giant-spider, do: {use: outcome.takes-the-reins}}]
