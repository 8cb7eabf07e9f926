"""Arithmetic over dice and named numbers, such as `M + best of 2D6`, and comparisons of it."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from wyrdhouse.dice import Roll
from wyrdhouse.rules.limits import LARGEST_NUMBER
from wyrdhouse.rules.targets import Target

_NUDGE = 1e-9
"""It keeps 35 × 0.8 from being rounded down to 27."""

OPERATORS: Mapping[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda number, by: number / by if by else 0,
    "min": min,
    "max": max,
    "down": lambda number: math.floor(number + _NUDGE),
    "up": lambda number: math.ceil(number - _NUDGE),
}
RELATIONS: Mapping[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Arithmetic(NamedTuple):
    operator: str
    operands: "tuple[Expression, ...]"


Operand: TypeAlias = float | Roll | str | Target
"""A number, dice, the name of a number in small letters, or the models to count."""
Expression: TypeAlias = Operand | Arithmetic


class Numbers(Protocol):
    """Whatever gives an amount's dice and names their values."""

    def roll(self, roll: Roll) -> int: ...
    def number(self, name: str) -> float: ...
    def count(self, target: Target) -> int: ...


@dataclass(frozen=True, slots=True)
class Formula:
    """An amount as a pack writes it. `grammar.formula` reads one."""

    text: str
    expression: Expression

    def exact(self, numbers: Numbers) -> float:
        return _evaluate(self.expression, numbers)

    def value(self, numbers: Numbers) -> int:
        """Work the amount out, and round it down."""
        return math.floor(self.exact(numbers) + _NUDGE)

    def operands(self) -> Iterator[Operand]:
        return _operands(self.expression)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Formula
    relation: str
    right: Formula

    def holds(self, numbers: Numbers) -> bool:
        return RELATIONS[self.relation](self.left.exact(numbers), self.right.exact(numbers))

    def operands(self) -> Iterator[Operand]:
        yield from (*self.left.operands(), *self.right.operands())

    def __str__(self) -> str:
        return f"{self.left} {self.relation} {self.right}"


def _evaluate(expression: Expression, numbers: Numbers) -> float:
    match expression:
        case Arithmetic(name, operands):
            result = OPERATORS[name](*(_evaluate(each, numbers) for each in operands))
            return max(-LARGEST_NUMBER, min(result, LARGEST_NUMBER))
        case Roll():
            return numbers.roll(expression)
        case str():
            return numbers.number(expression)
        case Target():
            return numbers.count(expression)
    return expression


def _operands(expression: Expression) -> Iterator[Operand]:
    if isinstance(expression, Arithmetic):
        for each in expression.operands:
            yield from _operands(each)
    else:
        yield expression
