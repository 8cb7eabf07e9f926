rules:
  maglah-khan:
    title: Maglah Khan's Horde
    summary: An exiled Hobgoblin khan, who rides with two to five Scouts.
    credit: Border Town Burning
    supplement: true
    rulings:
      - >-
        His first two Scouts are hired with him, at their own fees. If he has fewer than two as a battle
        begins, he leaves.
      - Horse Archer acts only under Blazing Saddles.
    with:
      core.blazing-saddles:
        patch:
          warrior.maglah-khan: {grants+: [skill.horse-archer]}
    add:
      warrior.maglah-khan:
        name: Maglah Khan's Horde
        summary: An exiled Hobgoblin khan, who rides with two to five Scouts.
        grade: 1c
        publication: Border Town Burning
        rank: dramatis-persona
        max: 1
        cost: 80
        upkeep: 25
        rating: 60
        profile: 4 5 5 3 3 2 4 2 7
        race: hobgoblin
        aka: [Maglah Khan]
        called: Maglah Khan
        tags: [evil]
        employers: >-
          warband.greenskin or warband.ogre or warband.chaos-dwarfs or warband.marauders or
          warband.beastman or warband.possessed or warband.hires-as-mercenaries
        kits: [[spear, sword, bow, shield, heavy-armour, helmet, giant-wolf]]
        grants: [
          ability.maglahs-boyz, aura.hobgoblin-leader, skill.quick-shot, skill.eagle-eyes,
          skill.trick-shooter,
        ]

      ability.maglahs-boyz:
        name: Maglah's Boyz
        summary: The warband must have two to five Hobgoblin Scouts. All but one leave when he does.
        reacts:
          - event: hired
            do:
              repeat: 2
              do:
                when: [count(friend who is.hobgoblin-scout) < 2, gold >= 45]
                do: [{lose: {gold: 45}}, {recruit: hobgoblin-scout}]
          - event: before-battle
            id: too-few
            when: count(friend who is.hobgoblin-scout) < 2
            do: {leave: left for want of his Boyz, mourned: false}
          - event: before-battle
            id: his-own
            do: {give: condition.maglahs-boy, to: each friend who is.hobgoblin-scout and not has.maglahs-boy}
      condition.maglahs-boy:
        {name: One of Maglah's Boyz, summary: He may stay with this warband once Maglah has gone.}

      aura.hobgoblin-leader:
        name: Hobgoblin Leader
        summary: Hobgoblin Scouts within 6" test on his Ld, and never on the warband leader's.
        gives: condition.led-by-maglah
        range: 6
        to: friends
        affects: is.hobgoblin-scout
        works: [not down, not fleeing]
      condition.led-by-maglah:
        name: Led by Maglah
        summary: He has Maglah's Ld of 7.
        modifiers: [{stat: Ld, at_least: 7}]
