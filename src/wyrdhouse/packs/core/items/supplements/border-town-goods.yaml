rules:
  border-town-poisons:
    title: Poisons of the Silk Road
    summary: Each coats one weapon, never a gun, for one battle.
    credit: Border Town Burning
    supplement: true
    rulings:
      - In close combat, the hits of his second weapon count as poisoned too.
      - One Toughness test is taken for all the hits of one warrior's attacks.
    add:
      item.manticore-spoor:
        name: Manticore Spoor
        summary: One whom it wounds rolls a D6 in each of his turns. On 1 he loses a Wound; on 6 it ends.
        grade: 1c
        publication: Border Town Burning
        tags: [poison, one-use]
        users: hero
        buyers: not warband.sigmarite
        cost: 30
        cost_dice: 2D6
        rarity: 9
        modifiers: [{stat: poisonous, set: 1, when: [coated, not enemy.has.immune-to-poison]}]
        reacts:
          - event: wounds
            when: [coated, other.on-table, not other.has.immune-to-poison]
            do: {give: condition.manticore-spoor, to: other, worth: 0.1}
      condition.manticore-spoor:
        name: Poisoned by Manticore Spoor
        summary: He rolls a D6 in each of his turns. On 1 he loses a Wound, and on 6 it ends.
        reacts:
          - event: turn-begins
            do: {roll: D6, rows: {1: {lose: {wounds: 1}}, 6: {take: condition.manticore-spoor}}}

      item.spider-spittle:
        name: Spider Spittle
        summary: One whom it hits passes a Toughness test, or is paralysed until he does.
        grade: 1c
        publication: Border Town Burning
        tags: [poison, one-use]
        users: hero
        buyers: not warband.sigmarite
        cost: 30
        cost_dice: D6
        rarity: 7
        modifiers: [{stat: poisonous, set: 1, when: [coated, not enemy.has.immune-to-poison]}]
        reacts:
          - event: hits
            when: [coated, other.on-table, not other.has.immune-to-poison, not other.has.spittle-paralysis]
            do: {test: toughness, to: other, failed: {give: condition.spittle-paralysis, worth: 0.5}}
      condition.spittle-paralysis:
        name: Paralysed
        summary: >-
          He can do nothing, and is hit automatically in close combat, until he passes a Toughness test
          in his recovery phase.
        sets: {cannot-attack: 1}
        modifiers:
          - {stat: barred, add: 1, label: He is paralysed}
          - {stat: enemy-hit-need, at_most: 1, when: melee}
          - {stat: parry, at_most: 0}
        reacts: [{event: recovers, do: {test: toughness, passed: {take: condition.spittle-paralysis}}}]

  border-town-fireworks:
    title: Fireworks of Cathay
    summary: Firecrackers, smoke bombs and kegs of powder.
    credit: Border Town Burning
    supplement: true
    rulings:
      - Firecrackers and smoke bombs are thrown at a model, and not at a bare spot.
      - A mount that is frightened by firecrackers only shies, unless the club plays Blazing Saddles.
      - Smoke hides those who are in it when it bursts, until they move. It blocks no other sight.
      - A powder keg is set down once, and stays there. It brings down no tunnel.
    add:
      item.firecrackers:
        name: Firecrackers
        summary: >-
          For one battle. If he passes an Initiative test, an animal or mount that charges him must pass
          a test of its own Ld. Thrown 8", they make those within 3" test, or flee.
        grade: 1c
        publication: Border Town Burning
        tags: [one-use]
        users: hero
        cost: 20
        rarity: 9
        reacts:
          - event: about-to-be-charged
            when: [not down, not engaged, other.is.animal or other.mounted]
            do:
              test: initiative
              passed:
                - {use: outcome.firecrackers-lit}
                - for: other
                  do:
                    if: mounted
                    then:
                      - {roll: 2D6, name: Leadership test of his mount}
                      - {when: rolled > mount.Ld, do: [cancel, {use: outcome.mount-shies}]}
                    else: {test: Ld, own: true, failed: cancel}
      action.throw-firecrackers:
        like: action.throw-net
        name: Throw firecrackers at
        summary: Within 8". Each animal or mount within 3" of that model tests its own Ld.
        target: model within 8
        uses_up: ~
        open_to=: has.firecrackers
        do=:
          - {unmark: hidden}
          - {use: outcome.firecrackers-lit}
          - {for: other, do: [{use: outcome.firecrackers-bang}, {for: each model within 3 who is.animal or mounted, do: {use: outcome.firecrackers-bang}}]}
      outcome.firecrackers-lit:
        name: The firecrackers are lit
        do:
          when: not has.firecrackers-lit
          do: [{note: item-used, about: item.firecrackers}, {give: condition.firecrackers-lit, quiet: true, worth: 0}]
      condition.firecrackers-lit: {name: Firecrackers lit, summary: They are gone after this battle.}
      outcome.firecrackers-bang:
        name: Firecrackers
        do:
          if: mounted
          then:
            - {roll: 2D6, name: Leadership test of his mount}
            - {use: outcome.mount-shies, when: rolled > mount.Ld}
          else: {test: Ld, own: true, when: is.animal, failed: flee}
      outcome.mount-shies: {name: His mount shies, do: {say: "{he}'s mount shies."}}

      item.smoke-bomb:
        name: Smoke bomb
        summary: >-
          Thrown once, 4", before he moves. Until his next turn, those within 2" of it part from their
          foes, and neither attack nor are attacked. If he goes down it bursts on 4+.
        grade: 1c
        publication: Border Town Burning
        tags: [one-use]
        users: hero
        cost: 30
        cost_dice: 2D6
        rarity: 10
        reacts:
          - event: downed
            when: not has.smoke-bomb-spent
            do: {roll: D6, needs: 4, name: his smoke bomb bursts, passed: {use: outcome.smoke-bomb-dropped}}
          - event: about-to-fall
            id: falls
            when: [not has.smoke-bomb-spent, not down]
            do: {roll: D6, needs: 4, name: his smoke bomb bursts, passed: {use: outcome.smoke-bomb-dropped}}
      action.throw-smoke-bomb:
        name: Throw a smoke bomb
        summary: Once, at his feet or at a model within 4". In close combat he tests I, or each foe hits him.
        stage: charges
        free: true
        open_to: [has.smoke-bomb, not has.smoke-bomb-spent, not down, not move-spent]
        do:
          - {note: item-used, about: item.smoke-bomb}
          - {give: condition.smoke-bomb-spent, quiet: true, worth: 0}
          - when: held-in-combat
            test: initiative
            failed: {for: each foe who standing, do: {strike: 1, automatic: true}}
          - choose:
              At his feet: {use: outcome.smoke-spreads}
              At a model: {for: chosen model within 4, do: {use: outcome.smoke-spreads}}
      outcome.smoke-bomb-dropped:
        name: The smoke bomb bursts
        do:
          - {note: item-used, about: item.smoke-bomb}
          - {give: condition.smoke-bomb-spent, quiet: true, worth: 0}
          - {use: outcome.smoke-spreads}
      outcome.smoke-spreads:
        name: Smoke
        do:
          - {for: each model within 2, do: {use: outcome.lost-in-smoke}}
          - {use: outcome.lost-in-smoke}
      outcome.lost-in-smoke:
        name: In the smoke
        do: [{give: condition.in-the-smoke, until: givers-next-turn, worth: 0}, {disengage: each foe}]
      condition.smoke-bomb-spent: {name: Smoke bomb spent, summary: His smoke bomb has burst.}
      condition.in-the-smoke:
        name: In the smoke
        summary: Until he moves he cannot charge, shoot or cast, and nobody can aim at him. An Augur sees.
        modifiers:
          - {stat: barred, add: 1, when: [action.aimed, not has.blessed-sight], label: He is in the smoke}
          - {stat: cannot-cast, set: 1, when: not has.blessed-sight}
          - stat: shielded
            add: 1
            when: [action.aimed, not enemy.has.blessed-sight]
            label: His target is in the smoke
        reacts: [{event: moves, do: {take: condition.in-the-smoke, quiet: true}}]

      item.powder-keg:
        name: Powder keg
        summary: >-
          He may set it down. It has T4, and if a gun or fire wounds it, it explodes on 4+, or always on
          a critical hit, for an S6 hit on all within D6+3".
        grade: 1c
        publication: Border Town Burning
        tags: [one-use]
        users: hero
        cost: 15
        rarity: 7
      action.set-down-the-keg:
        like: action.walk
        name: Set down the powder keg
        summary: He spends his move to leave the keg beside him.
        tags=: []
        uses_up: powder-keg
        open_to: has.powder-keg
        suggested: false
        do: {summon: powder-keg, side: neutral, within: 1}
      warrior.powder-keg:
        name: Keg of powder
        unlisted: true
        profile: 0 0 0 0 4 10 0 0 10
        grants: [ability.helpless, ability.immune-to-psychology, ability.auto-ld, ability.explosive]
      ability.explosive:
        name: Explosive
        summary: Only guns and fire harm it. A wound sets it off on 4+, and a critical hit always does.
        modifiers: [{stat: dodge, set: 6, when: [not fire, not enemy.item.blackpowder, not enemy.has.fire-arrows]}]
        reacts:
          - {event: wounded, do: {roll: D6, needs: 4, name: explodes, passed: {use: outcome.keg-explodes}}}
          - {event: takes-critical, id: critical, when: on-table, do: {use: outcome.keg-explodes}}
      outcome.keg-explodes:
        name: The keg explodes
        do:
          - {roll: D6 + 3, as: blast, name: inches of the blast}
          - {hit: 1, strength: 6, fire: true, to: each model within blast who not has.explosive}
          - remove

  border-town-goods:
    title: Goods of the Silk Road
    summary: Tools, clothes and provisions for the road east.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        A Hero carries his ladder alone. Once it is set up, whoever comes to it climbs with no test in
        that turn and his next.
      - A wheelbarrow serves for the chest of a scenario, and for any other heavy load.
      - >-
        Border Town's own happenings and its table of progress are not here. A true map of Cathay picks
        the next scenario, and its other results are told to the players.
      - Each of a Hero's victuals counts the warband as three members fewer at the next sale.
    add:
      item.rosary:
        name: Rosary
        summary: He re-rolls a failed prayer, unless he has run or is in close combat.
        grade: 1c
        publication: Border Town Burning
        users: hero
        cost: 10
        rarity: 6
        modifiers:
          - {stat: casting-reroll, set: 1, when: [prayer, not engaged, not ran, not made-charge]}

      item.victuals:
        name: Victuals
        summary: Eaten after a battle, they let the warband sell its wyrdstone as if it were a size smaller.
        grade: 1c
        publication: Border Town Burning
        users: hero
        cost: 8
        reacts:
          - event: explored
            when: wyrdstone > 0
            do:
              repeat: held.item.victuals
              do:
                may: Eat the victuals?
                do: [{take: item.victuals}, {give: condition.victualled, until: 1 battle, stacks: true}]
      condition.victualled:
        name: Victualled
        summary: The warband counts three members fewer when it sells wyrdstone.
        adds: {sale-size: -3}

      item.small-ladder:
        name: Small ladder
        summary: Up to 3" long. Until he sets it up he cannot run, and moves at half pace unless he is large.
        aka: [ladder]
        grade: 1c
        publication: Border Town Burning
        tags: [ladder]
        users: hero
        cost: 5
        grants: [ability.ladder-toppling]
        modifiers:
          - {stat: reach, times: 0.5, when: [not is.large, not has.ladder-set-up]}
          - {stat: barred, add: 1, when: [action.run, not has.ladder-set-up], label: He carries a ladder}
      item.large-ladder:
        name: Large ladder
        summary: >-
          Over 3" long. Until he sets it up he cannot run, and moves at a quarter pace unless he is large.
        grade: 1c
        publication: Border Town Burning
        tags: [ladder]
        users: hero
        cost: 10
        rarity: 5
        grants: [ability.ladder-toppling]
        modifiers:
          - {stat: reach, times: 0.25, when: [not is.large, not has.ladder-set-up]}
          - {stat: barred, add: 1, when: [action.run, not has.ladder-set-up], label: He carries a ladder}
      ability.ladder-toppling:
        name: Height and Toppling (not enforced)
        summary: The players see how high it reaches, and roll the Strength test that pushes it over.
        tags: [not-enforced]
      action.set-up-the-ladder:
        name: Set up the ladder
        summary: He leaves it where he stands. Whoever comes to it climbs with no test.
        stage: moves
        free: true
        open_to: [has.ladder, not has.ladder-set-up, not down]
        do:
          - {place: ladder, within: 0}
          - {give: condition.ladder-set-up, quiet: true, worth: 0.2}
          - {give: condition.at-a-ladder, until: his-next-turn-ends, quiet: true, worth: 0}
      condition.ladder-set-up: {name: Ladder set up, summary: He no longer carries his ladder.}
      marker.ladder:
        name: Ladder
        range: 1
        stays: true
        do: {give: condition.at-a-ladder, until: his-next-turn-ends, quiet: true, worth: 0}
      condition.at-a-ladder:
        name: At a ladder
        summary: He climbs with no test.
        modifiers: [{stat: test-passes, set: 1, when: test.climb}]

      item.wheelbarrow:
        name: Wheelbarrow
        summary: A chest or other heavy load does not slow him, but he cannot charge with one.
        grade: 1c
        publication: Border Town Burning
        users: [hero, not is.animal, not has.stupidity]
        cost: 5
        rarity: 5
        modifiers:
          - {stat: barred, add: 1, when: [action.charge, has.heavy-load], label: He is pushing a wheelbarrow}

      item.map-of-cathay:
        name: Map of Cathay
        summary: A D6 tells whether it is false, picks a scenario, or leads to a happening (not enforced).
        grade: 1c
        publication: Border Town Burning
        users: hero
        cost: 20
        cost_dice: 4D6
        rarity: 9
        use: read-a-map-of-cathay
        used_at_once: true
      outcome.read-a-map-of-cathay:
        name: The map of Cathay is unrolled
        roll: D6
        rows:
          1: {say: "The map is a fake"}
          2-3: {say: "The first of Border Town's happenings in the next battle is The Old Crone"}
          4-5: {give: condition.route-to-cathay, to: warband, until: 1 battle}
          6: {say: "When the warband brings one of Border Town's happenings, it may choose Belandysh Comes"}
      condition.route-to-cathay:
        name: A true map of Cathay
        summary: The warband picks its next scenario.
        adds: {picks-scenario: 1}

      item.chest:
        name: Chest
        summary: Two models carry it, and they neither shoot nor fight.
        grade: 1c
        publication: Border Town Burning
        users: hero
        cost: 5
        grants: [ability.baggage-train]
      item.rickshaw:
        name: Rickshaw
        summary: >-
          One member pulls it, and cannot run or charge. One more rides in it. It has T8 and W2, and
          each wheel T6 and W1.
        grade: 1c
        publication: Border Town Burning
        users: hero
        buyers: is.human
        cost: 70
        rarity: 8
        grants: [ability.baggage-train]
      ability.baggage-train:
        name: Baggage (not enforced)
        summary: It is a model of its own, which the players move.
        tags: [not-enforced]

      item.rain-coat:
        name: Rain coat
        summary: Rain does not soak him or his gear. Henchmen may wear one.
        aka: [raincoat]
        grade: 1c
        publication: Border Town Burning
        cost: 10
        grants: [ability.weatherproof]
      item.winter-furs:
        name: Winter furs
        summary: Cold and snow do not trouble him, until the furs are soaked. Henchmen may wear them.
        grade: 1c
        publication: Border Town Burning
        buyers: not warband.beastman
        cost: 5
        grants: [ability.weatherproof]
      ability.weatherproof:
        name: Weather (not enforced)
        summary: No rule here rolls for a setting's weather, so the players see to it.
        tags: [not-enforced]
