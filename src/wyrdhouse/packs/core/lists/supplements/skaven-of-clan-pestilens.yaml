rules:
  skaven-of-clan-pestilens:
    title: Skaven of Clan Pestilens
    summary: The plague monks of the Horned Rat.
    credit: Town Cryer 29
    supplement: true
    rulings:
      - A wound from fumes or disease allows no armour save. Each hit brings its own test.
      - A censer's wielder rolls for himself once in each round in which he attacks.
      - >-
        Simulated battles and the odds take one hit in three to have been a disease dagger's 6, or one
        in six if he has another weapon beside it.
      - The Liber Bubonicus asks for Arcane Lore where the text has Magical Aptitude.
      - The Liturgicus Infecticus is chanted once in a battle, as the war horn that it replaces is blown.
      - >-
        A Giant Rat becomes the Rat Familiar as the warband musters. Its bonus is measured as the
        shooting phase begins.
      - The list does not make its Giant Rats a swarm, so their groups hold five.
    add:
      list.skaven-of-clan-pestilens:
        name: Skaven of Clan Pestilens
        summary: Tough, diseased ratmen with censers and poisoned daggers.
        aka: [Clan Pestilens, Skaven Pestilens, Skaven (Clan Pestilens), Pestilens]
        grade: 1b
        publication: Town Cryer 29
        tags: [unofficial, skaven, evil, pestilens]
        gold: 500
        min: 3
        max: 15
        warriors: [
          plague-priest, pestilens-sorcerer, plague-monk, monk-initiate, plague-novice, pestilens-rat,
          rat-ogre, rat-familiar,
        ]
        members_have: [ability.pestilens-relics]

      race.pestilens-skaven:
        {name: Skaven of Clan Pestilens, tags: [skaven], maximums: 5 6 6 4 5 3 7 4 7}

      warrior.plague-priest:
        name: Plague Priest
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 85
        experience: 20
        profile: 5 4 4 4 4 1 5 1 7
        race: pestilens-skaven
        equipment: [pestilens-hero]
        skill_lists: [combat, shooting, academic, strength, speed, pestilens]

      warrior.pestilens-sorcerer:
        name: Pestilens Sorcerer
        aka: [Sorcerer]
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 5 3 3 3 3 1 4 1 6
        race: pestilens-skaven
        equipment: [pestilens-hero]
        skill_lists: [academic, speed, pestilens]
        grants: [ability.horned-rat]

      warrior.plague-monk:
        name: Plague Monk
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 5 4 3 3 4 1 5 1 6
        race: pestilens-skaven
        equipment: [pestilens-hero]
        skill_lists: [combat, shooting, strength, speed, pestilens]

      warrior.monk-initiate:
        name: Monk Initiate
        rank: hero
        max: 2
        cost: 20
        profile: 5 2 3 2 2 1 4 1 4
        race: pestilens-skaven
        equipment: [pestilens-hero]
        skill_lists: [combat, shooting, speed, pestilens]

      warrior.plague-novice:
        name: Plague Novice
        rank: henchman
        cost: 20
        profile: 5 3 3 3 3 1 4 1 5
        race: pestilens-skaven
        equipment: [pestilens-henchman]

      warrior.pestilens-rat:
        name: Giant Rat
        tags: [giant-rat]
        rank: henchman
        cost: 15
        profile: 6 2 0 3 3 1 4 1 4
        grants: [ability.animal]

      warrior.rat-familiar:
        name: Rat Familiar
        summary: Only the Scroll of the Rat Familiar makes one. It does not climb.
        tags: [giant-rat, animal]
        rank: henchman
        max: 1
        cost: 15
        profile: 6 2 0 3 3 1 4 1 4
        grants: [ability.enchanted-rat, aura.rat-familiar]
        modifiers:
          - {stat: not-for-hire, set: 1, label: Only the Scroll of the Rat Familiar makes one}
          - {stat: climb, at_most: 0}

      equipment.pestilens-hero:
        name: Clan Pestilens Heroes
        items: [
          dagger, club, sword, spear, halberd, flail, disease-dagger, censer, sling, shield, helmet,
          light-armour,
        ]

      equipment.pestilens-henchman:
        name: Clan Pestilens henchmen
        items: [dagger, club, sword, spear, sling, light-armour, shield, helmet]

      ability.pestilens-relics:
        name: Relics of the Clan
        summary: >-
          He uses the clan's own banner, shards, book, chant, scroll and amulet, and not the common
          things that they replace.
        modifiers:
          - stat: may-use
            at_most: 0
            when:
              - any: [
                  item.banner, item.elven-cloak, item.tome-of-magic, item.war-horn, item.familiar,
                  item.rabbits-foot,
                ]
          - {stat: may-use, add: 1, when: item.clan-pestilens-banner}
        reacts:
          # A weapon acts only while it is wielded, and the banner flies whatever he fights with.
          - event: musters
            when: has.clan-pestilens-banner
            do: {give: condition.pestilens-standard-bearer, quiet: true}

      outcome.pestilent-fumes:
        name: Disease
        summary: Unless he is Undead, Possessed or rotten already, he takes a wound if he fails a Toughness test.
        do:
          when: [on-table, not is.undead, not is.possessed, not has.rotten-body]
          test: toughness
          failed: {hit: 1, armour: false}

      item.censer:
        name: Censer
        summary: >-
          +2 S in a combat's first round, and takes both hands. A living enemy whom it hits passes a
          Toughness test or takes a further wound. Its wielder takes one on a 6.
        aka: [plague censer]
        grade: 1b
        publication: Town Cryer 29
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 40
        rarity: 9
        buyers: warband.pestilens
        modifiers: [{stat: hit-strength, add: 2, when: first-round}]
        reacts:
          - event: hits
            id: fog
            do: {repeat: hits, do: {for: other, do: {use: outcome.pestilent-fumes}}}
          - event: attacks
            id: own-fog
            uses: 1
            per: turn
            when: [not is.undead, not is.possessed]
            do:
              roll: D6
              name: his own fumes wound him on a 6
              rows:
                6:
                  - {hit: 1, armour: false, name: His own fumes}
                  - {note: spared, when: [fallen, has.rotten-body]}

      item.disease-dagger:
        like: item.dagger
        name: Disease dagger
        summary: >-
          The enemy saves at +1. After a 6 to hit, a living enemy passes a Toughness test or takes a
          further wound.
        aka=: []
        grade: 1b
        publication: Town Cryer 29
        cost: 15
        rarity: 8
        buyers: warband.pestilens
        reacts:
          - event: hits
            when: [other.on-table, not other.is.undead, not other.is.possessed]
            do:
              repeat: hits
              do:
                if: two-weapons and not pair.disease-dagger
                then:
                  if: D6 = 6
                  ask: Was that hit a 6, with the disease dagger?
                  then: {for: other, do: {use: outcome.pestilent-fumes}}
                else:
                  if: D3 = 3
                  ask: Was that hit a 6?
                  then: {for: other, do: {use: outcome.pestilent-fumes}}

      item.clan-pestilens-banner:
        like: item.double-handed-weapon
        name: Clan Pestilens banner
        summary: A double-handed weapon. Friends within 12" re-roll failed All Alone tests.
        aka=: []
        grade: 1b
        publication: Town Cryer 29
        tags: [two-handed, bludgeoning, any-double-handed]
        cost: 10
        rarity: 5
        buyers: warband.pestilens
        users: hero
      condition.pestilens-standard-bearer:
        name: Standard bearer
        summary: Friends within 12" re-roll failed All Alone tests.
        grants: [aura.pestilens-banner]
      aura.pestilens-banner:
        name: Clan Pestilens banner
        summary: Friends within 12" re-roll failed All Alone tests.
        gives: condition.under-the-plague-banner
        range: 12
        himself: true
      condition.under-the-plague-banner:
        summary: He re-rolls failed All Alone tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.all-alone}]
      limit.pestilens-banner:
        summary: The warband has one Clan Pestilens banner at most.
        of: models
        when: warband.pestilens
        counts: has.clan-pestilens-banner
        at_most: 1

      item.fog-enhancing-warpstone-shards:
        name: Fog-enhancing warpstone shards
        summary: If he has a censer, shots at him are at -1 to hit.
        grade: 1b
        publication: Town Cryer 29
        cost: 100
        cost_dice: D6x10
        rarity: 9
        buyers: warband.pestilens
        users: hero
        modifiers: [{stat: enemy-to-hit, add: -1, when: [shooting, has.censer]}]

      item.liber-bubonicus:
        name: Liber Bubonicus
        summary: >-
          Once in a campaign, the Sorcerer, or a Plague Priest with Arcane Lore, learns a random spell
          of the Horned Rat.
        grade: 1b
        publication: Town Cryer 29
        cost: 200
        cost_dice: D6x25
        rarity: 12
        buyers: [warband.pestilens, not has.liber-bubonicus-read]
        users: hero
        use: read-the-liber-bubonicus
      outcome.read-the-liber-bubonicus:
        name: Read the Liber Bubonicus
        does:
          when: not has.liber-bubonicus-read
          to: hero
          among: is.pestilens-sorcerer or (is.plague-priest and has.arcane-lore)
          warband_gains: [condition.liber-bubonicus-read]
          do:
            - {give: ability.horned-rat, when: not has.horned-rat}
            - {learn: lore.horned-rat}
      condition.liber-bubonicus-read:
        name: Has read the Liber Bubonicus
        summary: The warband may never use another.

      item.liturgicus-infecticus:
        like: item.war-horn
        name: Liturgicus Infecticus
        aka=: [Liturgicus Infectus]
        grade: 1b
        publication: Town Cryer 29
        cost: 30
        cost_dice: 2D6
        rarity: 8
        buyers: warband.pestilens

      item.warpstone-amulet:
        name: Warpstone amulet
        summary: Re-rolls one die in the battle or, if unused, one exploration die.
        grade: 1b
        publication: Town Cryer 29
        tags: [reroll-charm]
        cost: 10
        rarity: 5
        buyers: warband.pestilens
        users: hero
        modifiers: [{stat: exploration-rerolls, add: 1, when: [unhurt, not used.warpstone-amulet]}]
      pool.warpstone-amulet: {like: pool.rabbits-foot, name: Warpstone amulet, of: item.warpstone-amulet}

      item.scroll-of-the-rat-familiar:
        name: Scroll of the Rat Familiar
        summary: >-
          Turns a Giant Rat into the Sorcerer's familiar. With it within 6", he re-rolls one casting
          roll in a battle.
        grade: 1b
        publication: Town Cryer 29
        cost: 25
        cost_dice: D6
        rarity: 8
        buyers: warband.pestilens
        users: is.pestilens-sorcerer
        reacts:
          - event: before-battle
            when: [friend.is.pestilens-rat, not friend.is.rat-familiar]
            do:
              may: Turn a Giant Rat into a Rat Familiar?
              do:
                - {leave: enchanted, number: 1, mourned: false, to: chosen henchman who is.pestilens-rat}
                - {recruit: rat-familiar}
      aura.rat-familiar:
        name: Rat Familiar
        summary: The Sorcerer may re-roll one casting roll in a battle, if he is within 6".
        gives: condition.near-his-rat
        range: 6
        affects: is.pestilens-sorcerer
      condition.near-his-rat:
        {name: Near his Rat Familiar, summary: Once a battle he may re-roll a casting roll.}
      pool.rat-familiar:
        {name: Rat Familiar, of: condition.near-his-rat, points: 1, rerolls: roll, only: [cast]}
      ability.enchanted-rat:
        name: Enchanted Animal
        summary: >-
          It gains experience, and in place of becoming a Hero gives a Sorcerer within 6" +1 to cast.
          It is a Giant Rat again if the Sorcerer is lost.
        reacts:
          - event: advance-result
            id: improves
            when: score >= 10
            do: [{give: condition.improved-spellcasting, stacks: true}, cancel]
          - event: before-trading
            id: masterless
            when: not friend.is.pestilens-sorcerer
            do: [{leave: a Giant Rat again, mourned: false}, {recruit: pestilens-rat, to: warband}]
      condition.improved-spellcasting:
        name: Improved spellcasting
        summary: A Sorcerer within 6" has +1 to cast.
        reacts:
          - event: shooting-begins
            do:
              boost: {casting-roll: held.condition.improved-spellcasting}
              to: each friend within 6 who is.pestilens-sorcerer
              until: turn-ends

      skill-list.pestilens: {name: Clan Pestilens, special: true}

      skill.pestilens-black-hunger: {like: skill.black-hunger, name: Black Hunger, lists: [pestilens]}

      skill.censer-bearer:
        name: Censer Bearer
        summary: He is frenzied, and fights with nothing but a censer. It needs Black Hunger.
        lists: [pestilens]
        learners: has.pestilens-black-hunger
        grants: [ability.frenzy]
        modifiers: [{stat: bad-grip, set: 1, when: [not unarmed, not wields.censer]}]

      skill.rotten-body:
        name: Rotten Body
        summary: Immune to poison and disease. If his own censer fells him, he rolls for no injury.
        lists: [pestilens]
        grants: [ability.immune-to-poison]

      skill.contagious:
        name: Contagious
        summary: >-
          A living foe who puts him out of action passes a Toughness test or takes a wound. It needs
          Rotten Body.
        lists: [pestilens]
        learners: has.rotten-body
        reacts: [{event: fallen, when: melee, do: {for: other, do: {use: outcome.pestilent-fumes}}}]

      skill.pestilens-ignore-pain:
        name: Ignore Pain
        summary: Stunned counts as knocked down. It needs Resilient.
        lists: [pestilens]
        learners: has.resilient
        grants: [ability.no-pain]

      sample.skaven-of-clan-pestilens:
        name: The Weeping Congregation
        warriors:
          - {name: Skrolt, type: plague-priest, gear: [censer, sling]}
          - {name: Festik, type: pestilens-sorcerer, gear: [club], traits: [spell.warpfire]}
          - {name: Gribb, type: plague-monk, gear: [halberd, sling]}
          - {name: Pustik, type: plague-monk, gear: [disease-dagger, club]}
          - {name: Snivel, type: monk-initiate, gear: [sling]}
          - {name: Scab, type: monk-initiate, gear: [sling]}
          - {name: The Choir, type: plague-novice, count: 5, gear: [club, sling]}
          - {name: The Carriers, type: pestilens-rat, count: 2}
