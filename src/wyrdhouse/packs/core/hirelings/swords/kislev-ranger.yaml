rules:
  kislev-ranger-for-hire:
    title: The Kislev Ranger
    summary: An archer who shoots from hiding, and fells great beasts.
    credit: Fanatic Magazine 6
    supplement: true
    rulings:
      - >-
        One transcription gives her only Shooting, Speed and her own skills; we follow the longer
        list.
      - >-
        In a simulation Heart Strike has dice of its own, and Animal Call sends an enemy straight
        away from her.
    add:
      warrior.kislev-ranger:
        name: Kislev Ranger
        aka: [Kislevite Ranger]
        tags: [woman]
        grade: 1b
        publication: Fanatic Magazine 6
        rank: hired-sword
        max: 1
        cost: 30
        upkeep: 15
        rating: 15
        profile: 4 3 4 3 3 1 4 1 7
        race: human
        skill_lists: [combat, shooting, academic, strength, speed, kislev-rangers]
        grants: [
          ability.heart-strike, ability.hunters-cloak, ability.immune-to-all-alone,
          ability.kislev-seeker,
        ]
        kits: [[sword, bow]]
        employers: warband.hires-as-mercenaries or (warband.dwarf and not warband.chaos)

      ability.heart-strike:
        name: Heart Strike
        summary: >-
          A shot of hers that rolls a 6 to hit and 5+ to wound puts a large beast out of action.
        reacts:
          - event: shoots
            when: [other.has.large, other.on-table]
            do:
              if: D6 = 6 and D6 >= 5
              ask: Did she roll a 6 to hit, and then 5+ to wound?
              then: {become: out-of-action, to: other}
      ability.hunters-cloak:
        name: Hunter's Cloak
        summary: Shooting from hiding gives her away only if the target passes an Initiative test.
        sets: {silent: 1}
      ability.kislev-seeker:
        name: Seeker (Kislev Ranger)
        summary: Unless she went out of action, she moves one exploration die up or down by 1.
        modifiers: [{stat: exploration-nudges, add: 1, when: unhurt}]

      skill-list.kislev-rangers: {name: Kislev Ranger, special: true}
      skill.animal-call:
        name: Animal Call
        summary: >-
          While she hides, each enemy within 18" who does not charge tests Ld. If he fails, her
          player makes his move.
        lists: [kislev-rangers]
        grants: [aura.animal-call]
      aura.animal-call:
        name: Animal Call
        summary: While she hides, enemies within 18" may be led astray.
        gives: condition.hearing-calls
        range: 18
        to: enemies
        works: hidden
      condition.hearing-calls:
        name: Hearing animal calls
        summary: Unless he charges or passes a Ld test, the Ranger's player makes his move.
        reacts:
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              test: leadership
              failed:
                - tell: "The Ranger's player moves {he}."
                  do: {move: M, away_from: nearest enemy who has.animal-call}
                - {mark: move-spent, quiet: true}
      skill.herb-lore:
        name: Herb Lore
        summary: >-
          Out of combat, in her recovery phase, she and each friend who touches her regain a Wound
          on 4+. If one does, she does not move.
        lists: [kislev-rangers]
        reacts:
          - event: recovers
            when: [not engaged, not down, count(warrior who wounds < W) > 0]
            do:
              may: does she use her herbs?
              do:
                for: each warrior within 1 who wounds < W and wounds > 0
                do:
                  roll: D6
                  id: herbs
                  needs: 4
                  passed: [{gain: {wounds: 1}}, {mark: move-spent, to: other, quiet: true}]
