"""Every question of odds is checked and worked out with these functions."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeVarTuple

from wyrdhouse.combat import Fighter
from wyrdhouse.dice import Dice, Enumerator, Seeded
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.errors import InputError
from wyrdhouse.odds.language.bout import Bout

Args = TypeVarTuple("Args")


def check_same_rules(first: Fighter, *others: Fighter) -> None:
    rules = first.rules
    for other in others:
        if other.rules is not rules and not rules.is_the_game_of(other.rules):
            raise InputError(f"{first.name} and {other.name} were made under different rules")


def measure(
    bout: Bout, step: Callable[[Dice, *Args], str], *args: *Args
) -> tuple[Mapping[str, float], int | None]:
    """Return the chance of each outcome, and how often it was rolled if it was too big to solve."""
    try:
        return Enumerator(bout.budget.branches).odds(step, *args), None
    except OverBudgetError:
        dice = Seeded(bout.budget.seed)
        seen = Counter(step(dice, *args) for _ in bout.samples())
        return {state: count / seen.total() for state, count in seen.items()}, seen.total()
