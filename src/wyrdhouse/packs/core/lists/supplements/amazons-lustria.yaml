rules:
  amazons-lustria:
    title: Amazons (Lustria)
    summary: A war party of the jungle, with relics of the Old Ones.
    credit: Town Cryer 15
    supplement: true
    rulings:
      - One transcription gives the Eagle Warrior I 4; we follow the printed 3.
      - >-
        One transcription gives the henchwomen a double-handed weapon and no missiles or armour, and
        Jaguar Warriors a buckler in place of enchanted skins. We follow the printed lists.
      - Jungle is woods and undergrowth.
      - Skins and Charms are enchanted skins. They stop spells, but not prayers.
      - A starblade parries once in each round. Beside another thing that parries, the usual roll is made.
      - In close combat a sunstaff is a plain weapon for the second hand.
      - The conch re-rolls each of the two roll-offs, if it is lost.
    add:
      list.amazons-lustria:
        name: Amazons (Lustria)
        summary: Jungle huntresses with ancient weapons, and old foes of Lizardmen and the Norse.
        aka: [Lustrian Amazons, Amazons Lustria]
        grade: 1b
        publication: Town Cryer 15
        tags: [unofficial, human, amazon, good]
        gold: 500
        min: 3
        max: 15
        hires: is.amazon
        warriors: [serpent-priestess, eagle-warrior, piranha-warrior, lustrian-amazon, jaguar-warrior]
        members_have: [ability.amazon-isolationists, ability.norse-enmity]
        modifiers:
          - {stat: rarity, add: -1, when: item.amulet-of-the-moon}
          - {stat: may-buy, set: 1, when: item.javelins}

      warrior.serpent-priestess:
        name: Serpent Priestess
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [lustrian-heroine]
        skill_lists: [combat, academic, speed, amazons]
        grants: [ability.amazon-rituals]

      warrior.eagle-warrior:
        name: Eagle Warrior
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [lustrian-heroine]
        skill_lists: [combat, strength, speed, amazons]

      warrior.piranha-warrior:
        name: Piranha Warrior
        rank: hero
        max: 2
        cost: 30
        experience: 8
        profile: 4 3 4 3 3 1 4 1 7
        race: human
        equipment: [lustrian-heroine]
        skill_lists: [combat, shooting, speed, amazons]

      warrior.lustrian-amazon:
        name: Amazon Warrior
        rank: henchman
        min: 1
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [lustrian-henchwoman]

      warrior.jaguar-warrior:
        name: Jaguar Warrior
        rank: henchman
        max: 3
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [jaguar-warrior]
        grants: [ability.one-with-the-jungle]

      equipment.lustrian-heroine:
        name: Heroines
        items: [
          dagger, club, hammer, sword, spear, double-handed-weapon, starblade, starsword, bow,
          lustrian-sunstaff, buckler, helmet, enchanted-skins, amulet-of-the-moon, healing-herbs,
        ]
        prices: {healing-herbs: 35}

      equipment.lustrian-henchwoman:
        name: Henchwomen
        items: [
          dagger, club, hammer, sword, spear, sling, bow, lustrian-sunstaff, buckler, helmet,
          enchanted-skins,
        ]
        prices: {sling: 5}

      equipment.jaguar-warrior:
        name: Jaguar Warrior
        items: [
          dagger, club, hammer, sword, spear, sling, bolas, javelins, bow, lustrian-sunstaff, helmet,
          enchanted-skins,
        ]
        prices: {sling: 5}

      ability.amazon-isolationists:
        name: Isolationists
        summary: In a combat's first round she re-rolls misses against Lizardmen and the Norse.
        modifiers:
          - stat: hit-reroll
            set: 6
            when: [melee, first-round, enemy.is.lizardman or enemy.warband.norse-explorers]

      ability.norse-enmity:
        name: Norse Enmity
        summary: >-
          Against the Norse the first failed Rout test is re-rolled, and the warband does not rout by
          choice while its leader is in the battle.
        modifiers:
          - {stat: test-reroll-once, set: 1, when: [test.rout, opponent.warband.norse-explorers]}
          - {stat: never-withdraws, set: 1, when: [leader, opponent.warband.norse-explorers]}

      ability.one-with-the-jungle:
        like: ability.woodland-movement
        name: One with the Jungle
        summary: Woods and undergrowth do not slow her.

      item.starblade:
        like: item.dagger
        name: Starblade
        summary: A dagger that parries on 4+. The enemy saves at +1.
        aka: [star blade]
        grade: 1b
        publication: Town Cryer 15
        buyers: warband.amazons-lustria
        cost: 15
        rarity: 7
        grants+: [ability.parry]
        modifiers+: [{stat: parry-need, set: 4, when: not two-parries}]

      item.starsword:
        name: Starsword
        summary: +1 S. Parries, and allows no armour save.
        aka: [star sword]
        grade: 1b
        publication: Town Cryer 15
        tags: [one-handed, bladed, special-sword]
        buyers: warband.amazons-lustria
        slot: melee
        cost: 30
        rarity: 10
        sets: {ignores-armour: 1}
        adds: {hit-strength: 1}
        grants: [ability.parry]

      item.lustrian-sunstaff:
        name: Sunstaff (Lustria)
        summary: 12", S4, with no armour save and no penalty for range. It also fights as a plain weapon.
        grade: 1b
        publication: Town Cryer 15
        buyers: warband.amazons-lustria
        slot: missile
        cost: 35
        rarity: 10
        sets: {range: 12, fights-in-melee: 1}
        modifiers:
          - {stat: hit-strength, set: 4, when: shooting}
          - {stat: ignores-armour, set: 1, when: shooting}
          - {stat: to-hit, add: 1, when: [shooting, long-range]}

      item.enchanted-skins:
        name: Enchanted skins
        summary: After armour, a 6+ save against each wound. An enemy's spell leaves her untouched on 5+.
        aka: [skins and charms]
        grade: 1b
        publication: Town Cryer 15
        buyers: warband.amazons-lustria
        cost: 20
        rarity: 6
        sets: {ward-save: 1}
        modifiers: [{stat: spell-save, set: 2, when: not prayer}]

      item.conch-shell-horn:
        name: Conch shell horn
        summary: The warband re-rolls a lost roll-off for deployment or for the first turn.
        aka: [conch]
        grade: 1b
        publication: Town Cryer 15
        buyers: warband.amazons-lustria
        users: is.piranha-warrior
        cost: 25
        rarity: 8
        sets: {roll-off-reroll: 1}

      skill-list.amazons: {name: Amazon, special: true}

      skill.skink-hunter:
        name: Skink Hunter
        summary: In a combat's first round she strikes before any Skink, whoever charged.
        lists: [amazons]
        reacts:
          - event: round-begins
            when: [first-round, count(foe who is.skink) > 0]
            do: {give: condition.skink-hunting, until: round-ends, quiet: true}
      condition.skink-hunting:
        {name: Hunting a Skink, summary: She strikes before a charger., sets: {strike-rank: 2}}

      skill.elixir-of-life:
        like: skill.extra-tough
        name: Elixir of Life
        lists: [amazons]

      skill.mesmerising-dance:
        name: Mesmerising Dance
        aka: [Mesmerizing Dance]
        summary: >-
          In each round, each of her foes passes a Ld test or makes no attacks. Not Lizardmen or the
          Undead.
        lists: [amazons]
        reacts:
          - event: round-begins
            when: not down
            do:
              test: leadership
              to: each foe who not is.lizardman and not is.undead and not has.savage-fury and not down
              failed: {mark: dazed}

      skill.savage-fury:
        name: Savage Fury
        summary: +1 attack when she charges. No fear, dance or siren's song moves her.
        lists: [amazons]
        sets: {ignores-fear: 1}
        modifiers: [{stat: attacks, add: 1, when: charging}]

      skill.amazon-concealment:
        name: Concealment
        summary: While she hides in woods or undergrowth, enemies spot her at half the range.
        lists: [amazons]
        modifiers: [{stat: enemy-spotting, times: 0.5, when: on.woods or on.undergrowth}]

      sample.amazons-lustria:
        name: The Serpent's Daughters
        warriors:
          - {name: Ixchara, type: serpent-priestess, gear: [starsword], traits: [spell.living-jungle]}
          - {name: Tayel, type: eagle-warrior, gear: [starsword]}
          - {name: Quilla, type: eagle-warrior, gear: [sword, club]}
          - {name: Nemi, type: piranha-warrior, gear: [lustrian-sunstaff]}
          - {name: Oxala, type: piranha-warrior, gear: [bow]}
          - {name: The River Guard, type: lustrian-amazon, count: 4, gear: [club]}
          - {name: The Stalkers, type: jaguar-warrior, count: 2, gear: [javelins]}
