rules:
  post-battle:
    title: The post-battle sequence
    summary: What a warband does after each game, in order.
    add:
      sequence.post-battle:
        steps: [
          injuries, experience, exploration, wyrdstone, upkeep, veterans, rare-items,
          dramatis-personae, trading, reallocation, rating,
        ]
      step.after-correction:
        name: After a correction
        summary: Nothing is left to roll.
        run: py:campaign.after_battle.finish_correction
