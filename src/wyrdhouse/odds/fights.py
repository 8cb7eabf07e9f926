"""The odds of a fight to the finish."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wyrdhouse.combat import Fighter
from wyrdhouse.dice import Seeded
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.errors import InputError
from wyrdhouse.odds.cautions import cautions
from wyrdhouse.odds.explain import first_round, left_out
from wyrdhouse.odds.outcomes import check_same_rules
from wyrdhouse.odds.results import USUAL, Budget, FightOdds, repeats
from wyrdhouse.odds.rounds import Fight, Winner, roll_fight

if TYPE_CHECKING:
    from wyrdhouse.odds.chain import Solution

MOST_ON_A_SIDE = 8


def duel(
    first: Fighter, second: Fighter, *, charged: bool = False, budget: Budget = USUAL
) -> FightOdds:
    """They fight until one is out of action. The first charges, unless he is `charged`."""
    return fight([first], [second], charged=charged, budget=budget)


def fight(
    first: Sequence[Fighter],
    second: Sequence[Fighter],
    *,
    charged: bool = False,
    budget: Budget = USUAL,
) -> FightOdds:
    """The first side charges, unless it is `charged`.

    Each warrior strikes the first of his enemies who is standing.
    """
    from wyrdhouse.odds.chain import solve  # NumPy is slow to import.

    if not all(1 <= len(side) <= MOST_ON_A_SIDE for side in (first, second)):
        raise InputError(f"each side has 1 to {MOST_ON_A_SIDE} warriors")
    if charged:
        turned = fight(second, first, budget=budget)
        return replace(turned, first=turned.second, second=turned.first)
    check_same_rules(*first, *second)
    melee = Fight(first, second)
    attacks, rules = first_round(melee.combat, melee.opening, range(len(melee.opening)))
    try:
        solution, samples = solve(melee, budget), None
    except OverBudgetError:
        solution, samples = _sample(melee, budget, repeats(attacks, budget))
    return FightOdds(
        first=solution.results[Winner.FIRST],
        second=solution.results[Winner.SECOND],
        neither=solution.results[Winner.NEITHER] + solution.endless,
        endless=solution.endless,
        lengths=solution.lengths,
        mean_length=solution.mean_length,
        samples=samples,
        attacks=attacks,
        rules=rules,
        left_out=left_out(melee.fighters),
        cautions=cautions(melee.fighters),
    )


def _sample(melee: Fight, budget: Budget, most_rounds: int) -> tuple["Solution", int]:
    from wyrdhouse.odds.chain import MOST_LENGTHS, Solution

    dice = Seeded(budget.seed)
    results: Counter[Winner | None] = Counter()
    lengths: Counter[int] = Counter()
    fought = samples = 0
    while samples < budget.samples and fought < most_rounds:
        result, rounds = roll_fight(dice, melee)
        results[result] += 1
        lengths[rounds] += result is not None
        fought, samples = fought + rounds, samples + 1
    ended = lengths.total()
    longest = min(MOST_LENGTHS, max(+lengths, default=0))
    solution = Solution(
        {result: results[result] / samples for result in Winner},
        results[None] / samples,
        tuple(lengths[rounds] / samples for rounds in range(1, longest + 1)),
        sum(rounds * count for rounds, count in lengths.items()) / ended if ended else None,
    )
    return solution, samples
