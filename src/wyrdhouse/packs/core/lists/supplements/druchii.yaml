rules:
  druchii:
    title: Druchii
    summary: A second list of Dark Elves, with Witch Elves, Slavehounds and darksteel.
    credit: Druchii.net
    supplement: true
    rulings:
      - Any Elf who is neither a Dark Elf nor in a Wood Elf warband is hated as a High Elf.
      - Their beastlash and sea dragon cloak differ from those of that list, and are items of their own.
      - The Witch Elves' cheap Black Lotus is an item of its own, which only they may use.
      - Frenzied Charge is used only to reach a new enemy.
      - Pack Work is settled as the turn begins, for the enemies whom a Slavehound then sees.
      - We have no page for the Shade Scout, whom they may also hire.
    add:
      list.druchii:
        name: Druchii
        summary: Dark Elf raiders, who come for slaves and find more wyrdstone.
        grade: 2a
        publication: Mordheimer's Information Centre
        tags: [unofficial, elf, dark-elves, evil]
        gold: 500
        min: 3
        max: 12
        hires:
          any: [
            is.pit-fighter, is.ogre-bodyguard, is.warlock, is.imperial-assassin, is.tilean-marksman,
            is.highwayman, is.duellist, is.witch, is.emissary-of-chaos, is.human-scout,
            is.old-prospector, is.dark-elf-assassin, is.pathfinder, is.nomad-scout, is.thief,
            dramatis-persona,
          ]
        warriors: [
          druchii-noble, druchii-sorceress, druchii-beastmaster, druchii-lordling, druchii-corsair,
          druchii-shade, witch-elf, slavehound,
        ]
        grants: [ability.druchii-slavers]
        modifiers:
          - stat: stocked
            at_most: 0
            when: {any: [item.beastlash, item.sea-dragon-cloak]}

      race.druchii:
        name: Druchii
        tags: [elf]
        maximums: 5 7 7 4 3 3 9 4 10

      warrior.druchii-noble:
        name: Noble
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 75
        experience: 20
        profile: 5 5 4 3 3 1 6 1 9
        race: druchii
        equipment: [druchii-hero]
        skill_lists: [combat, shooting, academic, speed, druchii]
        grants: [ability.druchii-kin]

      warrior.druchii-sorceress:
        name: Sorceress
        tags: [dark-elf-sorceress]
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 5 3 3 3 3 1 5 1 8
        race: druchii
        equipment: [druchii-hero]
        skill_lists: [academic, speed, druchii]
        grants: [ability.druchii-kin, ability.druchii-dark-magic]

      warrior.druchii-beastmaster:
        name: Beastmaster
        rank: hero
        max: 1
        cost: 40
        experience: 8
        profile: 5 4 3 3 3 1 5 1 8
        race: druchii
        equipment: [druchii-hero]
        skill_lists: [combat, speed, druchii]
        grants: [ability.druchii-kin, ability.follows-the-pack]

      warrior.druchii-lordling:
        name: Lordling
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 5 4 4 3 3 1 6 1 8
        race: druchii
        equipment: [druchii-hero]
        skill_lists: [combat, shooting, speed, druchii]
        grants: [ability.druchii-kin]

      warrior.druchii-corsair:
        name: Corsair
        rank: henchman
        cost: 35
        profile: 5 4 3 3 3 1 5 1 8
        race: druchii
        equipment: [druchii-corsair]
        grants: [ability.druchii-kin]

      warrior.druchii-shade:
        name: Shade
        rank: henchman
        max: 5
        cost: 35
        profile: 5 3 4 3 3 1 5 1 8
        race: druchii
        equipment: [druchii-shade]
        grants: [ability.druchii-kin, ability.druchii-stealth]

      warrior.witch-elf:
        name: Witch Elf
        aka: [Witch Elves]
        rank: henchman
        max: 3
        cost: 45
        profile: 5 4 3 3 3 1 5 1 8
        race: druchii
        equipment: [witch-elf]
        grants: [ability.druchii-kin, ability.frenzy]

      warrior.slavehound:
        name: Slavehound
        tags: [dog]
        rank: henchman
        max: 3
        cost: 25
        profile: 7 4 0 4 3 1 4 1 5
        grants: [ability.animal, ability.slavehounds-master, ability.pack-work]

      equipment.druchii-hero:
        name: Druchii Heroes
        items: [
          dagger, axe, sword, draich, halberd, spear, druchii-beastlash, repeater-crossbow,
          crossbow-pistol, throwing-knives, helmet, light-armour, shield, buckler,
          druchii-sea-dragon-cloak, dark-venom,
        ]
        prices: {repeater-crossbow: 20, dark-venom: 15}
        only: {druchii-beastlash: is.druchii-beastmaster}
        upgrades: {darksteel: 3}

      equipment.druchii-corsair:
        name: Corsairs
        items: [
          dagger, axe, sword, halberd, spear, repeater-crossbow, helmet, light-armour, shield,
          buckler, druchii-sea-dragon-cloak,
        ]
        prices: {repeater-crossbow: 20}

      equipment.druchii-shade:
        name: Shades
        items: [dagger, axe, sword, repeater-crossbow, bow, throwing-knives, helmet, light-armour]
        prices: {repeater-crossbow: 20}

      equipment.witch-elf:
        name: Witch Elves
        items: [dagger, axe, sword, halberd, spear, helmet, light-armour, maibd-lotus]

      limit.slavehounds:
        summary: Slavehounds need a Beastmaster on the roster.
        of: models
        when: starting
        counts: is.slavehound
        at_most: 3
        per: is.druchii-beastmaster

      ability.druchii-kin:
        name: Druchii
        summary: >-
          Hates High Elves, and never uses blackpowder. If any Hero searches, the warband finds one
          more shard.
        aka: [Fey Acuity, Disdain]
        tags: [dark-elf]
        modifiers:
          - stat: hates
            set: 1
            when: [enemy.is.elf, not enemy.has.dark-elf, not enemy.warband.wood-elves-of-athel-loren]
          - {stat: may-use, at_most: 0, when: {any: [item.blackpowder, item.dark-elf-blade]}}
          - stat: exploration-shards
            add: 1
            stacking: fey-acuity
            when: [hero, unhurt]
            label: Fey Acuity

      ability.druchii-slavers:
        name: Slavers
        summary: Prisoners whom the warband finds may be sold for 3D6 gc.
        reacts:
          - event: finds
            for: warband
            when: find.prisoners
            do: {may: sell the prisoners?, do: [{gain: {gold: 3D6}, id: sold}, cancel]}

      ability.druchii-stealth: {like: ability.well-hidden, name: Natural Stealth}

      ability.slavehounds-master:
        like: ability.beastmasters-hound
        name: Beastmaster
        summary: >-
          Uses the Beastmaster's Ld within 6", and never the leader's. It stays in camp unless he
          fights.
        modifiers=:
          - {stat: kept-by, set: 6, when: enemy.is.druchii-beastmaster}
          - {stat: fielded-with, set: 1, when: enemy.is.druchii-beastmaster}
          - stat: not-for-hire
            set: 1
            when: not friend.is.druchii-beastmaster
            label: It needs a Beastmaster

      ability.pack-work:
        name: Pack Work
        summary: The Beastmaster and the other hounds may charge any enemy whom it sees, with no test.
        grants: [ability.follows-the-pack]
        reacts:
          - event: turn-begins
            when: not down
            do:
              tell: The pack may charge any enemy whom {he} sees.
              do:
                give: condition.scented
                to: each enemy within 20 who in-sight and not hidden
                until: turn-ends
                quiet: true
      condition.scented: {summary: A Slavehound has found him.}
      ability.follows-the-pack:
        name: Follows the Pack
        summary: Needs neither sight nor a test to charge an enemy whom a Slavehound sees.
        modifiers:
          - {stat: blind-charge, set: 99, when: enemy.has.scented}
          - {stat: test-passes, set: 1, when: [test.sense, enemy.has.scented]}

      item.draich:
        like: item.double-handed-weapon
        name: Draich
        summary: +2 S. Takes both hands, but does not strike last.
        grade: 2a
        publication: Mordheimer's Information Centre
        tags: [two-handed, bladed, any-double-handed]
        slot: melee
        cost: 25
        cost_dice: D6
        rarity: 8
        buyers: warband.druchii
        modifiers: []

      upgrade.darksteel:
        name: Darksteel
        summary: Stuns on 2-4, with +1 on the critical hit table.
        aka: [Darksteel blade]
        grade: 2a
        publication: Mordheimer's Information Centre
        fits: [hero, is.druchii, slot.melee]
        cost_times: 3
        rarity: 9
        adds: {critical-roll: 1}
        modifiers: [{stat: stuns-sooner, at_least: 1}]

      item.druchii-beastlash:
        like: item.beastlash
        name: Druchii beastlash
        summary: >-
          Cannot be parried, and the enemy saves at +1. +1 attack when he charges, or one that
          strikes first when he is charged. Animals fear him.
        grade: 2a
        publication: Mordheimer's Information Centre
        buyers=: warband.druchii
        users: is.druchii-beastmaster
        adds=: {armour-piercing: -1}

      item.druchii-sea-dragon-cloak:
        name: Druchii sea dragon cloak
        summary: +1 to his armour save, or +2 against shooting, on top of any armour.
        grade: 2a
        publication: Mordheimer's Information Centre
        tags: [armour]
        cost: 30
        cost_dice: 2D6
        rarity: 10
        buyers: warband.druchii
        users: {any: [hero, is.druchii-corsair]}
        modifiers:
          - {stat: armour-save, add: 1, stacking: sea-dragon}
          - {stat: armour-save, add: 2, stacking: sea-dragon, when: shooting}

      item.maibd-lotus:
        like: item.black-lotus
        name: Maibd Black Lotus
        summary: A 6 to hit wounds automatically. It is for Witch Elves only, and cannot be sold.
        aka: [Maibd poison]
        grade: 2a
        publication: Mordheimer's Information Centre
        cost: 5
        cost_dice: null
        rarity: null
        worth: 0
        buyers=: friend.is.witch-elf
        users=: is.witch-elf

      skill-list.druchii: {name: Druchii, special: true}

      skill.druchii-frenzied-charge:
        {like: skill.fury-of-khaine, name: Frenzied Charge, lists=: [druchii]}
      skill.druchii-fey-quickness:
        {like: skill.fey-quickness, name: Fey Quickness, lists=: [druchii]}
      skill.druchii-infiltration: {like: skill.infiltration, name: Infiltration, lists=: [druchii]}

      skill.druchii-poisoner:
        name: Poisoner
        summary: >-
          In place of a search for a rare item, he brews D2 doses of Dark Venom for the next battle.
        lists: [druchii]
      errand.druchii-venom:
        name: Brew Dark Venom
        summary: D2 doses, for the next battle only.
        who: [has.druchii-poisoner, unhurt]
        do: {give: item.brewed-venom, number: D2, to: warband, id: doses}

      skill.marksman-of-naggaroth:
        name: Marksman of Naggaroth
        summary: >-
          No penalty for long range with any crossbow. Standing still, he fires a repeater twice, or
          three times at -1 to hit.
        lists: [druchii]
        modifiers:
          - {stat: to-hit, add: 1, when: [long-range, {any: [item.crossbow, item.crossbow-pistol]}]}
          - {stat: shots, set: 2, when: [item.repeater-crossbow, not moved]}
          - {stat: shots, set: 3, when: [item.repeater-crossbow, not moved, rapid-fire]}

      skill.druchii-will-to-survive:
        name: Will to Survive
        summary: If a serious injury would kill him, he tests Ld to miss D3 battles instead.
        lists: [druchii]
        reacts:
          - event: injury-result
            order: 10
            when: result.dead
            do: {test: Ld, id: will, passed: [{miss: D3, id: rest}, cancel]}

      skill.druchii-keen-sight:
        name: Keen Sight
        summary: Spots hidden enemies at twice his Initiative.
        lists: [druchii]
        grants: [ability.excellent-sight]

      sample.druchii:
        name: The Black Sail
        warriors:
          - {name: Vaelith, type: druchii-noble, gear: [draich]}
          - {name: Morvane, type: druchii-sorceress, traits: [spell.druchii-doombolt]}
          - {name: Kharis, type: druchii-beastmaster, gear: [druchii-beastlash]}
          - {name: Teryn, type: druchii-lordling, gear: [sword, repeater-crossbow]}
          - {name: Sethai, type: druchii-lordling, gear: [axe, repeater-crossbow]}
          - {name: The Bride, type: witch-elf, gear: [sword]}
          - {name: The Lookout, type: druchii-shade, gear: [repeater-crossbow]}
          - {name: The Pack, type: slavehound, count: 2}
