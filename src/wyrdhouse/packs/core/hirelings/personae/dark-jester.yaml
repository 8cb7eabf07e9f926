rules:
  dark-jester:
    title: The Dark Jester
    summary: A daemon-ridden clown, who confounds his foes.
    credit: Fanatic Online 17
    supplement: true
    rulings:
      - He gives up an attack for a trip before the round, and rolls his 2+ then.
      - He wields his sack of spikes beside his hobby horse, though a morning star would not allow it.
    add:
      warrior.dark-jester:
        name: The Dark Jester
        summary: A daemon-ridden clown, who confounds his foes.
        grade: 2a
        publication: Fanatic Online 17
        rank: dramatis-persona
        max: 1
        cost: 75
        upkeep: 30
        rating: 55
        profile: 4 3 3 3 3 2 6 2 7
        race: human
        aka: [Dark Jester, The Dark Jester in Mordheim]
        tags: [evil, chaos]
        employers: warband.possessed
        kits: [[sack-of-spikes, club]]
        grants: [
          ability.confound-and-confuse, ability.immune-to-all-alone, skill.leap, skill.acrobat,
          skill.lightning-reflexes, skill.jump-up, skill.dodge,
        ]

      item.sack-of-spikes:
        like: item.morning-star
        name: Sack of spikes
        summary: +1 S in a combat's first round.
        cost: null
        modifiers=: [{stat: hit-strength, add: 1, when: first-round}]

      ability.confound-and-confuse:
        name: Confound and Confuse
        summary: >-
          In each round of close combat he picks a trick: Sidestepper, Babbling Banter or Trip.
        reacts:
          - event: round-begins
            when: standing
            do:
              choose:
                Sidestepper: {give: condition.sidestepping, until: round-ends}
                Babbling Banter: {give: condition.babbled-at, to: each foe, until: round-ends}
                Trip:
                  - {boost: {A: -1}, until: round-ends}
                  - {roll: D6, needs: 2, passed: {give: condition.tripping, until: round-ends}}
      condition.sidestepping:
        summary: He dodges a hit in close combat on 4+.
        modifiers: [{stat: dodge, set: 3, when: melee}]
      condition.babbled-at:
        name: Distracted by babble
        summary: In close combat he is at -1 to hit, and at +1 to be hit.
        modifiers:
          - {stat: to-hit, add: -1, when: melee}
          - {stat: enemy-to-hit, add: 1, when: melee}
      condition.tripping:
        name: Trip
        summary: One attack knocks his foe down if it hits, in place of wounding.
        adds: {extra-blows: 1}
        modifiers: [{stat: knocks-down, set: 1, when: blow.tripping}]
