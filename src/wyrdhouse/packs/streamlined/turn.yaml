rules:
  turn:
    title: The shared turn
    summary: >-
      Both sides share one turn: movement, a first close combat in which chargers strike first,
      shooting, and a second close combat.
    rulings:
      - It opens with both sides' Rout tests, where two failures are a draw, and then their recovery.
      - Durations and turn limits count shared turns, and a roll made each turn is made once.
      - A side makes its charges, compulsory moves and other moves before the next side moves.
    add:
      step.second-combat: {like: step.close-combat, name: Second close combat}
    patch:
      sequence.turn:
        tags+: [shared]
        steps=: [
          rout-tests, recovery, start-of-turn, movement, close-combat, start-of-shooting, shooting,
          second-combat, end-of-turn,
        ]
