rules:
  nipponese-expedition:
    title: Nipponese Expedition
    summary: A Hatamoto far from home, with his retainers, a mage and a shinobi.
    credit: Krakatoa, of SoCal Mordheim
    supplement: true
    rulings:
      - >-
        A weapon with a Nipponese name is the ordinary one that the list gives beside it. A katana is
        a dragon sword.
      - Death Before Dishonour gives one attack, if he was on his feet, and does not save him.
      - An Ashigaru with a spear always holds it in both hands, as the list has no shields.
      - The Mage's walking staff costs what a club does.
    with:
      core.blazing-saddles:
        patch:
          warrior.hatamoto: {grants+: [skill.ride-horse, skill.ride-warhorse]}
          warrior.nippon-retainer: {grants+: [skill.ride-horse, skill.ride-warhorse]}
    add:
      list.nipponese-expedition:
        name: Nipponese Expedition
        summary: Samurai and their foot soldiers, who know when to withdraw.
        aka: [Nippon, Nipponese]
        grade: 2a
        publication: Web
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        warriors: [
          hatamoto, vim-to-mage, shinobi, nippon-retainer, ashigaru, onnabushi, nippon-warrior-monk,
        ]
        grants: [ability.strategic-minded]
        modifiers:
          - stat: may-buy
            set: 1
            when: {any: [item.dragon-sword, item.fighting-claws, item.blowpipe, item.trip-wire]}

      warrior.hatamoto:
        name: Hatamoto
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [nippon-noble]
        skill_lists: [combat, shooting, academic, strength, speed, nippon]

      warrior.vim-to-mage:
        name: Vim-To Mage
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 4 3 2 3 3 1 4 1 7
        race: human
        equipment: [vim-to-mage]
        skill_lists: [academic, speed, nippon]
        grants: [ability.arabian-elemental-magic, ability.vim-to-poverty]

      warrior.shinobi:
        name: Shinobi
        rank: hero
        max: 1
        cost: 70
        experience: 15
        profile: 4 4 4 3 3 1 4 1 7
        race: human
        equipment: [shinobi]
        skill_lists: [combat, shooting, speed, nippon]
        grants: [skill.infiltration, ability.never-leader]

      warrior.nippon-retainer:
        name: Retainer
        rank: hero
        max: 2
        cost: 40
        experience: 8
        profile: 4 4 4 3 3 1 3 1 7
        race: human
        equipment: [nippon-noble]
        skill_lists: [combat, shooting, speed, nippon]

      warrior.ashigaru:
        name: Ashigaru
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [nippon-warrior]
        grants: [ability.ashigaru-wall-of-steel]

      warrior.onnabushi:
        name: Onnabushi
        rank: henchman
        max: 2
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [nippon-warrior]
        grants: [ability.wardens-of-the-castle]

      warrior.nippon-warrior-monk:
        name: Warrior Monk
        rank: henchman
        max: 3
        cost: 30
        profile: 4 3 3 3 3 1 4 1 7
        race: human
        equipment: [nippon-monk]

      equipment.nippon-warrior:
        name: Nippon warriors
        items: [
          dagger, sword, dragon-sword, double-handed-weapon, spear, halberd, kanabo, short-bow, bow,
          crossbow, handgun, light-armour, heavy-armour, helmet, sashimono,
        ]

      equipment.nippon-noble:
        like: equipment.nippon-warrior
        name: Nippon nobles
        items+: [cathayan-longsword, pistol, horo, barding, horse, warhorse]
        prices: {cathayan-longsword: 75, barding: 30}

      equipment.shinobi:
        name: Shinobi
        items: [
          dagger, sword, dragon-sword, spear, kusarigama, fighting-claws, sword-breaker,
          throwing-knives, blowpipe, short-bow, bow, crossbow, caltrops, flash-powder, lock-picks,
          rope-and-hook, trip-wire,
        ]

      equipment.nippon-monk:
        name: Warrior Monks
        items: [
          dagger, sword, dragon-sword, double-handed-weapon, spear, halberd, kanabo, bow,
          light-armour, sashimono,
        ]

      equipment.vim-to-mage: {name: Vim-To Mage, items: [dagger, club, staff]}

      ability.strategic-minded:
        name: Strategic Minded
        summary: The warband may rout by choice one loss sooner than usual.
        sets: {withdraws-sooner: 1}

      ability.vim-to-poverty:
        name: Tenets of the Order
        summary: He never has anything but a staff and a dagger.
        modifiers: [{stat: may-use, at_most: 0, when: [not item.dagger, not item.any-club]}]

      ability.ashigaru-wall-of-steel:
        name: Wall of Steel
        summary: His spear parries, if he holds it in both hands.
        modifiers:
          - {stat: parry, add: 1, when: [wields.any-spear, not wields.shield, not wields.buckler]}

      ability.wardens-of-the-castle:
        name: Wardens of the Castle
        summary: She causes fear inside a building or a ruin.
        modifiers: [{stat: causes-fear, set: 1, when: indoors}]

      item.kanabo:
        name: Kanabo
        summary: +1 S, and stuns on 2-4. Takes both hands.
        grade: 2a
        publication: Web
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 15
        buyers: warband.nipponese-expedition
        adds: {hit-strength: 1}
        grants: [ability.concussion]

      item.kusarigama:
        name: Kusarigama
        summary: >-
          Cannot be parried, and takes both hands. While he is out of combat, an enemy who fails to
          charge him, or a friend within 3", is knocked down.
        grade: 2a
        publication: Web
        tags: [two-handed, bladed]
        slot: melee
        cost: 20
        rarity: 8
        buyers: warband.nipponese-expedition
        sets: {unparriable: 1}
        grants: [aura.chain-strike]
      aura.chain-strike:
        name: Chain Strike
        summary: An enemy who fails to charge him, or a friend within 3", is knocked down.
        gives: condition.under-the-chain
        range: 3
        himself: true
        works: [not engaged, not down]
      condition.under-the-chain:
        name: Chain Strike
        summary: An enemy who fails to charge him is knocked down.
        reacts: [{event: escapes-charge, do: {become: knocked-down, if_worse: true, to: other}}]

      item.sashimono:
        name: Sashimono
        summary: He re-rolls failed Ld tests, Rout tests apart.
        grade: 2a
        publication: Web
        cost: 15
        buyers: warband.nipponese-expedition
        users: warband.nipponese-expedition
        modifiers: [{stat: test-reroll, set: 1, when: [test.leadership, not test.rout]}]

      item.horo:
        name: Horo
        summary: On horseback, +1 to armour saves against shooting.
        grade: 2a
        publication: Web
        cost: 10
        rarity: 6
        buyers: warband.nipponese-expedition
        users: hero
        modifiers: [{stat: armour-save, add: 1, stacking: horo, when: [shooting, mounted]}]

      skill-list.nippon: {name: Nippon, special: true}

      skill.death-before-dishonour:
        name: Death Before Dishonour
        summary: If he is felled in close combat while on his feet, he first makes one attack.
        aka: [Death Before Dishonor]
        lists: [nippon]
        reacts: [{event: about-to-fall, when: [melee, not down], uses: 1, do: {strike: 1}}]

      skill.shinobi-night-fighter:
        name: Night Fighter
        summary: He may run and stay hidden.
        lists: [nippon]
        learners: is.shinobi
        grants: [ability.run-and-hide]

      skill.iaijutsu:
        name: Iaijutsu
        summary: When he is charged he has one more attack, at his own S, which strikes first.
        lists: [nippon]
        modifiers:
          - {stat: extra-blows, add: 1, when: charged}
          - {stat: early-attacks, set: 1, when: blow.iaijutsu}
          - {stat: early-rank, set: 1, when: blow.iaijutsu}

      skill.nippon-last-stand:
        name: Last Stand
        summary: >-
          Re-rolls All Alone tests. If his turn begins with no friend within 6", he has +1 WS or +1
          BS until his next.
        lists: [nippon]
        modifiers: [{stat: test-reroll, set: 1, when: test.all-alone}]
        reacts:
          - event: turn-begins
            when: count(friend within 6) = 0
            do:
              choose:
                +1 WS: {boost: {WS: 1}, until: his-next-turn}
                +1 BS: {boost: {BS: 1}, until: his-next-turn}

      skill.tea-ceremony:
        name: Tea Ceremony
        summary: In place of a search he may pay 10 gc, and on 3+ another Hero gains 1 experience.
        lists: [nippon]
      errand.tea-ceremony:
        name: Hold a tea ceremony
        summary: On 3+ another Hero gains 1 experience.
        who: [has.tea-ceremony, unhurt, count(hero) > 1]
        cost: 10
        do:
          for: chosen friend who hero
          id: guest
          do: {roll: D6, id: tea, needs: 3, passed: {gain: {experience: 1}}}

      skill.blessed-by-the-kami: {like: skill.extra-tough, name: Blessed by the Kami, lists=: [nippon]}

      sample.nipponese-expedition:
        name: The Heron Banner
        warriors:
          - {name: Lord Takeshi, type: hatamoto, gear: [dragon-sword, bow]}
          - {name: Master Enkai, type: vim-to-mage, gear: [staff], traits: [spell.burning-hand]}
          - {name: Kage, type: shinobi, gear: [kusarigama, throwing-knives]}
          - {name: Haru, type: nippon-retainer, gear: [kanabo]}
          - {name: Aiko, type: nippon-retainer, gear: [sword, bow]}
          - {name: The Spears, type: ashigaru, count: 2, gear: [spear]}
          - {name: The Warden, type: onnabushi, gear: [halberd]}
          - {name: The Pilgrim, type: nippon-warrior-monk, gear: [halberd]}
