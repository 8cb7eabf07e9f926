"""A fight as an absorbing Markov chain, whose states lie between its rounds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wyrdhouse.dice import Enumerator
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.odds.results import Budget
from wyrdhouse.odds.rounds import Fight, FightState, Winner, fight_on, open_fight

MOST_LENGTHS = 100
NEGLIGIBLE = 1e-4

_Row = Mapping[FightState | Winner, float]


class Solution(NamedTuple):
    results: Mapping[Winner, float]
    endless: float
    lengths: tuple[float, ...]
    mean_length: float | None


def solve(melee: Fight, budget: Budget) -> Solution:
    """Raises `OverBudgetError` if the fight is too big."""
    positions, rows = _explore(melee, budget)
    live = _can_end(positions, rows)
    if 0 not in live:
        return Solution(dict.fromkeys(Winner, 0.0), 1.0, (), None)

    index = {row: number for number, row in enumerate(sorted(live))}
    ends_at = {result: number for number, result in enumerate(Winner)}
    moves, ends = np.zeros((len(index), len(index))), np.zeros((len(index), len(Winner) + 1))
    for row, number in index.items():
        for outcome, chance in rows[row].items():
            if isinstance(outcome, Winner):
                ends[number, ends_at[outcome]] = chance
            elif positions[outcome] in index:
                moves[number, index[positions[outcome]]] = chance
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
    *results, endless = (float(chance) for chance in outcomes[0].clip(0, 1))
    mean = float(rounds[0] / decided[0])
    return Solution(dict(zip(Winner, results, strict=True)), endless, tuple(lengths), mean)


def _explore(melee: Fight, budget: Budget) -> tuple[dict[FightState, int], list[_Row]]:
    """Every position that can be reached, with its row. Row 0 is the charge."""
    enumerator = Enumerator(budget.branches)
    positions: dict[FightState, int] = {}
    rows = [enumerator.odds(open_fight, melee)]
    for row in rows:  # Grows as it goes.
        for outcome in row:
            if isinstance(outcome, FightState) and outcome not in positions:
                if len(rows) > budget.states:
                    raise OverBudgetError
                positions[outcome] = len(rows)
                rows.append(enumerator.odds(fight_on, outcome))
    return positions, rows


def _can_end(positions: Mapping[FightState, int], rows: Sequence[_Row]) -> set[int]:
    """The rows from which some run of dice ends the fight."""
    leads_to = defaultdict(list)
    found = []
    for number, row in enumerate(rows):
        for outcome in row:
            if isinstance(outcome, Winner):
                found.append(number)
            else:
                leads_to[positions[outcome]].append(number)
    live: set[int] = set()
    while found:
        number = found.pop()
        if number not in live:
            live.add(number)
            found += leads_to[number]
    return live
