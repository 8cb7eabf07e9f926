rules:
  post-battle:
    title: The post-battle sequence
    summary: What a warband does after each game, in order.
    add:
      sequence.post-battle:
        steps: [injuries, experience]
