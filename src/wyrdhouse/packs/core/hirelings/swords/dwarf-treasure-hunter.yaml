rules:
  dwarf-treasure-hunter-for-hire:
    title: The Dwarf Treasure Hunter
    summary: A well-armoured Dwarf with a bundle of doubtful maps.
    credit: Fanatic Magazine 8
    supplement: true
    rulings:
      - His mining pick is a double-handed weapon, and his lantern rig a lantern.
      - >-
        The ambush is not fought out. Each of the D3 brigands puts him out of action on a D6 of 1,
        which is about as likely.
    add:
      warrior.dwarf-treasure-hunter:
        name: Dwarf Treasure Hunter
        summary: His upkeep is 60 gc in a warband that has an Elf.
        grade: 1b
        publication: Fanatic Magazine 8
        rank: hired-sword
        max: 1
        cost: 55
        upkeep: 30
        rating: 24
        profile: 3 5 4 3 4 1 2 1 9
        race: dwarf
        skill_lists: [combat, strength]
        grants: [
          ability.hard-to-kill, ability.hard-head, ability.hate-orcs-and-goblins,
          ability.treasure-maps,
        ]
        kits: [[double-handed-weapon, hammer, dagger, gromril-armour, helmet, lantern]]
        employers: [warband.hires-as-mercenaries, not warband.dwarf-treasure-hunters]
        modifiers:
          - {stat: upkeep, set: 60, when: friend.is.elf, label: among Elves}

      ability.treasure-maps:
        name: Treasure Maps
        summary: After a battle in which he did not go out of action, he follows one of his maps.
        reacts: [{event: after-battle, when: unhurt, do: {use: outcome.treasure-maps}}]
      outcome.treasure-maps:
        name: Treasure Maps
        roll: D6
        rows:
          1:
            - {roll: D3, as: brigands, name: brigands in ambush}
            - roll: brigands
              rows:
                1: {roll: D6, id: ambush, needs: 2, failed: injure}
                2: {roll: worst of 2D6, id: ambush, needs: 2, failed: injure}
                3: {roll: worst of 3D6, id: ambush, needs: 2, failed: injure}
          2: {say: The map is a poor fake.}
          3: {give: condition.looted-hoard, to: warband}
          4: {give: condition.cellar-barrel}
          5: {give: condition.real-treasure-map, to: warband}
          6: {give: condition.treasure-jackpot, to: warband}
      condition.looted-hoard:
        name: Looted hoard
        summary: The next exploration finds one more shard.
        tags: [next-exploration]
        adds: {exploration-shards: 1}
      condition.real-treasure-map:
        name: A real treasure map
        summary: One more die at the next exploration.
        tags: [next-exploration]
        adds: {exploration-dice: 1}
      condition.treasure-jackpot:
        name: Jackpot
        summary: One more die at the next exploration, whose face the player picks.
        tags: [next-exploration]
        adds: {exploration-picks: 1}
      condition.cellar-barrel:
        name: A small barrel of Bugman's
        summary: Before one battle, it makes D6 warriors immune to fear. He drinks first.
        reacts:
          - event: battle-begins
            do:
              may: broach the barrel?
              do:
                - {take: condition.cellar-barrel, until: for-good}
                - give: condition.full-of-ale
                - {roll: D6, as: mugs}
                - {for: chosen friend who not is.elf, up_to: mugs - 1, do: {give: condition.full-of-ale}}
