rules:
  one-off-battles:
    title: One-off battles
    summary: >-
      Warbands are raised to an agreed budget, and Marienburg to a fifth more. Rare gear is bought
      at chart prices. A Hero may buy increases up to his maximums, and for each of them a skill
      at 40 gc.
    rulings:
      - A price with dice in it costs its fixed part.
      - Anything on the chart may be bought by those who could buy it in a campaign.
    sets: {skill-price: 40}
    modifiers:
      - {stat: budget, times: 1.2, when: warband.marienburg, label: Traders}
    add:
      increase.movement: {of: M, first: 15, further: 15}
      increase.weapon-skill: {of: WS, first: 15, further: 15}
      increase.ballistic-skill: {of: BS, first: 15, further: 15}
      increase.strength: {of: S, first: 25, further: 35}
      increase.toughness: {of: T, first: 30, further: 45}
      increase.wounds: {of: W, first: 20, further: 30}
      increase.initiative: {of: I, first: 10, further: 10}
      increase.attacks: {of: A, first: 25, further: 35}
      increase.leadership: {of: Ld, first: 15, further: 15}
