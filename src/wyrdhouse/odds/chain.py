"""A fight is solved as an absorbing Markov chain, whose states lie between its rounds."""

from collections.abc import Mapping

import numpy as np

from wyrdhouse.dice import Enumerator
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.odds.results import MOST_LENGTHS, Budget, FightOdds
from wyrdhouse.odds.rounds import Course, Now, Winner

NEGLIGIBLE = 1e-4


def solve(fight: Course[Now], budget: Budget) -> FightOdds:
    """Return the exact odds, or raise `OverBudgetError` if the fight is too big."""
    row_of, rows = _explore(fight, budget)
    moves, ends = np.zeros((len(rows), len(rows))), np.zeros((len(rows), len(Winner)))
    columns = {winner: column for column, winner in enumerate(Winner)}
    for number, row in enumerate(rows):
        for outcome, chance in row.items():
            if isinstance(outcome, Winner):
                ends[number, columns[outcome]] = chance
            else:
                moves[number, row_of[outcome]] = chance

    can_end = ends.sum(axis=1) > 0
    while (found := ~can_end & (moves @ can_end > 0)).any():
        can_end |= found
    if not can_end[0]:
        return FightOdds(
            first=0.0, second=0.0, neither=1.0, endless=1.0, lengths=(), mean_length=None
        )
    # The states from which no dice end the fight become one more ending.
    ends = np.column_stack([ends, moves @ ~can_end])[can_end]
    moves = moves[np.ix_(can_end, can_end)]

    staying = np.identity(len(moves)) - moves
    outcomes = np.linalg.solve(staying, ends)
    decided = outcomes[:, :-1].sum(axis=1)
    rounds = np.linalg.solve(staying, decided)

    lengths: list[float] = []
    ending, where = ends[:, :-1].sum(axis=1), np.identity(len(moves))[0]
    while len(lengths) < MOST_LENGTHS and where.sum() > NEGLIGIBLE:
        lengths.append(float(where @ ending))
        where = where @ moves
    first, second, neither, endless = outcomes[0].clip(0, 1).tolist()
    return FightOdds(
        first=first,
        second=second,
        neither=neither + endless,
        endless=endless,
        lengths=tuple(lengths),
        mean_length=float(rounds[0] / decided[0]),
    )


def _explore(
    fight: Course[Now], budget: Budget
) -> tuple[dict[Now, int], list[Mapping[Now | Winner, float]]]:
    """Find every state that can be reached, with its row. Row 0 is the charge."""
    enumerator = Enumerator(budget.branches)
    row_of: dict[Now, int] = {}
    rows = [enumerator.odds(fight.open)]
    for row in rows:  # Grows as it goes.
        for outcome in row:
            if not isinstance(outcome, Winner) and outcome not in row_of:
                if len(rows) > budget.states:
                    raise OverBudgetError
                row_of[outcome] = len(rows)
                rows.append(enumerator.odds(fight.go_on, outcome))
    return row_of, rows
