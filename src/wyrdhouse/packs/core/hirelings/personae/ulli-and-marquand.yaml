rules:
  ulli-and-marquand:
    title: Ulli & Marquand
    summary: Two rogues who are hired as a pair, and may be bribed.
    credit: Town Cryer 13
    supplement: true
    rulings:
      - The pair's fee and rating are listed with Ulli, and Marquand joins with him.
      - One transcription gives Ulli 3 Wounds. We follow the others, which give 2.
      - >-
        Bids are made in fixed steps, and only in gold that the warband has, so the pair never have to
        take their pay in gear or blood. A bribe is offered by the enemy's leader, who names his sum
        as he does so.
      - When one is out of action, the other leaves the table with him as soon as he is free to move.
    add:
      warrior.ulli-and-marquand:
        name: Ulli & Marquand
        summary: Two rogues who are hired as a pair, and may be bribed.
        grade: 1a
        publication: Town Cryer 13
        rank: dramatis-persona
        max: 1
        cost: 30
        rating: 60
        profile: 4 4 4 4 3 2 4 2 7
        race: human
        aka: [Ulli and Marquand, Ulli Leitpold, Ulli]
        called: Ulli Leitpold
        comes_with: [marquand-volker]
        employers: [not warband.sisters, not warband.witch-hunters]
        kits: [[double-handed-weapon, light-armour]]
        grants: [
          ability.wanderer, ability.fistful-of-crowns, ability.inseparable-rogues, skill.strongman,
          skill.unstoppable-charge, skill.combat-master,
        ]

      warrior.marquand-volker:
        name: Marquand Volker
        summary: A swordsman and knife thrower, who is hired with Ulli.
        grade: 1a
        publication: Town Cryer 13
        rank: dramatis-persona
        max: 1
        cost: 0
        rating: 0
        profile: 4 5 4 3 3 2 5 2 8
        race: human
        aka: [Marquand]
        employers: [not warband.sisters, not warband.witch-hunters]
        kits: [[sword, light-armour, throwing-knives]]
        grants: [
          ability.wanderer, ability.inseparable-rogues, skill.step-aside, skill.knife-fighter,
          skill.lightning-reflexes,
        ]
        modifiers: [{stat: not-for-hire, set: 1, label: Hire Ulli & Marquand as a pair}]

      ability.inseparable-rogues:
        name: Inseparable
        summary: He keeps within 4" of his partner, and drags him from the field if he falls.
        reacts:
          - event: must-move
            when: [not down, not engaged, not move-spent]
            do:
              if: count(warrior who has.inseparable-rogues and fallen) > 0
              then: [{say: "{he} drags his partner to safety."}, remove]
              else:
                tell: '{he} must stay within 4" of his partner.'
                do:
                  when: count(model within 4 who has.inseparable-rogues) = 0
                  rush: nearest friend who has.inseparable-rogues

      ability.fistful-of-crowns:
        name: A Fistful of Crowns
        summary: >-
          Their employer secretly promises them a bonus. Each enemy may offer one bribe, and has them
          for the rest of the battle if it beats the bonus and their fee of 30 gc. Whoever has them pays.
        reacts:
          - event: battle-begins
            do:
              - give: condition.may-bribe
                to: each enemy who leader
                quiet: true
              - name: their secret bonus
                choose:
                  Nothing: []
                  10 gc: {note: rogues-price, number: 10, when: gold >= 10}
                  20 gc: {note: rogues-price, number: 20, when: gold >= 20}
                  40 gc: {note: rogues-price, number: 40, when: gold >= 40}
                  70 gc: {note: rogues-price, number: 70, when: gold >= 70}
                  120 gc: {note: rogues-price, number: 120, when: gold >= 120}
          - event: after-battle
            id: bonus
            when: [fact.rogues-price > 0, fact.rogues-bribed = 0]
            do: {lose: {gold: fact.rogues-price}}
      fact.rogues-price: {name: Bonus promised to Ulli & Marquand, counted: true}
      fact.rogues-bribed: {name: Changed sides for a bribe}
      condition.may-bribe: {summary: He may make one offer to Ulli & Marquand.}
      action.bribe-the-rogues:
        name: Bribe
        summary: They change sides if the bribe beats their fee of 30 gc and their secret bonus.
        stage: charges
        open_to: has.may-bribe
        target: enemy who has.fistful-of-crowns and fact.rogues-bribed = 0
        sight: false
        uses: 1
        free: true
        suggested: false
        do:
          - choose:
              Nothing: {roll: 0, as: bribe}
              35 gc: {roll: 35, as: bribe, when: gold >= 35}
              45 gc: {roll: 45, as: bribe, when: gold >= 45}
              60 gc: {roll: 60, as: bribe, when: gold >= 60}
              80 gc: {roll: 80, as: bribe, when: gold >= 80}
              110 gc: {roll: 110, as: bribe, when: gold >= 110}
              160 gc: {roll: 160, as: bribe, when: gold >= 160}
          - if: bribe > 30 + other.fact.rogues-price
            then:
              - {lose: {gold: bribe}}
              - {note: rogues-bribed, to: other}
              - {for: each enemy who has.inseparable-rogues, do: {side-with: other}}
            else: {say: The pair turn the bribe down.}
