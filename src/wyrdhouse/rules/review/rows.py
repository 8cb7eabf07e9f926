"""Rows that their roll never scores."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from wyrdhouse.dice import Roll
from wyrdhouse.names import quoted
from wyrdhouse.rules.amounts import OPERATORS, Arithmetic, Expression, Formula
from wyrdhouse.rules.language.control import RollDice, Routine
from wyrdhouse.rules.schema import ENDLESS, Chart, score_ranges

_MOST_SCORES = 200
"""An amount with more scores than this is not worked through."""


def unread_rows(model: object) -> Iterator[tuple[Sequence[str], str]]:
    """Yield the path of each row that is never read, and why."""
    if not (isinstance(model, RollDice | Routine | Chart) and model.roll):
        return
    roll = model.roll
    if isinstance(roll, Roll) and not roll.count:
        return
    if not (scores := _scores(roll.expression if isinstance(roll, Formula) else roll)):
        return
    reach = f"{roll} scores from {scores[0]} to {scores[-1]}"
    for key in model.rows:
        if not any(low <= score <= high for low, high in score_ranges(key) for score in scores):
            yield ("rows", key), f"the row {quoted(key)} is never read: {reach}. Change one of them"
    needs = _scores(model.needs.expression) if isinstance(model, RollDice) and model.needs else ()
    if needs and needs[0] > scores[-1]:
        yield ("needs",), f"the roll never passes: {reach}. Lower 'needs'"


def _scores(expression: Expression) -> Sequence[int]:
    """Return what an amount can come to, from the lowest, or nothing if that cannot be told."""
    return sorted({int(OPERATORS["down"](each)) for each in _values(expression)})


def _values(expression: Expression) -> Collection[float]:
    match expression:
        case int() | float():
            return [expression]
        case Roll() if len(expression.totals()) <= _MOST_SCORES:
            return expression.totals()
        case Arithmetic(name, operands) if len(operands) <= 2:
            found = {OPERATORS[name](*each) for each in product(*map(_values, operands))}
            is_small = len(found) <= _MOST_SCORES and max(map(abs, found), default=0) < ENDLESS
            return found if is_small else ()
    return ()
