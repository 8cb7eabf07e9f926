rules:
  gunnery-school-of-nuln:
    title: Gunnery School of Nuln
    summary: Teachers and students of the gun, with every sort of blackpowder weapon at a low price.
    credit: The Nemesis Crown development team
    supplement: true
    rulings:
      - One transcription prices a brace at two pistols; we follow the printed 35 and 65 gc.
      - Their guns are sold again for half of the School's price.
      - Their double-barrelled pistol is the Ostlanders'. Every such gun fires all its loaded barrels.
      - A repeater's shots go at one target until it is out of action, and he may then aim the rest anew.
      - A repeater fires one shot or three. It reloads in a turn in which he neither moves nor fires.
      - A misfire of a repeater has just the result that the misfire table gives.
      - Properly Used helps with the guns that may always misfire too.
      - A pigeon bomb that misses is rolled for again on a D4, which stands for the 1 to 4 of its die.
    add:
      list.gunnery-school-of-nuln:
        name: Gunnery School of Nuln
        summary: Cheap guns of every sort, and no other missile weapon.
        aka: [Nuln, Gunnery School, Nuln Gunnery School]
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, human, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          senior-gunnery-officer, nuln-instructor, nuln-senior-student, nuln-underclassman,
          son-of-the-guns, nuln-marksman, nuln-pistolier,
        ]
        grants: [ability.impeccable-care]
        members_have: [ability.properly-used, ability.proud-to-a-fault]
        modifiers:
          - stat: bad-grip
            set: 1
            when: [has.repeater-pistol, two-weapons, not wields.repeater-pistol]
            label: A repeater pistol is no club
          - {stat: range, add: 3, when: [friend.has.nuln-weaponsmith, item.pistol], label: Expert Weaponsmith}
          - stat: range
            add: 6
            when: [friend.has.nuln-weaponsmith, item.blackpowder, not item.pistol]
            label: Expert Weaponsmith

      warrior.senior-gunnery-officer:
        name: Senior Gunnery Officer
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [gunnery-school]
        skill_lists: [combat, shooting, academic, strength, speed]
        grants: [ability.discipline, skill.hunter]

      warrior.nuln-instructor:
        name: Instructor
        rank: hero
        max: 1
        cost: 45
        experience: 12
        profile: 4 3 4 3 3 1 4 1 7
        race: human
        equipment: [gunnery-school, nuln-marksman]
        skill_lists: [shooting, academic, speed]
        grants: [ability.nuln-weaponsmith]

      warrior.nuln-senior-student:
        name: Senior Student
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [gunnery-school]
        skill_lists: [combat, shooting, strength, speed]

      warrior.nuln-underclassman:
        name: Underclassman
        aka: [Underclassmen]
        rank: hero
        max: 2
        cost: 20
        profile: 4 3 2 3 3 1 3 1 6
        race: human
        equipment: [gunnery-school]
        skill_lists: [combat, shooting, speed]

      warrior.son-of-the-guns:
        name: Son of the Guns
        aka: [Sons of the Guns]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [gunnery-school]

      warrior.nuln-marksman:
        name: Marksman
        aka: [Tireur]
        rank: henchman
        max: 7
        cost: 30
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [nuln-marksman]
        grants: [skill.hunter]

      warrior.nuln-pistolier:
        name: Pistolier
        rank: henchman
        max: 5
        cost: 35
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [gunnery-school]
        grants: [ability.nuln-crack-shot]

      equipment.gunnery-school:
        name: Gunnery School
        items: [
          dagger, mace, hammer, axe, sword, spear, halberd, morning-star, double-handed-weapon, pistol,
          double-barrelled-pistol, duelling-pistol, double-barrelled-duelling-pistol, handgun,
          double-barrelled-handgun, light-armour, heavy-armour, shield, buckler, helmet,
          superior-blackpowder,
        ]
        prices:
          pistol: 10
          double-barrelled-pistol: 20
          duelling-pistol: 20
          double-barrelled-duelling-pistol: 35
          handgun: 25
          double-barrelled-handgun: 45
          superior-blackpowder: 25

      equipment.nuln-marksman:
        name: Marksman
        items: [
          dagger, mace, hammer, axe, sword, pistol, double-barrelled-pistol, repeater-pistol,
          blunderbuss, handgun, double-barrelled-handgun, hunting-rifle, repeater-handgun,
          hand-held-mortar, pigeon-bombs, light-armour, shield, helmet, superior-blackpowder,
        ]
        prices:
          pistol: 10
          double-barrelled-pistol: 20
          repeater-pistol: 25
          blunderbuss: 20
          handgun: 25
          double-barrelled-handgun: 45
          hunting-rifle: 100
          repeater-handgun: 50
          hand-held-mortar: 70
          pigeon-bombs: 25
          superior-blackpowder: 25

      ability.impeccable-care:
        name: Impeccable Care
        summary: Guns always cost what the School's lists ask, and are found at +2.
        modifiers:
          - {stat: rare-roll, add: 2, when: item.blackpowder}
          - {stat: fixed-price, set: 1, when: item.blackpowder}
          - {stat: may-buy, set: 1, when: item.double-barrelled-pistol}
          - {stat: rarity, add: -1, when: item.double-barrelled-pistol}
          - {stat: price, set: 10, when: item.pistol}
          - stat: price
            set: 20
            when: item.double-barrelled-pistol or item.duelling-pistol or item.blunderbuss
          - {stat: price, set: 25, when: item.handgun or item.repeater-pistol or item.pigeon-bombs}
          - {stat: price, set: 35, when: item.double-barrelled-duelling-pistol or item.warplock-pistol}
          - {stat: price, set: 45, when: item.double-barrelled-handgun}
          - {stat: price, set: 50, when: item.repeater-handgun}
          - {stat: price, set: 70, when: item.hand-held-mortar}
          - {stat: price, set: 100, when: item.hunting-rifle}
          - stat: brace-discount
            set: 5
            when: >-
              item.double-barrelled-pistol or item.duelling-pistol or
              item.double-barrelled-duelling-pistol

      ability.properly-used:
        name: Properly Used
        summary: On 3+, a misfire of his is a plain miss.
        sets: {misfire-save: 4}

      ability.proud-to-a-fault:
        name: Proud to a Fault!
        summary: He uses no missile weapon but a gun, whatever he learns.
        modifiers:
          - {stat: may-use, at_most: 0, when: [slot.missile, not item.blackpowder]}
          - {stat: may-use, add: 1, when: [henchman, item.superior-blackpowder]}

      ability.nuln-weaponsmith:
        name: Expert Weaponsmith
        summary: The warband's pistols reach 3" farther, and its other guns 6".

      ability.nuln-crack-shot:
        name: Crack Shot
        summary: In close combat he re-rolls misses with a pistol.
        modifiers: [{stat: hit-reroll, set: 6, when: [melee, first-round, item.pistol]}]

      item.double-barrelled-duelling-pistol:
        like: item.duelling-pistol
        name: Double-barrelled duelling pistol
        summary: >-
          9", S4, save -2, +1 to hit. One roll to hit makes two hits. Each barrel takes a turn to load.
        aka: [double-barreled dueling pistol]
        grade: 1b
        publication: The Nemesis Crown
        tags+: [double-barrelled]
        buyers: warband.gunnery-school-of-nuln
        cost: 45
        cost_dice: 2D6
        rarity: 11
        sets: {range: 9, barrels: 2, reload-turns: 2}
        modifiers+:
          - {stat: hits-each, set: 2, when: not part-loaded}

      item.double-barrelled-handgun:
        like: item.handgun
        name: Double-barrelled handgun
        summary: A handgun whose one roll to hit makes two hits. Each barrel takes a turn to load.
        aka: [double-barreled handgun]
        grade: 1b
        publication: The Nemesis Crown
        tags+: [double-barrelled]
        buyers: warband.gunnery-school-of-nuln
        cost: 60
        cost_dice: 2D6
        rarity: 10
        sets: {barrels: 2, reload-turns: 2}
        modifiers+: [{stat: hits-each, set: 2, when: not part-loaded}]

      item.repeater-handgun:
        like: item.handgun
        name: Repeater handgun
        summary: >-
          24", S4, save -2. May fire three times, at -1 to hit, and may always misfire. Move or fire. He
          must stand still for a turn to reload.
        grade: 1b
        publication: The Nemesis Crown
        tags+: [repeater]
        buyers: warband.gunnery-school-of-nuln
        cost: 60
        cost_dice: 2D6
        rarity: 11
        sets: {reload-turns: 0, misfires: 1, reloads-standing: 1}
        modifiers:
          - {stat: shots, set: 3, when: rapid-fire}
          - {stat: to-hit, add: -1, when: rapid-fire}
          - {stat: cannot-fire, set: 1, when: unloaded}

      item.repeater-pistol:
        like: item.pistol
        name: Repeater pistol
        summary: >-
          6", S4, save -2, and may always misfire. Fires once a turn, or three times at -1 to hit if he
          has since had a turn to reload. After a combat's first round he has no second weapon.
        grade: 1b
        publication: The Nemesis Crown
        tags: [blackpowder, pistol, repeater]
        buyers: warband.gunnery-school-of-nuln
        cost: 30
        cost_dice: 2D6
        rarity: 9
        sets: {reload-turns: 0, misfires: 1}
        modifiers:
          - {stat: shots, set: 3, when: [rapid-fire, not unloaded]}
          - {stat: to-hit, add: -1, when: rapid-fire}
          - {stat: reloads-standing, set: 1, when: rapid-fire}

      item.pigeon-bombs:
        name: Hersten-Wenkler pigeon bombs
        summary: >-
          Any range. On 5+, whatever his BS, an S4 hit on the target and all within 1.5". On a 1 it bursts
          in his hands. Move or fire.
        aka: [pigeon bombs, pigeon bomb]
        grade: 1b
        publication: The Nemesis Crown
        tags: [blackpowder]
        buyers: warband.gunnery-school-of-nuln
        slot: missile
        cost: 30
        cost_dice: 2D6
        rarity: 8
        sets: {range: 200, hit-strength: 4}
        grants: [ability.move-or-fire]
        modifiers:
          - {stat: hit-need, at_least: 5}
          - {stat: hit-need, at_most: 5}
          - {stat: misfires, at_most: 0}
        reacts:
          - event: hits
            id: pigeon-blast
            do: {hit: 1, strength: 4, to: each model within 1.5 of other}
          - event: attacks
            id: pigeon-fuse
            when: hits = 0
            do:
              roll: D4
              name: the die that missed
              rows: {1: [{hit: 1, strength: 4, to: each model within 1.5}, {hit: 1, strength: 4}]}

      sample.gunnery-school-of-nuln:
        name: The Spring Field Class
        warriors:
          - {name: Major Eberhardt, type: senior-gunnery-officer, gear: [hammer, handgun, helmet]}
          - {name: Doktor Lunte, type: nuln-instructor, gear: [repeater-handgun]}
          - {name: Konrad, type: nuln-senior-student, gear: [sword, pistol, pistol]}
          - {name: Pim, type: nuln-underclassman, gear: [hammer]}
          - {name: Liesl, type: nuln-underclassman, gear: [hammer]}
          - {name: The Prize Shots, type: nuln-marksman, count: 2, gear: [handgun]}
          - {name: The Foundlings, type: son-of-the-guns, count: 3}
