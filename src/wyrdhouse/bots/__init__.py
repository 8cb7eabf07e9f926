"""Bots are players that are programs. They answer the same questions as people.

The sensible bot counts in warriors put out of action, and gets each figure from the exact odds, so
a house rule that changes a fight changes its play. It keeps no memory, and can take over a game at
any point. `weights` holds its weights.

- A charge is worth two rounds' harm dealt less harm taken, against the shot that he gives up and
  the risk of being charged instead.
- Each spot within reach is scored for the shots and charges that it offers, those that it exposes
  him to, and the ground gained.
- He shoots or casts whatever has the best odds or `Forecast`. Harm to friends counts against it.
- Where a rule is written as data, he runs its verbs down every branch of the dice (`forecast`), and
  takes the option, the target or the action whose worth is highest (`battle_judge`).
- Each `Objective` takes the nearest models who can serve it.
- Its caution fades as the turns pass, so that stand-offs end.

Between battles, the `CampaignBot` hires, buys and picks skills by the same odds. He weighs verbs
in gold crowns (`campaign_judge`).
"""
