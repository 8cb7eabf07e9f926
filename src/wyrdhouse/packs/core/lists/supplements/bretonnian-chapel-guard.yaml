rules:
  bretonnian-chapel-guard:
    title: Bretonnian Chapel Guard
    summary: A Questing Knight, with a Damsel, young knights and devout peasants.
    credit: >-
      David Seidman-Joria and Malte Lund Adamson, after Tom Merrigan's Bretonnian warband
    supplement: true
    rulings:
      - A spear costs 10 gc, and Knights may have a flail. One transcription has 5 gc, and no flail.
      - >-
        As the warband is raised, the Lord's Boon is the dearest of the three that a Knight buys. It
        is his for good from the end of his first battle.
      - A Squire who may not ride fights that battle without his horse.
      - Questing Vow re-rolls every failed fear test.
      - >-
        Untiring holds his save against modifiers. A weapon or a critical hit that allows no save
        still allows none.
      - The kite shield stays on the list under house rules that improve shields, unless it is banned.
    with:
      core.blazing-saddles:
        patch:
          warrior.chapel-questing-knight: {grants+: [skill.ride-warhorse]}
    add:
      list.bretonnian-chapel-guard:
        name: Bretonnian Chapel Guard
        summary: Knights on foot, with a Damsel's prayers and zealous pilgrims.
        aka: [Chapel Guard]
        grade: 1c
        publication: Web
        tags: [unofficial, human, good, bretonnian]
        gold: 500
        min: 3
        max: 15
        warriors: [
          chapel-questing-knight, chapel-damsel, chapel-knight-errant, chapel-squire,
          chapel-battle-pilgrim, chapel-bowman,
        ]

      warrior.chapel-questing-knight:
        name: Questing Knight
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 75
        experience: 20
        profile: 4 4 3 4 3 1 4 1 8
        race: human
        equipment: [chapel-knight]
        skill_lists: [combat, academic, strength, speed, chapel-guard]
        grants: [
          ability.chapel-chivalry, ability.lords-boon, ability.chapel-purity, ability.vow-of-poverty,
        ]

      warrior.chapel-damsel:
        name: Damsel
        rank: hero
        max: 1
        cost: 35
        experience: 12
        profile: 4 2 3 3 3 1 4 1 7
        race: human
        equipment: [chapel-damsel]
        skill_lists: [academic, speed]
        grants: [ability.ladys-prayers]

      warrior.chapel-knight-errant:
        name: Knight Errant
        aka: [Knights Errant]
        rank: hero
        max: 3
        cost: 35
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [chapel-knight]
        skill_lists: [combat, strength, speed, chapel-guard]
        grants: [
          ability.chapel-chivalry, ability.lords-boon, ability.chapel-purity, ability.chapel-vain,
          ability.chapel-impetuous,
        ]

      warrior.chapel-squire:
        name: Squire
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [chapel-pilgrim, chapel-bowman]
        grants: [ability.chapel-knighthood]

      warrior.chapel-battle-pilgrim:
        name: Battle Pilgrim
        rank: henchman
        max: 5
        cost: 30
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [chapel-pilgrim]
        grants: [
          ability.never-hero, ability.hatred, ability.stubborn, ability.pilgrims-relic,
        ]

      warrior.chapel-bowman:
        name: Bowman
        aka: [Peasant Bowman]
        rank: henchman
        max: 7
        cost: 15
        profile: 4 2 3 3 3 1 3 1 4
        race: human
        equipment: [chapel-bowman]
        grants: [ability.never-hero]

      equipment.chapel-knight:
        name: Chapel Knights
        items: [
          dagger, mace, spear, sword, broadsword, double-handed-weapon, morning-star, flail, lance,
          light-armour, heavy-armour, shield, kite-shield, helmet, barding, warhorse, lucky-charm,
        ]
        prices: {lance: 20, barding: 30}

      equipment.chapel-pilgrim:
        name: Chapel Pilgrims
        items: [
          dagger, mace, axe, bretonnian-shortsword, sword, spear, halberd, double-handed-weapon,
          light-armour, shield, helmet, buckler, holy-relic,
        ]
        prices: {holy-relic: 25}
        only: {holy-relic: is.chapel-battle-pilgrim}

      equipment.chapel-bowman:
        name: Chapel Bowmen
        items: [
          dagger, hammer, axe, bretonnian-shortsword, spear, bow, long-bow, light-armour, helmet,
          horse,
        ]
        only: {horse: is.chapel-squire}

      equipment.chapel-damsel:
        name: Damsel
        items: [dagger, hammer, axe, bretonnian-shortsword, spear, horse]

      ability.chapel-chivalry:
        name: Chivalry
        summary: Never uses a missile weapon, a drug, a poison or a spell.
        modifiers:
          - {stat: may-use, at_most: 0, when: slot.missile or item.drug or item.poison}
          - {stat: cannot-cast, set: 1, when: not prayer}

      ability.lords-boon:
        name: Lord's Boon
        summary: >-
          As he is hired, one warhorse or suit of light or heavy armour is his at half price. It is
          never sold or handed on.
        modifiers:
          - stat: price
            times: 0.5
            when:
              - starting
              - any:
                  - item.warhorse
                  - [item.light-armour or item.heavy-armour, not has.warhorse]
        reacts:
          - event: after-battle
            id: first-boon
            when: warband.games-played = 1
            do:
              - when: has.warhorse
                do: [{take: item.warhorse, quiet: true}, {give: item.warhorse, bound: true, quiet: true}]
              - when: [has.heavy-armour, not has.warhorse]
                do:
                  - {take: item.heavy-armour, quiet: true}
                  - {give: item.heavy-armour, bound: true, quiet: true}
              - when: [has.light-armour, not has.warhorse]
                do:
                  - {take: item.light-armour, quiet: true}
                  - {give: item.light-armour, bound: true, quiet: true}
          - event: hired
            do:
              choose:
                No boon: []
                Light armour:
                  - {spend: {gold: price.light-armour / 2}, when: not has.body-armour}
                  - {give: item.light-armour, bound: true}
                Heavy armour:
                  - {spend: {gold: price.heavy-armour / 2}, when: not has.body-armour}
                  - {give: item.heavy-armour, bound: true}
                A warhorse:
                  - {spend: {gold: price.warhorse / 2}, when: not has.mount}
                  - {give: item.warhorse, bound: true}

      ability.chapel-purity:
        name: Virtue of Purity
        summary: Takes no All Alone tests, and never leaves a combat by choice.
        sets: {ignores-all-alone: 1}
        modifiers:
          - {stat: barred, add: 1, when: action.escape, label: He never leaves a combat}

      ability.vow-of-poverty:
        name: Vow of Poverty
        summary: May never have a lance.
        modifiers: [{stat: may-use, at_most: 0, when: item.lance}]

      ability.chapel-vain:
        name: Vain
        summary: May never wear a helmet.
        modifiers: [{stat: may-use, at_most: 0, when: slot.helmet}]

      ability.chapel-impetuous:
        name: Impetuous
        summary: >-
          Must charge a standing enemy who is in range, with no fear test, unless he passes a Ld test.
        reacts:
          - event: turn-begins
            when: [standing, not engaged, count(enemy within charge-range who standing) > 0]
            do:
              choose:
                Hold back on a Ld test: {test: Ld, failed: {give: condition.headlong, until: turn-ends}}
                Charge: {give: condition.headlong, until: turn-ends}
      condition.headlong:
        summary: He must charge a standing enemy, and takes no fear test to do so.
        sets: {charges-fearlessly: 1}
        modifiers:
          - {stat: compelled, add: 1, when: action.charge, label: He is impetuous and must charge}
          - {stat: barred, add: 1, when: [action.charge, enemy.down], label: He must charge a standing enemy}

      ability.chapel-knighthood:
        name: Knighthood
        summary: >-
          As he becomes a Hero he may be dubbed a Knight Errant, in place of his first advance. Until
          then he rides only if every Knight has a warhorse.
        modifiers:
          - {stat: may-use, add: 1, when: [henchman, item.horse]}
          - {stat: may-pick-list, at_most: 0, when: picking.chapel-guard}
        reacts:
          - event: promoted
            do:
              may: dub him a Knight Errant?
              do:
                - {give: ability.chapel-dubbed}
                - {give: ability.chapel-chivalry}
                - {give: ability.chapel-purity}
                - {give: ability.chapel-vain}
                - {give: ability.chapel-impetuous}
                - {give: condition.newly-dubbed, quiet: true}
                - {discard: unusable, stash: true}
          - event: battle-begins
            id: on-foot
            when:
              - [has.horse, not has.chapel-dubbed]
              - count(friend who has.chapel-chivalry and not has.warhorse) > 0
            do: {take: item.horse}
      ability.chapel-dubbed:
        name: Knight Errant
        summary: He has a Knight Errant's special skills and equipment list.
        skill_lists: [chapel-guard]
        modifiers:
          - stat: listed
            set: 1
            when:
              any: [item.broadsword, item.morning-star, item.flail, item.lance, item.heavy-armour, item.kite-shield]
          - stat: may-use
            at_most: 0
            when:
              - not has.weapons-training
              - item.axe or item.halberd or item.bretonnian-shortsword or item.buckler
      condition.newly-dubbed:
        summary: His knighthood takes the place of his next advance.
        reacts: [{event: earns-advance, do: [{take: condition.newly-dubbed, quiet: true}, cancel]}]

      ability.pilgrims-relic:
        name: Holy Relics
        summary: May carry a holy relic, which makes him frenzied.
        modifiers:
          - {stat: may-use, add: 1, when: [henchman, item.holy-relic]}
          - {stat: frenzied, set: 1, when: has.holy-relic}

      skill-list.chapel-guard: {name: Chapel Guard, special: true}

      skill.renowned-virtue:
        name: Renowned Virtue
        summary: He learns one Virtue of the Bretonnian Knights.
        lists: [chapel-guard]
        reacts:
          - {event: learning, when: trait.renowned-virtue, do: {learn: skill-list.bretonnian-virtues}}

      skill.questing-vow:
        name: Questing Vow
        summary: Against an enemy who causes fear he re-rolls failed Ld tests, Rout tests too.
        lists: [chapel-guard]
        learners: is.chapel-questing-knight
        modifiers: [{stat: test-reroll, set: 1, when: test.fear}]
        reacts:
          - event: rout-test
            when: &dread count(foe who has.fear) > 0
            do: &vow {give: condition.questing-vow, until: turn-ends, quiet: true}
          - {event: round-begins, id: fighting, when: *dread, do: *vow}
      condition.questing-vow:
        name: Facing a horror
        summary: Re-rolls failed Ld tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      skill.chapel-shield-bash:
        name: Shield Bash
        summary: One more attack with his shield, as a club at -1 S.
        lists: [chapel-guard]
        modifiers:
          - {stat: extra-blows, add: 1, when: wields.shield}
          - {stat: hit-strength, add: -1, when: blow.chapel-shield-bash}
          - {stat: stuns-sooner, add: 1, when: [blow.chapel-shield-bash, not enemy.has.hard-head]}

      skill.chapel-bulging-muscles:
        like: skill.bulging-biceps
        name: Bulging Muscles
        lists: [chapel-guard]

      skill.untiring:
        name: Untiring
        summary: Armour never slows him, and no modifier but a spell's makes his save worse than 5+.
        tags: [used-to-armour]
        lists: [chapel-guard]
        modifiers:
          - {stat: least-save, set: 1, when: [not spell, has.body-armour or mounted or wields.shield]}
          - stat: least-save
            set: 2
            when:
              - not spell
              - any:
                  - has.any-heavy-armour
                  - [has.light-armour, mounted or wields.shield]
                  - [wields.shield, mounted or wields.kite-shield]

      item.broadsword:
        name: Broadsword
        summary: +1 S, and strikes last. The other hand holds only a shield.
        grade: 1c
        publication: Web
        tags: [one-handed, bladed, special-sword]
        slot: melee
        cost: 15
        buyers: warband.bretonnian-chapel-guard
        adds: {hit-strength: 1}
        modifiers:
          - {stat: strike-rank, at_most: -1, when: not has.strongman}
          - {stat: bad-grip, set: 1, when: two-weapons or wields.buckler}

      item.bretonnian-shortsword:
        name: Bretonnian shortsword
        summary: Parries. The enemy saves at +1.
        grade: 1c
        publication: Web
        tags: [one-handed, bladed, any-sword]
        slot: melee
        cost: 7
        buyers: warband.bretonnian-chapel-guard
        adds: {armour-piercing: -1}
        grants: [ability.parry]

      item.kite-shield:
        name: Kite shield
        summary: Improves the armour save by 2 on foot, and by 1 on horseback.
        grade: 1c
        publication: Web
        tags: [armour, shield]
        slot: shield
        cost: 10
        buyers: warband.bretonnian-chapel-guard
        modifiers:
          - {stat: armour-save, add: 1, stacking: shield}
          - {stat: armour-save, add: 2, stacking: shield, when: not mounted}

      sample.bretonnian-chapel-guard:
        name: The Vigil of Saint Aude
        warriors:
          - {name: Sir Thibault, type: chapel-questing-knight, gear: [broadsword, kite-shield, heavy-armour, helmet]}
          - {name: Lady Ysolde, type: chapel-damsel, gear: [hammer], traits: [spell.elixir-of-life]}
          - {name: Sir Amaury, type: chapel-knight-errant, gear: [sword, kite-shield, light-armour]}
          - {name: Sir Gaspard, type: chapel-knight-errant, gear: [sword, light-armour]}
          - {name: Sir Renaud, type: chapel-knight-errant, gear: [flail]}
          - {name: The Devoted, type: chapel-battle-pilgrim, count: 2, gear: [mace]}
          - {name: The Levy, type: chapel-bowman, count: 3, gear: [long-bow]}
