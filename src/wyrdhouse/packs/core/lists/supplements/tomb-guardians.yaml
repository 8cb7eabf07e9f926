rules:
  tomb-guardians:
    title: Tomb Guardians
    summary: The dead of Nehekhara, led by a mummy.
    credit: Town Cryer 18
    supplement: true
    rulings:
      - >-
        Tomb Guards gain experience, up to a Tomb Lord's maximums, as Khemri has it. One transcription
        gives them none.
      - The game has no rules for thirst, so needing no water changes nothing.
      - Nehekharan javelins are thrown as other javelins are, and asp arrows serve any bow.
      - >-
        A chariot is its driver's mount. Its impact hits strike the enemy whom it charges, and any
        others within 1" of him. Rough ground can wreck it for the battle.
      - >-
        One transcription makes the serpent staff Rare 7 and the chariot Rare 10, and has no axe on the
        Liche Priest's list. The printed list gives neither a rarity.
      - Under Blazing Saddles, a chariot's dead steeds never bolt, and its driver never tests for control.
      - The list has no Zombies, so it treats a Straggler, Prisoners or a captive as the living do.
    with:
      core.blazing-saddles:
        patch:
          item.skeleton-chariot: {grants+: [ability.dead-calm]}
    add:
      list.tomb-guardians:
        name: Tomb Guardians
        summary: A Tomb Lord, his priests, and skeletons that never run.
        aka: [Tomb Kings, Khemri Tomb Guardians]
        grade: 1b
        publication: Town Cryer 18
        tags: [unofficial, undead, evil, zombieless]
        gold: 500
        min: 3
        max: 15
        warriors: [tomb-lord, liche-priest, tomb-acolyte, tomb-skeleton, tomb-guard, tomb-scorpion]
        grants: [ability.tomb-home-ground]

      race.tomb-lord: {name: Tomb Lord, maximums: 4 6 6 5 5 5 5 4 9}
      race.tomb-guard: {like: race.tomb-lord, name: Tomb Guard}
      race.liche-priest: {name: Liche Priest, maximums: 4 6 6 4 4 3 6 4 9}

      warrior.tomb-lord:
        name: Tomb Lord
        tags: [mummy, hulking]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 150
        experience: 20
        profile: 4 4 3 4 5 3 3 2 8
        race: tomb-lord
        equipment: [tomb-guardians]
        skill_lists: [combat, shooting, strength]
        grants: [ability.undead, ability.no-run, ability.burns-easily]

      warrior.liche-priest:
        name: Liche Priest
        rank: hero
        max: 1
        cost: 55
        experience: 8
        profile: 4 2 2 3 3 1 3 1 7
        race: liche-priest
        equipment: [liche-priest]
        skill_lists: [academic]
        grants: [ability.undead, ability.no-run, ability.no-armour, ability.mortuary-cult-scrolls]

      warrior.tomb-acolyte:
        name: Acolyte
        rank: hero
        max: 2
        cost: 20
        profile: 4 2 2 3 3 1 3 1 7
        race: liche-priest
        equipment: [liche-priest]
        skill_lists: [combat, academic]
        grants: [ability.undead, ability.no-run]

      warrior.tomb-skeleton:
        name: Skeleton Warrior
        tags: [skeleton]
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 2 1 5
        equipment: [tomb-guardians]
        grants: [ability.undead, ability.no-run, ability.no-experience]

      warrior.tomb-guard:
        name: Tomb Guard
        aka: [Tomb Guardian]
        rank: henchman
        max: 2
        cost: 30
        profile: 4 3 2 4 3 1 3 1 5
        race: tomb-guard
        equipment: [tomb-guardians]
        grants: [ability.undead, ability.no-run]

      warrior.tomb-scorpion:
        name: Tomb Scorpion
        aka: [Giant Scorpion]
        tags: [underling]
        rank: henchman
        max: 3
        cost: 15
        profile: 5 2 0 2 2 1 4 1 4
        grants: [ability.animal, ability.tomb-scorpions-sting]

      equipment.tomb-guardians:
        name: Tomb Guardians
        items: [
          dagger, mace, axe, sword, halberd, spear, morning-star, double-handed-weapon, flail, bow,
          asp-arrows, nehekharan-javelins, shield, light-armour,
        ]
        only: {asp-arrows: is.tomb-lord, nehekharan-javelins: is.tomb-lord}

      equipment.liche-priest:
        name: Liche Priest
        items: [dagger, mace, staff, axe, sword, morning-star, serpent-staff]
        only: {serpent-staff: not is.tomb-acolyte}

      ability.tomb-home-ground:
        name: Home Ground
        summary: The warband rolls one more exploration die.
        adds: {exploration-dice: 1}

      ability.tomb-scorpions-sting:
        name: Scorpion's Sting
        summary: A 6 to hit wounds automatically, as with Black Lotus.
        modifiers:
          - {stat: wounds-on-six-to-hit, set: 1, when: not enemy.has.immune-to-poison}
          - {stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}

      item.serpent-staff:
        name: Serpent staff
        summary: >-
          Parries, and takes both hands. In place of his attacks and parries, it may strike once before
          all others, at WS4 and S4.
        grade: 1b
        publication: Town Cryer 18
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 30
        buyers: warband.tomb-guardians
        users: [is.liche-priest, not is.tomb-acolyte]
        grants: [ability.parry]
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: attack-limit, set: 1, when: special-attack}
          - {stat: strike-rank, set: 3, when: special-attack}
          - {stat: parry, at_most: 0, when: special-attack}
          - {stat: WS, at_least: 4, when: [special-attack, item.serpent-staff]}
          - {stat: WS, at_most: 4, when: [special-attack, item.serpent-staff]}
          - {stat: hit-strength, at_least: 4, when: special-attack}
          - {stat: hit-strength, at_most: 4, when: special-attack}

      item.nehekharan-javelins:
        like: item.javelins
        name: Nehekharan javelins
        summary: 8", the thrower's S, +1 to hit. No penalty for range or moving.
        aka=: [Nehekharan javelin]
        grade: 1b
        publication: Town Cryer 18
        cost: 10
        buyers=: warband.tomb-guardians
        users: is.tomb-lord
        adds: {to-hit: 1}

      item.asp-arrows:
        name: Asp arrows
        summary: +1 to hit with any bow.
        grade: 1b
        publication: Town Cryer 18
        cost: 10
        buyers: warband.tomb-guardians
        users: is.tomb-lord
        modifiers: [{stat: to-hit, add: 1, when: item.bow, stacking: asp-arrows}]

      item.skeleton-chariot:
        name: Skeleton chariot
        summary: >-
          It moves 8", never runs, and is a Large Target. With Drive Chariot he may charge, for impact
          hits of S4 at save -2. Difficult ground deals it D3 S4 hits, or 2D3 S6 on a charge.
        grade: 1b
        publication: Town Cryer 18
        tags: [mount]
        slot: animal
        cost: 200
        cost_dice: 10D6
        buyers: warband.tomb-guardians
        users: [hero, warband.tomb-guardians]
        profile: 8 2 2 4 4 3 2 1 5
        grants: [ability.chariot-as-a-target]
        modifiers:
          - {stat: rides, set: 1, when: not has.dismounted}
          - {stat: large-target, set: 1, when: mounted}
          - {stat: M, set: 8, when: mounted}
          - {stat: extra-blows, add: 2, when: mounted}
          - {stat: WS, at_most: 2, when: blow.skeleton-chariot}
          - {stat: hit-strength, at_most: 3, when: blow.skeleton-chariot}
          - {stat: animal-lives-on, at_most: 1, when: item.skeleton-chariot}
          - {stat: barred, add: 1, when: [mounted, action.run], label: A chariot never runs}
          - stat: barred
            add: 1
            when: [mounted, action.charge, not has.drive-chariot]
            label: He has not learned to drive a chariot
        reacts:
          - event: charges
            id: impact
            when: mounted
            do:
              if: inches-moved > 4
              ask: Did the chariot move more than 4"?
              then:
                test: initiative
                to: each enemy within 1
                failed:
                  - {give: condition.under-the-scythes, until: turn-ends, quiet: true, worth: 0}
                  - {hit: 1, strength: 4, to_hit: WS, name: Scythed wheels}
                  - {take: condition.under-the-scythes, quiet: true}
          - event: enters
            id: rough-ground
            uses: 1
            per: turn
            when:
              - mounted
              - any: [
                  entering.difficult, entering.very-difficult, entering.woods, entering.undergrowth,
                  entering.swamp, entering.river,
                ]
            do:
              - if: charging or made-charge
                then: {repeat: 2D3, do: {roll: D6, needs: 2, passed: {lose: {pool.chariot-wounds: 1}}}}
                else: {repeat: D3, do: {roll: D6, needs: 4, passed: {lose: {pool.chariot-wounds: 1}}}}
              - when: pool.chariot-wounds = 0
                do: [{give: condition.dismounted, quiet: true}, {give: condition.chariot-wrecked}]
      pool.chariot-wounds: {name: The chariot's Wounds, of: item.skeleton-chariot, points: 3}
      condition.chariot-wrecked:
        name: Chariot wrecked
        summary: He fights on foot for the rest of the battle.
        modifiers: [{stat: barred, add: 1, when: action.mount, label: His chariot is wrecked}]
      condition.under-the-scythes:
        summary: He saves against the wheels at a further -1.
        adds: {armour-save: -1}
      ability.chariot-as-a-target:
        name: Hitting the Chariot (not enforced)
        summary: >-
          A shot hits a steed (T3, W1) on 1-2, the chariot (T4, W3) on 3-4 and the driver on 5-6, and a
          foe picks what he strikes. With one steed it has half speed and no impact hits. A simulated
          battle aims everything at the driver.
        tags: [not-enforced]
      limit.skeleton-chariot:
        summary: The warband has one chariot at most.
        of: models
        when: warband.tomb-guardians
        counts: has.skeleton-chariot
        at_most: 1

      skill.drive-chariot:
        name: Drive Chariot
        summary: He may charge in a chariot.
        lists: [academic]
        learners: warband.tomb-guardians

      sample.tomb-guardians:
        name: The Keepers of the Ninth Tomb
        warriors:
          - {name: Menkhotep, type: tomb-lord, gear: [sword, mace, nehekharan-javelins]}
          - {name: Sethkare, type: liche-priest, gear: [staff], traits: [spell.scroll-of-tomb-dust]}
          - {name: Nefkaf, type: tomb-acolyte, gear: [sword]}
          - {name: Tutmer, type: tomb-acolyte, gear: [mace]}
          - {name: The Door Wardens, type: tomb-guard, count: 2, gear: [halberd]}
          - {name: The Levy, type: tomb-skeleton, count: 5, gear: [mace]}
          - {name: The Stinger, type: tomb-scorpion}
