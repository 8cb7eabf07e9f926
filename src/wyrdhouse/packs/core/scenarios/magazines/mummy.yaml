rules:
  mummy:
    title: The Mummy
    add:
      scenario.mummy:
        name: The Mummy
        publication: Town Cryer
        issue: 15
        credit: Rob Houdek
        summary: Search the buildings for a mummy's hoard, fell its owner, and hold the place alone.
        layout: centre
        terrain: For three or more warbands, use a table of 6' by 4'.
        deploy_order: highest-roll
        markers: {place: mummy-building, buildings: true, at: over 8 from own edge}
        last_on_field: plays-on
        victory:
          summary: KaHotep is out of action, and only this warband has models within 6" of the hoard.
          when: count(models who fallen and is.mummy-kahotep) > 0 and controlled.mummy-hoard > 0
        awards: [mummy-found, mummy-wounded, mummy-felled, mummy-guardians, mummy-hoard]
        rulings:
          - The tomb is whichever building hides the hoard. KaHotep and his guards appear close to it.
          - They charge at once if they can, and afterwards play in the neutrals' turn.
          - They have the usual rules of the Undead, so a stun only knocks them down. He has no spells.
          - Wounding KaHotep earns experience once. Felling him earns 2, in place of the usual 1.
          - The last warband on the field must still fell him.

      marker.mummy-building:
        name: A likely building
        search:
          by: [not is.animal, not is.zombie, not is.skeleton]
          do:
            roll: 2D6
            id: search
            name: finds the hoard
            needs: 10
            passed: {use: outcome.mummy-wakes}
            failed: {say: "{he} searches in vain."}
          last: {use: outcome.mummy-wakes}
      marker.mummy-hoard: {name: The hoard, unique: true, controlled: {within: 6}}
      zone.mummy-tomb: {name: The tomb, where: within 3 of marker.mummy-hoard}
      zone.mummy-ground: {name: Near the tomb, where: within 9 of marker.mummy-hoard}
      outcome.mummy-wakes:
        name: The hoard is found
        summary: >-
          The hoard lies at the searcher's feet, and nobody searches again. KaHotep and two Tomb
          Guardians for each warband appear within 8", and charge anyone near the tomb.
        tags: [summarised]
        do:
          - {note: mummy-found}
          - {destroy: mummy-building, every: true}
          - {place: mummy-hoard, within: 0}
          - {summon: mummy-kahotep, side: neutral, within: 8}
          - {summon: mummy-guardian, number: 2 * warbands, side: neutral, within: 8}
          - tell: KaHotep and his guards charge at once, if they can.
            do: {for: each neutral, do: {charge: enemy in mummy-ground}}

      warrior.mummy-kahotep:
        name: KaHotep
        unlisted: true
        profile: 3 4 0 5 5 3 3 3 8
        grants: [
          ability.undead, ability.no-run, ability.mummy-keeps-the-tomb, ability.mummy-wrath,
          ability.mummy-burns,
        ]
      warrior.mummy-guardian:
        name: Tomb Guardian
        unlisted: true
        profile: 4 2 2 3 3 1 3 1 5
        kits: [[sword, light-armour, shield]]
        grants: [ability.undead, ability.no-run, ability.mummy-keeps-the-tomb]
      ability.mummy-keeps-the-tomb:
        name: Keeps the tomb
        summary: Goes for a warrior within 6" of the tomb. With none there, he goes back to it.
        reacts:
          - event: must-move
            when: [not down, not engaged, not immovable, not move-spent]
            do:
              - charge: enemy in mummy-ground who not hidden
              - {make-for: in zone.mummy-tomb, when: not move-spent}
      ability.mummy-wrath:
        name: Lord of the tomb
        summary: >-
          He leaves a fight outside the tomb to charge a warrior inside it, and each foe has a free
          blow at him. When he falls, so do his guards.
        reacts:
          - event: must-move
            order: -10
            when: [not down, count(foes in mummy-tomb) = 0, count(enemies in mummy-tomb) > 0]
            do:
              - {for: each foe, do: {strike: 1}}
              - {do: [{disengage: each foe}, {charge: enemy in mummy-tomb}], when: standing}
          - event: fallen
            do: {remove: true, to: each neutral who is.mummy-guardian}
      ability.mummy-burns: {like: ability.burns-easily, name: Flammable, tags: [burns-easily]}

      fact.mummy-found: {name: Found the hoard}
      award.mummy-found: {name: Found the hoard, to: hero, fact: mummy-found, experience: 1, most: 1}
      award.mummy-wounded:
        {name: Wounded KaHotep, to: about.mummy-kahotep, fact: wounds-dealt, experience: 1, most_each: 1}
      award.mummy-felled:
        {name: Felled KaHotep, to: [hero, about.mummy-kahotep], fact: felled, experience: 2}
      award.mummy-guardians:
        {name: Tomb Guardians felled, to: [hero, about.mummy-guardian], fact: felled, experience: 1}
      award.mummy-hoard: {name: The hoard, for_warband: true, to: won, outcome: mummy-hoard}
      outcome.mummy-hoard:
        name: The hoard
        does:
          gold: 5D6
          items: {lucky-charm: 1}
          each:
            - {name: a gromril sword, on: 4, items: {sword: 1}, upgrades: [gromril]}
            - {name: heavy armour, on: 5, items: {heavy-armour: 1}}
            - {name: light armour, on: 5, items: {light-armour: 1}}
            - {name: more light armour, on: 4, items: {light-armour: 1}}
            - {name: a shield, on: 4, items: {shield: 1}}
            - {name: a helmet, on: 4, items: {helmet: 1}}
            - {name: swords, on: 4, items: {sword: D3}}
            - {name: gems, on: 4, items: {gem: D3}}
            - {name: "jewellery, which is sold", on: 5, gold: D6x10}
            - {name: a telescope, on: 5, items: {telescope: 1}}
            - {name: a dispel scroll, on: 5, items: {dispel-scroll: 1}}
            - {name: Bugman's ale, on: 5, items: {bugmans-ale: 1}}
            - {name: a tome of magic, on: 4, items: {tome-of-magic: 1}}
