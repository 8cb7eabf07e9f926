"""A fight is solved as an absorbing Markov chain, whose states lie between its rounds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from wyrdhouse.dice import Enumerator
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.odds.results import MOST_LENGTHS, Budget, FightOdds
from wyrdhouse.odds.rounds import Fight, FightState, Winner, fight_on, open_fight

NEGLIGIBLE = 1e-4

_Row = Mapping[FightState | Winner, float]


def solve(fight: Fight, budget: Budget) -> FightOdds:
    """Return the exact odds, or raise `OverBudgetError` if the fight is too big."""
    row_of, rows = _explore(fight, budget)
    live = _can_end(row_of, rows)
    if 0 not in live:
        return FightOdds(
            first=0.0, second=0.0, neither=1.0, endless=1.0, lengths=(), mean_length=None
        )

    index = {row: number for number, row in enumerate(sorted(live))}
    ends_at = {result: number for number, result in enumerate(Winner)}
    moves, ends = np.zeros((len(index), len(index))), np.zeros((len(index), len(Winner) + 1))
    for row, number in index.items():
        for outcome, chance in rows[row].items():
            if isinstance(outcome, Winner):
                ends[number, ends_at[outcome]] = chance
            elif row_of[outcome] in index:
                moves[number, index[row_of[outcome]]] = chance
            else:
                ends[number, -1] += chance

    staying = np.identity(len(index)) - moves
    outcomes = np.linalg.solve(staying, ends)
    decided = outcomes[:, :-1].sum(axis=1)
    rounds = np.linalg.solve(staying, decided)

    lengths: list[float] = []
    ending, where = ends[:, :-1].sum(axis=1), np.identity(len(index))[0]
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


def _explore(fight: Fight, budget: Budget) -> tuple[dict[FightState, int], list[_Row]]:
    """Find every state that can be reached, with its row. Row 0 is the charge."""
    enumerator = Enumerator(budget.branches)
    row_of: dict[FightState, int] = {}
    rows = [enumerator.odds(open_fight, fight)]
    for row in rows:  # Grows as it goes.
        for outcome in row:
            if isinstance(outcome, FightState) and outcome not in row_of:
                if len(rows) > budget.states:
                    raise OverBudgetError
                row_of[outcome] = len(rows)
                rows.append(enumerator.odds(fight_on, outcome))
    return row_of, rows


def _can_end(row_of: Mapping[FightState, int], rows: Sequence[_Row]) -> set[int]:
    """Return the rows from which some run of dice ends the fight."""
    leads_to = defaultdict(list)
    found = []
    for number, row in enumerate(rows):
        for outcome in row:
            if isinstance(outcome, Winner):
                found.append(number)
            else:
                leads_to[row_of[outcome]].append(number)
    live: set[int] = set()
    while found:
        number = found.pop()
        if number not in live:
            live.add(number)
            found += leads_to[number]
    return live
