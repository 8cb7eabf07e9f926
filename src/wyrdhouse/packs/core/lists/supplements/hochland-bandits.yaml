rules:
  hochland-bandits:
    title: Hochland Bandits
    summary: Robbers of the forest roads, who make a little go a long way.
    credit: The Nemesis Crown development team
    supplement: true
    rulings:
      - The Bandit Prince's entry names a Heroes' list that is not printed. He uses the Bandit list.
      - One transcription prices the Duelist's buckler at 5 gc; we follow the printed 10.
      - Powder's Expensive is in the lists, where only the Duelist has pistols, at a higher price.
      - >-
        A Sniper stays hidden with no test. One transcription lets his target test Initiative to spot
        him.
      - A Huckster cannot learn Banditry. His con does not take the place of a search.
      - >-
        Each Looter who fought rolls for each body. One transcription allows a Looter only one body. They
        take no animal, and nothing that is never handed on.
      - A throwing axe is a throwing knife.
    add:
      list.hochland-bandits:
        name: Hochland Bandits
        summary: Poor fighters who rob, swindle and strip the dead.
        aka: [Bandits, Bandits of Hochland]
        grade: 1b
        publication: The Nemesis Crown
        tags: [unofficial, human, outlaw, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        warriors: [
          bandit-prince, footpad, bandit-duelist, huckster, bandit-thug, bandit-looter, blackheart,
          bandit-poacher, gutterscum,
        ]
        grants: [ability.bandit-foragers, ability.know-who-to-sell-to]
        modifiers: [{stat: may-buy, set: 1, when: item.rapier}]
        reacts:
          - event: enemy-dies
            id: loot-an-enemy
            summary: Each Looter who fought takes a dead enemy's gear on 4+.
            when: other.casualties > 0
            do:
              - {roll: 0, as: looted}
              - {use: outcome.looters-search}
              - {plunder: true, to: other, when: looted > 0}
          - event: dies
            id: loot-a-friend
            summary: Each Looter who fought takes a dead friend's gear on 4+.
            order: 100
            when: casualties > 0
            do:
              - {roll: 0, as: looted}
              - {use: outcome.looters-search}
              - {plunder: true, when: looted > 0}

      warrior.bandit-prince:
        name: Bandit Prince
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        equipment: [hochland-bandit]
        skill_lists: [combat, shooting, strength, speed, bandits]

      warrior.footpad:
        name: Footpad
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [hochland-bandit]
        skill_lists: [combat, shooting, speed, bandits]
        grants: [ability.footpad-concealment]

      warrior.bandit-duelist:
        name: Duelist
        aka: [Duellist]
        rank: hero
        max: 1
        cost: 45
        experience: 12
        profile: 4 4 4 3 3 1 4 1 7
        race: human
        equipment: [bandit-duelist]
        skill_lists: [combat, shooting, speed, bandits]
        grants: [ability.bandit-swordmaster, ability.bandit-weapon-knowledge]

      warrior.huckster:
        name: Huckster
        rank: hero
        max: 1
        cost: 40
        experience: 8
        profile: 4 2 3 2 3 1 3 1 6
        race: human
        equipment: [bandit-coward]
        skill_lists: [combat, academic, bandits]
        grants: [ability.convincing-manner, ability.slick-operator]

      warrior.bandit-thug:
        name: Thug
        rank: henchman
        cost: 30
        profile: 4 3 3 4 3 1 3 1 7
        race: human
        equipment: [hochland-bandit]

      warrior.bandit-looter:
        name: Looter
        rank: henchman
        max: 4
        cost: 25
        profile: 4 2 4 3 3 1 3 1 6
        race: human
        equipment: [bandit-coward]
        grants: [ability.looting-the-dead]

      warrior.blackheart:
        name: Blackheart
        rank: henchman
        max: 2
        cost: 35
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [hochland-bandit]
        grants: [ability.blackheart-hardened]

      warrior.bandit-poacher:
        name: Poacher
        rank: henchman
        max: 2
        cost: 35
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [bandit-poacher]
        grants: [ability.poacher-trailblazer]

      warrior.gutterscum:
        name: Gutterscum
        rank: henchman
        cost: 10
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [bandit-coward]
        grants: [ability.no-experience]

      equipment.hochland-bandit:
        name: Bandit
        items: [
          dagger, hammer, axe, sword, spear, double-handed-weapon, throwing-knives, light-armour,
          shield, helmet,
        ]

      equipment.bandit-duelist:
        name: Duelist
        items: [dagger, rapier, main-gauche, sword, spear, pistol, duelling-pistol, shield, buckler]
        prices: {pistol: 20, buckler: 10}

      equipment.bandit-coward: {name: Coward, items: [dagger, spear, sling]}

      equipment.bandit-poacher:
        name: Poacher
        items: [dagger, spear, short-bow, bow, long-bow, crossbow, helmet]

      ability.bandit-foragers:
        name: Foragers
        summary: Wyrdstone is priced as for the next smaller size of warband.
        modifiers: [{stat: sale-size, add: -3, when: leader}]

      ability.know-who-to-sell-to:
        name: Know Who to Sell To
        summary: Gear sells for half of any dice in its price, beside half of the rest.
        sets: {resale-dice: 0.5}

      ability.footpad-concealment:
        name: Concealment
        summary: >-
          An enemy who cannot see him tests at -1 I to charge him. While he hides, enemies spot him at
          half the range.
        adds: {enemy-sense-bonus: -1}
        grants: [ability.well-hidden]

      ability.bandit-swordmaster:
        {name: Swordmaster, summary: His parry wins a tie., sets: {parry-ties: 1}}

      ability.bandit-weapon-knowledge:
        name: Weapon Knowledge
        summary: He may use any weapon, once the warband has it.
        modifiers: [{stat: may-use, add: 1, when: slot.melee or slot.missile}]

      ability.convincing-manner:
        name: Convincing Manner
        summary: >-
          An enemy must pass a Ld test to charge him, or a friend within 12" of him. Not animals or the
          stupid.
        grants: [aura.convincing-manner]
      aura.convincing-manner:
        name: Convincing Manner
        summary: An enemy must pass a Ld test to charge him, or a friend within 12" of him.
        gives: condition.vouched-for
        range: 12
        himself: true
        works: not down
      condition.vouched-for:
        name: Vouched for
        summary: An enemy must pass a Ld test to charge him, unless it is an animal or stupid.
        reacts:
          - event: about-to-be-charged
            when: [not other.is.animal, not other.has.stupidity]
            do: {test: leadership, to: other, failed: cancel}

      ability.slick-operator:
        name: Slick Operator
        summary: After a battle he may run a con. It brings 2D6 gc, but on a 1 he misses the next battle.
        reacts:
          - event: before-trading
            when: not has.captive
            do:
              may: does he run a con?
              do: {roll: D6, id: con, needs: 2, passed: {gain: {gold: 2D6}}, failed: {miss: 1}}

      ability.looting-the-dead:
        name: Looting the Dead
        summary: On 4+, the warband keeps the gear of a friend or an enemy who dies of the battle.
      outcome.looters-search:
        name: Looting the Dead
        do:
          for: each warrior who has.looting-the-dead and fought
          do:
            repeat: models
            do: {when: looted = 0, roll: D6, id: loot, needs: 4, passed: {roll: 1, as: looted}}

      ability.blackheart-hardened:
        name: Hardened
        summary: Takes no fear or All Alone tests.
        sets: {ignores-fear: 1, ignores-all-alone: 1}

      ability.poacher-trailblazer:
        name: Trailblazer
        summary: One exploration die may be re-rolled for each Poacher.
        adds: {exploration-rerolls: 1}
        reacts:
          - {event: exploring, when: models > 1, do: {give: condition.second-trailblazer, to: warband}}
      condition.second-trailblazer:
        name: A second Poacher
        summary: One more exploration die may be re-rolled.
        adds: {exploration-rerolls: 1}
        reacts: [{event: explored, for: warband, do: {take: condition.second-trailblazer}}]

      skill-list.bandits: {name: Bandit, special: true}

      skill.banditry:
        name: Banditry
        summary: In place of a search he may rob a traveller of D6+1 gc. On a 1 he rolls a serious injury.
        lists: [bandits]
        learners: not has.slick-operator
      errand.banditry:
        name: Rob a traveller
        summary: D6+1 gc, or on a 1, a serious injury.
        who: [has.banditry, unhurt]
        do: {roll: D6, id: robbery, needs: 2, passed: {gain: {gold: D6 + 1}}, failed: injure}

      skill.jump-back:
        name: Jump Back
        summary: >-
          As his movement begins he may test Initiative to step out of close combat, and then act as
          usual. If he fails he strikes last.
        lists: [bandits]
      action.jump-back:
        name: Jump back
        summary: He tests Initiative to step out of close combat. If he fails he strikes last.
        stage: charges
        free: true
        open_to: [has.jump-back, held-in-combat, not down, not charging]
        do:
          test: I
          passed: {disengage: foe}
          failed: {give: condition.off-balance-leap, until: round-ends}
      condition.off-balance-leap:
        name: Caught jumping back
        summary: He strikes last.
        modifiers: [{stat: strike-rank, at_most: -1}]

      skill.bandit-sniper:
        name: Sniper
        summary: He stays hidden when he casts or shoots, unless with a gun.
        lists: [bandits]
        modifiers: [{stat: stays-hidden, set: 1, when: not item.blackpowder}]

      skill.throw-voice:
        name: Throw Voice
        summary: When an enemy comes near enough to find him, he stays hidden on 4+.
        lists: [bandits]
        sets: {spotting-save: 3}

      sample.hochland-bandits:
        name: The Toll of the Drakwald Road
        warriors:
          - {name: Prince Ruprecht, type: bandit-prince, gear: [sword, hammer]}
          - {name: Quiet Hanne, type: footpad, gear: [hammer]}
          - {name: Soft Jurgen, type: footpad, gear: [axe]}
          - {name: Signor Valdo, type: bandit-duelist, gear: [rapier, main-gauche]}
          - {name: Honest Otto, type: huckster, gear: [sling]}
          - {name: The Cudgels, type: bandit-thug, count: 3, gear: [hammer]}
          - {name: The Crows, type: bandit-looter, count: 2, gear: [sling]}
          - {name: Wat, type: bandit-poacher, gear: [long-bow]}
          - {name: Scraps, type: gutterscum, gear: [sling]}
