rules:
  vampire-hunters-of-sylvania:
    title: Vampire Hunters of Sylvania
    summary: Hunters of the Undead, with a Priest of Morr and whoever will follow them.
    credit: Tom Bell, in Letters of the Damned 5
    supplement: true
    rulings:
      - A silver-tip stake costs 10 gc on the lists, and 15 gc at the trading post, as printed.
      - The stake's +1 to injury rolls is only against Vampires.
      - A hunter who carries a missile weapon need not make for a Vampire.
      - Thirst for Vengeance gives its attack against any enemy.
      - Touch of Darkness lifts every limit on his sight, whether of night, fog or the sewers.
      - A throat guard saves against each wound that a Vampire deals in close combat, critical or not.
    add:
      list.vampire-hunters-of-sylvania:
        name: Vampire Hunters of Sylvania
        grade: 2a
        publication: Letters of the Damned 5
        summary: Unofficial. A small band with stakes, hounds and a hatred of Vampires.
        aka: [Vampire Hunters]
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        warriors: [
          sylvania-vampire-hunter, sylvania-priest-of-morr, sylvania-slayer, sylvania-villager,
          sylvania-pilgrim, sylvania-wolfhound,
        ]

      warrior.sylvania-vampire-hunter:
        name: Vampire Hunter
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [sylvania-hunter]
        skill_lists: [combat, shooting, academic, strength, speed, vampire-hunters]
        grants: [ability.stake-the-vampire]

      warrior.sylvania-priest-of-morr:
        name: Priest of Morr
        rank: hero
        max: 1
        cost: 35
        experience: 12
        profile: 4 2 2 3 3 1 4 1 9
        race: human
        equipment: [sylvania-priest]
        skill_lists: [academic, speed, vampire-hunters]
        grants: [ability.sylvania-rites, ability.immune-to-all-alone, ability.no-armour]

      warrior.sylvania-slayer:
        name: Slayer
        rank: hero
        max: 3
        cost: 25
        experience: 8
        profile: 4 3 3 3 3 1 3 1 8
        race: human
        equipment: [sylvania-hunter]
        skill_lists: [combat, shooting, strength, speed, vampire-hunters]
        grants: [ability.stake-the-vampire]

      warrior.sylvania-villager:
        name: Villager
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [sylvania-villager]

      warrior.sylvania-pilgrim:
        name: Pilgrim
        aka: [Pilgrim of the Dark Shroud]
        rank: henchman
        max: 4
        cost: 40
        profile: 4 3 3 4 4 1 3 1 10
        race: human
        equipment: [sylvania-pilgrim]
        grants: [ability.fanatical, ability.sylvania-blunt]

      warrior.sylvania-wolfhound:
        name: Wolfhound
        tags: [dog]
        rank: henchman
        max: 4
        cost: 15
        profile: 6 4 0 4 3 1 4 1 5
        grants: [ability.animal]

      equipment.sylvania-hunter:
        name: Vampire Hunter Heroes
        items: [
          dagger, hammer, axe, sword, scythe, silver-tip-stake, double-handed-weapon, crossbow,
          pistol, crossbow-pistol, light-armour, shield, helmet, blessed-water, blessed-bolts,
          holy-relic, throat-guard,
        ]
        prices: {silver-tip-stake: 10, crossbow-pistol: 15}
      equipment.sylvania-priest:
        name: Priest of Morr
        items: [dagger, scythe, blessed-water, holy-relic, throat-guard]
      equipment.sylvania-pilgrim:
        name: Pilgrim
        items: [mace, hammer, silver-tip-stake]
        prices: {silver-tip-stake: 10}
      equipment.sylvania-villager:
        name: Villager
        items: [dagger, mace, hammer, axe, sword, spear]

      limit.sylvania-priests-arms:
        summary: A Priest of Morr carries no weapon but daggers and a scythe.
        of: gear
        when: is.sylvania-priest-of-morr
        counts: [slot.melee or slot.missile, not item.dagger, not item.scythe]
        at_most: 0

      ability.stake-the-vampire:
        name: Stake the Vampire!
        summary: Hates Vampires. Unless he can shoot, he must make for one whom he sees.
        modifiers: [{stat: hates, set: 1, when: enemy.is.vampire}]
        reacts:
          - event: must-move
            when:
              - [not missile-weapon, not down, not engaged, not fleeing, not immovable, not move-spent]
              - count(enemy who is.vampire) > 0
            do:
              tell: "If {he} sees a Vampire, he must move toward it."
              do:
                rush: nearest enemy who is.vampire and in-sight
                when: count(enemy who is.vampire and in-sight) > 0
      ability.sylvania-blunt:
        name: Blunt
        summary: Uses only bludgeons and the silver-tip stake, whatever he learns.
        modifiers:
          - stat: may-use
            at_most: 0
            when: [slot.melee or slot.missile, not item.bludgeoning, not item.silver-tip-stake]

      item.scythe:
        name: Scythe
        grade: 2a
        publication: Letters of the Damned 5
        summary: +1 S. Takes both hands.
        tags: [two-handed, bladed]
        slot: melee
        cost: 10
        buyers: warband.vampire-hunters-of-sylvania
        adds: {hit-strength: 1}
      item.silver-tip-stake:
        name: Silver-tip stake
        grade: 2a
        publication: Letters of the Damned 5
        summary: +1 to injury rolls against a Vampire.
        tags: [one-handed, thrusting]
        slot: melee
        cost: 15
        buyers: warband.vampire-hunters-of-sylvania
        modifiers: [{stat: injury-roll, add: 1, when: enemy.is.vampire}]
      item.throat-guard:
        name: Throat guard
        grade: 2a
        publication: Letters of the Damned 5
        summary: A special 6+ save against a Vampire's blows.
        cost: 10
        rarity: 7
        buyers: warband.vampire-hunters-of-sylvania
        users: hero
        modifiers: [{stat: ward-save, set: 1, when: [melee, enemy.is.vampire]}]

      skill-list.vampire-hunters: {name: Vampire Hunter, special: true}
      skill.sylvania-iron-will:
        name: Iron Will
        summary: Immune to fear.
        lists: [vampire-hunters]
        learners: not is.sylvania-priest-of-morr
        grants: [ability.immune-to-fear]
      skill.righteous-aura:
        like: skill.sign-of-sigmar
        name: Righteous Aura
        summary: The Undead and the Possessed lose an attack against him in the first round, down to 1.
        lists: [vampire-hunters]
        learners: not is.sylvania-priest-of-morr
      skill.thirst-for-vengeance:
        name: Thirst for Vengeance
        summary: Hates the Undead, and has +1 attack when he charges.
        lists: [vampire-hunters]
        modifiers:
          - {stat: hates, set: 1, when: enemy.is.undead}
          - {stat: attacks, add: 1, when: charging}
      skill.blessing-of-morr:
        name: Blessing of Morr
        summary: +1 to injury rolls against the Undead.
        lists: [vampire-hunters]
        modifiers: [{stat: injury-roll, add: 1, when: enemy.is.undead}]
      skill.touch-of-darkness:
        name: Touch of Darkness
        summary: Darkness does not limit his sight.
        lists: [vampire-hunters]
        learners: not is.sylvania-priest-of-morr
        modifiers: [{stat: sight, at_least: 1000}]

      sample.vampire-hunters-of-sylvania:
        name: The Dawn Watch
        warriors:
          - {name: Konrad Voss, type: sylvania-vampire-hunter, gear: [sword, silver-tip-stake, crossbow]}
          - {name: Father Mord, type: sylvania-priest-of-morr, gear: [scythe], traits: [spell.sylvania-hand-of-morr]}
          - {name: Anneke, type: sylvania-slayer, gear: [hammer, crossbow]}
          - {name: Ruprecht, type: sylvania-slayer, gear: [sword, crossbow-pistol]}
          - {name: Jost, type: sylvania-slayer, gear: [double-handed-weapon]}
          - {name: The Shrouded, type: sylvania-pilgrim, count: 3, gear: [mace, mace]}
          - {name: The Miller, type: sylvania-villager, gear: [spear]}
          - {name: The Pack, type: sylvania-wolfhound, count: 2}
