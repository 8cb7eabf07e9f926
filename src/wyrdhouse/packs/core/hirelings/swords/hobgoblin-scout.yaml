rules:
  hire-hobgoblin-scout:
    title: Hobgoblin Scout
    summary: A wolf rider of the steppes, whom other greenskins loathe.
    credit: Border Town Burning
    supplement: true
    rulings:
      - He has Ride Giant Wolf, and may learn cavalry skills, if Blazing Saddles is played.
      - His rating includes his wolf.
      - The -2 of a Potshot is on top of the -1 for moving.
      - All Orcs, Goblins and Black Orcs hate him, whatever warband they serve.
    with:
      core.blazing-saddles:
        patch:
          warrior.hobgoblin-scout: {grants+: [skill.ride-giant-wolf], skill_lists+: [cavalry]}
    add:
      warrior.hobgoblin-scout:
        name: Hobgoblin Scout
        summary: A wolf rider of the steppes, whom other greenskins loathe.
        grade: 1c
        publication: Border Town Burning
        tags: [evil]
        rank: hired-sword
        max: 1
        cost: 45
        upkeep: 20
        rating: 19
        profile: 4 3 3 3 3 1 2 1 6
        race: hobgoblin
        skill_lists: [shooting, hobgoblin-scout]
        grants: [ability.steppe-loner, ability.hobgoblin-traitor]
        employers:
          any:
            - warband.chaos-dwarfs or warband.ogre
            # Maglah's employers are named, for the lists that take only those who name them.
            - - friend.is.maglah-khan or has.maglahs-boy
              - any: [
                  warband.greenskin, warband.marauders, warband.beastman, warband.possessed,
                  warband.carnival-of-chaos, warband.hires-as-mercenaries,
                ]
        modifiers: [{stat: max-of-type, set: 5, when: friend.is.maglah-khan, label: Maglah's Boyz}]
        reacts:
          - event: before-battle
            when: [not friend.is.maglah-khan, count(friend who is.hobgoblin-scout) > 0]
            do: {leave: left with Maglah Khan, mourned: false}
        kits: [[dagger, short-bow, shield, giant-wolf]]

      ability.steppe-loner:
        name: Loner
        summary: Never tests on a leader's Ld, and is never all alone.
        sets: {unled: 1, ignores-all-alone: 1}
      ability.hobgoblin-traitor:
        name: Traitor
        summary: Orcs and Goblins hate him, and no other greenskin Hired Sword serves beside him.
        modifiers:
          - {stat: hated, set: 1, when: enemy.is.orc or enemy.is.goblin or enemy.is.black-orc}
      limit.hobgoblin-traitor:
        summary: No other greenskin Hired Sword serves beside a Hobgoblin Scout.
        of: models
        when: friend.has.hobgoblin-traitor
        counts: [hired-sword, is.greenskin, not is.hobgoblin-scout]
        at_most: 0

      skill-list.hobgoblin-scout: {name: Hobgoblin Scout, special: true}
      skill.hobgoblin-spy:
        name: Spy
        summary: >-
          Once all have deployed, D3 friends are set up again, or else he is set up anywhere over
          18" from the enemy.
        lists: [hobgoblin-scout]
        reacts:
          - event: battle-begins
            when: on-table
            do:
              choose:
                Redeploy his friends: {for: chosen friend, up_to: D3, do: redeploy}
                Scout ahead:
                  tell: 'Set {he} up anywhere that is over 18" from every enemy.'
                  do: [{remove: true, in_reserve: true}, {deploy: over 18 from enemies}]
      skill.hobgoblin-potshot:
        name: Potshot
        summary: May shoot his bow after running, at -2 to hit.
        lists: [hobgoblin-scout]
        reacts:
          - event: runs
            when: [has.bow, not has.horse-archer]
            do:
              - {unmark: ran, quiet: true}
              - {give: condition.taking-a-potshot, until: turn-ends, quiet: true}
      condition.taking-a-potshot:
        name: Potshot
        summary: -2 to hit with a missile, for having run.
        modifiers: [{stat: to-hit, add: -2, when: shooting}]
