rules:
  skaven-of-clan-moulder:
    title: Skaven of Clan Moulder
    summary: Packmasters and the beasts that they breed and goad.
    credit: A fan list, published on the web
    supplement: true
    rulings:
      - A warp token is a gold crown.
      - >-
        Goading one Giant Rat or Wolf Rat goads all of its kind within 6" of the handler, in place of
        its group. They share one stupidity test.
      - An Apprentice who has both tools goads with his Beastwhip.
      - A beast that yelps may only run or stand still, and its player picks the way.
      - The handling skills are Academic skills, for this clan alone. Beastkin lengthens only these.
      - Ride Wolf Rat matters only under Blazing Saddles.
      - Twistkin offers its mutation at once. One who cannot pay may buy it later.
      - Anyone but a Hero who is caught by a Thingcatcher is sold to slavers, for D6 x 5 gc.
    with:
      core.blazing-saddles:
        add:
          skill.ride-wolf-rat:
            like: skill.ride-horse
            name: Ride Wolf Rat
            learners=: has.wolf-rat-mount or has.ride-wolf-rat
            reacts=: [{event: musters, when: has.wolf-rat-mount, do: {use: outcome.takes-the-reins}}]
        patch:
          ability.moulder-master-handler: {grants+: [skill.ride-wolf-rat]}
    add:
      list.skaven-of-clan-moulder:
        name: Skaven of Clan Moulder
        grade: 2a
        publication: Web
        summary: Unofficial. Handlers who whip rats, Wolf Rats and Rat Ogres into battle.
        aka: [Clan Moulder, Moulder]
        tags: [unofficial, skaven, evil]
        gold: 500
        min: 3
        max: 20
        warriors: [
          moulder-packmaster, moulder-stormvermin, moulder-apprentice, moulder-clanrat, giant-rat,
          wolf-rat, moulder-rat-ogre,
        ]
        modifiers:
          - {stat: may-lead, at_most: 0, when: not has.moulder-goading, label: Heir to Power}

      warrior.moulder-packmaster:
        name: Packmaster
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 75
        experience: 20
        profile: 5 4 4 3 3 1 5 1 7
        race: skaven
        equipment: [moulder-hero]
        skill_lists: [combat, shooting, academic, strength, speed, clan-moulder]
        grants: [ability.moulder-goading, ability.moulder-master-handler]

      warrior.moulder-stormvermin:
        name: Stormvermin
        rank: hero
        max: 2
        cost: 40
        experience: 8
        profile: 5 4 3 4 3 1 4 1 6
        race: skaven
        equipment: [moulder-hero]
        skill_lists: [combat, strength, speed, clan-moulder]

      warrior.moulder-apprentice:
        name: Apprentice
        rank: hero
        max: 2
        cost: 25
        experience: 4
        profile: 5 3 3 3 3 1 4 1 5
        race: skaven
        equipment: [moulder-hero]
        skill_lists: [combat, academic, speed, clan-moulder]
        grants: [ability.moulder-goading, ability.moulder-heir]

      warrior.moulder-clanrat:
        name: Clanrat
        rank: henchman
        max: 5
        cost: 20
        profile: 5 3 3 3 3 1 4 1 5
        race: skaven
        equipment: [moulder-henchman]

      warrior.wolf-rat:
        name: Wolf Rat
        rank: henchman
        max: 3
        cost: 30
        profile: 9 3 0 4 3 1 4 1 4
        grants: [ability.animal, ability.wolf-rat-bite]

      warrior.moulder-rat-ogre:
        name: Rat Ogre
        tags: [rat-ogre]
        rank: henchman
        max: 2
        cost: 200
        profile: 6 3 3 5 5 3 4 3 4
        grants: [
          ability.large, ability.fear, ability.no-experience, ability.needs-a-master,
          ability.moulder-its-alive, ability.moulder-hard-to-handle,
        ]

      equipment.moulder-hero:
        name: Clan Moulder Heroes
        tags: [warp-guns]
        items: [
          dagger, mace, club, hammer, sword, halberd, flail, spear, beastwhip, thingcatcher, sling,
          warplock-pistol, light-armour, heavy-armour, shield, buckler, helmet,
        ]
        only: {beastwhip: has.moulder-goading, thingcatcher: has.moulder-goading}

      equipment.moulder-henchman:
        name: Clan Moulder henchmen
        items: [dagger, club, hammer, sword, spear, sling, light-armour, shield, helmet]

      ability.wolf-rat-bite:
        name: Poisoned Attack
        summary: Its Strength 4 does not worsen an armour save.
        adds: {save-strength: -1}
        modifiers: [{stat: poisonous, set: 1, when: not enemy.has.immune-to-poison}]

      ability.moulder-its-alive:
        name: It's Alive!
        summary: Must buy one mutation when it is hired.
        tags: [mutable]
      limit.moulder-its-alive:
        summary: A Rat Ogre of Clan Moulder has exactly one mutation.
        of: mutations
        when: [has.moulder-its-alive, starting]
        at_most: 1
      limit.moulder-must-mutate:
        summary: A Rat Ogre of Clan Moulder must have a mutation.
        of: mutations
        when: has.moulder-its-alive
        at_least: 1

      ability.moulder-hard-to-handle:
        name: Hard to Handle
        summary: Never forms a group.
        modifiers: [{stat: group-size, at_most: 1}]

      ability.moulder-master-handler:
        name: Master Handler
        summary: >-
          Goads with a Beastwhip and a Thingcatcher at once. He is hired with one handling skill,
          and can ride a Wolf Rat.
        skill_lists: [shooting, strength]

      ability.moulder-heir:
        name: Heir to Power
        summary: Only an Apprentice succeeds the Packmaster, and becomes one. Without one, the warband disbands.
        modifiers:
          - {stat: max-of-type, add: 1, when: friend.has.moulder-risen}
        reacts: [{event: succession, do: {give: ability.moulder-risen}}]
      ability.moulder-risen:
        name: Risen to Packmaster
        summary: He counts as a Packmaster, and another Apprentice may be hired.
        grants: [ability.moulder-master-handler]

      # Handling
      skill.giant-rat-handling:
        name: Giant Rat Handling
        summary: Giant Rats within 6" may test on his Ld.
        lists: [academic]
        learners: warband.skaven-of-clan-moulder
        modifiers: [{stat: leadership-range, set: 6, when: enemy.is.giant-rat}]
      skill.wolf-rat-handling:
        like: skill.giant-rat-handling
        name: Wolf Rat Handling
        summary: Wolf Rats within 6" may test on his Ld.
        modifiers=: [{stat: leadership-range, set: 6, when: enemy.is.wolf-rat}]
      skill.rat-ogre-handling:
        like: skill.giant-rat-handling
        name: Rat Ogre Handling
        summary: Rat Ogres within 6" may test on his Ld.
        modifiers=: [{stat: leadership-range, set: 6, when: enemy.is.rat-ogre}]
      mutation.giant-rat-keeper:
        name: Keeper of Giant Rats
        summary: He starts with Giant Rat Handling.
        tags: [moulder-keeper]
        cost: 0
        bodily: false
        heading: Beast handling
        buyers: is.moulder-packmaster
        grants: [skill.giant-rat-handling]
      mutation.wolf-rat-keeper:
        like: mutation.giant-rat-keeper
        name: Keeper of Wolf Rats
        summary: He starts with Wolf Rat Handling.
        grants=: [skill.wolf-rat-handling]
      limit.moulder-one-handling:
        summary: A Packmaster starts with one handling skill.
        of: mutations
        when: is.moulder-packmaster
        counts: trait.moulder-keeper
        at_most: 1

      # Goading
      ability.moulder-goading:
        name: Goading
        summary: >-
          As his turn begins he may goad beasts within 6", on 2D6: Giant Rats on 6+, Wolf Rats on 8+
          or a Rat Ogre on 10+. They then run, charge or go into a frenzy. If he fails they test for
          stupidity, and on a double 1 they attack him.
        reacts:
          - event: turn-begins
            when: [not down, not fleeing]
            do:
              for: >-
                chosen friend within 6 who (is.giant-rat or is.wolf-rat or is.rat-ogre)
                and not down and not has.moulder-goaded
              up_to: 1
              do: {use: outcome.moulder-goading}
      condition.moulder-goaded: {name: Goaded, summary: It cannot be goaded again in this turn.}
      condition.moulder-under-the-lash: {name: Under the lash, summary: It is being goaded.}

      # Here he is the beast, and the other is its handler.
      outcome.moulder-goading:
        name: Goading
        do:
          - {give: condition.moulder-under-the-lash, quiet: true, worth: 0}
          - give: condition.moulder-under-the-lash
            when: is.giant-rat
            to: each friend within 6 of other who is.giant-rat and not has.moulder-goaded
            quiet: true
            worth: 0
          - give: condition.moulder-under-the-lash
            when: is.wolf-rat
            to: each friend within 6 of other who is.wolf-rat and not has.moulder-goaded
            quiet: true
            worth: 0
          - {roll: 6, as: difficulty}
          - {roll: 8, as: difficulty, when: is.wolf-rat}
          - {roll: 10, as: difficulty, when: is.rat-ogre}
          - {roll: difficulty - 1, as: difficulty, when: other.has.beastwhip}
          - roll: 2D6
            as: lash
            name: Goading on {difficulty}+
            rows:
              2: {give: condition.moulder-enraged, to: each warrior who has.moulder-under-the-lash, until: his-next-turn}
              3-11:
                if: lash >= difficulty
                then: {use: outcome.moulder-goaded}
                else: {use: outcome.moulder-confused}
              12:
                choose:
                  Roar!: {use: outcome.moulder-roar}
                  Growl: {use: outcome.moulder-growl}
                  Yelp: {use: outcome.moulder-yelp}
          - for: each warrior who has.moulder-under-the-lash
            do:
              - {take: condition.moulder-under-the-lash, quiet: true}
              - {give: condition.moulder-goaded, until: turn-ends, quiet: true, worth: 0}
      outcome.moulder-goaded:
        name: Goading results
        roll: D6
        rows:
          1-2: {use: outcome.moulder-yelp}
          3-4: {use: outcome.moulder-growl}
          5-6: {use: outcome.moulder-roar}
      outcome.moulder-yelp:
        name: Yelp
        do: {give: condition.moulder-yelping, to: each warrior who has.moulder-under-the-lash, until: turn-ends, worth: 0.05}
      outcome.moulder-growl:
        name: Growl
        do: {give: condition.moulder-growling, to: each warrior who has.moulder-under-the-lash, until: turn-ends, worth: 0.1}
      outcome.moulder-roar:
        name: Roar!
        do: {give: condition.moulder-roaring, to: each warrior who has.moulder-under-the-lash, until: his-next-turn}
      outcome.moulder-confused:
        name: Confused
        do:
          test: stupidity
          failed:
            if: other.has.thingcatcher and (other.has.moulder-master-handler or not other.has.beastwhip)
            then: {test: stupidity, name: Iron Grip, failed: {use: outcome.moulder-stupefied}}
            else: {use: outcome.moulder-stupefied}
      outcome.moulder-stupefied:
        name: Stupefied
        do: {give: condition.moulder-stupefied, to: each warrior who has.moulder-under-the-lash, until: turn-ends}

      condition.moulder-yelping:
        name: Yelp
        summary: It runs at three times its Movement, even near the enemy, and makes no other move.
        modifiers:
          - {stat: pace, set: 3, when: action.run}
          - {stat: run-clearance, at_most: 0}
          - {stat: barred, add: 1, when: [action.move or action.charge, not action.run, not forced], label: It must run}
      condition.moulder-growling:
        name: Growl
        summary: It must charge if it can, at three times its Movement, and nobody may intercept it.
        modifiers:
          - {stat: pace, set: 3, when: action.charge}
          - {stat: compelled, add: 1, when: action.charge, label: It is goaded and must charge}
          - {stat: never-intercepted, set: 1}
      condition.moulder-roaring:
        name: Roar!
        summary: It is frenzied, and hates every enemy.
        grants: [ability.frenzy, ability.hatred]
      condition.moulder-stupefied:
        name: Confusion
        summary: It has failed a stupidity test.
        reacts:
          - {event: trait-begins, do: {mark: stupefied, quiet: true}}
          # A beast whose own turn begins after its handler's would otherwise come round at once.
          - {event: turn-begins, order: 20, do: {mark: stupefied, quiet: true}}
      condition.moulder-enraged:
        name: Rage at its handler
        summary: It attacks its handler once, and takes no orders until its next turn.
        modifiers: [{stat: barred, add: 1, when: not forced, label: It has turned on its handler}]
        reacts:
          - event: trait-begins
            do: [{move: 6, toward: giver}, {strike: 1, to: giver}]

      item.beastwhip:
        like: item.steel-whip
        name: Beastwhip
        grade: 2a
        publication: Web
        summary: >-
          Cannot be parried. +1 attack when he charges, or one that strikes first when he is
          charged. +1 to goad.
        aka=: []
        cost: 25
        rarity: 8
        buyers=: warband.skaven-of-clan-moulder
        users: has.moulder-goading

      item.thingcatcher:
        name: Thingcatcher
        grade: 2a
        publication: Web
        summary: +1 S. Takes both hands. Beasts that he fails to goad re-roll a failed stupidity test.
        tags: [two-handed, thrusting]
        slot: melee
        cost: 20
        rarity: 9
        buyers: warband.skaven-of-clan-moulder
        users: has.moulder-goading
        adds: {hit-strength: 1}

      item.wolf-rat-mount:
        name: Wolf Rat mount
        grade: 2a
        publication: Web
        summary: The rider moves 9" and saves at +1. It has an attack at S4, which does not worsen a save.
        tags: [animal, mount]
        slot: animal
        cost: 90
        rarity: 11
        buyers: warband.skaven-of-clan-moulder
        users: [hero, warband.skaven-of-clan-moulder]
        profile: 9 3 0 4 3 1 4 1 4
        grants: [ability.in-the-saddle]
        modifiers:
          - {stat: M, set: 9, when: mounted}
          - {stat: extra-blows, add: 1, when: mounted}
          - {stat: WS, set: 3, when: blow.wolf-rat-mount}
          - {stat: hit-strength, set: 4, when: blow.wolf-rat-mount}
          - {stat: save-strength, add: -1, when: blow.wolf-rat-mount}
          - {stat: poisonous, set: 1, when: [blow.wolf-rat-mount, not enemy.has.immune-to-poison]}

      skill-list.clan-moulder: {name: Clan Moulder, special: true}

      skill.moulder-black-hunger: {like: skill.black-hunger, name: Black Hunger, lists: [clan-moulder]}

      skill.beastkin:
        name: Beastkin
        summary: His handling skills reach 12".
        lists: [clan-moulder]
        modifiers:
          - stat: leadership-range
            set: 12
            when:
              any:
                - [enemy.is.giant-rat, has.giant-rat-handling]
                - [enemy.is.wolf-rat, has.wolf-rat-handling]
                - [enemy.is.rat-ogre, has.rat-ogre-handling]

      skill.hypnotic-musk:
        name: Hypnotic Musk
        summary: An enemy animal or Rat Ogre must pass a Ld test to charge him, unless it was goaded to.
        lists: [clan-moulder]
        reacts:
          - event: about-to-be-charged
            when: [other.is.animal or other.is.rat-ogre, not other.has.moulder-growling]
            do: {test: leadership, to: other, failed: cancel}

      skill.subjugator-of-mankind:
        name: Subjugator of Mankind
        summary: With a Thingcatcher he captures those whom he puts out of action, unless they are large.
        lists: [clan-moulder]
      consequence.moulder-subjugation:
        name: Subjugator of Mankind
        at: after-battle
        to: [opponent.friend.has.subjugator-of-mankind, fought, not unhurt, not is.large]
        does: {do: {give: condition.moulder-quarry, until: 1 battles}}
      condition.moulder-quarry:
        name: Hunted by Clan Moulder
        summary: If a Subjugator's Thingcatcher felled him, he is captured and makes no injury roll.
        reacts:
          - event: injury-roll
            do:
              - take: condition.moulder-quarry
              - when: [other.has.subjugator-of-mankind, other.has.thingcatcher]
                if: hero
                then: {instead: outcome.captured}
                else: [{gain: {gold: D6x5}, to: other}, {instead: outcome.moulder-sold}]
      outcome.moulder-sold: {name: one is caught and sold, does: {leaves: sold to slavers}}

      skill.twistkin:
        like: skill.mutant
        name: Twistkin
        summary: Buys one mutation at half its price.
        tags: [mutable, mutant]
        lists: [clan-moulder]
        learners: is.moulder-stormvermin
        modifiers+:
          - {stat: mutation-price, times: 0.5}
      consequence.twistkin: {like: consequence.mutant, of: skill.twistkin}

      sample.skaven-of-clan-moulder:
        name: The Brood of Hell Pit
        warriors:
          - {name: Skreel, type: moulder-packmaster, gear: [beastwhip, sling], traits: [mutation.giant-rat-keeper]}
          - {name: Gnash, type: moulder-stormvermin, gear: [halberd]}
          - {name: Krik, type: moulder-stormvermin, gear: [halberd]}
          - {name: Snivel, type: moulder-apprentice, gear: [thingcatcher, sling]}
          - {name: Tatter, type: moulder-apprentice, gear: [club, sling]}
          - {name: The Drudges, type: moulder-clanrat, count: 2, gear: [club, sling]}
          - {name: The Litter, type: giant-rat, count: 5}
          - {name: The Hunters, type: wolf-rat, count: 3}
