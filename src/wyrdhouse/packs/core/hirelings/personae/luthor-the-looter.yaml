rules:
  luthor-the-looter:
    title: Luthor the Looter
    summary: A treasure hunter, who shares what he finds only if he must.
    credit: Tuomas Pirinen, Mordheim Facebook Group
    supplement: true
    rulings:
      - >-
        He loots as his turn ends. In a simulated battle a building counts as new if he has ended a turn
        outdoors since the last.
    add:
      warrior.luthor-the-looter:
        name: Luthor the Looter
        summary: A treasure hunter, who shares what he finds only if he must.
        grade: 1c
        publication: Mordheim Facebook group
        rank: dramatis-persona
        max: 1
        cost: 60
        upkeep: 25
        rating: 35
        profile: 4 4 4 4 4 2 4 2 8
        race: human
        kits: [[sword, heavy-armour, pistol]]
        grants: [
          ability.misplaced-shards, ability.no-time-to-fight, ability.luthors-looting,
          ability.luthors-guidance, skill.step-aside, skill.dodge, skill.expert-swordsman, skill.sprint,
          skill.pistolier, skill.jump-up,
        ]

      ability.no-time-to-fight:
        name: I Ain't Got Time for You!
        summary: He escapes from a combat with no test.
      action.looters-escape:
        like: action.leap-of-faith
        name: Escape
        summary: He leaves the combat with no test, and runs.
        open_to=: [has.no-time-to-fight, held-in-combat, not charging, not down]
        do=: [{disengage: foe}, {move: 2 * M}, {mark: ran, quiet: true}]

      ability.luthors-looting:
        name: Looting
        summary: >-
          He finds D6 gc in each building. After the battle the warband has half, if its leader passes a
          Ld test.
        reacts:
          - event: turn-ends
            when: [standing, not engaged]
            do:
              - if: indoors and not has.looted-here
                ask: has he entered a building that he has yet to loot?
                then: [{note: luthors-loot, number: D6}, {give: condition.looted-here, quiet: true}]
              - {take: condition.looted-here, when: not indoors, quiet: true}
          - event: after-battle
            id: share
            when: fact.luthors-loot > 0
            do: {test: Ld, to: leader, passed: {gain: {gold: fact.luthors-loot / 2}}}
      fact.luthors-loot: {name: Gold that he looted, counted: true, asked_of: [has.luthors-looting]}
      condition.looted-here: {summary: He has looted the building that he is in.}

      ability.luthors-guidance:
        name: Mordheim Guide
        summary: >-
          If he is consulted, the warband explores with one more die, and may turn one to match another.
          He keeps any find, unless the leader passes a Ld test.
        reacts:
          - event: exploring
            do: {may: Consult Luthor?, do: {give: condition.guided-by-luthor, to: warband}}
      condition.guided-by-luthor:
        name: Guided by Luthor
        summary: One more exploration die, and one may be matched. A find needs the leader's Ld test.
        adds: {exploration-dice: 1, exploration-matches: 1}
        reacts:
          - {event: finds, for: warband, do: {test: Ld, to: leader, failed: cancel}}
          - {event: explored, for: warband, do: {take: condition.guided-by-luthor, quiet: true}}
