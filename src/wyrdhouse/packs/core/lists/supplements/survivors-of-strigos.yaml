rules:
  survivors-of-strigos:
    title: Survivors of Strigos
    summary: A Strigoi Vampire, and the Strigany who wander with him.
    credit: Brahm Tazoul, in the Sylvania supplement
    supplement: true
    rulings:
      - One transcription gives the Domnu Strength skills in place of Speed. We take Speed.
      - The Strigoi has no equipment list, so he wears no armour either.
      - His hatred and his frenzy act although he is immune to psychology.
      - The Curse of the Revenant is rolled for in his recovery phase.
      - Each Hero with Light Fingers may find his own shard, which counts after the battle.
      - Against a spell, the Wristbands save after the roll to wound.
      - The list has no Zombies, so it treats a Straggler, Prisoners or a captive as the living do.
    add:
      list.survivors-of-strigos:
        name: Survivors of Strigos
        grade: 2a
        publication: Sylvania
        summary: Unofficial. A brute of a Vampire with living servants, who carry on if he dies.
        aka: [Strigany, Strigoi, Strigos]
        tags: [unofficial, undead, evil, zombieless]
        gold: 500
        min: 3
        max: 12
        warriors: [strigoi-vampire, strigany-seer, domnu, strigany, ghoul, strigos-giant-bat]

      warrior.strigoi-vampire:
        name: Strigoi Vampire
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 115
        experience: 20
        profile: 6 4 4 4 4 2 6 2 8
        race: vampire
        skill_lists: [combat, strength, speed, strigoi]
        grants: [ability.undead, ability.strigoi-kindred-hatred]

      warrior.strigany-seer:
        name: Seer
        rank: hero
        max: 1
        cost: 40
        experience: 12
        profile: 4 2 3 3 3 1 3 1 7
        race: human
        equipment: [strigany-hero]
        skill_lists: [academic, speed, strigany]
        grants: [ability.strigany-charms, ability.strigany-seeker]

      warrior.domnu:
        name: Domnu
        rank: hero
        max: 3
        cost: 30
        experience: 4
        profile: 4 3 3 3 3 1 3 1 8
        race: human
        equipment: [strigany-hero]
        skill_lists: [combat, speed, strigany]
        grants: [ability.strigany-ward, ability.strigany-child-of-darkness]

      warrior.strigany:
        name: Strigany
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [strigany-henchman]

      warrior.strigos-giant-bat:
        name: Giant Bat
        tags: [animal]
        rank: henchman
        max: 2
        cost: 40
        profile: 6 3 0 3 3 2 3 1 6
        grants: [ability.no-experience, ability.flies, ability.large, ability.strigos-sonic]

      equipment.strigany-hero:
        name: Strigany Heroes
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, chest-talon, double-handed-weapon,
          throwing-knives, bow, short-bow, light-armour, heavy-armour, shield, helmet,
          black-gold-wristbands, ring-of-strigos, holy-relic, cursed-book,
        ]
      equipment.strigany-henchman:
        name: Strigany henchmen
        items: [dagger, mace, hammer, axe, sword, spear, throwing-knives, light-armour, shield]

      ability.strigoi-kindred-hatred:
        name: Kindred Hatred
        summary: Hates Vampires of any other bloodline.
        modifiers:
          - stat: hit-reroll
            set: 6
            when: [melee, first-round, enemy.is.vampire, not enemy.is.strigoi-vampire]
      ability.strigany-seeker: {like: ability.kislev-seeker, name: Seeker}
      ability.strigany-ward:
        name: Gypsy Ward
        summary: Ignores a hostile spell or prayer on 5+.
        sets: {spell-save: 2}
      ability.strigany-child-of-darkness:
        name: Child of Darkness (not enforced)
        summary: Immune to Spooky, a rule of the Sylvania setting that the app does not have.
        tags: [not-enforced]
      ability.strigos-sonic:
        name: Sonic
        summary: May charge an enemy whom it cannot see, with no test.
        sets: {blind-charge: 48}
        modifiers: [{stat: test-passes, set: 1, when: test.sense}]

      item.chest-talon:
        name: Chest talon
        grade: 2a
        publication: Sylvania
        summary: +1 S, and +1 to wound a Vampire. Takes both hands.
        tags: [two-handed, thrusting]
        slot: melee
        cost: 15
        buyers: warband.survivors-of-strigos
        adds: {hit-strength: 1}
        modifiers: [{stat: to-wound, add: 1, when: enemy.is.vampire}]
      item.black-gold-wristbands:
        name: Black gold wristbands
        grade: 2a
        publication: Sylvania
        summary: A 6+ save against missiles and magical hits, or 4+ against missiles with Dodge.
        cost: 35
        cost_dice: 2D6
        rarity: 10
        buyers: warband.survivors-of-strigos
        users: hero
        modifiers:
          - {stat: dodge, add: 1, when: shooting, stacking: wristbands}
          - {stat: ward-save, set: 1, when: spell}
      item.ring-of-strigos:
        name: Ring of Strigos
        grade: 2a
        publication: Sylvania
        summary: Ignores a hostile spell on a 6.
        cost: 20
        cost_dice: D6
        rarity: 9
        buyers: warband.survivors-of-strigos
        users: hero
        modifiers: [{stat: spell-save, set: 1, when: not prayer}]
      item.cursed-book:
        name: Cursed book
        grade: 2a
        publication: Sylvania
        summary: Enemies within 2" are at -1 to hit in close combat.
        cost: 50
        cost_dice: 3D6
        rarity: 11
        buyers: warband.survivors-of-strigos
        users: hero
        grants: [aura.cursed-book]
      aura.cursed-book:
        name: Cursed Aura
        summary: Enemies within 2" are at -1 to hit in close combat.
        gives: condition.strigos-cursed-aura
        range: 2
        to: enemies
      condition.strigos-cursed-aura:
        name: Near the cursed book
        summary: -1 to hit in close combat.
        modifiers: [{stat: to-hit, add: -1, when: melee}]

      skill-list.strigoi: {name: Strigoi Vampire, special: true}
      skill.strigoi-iron-sinews:
        name: Iron Sinews
        summary: +1 S.
        lists: [strigoi]
        learners: is.strigoi-vampire
        adds: {S: 1}
      skill.great-thirster:
        name: Great Thirster
        summary: Once he puts a model out of action he is frenzied, until he is knocked down.
        lists: [strigoi]
        learners: is.strigoi-vampire
        reacts: [{event: fells, when: not has.strigoi-thirst, do: {give: condition.strigoi-thirst}}]
      condition.strigoi-thirst:
        name: The great thirst
        summary: He doubles his Attacks and must charge, until he is knocked down.
        modifiers:
          - {stat: attacks, times: 2, when: not frenzied}
          - {stat: compelled, add: 1, when: action.charge, label: He is frenzied and must charge}
        reacts: [{event: downed, do: {take: condition.strigoi-thirst}}]
      skill.curse-of-the-revenant:
        name: Curse of the Revenant
        summary: Regains a lost Wound on 5+ in each of his turns.
        lists: [strigoi]
        learners: has.great-thirster
        reacts:
          - {event: recovers, when: wounds < W, do: {roll: D6, needs: 5, passed: {gain: {wounds: 1}}}}
      skill.strigoi-dark-arts:
        name: Dark Arts
        summary: He becomes a wizard, and rolls for a spell of the Dark Arts.
        lists: [strigoi]
        learners: is.strigoi-vampire
        grants: [ability.strigoi-magic]
        reacts: [{event: learning, when: trait.strigoi-dark-arts, do: {learn: lore.dark-arts}}]

      skill-list.strigany: {name: Strigany, special: true}
      skill.strigany-light-fingers:
        name: Light Fingers
        summary: Finds a shard of wyrdstone in any battle in which he puts an enemy out of action.
        lists: [strigany]
        learners: is.human
        reacts: [{event: after-battle, when: [hero, kills > 0], do: {gain: {wyrdstone: 1}}}]
      skill.practiced-arm:
        name: Practiced Arm
        summary: Throws two knives a turn at one target, with +1 to their injury rolls.
        lists: [strigany]
        learners: is.human
        modifiers:
          - {stat: shots, set: 2, when: item.throwing-knives}
          - {stat: injury-roll, add: 1, when: item.throwing-knives}

      sample.survivors-of-strigos:
        name: The Last Caravan
        warriors:
          - {name: Vorag, type: strigoi-vampire}
          - {name: Baba Ilinca, type: strigany-seer, gear: [mace], traits: [spell.strigany-age-of-stone]}
          - {name: Mirko, type: domnu, gear: [chest-talon]}
          - {name: Danior, type: domnu, gear: [sword, bow]}
          - {name: Luca, type: domnu, gear: [mace, bow]}
          - {name: The Cousins, type: strigany, count: 3, gear: [mace]}
          - {name: The Gnawers, type: ghoul, count: 2}
          - {name: Nightwing, type: strigos-giant-bat}
