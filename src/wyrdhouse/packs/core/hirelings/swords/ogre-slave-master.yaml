rules:
  hire-ogre-slave-master:
    title: Ogre Slave Master
    summary: An Ogre who takes enemy Heroes, and makes them fight on a chain.
    credit: Fanatic Online 89
    supplement: true
    rulings:
      - He has one chain, so he takes no new mark while he holds a slave.
      - >-
        The slave keeps his profile and skills, but no experience, and fights with a dagger. His
        gear goes to the stash. He is unpaid, and is gone once his master is.
      - A slave who breaks free in a battle makes for the table's edge, and is gone for good there.
    add:
      warrior.ogre-slave-master:
        name: Ogre Slave Master
        summary: An Ogre who takes enemy Heroes, and makes them fight on a chain.
        aka: [Ogre Slaver]
        grade: 2a
        publication: Fanatic Online 89
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 90
        upkeep: 35
        rating: 40
        profile: 6 3 2 4 4 3 4 2 7
        race: ogre
        skill_lists: [combat, strength]
        grants: [ability.large, ability.fear, ability.slave-master]
        employers: warband.possessed or warband.carnival-of-chaos or warband.beastman
        kits: [[axe, club, light-armour]]

      ability.slave-master:
        name: Slave Master
        summary: >-
          He marks an enemy Hero, hits him at +1, and makes for him. If he fells him, the Hero
          becomes his slave, and a win earns him D3 experience. A slave's chain takes one of his
          hands.
        modifiers:
          - {stat: to-hit, add: 1, when: enemy.has.slave-masters-mark}
          - {stat: hands, add: -1, when: friend.has.on-the-chain}
        reacts:
          - event: battle-begins
            when: not friend.has.on-the-chain
            do: {give: condition.slave-masters-mark, to: chosen enemy who hero and not neutral}
          - event: must-move
            id: pursuit
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              tell: "If {he} sees his mark, he must move toward him."
              do:
                when: count(enemy who has.slave-masters-mark and in-sight and not hidden) > 0
                rush: enemy who has.slave-masters-mark
          - {event: fells, id: taken, when: other.has.slave-masters-mark, do: {note: enslaved, to: other}}
          - event: enemy-injury-roll
            id: chained
            when: [other.fact.enslaved > 0, not friend.has.on-the-chain]
            do:
              - {recruit: chained-slave, like_other: true, called: "{other}"}
              - {plunder: true, to: other}
              - {leave: enslaved by an Ogre, to: other}
              - {gain: {experience: D3}, to: each warrior who has.slave-master, when: won}
              - cancel
      condition.slave-masters-mark:
        name: The Slave Master's mark
        summary: The Slave Master hits him at +1, and enslaves him if he fells him.
      fact.enslaved:
        name: Felled by the Slave Master, as his mark
        possible: hero
        asked_of: [[hero, opponent.friend.has.slave-master]]

      warrior.chained-slave:
        name: Chained Slave
        summary: A Hero whom an Ogre Slave Master has taken.
        unlisted: true
        rank: hired-sword
        cost: 0
        upkeep: 0
        rating: 5
        profile: 4 3 3 3 3 1 3 1 7
        kits: [[dagger]]
        grants: [ability.no-experience, ability.on-the-chain, ability.slave-rescue]
      ability.slave-rescue:
        name: Rescue (not enforced)
        summary: >-
          If he runs free to within 8" of his old warband, it has him back. Its player adds him again.
        tags: [not-enforced]
      ability.on-the-chain:
        name: On the Chain
        summary: >-
          He keeps within 8" of the Slave Master. If the Ogre falls he turns on a captor within 8",
          with hatred, or else runs for the table's edge.
        reacts:
          - event: must-move
            when: [not neutral, not down, not engaged, not fleeing, not move-spent]
            do:
              when: count(friend within 8 who has.slave-master) = 0
              rush: friend who has.slave-master
          - event: friend-falls
            id: loose
            when: [on-table, not neutral, other.has.slave-master]
            do:
              - if: count(friend within 8) > 0
                then: [{give: ability.hatred}, {give: ability.hunts}]
                else: {give: condition.runaway-slave}
              - {side-with: neutral}
          - event: before-battle
            id: freed
            when: [has.on-the-chain, not friend.has.slave-master]
            do: {leave: slipped his chain, mourned: false}
      condition.runaway-slave:
        name: Runaway
        summary: He makes for the nearest table edge, and is gone for good there.
        reacts:
          - event: must-move
            when: [not down, not engaged, not move-spent]
            do:
              - {make-for: any edge}
              - if: in.table-edge
                ask: has he reached the table's edge?
                then: {leave: ran away, mourned: false}
