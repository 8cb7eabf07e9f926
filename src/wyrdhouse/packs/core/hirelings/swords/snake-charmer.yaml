rules:
  snake-charmer-for-hire:
    title: The Snake Charmer
    summary: A piper who brings three venomous snakes, and may catch more.
    credit: Town Cryer 19, for Khemri
    supplement: true
    rulings:
      - His scimitar is a sword. A fallen snake recovers as a wardog does.
      - A bite that would put him out of action has him roll for injury; a lesser one does nothing.
    add:
      warrior.snake-charmer:
        name: Snake Charmer
        grade: 1b
        publication: Town Cryer 19
        rank: hired-sword
        max: 1
        cost: 40
        upkeep: 10
        rating: 5
        profile: 4 2 2 3 3 1 4 1 7
        race: human
        skill_lists: [academic, speed]
        grants: [ability.immune-to-poison, ability.snake-keeper, ability.snake-hunter]
        kits: [[sword, dagger, charmed-snake, charmed-snake, charmed-snake]]
        employers: warband.good

      item.charmed-snake:
        like: item.wardog
        name: Snake
        summary: Fights beside the Snake Charmer. It adds 5 gc to his upkeep, and 5 to his rating.
        tags=: [animal]
        cost: null
        cost_dice: null
        rarity: null
        users=: is.snake-charmer
        profile: 4 3 0 1 2 1 5 1 5
        places: 0
        fights_as: charmed-snake
        adds: {upkeep: 5, rating: 5}
      warrior.charmed-snake:
        name: Charmed Snake
        tags: [serpent]
        unlisted: true
        profile: 4 3 0 1 2 1 5 1 5
        grants: [ability.animal, ability.charmed-snake-venom, ability.charmed-by-the-flute]
      ability.charmed-snake-venom: {like: ability.tomb-scorpions-sting, name: Venomous}
      ability.charmed-by-the-flute:
        name: Charmed
        summary: >-
          Over 6" from the Snake Charmer, it goes D6" at random and charges whoever it meets.
        reacts:
          - event: must-move
            when: [not down, not engaged, not fleeing, not immovable, not move-spent]
            do:
              tell: 'Over 6" from the Snake Charmer, {he} goes D6" at random and charges whoever it meets.'
              do:
                when: count(friend within 6 who is.snake-charmer) = 0
                do: [{face: random}, {blunder: D6}]

      ability.snake-keeper:
        name: Snake Charmer
        summary: He may keep more snakes than he came with, up to five.
        modifiers: [{stat: beyond-kit, set: 1, when: item.charmed-snake}]
      ability.snake-hunter:
        name: Snake Hunter
        summary: >-
          Unless he went out of action, he catches a snake on a D6 under his Initiative. If he
          fails, a 1 on a further D6 is an S3 hit on him.
        reacts:
          - event: before-trading
            when: [not fallen, held.item.charmed-snake < 5]
            do:
              may: does he hunt a snake?
              do:
                - {roll: D6, id: catch, as: grab, name: under his Initiative}
                - if: grab < I
                  then: {give: item.charmed-snake}
                  else: {roll: D6, id: bite, name: bitten on 1, rows: {1: {use: outcome.snake-bites-charmer}}}
      outcome.snake-bites-charmer:
        name: A snake bites him
        do:
          roll: D6
          id: bite-wounds
          name: to wound
          needs: T + 1
          passed: {roll: D6, id: bite-fells, name: out of action, needs: 5, passed: injure}
