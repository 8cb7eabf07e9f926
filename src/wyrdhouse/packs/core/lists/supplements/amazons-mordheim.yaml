rules:
  amazons-mordheim:
    title: Amazons (Mordheim)
    summary: Amazons far from home, with relics of the Old Ones.
    credit: Town Cryer 23
    supplement: true
    rulings:
      - Their table has no special skills, so the Amazon skills of Lustria are not theirs.
      - A Scout deploys with the rest, and may then be moved 8", which is twice the usual distance in all.
    add:
      list.amazons-mordheim:
        name: Amazons (Mordheim)
        summary: Unarmoured, with frenzied Totem Warriors and weapons that no armour stops.
        aka: [Amazons, Mordheim Amazons, Amazons Mordheim]
        grade: 1b
        publication: Town Cryer 23
        tags: [unofficial, human, amazon, good]
        gold: 500
        min: 3
        max: 15
        hires: is.amazon
        warriors: [amazon-priestess, amazon-champion, totem-warrior, amazon-warrior, amazon-scout]
        modifiers: [{stat: may-buy, set: 1, when: item.javelins}]

      warrior.amazon-priestess:
        name: Priestess
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [amazon-heroine]
        skill_lists: [combat, shooting, academic, strength, speed]
        grants: [ability.amazon-rituals]

      warrior.amazon-champion:
        name: Champion
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [amazon-heroine]
        skill_lists: [combat, shooting, speed]

      warrior.totem-warrior:
        name: Totem Warrior
        rank: hero
        max: 2
        cost: 30
        experience: 8
        profile: 4 4 2 3 3 1 3 1 7
        race: human
        equipment: [amazon-heroine]
        skill_lists: [combat, strength, speed]
        grants: [ability.frenzy]

      warrior.amazon-warrior:
        name: Amazon Warrior
        rank: henchman
        min: 1
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [amazon-henchwoman]

      warrior.amazon-scout:
        name: Scout
        rank: henchman
        max: 3
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [amazon-scout]
        grants: [ability.amazon-stealth]

      equipment.amazon-heroine:
        name: Heroines
        items: [
          dagger, club, hammer, sword, spear, claw-of-the-old-ones, sunstaff, sun-gauntlet, buckler,
          helmet, amulet-of-the-moon, healing-herbs,
        ]
        prices: {healing-herbs: 35}

      equipment.amazon-henchwoman:
        name: Henchwomen
        items: [dagger, club, hammer, sword, spear, sling, bow, buckler, helmet]
        prices: {sling: 5}

      equipment.amazon-scout:
        like: equipment.amazon-henchwoman
        name: Scout
        items+: [javelins]

      ability.amazon-stealth:
        name: Stealthy
        summary: She may deploy 8" farther in than the rest, and may begin the battle in hiding.
        reacts:
          - event: battle-begins
            when: on-table
            do:
              - {tell: '{he} may be set up 8" farther in.', do: {move: 8}}
              - {may: "does she begin in hiding?", do: {mark: hidden}}

      item.claw-of-the-old-ones:
        like: item.starsword
        name: Claw of the Old Ones
        grade: 1b
        publication: Town Cryer 23
        buyers=: warband.amazons-mordheim
        rarity: 12

      item.sunstaff:
        name: Sunstaff
        summary: 24", S4, with no armour save and no penalty for range.
        aka: [sun staff]
        grade: 1b
        publication: Town Cryer 23
        buyers: warband.amazons-mordheim
        slot: missile
        cost: 50
        rarity: 12
        sets: {range: 24, hit-strength: 4, ignores-armour: 1}
        modifiers: [{stat: to-hit, add: 1, when: [shooting, long-range]}]

      item.sun-gauntlet:
        like: item.sunstaff
        name: Sun gauntlet
        summary: >-
          12", S4, with no armour save and no penalty for range. In each round of close combat it makes
          one such attack.
        grade: 1b
        publication: Town Cryer 23
        cost: 40
        sets: {range: 12, fights-in-melee: 1}

      sample.amazons-mordheim:
        name: The Exiles of the Sun
        warriors:
          - {name: Anakaona, type: amazon-priestess, gear: [sunstaff], traits: [spell.singing-wind]}
          - {name: Yari, type: amazon-champion, gear: [sword, buckler]}
          - {name: Coaxa, type: amazon-champion, gear: [sword, club]}
          - {name: Red Feather, type: totem-warrior, gear: [claw-of-the-old-ones]}
          - {name: Black Fang, type: totem-warrior, gear: [club, club]}
          - {name: The Spear Sisters, type: amazon-warrior, count: 4, gear: [club]}
          - {name: The Far Eyes, type: amazon-scout, count: 2, gear: [javelins]}
