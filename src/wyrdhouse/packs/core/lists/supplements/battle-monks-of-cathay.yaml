rules:
  battle-monks-of-cathay:
    title: Battle Monks of Cathay
    summary: Border guards and martial monks, with their own weapons and skills.
    credit: Border Town Burning
    supplement: true
    rulings:
      - The Officer may wear the armour of the Soldiers' list, though his entry names only weapons.
      - Chain sticks give two more attacks than one weapon in the first round, and one more after it.
      - A fish-hook shot into a close combat ignores cover, and hits nobody but its target.
      - >-
        A Human Shield is tested for as the round begins. The second enemy then strikes the first at
        once, with his Attacks and his main weapon.
      - The Emissary's Ride Horse matters only under Blazing Saddles.
      - The Peasants hate the enemy only if the Warmonger passes his test.
      - A Peasant's Mob bonus does not help with a Rout test, and never takes his Ld above 10.
    with:
      core.blazing-saddles:
        patch:
          warrior.cathay-emissary: {grants+: [skill.ride-horse]}
    add:
      list.battle-monks-of-cathay:
        name: Battle Monks of Cathay
        summary: An Emissary's soldiers, monks who fight bare-handed, and a mob of peasants.
        aka: [Battle Monks, Cathay, Cathayans]
        grade: 1c
        publication: Border Town Burning
        tags: [unofficial, human, good]
        gold: 500
        min: 3
        max: 15
        hires: names.battle-monks-of-cathay
        warriors: [
          cathay-emissary, cathay-officer, dragon-monk, cathay-soldier, cathay-warrior-monk,
          raging-peasant,
        ]
        grants: [ability.emissarys-decree]
        modifiers:
          - {stat: may-buy, set: 1, when: item.dragon-sword or item.cathayan-silk-cloak}

      warrior.cathay-emissary:
        name: Emissary
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 3 4 3 3 1 4 1 8
        race: human
        equipment: [cathay-soldier]
        skill_lists: [shooting, academic, speed, battle-monks]

      warrior.cathay-officer:
        name: Officer
        rank: hero
        max: 1
        cost: 40
        experience: 12
        profile: 4 4 3 3 3 1 4 1 7
        race: human
        equipment: [cathay-soldier]
        skill_lists: [combat, shooting, strength, speed]

      warrior.dragon-monk:
        name: Dragon Monk
        rank: hero
        max: 3
        cost: 55
        experience: 15
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        equipment: [cathay-monk]
        skill_lists: [combat, academic, strength, speed, battle-monks]
        grants: [ability.open-hand, ability.monks-strictures, ability.monks-silent-death]

      warrior.cathay-soldier:
        name: Soldier
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [cathay-soldier]

      warrior.cathay-warrior-monk:
        name: Warrior Monk
        rank: henchman
        max: 5
        cost: 35
        profile: 4 3 3 3 3 1 4 1 7
        race: human
        equipment: [cathay-monk]
        grants: [ability.open-hand, ability.monks-strictures]

      warrior.raging-peasant:
        name: Raging Peasant
        aka: [Peasant]
        rank: henchman
        max: 5
        cost: 10
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        grants: [
          ability.no-experience, ability.peasant-mob, ability.ignored, ability.downtrodden,
        ]

      equipment.cathay-soldier:
        name: Soldier
        items: [
          dagger, spear, sword, dragon-sword, cathayan-longsword, duelling-pistol, handgun, bow,
          crossbow, light-armour, heavy-armour, shield, helmet, cathayan-silk-cloak, horse,
        ]
        prices: {horse: 30}
        only:
          cathayan-longsword: is.cathay-emissary
          cathayan-silk-cloak: is.cathay-emissary
          horse: is.cathay-emissary

      equipment.cathay-monk:
        name: Monk
        items: [
          axe, spear, sword, quarter-staff, dragon-sword, chain-sticks, fish-hook-shot,
          throwing-knives,
        ]

      ability.emissarys-decree:
        name: Decree
        summary: A dead Emissary must be replaced before anyone else is hired, or anything is bought.
        sets: {leader-for-hire: 1}
        modifiers:
          - {stat: hired-after-minimums, set: 1, when: not starting}
          - stat: stocked
            at_most: 0
            when: [not friend.is.cathay-emissary, not is.cathay-emissary]

      ability.open-hand:
        name: Open Hand
        summary: Fights unarmed with no penalty, and with +1 attack.
        sets: {needs-no-weapon: 1}
        modifiers:
          - {stat: attacks, add: 1, when: unarmed}
          - {stat: extra-blows, add: 1, when: wields.quarter-staff}

      ability.monks-strictures:
        name: Monk's Strictures
        summary: Never wears armour, and never uses poison.
        aka: [Distaste for Poison]
        modifiers:
          - stat: may-use
            at_most: 0
            when: slot.armour or slot.shield or slot.helmet or item.poison

      ability.monks-silent-death:
        name: Art of Silent Death
        summary: His bare-handed blows are critical on 5-6.
        modifiers:
          - {stat: critical-faces, set: 2, when: [melee, bare, not blow.mount]}

      ability.peasant-mob:
        name: Mob
        summary: Tests at +1 Ld for each other Peasant within 3", and never on the leader's Ld.
        sets: {mob-range: 3, unled: 1}

      ability.downtrodden:
        name: Downtrodden
        summary: Any injury puts him out of action.
        adds: {felled-later: -9}

      item.chain-sticks:
        name: Chain sticks
        summary: A pair, for +1 attack, or +2 in a combat's first round.
        aka: [nunchaku]
        grade: 1c
        publication: Border Town Burning
        tags: [pair, bludgeoning]
        slot: melee
        cost: 20
        rarity: 7
        buyers: warband.battle-monks-of-cathay
        sets: {paired: 1}
        modifiers:
          - {stat: weapon-attacks, add: 1, when: first-round}

      item.quarter-staff:
        name: Quarter staff
        summary: Parries, and gives +1 I. Takes both hands, but a Monk adds a bare-handed attack.
        aka: [quarterstaff, fighting staff]
        grade: 1c
        publication: Border Town Burning
        tags: [two-handed, bludgeoning]
        slot: melee
        cost: 15
        buyers: warband.battle-monks-of-cathay
        adds: {strike-initiative: 1}
        grants: [ability.parry]

      item.fish-hook-shot:
        name: Fish-hook shot
        summary: >-
          3", S3, with no penalty for range or moving. It may be thrown into a close combat, or used
          to trip.
        grade: 1c
        publication: Border Town Burning
        tags: [thrown, quick-to-aim]
        slot: missile
        cost: 10
        rarity: 7
        buyers: warband.battle-monks-of-cathay
        sets: {range: 3, hit-strength: 3}

      action.fish-hook-into-combat:
        like: action.shoot
        name: Cast a fish-hook at
        summary: An S3 shot at an enemy within 3" who is in close combat.
        tags=: [aimed]
        open_to: has.fish-hook-shot
        target: enemy within 3 who engaged
        suggested: false
        bars:
          ran: {when: ran, because: He ran}
        do:
          - {unmark: hidden}
          - roll: D6 + other.stat.large-target
            id: fish-hook
            needs: shot-need
            passed: {hit: 1, strength: 3, to: other}

      action.fish-hook-trip:
        like: action.fish-hook-into-combat
        name: Trip with a fish-hook
        summary: A hit within 3" knocks down if he passes a Strength test, at -1 against the large.
        target: enemy within 3 who not down
        do:
          - {unmark: hidden}
          - if: cover
            ask: is his target in cover?
            id: cover
            then: {roll: D6 + other.stat.large-target - 1, id: fish-hook}
            else: {roll: D6 + other.stat.large-target, id: fish-hook}
          - if: rolled < shot-need
            then: {say: "The hook misses {other}."}
            else:
              test: S
              modifier: 0 - other.stat.large-target
              passed: {become: knocked-down, to: other}

      skill-list.battle-monks:
        name: Battle Monk
        special: true

      skill.energy-focus:
        name: Energy Focus
        summary: Unarmed, he may give up attacks in a round, for +1 S each.
        lists: [battle-monks]
        learners: not is.cathay-emissary
        reacts:
          - event: round-begins
            when: [not down, not has.one-handed, not has.two-handed, not has.pair]
            do:
              choose:
                Keep all his attacks: []
                Give up one:
                  - {give: condition.energy-focus, until: round-ends, when: A > 1 or has.open-hand}
                Give up two:
                  - give: condition.energy-focus
                    number: 2
                    until: round-ends
                    when: A > 2 or (A = 2 and has.open-hand)
                Give up three:
                  - give: condition.energy-focus
                    number: 3
                    until: round-ends
                    when: A > 3 or (A = 3 and has.open-hand)
                Give up four:
                  - give: condition.energy-focus
                    number: 4
                    until: round-ends
                    when: [A > 3, has.open-hand]

      condition.energy-focus:
        name: Energy Focus
        summary: One attack fewer, and +1 S.
        adds: {attacks: -1}
        modifiers: [{stat: hit-strength, add: 1, when: melee}]

      skill.monks-lightning-speed:
        name: Lightning Speed
        summary: Runs and charges at three times his Movement, and may run with the enemy near.
        lists: [battle-monks]
        learners: not is.cathay-emissary
        modifiers:
          - {stat: pace, set: 3, when: [not mounted, action.run or action.charge]}
          - {stat: run-clearance, at_most: 0}

      skill.leap-of-faith:
        name: Leap of Faith
        summary: Nobody intercepts him. He may leave a combat with no test, and then move or charge.
        lists: [battle-monks]
        learners: not is.cathay-emissary
        sets: {never-intercepted: 1}

      action.leap-of-faith:
        name: Leap out of combat
        summary: He leaves the combat with no test, and may then move or charge.
        stage: charges
        open_to: [has.leap-of-faith, held-in-combat, not charging, not down]
        suggested: false
        bars:
          stood-up: {when: stood-up, because: He has only just stood up}
          stupid: {when: stupefied, because: He failed his stupidity test}
          spent: {when: move-spent, because: He has had his move}
        do: [{disengage: foe}, move-again]

      skill.human-shield:
        name: Human Shield
        summary: >-
          Against two or more, he may test Initiative. If he passes he makes no attacks, and one
          enemy strikes another in place of him.
        lists: [battle-monks]
        learners: not is.cathay-emissary
        reacts:
          - event: round-begins
            when: [not down, count(foe who not down) >= 2]
            do:
              may: grab an enemy as a shield?
              usually: "no"
              do:
                test: I
                passed:
                  - mark: dazed
                  - give: condition.held-as-shield
                    to: chosen foe who not down
                    until: round-ends
                    id: shield
                    name: the shield
                  - for: chosen foe who not down and not has.held-as-shield
                    id: striker
                    name: the one who strikes him
                    do:
                      - {strike: A, to: model who has.held-as-shield}
                      - mark: dazed

      condition.held-as-shield: {name: Held as a shield, summary: A friend's blows fall on him.}

      skill.warmonger:
        name: Warmonger
        summary: >-
          If he passes a Ld test before a battle, D3+1 Raging Peasants join for it, and all the
          Peasants hate the enemy.
        lists: [battle-monks]
        learners: is.cathay-emissary
        reacts:
          - event: musters
            do:
              test: Ld
              own: true
              passed:
                - {summon: raging-peasant, number: D3+1, counted: true}
                - {give: ability.hatred, to: each warrior who is.raging-peasant}

      sample.battle-monks-of-cathay:
        name: The Jade Gate Patrol
        warriors:
          - {name: Envoy Shen, type: cathay-emissary, gear: [sword, bow]}
          - {name: Captain Lao, type: cathay-officer, gear: [dragon-sword]}
          - {name: Brother Crane, type: dragon-monk, gear: [quarter-staff]}
          - {name: Brother Tiger, type: dragon-monk}
          - {name: Brother Willow, type: dragon-monk, gear: [fish-hook-shot]}
          - {name: The Gate Guard, type: cathay-soldier, count: 2, gear: [bow]}
          - {name: The Novices, type: cathay-warrior-monk, count: 2}
          - {name: The Villagers, type: raging-peasant, count: 3}
