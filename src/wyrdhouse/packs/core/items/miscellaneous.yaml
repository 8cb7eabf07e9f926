rules:
  miscellaneous-equipment:
    title: Miscellaneous equipment
    summary: Charms, tools and books. They are for Heroes only.
    rulings:
      - >-
        When the engine rolls, a rabbit's foot is offered on his failed tests, casting rolls, rolls
        to hit and to wound, parries and saves against attacks. No die is re-rolled twice.
    add:
      item.blessed-water:
        name: Blessed water
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Thrown once, 2 x S inches. A hit wounds the Undead, Daemons or the Possessed, with no
          armour save.
        aka: [holy water]
        tags: [one-use, quick-to-aim]
        cost: 10
        cost_dice: 3D6
        rarity: 6
        buyers: not warband.undead
        users: [hero, not is.undead, not is.possessed]
        sets: {own-shot: 1}
        modifiers:
          - {stat: range-per-strength, set: 2, when: blow.blessed-water}
          - {stat: wounds-automatically, set: 1, when: blow.blessed-water}
          - {stat: ignores-armour, set: 1, when: blow.blessed-water}
          - {stat: once-a-battle, set: 1, when: blow.blessed-water}
          - stat: cannot-fire
            set: 1
            when: [blow.blessed-water, aiming, not enemy.is.undead, not enemy.is.daemon, not enemy.is.possessed]

      item.bugmans-ale:
        name: Bugman's ale
        grade: core
        publication: Mordheim Rulebook
        summary: The warband, Elves apart, is immune to fear for one battle.
        aka: [Bugman's beer]
        tags: [one-use]
        cost: 50
        cost_dice: 3D6
        rarity: 9
        users: [hero, not is.elf]
        reacts:
          - event: musters
            id: drink
            when: not has.full-of-ale
            do:
              - may: pass it round?
                do:
                  - {note: item-used, about: item.bugmans-ale}
                  - {give: condition.full-of-ale, to: warband}

      item.cathayan-silk-clothes:
        name: Cathayan silk clothes
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          A Mercenary leader re-rolls his first failed Rout test. If he goes out of action they are
          ruined on 1-3.
        aka: [Cathayan silks, Cathayan silk, silk clothes]
        users: hero
        cost: 50
        cost_dice: 2D6
        rarity: 9
        modifiers:
          - {stat: test-reroll-once, set: 1, when: [test.rout, leader, warband.mercenary]}

      item.elven-cloak:
        name: Elven cloak
        grade: core
        publication: Mordheim Rulebook
        summary: Shots at the wearer are at -1 to hit.
        aka: [elf cloak]
        users: hero
        cost: 100
        cost_dice: D6x10
        rarity: 12
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: shooting}

      item.garlic:
        name: Garlic
        grade: core
        publication: Mordheim Rulebook
        summary: For one battle, a Vampire must pass a Ld test to charge the bearer.
        tags: [one-use]
        users: hero
        cost: 1
        buyers: not warband.undead
        modifiers: [{stat: used-up, set: 1, when: item.garlic}]
        reacts:
          - event: about-to-be-charged
            when: other.is.vampire
            do: {test: leadership, to: other, failed: cancel}

      item.halfling-cookbook:
        name: Halfling cookbook
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          The warband may have one more member. No use to the Undead or the Carnival of Chaos.
        aka: [cookbook]
        users: hero
        cost: 30
        cost_dice: 3D6
        rarity: 7
        modifiers:
          - stat: max-size
            add: 1
            stacking: cookbook
            when: [not warband.undead, not warband.carnival-of-chaos]

      item.healing-herbs:
        name: Healing herbs
        grade: core
        publication: Mordheim Rulebook
        summary: Out of combat, restores all lost Wounds in the recovery phase.
        aka: [herbs]
        users: hero
        cost: 20
        cost_dice: 2D6
        rarity: 8
        reacts:
          - {event: recovers, when: [not engaged, not senseless], do: {gain: {wounds: W}}}

      item.holy-relic:
        name: Holy relic
        grade: core
        publication: Mordheim Rulebook
        summary: The bearer passes his first Ld test of the battle.
        aka: [unholy relic, relic, holy (unholy) relic]
        users: hero
        cost: 15
        cost_dice: 3D6
        rarity: 8
        modifiers:
          - {stat: first-test-passes, set: 1, when: test.leadership}

      item.holy-tome:
        name: Holy tome
        grade: core
        publication: Mordheim Rulebook
        summary: +1 to the roll for a prayer.
        cost: 100
        cost_dice: D6x10
        rarity: 8
        buyers: {any: [warband.sisters, is.priest]}
        users: [hero, {any: [warband.sisters, is.priest]}]
        modifiers:
          - {stat: casting-roll, add: 1, when: prayer, stacking: holy-tome}

      item.hunting-arrows:
        name: Hunting arrows
        grade: core
        publication: Mordheim Rulebook
        summary: +1 to injury rolls caused with any bow. They last the campaign.
        users: hero
        cost: 25
        cost_dice: D6
        rarity: 8
        modifiers:
          - {stat: injury-roll, add: 1, when: item.bow, stacking: hunting-arrows}

      item.lantern:
        name: Lantern
        grade: core
        publication: Mordheim Rulebook
        summary: Spots hidden enemies 4" further away, and sees 4" further where sight is limited.
        tags: [lantern]
        users: hero
        cost: 10
        adds: {spotting: 4}
        sets: {light: 4}

      item.lucky-charm:
        name: Lucky charm
        grade: core
        publication: Mordheim Rulebook
        summary: The first hit of a battle is discarded on 4+.
        aka: [charm, luck charm]
        users: hero
        cost: 10
        rarity: 6
        sets: {first-hit-save: 3}

      item.mordheim-map:
        name: Mordheim map
        grade: core
        publication: Mordheim Rulebook
        summary: A D6 tells whether it is false, picks a scenario, or re-rolls exploration dice.
        aka: [map, map of Mordheim]
        users: hero
        cost: 20
        cost_dice: 4D6
        rarity: 9
        use: read-a-map
        used_at_once: true

      item.net:
        name: Net
        grade: core
        publication: Mordheim Rulebook
        summary: >-
          Thrown once, 8". A target that fails a Strength test loses its next move, shot and spell.
        tags: [one-use]
        users: hero
        cost: 5
        sets: {net-range: 8}

      item.rabbits-foot:
        name: Rabbit's foot
        grade: 1a
        publication: Mordheim Annual 2002
        summary: Re-rolls one die in the battle or, if unused, one exploration die.
        aka: [rabbit foot, rabbit's paw, rabbit paw]
        tags: [reroll-charm]
        users: hero
        cost: 10
        rarity: 5
        modifiers:
          - {stat: exploration-rerolls, add: 1, when: [unhurt, not used.rabbits-foot]}

      pool.rabbits-foot:
        name: Rabbit's foot
        of: item.rabbits-foot
        points: 1
        rerolls: die
        only: [to-hit, to-wound, parry, save, test, cast, critical, wounds, injury]

      item.rope-and-hook:
        name: Rope and hook
        grade: core
        publication: Mordheim Rulebook
        summary: Re-rolls failed climbing tests.
        aka: [rope & hook, rope, grappling hook, hook and rope]
        users: hero
        cost: 5
        modifiers:
          - {stat: test-reroll, set: 1, when: test.climb}

      item.superior-blackpowder:
        name: Superior blackpowder
        grade: core
        publication: Mordheim Rulebook
        summary: +1 S for the bearer's guns, for one battle.
        aka: [superior powder]
        tags: [one-use, powder]
        users: hero
        cost: 30
        rarity: 11
        modifiers:
          - {stat: hit-strength, add: 1, when: item.blackpowder, stacking: powder}

      item.tome-of-magic:
        name: Tome of magic
        grade: core
        publication: Mordheim Rulebook
        summary: A wizard learns one random spell, from his own lore or Lesser Magic.
        aka: [magic tome]
        users: hero
        cost: 200
        cost_dice: D6x25
        rarity: 12
        buyers: not warband.sigmarite
        use: read-a-tome
