rules:
  opening:
    title: Setting up
    summary: >-
      The winner of a roll-off says who deploys first, within 8" of an edge; the other takes the
      opposite edge. A second roll-off gives the first turn.
    rulings:
      - A tied roll-off is rolled again.
      - A third and a fourth warband take the other two edges. With five or six, two edges are halved.
      - With over two warbands, nobody sets up within 6" of an enemy.
      - A zone that is too small for a warband grows until it has room.
    hooks: [py:battle.pre_battle.count_out_points, py:battle.pre_battle.set_order_of_play]
    add:
      set-up.standard: {name: The usual set-up}
      step.call-up: {name: Muster, run: "py:battle.pre_battle.muster"}
      step.deploy: {name: Deployment, tags: [played], run: "py:battle.pre_battle.set_up"}
      step.infiltrate:
        {name: Deployment, tags: [played, same-phase], run: "py:battle.pre_battle.infiltrate"}
      step.begin: {name: The battle begins, run: "py:battle.pre_battle.begin"}
      sequence.opening:
        steps: [call-up, deploy, infiltrate, begin]

  turn:
    title: The turn
    summary: Each player in turn recovers, moves and shoots, and then both sides fight.
    rulings:
      - A turn opens with the Rout test, then recovery, then stupidity and animosity.
      - A battle that nobody has won after 30 turns each is a draw.
    hooks:
      - py:battle.recovery.recover_in_odds
      - py:battle.forced.flee
      - py:battle.forced.rush
      - py:battle.forced.go
      - py:battle.forced.charge_at
      - py:battle.forced.shoot_at
      - py:battle.forced.fall
      - py:battle.forced.redeploy
      - py:battle.forced.drop
      - py:battle.forced.throw_back
    add:
      step.rout-tests: {name: Rout test, run: "py:battle.turn.rout_tests"}
      step.recovery: {tags: [recovery, recovers], run: "py:battle.turn.recovery"}
      step.start-of-turn:
        {name: Start of the turn, tags: [stupidity, turn-begins], run: "py:battle.turn.start"}
      step.charges: {tags: [played, charges], run: "py:battle.turn.charges"}
      step.compulsory-moves:
        {tags: [compulsory-moves, must-move, played], run: "py:battle.turn.compulsory_moves"}
      step.moves: {name: Movement, tags: [moves, played], run: "py:battle.turn.moves"}
      step.start-of-shooting:
        {name: Shooting, tags: [shooting-begins], run: "py:battle.turn.start_of_shooting"}
      step.shooting: {tags: [played, shots], run: "py:battle.turn.shooting"}
      step.close-combat: {tags: [fight, played], run: "py:battle.turn.close_combat"}
      step.end-of-turn: {name: End of the turn, tags: [turn-ends], run: "py:battle.turn.end"}
      step.priority:
        summary: The sides roll off for who goes first. A shared turn may include it.
        run: py:battle.turn.roll_for_priority
      step.movement:
        summary: Charges, compulsory moves and other moves, as one step. A turn may use it in their place.
        tags: [played, charges, compulsory-moves, must-move, moves]
        run: py:battle.turn.movement
      step.activations:
        summary: Movement and shooting, as one step. A turn may use it in their place.
        tags: [played, charges, compulsory-moves, must-move, moves, shots]
        run: py:battle.turn.activations
      activation.standard: {name: Activation, models: 0}
      sequence.turn:
        steps: [
          rout-tests, recovery, start-of-turn, charges, compulsory-moves, moves, start-of-shooting,
          shooting, close-combat, end-of-turn,
        ]
      step.neutrals-act:
        name: The neutrals act
        tags: [played, shots]
        run: py:battle.turn.compulsory_moves
      sequence.neutral-turn:
        name: The neutrals' turn
        steps: [recovery, start-of-turn, neutrals-act, start-of-shooting, close-combat, end-of-turn]
