rules:
  court-of-profane-pleasures:
    title: Court of Profane Pleasures
    summary: A cult of Slaanesh, which spends its slaves and grafts the flesh of the dead.
    credit: Tuomas Pirinen, with the Mordheim Italia group
    supplement: true
    rulings:
      - The list is a draft, and has no skill table. We use one that a transcription adds.
      - The first Hero to be hired leads, until his player makes another the leader.
      - Flesh is grafted only on to one who is a group of his own, and never on to a Hero.
      - The Whipmaster scourges in his shooting phase, and has +1 S in place of +1 to wound.
      - >-
        The Whipmaster neither strikes his man-catcher's victim nor drags him about. One who is still
        held as the battle ends goes out of action, and is captured. A henchman is lost, and becomes a
        Wretch if there is a Flesh Merchant.
      - >-
        A Wretch who is carried is taken off the table, and one who is spent rolls for injury after
        the battle. He shields the Flesh Merchant from the loss of his last Wound.
      - Wretches who share an entry roll for injury as henchmen do when their talent shows twice.
    add:
      list.court-of-profane-pleasures:
        name: Court of Profane Pleasures
        summary: Five strange Heroes, any of whom may lead, and their slaves.
        aka: [Court of the Profane Pleasures, Court of Pleasures]
        grade: 1c
        publication: Mordheim Facebook group
        tags: [unofficial, human, chaos, evil]
        gold: 500
        min: 3
        max: 15
        warriors: [
          slaaneshi-whipmaster, slaaneshi-danseuse, slaaneshi-flesh-merchant, slaaneshi-priest,
          slaaneshi-devout, slaaneshi-hound, slaaneshi-beastman, slaaneshi-wretch, slaaneshi-cultist,
        ]
        grants: [ability.corruption-of-the-flesh]
        members_have: [aura.wretches-master]

      warrior.slaaneshi-whipmaster:
        name: Slaaneshi Whipmaster
        aka: [Whipmaster]
        rank: hero
        max: 1
        cost: 70
        experience: 8
        profile: 4 4 3 3 3 1 4 1 8
        race: human
        equipment: [court-of-pleasures]
        skill_lists: [combat, strength, speed]
        grants: [ability.may-mutate, ability.agony-and-ecstasy, ability.pain-and-pleasure]

      warrior.slaaneshi-danseuse:
        name: Slaaneshi Danseuse
        aka: [Danseuse]
        rank: hero
        max: 1
        cost: 70
        experience: 8
        profile: 4 4 4 3 3 1 4 1 7
        race: human
        equipment: [court-of-pleasures]
        skill_lists: [combat, speed]
        grants: [ability.may-mutate, ability.no-armour, ability.strange-allure]

      warrior.slaaneshi-flesh-merchant:
        name: Slaaneshi Flesh Merchant
        aka: [Flesh Merchant]
        rank: hero
        max: 1
        cost: 65
        experience: 8
        profile: 4 4 3 4 3 1 3 1 7
        race: human
        equipment: [court-of-pleasures]
        skill_lists: [combat, strength]
        grants: [ability.may-mutate, ability.pound-of-flesh, ability.cruel-fate]

      warrior.slaaneshi-priest:
        name: Slaaneshi Priest of Obscene
        aka: [Priest of Obscene]
        rank: hero
        max: 1
        cost: 50
        experience: 6
        profile: 4 3 3 3 3 1 4 1 8
        race: human
        equipment: [court-of-pleasures]
        skill_lists: [combat, academic]
        grants: [ability.may-mutate, ability.chaos-rituals, ability.flesh-reserve]

      warrior.slaaneshi-devout:
        name: Slaaneshi Devout
        aka: [Devout]
        rank: hero
        max: 1
        cost: 65
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [court-of-pleasures]
        skill_lists: [combat, speed]
        grants: [
          ability.may-mutate, ability.fluctuating-form, ability.immune-to-psychology,
          ability.immune-to-all-alone,
        ]

      warrior.slaaneshi-hound:
        name: Slaaneshi Chaos Hound
        tags: [dog, graftable]
        rank: henchman
        max: 3
        cost: 15
        profile: 7 4 0 4 3 1 3 1 3
        grants: [ability.animal]

      warrior.slaaneshi-beastman:
        name: Slaaneshi Beastman
        tags: [graftable]
        rank: henchman
        max: 3
        cost: 35
        profile: 5 4 3 3 4 1 4 1 6
        race: beastman
        equipment: [court-of-pleasures]

      warrior.slaaneshi-wretch:
        name: Slaaneshi Wretch
        summary: He comes with no free dagger.
        aka: [Wretches]
        rank: henchman
        cost: 10
        profile: 4 2 2 3 3 1 3 1 5
        race: human
        equipment: [court-wretches]
        grants: [ability.slaves-to-darkness]
        modifiers: [{stat: free-items, at_most: 0, when: item.dagger}]

      warrior.slaaneshi-cultist:
        name: Cultist
        tags: [graftable]
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [court-of-pleasures]

      equipment.court-of-pleasures:
        name: Court of Pleasures
        items: [
          dagger, sword, mace, hedonist-whip, slaaneshi-man-catcher, double-handed-weapon, bow, pistol,
          hunting-rifle, crossbow-pistol, light-armour, shield, buckler, helmet, crimson-shade,
        ]
        prices: {bow: 15}

      equipment.court-wretches:
        name: Wretches
        items: [dagger, mace, sword, spear, short-bow, shield, buckler]
        prices: {short-bow: 10}

      limit.court-mutation:
        summary: "A Hero of the Court may buy one mutation: an Extra Arm, a Tentacle or a Great Claw."
        of: mutations
        when: warband.court-of-profane-pleasures
        counts: bodily
        weights: [{when: [not trait.extra-arm, not trait.tentacle, not trait.great-claw], counts: 2}]
        at_most: 1

      ability.corruption-of-the-flesh:
        name: Corruption of the Mind and Flesh
        summary: >-
          When a warrior of either side dies, a shard and one Hero's search give a lone Beastman,
          Cultist or Hound one of the dead man's characteristics.
        reacts:
          - {event: enemy-dies, do: {use: outcome.graft-flesh}}
          - {event: dies, id: own-dead, order: 100, do: {for: warband, do: {use: outcome.graft-flesh}}}
      outcome.graft-flesh:
        name: The grafting of flesh
        do:
          when: [wyrdstone > 0, count(henchman who is.graftable and models = 1) > 0]
          do:
            # The question may wait until the dead man is off his roster.
            - {roll: other.M, as: legs}
            - {roll: other.WS, as: sword-arm}
            - {roll: other.BS, as: eyes}
            - {roll: other.S, as: muscle}
            - {roll: other.T, as: hide}
            - {roll: other.W, as: heart}
            - {roll: other.I, as: nerves}
            - {roll: other.A, as: claws}
            - {roll: other.Ld, as: head}
            - may: Spend a shard to graft a part of the dead?
              usually: no
              do:
                - {spend: {wyrdstone: 1}}
                - {give: condition.at-the-grafting, to: chosen hero, until: 1 battles}
                - for: chosen henchman who is.graftable and models = 1
                  do:
                    choose:
                      Movement: {boost: {M: legs - M}, when: legs > M}
                      Weapon Skill: {boost: {WS: sword-arm - WS}, when: sword-arm > WS}
                      Ballistic Skill: {boost: {BS: eyes - BS}, when: eyes > BS}
                      Strength: {boost: {S: muscle - S}, when: muscle > S}
                      Toughness: {boost: {T: hide - T}, when: hide > T}
                      Wounds: {boost: {W: heart - W}, when: heart > W}
                      Initiative: {boost: {I: nerves - I}, when: nerves > I}
                      Attacks: {boost: {A: claws - A}, when: claws > A}
                      Leadership: {boost: {Ld: head - Ld}, when: head > Ld}
      condition.at-the-grafting:
        summary: He looks for no rare item after this battle.
        adds: {rare-searches: -1}

      ability.agony-and-ecstasy:
        name: Agony and Ecstasy
        summary: >-
          He may spend an attack of his whip on a friend within 3". His Toughness is then doubled,
          until he fails a Ld test.
      action.scourge:
        name: Scourge
        summary: A hit at +1 S on a friend within 3", which doubles his own Toughness.
        stage: shots
        open_to: [has.agony-and-ecstasy, has.hedonist-whip, not has.whipmasters-ecstasy]
        target: friend within 3
        bars:
          down: {when: down, because: He is not standing}
        do:
          - {hit: 1, strength: S + 1, to: other}
          - {give: condition.whipmasters-ecstasy, to: self, worth: 0.4}
          - {give: condition.lash-spent, to: self, until: turn-ends, quiet: true}
      condition.whipmasters-ecstasy:
        name: Ecstasy
        summary: His Toughness is doubled, until he fails a Ld test as his turn begins.
        modifiers: [{stat: T, times: 2}]
        reacts: [{event: turn-begins, do: {test: Ld, failed: {take: condition.whipmasters-ecstasy}}}]
      condition.lash-spent: {summary: One attack fewer., adds: {attacks: -1}}

      ability.pain-and-pleasure:
        name: Pain and Pleasure
        summary: A wound makes him frenzied until his next turn ends, even if it puts him down.
        reacts:
          - event: wounded
            when: on-table
            do:
              - {give: condition.pain-and-pleasure, until: his-next-turn-ends}
              - {unmark: sobered, quiet: true}
      condition.pain-and-pleasure:
        name: Frenzied by pain
        summary: He is frenzied, and being down does not end it.
        sets: {frenzied: 1, tireless-frenzy: 1}

      ability.strange-allure:
        name: Strange Allure
        summary: An enemy who strikes or shoots at her passes a Ld test, or must re-roll his hits.
        reacts:
          - event: round-begins
            do:
              test: Ld
              to: each foe who standing
              failed: {give: condition.allured, until: round-ends}
          - event: about-to-be-shot
            id: shot
            do: {test: Ld, to: other, failed: {give: condition.allured, until: turn-ends}}
      condition.allured:
        summary: He must re-roll his hits on the Danseuse.
        modifiers: [{stat: hit-reroll-success, set: 1, when: enemy.has.strange-allure}]

      ability.pound-of-flesh:
        name: Pound of Flesh
        summary: He may carry a Wretch into battle, who fights with him and may take a wound for him.
        grants: [ability.wretch-bearer]
        reacts:
          - event: about-to-be-injured
            when: has.carried-wretch
            do:
              may: let the Wretch take it?
              do: [{use: outcome.spend-the-wretch}, cancel]
      ability.flesh-reserve:
        name: Flesh Reserve
        summary: He may carry a Wretch into battle, and sacrifice him to re-roll a failed casting roll.
        grants: [ability.wretch-bearer]
        reacts:
          - event: casts
            when: &paid [has.carried-wretch, pool.flesh-reserve = 0]
            do: {use: outcome.spend-the-wretch}
          - {event: fails-to-cast, id: in-vain, when: *paid, do: {use: outcome.spend-the-wretch}}
      pool.flesh-reserve:
        name: the sacrifice of his Wretch
        of: ability.flesh-reserve
        open_to: has.carried-wretch
        points: 1
        rerolls: roll
        only: [cast]
      ability.wretch-bearer:
        name: Carries a Wretch
        summary: If he dies, the Wretch whom he carried is lost with him.
        reacts:
          - event: battle-begins
            when: count(friend who is.slaaneshi-wretch) > 0
            do:
              may: carry a Wretch?
              do:
                - {remove: true, to: chosen friend who is.slaaneshi-wretch}
                - {give: condition.carried-wretch}
                - {note: wretch-carried}
          - event: after-battle
            id: spent
            when: fact.wretch-spent > 0
            do: {injure: true, to: chosen henchman who is.slaaneshi-wretch}
          - event: dies
            id: lost
            when: fact.wretch-carried > fact.wretch-spent
            do: {leave: lost with his master, to: chosen henchman who is.slaaneshi-wretch}
      condition.carried-wretch:
        summary: One more attack, at WS2 and S3.
        adds: {extra-blows: 1}
        modifiers:
          - {stat: WS, at_most: 2, when: blow.carried-wretch}
          - {stat: hit-strength, set: 3, when: blow.carried-wretch}
      outcome.spend-the-wretch:
        name: The Wretch pays for it
        do: [{take: condition.carried-wretch}, {note: wretch-spent}]
      fact.wretch-carried: {name: Carried a Wretch, asked_of: [has.wretch-bearer]}
      fact.wretch-spent: {name: Spent the Wretch whom he carried, badge: Wretch spent, asked_of: [has.wretch-bearer]}

      ability.cruel-fate:
        name: Cruel Fate
        summary: The warband may make a Wretch of any captive, Straggler or Prisoner.
        reacts:
          - event: finds
            for: warband
            when: find.straggler or find.prisoners
            do:
              may: Make Wretches of them?
              do:
                - {recruit: slaaneshi-wretch, when: find.straggler}
                - {recruit: slaaneshi-wretch, number: D3, when: find.prisoners}
                - cancel
      outcome.made-a-wretch:
        name: Made a Wretch
        tags: [captive-fate]
        do: {recruit: slaaneshi-wretch, when: friend.has.cruel-fate}

      ability.fluctuating-form:
        name: Fluctuating Form
        summary: >-
          As the battle begins, and in each recovery phase out of combat, the Devout takes the male
          form or the female.
        reacts:
          - {event: battle-begins, do: {use: outcome.devouts-form}}
          - {event: recovers, id: again, when: not engaged, do: {use: outcome.devouts-form}}
      outcome.devouts-form:
        name: Fluctuating Form
        do:
          choose:
            Male form: [{take: condition.female-form, quiet: true}, {give: condition.male-form}]
            Female form: [{take: condition.male-form, quiet: true}, {give: condition.female-form}]
      condition.male-form: {summary: "+1 WS, S, T and A.", adds: {WS: 1, S: 1, T: 1, A: 1}}
      condition.female-form: {summary: "+2 M, I and Ld, and +1 BS.", adds: {M: 2, BS: 1, I: 2, Ld: 2}}

      ability.slaves-to-darkness:
        name: Slaves to Darkness
        summary: >-
          He never becomes a Hero. If The Lad's Got Talent comes up twice running, he suffers a
          serious injury.
        reacts:
          - {event: advance-result, when: score >= 10, do: reroll}
          - event: advance-result
            id: twice
            order: 10
            when: score >= 10
            do: [{if: models = 1, then: {use: injury-chart.serious}, else: injure}, cancel]
      aura.wretches-master:
        name: Master of Wretches
        summary: Wretches within 6" of a Hero ignore psychology and All Alone.
        gives: condition.in-thrall-to-the-court
        range: 6
        works: hero
        affects: is.slaaneshi-wretch
      condition.in-thrall-to-the-court:
        name: In thrall to the Court
        summary: Ignores psychology and All Alone.
        sets: {ignores-psychology: 1, ignores-all-alone: 1}

      item.hedonist-whip:
        like: item.steel-whip
        name: Hedonist whip
        summary: >-
          Cannot be parried. +1 attack when he charges, or one that strikes first when he is charged.
        aka=: []
        grade: 1c
        publication: Mordheim Facebook group
        cost: 15
        buyers=: warband.court-of-profane-pleasures
        users: hero

      item.slaaneshi-man-catcher:
        name: Slaaneshi man-catcher
        summary: >-
          +1 S. Takes both hands. A wound knocks down and holds anyone who is not large or mounted.
          He is captured if he is still held as the battle ends.
        grade: 1c
        publication: Mordheim Facebook group
        tags: [two-handed, thrusting]
        slot: melee
        cost: 30
        rarity: 10
        buyers: warband.court-of-profane-pleasures
        users: is.slaaneshi-whipmaster
        adds: {hit-strength: 1}
        modifiers:
          - {stat: injury-roll, add: -9, when: [not enemy.is.large, not enemy.mounted]}
          - {stat: will-not-strike, set: 1, when: enemy.has.held-by-the-neck}
        reacts:
          - event: wounds
            when: [melee, wields.slaaneshi-man-catcher, other.on-table, not other.is.large, not other.mounted]
            do:
              - {become: knocked-down, if_worse: true, to: other}
              - {give: condition.held-by-the-neck, to: other}
          - event: enemy-injury-roll
            id: taken
            when: other.fact.caught-by-the-neck >= casualty
            do:
              if: other.henchman
              then:
                - {leave: dragged away, to: other}
                - {recruit: slaaneshi-wretch, when: friend.has.cruel-fate}
                - cancel
              else: {instead: outcome.captured}
      condition.held-by-the-neck:
        summary: He cannot stand or crawl away while the Whipmaster fights him.
        modifiers:
          - {stat: barred, add: 1, when: [action.move, engaged], label: The man-catcher holds him}
        reacts:
          - event: stands-up
            do:
              if: &held count(foe who wields.slaaneshi-man-catcher and standing) > 0
              then: {become: knocked-down}
              else: {take: condition.held-by-the-neck}
          - event: routs
            id: left-behind
            when: &caught [on-table, *held]
            do: &taken [{note: caught-by-the-neck}, {become: out-of-action}]
          - {event: battle-ends, id: caught, when: *caught, do: *taken}
      fact.caught-by-the-neck:
        name: Held by the man-catcher as the battle ended
        badge: Caught
        asked_of: [opponent.friend.has.slaaneshi-man-catcher]

      sample.court-of-profane-pleasures:
        name: The Velvet Supper
        warriors:
          - {name: Lucan Vey, type: slaaneshi-whipmaster, gear: [hedonist-whip]}
          - {name: Sabeline, type: slaaneshi-danseuse, gear: [sword, mace]}
          - {name: Master Gorlitz, type: slaaneshi-flesh-merchant, gear: [mace]}
          - {name: Father Ambergris, type: slaaneshi-priest, gear: [mace], traits: [spell.word-of-pain]}
          - {name: The Twin, type: slaaneshi-devout, gear: [mace]}
          - {name: The Lapdogs, type: slaaneshi-hound, count: 3}
          - {name: Silkhorn, type: slaaneshi-beastman, gear: [mace]}
          - {name: The Guests, type: slaaneshi-wretch, count: 4, gear: [mace]}
