rules:
  night-goblins:
    title: Night Goblins
    summary: A squabbling horde, with Fanatics, Squigs, Snotlings and a Troll.
    credit: The Mordheimer's Information Centre, by Terry Maltman
    supplement: true
    rulings:
      - >-
        Animosity is one roll for the whole warband. It spares those in close combat, and a Fanatic
        with a ball and chain.
      - A Fanatic strikes even before those who charge him.
      - Each warrior whom a Sneaky Git moves goes up to his Movement.
      - Snotlings gain experience, up to a Goblin's maximums, since the text does not bar it.
      - The list sets no limit on hirelings. One transcription gives it the short list of its kin.
    add:
      list.night-goblins:
        name: Night Goblins
        summary: Cheap and many, but apt to squabble all at once. This is Terry Maltman's list.
        aka: [Night Goblins (MIC), Night Goblins MIC, Night Gobbos]
        grade: 1c
        publication: Mordheimer's Information Centre
        tags: [unofficial, greenskin, night-goblin-lists, evil]
        gold: 500
        min: 3
        max: 20
        warriors: [
          night-goblin-big-boss, night-goblin-shaman, night-goblin-boss, night-goblin,
          night-goblin-fanatic, night-goblin-squig, troll, night-goblin-snotling,
        ]
        reacts:
          - event: turn-begins
            id: animosity
            for: warband
            order: 20
            do:
              roll: D6
              name: Animosity
              rows:
                1:
                  give: condition.squabbling
                  until: turn-ends
                  quiet: true
                  to: >-
                    each warrior who has.mass-animosity and not engaged and not has.ball-and-chain
                    and stat.quarrelsome > 0

      warrior.night-goblin-big-boss:
        name: Big Boss
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 45
        experience: 17
        profile: 4 3 3 3 3 1 3 1 7
        race: goblin
        equipment: [night-goblin]
        skill_lists: [combat, shooting, strength, speed, night-goblins]
        grants: [ability.mass-animosity, ability.hate-stunties]

      warrior.night-goblin-shaman:
        name: Shaman
        rank: hero
        max: 1
        cost: 50
        experience: 10
        profile: 4 2 3 3 3 1 3 1 6
        race: goblin
        equipment: [night-goblin]
        skill_lists: [shooting, academic, speed]
        grants: [ability.mass-animosity, ability.hate-stunties, ability.waaagh-magic]

      warrior.night-goblin-boss:
        name: Boss
        rank: hero
        max: 4
        cost: 25
        experience: 6
        profile: 4 3 3 3 3 1 3 1 6
        race: goblin
        equipment: [night-goblin]
        skill_lists: [combat, shooting, speed, night-goblins]
        grants: [ability.mass-animosity, ability.hate-stunties]

      warrior.night-goblin:
        name: Night Goblin
        aka: [Night Goblin Warrior]
        rank: henchman
        cost: 15
        profile: 4 2 3 3 3 1 3 1 5
        race: goblin
        equipment: [night-goblin]
        grants: [ability.mass-animosity, ability.hate-stunties]

      warrior.night-goblin-fanatic:
        name: Fanatic
        rank: henchman
        max: 2
        cost: 20
        profile: 4 2 3 3 3 1 3 1 5
        race: goblin
        equipment: [night-goblin-fanatic]
        grants: [
          ability.mass-animosity, ability.mad-cap-addict, ability.no-experience,
          ability.fanatic-frantic,
        ]

      warrior.night-goblin-squig:
        like: warrior.cave-squig
        name: Cave Squig
        tags: [cave-squig]
        grants=: [ability.animal, ability.squig-movement, ability.minderz]

      warrior.night-goblin-snotling:
        name: Snotling
        aka: [Snotling Mob]
        tags: [snotling]
        rank: henchman
        max: 5
        cost: 10
        profile: 4 2 2 2 2 1 3 1 4
        race: mob-snotling
        equipment: [pointy-stick]
        grants: [
          ability.snotling-five-as-one, ability.snotling-weedy, ability.mob-snotling-dodgy,
          ability.mob-snotling-insignificant, ability.snotlings-keep-together,
        ]

      race.mob-snotling: {name: Snotling of a mob, tags: [greenskin, underling], maximums: 4 5 6 4 4 3 6 4 7}

      equipment.night-goblin:
        name: Night Goblin
        items: [dagger, club, sword, spear, short-bow, shield, helmet, light-armour]

      equipment.night-goblin-fanatic:
        name: Fanatic
        items: [double-handed-weapon, ball-and-chain, poison-daggers, mad-cap-mushrooms]
        prices: {mad-cap-mushrooms: 25}

      limit.night-goblin-squigs:
        summary: The warband may have no more Squigs than Night Goblins.
        of: models
        when: warband.night-goblins
        counts: is.cave-squig
        at_most: 1
        per: is.night-goblin

      limit.snotling-mob:
        summary: A Snotling Mob is first bought as five.
        of: models
        when: [starting, friend.is.night-goblin-snotling]
        counts: is.night-goblin-snotling
        at_least: 5

      ability.mass-animosity:
        name: Animosity
        summary: On a 1 for the warband each turn, he only squabbles unless he is in close combat.
        sets: {quarrelsome: 1}

      ability.fanatic-frantic:
        name: Frantic
        summary: Strikes before everyone, whatever his weapon.
        tags: [spurred-on] # This keeps a double-handed weapon from striking last.
        sets: {strike-rank: 2}

      ability.mob-snotling-dodgy:
        name: Dodgy
        summary: Avoids a missile hit on a 6.
        modifiers: [{stat: dodge, set: 1, when: shooting}]

      ability.mob-snotling-insignificant:
        name: Insignificant
        summary: Only the last of the mob earns an enemy Hero experience.
        sets: {enemy-experience-need: 7}
        reacts:
          - event: fallen
            when: [other.hero, count(friend who is.night-goblin-snotling) = 0]
            do: {gain: {experience: 1}, to: other}

      ability.snotlings-keep-together:
        name: Mob (not enforced)
        summary: The Snotlings keep within 1" of each other, and all join the same combat if they can.
        tags: [not-enforced]

      skill-list.night-goblins:
        name: Night Goblin
        special: true

      skill.ded-shooty:
        name: Ded Shooty
        summary: +6" range with missile weapons.
        lists: [night-goblins]
        modifiers: [{stat: range, add: 6, when: slot.missile}]

      skill.night-goblin-sneaky-git:
        name: Sneaky Git
        summary: Once all have deployed, he may move D3 of his warband.
        lists: [night-goblins]
        learners: is.night-goblin-big-boss
        reacts:
          - event: battle-begins
            do: {for: chosen warrior who on-table, up_to: D3, do: {move: M}}

      skill.night-goblin-infiltrate:
        like: skill.infiltration
        name: Infiltrate
        aka: [Infiltration]
        lists: [night-goblins]

      skill.night-goblin-netter:
        name: Netter
        summary: He may throw his net as he charges. If it catches, the enemy is knocked down. If not, the charge fails.
        lists: [night-goblins]

      action.net-charge:
        name: Net and charge
        summary: If the net catches, the enemy is knocked down and charged. If not, the charge fails.
        stage: charges
        tags: [aimed]
        open_to: [has.night-goblin-netter, has.net]
        target: enemy within 8 who not engaged and not down
        uses_up: net
        suggested: false
        bars:
          down: {when: down, because: He is not standing}
          spent: {when: move-spent, because: He has had his move}
          engaged: {when: engaged, because: He is in close combat}
          stood-up: {when: stood-up, because: He has only just stood up}
          fleeing: {when: fleeing or rallied, because: He has been fleeing}
          stupid: {when: stupefied, because: He failed his stupidity test}
        do:
          - {unmark: hidden}
          - if: cover
            ask: is his target in cover?
            id: cover
            then: {roll: D6 - 1, id: net}
            else: {roll: D6, id: net}
          - when: rolled >= shot-need
            test: strength
            to: other
            failed:
              - become: knocked-down
              - {give: condition.netted, until: his-next-turn-ends}
          - if: other.down
            then: {charge: other}
            else: [{rush: other, walking: true}, {mark: failed-charge}]

      sample.night-goblins:
        name: Da Moon Biters
        warriors:
          - {name: Gritz, type: night-goblin-big-boss, gear: [sword, short-bow, helmet]}
          - {name: Wazzok, type: night-goblin-shaman, gear: [club], traits: [spell.zzap]}
          - {name: Snik, type: night-goblin-boss, gear: [club, short-bow]}
          - {name: Skab, type: night-goblin-boss, gear: [club, short-bow]}
          - {name: Nurk, type: night-goblin-boss, gear: [spear]}
          - {name: Da Stikkas, type: night-goblin, count: 5, gear: [short-bow]}
          - {name: Loony Lug, type: night-goblin-fanatic, gear: [double-handed-weapon, mad-cap-mushrooms]}
          - {name: Da Chompas, type: night-goblin-squig, count: 4}
          - {name: Da Snots, type: night-goblin-snotling, count: 5}
