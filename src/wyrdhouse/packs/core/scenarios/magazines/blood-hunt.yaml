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
              count(models who is.marianna-chevaux) = 0
            do: {summon: marianna-chevaux, side: own, with: condition.blood-hunt-quarry}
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
            else: {summon: marianna-chevaux, side: own, with: condition.blood-hunt-quarry}

      award.blood-hunt-assassin:
        name: Felled a Dramatis Persona
        summary: A Hero has +2 more experience for each enemy Dramatis Persona whom he fells.
        to: hero
        fact: out-of-action
        done_to: >-
          dramatis-persona or is.johann-the-knife or is.marianna-chevaux or is.aenur or is.veskit
          or is.bertha-bestraufrung
        experience: 2
