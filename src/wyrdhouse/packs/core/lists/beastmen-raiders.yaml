rules:
  beastmen-raiders:
    title: Beastmen Raiders
    summary: A herd from the forests, with its own skills.
    rulings:
      - Bestigors may wear armour; their entry is silent on it.
      - Woods are difficult ground. The city has none.
      - Aenur and Johann do not join them. Other Dramatis Personae go by their own pages.
    add:
      list.beastmen-raiders:
        name: Beastmen Raiders
        grade: 1a
        publication: Empire in Flames
        summary: Fast and tough, with no missile weapons. Few Hired Swords will join them.
        aka: [Beastmen, Beastman]
        tags: [chaos, beastman, beastmen-raiders, evil]
        gold: 500
        min: 3
        max: 15
        hires: >-
          is.beastman or names.beastman or names.chaos or (dramatis-persona and not is.aenur and not
          is.johann-the-knife)
        warriors: [
          beastman-chieftain, beastman-shaman, bestigor, centigor, ungor, gor, warhound-of-chaos,
          minotaur,
        ]

      warrior.beastman-chieftain:
        name: Chieftain
        aka: [Chief, Beastmen Chieftain, Beastmen Chief]
        rank: hero
        leader: true
        min: 1
        max: 1
        cost: 65
        experience: 20
        profile: 5 4 3 4 4 1 4 1 7
        race: beastman
        equipment: [beastman]
        skill_lists: [combat, strength, speed, beastmen]

      warrior.beastman-shaman:
        name: Shaman
        aka: [Beastmen Shaman]
        rank: hero
        max: 1
        cost: 45
        experience: 11
        profile: 5 4 3 3 4 1 3 1 6
        race: beastman
        equipment: [beastman]
        skill_lists: [combat, speed, beastmen]
        grants: [ability.chaos-rituals, ability.no-armour]

      warrior.bestigor:
        name: Bestigor
        rank: hero
        max: 2
        cost: 45
        experience: 8
        profile: 5 4 3 4 4 1 3 1 7
        race: beastman
        equipment: [beastman]
        skill_lists: [combat, strength, beastmen]

      warrior.centigor:
        name: Centigor
        rank: hero
        max: 1
        cost: 80
        experience: 8
        profile: 8 4 3 4 4 1 2 1 7
        race: centigor
        equipment: [beastman]
        skill_lists: [combat, strength, beastmen]
        grants: [ability.drunken, ability.woodland-dwelling, ability.trample]

      warrior.ungor:
        name: Ungor
        rank: henchman
        cost: 25
        profile: 5 3 3 3 3 1 3 1 6
        race: ungor
        equipment: [ungor]
        grants: [ability.lowest-of-the-low]

      warrior.gor:
        name: Gor
        rank: henchman
        max: 5
        cost: 35
        profile: 5 4 3 3 4 1 3 1 6
        race: beastman
        equipment: [beastman]

      warrior.warhound-of-chaos:
        name: Warhound of Chaos
        aka: [Warhound, Chaos Warhound, Chaos Hound, Hound, Warhounds of Chaos]
        tags: [dog]
        rank: henchman
        max: 5
        cost: 15
        profile: 7 4 0 4 3 1 3 1 5
        grants: [ability.animal]

      warrior.minotaur:
        name: Minotaur
        rank: henchman
        max: 1
        cost: 200
        profile: 6 4 3 4 4 3 4 3 8
        race: minotaur
        equipment: [beastman]
        grants: [ability.large, ability.fear, ability.bloodgreed, ability.never-hero]

      equipment.beastman:
        name: Beastman
        items: [
          dagger, mace, hammer, axe, sword, halberd, double-handed-weapon, light-armour,
          heavy-armour, shield, helmet,
        ]

      equipment.ungor:
        name: Ungor
        items: [dagger, mace, hammer, axe, spear, shield]

      ability.drunken:
        name: Drunken
        summary: A D6 each turn brings a stupidity test on 1, and frenzy on 6.
        reacts:
          - event: turn-begins
            when: [not down, not fleeing]
            do:
              - roll: D6
                name: Drunken, stupid on 1 and frenzied on 6
                rows:
                  1: {give: condition.dead-drunk, until: turn-ends}
                  6: {give: ability.frenzy, until: turn-ends}

      condition.dead-drunk:
        summary: Tests for stupidity this turn, and fears nothing.
        grants: [ability.stupidity, ability.immune-to-fear]

      ability.woodland-dwelling:
        name: Woodland Dwelling
        summary: Woods do not slow it.
        modifiers:
          - {stat: slowed, at_most: 1, when: crossing.woods}

      ability.trample:
        name: Trample
        summary: One more attack, with no weapon.
        adds: {extra-blows: 1}

      ability.lowest-of-the-low:
        name: Lowest of the Low
        summary: Never becomes a Hero.
        grants: [ability.never-hero]

      ability.bloodgreed:
        name: Bloodgreed
        summary: On felling all its opponents, it is frenzied on 4+.
        reacts:
          - event: fells
            when: [not frenzied, not engaged]
            do: {roll: D6, rows: {4+: {give: ability.frenzy}}}

      skill-list.beastmen:
        name: Beastmen
        special: true

      skill.shaggy-hide:
        name: Shaggy Hide
        summary: A 6+ armour save, which adds to other armour.
        lists: [beastmen]
        adds: {armour-save: 1}

      skill.mutant:
        name: Mutant
        summary: May buy one mutation.
        tags: [mutable]
        lists: [beastmen]
        modifiers:
          - {stat: late-mutations, add: 1}

      limit.mutant-skill:
        summary: The Mutant skill allows one mutation, each time that it is learned.
        of: mutations
        when: has.mutant
        counts: bodily
        at_most: 0
        plus: late-mutations

      skill.fearless:
        name: Fearless
        summary: Ignores fear and All Alone tests.
        lists: [beastmen]
        grants: [ability.immune-to-fear, ability.immune-to-all-alone]

      skill.horned-one:
        name: Horned One
        summary: One more attack on the charge, at his own S.
        lists: [beastmen]
        modifiers:
          - {stat: extra-blows, add: 1, when: charging}

      skill.bellowing-roar:
        name: Bellowing Roar
        summary: Re-rolls failed Rout tests.
        lists: [beastmen]
        learners: is.beastman-chieftain
        modifiers:
          - {stat: test-reroll, set: 1, when: test.rout}

      skill.manhater:
        name: Manhater
        summary: Hates all in human warbands.
        lists: [beastmen]
        modifiers:
          - {stat: hates, set: 1, when: enemy.warband.human}
