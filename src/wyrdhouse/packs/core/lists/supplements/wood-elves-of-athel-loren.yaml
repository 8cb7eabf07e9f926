rules:
  wood-elves-of-athel-loren:
    title: Wood Elves of Athel Loren
    summary: A few archers and scouts, far from their forest.
    credit: A fan list, published on the web
    supplement: true
    rulings:
      - >-
        One transcription gives a Deepwood Scout both 25 gc and 35 gc. We take 35, since he is
        better than a Glade Guard at 30.
      - The skill Excellent Sight only repeats the rule that they all have, so it is left out.
      - Henchmen may have the cloak, wine and arrows that are on their list.
      - Crossfire helps each Scout who shoots at a target after another has.
      - An enemy who comes near a hidden Waywatcher tests each time that either of them moves.
      - >-
        "Any Hired Sword" who is not evil means one who serves Elves or Mercenaries, but not the
        Highwayman, whose page refuses them. No evil Dramatis Persona joins either.
    add:
      list.wood-elves-of-athel-loren:
        name: Wood Elves of Athel Loren
        grade: 2a
        publication: Web
        summary: Unofficial. Quick, keen-eyed archers who shoot from hiding.
        aka: [Wood Elves]
        tags: [unofficial, elf, good]
        gold: 500
        min: 3
        max: 12
        hires_as: [wood-elves-of-athel-loren, reikland]
        hires: not (is.evil or is.chaos or is.highwayman)
        warriors: [hunt-master, waywatcher, forest-mage, deepwood-scout, glade-guard]
        members_have: [ability.wood-elf, ability.excellent-sight]
        grants: [ability.wood-elf-unforgiving]
        modifiers: [{stat: may-buy, set: 1, when: item.elven-wine}]

      warrior.hunt-master:
        name: Hunt Master
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 5 4 5 3 3 1 6 1 9
        race: elf
        equipment: [wood-elf-hero]
        skill_lists: [combat, shooting, academic, speed, wood-elves]

      warrior.waywatcher:
        name: Waywatcher
        rank: hero
        max: 2
        cost: 40
        experience: 12
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [wood-elf-hero]
        skill_lists: [combat, shooting, speed, wood-elves]
        grants: [ability.waywatcher-sniper, ability.waywatcher-camouflage]

      warrior.forest-mage:
        name: Forest Mage
        rank: hero
        max: 1
        cost: 55
        experience: 12
        profile: 5 4 4 3 3 1 6 1 8
        race: elf
        equipment: [wood-elf-hero]
        skill_lists: [shooting, academic, speed, wood-elves]
        grants: [ability.woodland-incantations]

      warrior.deepwood-scout:
        name: Deepwood Scout
        rank: henchman
        cost: 35
        profile: 5 3 4 3 3 1 6 1 8
        race: elf
        equipment: [wood-elf-scout]
        grants: [ability.deepwood-crossfire]

      warrior.glade-guard:
        name: Glade Guard
        rank: henchman
        cost: 30
        profile: 5 3 3 3 3 1 5 1 7
        race: elf
        equipment: [wood-elf-scout]

      equipment.wood-elf-hero:
        name: Wood Elf Heroes
        items: [
          dagger, sword, double-handed-weapon, spear, bow, long-bow, elf-bow, light-armour, shield,
          ithilmar-armour, elven-cloak, elven-wine, hunting-arrows,
        ]
        prices: {ithilmar-armour: 60, elven-cloak: 75, hunting-arrows: 35}
        upgrades: {ithilmar: 2}
      equipment.wood-elf-scout:
        name: Wood Elf Scout
        items: [
          dagger, club, hammer, axe, sword, bow, long-bow, elf-bow, light-armour, ithilmar-armour,
          elven-cloak, elven-wine, hunting-arrows,
        ]
        prices: {ithilmar-armour: 60, elven-cloak: 75, hunting-arrows: 35}
        only: {ithilmar-armour: hero}

      ability.wood-elf:
        like: ability.hates-dark-elves-of-old
        name: Hate Dark Elves
        tags: [wood-elf]
        modifiers+:
          - stat: may-use
            add: 1
            when: [henchman, item.elven-cloak or item.elven-wine or item.hunting-arrows]
      ability.wood-elf-unforgiving: {like: ability.ancient-enemies, name: Unforgiving}
      ability.waywatcher-sniper:
        name: Sniper
        summary: If he shoots from hiding, he stays hidden on 5+.
        sets: {stays-hidden: 1}
        reacts: [{event: shoots, when: hidden, do: {roll: D6, needs: 5, failed: {unmark: hidden}}}]
      ability.waywatcher-camouflage:
        name: Camouflage
        summary: While he hides, an enemy must pass an Initiative test to spot him.
        sets: {spotting-test: 1}
      ability.deepwood-crossfire:
        name: Crossfire
        summary: +1 to injury rolls against a target at whom another Scout has shot in this turn.
        modifiers:
          - {stat: injury-roll, add: 1, when: [henchman, shooting, enemy.has.deepwood-target]}
        reacts:
          - event: shoots
            when: henchman
            do: {give: condition.deepwood-target, to: other, until: turn-ends, quiet: true}
      condition.deepwood-target: {name: In a crossfire, summary: Scouts who shoot him add 1 to injury rolls.}

      skill-list.wood-elves: {name: Wood Elf, special: true}
      skill.wood-elf-fey: {like: skill.fey, name: Fey, lists: [wood-elves]}
      skill.elven-luck: {like: skill.luck, name: Elven Luck, lists: [wood-elves]}
      pool.elven-luck: {like: pool.luck, name: Elven Luck, of: skill.elven-luck}
      skill.wood-elf-seeker: {like: skill.resource-hunter, name: Seeker, lists: [wood-elves]}
      limit.wood-elf-seeker:
        summary: Only one Hero may be a Seeker.
        of: models
        when: warband.wood-elves-of-athel-loren
        counts: has.wood-elf-seeker
        at_most: 1
      skill.wood-elf-infiltration:
        name: Infiltration
        summary: Deploys last, anywhere out of the enemy's sight.
        lists: [wood-elves]
        sets: {deploys-late: 1, infiltrates: 1}

      sample.wood-elves-of-athel-loren:
        name: The Falling Leaves
        warriors:
          - {name: Aethil, type: hunt-master, gear: [sword, elf-bow]}
          - {name: Sylvar, type: waywatcher, gear: [long-bow]}
          - {name: Naieth, type: waywatcher, gear: [long-bow]}
          - {name: Ilwen, type: forest-mage, gear: [spear], traits: [spell.song-of-thorns]}
          - {name: The Shadows, type: deepwood-scout, count: 3, gear: [bow]}
          - {name: The Wardens, type: glade-guard, count: 2, gear: [bow]}
