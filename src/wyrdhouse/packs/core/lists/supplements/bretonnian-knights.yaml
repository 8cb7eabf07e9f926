rules:
  bretonnian-knights:
    title: Bretonnian Knights
    summary: A Questing Knight and his retinue, whom the Lady shields from missiles.
    credit: Tomaso De Merrigan, in Town Cryer 8
    supplement: true
    rulings:
      - >-
        Men-at-Arms are headed 0-8, though the choice of warriors and one transcription set no limit. We
        follow the 8.
      - Knights Errant may learn Virtues, as the table says. One transcription opens them to Squires too.
      - >-
        A shot that the Lady's curse stops is lost for the turn, and the weapon stays loaded. On the
        tracker, tap Fired before rolling to hit.
      - The Virtue of Valour compares Strength as each round begins.
      - While anyone but a Squire has a plain horse, the roster does not check who else may ride one.
      - Bretonnian barding does not slow the horse.
    add:
      list.bretonnian-knights:
        name: Bretonnian Knights
        summary: Knights, their Squires and commoners. The Lady's blessing turns shots aside.
        aka: [Bretonnians, Bretonnian]
        grade: 1b
        publication: Town Cryer 8
        tags: [unofficial, human, bretonnian, good]
        gold: 500
        min: 3
        max: 12
        warriors: [
          questing-knight, knight-errant, bretonnian-squire, bretonnian-man-at-arms, bretonnian-bowman,
        ]
        grants: [ability.blessing-of-the-lady]

      warrior.questing-knight:
        name: Questing Knight
        tags: [bretonnian-knight]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 80
        experience: 20
        profile: 4 4 3 4 3 1 4 1 8
        race: human
        equipment: [bretonnian-knight]
        skill_lists: [combat, strength, speed, bretonnian-virtues]
        grants: [ability.knights-virtue]

      warrior.knight-errant:
        name: Knight Errant
        aka: [Knights Errant]
        tags: [bretonnian-knight]
        rank: hero
        max: 2
        cost: 50
        experience: 8
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [bretonnian-knight]
        skill_lists: [combat, speed, bretonnian-virtues]
        grants: [ability.knights-virtue]

      warrior.bretonnian-squire:
        name: Squire
        rank: hero
        max: 3
        cost: 15
        profile: 4 2 2 3 3 1 3 1 6
        race: human
        equipment: [bretonnian-squire]
        skill_lists: [combat, strength]

      warrior.bretonnian-man-at-arms:
        name: Man-at-Arms
        aka: [Men-at-Arms]
        rank: henchman
        max: 8
        cost: 25
        profile: 4 3 3 3 3 1 3 1 7
        race: human
        equipment: [bretonnian-man-at-arms]

      warrior.bretonnian-bowman:
        name: Bowman
        aka: [Bowmen]
        rank: henchman
        cost: 20
        profile: 4 3 3 3 3 1 3 1 6
        race: human
        equipment: [bretonnian-bowman]

      equipment.bretonnian-knight:
        name: Knights
        items: [
          dagger, mace, hammer, axe, sword, double-handed-weapon, morning-star, lance, light-armour,
          heavy-armour, shield, helmet, warhorse, bretonnian-barding,
        ]
        prices: {lance: 20}

      equipment.bretonnian-squire:
        name: Squires
        items: [
          dagger, hammer, axe, sword, spear, bow, long-bow, light-armour, shield, buckler, helmet, horse,
        ]

      equipment.bretonnian-man-at-arms:
        name: Men-at-Arms
        items: [
          dagger, hammer, axe, sword, spear, halberd, double-handed-weapon, light-armour, shield, helmet,
        ]

      equipment.bretonnian-bowman:
        name: Bowmen
        items: [dagger, axe, sword, bow, long-bow, light-armour, helmet]

      limit.bretonnian-squires:
        summary: The warband may have no more Squires than Knights.
        of: models
        when: warband.bretonnian-knights
        counts: is.bretonnian-squire
        at_most: 1
        per: is.bretonnian-knight

      limit.errant-warhorses:
        summary: A Knight Errant rides a warhorse only if the Questing Knight does.
        of: models
        when: [warband.bretonnian-knights, friend.is.questing-knight]
        counts: [is.knight-errant, has.warhorse]
        at_most: 2
        per: [is.questing-knight, has.warhorse]

      limit.squires-horses:
        summary: A Squire rides a horse only if every Knight rides a warhorse.
        of: models
        when: [warband.bretonnian-knights, friend.has.horse]
        counts: [is.bretonnian-knight, not has.warhorse]
        at_most: 3
        per: [not is.bretonnian-squire, has.horse]

      ability.blessing-of-the-lady:
        name: Blessing of the Lady
        summary: >-
          If the leader passes a Ld test before the battle, an enemy needs 4+ to fire a gun at all, or
          to shoot at a Knight.
        reacts:
          - event: battle-begins
            for: warband
            do:
              test: leadership
              passed:
                - say: The Lady blesses {he}.
                - give: condition.ladys-curse
                  to: each enemy who missile-weapon or has.throwing-knives
                  quiet: true
      condition.ladys-curse:
        name: The Lady's curse
        summary: He needs 4+ to fire a gun, or to shoot at a Bretonnian Knight.
        reacts:
          - event: declares-shot
            when: item.blackpowder or other.is.bretonnian-knight
            do: {roll: D6, needs: 4, failed: cancel}

      ability.knights-virtue:
        like: ability.immune-to-all-alone
        name: Knight's Virtue

      item.bretonnian-barding:
        name: Bretonnian barding
        summary: For a warhorse. A further +1 to the save, and the horse dies only on a 1.
        grade: 1b
        publication: Town Cryer 8
        buyers: warband.bretonnian-knights
        users: [hero, has.warhorse, not has.barding]
        cost: 30
        rarity: 11
        modifiers:
          - {stat: animal-lives-on, add: -1, when: item.mount}
          - {stat: armour-save, add: 1, when: mounted}

      skill-list.bretonnian-virtues: {name: Virtues, special: true}

      skill.virtue-of-purity: {like: skill.fey, name: Virtue of Purity, lists: [bretonnian-virtues]}

      skill.virtue-of-valour:
        name: Virtue of Valour
        summary: He re-rolls misses against an enemy whose Strength is above his own.
        lists: [bretonnian-virtues]
        modifiers: [{stat: hit-reroll, set: 6, when: [melee, has.outmatched-knight, enemy.has.worthy-foe]}]
        reacts:
          - event: round-begins
            when: count(foe who S > other.S) > 0
            do:
              - {give: condition.outmatched-knight, until: round-ends, quiet: true}
              - {give: condition.worthy-foe, to: each foe who S > other.S, until: round-ends, quiet: true}
      condition.outmatched-knight: {name: Valorous, summary: He re-rolls misses against a stronger foe.}
      condition.worthy-foe: {name: Worthy foe, summary: A valorous Knight re-rolls misses against him.}

      skill.virtue-of-discipline:
        name: Virtue of Discipline
        summary: While he is on his feet, one failed Rout test in a battle is re-rolled.
        lists: [bretonnian-virtues]
        grants: [aura.virtue-of-discipline]
      aura.virtue-of-discipline:
        name: Virtue of Discipline
        summary: It reaches his whole warband, so nobody need be marked.
        gives: condition.knightly-example
        range: 1000
        himself: true
        works: not down
      condition.knightly-example:
        name: A Knight's example
        summary: Once a battle he re-rolls a failed Rout test.
        modifiers: [{stat: test-reroll-once, set: 1, when: test.rout}]

      skill.virtue-of-noble-disdain:
        name: Virtue of Noble Disdain
        summary: He hates every enemy who has a missile weapon.
        lists: [bretonnian-virtues]
        modifiers: [{stat: hates, set: 1, when: enemy.missile-weapon or enemy.has.throwing-knives}]

      skill.virtue-of-the-impetuous:
        like: skill.waaagh
        name: Virtue of the Impetuous
        aka: [Virtue of Impetuous, Virtue of Impetuosity]
        lists: [bretonnian-virtues]

      sample.bretonnian-knights:
        name: The Quest of Sir Aubrec
        warriors:
          - {name: Sir Aubrec, type: questing-knight, gear: [sword, light-armour, shield, helmet]}
          - {name: Sir Gaudin, type: knight-errant, gear: [double-handed-weapon, helmet]}
          - {name: Sir Thibault, type: knight-errant, gear: [sword, mace]}
          - {name: Perrin, type: bretonnian-squire, gear: [hammer]}
          - {name: Odo, type: bretonnian-squire, gear: [hammer]}
          - {name: Remy, type: bretonnian-squire, gear: [hammer]}
          - {name: The Gate Guard, type: bretonnian-man-at-arms, count: 3, gear: [hammer]}
          - {name: The Villeins, type: bretonnian-bowman, count: 3, gear: [bow]}
