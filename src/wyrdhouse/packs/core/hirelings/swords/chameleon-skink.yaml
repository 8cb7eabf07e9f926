rules:
  chameleon-skink-for-hire:
    title: The Chameleon Skink
    summary: A Skink who is very hard to see or to shoot.
    credit: Town Cryer 12, for Lustria
    supplement: true
    rulings:
      - One transcription rates him 25; we follow the 16 of the others.
    add:
      warrior.chameleon-skink:
        name: Chameleon Skink
        grade: 1b
        publication: Town Cryer 12
        rank: hired-sword
        max: 1
        cost: 70
        upkeep: 12
        rating: 16
        profile: 6 4 4 4 2 1 5 1 7
        race: skink
        skill_lists: [shooting, speed, lizardmen]
        grants: [
          ability.skink-scales, ability.cold-blooded, ability.aquatic, ability.woodland-movement,
          ability.chameleon-skin, skill.infiltration,
        ]
        kits: [[dagger, blowpipe, buckler]]
        employers: warband.lizardman

      ability.chameleon-skin:
        name: Chameleon Skin
        summary: Shots at him are at -2 to hit. While he hides, enemies spot him at half the range.
        grants: [ability.well-hidden]
        modifiers:
          - {stat: enemy-to-hit, add: -2, when: shooting}
