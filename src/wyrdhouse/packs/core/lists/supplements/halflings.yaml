rules:
  halflings:
    title: Halflings
    summary: An Elder of the Moot on an adventure, with his cook, his pigs and the village Ogre.
    credit: Mordheimer Information Centre
    supplement: true
    rulings:
      - >-
        The list marks its plain weapons and its helmet as for Cooks only. We read the weapons' marks
        as a Cook's names for them, so anyone has those. The cooking pot is his alone.
      - A Halfling cookbook is of no use to them, so they do not carry one.
      - A Wizened Halfling's re-roll is his own too.
      - Against Quiet as a Mouse, half an odd Initiative keeps its half inch.
    add:
      list.halflings:
        name: Halflings
        summary: Up to twenty small, cheap archers and thieves, and an Ogre.
        grade: 2a
        publication: Mordheimer's Information Centre
        tags: [unofficial, halfling, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 20
        hires_as: [reikland]
        warriors: [
          halfling-elder, halflings-cook, halflings-thief, halfling-youth, halflings-scout,
          halflings-warrior, halfling-piggy, village-ogre,
        ]
        members_have: [ability.halfling-too-big]
        modifiers:
          - stat: not-for-hire
            set: 1
            when: [is.ogre-bodyguard, friend.has.protective-ogre]
            label: The Village Ogre scares him off

      warrior.halfling-elder:
        name: Halfling Elder
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 60
        experience: 20
        profile: 4 3 5 3 3 1 5 1 9
        race: halfling
        equipment: [halfling-adventurer]
        skill_lists: [combat, shooting, academic, speed, halflings]

      warrior.halflings-cook:
        name: Halfling Cook
        rank: hero
        max: 1
        cost: 35
        experience: 8
        profile: 4 4 2 3 3 1 4 1 8
        race: halfling
        equipment: [halfling-adventurer]
        skill_lists: [strength, speed, halflings]
        grants: [ability.halflings-master-chef]

      warrior.halflings-thief:
        name: Halfling Thief
        summary: His second pistol costs 10 gc less, if he buys the two together.
        rank: hero
        max: 1
        cost: 30
        experience: 8
        profile: 4 2 4 2 2 1 5 1 8
        race: halfling
        equipment: [halflings-thief]
        skill_lists: [combat, shooting, speed, halflings]
        grants: [skill.infiltration, ability.picks-locks, ability.cutpurse]
        modifiers: [{stat: brace-discount, add: 10, when: item.pistol}]

      warrior.halfling-youth:
        name: Halfling Youth
        rank: hero
        max: 2
        cost: 10
        profile: 4 2 3 2 2 1 4 1 7
        race: halfling
        equipment: [halfling-adventurer]
        skill_lists: [shooting, speed, halflings]

      warrior.halflings-scout:
        name: Halfling Scout
        summary: He may carry hunting arrows.
        rank: henchman
        max: 7
        cost: 20
        profile: 4 2 4 2 2 1 4 1 8
        race: halfling
        equipment: [halfling-adventurer]
        modifiers: [{stat: may-use, add: 1, when: [henchman, item.hunting-arrows]}]

      warrior.halflings-warrior:
        name: Halfling Warrior
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 4 1 8
        race: halfling
        equipment: [halfling-adventurer]

      warrior.halfling-piggy:
        name: Piggy
        aka: [Piggies]
        rank: henchman
        max: 4
        cost: 20
        profile: 5 4 0 3 4 1 3 1 4
        grants: [ability.animal]

      warrior.village-ogre:
        name: Village Ogre
        summary: As a Hero he picks from Combat and Strength skills alone.
        rank: henchman
        max: 1
        cost: 140
        profile: 6 3 2 4 4 3 3 2 7
        race: ogre
        equipment: [village-ogre]
        skill_lists: [combat, strength]
        grants: [ability.large, ability.fear, ability.slow-witted, ability.protective-ogre]
        modifiers:
          - {stat: may-pick-list, at_most: 0, when: [not picking.combat, not picking.strength]}

      equipment.halfling-adventurer:
        name: Adventurers
        items: [
          dagger, hammer, axe, sword, double-handed-weapon, spear, short-bow, bow, light-armour,
          buckler, helmet, hunting-arrows,
        ]
        prices: {hunting-arrows: 35}
        only:
          double-handed-weapon: hero or is.halflings-warrior
          spear: hero or is.halflings-warrior
          bow: not is.halflings-warrior
          helmet: is.halflings-cook
          hunting-arrows: is.halfling-elder or is.halflings-scout

      equipment.halflings-thief:
        name: Halfling Thief
        items: [
          dagger, hammer, axe, sword, crossbow-pistol, pistol, throwing-knives, light-armour,
          buckler, rope-and-hook, lock-picks,
        ]
        prices: {pistol: 25, lock-picks: 10}

      equipment.village-ogre:
        name: Village Ogre
        items: [dagger, hammer, axe, sword, double-handed-weapon, long-bow, light-armour, helmet]

      limit.village-ogre:
        summary: The Village Ogre will not serve beside an Ogre Bodyguard.
        of: models
        when: [starting, warband.halflings]
        counts: {any: [has.protective-ogre, is.ogre-bodyguard]}
        at_most: 1

      ability.halfling-too-big:
        name: Too Big
        summary: A Halfling never uses a long bow, an Elf bow, a long gun or a blunderbuss.
        modifiers:
          - stat: may-use
            at_most: 0
            when:
              - is.halfling
              - any: [item.long-bow, item.elf-bow, item.long-gun, item.blunderbuss]
          - {stat: may-use, at_most: 0, when: item.halfling-cookbook, label: Halfling Items}

      ability.halflings-master-chef:
        name: Master Chef
        summary: On a 5+ after a battle, the warband sells wyrdstone as if it were one size smaller.
        reacts:
          - event: explored
            do:
              roll: D6
              id: chef
              needs: 5
              passed:
                # A size spans three models, but the largest has no end.
                give: condition.well-fed-halflings
                number: max(3, warband.models - 15)
                stacks: true
      condition.well-fed-halflings:
        name: One mouth fed
        summary: The warband counts one model fewer when it sells wyrdstone.
        adds: {sale-size: -1}
        reacts: [{event: before-trading, do: {take: condition.well-fed-halflings}}]

      ability.protective-ogre:
        name: Protective
        summary: No Ogre Bodyguard will join the warband, and one who is in it leaves.
        reacts:
          - event: hired
            do: {leave: scared off, mourned: false, to: each friend who is.ogre-bodyguard}

      skill-list.halflings: {name: Halfling, special: true}

      skill.quiet-as-a-mouse: {like: skill.hide-in-shadows, name: Quiet as a Mouse, lists: [halflings]}

      skill.halfling-crude-belch:
        name: Crude Belch
        summary: In a combat's first round, each foe passes a Ld test or loses his first attack.
        lists: [halflings]
        reacts:
          - event: round-begins
            when: [first-round, not down]
            do:
              for: each foe who not down
              do:
                test: leadership
                failed:
                  if: [A = 1, two-weapons]
                  then: {give: condition.gagging-with-two-weapons, until: round-ends}
                  else: {give: condition.gagging, until: round-ends}
      condition.gagging: {summary: He loses one attack., adds: {attacks: -1}}
      condition.gagging-with-two-weapons:
        {name: Gagging, summary: He makes only one of his two attacks., sets: {attack-limit: 1}}

      skill.wizened-halfling:
        name: Wizened Halfling
        summary: Halflings within 6" re-roll failed Ld tests.
        lists: [halflings]
        learners: leader
        grants: [aura.wizened-halfling]
      aura.wizened-halfling:
        name: Wizened Halfling
        summary: Halflings within 6" re-roll failed Ld tests.
        gives: condition.heeds-his-elder
        range: 6
        himself: true
        affects: is.halfling
        works: [leader, not down, not fleeing]
      condition.heeds-his-elder:
        summary: He re-rolls failed Ld tests.
        modifiers: [{stat: test-reroll, set: 1, when: test.leadership}]

      skill.halflings-stealthy:
        like: skill.thief-stealthy
        name: Stealthy
        lists: [halflings]
        learners=: is.halflings-thief

      skill.skilled-huntsman:
        name: Skilled Huntsman
        summary: On a 3+ he stays hidden when he shoots, unless with blackpowder.
        lists: [halflings]
        reacts:
          - event: declares-shot
            when: [hidden, not item.blackpowder]
            uses: 1
            per: turn
            do:
              roll: D6
              needs: 3
              passed: {give: condition.unseen-huntsman, until: turn-ends}
      condition.unseen-huntsman: {summary: His shot does not give him away., sets: {stays-hidden: 1}}

      skill.layers-of-fat:
        name: Layers of Fat
        summary: +1 to his armour save, and he always saves on a 6.
        lists: [halflings]
        adds: {armour-save: 1}
        sets: {least-save: 1}

      skill.halfling-shifty:
        name: Shifty
        summary: When he is charged he has one more attack, which strikes first.
        lists: [halflings]
        modifiers:
          - {stat: weapon-attacks, add: 1, when: charged}
          - {stat: early-attacks, add: 1, when: charged}
          - {stat: early-rank, set: 1, when: charged}

      sample.halflings:
        name: The Second Breakfast Society
        warriors:
          - {name: Gaffer Tumblewick, type: halfling-elder, gear: [sword, bow]}
          - {name: Mabel, type: halflings-cook, gear: [axe, hammer]}
          - {name: Nib, type: halflings-thief, gear: [hammer, throwing-knives]}
          - {name: Pip, type: halfling-youth, gear: [short-bow]}
          - {name: Posy, type: halfling-youth, gear: [short-bow]}
          - {name: The Fieldwardens, type: halflings-scout, count: 3, gear: [bow]}
          - {name: The Bouncer, type: halflings-warrior, gear: [hammer]}
          - {name: Crackling, type: halfling-piggy}
          - {name: Big Turnip, type: village-ogre, gear: [double-handed-weapon]}
