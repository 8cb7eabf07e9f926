rules:
  snotlings:
    title: Snotlings
    summary: A horde of the smallest greenskins, under a Goblin whom nobody else would have.
    credit: Luke Roberts and Dave Seidman-Joria, published on the web
    supplement: true
    rulings:
      - The list is given both grade 2a and grade 2b. We take 2a.
      - A pointy stick is a dagger. A pebble may be thrown again in every turn.
      - The Shaman has the rules of any other Snotling.
      - The Rigors of Leadership make the award for surviving 2 in all.
      - Mob Rule is counted as his turn begins, and again for a Rout test.
      - Mob Mentality holds for as long as the two are within 2".
      - In a stampede, Achilles' Heel rolls one D6 for the round, and on 5+ he ignores armour.
      - A Worm who passes one wall passes whatever else is in his way.
      - The Power Squig re-rolls an 'Eadache only if the spell was cast.
      - >-
        A Wheelo rolls its D6 as its turn begins, and adds another to run or charge. With Sprint the
        first die counts twice. It is damaged by difficult ground, and goes round friends.
      - A Wheelo's Impact Hits are D3 on the first model that it touches, and 1 on any other.
      - A Wheelo's crew also fight with a weapon that is fitted to it.
      - A Wheelo charges only when that is declared, and a charge that fails moves it as any other does.
    add:
      list.snotlings:
        name: Snotlings
        grade: 2a
        publication: Web
        summary: Unofficial. Up to thirty tiny pests, who count half for rating and wyrdstone.
        aka: [Snotling Warband]
        tags: [unofficial, greenskin, evil]
        gold: 500
        min: 3
        max: 30
        hires: is.snotling or names.snotlings
        warriors: [
          bullied-goblin, bigsnotz, snotling-scout, snotling-shaman, snotling-shoota-team,
          snotling-swarm, snotling-wheelo, snotling-runt,
        ]
        grants: [ability.snotling-weakness-in-numbers, ability.snotling-scavengers]

      race.snotling:
        name: Snotling
        tags: [greenskin, underling]
        maximums: 4 4 4 3 3 2 9 4 6

      warrior.bullied-goblin:
        name: Bullied Goblin
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 35
        experience: 20
        profile: 4 3 3 3 3 1 4 1 6
        race: goblin
        equipment: [snotling]
        skill_lists: [combat, shooting, speed, snotlings]
        grants: [ability.snotling-mob-rule, ability.snotling-rigors, ability.snotling-small-hands]

      warrior.bigsnotz:
        name: Snotling BigSnotz
        aka: [BigSnotz, BigSnot]
        rank: hero
        max: 2
        cost: 15
        experience: 8
        profile: 4 2 2 2 2 1 3 1 5
        race: snotling
        equipment: [snotling]
        skill_lists: [combat, speed, snotlings]
        grants: [
          ability.snotling-mob-rule, ability.snotling-rigors, ability.snotling-dodgy,
          ability.small-target, ability.snotling-small-hands, ability.snotling-not-so-tough,
        ]

      warrior.snotling-scout:
        name: Snotling Scout
        rank: hero
        max: 2
        cost: 20
        experience: 4
        profile: 5 1 2 1 1 1 5 1 4
        race: snotling
        equipment: [snotling]
        skill_lists: [shooting, speed, snotlings]
        grants: [
          ability.snotling-mob-rule, ability.snotling-rigors, ability.snotling-dodgy,
          ability.small-target, ability.snotling-small-hands, ability.snotling-not-so-tough,
          ability.snotling-scouting, ability.snotling-no-threat,
        ]

      warrior.snotling-shaman:
        name: Snotling Shaman
        rank: hero
        max: 1
        cost: 30
        experience: 4
        profile: 4 1 1 1 1 1 4 1 5
        race: snotling
        equipment: [snotling]
        skill_lists: [speed, snotlings]
        grants: [
          ability.snotling-mob-rule, ability.snotling-rigors, ability.snotling-dodgy,
          ability.small-target, ability.snotling-small-hands, ability.snotling-not-so-tough,
          ability.snotling-magic, ability.snotling-eadache,
        ]

      warrior.snotling-shoota-team:
        name: Snotling Shoota Team
        aka: [Shoota Team]
        rank: henchman
        max: 5
        cost: 25
        profile: 4 2 3 1 1 2 3 2 4
        race: snotling
        equipment: [snotling-shoota]
        grants: [
          ability.snotling-dodgy, ability.small-target, ability.snotling-not-so-tough,
          ability.snotling-cumbersome, ability.snotling-recoil, ability.snotling-talent,
        ]

      warrior.snotling-swarm:
        name: Snotling Mob
        rank: henchman
        max: 3
        cost: 40
        profile: 4 2 2 2 2 3 3 3 5
        race: snotling
        equipment: [snotling-swarm]
        grants: [ability.snotling-dodgy, ability.never-hero, aura.snotling-mob-mentality]

      warrior.snotling-wheelo:
        name: Snotling Wheelo
        summary: It stands on a 40 mm base.
        aka: [Wheelo]
        tags: [snotling, cart]
        rank: henchman
        max: 1
        cost: 100
        profile: 4 2 2 4 3 2 5 2 6
        rolled: {M: D6}
        equipment: [snotling-wheelo]
        skill_lists: [combat, strength, speed]
        sets: {base-width: 1.6}
        grants: [
          ability.wheelo-movement, ability.wheelo-straight-line, ability.wheelo-impact-hits,
          ability.wheelo-combat, ability.wheelo-tough-machine, ability.wheelo-upgrades,
        ]

      warrior.snotling-runt:
        name: Runt
        rank: henchman
        cost: 5
        profile: 4 1 1 1 1 1 4 1 3
        race: snotling
        equipment: [snotling]
        grants: [
          ability.snotling-dodgy, ability.small-target, ability.snotling-small-hands,
          ability.snotling-not-so-tough, ability.snotling-teeny-hands, ability.snotling-smallest,
          ability.any-group-size, ability.snotling-talent,
        ]

      equipment.snotling:
        name: Snotling
        items: [
          dagger, club, hammer, axe, sword, double-handed-weapon, short-bow, small-pebble, slingshot,
          light-armour, shield, helmet,
        ]
        prices: {short-bow: 10}
        only:
          short-bow: is.bullied-goblin or is.bigsnotz
          light-armour: is.bullied-goblin or is.bigsnotz
      equipment.snotling-shoota:
        name: Shoota
        items: [dagger, club, hammer, small-pebble, slingshot, crossbow, blunderbuss, pistol]
      equipment.snotling-swarm:
        name: Snotling Mob
        items: [dagger, club, hammer, axe, double-handed-weapon, small-pebble, slingshot]
      equipment.snotling-wheelo:
        name: Wheelo
        items: [dagger, small-pebble]

      limit.snotling-one-gun:
        summary: A Shoota Team has one missile weapon, beside a slingshot and pebbles.
        of: gear
        when: is.snotling-shoota-team
        counts: [slot.missile, not item.slingshot]
        at_most: 1
      limit.snotling-blunderbusses:
        summary: Snotlings may have two blunderbusses at most.
        of: warband-gear
        when: warband.snotlings
        counts: item.blunderbuss
        at_most: 2

      # The warband
      ability.snotling-weakness-in-numbers:
        name: Weakness in Numbers
        summary: The warband's rating is halved, and so is its size when it sells wyrdstone. Both round up.
        modifiers:
          - {stat: warband-rating, times: 0.5}
          - {stat: warband-rating, add: 0.5}
          - {stat: sale-size, set: 0.5}
      ability.snotling-scavengers:
        name: Scavengers!
        summary: The warband always rolls one more exploration die.
        adds: {exploration-dice: 1}

      # Snotlings
      ability.snotling-dodgy:
        name: Dodgy
        summary: Avoids a blow or shot on a 6, or on 4+ together with Step Aside or Dodge.
        sets: {dodge: 1}
        modifiers:
          - {stat: dodge, set: 3, when: [shooting, has.dodge]}
          - {stat: dodge, at_most: 0, when: [melee, has.step-aside]}
          - {stat: ward-save, set: 3, when: [melee, has.step-aside]}
      ability.snotling-small-hands:
        name: Small Hands
        summary: Never uses a long bow, an Elf bow, a handgun, a rifle or a blunderbuss.
        modifiers:
          - stat: may-use
            at_most: 0
            when: item.long-bow or item.elf-bow or item.long-gun or item.blunderbuss
      ability.snotling-not-so-tough:
        like: ability.snotling-weedy
        name: Not-So-Tough Gits
        summary: >-
          Injury rolls against him are 1 knocked down, 2-3 stunned and 4-6 out of action. After a
          battle a henchman is lost on 1-3, and a Hero rolls two serious injuries.
        reacts:
          - {event: after-battle, when: [hero, fallen, fact.spared = 0], do: injure}
      injury-chart.snotlings:
        rolled_by: [[henchman, has.snotling-not-so-tough]]
        precedence: 1
        chart: {roll: D6, rows: {1-3: lost, 4+: unharmed}}
      ability.snotling-talent:
        name: That Git's Got Talent!
        summary: If he becomes a Hero, he gains Mob Rule and the Rigors of Leadership.
        reacts:
          - event: promoted
            do: [{give: ability.snotling-mob-rule}, {give: ability.snotling-rigors}]

      # Heroes
      ability.snotling-mob-rule:
        name: Mob Rule
        summary: +1 Ld for every two Snotlings within 6", up to 10.
        reacts:
          - {event: turn-begins, order: -10, do: {use: outcome.snotling-head-count}}
          - {event: rout-test, id: rout, do: {use: outcome.snotling-head-count}}
      outcome.snotling-head-count:
        name: Mob Rule
        do:
          - {take: condition.snotling-egged-on, when: has.snotling-egged-on, quiet: true}
          - {roll: "min(10 - Ld, count(friend within 6 who is.snotling) / 2)", as: courage}
          - {give: condition.snotling-egged-on, boost: {Ld: courage}, when: courage > 0}
      condition.snotling-egged-on: {name: Mob Rule, summary: The Snotlings round him raise his Ld.}
      ability.snotling-rigors:
        name: The Rigors of Leadership
        summary: Gains 2 experience for surviving a battle, and not 1.
        reacts: [{event: after-battle, when: hero, do: {gain: {experience: 1}}}]
      ability.snotling-scouting:
        name: Scout
        summary: Deploys last, anywhere out of sight and over 8" from the enemy.
        sets: {deploys-late: 1, infiltrates: 8}
      ability.snotling-no-threat:
        name: He's No Threat!
        summary: May run however near the enemy is.
        modifiers: [{stat: run-clearance, at_most: 0}]
      ability.snotling-eadache:
        name: "'Eadache!"
        summary: Each time that he tries a spell, on 1-2 he and all who touch him take an S5 hit.
        reacts:
          - event: casts
            do:
              roll: D6
              rows:
                1-2:
                  if: has.familiar
                  then: {roll: D6, name: again, rows: {1-2: {use: outcome.snotling-eadache}}}
                  else: {use: outcome.snotling-eadache}
          - {event: fails-to-cast, do: {roll: D6, rows: {1-2: {use: outcome.snotling-eadache}}}}
      outcome.snotling-eadache:
        name: "'Eadache!"
        do: [{hit: 1, strength: 5, to: each model within 0.2}, {hit: 1, strength: 5}]

      # Shoota Teams, Mobs and Runts
      ability.snotling-cumbersome:
        name: Cumbersome
        summary: With a crossbow or a gun, the team cannot run.
        modifiers:
          - stat: barred
            add: 1
            when: [action.run, has.crossbow or has.blackpowder]
            label: Its weapon is too heavy to run with
      ability.snotling-recoil:
        name: Recoil
        summary: >-
          Firing a crossbow or a gun throws the team back D6", even out of a fight. A collision is
          an S2 hit on both.
        reacts:
          - event: shoots
            when: item.crossbow or item.blackpowder
            do: {push: D6, strength: 2}
          - event: round-ends
            when: [first-round, has.pistol, engaged, not down]
            do: {for: nearest foe, do: {push: D6, strength: 2, to: other}}
      aura.snotling-mob-mentality:
        name: Mob Mentality
        summary: Two Mobs within 2" of each other are immune to psychology.
        gives: condition.snotling-massed
        range: 2
        affects: is.snotling-swarm or has.mob-master
      condition.snotling-massed:
        name: Mob Mentality
        summary: Immune to psychology.
        sets: {ignores-psychology: 1}
      ability.snotling-teeny-hands:
        name: Teeny Hands
        summary: Until he is a Hero, he holds a single one-handed weapon and has no armour.
        modifiers:
          - {stat: hands, at_most: 1, when: henchman}
          - {stat: may-use, at_most: 0, when: [henchman, item.armour or item.two-handed]}
      ability.snotling-smallest:
        name: Smallest of the Small
        summary: >-
          Shots at him are at a further -1. A henchman is lost on 1-4, and felling one earns
          experience only on 5+.
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: shooting}
          - {stat: enemy-experience-need, set: 5, when: henchman}
      injury-chart.snotling-runts:
        name: Runts
        rolled_by: [[henchman, has.snotling-smallest]]
        precedence: 2
        chart: {roll: D6, rows: {1-4: lost, 5+: unharmed}}

      # The Wheelo
      ability.wheelo-movement:
        name: Movement
        summary: Moves D6", and runs or charges 2D6". At that speed, rough ground deals it an S5 hit.
        modifiers:
          - {stat: pace, at_most: 1, when: not has.sprint}
          - {stat: pace, at_most: 2}
          - {stat: reach-die, set: 6, when: action.run or action.charge}
        reacts:
          - event: turn-begins
            when: [not down, not held-in-combat]
            do: {roll-profile: M, held_as: rolled-pace, name: rolls}
          - event: declares-move
            when: action.run
            do: {give: condition.wheelo-hurtling, until: turn-ends, quiet: true}
          - {event: declares-charge, do: {give: condition.wheelo-hurtling, until: turn-ends, quiet: true}}
      condition.wheelo-hurtling:
        name: Hurtling
        summary: Each patch of rough ground that it enters deals it an S5 hit.
        reacts:
          - event: enters
            when: entering.difficult or entering.very-difficult
            do: {hit: 1, strength: 5}
      ability.wheelo-straight-line:
        name: Straight Line (not enforced)
        summary: It pivots up to 90 degrees and then goes straight on, into any friend in its way.
        tags: [not-enforced]
      ability.wheelo-impact-hits:
        name: Impact Hits
        summary: >-
          A model that it charges takes D3 S4 hits at once. A fitted axe worsens their save by 1, a
          club stuns on 2-4, a morning star makes the battle's first S5, and a spear deals one to a
          charger.
        reacts:
          - event: charges
            do:
              - {roll: 4, as: force}
              - when: [has.morning-star, not has.wheelo-blunted]
                do: [{roll: 5, as: force}, {give: condition.wheelo-blunted, quiet: true}]
              - {give: condition.wheelo-cloven, to: other, when: has.any-axe, quiet: true}
              - {give: condition.wheelo-rattled, to: other, when: has.any-hammer, quiet: true}
              - if: count(foe) > 1
                then: {hit: 1, strength: force, to: other}
                else: {hit: D3, strength: force, to: other}
              - {take: condition.wheelo-cloven, to: other, quiet: true}
              - {take: condition.wheelo-rattled, to: other, quiet: true}
          - {event: is-charged, when: [has.any-spear, not down], do: {hit: 1, strength: 4, to: other}}
      condition.wheelo-blunted: {name: Morning star spent, summary: Its Impact Hits are S4 from now on.}
      condition.wheelo-cloven: {name: Struck by a Wheelo's axe, summary: He saves at -1., adds: {armour-save: -1}}
      condition.wheelo-rattled:
        name: Struck by a Wheelo's club
        summary: He is stunned on 2-4.
        modifiers: [{stat: stunned-later, add: -1, when: not has.hard-head}]
      ability.wheelo-combat:
        name: Combat
        summary: Fear never stops its charge, but if the crew then fail their test they hit only on 6s.
        sets: {charges-fearlessly: 1}
        reacts:
          - event: charges
            order: 10
            when:
              - [other.on-table, other.stat.causes-fear > 0]
              - [stat.causes-fear = 0, stat.ignores-fear = 0, stat.ignores-psychology = 0]
            do: {test: fear, failed: {mark: afraid}}
      ability.wheelo-tough-machine:
        name: Tough Machine
        summary: After it goes out of action it is destroyed on a 1, and misses D3 battles on a 2.
      injury-chart.wheelo:
        rolled_by: [has.wheelo-tough-machine]
        precedence: 2
        chart: {roll: D6, rows: {1: wheelo-destroyed, 2: wheelo-under-repair, 3+: unharmed}}
      outcome.wheelo-destroyed: {name: Destroyed, does: {leaves: destroyed}}
      outcome.wheelo-under-repair: {name: Under repair, does: {misses: D3}}
      ability.wheelo-upgrades:
        name: Upgrades
        summary: >-
          Rolls its advances as a Hero, but no characteristic rises twice. With Weapons Training it
          may be fitted with one axe, club, spear or morning star. Its Mighty Blow is +1 to wound.
        sets: {learns-skills: 1}
        grants: [ability.never-hero]
        modifiers:
          - {stat: hit-strength, add: -1, when: [melee, has.mighty-blow]}
          - {stat: to-wound, add: 1, when: [melee, has.mighty-blow]}
          - stat: may-use
            at_most: 0
            when: [slot.melee, not item.dagger, not item.any-axe, not item.any-hammer, not item.any-spear, not item.morning-star]
      advance-chart.wheelo:
        like: advance-chart.heroes
        name: Wheelo
        rolled_by=: [has.wheelo-upgrades]
        precedence: 2
        once_each: true
      limit.wheelo-fitting:
        summary: A Wheelo is fitted with one weapon at most.
        of: gear
        when: has.wheelo-upgrades
        counts: [slot.melee, not free-item]
        at_most: 1

      item.small-pebble:
        name: Small pebble
        grade: 2a
        publication: Web
        summary: 6", the thrower's S, save +1. No penalty for range or moving, and it counts as no missile weapon.
        aka: [pebble, pebbles]
        tags: [quick-to-aim]
        cost: 0
        buyers: warband.snotlings
        users: warband.snotlings
        sets: {own-shot: 1}
        modifiers:
          - {stat: range, set: 6, when: blow.small-pebble}
          - {stat: armour-piercing, add: -1, when: blow.small-pebble}

      item.slingshot:
        like: item.sling
        name: Slingshot
        grade: 2a
        publication: Web
        summary: A sling of S2.
        buyers: warband.snotlings
        sets: {hit-strength: 2}

      item.power-squig:
        like: item.familiar
        name: Power Squig
        grade: 2a
        publication: Web
        tags: [familiar]
        buyers=: [warband.snotlings, is.wizard]

      skill-list.snotlings: {name: Snotling, special: true}

      skill.stampede:
        name: Stampede
        summary: >-
          Snotlings who charge the same enemy may give up their attacks. He gains +1 S for each
          Attack of theirs, up to S10.
        lists: [snotlings]
        learners: not has.worm
        reacts:
          - event: round-begins
            when: [charging, not down]
            do:
              - for: chosen friend within 0 of foe who is.snotling and charging and not dazed
                up_to: 9
                do:
                  - {mark: dazed}
                  - {roll: "min(A, 10 - other.S)", as: push}
                  - {give: condition.snotling-stampeding, to: other, boost: {S: push}, stacks: true, until: turn-ends}
                  - {boost: {to-hit: A}, to: other, until: turn-ends, when: other.has.mob-master}
              - when: [has.snotling-stampeding, has.achilles-heel]
                roll: D6
                name: Achilles' Heel
                rows: {5+: {give: condition.snotling-weak-spot, until: turn-ends}}
      condition.snotling-stampeding:
        name: Stampede
        summary: Others lend him their Strength. A 1 to hit still misses.
        modifiers: [{stat: hit-need, at_least: 2, when: melee}]
      condition.snotling-weak-spot:
        name: A weak spot
        summary: His blows allow no armour save.
        modifiers: [{stat: ignores-armour, set: 1, when: melee}]

      skill.achilles-heel:
        name: Achilles' Heel
        summary: A 6 to wound is critical against any Toughness. In a stampede he ignores armour on 5+.
        lists: [snotlings]
        sets: {critical-needing-six: 1}
        modifiers: [{stat: wound-need, at_most: 6}]

      skill.worm:
        name: Worm
        summary: May move or charge through a wall. On a 1 he is knocked down instead.
        lists: [snotlings]
        learners: [is.snotling-scout or is.snotling-runt, not has.stampede]
      action.worm-through:
        like: action.walk
        name: Worm through a wall
        tags=: []
        open_to: has.worm
        suggested: false
        do:
          roll: D6
          rows:
            1: {become: knocked-down}
            2+: [{face: chosen}, {blunder: M, through: everything}]
      action.worm-charge:
        like: action.worm-through
        name: Charge through a wall
        preposition: at
        tags=: [aimed]
        stage: charges
        target: enemy within 2 * M
        sight: false
        bars:
          stood-up: {when: stood-up, because: He has only just stood up}
        do=:
          roll: D6
          rows:
            1: {become: knocked-down}
            2+: {charge: other, flying: true}

      skill.big-bully:
        name: Big Bully
        summary: Learns one Strength skill at once.
        lists: [snotlings]
        learners: [is.bigsnotz, not has.frustratingly-tiny]
        reacts: [{event: learning, when: trait.big-bully, do: {learn: skill-list.strength}}]

      skill.frustratingly-tiny:
        name: Frustratingly Tiny
        summary: Blows at him are at -1 to hit. While he hides, enemies spot him at half the distance.
        lists: [snotlings]
        learners: [is.snotling, not has.big-bully]
        grants: [ability.well-hidden]
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: melee}

      skill.mob-master:
        name: Mob Master
        summary: >-
          He and a Mob within 2" are immune to psychology. In a stampede he also has +1 to hit for
          each Attack given up.
        lists: [snotlings]
        grants: [aura.snotling-mob-master]
      aura.snotling-mob-master:
        like: aura.snotling-mob-mentality
        name: Mob Master
        summary: Mobs within 2" are immune to psychology.
        affects=: is.snotling-swarm

      sample.snotlings:
        name: Da Itchy Horde
        warriors:
          - {name: Boss Nubbin, type: bullied-goblin, gear: [sword, short-bow]}
          - {name: Lump, type: bigsnotz, gear: [double-handed-weapon]}
          - {name: Big Titch, type: bigsnotz, gear: [club, slingshot]}
          - {name: Sniff, type: snotling-scout, gear: [slingshot]}
          - {name: Peep, type: snotling-scout, gear: [slingshot]}
          - {name: Fizz, type: snotling-shaman, gear: [small-pebble], traits: [spell.foot-of-gork]}
          - {name: Da Twangers, type: snotling-shoota-team, count: 2, gear: [crossbow]}
          - {name: Da Heap, type: snotling-swarm, count: 2, gear: [club]}
          - {name: Da Barrel, type: snotling-wheelo, gear: [small-pebble]}
          - {name: Da Specks, type: snotling-runt, count: 4, gear: [slingshot]}
