rules:
  order-of-the-mare:
    title: Order of the Mare
    summary: Knights and pilgrims who follow a mysterious Dame and her filly.
    credit: Fredrik Edman
    supplement: true
    rulings:
      - The Paragon, the Gallant and Redeemed Knights are the Knights of the equipment list.
      - Ancient armour is a special save, so no critical hit or weapon gets round it.
      - Under Blazing Saddles, Knights ride warhorses and Esquiresses horses.
    with:
      core.blazing-saddles:
        patch:
          warrior.mare-paragon: {grants+: [skill.ride-warhorse, skill.ride-horse]}
          warrior.mare-gallant: {grants+: [skill.ride-warhorse, skill.ride-horse]}
          warrior.mare-redeemed-knight: {grants+: [skill.ride-warhorse]}
          warrior.mare-esquiress: {grants+: [skill.ride-horse]}
    add:
      list.order-of-the-mare:
        name: Order of the Mare
        summary: Bretonnian knights, with a Dame who prays in ancient armour.
        grade: 2a
        publication: Web
        tags: [unofficial, human, hires-as-mercenaries, all-mounted, good, bretonnian]
        gold: 500
        min: 3
        max: 15
        warriors: [
          mare-paragon, dame-of-the-mare, mare-gallant, mare-esquiress, mare-pilgrim, mare-bowman,
          mare-redeemed-knight, companion-filly,
        ]
        modifiers:
          - stat: not-for-hire
            add: 1
            when: [not starting, not is.dame-of-the-mare, not friend.is.dame-of-the-mare]
            label: A new Dame of the Mare must be hired first

      warrior.mare-paragon:
        name: Paragon
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 3 4 3 1 4 1 8
        race: human
        equipment: [mare-knight]
        skill_lists: [combat, academic, strength, speed]
        grants: [ability.knights-virtue, ability.vow-of-poverty, ability.horse-and-rider]

      warrior.dame-of-the-mare:
        name: Dame of the Mare
        rank: hero
        min: 1
        max: 1
        cost: 55
        experience: 8
        profile: 4 3 3 3 3 1 3 1 8
        race: human
        equipment: [mare-dame]
        skill_lists: [combat, academic, strength, speed]
        grants: [ability.blessings-of-the-mare, ability.mare-ancient-armour]

      warrior.mare-gallant:
        name: Gallant
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [mare-knight]
        skill_lists: [combat, strength, speed]
        grants: [ability.knights-virtue, ability.horse-and-rider]

      warrior.mare-esquiress:
        name: Esquiress
        aka: [Esquiresses]
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [mare-archer]
        skill_lists: [combat, shooting, speed]

      warrior.mare-pilgrim:
        name: Pilgrim
        rank: henchman
        cost: 25
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [mare-pilgrim]
        grants: [ability.hatred, ability.never-hero]

      warrior.mare-bowman:
        name: Bowman
        rank: henchman
        max: 7
        cost: 20
        profile: 4 3 3 3 3 1 3 1 6
        race: human
        equipment: [mare-archer]

      warrior.mare-redeemed-knight:
        name: Redeemed Knight
        summary: He may have a warhorse and barding.
        rank: henchman
        max: 5
        cost: 35
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [mare-knight]
        grants: [ability.knights-virtue]
        modifiers: [{stat: may-use, add: 1, when: [henchman, item.warhorse or item.barding]}]

      warrior.companion-filly:
        name: Companion Filly
        rank: henchman
        max: 1
        cost: 45
        profile: 8 4 0 3 3 1 4 2 5
        grants: [ability.animal, ability.mare-ancient-armour, ability.mare-horse]

      equipment.mare-knight:
        name: Footman (Knights)
        items: [
          dagger, mace, axe, sword, double-handed-weapon, flail, morning-star, lance, shield, helmet,
          light-armour, heavy-armour, barding, warhorse, horse,
        ]
        prices: {lance: 20, barding: 30}
        only: {horse: has.horse-and-rider}

      equipment.mare-pilgrim:
        name: Footman (Pilgrims)
        items: [
          dagger, mace, axe, sword, spear, halberd, double-handed-weapon, flail, morning-star, bow,
          shield, helmet, light-armour,
        ]

      equipment.mare-archer:
        name: Archer of the Mare
        items: [dagger, mace, axe, sword, spear, bow, long-bow, shield, helmet, light-armour, horse]
        only: {spear: is.mare-esquiress, horse: is.mare-esquiress}

      equipment.mare-dame:
        name: Dame
        items: [dagger, mace, sword, morning-star]

      ability.horse-and-rider:
        name: Horse and Rider
        summary: As he is hired, one horse or warhorse is his at half price.
        modifiers: [{stat: price, times: 0.5, when: [starting, item.horse or item.warhorse]}]
        reacts:
          - event: hired
            when: not has.mount
            do:
              choose:
                No mount: []
                A horse: [{spend: {gold: price.horse / 2}}, {give: item.horse}]
                A warhorse: [{spend: {gold: price.warhorse / 2}}, {give: item.warhorse}]

      ability.mare-ancient-armour:
        name: Ancient Armour
        summary: A 5+ save that nothing modifies, except against magic.
        modifiers: [{stat: ward-save, set: 2, when: not spell}]

      ability.mare-horse:
        name: Horse
        summary: It moves as a rider does, and so never enters a building or jumps.
        sets: {stays-outdoors: 1, no-ladders: 1}
        modifiers: [{stat: jump, at_most: 0}, {stat: gap, at_most: 0}]

      sample.order-of-the-mare:
        name: The Grey Procession
        warriors:
          - {name: Sir Evrard, type: mare-paragon, gear: [sword, shield, light-armour, helmet]}
          - {name: Dame Melisende, type: dame-of-the-mare, gear: [sword, mace], traits: [spell.dames-inspiration]}
          - {name: Sir Loic, type: mare-gallant, gear: [sword, mace]}
          - {name: Perrine, type: mare-esquiress, gear: [bow]}
          - {name: Odile, type: mare-esquiress, gear: [spear]}
          - {name: The Hooded, type: mare-redeemed-knight, count: 2, gear: [mace]}
          - {name: The Yeomen, type: mare-bowman, count: 2, gear: [long-bow]}
          - {name: Brother Fulk, type: mare-pilgrim, gear: [mace]}
          - {name: Mistral, type: companion-filly}
