rules:
  bounty-hunter-for-hire:
    title: The Bounty Hunter
    summary: He hunts one enemy Hero in each battle, to take him alive.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - >-
        A Hero's gold value is his hire fee. The warband has its half whoever wins; only the
        experience needs a victory.
      - One who is only lent by a scenario takes no captive.
    add:
      warrior.bounty-hunter:
        name: Bounty Hunter
        grade: 1b
        publication: Town Cryer 13
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 15
        rating: 20
        profile: 4 4 3 4 3 1 4 1 8
        race: human
        skill_lists: [combat, shooting, strength, speed]
        grants: [ability.bounty-capture]
        kits: [[sword, dagger, pistol, crossbow, heavy-armour, helmet, rope-and-hook, lantern]]
        employers:
          - not warband.possessed
          - not warband.undead
          - not warband.skaven
          - not warband.greenskin

      ability.bounty-capture:
        name: Capture
        summary: >-
          He marks an enemy Hero, is at +1 to hit him, and must close on him when he sees him,
          unless he shoots. If he fells him, the Hero is captured, the warband gains half his fee,
          and a victory brings D3 experience.
        modifiers: [{stat: to-hit, add: 1, when: enemy.has.bounty-mark}]
        reacts:
          - {event: battle-begins, do: {give: condition.bounty-mark, to: chosen enemy who hero}}
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              tell: "If {he} sees his mark, he must move toward him or else shoot."
              do:
                when: count(enemy who has.bounty-mark and in-sight and not hidden) > 0
                choose:
                  Stand and shoot: {mark: move-spent, quiet: true}
                  Close on his mark: {rush: nearest enemy who has.bounty-mark}
          - event: fells
            when: [other.has.bounty-mark, not guest]
            do: [{note: taken-for-bounty, to: other}, {note: bounty-claimed}]
          - {event: exploring, when: [won, fact.bounty-claimed > 0], do: {gain: {experience: D3}}}
      condition.bounty-mark: {name: The mark, summary: The Bounty Hunter is at +1 to hit him.}
      fact.bounty-claimed: {name: Felled his mark, asked_of: [is.bounty-hunter]}
      fact.taken-for-bounty:
        name: Felled as a Bounty Hunter's mark
        counted: true
        possible: hero
        asked_of: [opponent.friend.is.bounty-hunter]
      consequence.taken-for-bounty:
        name: Felled as a Bounty Hunter's mark
        at: after-battle
        to: opponent.friend.is.bounty-hunter
        does: {do: {give: condition.taken-for-bounty, when: fact.taken-for-bounty > 0}}
      condition.taken-for-bounty:
        name: Felled as a Bounty Hunter's mark
        summary: He is captured, and does not roll for injury.
        reacts:
          - event: injury-roll
            do:
              - {take: condition.taken-for-bounty, when: casualty >= fact.taken-for-bounty}
              - {gain: {gold: hire-fee / 2}, to: opponent who friend.is.bounty-hunter}
              - instead: outcome.captured
