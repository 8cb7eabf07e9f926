rules:
  aksho-akhash:
    title: Aksho'akhash
    summary: A cowardly Fury that scavenges for whoever summons it.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - A Hero is sent for it, and needs no roll. Its fee is lost if the ritual fails.
      - It does its task as the warband is about to explore.
    add:
      warrior.aksho-akhash:
        name: Aksho'akhash the Vile Dreadwing
        summary: A cowardly Fury that scavenges for whoever summons it.
        grade: 2a
        publication: Mordheim Facebook group
        rank: dramatis-persona
        max: 1
        cost: 30
        upkeep: 30
        rating: 35
        profile: 4 5 3 4 3 3 5 2 10
        aka: ["Aksho'akhash the Vile Dreadwing, Lord of the Carrion Throne", Aksho'akhash]
        tags: [daemon, evil, chaos]
        employers: warband.chaos
        grants: [
          ability.dreadwing-ritual, ability.macabre-tome, ability.coward-king, ability.dreadwings,
          ability.aethereal-hoarder, ability.spirit-flesh, ability.magical-attacks, ability.fear,
        ]

      ability.macabre-tome:
        name: Macabre Tome (not enforced)
        summary: >-
          Its summoner needs this prize of the scenario Flurry of Furies, and the ritual destroys
          it.
        tags: [not-enforced]

      ability.dreadwing-ritual:
        name: Summoned Fury
        summary: >-
          A wizard must pass a Ld test to summon it. It is banished when he is gone, or on 1-3 after it
          is put out of action.
        sets: {always-found: 1}
        modifiers:
          - {stat: not-for-hire, set: 1, when: not friend.is.wizard, label: Only a wizard can summon it}
          - {stat: moves-on, set: 1, when: [has.bound-fury, not friend.has.fury-summoner]}
        reacts:
          - event: hired
            do:
              - {take: condition.fury-summoner, to: each friend who has.fury-summoner, quiet: true}
              - for: chosen friend who is.wizard
                name: the summoner
                do: {test: Ld, passed: {give: condition.fury-summoner}}
              - if: count(friend who has.fury-summoner) > 0
                then: {give: condition.bound-fury}
                else: {leave: was not summoned, mourned: false}
          - event: before-battle
            id: unbound
            when: [has.bound-fury, not friend.has.fury-summoner]
            do: {leave: banished, mourned: false}
      condition.fury-summoner: {name: Aksho'akhash's summoner, summary: It is banished when he is gone.}
      condition.bound-fury: {name: Bound to its summoner, summary: It is banished when he is gone.}
      injury-chart.dreadwing:
        like: injury-chart.daemons
        name: Aksho'akhash
        rolled_by=: [has.dreadwing-ritual]

      ability.coward-king:
        name: Coward King
        summary: It fears whoever causes fear, though it causes fear itself.
        modifiers: [{stat: fears, set: 1, when: enemy.has.fear}]

      ability.dreadwings: {like: ability.fury-flight, name: Dreadwings}

      ability.aethereal-hoarder:
        name: Aethereal Hoarder
        summary: >-
          After a battle that it came through, it finds 2D6 gc, re-rolls an exploration die, or looks for
          a rare item at +1.
        reacts:
          - event: exploring
            when: unhurt
            do:
              choose:
                Find trinkets: {gain: {gold: 2D6}}
                Re-roll an exploration die: {give: condition.hoarder-explores}
                Look for a rare item: {give: condition.hoarder-searches}
          - event: before-battle
            id: done
            do:
              - {take: condition.hoarder-explores, quiet: true}
              - {take: condition.hoarder-searches, quiet: true}
      condition.hoarder-explores:
        {name: Scouting the ruins, summary: One exploration die may be re-rolled., adds: {exploration-rerolls: 1}}
      condition.hoarder-searches:
        {name: Scavenging, summary: It looks for a rare item at +1., adds: {rare-searches: 1, rare-roll: 1}}
