rules:
  outlaws-of-stirwood-forest:
    title: The Outlaws of Stirwood Forest
    summary: Bandits of Stirland, every one an archer.
    credit: Town Cryer 29
    supplement: true
    rulings:
      - >-
        A forest cloak works while its wearer is in woods or undergrowth. Against a spell it is a 4+
        save, however near the caster is.
      - The list opens hunting arrows to Marksmen too. One transcription keeps them for Heroes.
      - >-
        The list only says whom they may not hire. Otherwise they hire as Mercenaries, though two
        transcriptions treat them as any other men.
    add:
      list.outlaws-of-stirwood-forest:
        name: The Outlaws of Stirwood Forest
        summary: Forest bandits, each of whom carries a bow and no other missile weapon.
        aka: ["Outlaws of Stirwood Forest, The", Outlaws of Stirwood Forest, Stirwood Outlaws, Outlaws, Outlaws of Stirwood]
        grade: 1b
        publication: Town Cryer 29
        tags: [unofficial, human, good, outlaw, stirwood, hires-as-mercenaries]
        gold: 500
        min: 3
        max: 15
        hires: not (is.bounty-hunter or is.norse-shaman or is.dark-elf-assassin)
        warriors: [
          stirwood-leader, stirwood-champion, stirwood-cleric, stirwood-petty-thief,
          stirwood-marksman, stirwood-outlaw,
        ]
        members_have: [ability.stirwood-archer]

      warrior.stirwood-leader:
        name: Bandit Leader
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [stirwood]
        skill_lists: [combat, shooting, academic, strength, speed]

      warrior.stirwood-champion:
        name: Champion
        tags: [stirwood-officer]
        rank: hero
        max: 2
        cost: 35
        experience: 8
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [stirwood]
        skill_lists: [combat, shooting, strength]

      warrior.stirwood-cleric:
        name: Cleric
        tags: [stirwood-officer, stirwood-disciple]
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [stirwood]
        skill_lists: [academic]
        grants: [ability.prayers-of-sigmar]

      warrior.stirwood-petty-thief:
        name: Petty Thief
        aka: [Petty Thieves]
        tags: [stirwood-officer]
        rank: hero
        max: 2
        cost: 20
        profile: 4 2 3 3 3 1 3 1 6
        race: human
        equipment: [stirwood]
        skill_lists: [combat, shooting, speed]

      warrior.stirwood-marksman:
        name: Marksman
        summary: He may carry hunting arrows.
        rank: henchman
        max: 7
        cost: 25
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [stirwood]
        modifiers: [{id: arrows, stat: may-use, add: 1, when: [henchman, item.hunting-arrows]}]

      warrior.stirwood-outlaw:
        name: Outlaw
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [stirwood]

      equipment.stirwood:
        name: Outlaws
        items: [
          dagger, staff, club, mace, axe, sword, spear, double-handed-weapon, short-bow, bow, long-bow,
          shield, helmet, light-armour, hunting-arrows, forest-cloak,
        ]
        prices: {hunting-arrows: 30}
        only:
          long-bow: hero or is.stirwood-marksman
          light-armour: hero or is.stirwood-marksman
          hunting-arrows: hero or is.stirwood-marksman

      ability.stirwood-archer:
        name: Archer
        summary: He uses no missile weapon but a bow, whatever he learns.
        modifiers: [{stat: may-use, at_most: 0, when: [slot.missile, not item.bow]}]

      limit.stirwood-bow:
        summary: Every Outlaw but the Cleric must carry a bow.
        of: gear
        when: [has.stirwood-archer, not is.stirwood-disciple]
        counts: item.bow
        at_least: 1

      limit.stirwood-missiles:
        summary: An Outlaw carries one missile weapon at most.
        of: gear
        when: has.stirwood-archer
        counts: slot.missile
        at_most: 1

      limit.stirwood-cleric:
        summary: A Cleric takes the place of a Champion or a Petty Thief.
        of: models
        when: warband.stirwood
        counts: is.stirwood-officer
        at_most: 4

      limit.stirwood-disciple:
        summary: A disciple of Sigmar never learns Arcane Lore.
        of: models
        when: warband.stirwood
        counts: [is.stirwood-disciple, has.arcane-lore]
        at_most: 0

      item.forest-cloak:
        name: Forest cloak
        summary: >-
          Among trees or bushes, shots at him from beyond the shooter's I in inches are at -1 to hit,
          and he saves against spells on 4+.
        grade: 1b
        publication: Town Cryer 29
        cost: 50
        rarity: 10
        buyers: warband.stirwood
        users: hero
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: [shooting, not within-initiative, on.woods or on.undergrowth]}
          - {stat: spell-save, set: 3, when: [not prayer, on.woods or on.undergrowth]}

      sample.outlaws-of-stirwood-forest:
        name: The Green Hoods
        warriors:
          - {name: Rudi Fuchs, type: stirwood-leader, gear: [sword, long-bow, helmet]}
          - {name: Tall Hannes, type: stirwood-champion, gear: [staff, long-bow]}
          - {name: Marlene, type: stirwood-champion, gear: [axe, long-bow]}
          - {name: Brother Ulf, type: stirwood-cleric, gear: [mace], traits: [spell.healing-hand]}
          - {name: Spatz, type: stirwood-petty-thief, gear: [club, bow]}
          - {name: The Poachers, type: stirwood-marksman, count: 4, gear: [bow]}
          - {name: The Footpads, type: stirwood-outlaw, count: 2, gear: [axe, club, short-bow]}
