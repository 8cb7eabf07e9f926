rules:
  mazzalupo:
    title: Mazzalupo
    summary: A Tilean knight errant, who shouts his ragged company on.
    credit: Mordheim Italia (version 3.5)
    supplement: true
    rulings:
      - >-
        A bribe is paid before the blows are struck, and makes that enemy re-roll his main weapon's
        hits on the Master of Finances in that round.
      - The list sells lances and no warhorse, so its knights may use a lance from a horse.
      - A group of Sheepherders hunts its bears on one Strength test.
      - A Fallen Noble challenges each Hero once in a turn at most.
      - The Squire steals before anyone explores, so only from shards that the enemy has already.
    with:
      core.blazing-saddles:
        patch:
          ability.mazzalupo-riding: {grants+: [skill.ride-horse]}
    add:
      list.mazzalupo:
        name: Mazzalupo
        summary: A Wandering Knight and his Commands, with nobles, churls and black sheep.
        grade: 2a
        publication: Web
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          wandering-knight, master-of-finances, fallen-noble, mazzalupo-squire, sheepherder, churl,
          black-sheep,
        ]
        reacts:
          - event: succession
            id: commands
            when: not has.mazzalupo-commands
            do: [{give: ability.mazzalupo-commands}, {learn: lore.mazzalupo-commands}]

      warrior.wandering-knight:
        name: Wandering Knight
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [mazzalupo-knight]
        skill_lists: [combat, strength, speed]
        grants: [ability.mazzalupo-riding, ability.mazzalupo-commands]

      warrior.master-of-finances:
        name: Master of Finances
        rank: hero
        max: 1
        cost: 25
        profile: 4 2 2 3 3 1 3 1 7
        race: human
        equipment: [mazzalupo-squire]
        skill_lists: [shooting, academic]
        grants: [ability.mazzalupo-corruption, skill.haggle]

      warrior.fallen-noble:
        name: Fallen Noble
        rank: hero
        max: 2
        cost: 40
        experience: 8
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [mazzalupo-knight]
        skill_lists: [combat, academic, strength, speed]
        grants: [ability.indolent, ability.mazzalupo-riding, ability.ye-give-way]

      warrior.mazzalupo-squire:
        name: Squire
        rank: hero
        max: 1
        cost: 20
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [mazzalupo-squire]
        skill_lists: [combat, shooting, speed]
        grants: [ability.petty-thief]

      warrior.sheepherder:
        name: Sheepherder
        rank: henchman
        max: 2
        cost: 30
        profile: 4 3 3 4 3 1 3 1 7
        race: human
        equipment: [mazzalupo-churl]

      warrior.churl:
        name: Churl
        rank: henchman
        cost: 20
        profile: 4 2 2 3 3 1 4 1 6
        race: human
        equipment: [mazzalupo-churl]

      warrior.black-sheep:
        name: Black Sheep
        tags: [underling]
        rank: henchman
        max: 5
        cost: 10
        profile: 6 2 0 3 3 1 4 1 4
        grants: [ability.mountain-animal, ability.needs-a-sheepherder, ability.butchers-meat]

      equipment.mazzalupo-knight:
        name: Wandering Knight and Fallen Nobles
        items: [
          dagger, mace, hammer, axe, sword, morning-star, double-handed-weapon, halberd, spear,
          lance, light-armour, heavy-armour, shield, buckler, helmet, horse,
        ]
        prices: {lance: 20}

      equipment.mazzalupo-squire:
        name: Master of Finances and Squire
        items: [
          dagger, mace, hammer, axe, sword, spear, crossbow, bow, short-bow, sling, light-armour,
          heavy-armour, shield, buckler, helmet,
        ]

      equipment.mazzalupo-churl:
        name: Sheepherders and Churls
        items: [
          dagger, mace, hammer, axe, sword, morning-star, double-handed-weapon, spear, crossbow,
          short-bow, sling, light-armour, shield, helmet, bearcloak,
        ]
        prices: {bearcloak: 10}
        only: {bearcloak: is.sheepherder}

      limit.fallen-nobles-horses:
        summary: A Fallen Noble rides only if the leader does.
        of: models
        when: warband.mazzalupo
        counts: [is.fallen-noble, has.mount]
        at_most: 2
        per: [leader, has.mount]

      ability.mazzalupo-riding:
        name: Riding
        summary: He can ride a horse, and use a lance from it.
        modifiers: [{stat: bad-grip, at_most: 0, when: [wields.lance, mounted, not two-weapons]}]

      ability.indolent: {name: Indolent, summary: No Command affects him.}

      ability.mazzalupo-corruption:
        name: Corruption
        summary: For 5 gc, paid to the enemy, a foe re-rolls his hits on him in this round.
        reacts:
          - event: round-begins
            when: not down
            do:
              for: each foe who not down and stat.ignores-psychology = 0
              do:
                for: other
                do:
                  may: bribe {other} with 5 gc?
                  id: bribe
                  usually: "no"
                  do:
                    - {spend: {gold: 5}}
                    - {gain: {gold: 5}, to: other}
                    - {give: condition.corrupted, to: other, until: round-ends}
      condition.corrupted:
        summary: He re-rolls his main weapon's hits on the Master of Finances.
        modifiers:
          - stat: hit-reroll-success
            set: 1
            when: [melee, not off-hand, enemy.has.mazzalupo-corruption]

      ability.ye-give-way:
        name: Ye Give Way
        summary: >-
          He may challenge a Hero whom he charges. One who refuses is not charged, and has -1 to hit.
          Otherwise nobody may join in, and a win gives him +1 to hit and +1 S.
        modifiers:
          - stat: barred
            add: 1
            when: [action.charge, gave.has-given-way]
            label: That Hero has given way
        reacts:
          - event: declares-charge
            when: [other.hero, not other.down]
            do:
              may: challenge {other}?
              id: challenge
              do:
                id: answer
                to: other
                choose:
                  Accept:
                    - {give: condition.in-single-combat}
                    - {give: condition.in-single-combat, to: self}
                  Give way:
                    - {give: condition.shamed-by-a-noble}
                    - {give: condition.has-given-way, until: turn-ends, quiet: true}
                    - cancel
          - event: fails-charge
            id: free-again
            when: gave.has-given-way
            do: [{unmark: move-spent, quiet: true}, {unmark: failed-charge, quiet: true}]
          - event: fells
            id: victory
            when: [melee, has.in-single-combat, other.has.in-single-combat]
            do: {give: condition.noble-triumph}
      condition.has-given-way: {summary: That Fallen Noble cannot charge him in this turn.}
      condition.shamed-by-a-noble:
        name: Shamed
        summary: -1 to hit in close combat.
        modifiers: [{stat: to-hit, add: -1, when: melee}]
      condition.in-single-combat:
        summary: Nobody else may join his fight.
        modifiers:
          - {stat: shielded, add: 1, when: [action.charge, engaged], label: It is a single combat}
        reacts:
          - event: round-ends
            when: not engaged
            do: {take: condition.in-single-combat, quiet: true}
          - event: turn-begins
            id: never-met
            when: not engaged
            do: {take: condition.in-single-combat, quiet: true}
      condition.noble-triumph:
        name: Triumphant
        summary: +1 S, and +1 to hit in close combat.
        adds: {S: 1}
        modifiers: [{stat: to-hit, add: 1, when: melee}]

      ability.petty-thief:
        name: Petty Thief
        summary: Unless he fell, on a 5+ after a battle he steals a shard from an enemy warband.
        reacts:
          - event: after-battle
            when: unhurt
            do:
              roll: D6
              id: theft
              needs: 5
              passed:
                for: random opponent
                do:
                  when: wyrdstone > 0
                  do: [{lose: {wyrdstone: 1}}, {gain: {wyrdstone: 1}, to: other}]

      ability.mountain-animal:
        name: Mountain Animal
        summary: An animal, which gains no experience but can climb.
        tags: [animal]
        grants: [ability.no-experience]

      ability.needs-a-sheepherder:
        like: ability.needs-a-master
        name: Needs a Sheepherder
        summary: Stupid, unless a Sheepherder is within 6".
        modifiers=: [{stat: kept-by, set: 6, when: enemy.is.sheepherder}]

      ability.butchers-meat:
        name: Butcher's Meat
        summary: >-
          Enemy shooters may ignore it. Friends may shoot at an enemy who fights only sheep, and hit
          anyone in that fight.
        sets: {shooters-may-ignore: 1}
        reacts:
          - event: shooting-begins
            when: engaged
            do:
              for: each foe
              do:
                give: condition.among-the-sheep
                when: count(foe who not has.butchers-meat) = 0
                until: turn-ends
                quiet: true
      condition.among-the-sheep:
        summary: The Mazzalupo may shoot into his fight, and hit anyone in it.
        sets: {shots-stray: 1}
        modifiers:
          - stat: shielded
            add: -1
            when: [engaged, action.shoot, action.aimed, not reacting, enemy.warband.mazzalupo]

      item.bearcloak:
        name: Bearcloak
        summary: +1 to armour saves against shooting.
        grade: 2a
        publication: Web
        users: is.sheepherder
        worth: 5
        modifiers: [{stat: armour-save, add: 1, when: shooting, stacking: bearcloak}]
      errand.bear-hunt:
        name: Hunt a bear
        summary: 10 gc for each hunter. They have their bearcloaks on a Strength test.
        who: [is.sheepherder, not has.bearcloak, gold >= 10 * models]
        do:
          - {lose: {gold: 10 * models}}
          - {test: S, id: bear, passed: {give: item.bearcloak, bound: true}}

      sample.mazzalupo:
        name: The Company of the Handkerchief
        warriors:
          - name: Don Calogero
            type: wandering-knight
            gear: [sword, hammer, helmet]
            traits: [spell.follow-me-mine-pugnacious-ones]
          - {name: Ser Tirchio, type: master-of-finances, gear: [crossbow]}
          - {name: Conte Pigro, type: fallen-noble, gear: [sword, hammer]}
          - {name: Donna Livia, type: fallen-noble, gear: [double-handed-weapon]}
          - {name: Pippo, type: mazzalupo-squire, gear: [hammer, sling]}
          - {name: The Shepherds, type: sheepherder, count: 2, gear: [hammer, sling, bearcloak]}
          - {name: The Rabble, type: churl, count: 4, gear: [hammer, sling]}
          - {name: The Flock, type: black-sheep, count: 3}
