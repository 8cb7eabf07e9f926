rules:
  hire-chaos-fury:
    title: Chaos Fury
    summary: A winged Lesser Daemon, which only a ritual brings.
    credit: Mordheim Facebook Group
    supplement: true
    rulings:
      - >-
        It is hired as any other is, and the ritual follows at once. If that fails, it and its fee
        are gone.
      - A new warband cannot start with it.
    add:
      warrior.chaos-fury:
        name: Chaos Fury
        summary: A winged Lesser Daemon, which only a ritual brings.
        aka: [Fury]
        grade: 2a
        publication: Mordheim Facebook group
        tags: [daemon, evil, chaos]
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 20
        rating: 25
        profile: 4 4 3 4 3 1 4 2 10
        grants: [
          ability.fear, ability.immune-to-psychology, ability.no-experience, ability.fury-flesh,
          ability.fury-summoning, ability.fury-instability, ability.fury-flight,
          ability.fury-malicious,
        ]
        employers: warband.chaos

      ability.fury-flesh:
        name: Daemonic Flesh
        summary: >-
          A 5+ armour save that nothing modifies, but none against magic. Its attacks are magical.
        grants: [ability.daemonic-aura]
        modifiers:
          - stat: least-save
            set: 2
            when: [
              not spell, not enemy.is.daemon, not enemy.item.artefact, not enemy.has.magical-attacks,
            ]

      ability.fury-summoning:
        name: Summoning
        summary: >-
          Once after a battle, a wizard pays its fee and tests his Ld. A 2 or a 12 fails, and he
          misses a battle unless he passes a Toughness test.
        modifiers:
          - {stat: not-at-the-start, set: 1, label: It can be summoned only after a battle}
          - {stat: not-for-hire, set: 1, when: not friend.is.wizard, label: A wizard must summon it}
          - {stat: not-for-hire, set: 1, when: has.fury-ritual-spent, label: The ritual has failed}
        reacts:
          - event: hired
            do:
              - {take: condition.furys-summoner, to: each friend who has.furys-summoner, quiet: true}
              - for: chosen friend who is.wizard
                do:
                  - {roll: 2D6, as: ritual, name: Leadership test of the ritual}
                  - when: ritual = 2 or ritual = 12
                    test: T
                    failed: {miss: 1}
                  - when: [ritual > 2, ritual < 12, ritual <= Ld]
                    give: condition.furys-summoner
              - when: count(friend who has.furys-summoner) = 0
                do:
                  - {give: condition.fury-ritual-spent, to: warband, until: battle-ends, quiet: true}
                  - {leave: the ritual failed, mourned: false}
      condition.furys-summoner:
        name: Summoner of the Fury
        summary: The Chaos Fury is banished if he dies or leaves.
        reacts: [{event: leaves, order: 100, do: {leave: banished, to: each friend who is.chaos-fury}}]
      condition.fury-ritual-spent:
        name: A failed ritual
        summary: No Chaos Fury can be summoned until another battle has been fought.

      ability.fury-instability:
        name: Daemonic Instability
        summary: Out of action, it is banished on 1-3. It is banished too once its summoner is gone.
        reacts:
          - event: before-battle
            when: [is.chaos-fury, not friend.is.wizard]
            do: {leave: banished}
      injury-chart.chaos-fury:
        like: injury-chart.daemons
        name: Chaos Fury
        rolled_by=: [has.fury-instability]

      ability.fury-flight:
        name: Fly
        summary: Moves or charges 12", over any ground and to any height.
        grants: [ability.flies]
        modifiers: [{stat: reach, at_least: 12, when: [not down, action.move or action.charge]}]

      ability.fury-malicious:
        name: Malicious
        summary: >-
          After it fells a model it spends its next move on him, unless an enemy is within 8", or it
          has been shot at or struck by a spell.
        reacts: [{event: fells, do: {give: condition.fury-tormenting, until: his-next-turn-ends}}]
      condition.fury-tormenting:
        name: Tormenting its victim
        summary: It does not move, unless an enemy is within 8" or has aimed at it.
        reacts:
          - event: turn-begins
            do: [{mark: move-spent, when: count(enemy within 8) = 0}, {take: condition.fury-tormenting}]
          - {event: is-attacked, id: disturbed, when: shooting or spell, do: {take: condition.fury-tormenting}}
