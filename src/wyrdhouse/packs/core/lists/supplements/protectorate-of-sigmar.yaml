rules:
  protectorate-of-sigmar:
    title: Protectorate of Sigmar
    summary: A Warrior Priest and his crusaders, sent to take the city back for the Church.
    credit: Letters of the Damned 3
    supplement: true
    rulings:
      - The skill table has no column for the special skills. Every Hero may learn them.
      - With no Acolyte left, the leader is succeeded as in any other warband.
      - The Shield of Sigmar's special save is against missiles, and not against spells.
    add:
      list.protectorate-of-sigmar:
        name: Protectorate of Sigmar
        grade: 2a
        publication: Letters of the Damned 3
        summary: Unofficial. Crusaders and hounds under a fighting priest.
        aka: [Protectorate]
        tags: [unofficial, human, sigmarite, hires-as-mercenaries, good]
        gold: 500
        min: 3
        max: 15
        warriors: [
          protectorate-priest, protectorate-templar, protectorate-acolyte, protectorate-huntsman,
          protectorate-archer, protectorate-crusader, protectorate-hound,
        ]
        modifiers: [{stat: may-buy, set: 1, when: item.sigmarite-warhammer}]

      warrior.protectorate-priest:
        name: Warrior Priest
        tags: [warrior-priest]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 80
        experience: 20
        profile: 4 4 3 4 3 1 4 1 8
        race: human
        equipment: [protectorate]
        skill_lists: [combat, academic, strength, speed, protectorate]
        grants: [ability.prayers-of-sigmar, aura.protectorate-devotion]

      warrior.protectorate-templar:
        name: Templar
        rank: hero
        max: 2
        cost: 45
        experience: 12
        profile: 4 4 3 3 3 1 3 1 7
        race: human
        equipment: [protectorate]
        skill_lists: [combat, strength, speed, protectorate]
        grants: [ability.protectorate-zealous]

      warrior.protectorate-acolyte:
        name: Acolyte
        rank: hero
        max: 2
        cost: 25
        experience: 2
        profile: 4 3 2 3 3 1 3 1 7
        race: human
        equipment: [protectorate]
        skill_lists: [combat, academic, strength, speed, protectorate]
        grants: [ability.protectorate-successor]

      warrior.protectorate-huntsman:
        name: Huntsman
        rank: hero
        max: 1
        cost: 45
        experience: 8
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [protectorate-huntsman]
        skill_lists: [combat, shooting, protectorate]
        grants: [ability.protectorate-beastmaster]

      warrior.protectorate-archer:
        name: Archer
        rank: henchman
        max: 5
        cost: 35
        profile: 4 3 4 3 3 1 3 1 7
        race: human
        equipment: [protectorate]

      warrior.protectorate-crusader:
        name: Crusader
        rank: henchman
        max: 5
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [protectorate]

      warrior.protectorate-hound:
        name: Hound
        tags: [dog]
        rank: henchman
        max: 5
        cost: 15
        profile: 6 4 0 4 3 1 4 1 6
        grants: [ability.animal, ability.protectorate-devoted]

      equipment.protectorate:
        name: Protectorate of Sigmar
        items: [
          dagger, hammer, axe, sword, spear, double-handed-weapon, sigmarite-warhammer, crossbow,
          pistol, long-bow, light-armour, heavy-armour, shield, buckler, helmet, shield-of-sigmar,
          blessed-water, blessed-bolts, holy-relic,
        ]
        prices: {blessed-water: 5}
        only: {sigmarite-warhammer: hero}

      equipment.protectorate-huntsman:
        name: Huntsman
        items: [dagger, sword, long-bow, blessed-bolts]

      limit.protectorate-templars:
        summary: A Huntsman takes the place of one of the two Templars.
        of: models
        when: warband.protectorate-of-sigmar
        counts: is.protectorate-templar or is.protectorate-huntsman
        at_most: 2

      ability.protectorate-successor:
        name: Death of a Leader
        summary: The most experienced Acolyte succeeds the Warrior Priest, and becomes one.
        sets: {claim-to-lead: 20}
        modifiers:
          - {stat: max-of-type, add: 1, when: friend.has.protectorate-mantle}
        reacts:
          - event: succession
            do:
              - {give: ability.protectorate-mantle}
              - {give: condition.protectorate-studying}

      ability.protectorate-mantle:
        name: Mantle of the Warrior Priest
        summary: He counts as a Warrior Priest, and another Acolyte may be hired.
        tags: [protectorate-priest]
        grants: [ability.prayers-of-sigmar, aura.protectorate-devotion]
        modifiers: [{stat: starting-spells, at_most: 0}]

      condition.protectorate-studying:
        name: Studying the prayers
        summary: May take a prayer in place of his next advance.
        reacts:
          - event: earns-advance
            do:
              - take: condition.protectorate-studying
              - {may: "take a prayer in place of this advance?", do: [{learn: spell}, cancel]}

      ability.protectorate-zealous:
        name: Zealous
        summary: Hates all in Chaos and Skaven warbands, and in any warband that has a Daemon.
        modifiers:
          - stat: hates
            set: 1
            when: enemy.warband.chaos or enemy.warband.skaven or enemy.friend.is.daemon

      ability.protectorate-beastmaster:
        name: Beastmaster
        summary: Animals within 6" may test on his Ld. An enemy animal must pass a Ld test to charge him.
        modifiers: [{stat: leadership-range, set: 6, when: enemy.is.animal}]
        reacts:
          - event: about-to-be-charged
            when: other.is.animal
            do: {test: leadership, to: other, failed: cancel}

      ability.protectorate-devoted:
        name: Devoted
        summary: Re-rolls failed Ld tests within 12" of the Warrior Priest.
        modifiers:
          - {stat: test-reroll, set: 1, when: [test.leadership, has.protectorate-near-master]}
      aura.protectorate-devotion:
        name: Master of the Hounds
        summary: Hounds within 12" re-roll failed Ld tests.
        gives: condition.protectorate-near-master
        range: 12
        affects: has.protectorate-devoted
      condition.protectorate-near-master:
        name: Near the Warrior Priest
        summary: It re-rolls failed Ld tests.

      item.shield-of-sigmar:
        like: item.shield
        name: Shield of Sigmar
        grade: 2a
        publication: Letters of the Damned 3
        summary: A shield that adds a special 6+ save against missiles, and does not slow him in heavy armour.
        aka=: []
        tags+: [used-to-armour]
        cost: 20
        rarity: 9
        buyers: warband.protectorate-of-sigmar
        users: hero
        modifiers+:
          - {stat: ward-save, set: 1, when: shooting}

      skill-list.protectorate: {name: Protectorate of Sigmar, special: true}

      skill.protectorate-protection:
        like: skill.protection-of-sigmar
        name: Protection of Sigmar
        summary: A spell that would affect him is cancelled on 4+.
        lists: [protectorate]

      skill.unshakeable-faith:
        name: Unshakeable Faith
        summary: Immune to fear.
        lists: [protectorate]
        grants: [ability.immune-to-fear]

      skill.protectorate-determination:
        like: skill.utter-determination
        name: Utter Determination
        lists: [protectorate]
        learners=: is.protectorate-priest

      skill.rousing-sermon:
        name: Rousing Sermon
        summary: For one turn in a battle, he and his friends within 6" have +1 attack.
        lists: [protectorate]
        learners: is.protectorate-priest
        reacts:
          - event: turn-begins
            uses: 1
            when: [not down, not fleeing]
            do:
              may: does he preach it?
              usually_if: count(enemy within 6) > 0
              do: {give: condition.protectorate-preaching, until: turn-ends}
      condition.protectorate-preaching:
        name: Rousing Sermon
        summary: He and his friends within 6" have +1 attack.
        grants: [aura.protectorate-sermon]
      aura.protectorate-sermon:
        name: Rousing Sermon
        summary: Friends within 6" have +1 attack.
        gives: condition.protectorate-roused
        range: 6
        himself: true
      condition.protectorate-roused: {name: Roused, summary: +1 attack., adds: {attacks: 1}}

      skill.sigmars-guidance:
        name: Sigmar's Guidance
        summary: May shoot at any enemy in sight, and not only the closest.
        lists: [protectorate]
        sets: {picks-targets: 1}

      sample.protectorate-of-sigmar:
        name: The Anvil of Altdorf
        warriors:
          - name: Father Odo
            type: protectorate-priest
            gear: [sigmarite-warhammer, helmet]
            traits: [spell.hammer-of-sigmar]
          - {name: Sir Eckhart, type: protectorate-templar, gear: [sword, hammer]}
          - {name: Wendel, type: protectorate-huntsman, gear: [long-bow]}
          - {name: Brother Till, type: protectorate-acolyte, gear: [hammer]}
          - {name: Brother Arno, type: protectorate-acolyte, gear: [hammer]}
          - {name: The Sworn, type: protectorate-crusader, count: 3, gear: [hammer, hammer]}
          - {name: The Lookout, type: protectorate-archer, gear: [crossbow]}
          - {name: The Kennel, type: protectorate-hound, count: 4}
