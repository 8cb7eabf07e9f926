rules:
  black-orc-overseer-for-hire:
    title: The Black Orc Overseer
    summary: A Black Orc who keeps order, and takes over from a fallen Goblin.
    credit: The Nemesis Crown
    supplement: true
    rulings:
      - >-
        No skills are printed for him, so he has those of a Black Orc. One transcription gives
        Combat, Strength and the special ones.
      - His text does not give him a Black Orc's hide.
    add:
      warrior.black-orc-overseer:
        name: Black Orc Overseer
        aka: [Black Orc Bodyguard]
        tags: [evil]
        grade: 1b
        publication: The Nemesis Crown
        rank: hired-sword
        max: 1
        cost: 60
        upkeep: 40
        rating: 15
        profile: 4 4 3 4 4 1 2 1 7
        race: black-orc
        skill_lists: [combat, shooting, strength, speed]
        grants: [ability.i-said-shut-it, ability.whose-da-man]
        kits:
          - [axe, axe, heavy-armour, helmet]
          - [double-handed-weapon, heavy-armour, helmet]
        employers: warband.greenskin

      ability.i-said-shut-it:
        name: I Said Shut It
        summary: Greenskins within 6" ignore animosity.
        grants: [aura.i-said-shut-it]
      aura.i-said-shut-it: {like: aura.boss-pole, name: I Said Shut It}

      ability.whose-da-man:
        name: Who's Da Man!
        summary: >-
          He leads for the rest of the battle if a Goblin leader falls, and for good if that leader
          dies. He is still paid.
        modifiers: [{stat: never-rallies-warband, at_most: 0, when: leader}]
        reacts:
          - {event: leader-falls, when: [on-table, other.is.goblin], do: lead}
          - event: after-battle
            when: not leader
            do: {give: condition.overseer-waiting, to: leader who is.goblin and fallen, quiet: true}
      condition.overseer-waiting:
        name: The Overseer is waiting
        summary: If he dies of his injuries, the Overseer leads.
        reacts:
          - {event: dies, do: {for: friend who is.black-orc-overseer, do: lead}}
          - {event: exploring, do: {take: condition.overseer-waiting, quiet: true}}
