rules:
  black-orcs:
    title: Black Orcs
    summary: The biggest of Orcs, and the Boyz whom they bully.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - Boyz and Shootaz roll a D6 for animosity, as other Orcs do, though their entries speak of Ld.
      - The Boss slaps at Strength 1 to 5, since 5 is enough for any roll. He must be on his feet.
      - >-
        Black Orc Blood is bought when the Young'un is hired. One transcription has it bought at 25
        experience.
      - While Shootaz outnumber Boyz the roster shows a problem, and no more of them are hired.
      - A Nutta takes no Rout test while anyone but Nuttaz is on the table. After that he passes them all.
      - A Troll that is fed for 5 gc takes a second place in the warband until the next battle is over.
      - The list sets no limit on hirelings. One transcription gives it the short list of its kin.
    add:
      list.black-orcs:
        name: Black Orcs
        summary: Few and very tough, with a Boss who beats the quarrels out of his Boyz.
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, greenskin, evil]
        gold: 500
        min: 3
        max: 12
        warriors: [
          black-orc-boss, black-orc-warrior, black-orc-young-un, black-orc-boy, orc-shoota, orc-nutta,
          black-orc-troll,
        ]
        grants: [ability.da-boss-is-dead]

      warrior.black-orc-boss:
        name: Black Orc Boss
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 90
        experience: 20
        profile: 4 4 4 4 4 1 3 1 8
        race: black-orc
        equipment: [black-orc]
        skill_lists: [combat, shooting, strength, speed, black-orcs]
        grants: [ability.black-orc-hide, ability.oi-behave]

      warrior.black-orc-warrior:
        name: Black Orc
        rank: hero
        max: 2
        cost: 60
        experience: 8
        profile: 4 4 3 4 4 1 3 1 7
        race: black-orc
        equipment: [black-orc]
        skill_lists: [combat, shooting, strength, speed, black-orcs]
        grants: [ability.black-orc-hide]

      warrior.black-orc-young-un:
        name: Young'un
        rank: hero
        max: 2
        cost: 25
        profile: 4 2 2 3 4 1 2 1 6
        race: orc
        equipment: [black-orc-henchman]
        skill_lists: [combat, shooting, black-orcs]

      warrior.black-orc-boy:
        name: Orc Boy
        aka: [Orc Boyz, Boyz]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 4 1 2 1 6
        race: orc
        equipment: [black-orc-henchman]
        grants: [ability.animosity]

      warrior.orc-shoota:
        like: warrior.black-orc-boy
        name: Orc Shoota
        aka: [Orc Shootaz, Shoota, Shootaz]

      warrior.orc-nutta:
        name: Orc Nutta
        aka: [Orc Nuttaz, Nutta, Nuttaz]
        rank: henchman
        max: 4
        cost: 40
        profile: 4 3 2 3 4 1 2 1 5
        race: orc
        equipment: [black-orc-henchman]
        grants: [ability.nutta-crazy, ability.nutta-savage]

      warrior.black-orc-troll:
        name: Troll
        tags: [troll]
        rank: henchman
        max: 1
        cost: 200
        profile: 6 3 1 5 4 3 1 3 4
        grants: [
          ability.large, ability.fear, ability.stupidity, ability.no-experience,
          ability.regeneration, ability.troll-burns, ability.troll-rations, ability.vomit-attack,
        ]

      equipment.black-orc:
        name: Black Orc
        items: [
          dagger, axe, sword, choppa, spear, double-handed-weapon, bow, crossbow, light-armour,
          heavy-armour, shield, buckler, helmet,
        ]

      equipment.black-orc-henchman:
        name: Henchmen
        items: [
          dagger, axe, sword, choppa, spear, double-handed-weapon, bow, crossbow, light-armour, shield,
          helmet,
        ]
        only: {double-handed-weapon: is.black-orc-boy or is.orc-nutta, crossbow: is.orc-shoota}

      item.choppa:
        like: item.morning-star
        name: Choppa
        grade: 1b
        publication: The Nemesis Crown
        buyers: warband.black-orcs
        cost: 10

      limit.shootaz:
        summary: The warband may have no more Shootaz than Boyz.
        of: models
        when: warband.black-orcs
        counts: is.orc-shoota
        at_most: 1
        per: is.black-orc-boy

      ability.da-boss-is-dead:
        name: Da Boss is Dead!
        summary: A Black Orc succeeds the Boss before any other, and whoever does gains Oi Behave!
        modifiers:
          - {stat: claim-to-lead, set: 20, when: has.black-orc-hide}
        reacts: [{event: succession, when: not has.oi-behave, do: {give: ability.oi-behave}}]

      ability.oi-behave:
        name: Oi Behave!
        summary: >-
          He may slap a henchman within 6" whom animosity takes. If that leaves him standing, the slap's
          Strength is added to the roll for what he does.
        grants: [aura.oi-behave]
      aura.oi-behave:
        name: Under the Boss's eye
        summary: He may slap a henchman within 6" whom animosity takes.
        gives: condition.under-the-bosss-eye
        range: 6
        affects: [henchman, has.animosity]
        works: not down
      condition.under-the-bosss-eye:
        name: Under the Boss's eye
        summary: If animosity takes him, the Boss may slap him.
        modifiers: [{stat: quarrelsome, at_most: 0}]
        reacts:
          - event: turn-begins
            id: animosity
            order: 20
            when: [not engaged, not down, not fleeing]
            do:
              roll: D6
              name: Animosity
              rows:
                1:
                  id: slap
                  choose:
                    Let him be: {use: mood-table.animosity}
                    Slap at S1: [{roll: 1, as: slap}, {use: outcome.oi-behave}]
                    Slap at S2: [{roll: 2, as: slap}, {use: outcome.oi-behave}]
                    Slap at S3: [{roll: 3, as: slap}, {use: outcome.oi-behave}]
                    Slap at S4: [{roll: 4, as: slap}, {use: outcome.oi-behave}]
                    Slap at S5: [{roll: 5, as: slap}, {use: outcome.oi-behave}]
      outcome.oi-behave:
        name: Oi Behave!
        do:
          - {hit: 1, strength: slap, name: The Boss's slap}
          - when: standing
            roll: D6 + slap
            id: slapped
            name: Animosity, what he does
            rows:
              2-5: {give: condition.squabbling, until: turn-ends}
              6+: {give: condition.showing-off, until: turn-ends}

      mutation.black-orc-blood:
        name: Black Orc Blood
        summary: From 25 experience he may learn Proven Warrior.
        cost: 10
        bodily: false
        heading: Blood
        buyers: is.black-orc-young-un
        reacts:
          - event: earns-advance
            when: [experience >= 25, not has.black-orc-grown, not has.proven-warrior]
            do: {give: condition.black-orc-grown}
      condition.black-orc-grown: {name: Come of age, summary: He may learn Proven Warrior.}
      limit.black-orc-blood:
        summary: One Young'un at most has Black Orc Blood.
        of: models
        when: warband.black-orcs
        counts: has.black-orc-blood
        at_most: 1

      ability.nutta-crazy:
        name: Crazy
        summary: >-
          Passes every Ld test, but takes Rout tests only once none but Nuttaz are left. As a Hero he may
          not choose the Academic skills.
        grants: [ability.auto-ld]
        modifiers:
          - {stat: may-pick-list, at_most: 0, when: picking.academic}
          - {stat: never-rallies-warband, set: 1, when: not has.last-of-the-nuttaz}
        reacts:
          - {event: friend-falls, do: {use: outcome.last-of-the-nuttaz}}
          - {event: turn-ends, do: {use: outcome.last-of-the-nuttaz}}
      outcome.last-of-the-nuttaz:
        name: Only Nuttaz are left
        do:
          when: [not has.last-of-the-nuttaz, count(friend who not is.orc-nutta) = 0]
          give: condition.last-of-the-nuttaz
      condition.last-of-the-nuttaz:
        name: Only Nuttaz are left
        summary: He passes the warband's Rout tests.
        reacts: [{event: rout-test, do: cancel}]

      ability.nutta-savage:
        name: Savage
        summary: >-
          +1 attack. He must charge or run at the nearest enemy whom he sees. He uses no armour or
          missile weapon, and never leads.
        grants: [ability.no-armour, ability.no-missiles, ability.never-leader]
        adds: {attacks: 1}
        modifiers: [{stat: compelled, add: 1, when: action.charge, label: He is a Nutta and must charge}]
        reacts:
          - event: must-move
            when: [not move-spent, not engaged, not down, not fleeing]
            do:
              tell: If {he} sees an enemy, he must run at the nearest.
              do: {rush: nearest enemy who in-sight}

      ability.troll-rations:
        name: Always Hungry
        summary: >-
          Eats 20 gc after each battle. A warband that cannot pay may feed it for 5 gc, and has one place
          fewer. Unfed, it leaves.
        adds: {upkeep: 20}
      payment.troll-scraps:
        name: Feed it for 5 gc, and count it as two
        to: has.troll-rations
        last_resort: true
        do:
          when: gold >= 5
          do: [{lose: {gold: 5}}, {give: condition.troll-eats-for-two, until: 1 battles}]
      condition.troll-eats-for-two:
        name: The Troll counts as two
        summary: The warband has one place fewer.
        adds: {max-size: -1}

      ability.troll-burns:
        name: Burns
        summary: If fire puts it out of action, it rolls for injury after the battle as a henchman does.
        reacts:
          - event: enemy-casts
            when: fire
            do: {give: condition.troll-scorched, until: turn-ends, quiet: true}
          - event: fallen
            when: item.fire or has.on-fire or (has.troll-scorched and not melee and not shooting)
            do: {note: troll-burnt}
          - {event: after-battle, when: fact.troll-burnt > 0, do: {use: injury-chart.henchmen}}
      condition.troll-scorched: {name: Near magical fire, summary: A spell of fire was cast in this turn.}
      fact.troll-burnt: {name: Put out of action by fire, badge: Burnt, asked_of: [has.troll-burns]}

      skill-list.black-orcs: {name: Black Orc, special: true}

      skill.proven-warrior:
        name: Proven Warrior
        summary: He is a Black Orc, with the save, maximums, equipment and skill lists of one.
        lists: [black-orcs]
        learners: has.black-orc-grown or has.proven-warrior
        grants: [ability.black-orc-hide, ability.black-orc-training]
        modifiers:
          - {stat: maximum, add: 1, when: characteristic.WS or characteristic.S or characteristic.T}
          - stat: listed
            set: 1
            when: item.double-handed-weapon or item.heavy-armour or item.buckler
          - {stat: listed, set: 1, when: [item.crossbow, not item.repeater-crossbow]}
      ability.black-orc-training:
        name: Black Orc training
        summary: He may learn Strength and Speed skills.
        skill_lists: [strength, speed]

      skill.black-orc-ard-ead: {like: skill.ard-ead, name: "'Ard Ead", lists: [black-orcs]}
      skill.black-orc-waaagh: {like: skill.waaagh, name: Waaagh!, lists: [black-orcs]}
      skill.black-orc-ere-we-go: {like: skill.ere-we-go, name: "'Ere We Go!", lists: [black-orcs]}
      skill.black-orc-cunnin-plan:
        {like: skill.da-cunnin-plan, name: Da Cunnin' Plan, lists: [black-orcs], learners=: leader}
      skill.black-orc-eadbasher: {like: skill.eadbasher, name: "'Eadbasher", lists: [black-orcs]}

      sample.black-orcs:
        name: Gorzag's Ironjaws
        warriors:
          - {name: Gorzag, type: black-orc-boss, gear: [sword, axe]}
          - {name: Urgluk, type: black-orc-warrior, gear: [double-handed-weapon]}
          - {name: Morbad, type: black-orc-warrior, gear: [choppa, shield]}
          - {name: Snag, type: black-orc-young-un, gear: [axe], traits: [mutation.black-orc-blood]}
          - {name: Grib, type: black-orc-young-un, gear: [axe]}
          - {name: Da Boyz, type: black-orc-boy, count: 3, gear: [axe]}
          - {name: Squint, type: orc-shoota, gear: [bow]}
          - {name: Froff, type: orc-nutta, gear: [axe]}
