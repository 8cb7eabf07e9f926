rules:
  monkeys-paw:
    title: The monkey's paw
    summary: A treasure of Khemri, which grants wishes at a price.
    credit: Town Cryer 17
    supplement: true
    rulings:
      - Its keeper is asked after each battle, before trading.
      - The player picks a warrior who is wished for.
      - The dice pick a warrior who is lost.
    add:
      item.monkeys-paw:
        name: Monkey's paw
        summary: >-
          After a battle its keeper may roll for three wishes, and once for their price. If it lies
          unused for two battles, he rolls only for the price. He cannot part with it, but it is gone
          after its third use.
        grade: 1b
        publication: Town Cryer 17
        cost: 50
        cost_dice: D6
        rarity: 10
        users: hero
        bound: true
        grants: [ability.wished-for]
        reacts:
          - {event: before-battle, id: waits, when: not has.paw-resting, do: {use: outcome.paw-rests}}
          - event: before-trading
            do:
              may: Wish on the monkey's paw?
              do:
                - {give: condition.paw-used, stacks: true}
                - use: outcome.paw-rests
                - {repeat: 3, do: {use: outcome.paw-wish}}
                - {use: outcome.paw-goes, when: held.condition.paw-used >= 3}
                - use: outcome.paw-price
      condition.paw-used: {name: Wished on the paw, summary: It counts the uses of his monkey's paw.}
      condition.paw-resting:
        name: The paw waits
        summary: When this runs out, he rolls for the price of his monkey's paw.
        reacts:
          - event: ending
            when: [trait.paw-resting, has.monkeys-paw]
            do: [{give: condition.paw-resting, until: 2 battles}, {use: outcome.paw-price}]

      outcome.paw-rests:
        name: The paw waits
        summary: Its keeper has two battles in which to use it.
        do: [{take: condition.paw-resting}, {give: condition.paw-resting, until: 2 battles}]
      outcome.paw-goes:
        name: The paw is gone
        do: [{take: item.monkeys-paw}, {take: condition.paw-used}, {take: condition.paw-resting}]
      outcome.paw-wish:
        name: A wish
        roll: D6
        rows:
          1: {gain: {experience: D6}}
          2: {learn: skill}
          3: {gain: {gold: D6x10}}
          4: {say: "Add a Hero to the roster for nothing, even beyond its limits"}
          5: {say: "Add a henchman to the roster for nothing, even beyond its limits"}
          6: {repeat: 2, do: {use: outcome.paw-wish}}
      outcome.paw-price:
        name: The paw's price
        roll: D6
        rows:
          1: {lose: {experience: D6}}
          2: {forget: skill, at_random: true}
          3: {lose: {gold: D6x10}}
          4: {leave: taken by the monkey's paw, to: random hero}
          5: {leave: taken by the monkey's paw, to: random henchman}
          6: {use: outcome.paw-goes}
