rules:
  kislevites:
    title: Kislevites
    summary: Northerners who hate Chaos, and their bear.
    rulings:
      - The Captain's heirloom is the dearest item of his list that he starts with.
      - A brace is one item. As an heirloom, it is lost only when both pistols are.
      - The Bear Tamer, Esaul and Youths may wear armour; their entries are silent on it.
    add:
      list.kislevites:
        name: Kislevites
        grade: 1a
        publication: Mordheim Annual 2002
        summary: Cossacks, handgunners and a trained bear.
        aka: [Kislev]
        tags: [human, hires-as-mercenaries, kislevites, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          druzhina-captain, bear-tamer, esaul, kislev-youth, kislev-warrior, cossack, streltsi,
          trained-bear,
        ]
        grants: [ability.ancient-enemies]

      ability.ancient-enemies:
        name: Ancient Enemies
        aka: [Ancient Enemies (not enforced)]
        summary: They never ally with Skaven, Dark Elves or a warband of Chaos.
        modifiers:
          - stat: never-allies
            set: 1
            when: enemy.warband.chaos or enemy.warband.skaven or enemy.warband.dark-elves

      warrior.druzhina-captain:
        name: Druzhina Captain
        aka: [Captain, Druzhina]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [kislev-warrior]
        skill_lists: [combat, shooting, academic, strength, speed]
        grants: [ability.inheritance]

      warrior.bear-tamer:
        name: Bear Tamer
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 3 3 4 3 1 3 1 7
        race: human
        equipment: [kislev-warrior]
        skill_lists: [combat, strength, speed]
        grants: [ability.bear-handler]

      warrior.esaul:
        name: Esaul
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [kislev-warrior]
        skill_lists: [combat, shooting, speed]

      warrior.kislev-youth:
        name: Youth
        rank: hero
        max: 2
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [kislev-warrior]
        skill_lists: [combat, strength, speed]

      warrior.kislev-warrior:
        name: Warrior
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [kislev-warrior]

      warrior.cossack:
        name: Cossack
        rank: henchman
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [kislev-warrior]
        grants: [ability.hate-chaos]

      warrior.streltsi:
        name: Streltsi
        rank: henchman
        max: 3
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [streltsi]
        grants: [ability.gun-rest]

      warrior.trained-bear:
        name: Trained Bear
        aka: [Bear]
        tags: [bear]
        rank: henchman
        max: 1
        cost: 125
        profile: 6 3 0 5 5 2 2 2 6
        grants: [
          ability.large, ability.animal, ability.fear, ability.trained, ability.bear-hug,
          ability.fiercely-loyal,
        ]

      equipment.kislev-warrior:
        like: equipment.mercenary
        name: Kislev warrior
        items+: [short-bow, throwing-knives]

      equipment.streltsi:
        like: equipment.mercenary
        name: Streltsi
        items-: [heavy-armour, buckler]
        items+: [handgun]

      ability.inheritance:
        name: Inheritance
        summary: >-
          One item is his at half price. If he loses it he is at -1 to hit and on all tests, until
          he buys another at half as much again.
        modifiers:
          - {stat: dearest-price, times: 0.5}
          - {stat: set-size, set: 2, when: item.brace}

      consequence.heirloom:
        at: after-battle
        to: [has.inheritance, not has.heirloom]
        does: {run: py:specials.heirloom.note_heirloom}

      ability.heirloom:
        name: Heirloom
        summary: The item that he inherited.
        hooks: [py:specials.heirloom.penalise_lost_heirloom]

      condition.heirloom-lost:
        name: Heirloom lost
        summary: -1 to hit and on all tests, until he buys another at half as much again.
        adds: {to-hit: -1, test-bonus: -1}
        modifiers:
          - {stat: price, times: 1.5, when: named-by.heirloom}

      ability.bear-handler:
        name: Bear Handler
        summary: The warband may have a Trained Bear.
        reacts:
          - event: injury-result
            when: [result.left-behind, count(friends who has.fiercely-loyal and unhurt) > 0]
            do: [{say: "The Bear stands over {he}"}, {instead: outcome.full-recovery}]

      limit.bear-tamer:
        summary: A Trained Bear needs a Bear Tamer on the roster.
        of: models
        counts: is.trained-bear
        at_most: 1
        per: has.bear-handler

      ability.hate-chaos:
        name: Hate Chaos
        summary: Hates the Possessed, Beastmen, Skaven, Dark Elves and other warbands of Chaos.
        modifiers:
          - stat: hates
            set: 1
            when: {any: [enemy.warband.chaos, enemy.warband.skaven, enemy.warband.dark-elves]}

      ability.gun-rest:
        name: Gun-Rest
        summary: With a halberd to rest it on, his handgun is at +1 to hit if he does not move.
        modifiers:
          - {stat: to-hit, add: 1, when: [item.handgun, has.halberd, not moved]}

      ability.trained:
        name: Trained
        summary: >-
          Stupid, unless its Tamer is within 6". It uses his Ld, never the leader's, and misses the
          battles that he misses.
        grants: [ability.stupidity]
        hooks:
          - py:battle.beasts.needs_company
          - py:battle.beasts.minded_by_keeper
          - py:battle.beasts.led_by_keeper
        sets: {unled: 1}
        modifiers:
          - {stat: kept-by, set: 6, when: enemy.is.bear-tamer}
          - {stat: fielded-with, set: 1, when: enemy.has.bear-handler}

      ability.bear-hug:
        name: Bear Hug
        summary: >-
          If both attacks hit one enemy, it may contest D6 + S for a wound with no armour save.
        sets: {has-special-attack: 1}
        modifiers:
          - {stat: crushes, set: 1, when: special-attack}

      ability.fiercely-loyal:
        name: Fiercely Loyal
        summary: >-
          Unless the Bear went out of action, its Tamer is never robbed, captured or sold to the
          pits.

      item.vodka:
        name: Vodka
        grade: 1a
        publication: Mordheim Annual 2002
        summary: >-
          For one battle the warband has +1 Ld, and each member passes a Toughness test or has -1 I.
        tags: [one-use]
        buyers: warband.kislevites
        users: [hero, warband.kislevites]
        cost: 35
        cost_dice: 2D6
        rarity: 8
        reacts:
          - event: musters
            id: drink
            when: not has.full-of-vodka
            do:
              - may: pass it round?
                do:
                  - {note: item-used, about: item.vodka}
                  - {give: condition.full-of-vodka, to: warband}
                  - {test: toughness, to: each warrior, failed: {give: condition.tipsy}}

      item.bear-claw-necklace:
        name: Bear-claw necklace
        grade: 1a
        publication: Mordheim Annual 2002
        summary: The wearer is frenzied.
        buyers: warband.kislevites
        users: [hero, warband.kislevites]
        cost: 75
        cost_dice: 3D6
        rarity: 9
        grants: [ability.frenzy]
