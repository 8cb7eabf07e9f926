rules:
  dreamwalkers:
    title: Dreamwalkers, Cult of Morr
    summary: A Priest of Morr, the Dreamer whom he serves, and their war on the Undead.
    credit: The Mordheim Facebook group
    supplement: true
    rulings:
      - >-
        The Priest rolls for the Dreamer at the warband's first muster, or when one is hired later.
        One who is rejected costs nothing, and his gear goes to the stash.
      - The roster shows the Priest as leader until the Dreamer has been accepted.
      - A new Priest may be hired in place of a lost one. The list gives his scythe no price, so it is free.
      - The skills that Witch Hunters may not take come down to Arcane Lore.
      - >-
        An Infuriating Vision brings frenzy in each turn that begins with that Hero in charge range,
        and in each round fought against him.
      - >-
        Parrying under his Weapon Skill is rolled as a high score with the same chance, so WS4 needs
        a 4+. He needs both weapons.
      - Blessed by Morr works against the spells of the Undead, and of anyone in their warbands.
      - A Black Guard's warhorse costs what the price chart asks, and adds the usual 1 to his save.
      - They hire whoever serves any one of Mercenaries, Witch Hunters and the Sisters.
    add:
      list.dreamwalkers:
        name: Dreamwalkers, Cult of Morr
        summary: Hunters of the Undead, led by a Priest of Morr or by a true Dreamer.
        aka: [Dreamwalkers, Cult of Morr]
        grade: 2a
        publication: Mordheim Facebook group
        tags: [unofficial, human, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 12
        hires_as: [reikland, witch-hunters, sisters-of-sigmar]
        hires: not (is.necromancer or is.undead or is.chaos)
        warriors: [
          dreamer, dreamwalker-priest, black-guard-of-morr, andanti, deaths-head, morr-worshipper,
        ]
        members_have: [ability.dreamwalker-hatred]
        sets: {leader-for-hire: 1}
        modifiers:
          - stat: never-allies
            set: 1
            when:
              any: [
                enemy.warband.undead, enemy.warband.chaos, enemy.warband.possessed,
                enemy.warband.skaven, enemy.warband.beastman, enemy.warband.dark-elves,
              ]
          - {stat: may-buy, set: 1, when: [is.andanti, {any: [item.rapier, item.main-gauche]}]}

      warrior.dreamer:
        name: Dreamer
        rank: hero
        max: 1
        cost: 70
        experience: 20
        profile: 4 4 4 3 3 1 4 1 8
        race: human
        equipment: [dreamwalker-hero]
        skill_lists: [combat, shooting, academic, strength, speed, dreamwalkers]
        grants: [ability.chosen-of-morr, ability.guiding-dream]

      warrior.dreamwalker-priest:
        name: Priest of Morr
        summary: He comes with a scythe, and uses no other weapon but a dagger.
        tags: [priest-of-morr]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 35
        experience: 8
        profile: 4 2 2 3 3 1 4 1 9
        race: human
        equipment: [dreamwalker-priest]
        skill_lists: [academic, speed, dreamwalkers]
        grants: [ability.funerary-rites, ability.immune-to-all-alone, ability.no-armour]
        modifiers:
          - {stat: free-items, add: 1, when: item.scythe}
          - stat: may-use
            at_most: 0
            when: [{any: [slot.melee, slot.missile]}, not item.dagger, not item.scythe]

      warrior.black-guard-of-morr:
        name: Black Guard of Morr
        aka: [Black Guard]
        rank: hero
        max: 2
        cost: 55
        experience: 8
        profile: 4 4 3 4 3 1 3 1 8
        race: human
        equipment: [dreamwalker-hero]
        skill_lists: [combat, shooting, speed, dreamwalkers]
        grants: [ability.silent-guardian]

      warrior.andanti:
        name: Andanti
        aka: [The Andanti]
        rank: hero
        max: 1
        cost: 40
        experience: 6
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [dreamwalker-hero]
        skill_lists: [combat, shooting, strength, dreamwalkers]
        grants: [ability.estalian-technique, ability.andanti-knowledge]

      warrior.deaths-head:
        name: Death's Head of Ostermark
        aka: [Death's Head, Death's Heads of Ostermark]
        rank: henchman
        max: 5
        cost: 40
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [deaths-head]
        grants: [ability.expert-halberdier]

      warrior.morr-worshipper:
        name: Morr Worshipper
        aka: [Morr Worshwishper, Worshipper]
        rank: henchman
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [morr-worshipper]

      equipment.dreamwalker-hero:
        name: Dreamwalker Heroes
        items: [
          dagger, mace, hammer, axe, sword, double-handed-weapon, spear, rapier, main-gauche,
          crossbow, bow, short-bow, pistol, light-armour, heavy-armour, shield, buckler, helmet,
          warhorse,
        ]
        only: {rapier: is.andanti, main-gauche: is.andanti, warhorse: is.black-guard-of-morr}

      equipment.dreamwalker-priest:
        name: Priest of Morr
        items: [dagger, scythe]
        only: {scythe: is.dreamwalker-priest}

      equipment.morr-worshipper:
        name: Morr Worshippers
        items: [
          dagger, mace, hammer, axe, sword, spear, bow, short-bow, light-armour, shield, helmet,
          buckler,
        ]

      equipment.deaths-head:
        name: Death's Heads
        items: [
          dagger, sword, halberd, crossbow, bow, short-bow, light-armour, shield, helmet, buckler,
        ]

      limit.dreamwalker-skills:
        summary: A Dreamwalker never learns Arcane Lore.
        of: skills
        when: [warband.dreamwalkers, hero]
        counts: trait.arcane-lore
        at_most: 0

      ability.dreamwalker-hatred:
        name: Hate Undead
        summary: A Hero hates Vampires, Necromancers and all the Undead.
        modifiers:
          - stat: hates
            set: 1
            when:
              - hero
              - any: [
                  enemy.is.undead, enemy.is.vampire, enemy.is.necromancer,
                  enemy.is.restless-necromancer,
                ]

      ability.chosen-of-morr:
        name: Chosen of Morr
        summary: >-
          On a 4+ the Priest accepts him, and he leads. Otherwise he goes, and another may be tried
          after the next battle. A true Dreamer is never replaced.
        modifiers:
          - {stat: not-for-hire, set: 1, when: has.true-dreamer, label: Morr sends one Dreamer only}
          - {stat: not-for-hire, set: 1, when: has.false-dreamer, label: The last was false}
          - stat: not-for-hire
            set: 1
            when: [not starting, not friend.is.dreamwalker-priest]
            label: No Priest is there to try him
        reacts:
          - {event: hired, id: ritual, do: {use: outcome.ritual-of-the-dreamer}}
          - event: before-battle
            id: first-ritual
            order: -10
            when: not has.true-dreamer
            do: {use: outcome.ritual-of-the-dreamer}
          - {event: before-battle, id: command, when: [has.true-dreamer, not leader], do: lead}
          - {event: musters, id: one-off, when: not leader, do: lead}
      outcome.ritual-of-the-dreamer:
        name: The Priest tries the Dreamer
        do:
          # One who has fought already was accepted before the roster was entered.
          if: experience > 20
          then: [{give: condition.true-dreamer, to: warband}, lead]
          else:
            roll: D6
            id: ritual
            needs: 4
            passed: [{give: condition.true-dreamer, to: warband}, lead]
            failed:
              - {give: condition.false-dreamer, to: warband, until: 1 battles}
              - {gain: {gold: hire-fee}}
              - {discard: all, stash: true}
              - {leave: rejected by the Priest, mourned: false}
      condition.true-dreamer:
        {name: Morr has sent his Dreamer, summary: The warband can never hire another.}
      condition.false-dreamer:
        {name: A false Dreamer, summary: No other can be tried until a battle has been fought.}

      ability.guiding-dream:
        name: Guiding Dream
        summary: >-
          A D6 as the battle begins. On 1 he has -1 M. Otherwise he names an enemy Hero, and against
          him has +1 to hit on 2-3, +1 S on 4-5, or frenzy on 6.
        reacts:
          - event: battle-begins
            do:
              - roll: D6
                rows:
                  1: {give: condition.disturbing-vision}
                  2-3: {give: condition.vision-of-truth}
                  4-5: {give: condition.empowering-vision}
                  6: {give: condition.infuriating-vision}
              - give: condition.dreamed-of
                id: dreamed-of
                when: not has.disturbing-vision
                to: chosen enemy who hero
      condition.dreamed-of: {summary: The Dreamer's vision is of him.}
      condition.disturbing-vision: {summary: -1 M., adds: {M: -1}}
      condition.vision-of-truth:
        summary: +1 to hit the Hero of whom he dreamed.
        modifiers: [{stat: to-hit, add: 1, when: enemy.has.dreamed-of}]
      condition.empowering-vision:
        summary: +1 S against the Hero of whom he dreamed.
        modifiers: [{stat: S, add: 1, when: enemy.has.dreamed-of}]
      condition.infuriating-vision:
        summary: He is frenzied against the Hero of whom he dreamed.
        reacts:
          - event: turn-begins
            id: in-reach
            when: [not engaged, not down, not sobered]
            do:
              give: ability.frenzy
              until: turn-ends
              when: count(enemy within 2 * M who has.dreamed-of) > 0
          - event: round-begins
            id: in-contact
            do:
              if: count(foe who has.dreamed-of) > 0
              then: {give: ability.frenzy, until: round-ends, quiet: true}

      ability.silent-guardian:
        name: Silent Guardian
        summary: While he hides, an enemy must pass an Initiative test to spot him. Armour never slows him.
        tags: [used-to-armour]
        sets: {spotting-test: 1}

      ability.estalian-technique:
        name: Estalian Technique
        summary: With rapier and main gauche, he parries by rolling under his WS.
        reacts:
          - event: round-begins
            when: [wields.rapier, wields.main-gauche]
            do: {boost: {parry-need: "max(2, 8 - WS)"}, until: round-ends}

      ability.andanti-knowledge:
        name: Andanti Knowledge
        summary: +1 to hit a Vampire in close combat.
        modifiers: [{stat: to-hit, add: 1, when: [melee, enemy.is.vampire]}]

      ability.expert-halberdier:
        name: Expert Halberdier
        summary: He may use a shield beside his halberd.
        modifiers:
          - {stat: hands-needed, at_most: 1, when: item.halberd}
          - {stat: bad-grip, set: 1, when: [wields.halberd, {any: [two-weapons, wields.buckler]}]}

      skill-list.dreamwalkers: {name: Dreamwalker, special: true}

      skill.dreamer-inspiring-presence:
        name: Inspiring Presence
        summary: Morr Worshippers use his Ld within 12".
        lists: [dreamwalkers]
        learners: is.dreamer
        modifiers: [{stat: leadership-range, add: 6, when: [leader, enemy.is.morr-worshipper]}]

      skill.dreamer-fanatical:
        name: Fanatical
        summary: Once a battle, while he is on his feet, a failed Rout test is re-rolled.
        lists: [dreamwalkers]
        learners: is.dreamer
        modifiers: [{stat: test-reroll-once, set: 1, when: [test.rout, not down]}]

      skill.inured-to-horror:
        name: Inured to Horror
        summary: Takes no fear or All Alone tests.
        lists: [dreamwalkers]
        grants: [ability.immune-to-fear, ability.immune-to-all-alone]

      skill.blessed-by-morr:
        name: Blessed by Morr
        summary: A spell of the Undead does nothing to him on 4+.
        lists: [dreamwalkers]
        reacts:
          - event: enemy-casts
            when: {any: [other.is.undead, other.warband.undead]}
            do: {give: condition.blessed-by-morr, until: turn-ends, quiet: true}
      condition.blessed-by-morr:
        name: Blessed by Morr
        summary: The spell that is being cast does nothing to him on 4+.
        modifiers: [{stat: spell-save, set: 3, when: not prayer}]

      sample.dreamwalkers:
        name: The Raven's Vigil
        warriors:
          - {name: Father Odo, type: dreamwalker-priest, traits: [spell.do-you-know-who-i-am]}
          - {name: Liesl, type: dreamer, gear: [sword, hammer]}
          - {name: Sir Corvin, type: black-guard-of-morr, gear: [double-handed-weapon]}
          - {name: Sir Aldric, type: black-guard-of-morr, gear: [hammer]}
          - {name: Inez, type: andanti, gear: [rapier, main-gauche]}
          - {name: The Masks, type: deaths-head, count: 2, gear: [halberd, shield]}
          - {name: The Mourners, type: morr-worshipper, count: 2, gear: [hammer, bow]}
