rules:
  maneaters:
    title: Maneaters
    summary: A few huge, hungry Ogres, with their Gnoblars and Sabretusks.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        A meal feeds a Hero or a lone henchman, who counts as one model at the next sale of
        wyrdstone. A large meal feeds two. A devoured comrade's gear is lost unless it is taken first.
      - A Straggler is one meal, and Prisoners are D3.
      - One transcription lists the mortar at its trading price. We follow the printed 70 gc.
      - Master of Arms is about the morning star, which is the weapon that is Difficult to Use.
      - >-
        In a simulated battle an uncontrolled Sabretusk falls on the nearest friend in its reach, or
        else walks away from the enemy. It does not test while it is fighting.
      - Gnoblars are miscellaneous equipment, and so are for Heroes only.
      - >-
        The Halfling Thief joins them, as their list says, though his page does not. The Halfling
        Knight serves only the good.
    add:
      list.maneaters:
        name: Maneaters
        summary: Ogre mercenaries, who eat their profits and learn slowly.
        aka: [Ogre Maneaters, Ogres, Man-eaters]
        grade: 1c
        publication: Border Town Burning
        tags: [unofficial, ogre, evil]
        gold: 500
        min: 3
        max: 12
        hires: >-
          is.halfling or is.ogre-bodyguard or is.ninja-gnoblar or names.ogre or dramatis-persona
        also_hires: is.halfling-thief
        warriors: [
          maneater-captain, mountain-guide, maneater-youngblood, maneater-bull, half-grown,
          maneater-sabretusk,
        ]
        reacts:
          - event: finds
            id: devour
            for: warband
            when: find.straggler or find.prisoners
            do:
              may: devour them?
              do:
                - if: find.prisoners
                  then: {repeat: D3, id: prisoners, do: {use: outcome.ogres-meal}}
                  else: {use: outcome.ogres-meal}
                - cancel
          - event: explored
            id: gluttony
            for: warband
            when: wyrdstone > 0
            do:
              may: eat a comrade or an animal, before the wyrdstone is sold?
              usually: "no"
              do:
                - for: chosen warrior who not leader
                  up_to: 3
                  id: comrades
                  name: comrades to eat
                  do:
                    - {use: outcome.ogres-meal, when: is.large}
                    - use: outcome.ogres-meal
                    - leave: eaten
                - for: chosen hero who has.animal
                  up_to: 3
                  id: animals
                  name: owners of animals to eat
                  do:
                    - {discard: slot.animal, at_random: true}
                    - use: outcome.ogres-meal

      warrior.maneater-captain:
        name: Captain
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 145
        experience: 20
        profile: 6 4 3 4 4 3 3 2 8
        race: ogre
        equipment: [maneater]
        skill_lists: [combat, strength, maneaters]
        grants: [
          ability.large, ability.fear, ability.slow-witted, ability.gluttony,
          ability.ogre-difficult-customer,
        ]

      warrior.mountain-guide:
        name: Mountain Guide
        aka: [Guide]
        rank: hero
        max: 1
        cost: 145
        experience: 8
        profile: 6 4 3 4 4 3 3 2 8
        race: ogre
        equipment: [mountain-guide]
        skill_lists: [combat, strength, maneaters]
        grants: [
          ability.large, ability.fear, ability.slow-witted, ability.gluttony,
          ability.ogre-difficult-customer, ability.mountain-ranger, ability.mountain-loner,
        ]

      warrior.maneater-youngblood:
        name: Youngblood
        rank: hero
        max: 3
        cost: 45
        profile: 6 2 2 3 4 2 2 1 6
        race: ogre
        equipment: [maneater]
        skill_lists: [combat, strength, maneaters]
        grants: [ability.slow-witted, ability.gluttony, ability.ogre-difficult-customer]

      warrior.maneater-bull:
        name: Bull
        rank: henchman
        max: 2
        cost: 140
        profile: 6 3 2 4 4 3 2 3 7
        race: ogre
        equipment: [maneater]
        grants: [
          ability.large, ability.fear, ability.slow-witted, ability.gluttony,
          ability.ogre-difficult-customer, skill.bull-charge,
        ]

      warrior.half-grown:
        name: Half-grown
        rank: henchman
        cost: 85
        profile: 6 3 2 4 4 2 2 2 7
        race: ogre
        equipment: [maneater]
        grants: [ability.fear, ability.slow-witted, ability.gluttony, ability.ogre-difficult-customer]

      warrior.maneater-sabretusk:
        name: Sabretusk
        rank: henchman
        max: 2
        cost: 125
        profile: 8 4 0 4 4 2 4 3 4
        grants: [
          ability.animal, ability.fear, ability.sabretusk-trained, ability.feral-instinct,
          ability.ignored,
        ]

      equipment.maneater:
        name: Ogre
        items: [
          axe, ogre-club, sword, spear, morning-star, double-handed-weapon, iron-fist,
          cathayan-longsword, hand-held-mortar, helmet, light-armour, heavy-armour, gnoblar-fighter,
          lookout-gnoblar, luck-gnoblar, sword-gnoblar,
        ]
        prices: {hand-held-mortar: 70}
        only: {cathayan-longsword: is.maneater-captain}

      equipment.mountain-guide:
        name: Mountain Guide
        items: [
          axe, ogre-club, sword, spear, double-handed-weapon, harpoon-crossbow, helmet, light-armour,
        ]

      ability.gluttony:
        name: Gluttony
        summary: Counts as two models when wyrdstone is sold, unless he has eaten a captive or a comrade.
        modifiers: [{stat: sale-size, at_least: 2}]

      condition.well-fed:
        name: Well fed
        summary: Counts as one model at the next sale of wyrdstone.
        modifiers: [{stat: sale-size, at_most: 1}]
        reacts: [{event: sells-wyrdstone, do: {take: condition.well-fed}}]

      outcome.ogres-meal:
        name: A meal
        do:
          for: chosen warrior who has.gluttony and models = 1
          id: diner
          name: who eats
          do:
            - {give: condition.well-fed, when: not has.well-fed}
            - {gain: {experience: 1}, when: hero}

      outcome.devour-captive:
        name: Devoured
        summary: An Ogre counts as one model at the next sale, and gains 1 experience if he is a Hero.
        tags: [captive-fate]
        do:
          when: warband.maneaters
          do:
            - use: outcome.ogres-meal
            - {use: outcome.ogres-meal, when: other.is.large}

      ability.ogre-difficult-customer:
        name: Difficult Customer
        summary: As a Hero, he is at -1 to find any rare item that is not made for Ogres.
        modifiers: [{stat: rare-roll, add: -1, when: not item.ogre-gear}]

      ability.mountain-ranger:
        name: Ranger
        summary: He rolls two exploration dice, and keeps one.
        modifiers: [{stat: search-spares, add: 1, when: unhurt}]

      ability.mountain-loner:
        name: Loner
        summary: Takes no All Alone tests, keeps no Gnoblar, and never leads.
        sets: {ignores-all-alone: 1}
        modifiers:
          - {stat: may-lead, at_most: 0}
          - {stat: may-use, at_most: 0, when: item.claimed-gnoblar or item.gnoblar-fighter}

      ability.sabretusk-trained:
        like: ability.beastmasters-hound
        name: Trained
        summary: Uses the Mountain Guide's Ld within 6". Without him it is not hired, and stays in camp.
        sets=: {}
        modifiers=:
          - {stat: kept-by, set: 6, when: enemy.is.mountain-guide}
          - {stat: fielded-with, set: 1, when: enemy.is.mountain-guide}
          - stat: not-for-hire
            set: 1
            when: not friend.is.mountain-guide
            label: A Sabretusk needs a Mountain Guide

      ability.feral-instinct:
        name: Feral Instinct
        summary: Tests Ld each turn. If it fails, the opponent moves it, and may set it on its friends.
        reacts:
          - event: turn-begins
            when: [not engaged, not down, not fleeing]
            do:
              test: Ld
              failed:
                tell: The opponent moves {he} this turn, and may have it charge its own warband.
                do:
                  - {engage: nearest friend within charge-range, inches: charge-range, as_charge: true}
                  - {move: M, away_from: nearest enemy, when: not engaged}
                  - {give: condition.run-amok, until: turn-ends}

      item.iron-fist:
        name: Iron fist
        summary: A weapon that parries. With a sword or another fist, a failed parry is re-rolled.
        aka: [ironfist]
        grade: 1c
        publication: Border Town Burning
        tags: [one-handed, bladed, ogre-gear]
        slot: melee
        cost: 15
        buyers: warband.ogre
        users: is.ogre
        grants: [ability.parry]
        modifiers:
          - {stat: parry-reroll, set: 1, when: two-parries}

      limit.iron-fist:
        summary: An iron fist leaves no hand for a two-handed weapon.
        of: gear
        when: has.iron-fist
        counts: item.two-handed
        at_most: 0

      item.lookout-gnoblar:
        name: Lookout-Gnoblar
        summary: Its Ogre has Dodge. If he goes out of action, it dies on 1-2.
        grade: 1c
        publication: Border Town Burning
        tags: [claimed-gnoblar, ogre-gear]
        cost: 20
        rarity: 8
        buyers: warband.maneaters
        users: [hero, is.ogre]
        grants: [skill.dodge]
        reacts:
          - event: after-battle
            when: fallen
            do: {roll: D6, name: lives, needs: 3, failed: {take: item.lookout-gnoblar}}

      item.luck-gnoblar:
        name: Luck-Gnoblar
        summary: Its Ogre re-rolls one die in each battle. If he goes out of action, it dies on 1-2.
        grade: 1c
        publication: Border Town Burning
        tags: [claimed-gnoblar, ogre-gear, reroll-charm]
        cost: 25
        rarity: 9
        buyers: warband.maneaters
        users: [hero, is.ogre]
        reacts:
          - event: after-battle
            when: fallen
            do: {roll: D6, name: lives, needs: 3, failed: {take: item.luck-gnoblar}}

      pool.luck-gnoblar: {name: Luck-Gnoblar, of: item.luck-gnoblar, points: 1, rerolls: die}

      item.sword-gnoblar:
        name: Sword-Gnoblar
        summary: Its Ogre has one more attack, at S2. If he goes out of action, it dies on 1-2.
        grade: 1c
        publication: Border Town Burning
        tags: [claimed-gnoblar, ogre-gear]
        cost: 30
        rarity: 10
        buyers: warband.maneaters
        users: [hero, is.ogre]
        adds: {extra-blows: 1}
        modifiers: [{stat: hit-strength, set: 2, when: blow.sword-gnoblar}]
        reacts:
          - event: after-battle
            when: fallen
            do: {roll: D6, name: lives, needs: 3, failed: {take: item.sword-gnoblar}}

      limit.claimed-gnoblars:
        summary: An Ogre claims two Gnoblars at most.
        of: gear
        when: has.claimed-gnoblar
        counts: item.claimed-gnoblar
        at_most: 2

      limit.different-gnoblars:
        summary: An Ogre's claimed Gnoblars must be of different sorts.
        of: gear
        when: has.claimed-gnoblar
        counts: item.claimed-gnoblar
        method: alike
        at_most: 1

      item.gnoblar-fighter:
        name: Gnoblar Fighter
        summary: Fights beside its owner as a wardog does, with a dagger and two throws of sharp stuff.
        grade: 1c
        publication: Border Town Burning
        tags: [animal, follower, underling]
        slot: animal
        cost: 15
        cost_dice: D6
        rarity: 9
        buyers: warband.maneaters or warband.chaos-dwarfs
        users: hero
        profile: 4 2 3 2 3 1 3 1 5
        places: 1
        rating: 5
        fights_as: owned-gnoblar
        hooks: [py:battle.beasts.unleash_dogs]

      warrior.owned-gnoblar:
        name: Owned Gnoblar
        unlisted: true
        profile: 4 2 3 2 3 1 3 1 5
        race: gnoblar
        kits: [[dagger, sharp-stuff]]
        grants: [ability.largely-insignificant, ability.owned-gnoblar-bicker]
        modifiers:
          - {stat: shots, set: 2, when: blow.sharp-stuff}
          - {stat: armour-piercing, add: 1, when: blow.sharp-stuff}

      ability.largely-insignificant:
        name: Largely Insignificant
        summary: Counts for nothing toward Rout tests.
        sets: {not-counted: 1}

      ability.owned-gnoblar-bicker:
        name: Bicker
        summary: Out of combat and within 2" of another Gnoblar, he does nothing in a turn on a 1.
        reacts:
          - event: turn-begins
            when: [not engaged, not down, count(friend within 2 who is.gnoblar) > 0]
            do: {roll: D6, rows: {1: {give: condition.gnoblar-bickering, until: turn-ends}}}

      skill.maneater-master-of-arms:
        name: Master of Arms
        summary: May fight with a morning star and a hand weapon at once.
        lists: [maneaters]
        modifiers:
          - stat: bad-grip
            at_most: 0
            when: [wields.morning-star, not pair.morning-star, not wields.any-spear, not wields.lance]

      skill.dog-of-war:
        name: Dog of War
        summary: The warband hires whom Mercenaries do. If he dies, all its Hired Swords leave.
        lists: [maneaters]
        learners: leader
        grants: [ability.tilean-contacts]
        reacts:
          - event: dies
            do: {leave: left when the Dog of War died, mourned: false, to: each warrior who hired-sword}

      ability.tilean-contacts:
        name: Tilean Contacts
        summary: The warband hires whom Mercenaries do.
        hires_as: [hires-as-mercenaries]

      sample.maneaters:
        name: The Long Table
        warriors:
          - {name: Grolsh, type: maneater-captain, gear: [ogre-club, iron-fist, sword-gnoblar]}
          - {name: Mugg, type: maneater-youngblood, gear: [double-handed-weapon]}
          - {name: Brawn, type: maneater-youngblood, gear: [axe, axe]}
          - {name: The Leftovers, type: half-grown, count: 2, gear: [axe]}
