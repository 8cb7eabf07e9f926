rules:
  blood-hunt:
    title: Blood Hunt
    add:
      scenario.blood-hunt:
        name: Blood Hunt
        publication: Town Cryer
        issue: 25
        credit: Mark Havener and others
        summary: Each warband is lent a famous killer, and routs if its own is put out of action.
        deploy_order: highest-roll
        deploys: within 8 of own edge and over 4 from side edges and over 10 from enemies
        turn_order: clockwise
        alliances: true
        reacts:
          - event: musters
            for: battle
            summary: >-
              Each warband picks a different Dramatis Persona who would work for it, and has him for
              this battle. The lower rating picks first.
            do:
              - {for: each side who rating-gap > 0, do: {use: outcome.blood-hunt-pick}}
              - {for: each side who rating-gap <= 0, do: {use: outcome.blood-hunt-pick}}
        modifiers:
          - {stat: hates, set: 1, when: [is.vampire, enemy.is.blood-hunt-marianna]}
        victory:
          summary: The warband's Dramatis Persona is out of action.
          when: count(warriors who fallen and has.blood-hunt-quarry) > 0
          at: enemy-turn-ends
          result: rout
        awards: [neutral-felled, blood-hunt-assassin]
        rulings:
          - A warband with nobody left to pick has Marianna, or if it is Skaven, Veskit.
          - With three or more warbands, the highest rating picks last, and the others in turn.
          - Marianna's past does not catch up with her, since she is lent for one battle.

      condition.blood-hunt-quarry:
        {name: Hunted, summary: His warband routs if he is put out of action.}
      outcome.blood-hunt-pick:
        name: A Dramatis Persona
        tags: [summarised]
        summary: >-
          Johann and Aenur serve any warband but Skaven, the Undead and the Possessed. Marianna
          serves any but the Undead, Elves, Sisters and Witch Hunters. Bertha serves Sisters, and
          Veskit Skaven.
        do:
          - may: Take Johann the Knife?
            id: johann
            when: >-
              not warband.skaven and not warband.undead and not warband.possessed and
              count(models who is.johann-the-knife) = 0
            do: {summon: johann-the-knife, side: own, with: condition.blood-hunt-quarry}
          - may: Take Marianna Chevaux?
            id: marianna
            when: >-
              count(warriors who has.blood-hunt-quarry) = 0 and not warband.sigmarite and
              not warband.undead and not warband.elf and
              count(models who is.blood-hunt-marianna) = 0
            do: {summon: blood-hunt-marianna, side: own, with: condition.blood-hunt-quarry}
          - may: Take Bertha Bestraufrung?
            id: bertha
            when: >-
              count(warriors who has.blood-hunt-quarry) = 0 and warband.sisters and
              count(models who is.bertha-bestraufrung) = 0
            do: {summon: bertha-bestraufrung, side: own, with: condition.blood-hunt-quarry}
          - may: Take Aenur?
            id: aenur
            when: >-
              count(warriors who has.blood-hunt-quarry) = 0 and not warband.skaven and
              not warband.undead and not warband.possessed and count(models who is.aenur) = 0
            do: {summon: aenur, side: own, with: condition.blood-hunt-quarry}
          - if: warband.skaven
            when: count(warriors who has.blood-hunt-quarry) = 0
            then: {summon: veskit, side: own, with: condition.blood-hunt-quarry}
            else: {summon: blood-hunt-marianna, side: own, with: condition.blood-hunt-quarry}

      warrior.blood-hunt-marianna:
        name: Marianna Chevaux
        unlisted: true
        rank: dramatis-persona
        profile: 6 6 6 4 4 2 9 3 9
        race: vampire
        kits: [[rapier, dagger, throwing-knives, crossbow-pistol]]
        grants: [
          ability.fear, ability.immune-to-psychology, ability.immune-to-poison, ability.no-pain,
          ability.blood-hunt-noctu, skill.combat-master, skill.step-aside, skill.leap, skill.acrobat,
          skill.lightning-reflexes, skill.dodge, skill.jump-up, skill.scale-sheer-surfaces,
        ]
      ability.blood-hunt-noctu:
        name: The Noctu and Garlic
        summary: Shots at her are at -1 to hit. A 6 to hit with her rapier or bolts wounds a Vampire.
        modifiers:
          - {stat: enemy-to-hit, add: -1, when: shooting}
          - stat: wounds-on-six-to-hit
            set: 1
            when: enemy.is.vampire and (item.rapier or item.crossbow-pistol)

      award.blood-hunt-assassin:
        name: Felled a Dramatis Persona
        summary: A Hero has +2 more experience for each enemy Dramatis Persona whom he fells.
        to: hero
        fact: out-of-action
        done_to: >-
          dramatis-persona or is.johann-the-knife or is.blood-hunt-marianna or is.aenur or is.veskit
          or is.bertha-bestraufrung
        experience: 2
