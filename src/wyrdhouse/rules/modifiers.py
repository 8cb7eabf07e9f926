"""Labelled changes to a number, and the sum that explains itself."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from wyrdhouse.rules.limits import LARGEST_NUMBER
from wyrdhouse.rules.schema import Id, Value, checked_by
from wyrdhouse.rules.when import ALWAYS, NO_FACTS, Facts, Predicate, When

Operation = Literal["set", "times", "add", "at_least", "at_most"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
"""They apply in this order, whatever the order in which they were written."""

_LARGEST_PRODUCT = 1000 * LARGEST_NUMBER
"""However many multipliers meet, the number stays one that can be rounded and stored."""
_FRACTION = re.compile(r"([-+]?\d{1,6}) ?/ ?([1-9]\d{0,5})")


def _read_fraction(written: object) -> object:
    """Turn a fraction such as 1/3 into a number, and leave anything else as it is."""
    fraction = _FRACTION.fullmatch(written) if isinstance(written, str) else None
    return int(fraction[1]) / int(fraction[2]) if fraction else written


StatId = Annotated[str, checked_by(lambda checker, stat: checker.check_stat(stat))]
Amount = Annotated[
    float,
    Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER),
    BeforeValidator(_read_fraction, json_schema_input_type=float | str),
]


class Modifier(Value):
    """A modifier makes one change to one stat."""

    id: Id = ""
    """A patch takes it away by this name. Modifiers that belong together may share one."""
    stat: StatId
    when: When = ALWAYS
    label: str = ""
    """Players see this in the sum. If it is left out, they see the name of the entry."""
    set: Amount | None = None
    times: Amount | None = None
    add: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    stacking: Id = ""
    """Of the modifiers that share this word, only the largest counts."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, operation) is not None for operation in OPERATIONS) != 1:
            raise ValueError(f"a modifier needs exactly one of: {', '.join(OPERATIONS)}")
        return self

    def part(self, label: str) -> "TallyPart":
        operation = next(op for op in OPERATIONS if getattr(self, op) is not None)
        amount = getattr(self, operation)
        return TallyPart(self.label or label, operation, amount, "", self.when, self.stacking)


class TallyPart(NamedTuple):
    """A part is one line of a tally. `rule` is the id of the rule that put it there."""

    label: str
    operation: Operation
    amount: float
    rule: str = ""
    when: Predicate = ALWAYS
    stacking: str = ""

    def __str__(self) -> str:
        sign = {"set": "", "times": "×", "at_least": "at least ", "at_most": "at most "}
        if self.operation == "add":
            return f"{self.label} {self.amount:+g}"
        return f"{self.label} {sign[self.operation]}{self.amount:g}"


@dataclass(frozen=True, slots=True)
class Tally:
    """A tally is a number with its reasons. A `suppressed` part lost to a stronger one."""

    exact: float
    parts: tuple[TallyPart, ...] = ()
    suppressed: tuple[TallyPart, ...] = ()

    @property
    def value(self) -> int:
        """Round it down. The small addition keeps 35 × 0.8 from coming to 27."""
        return math.floor(self.exact + 1e-9)

    def __bool__(self) -> bool:
        return self.exact > 0

    def __str__(self) -> str:
        return ", ".join(map(str, self.parts))

    @staticmethod
    def of(parts: Iterable[TallyPart], facts: Facts, base: float = 0) -> "Tally":
        """Add up the parts that hold. The highest `set` replaces the base; the rest follow.

        >>> suits = [TallyPart("light", "set", 1), TallyPart("heavy", "set", 2)]
        >>> tally = Tally.of([TallyPart("shield", "add", 1), *suits], set())
        >>> tally.value, str(tally)
        (3, 'heavy 2, shield +1')
        """
        counted: dict[object, TallyPart] = {}
        suppressed = []
        for index, part in enumerate(parts):
            if not part.when.holds(facts):
                continue
            group = "" if part.operation == "set" else part.stacking or index
            rival = counted.get(group)
            if rival is None or _strength(part) > _strength(rival):
                counted[group], loser = part, rival
            else:
                loser = part
            if loser:
                suppressed.append(loser)
        ordered = sorted(counted.values(), key=lambda part: OPERATIONS.index(part.operation))
        for part in ordered:
            base = _applied(part, base)
        return Tally(base, tuple(ordered), tuple(suppressed))

    @staticmethod
    def total(parts: Iterable[TallyPart], base: float = 0) -> "Tally":
        """Add up parts that are known to hold, whatever their conditions."""
        return Tally.of((TallyPart(*part[:4]) for part in parts), NO_FACTS, base)


def _strength(part: TallyPart) -> float:
    return abs(part.amount) if part.operation == "add" else part.amount


def _applied(part: TallyPart, value: float) -> float:
    match part.operation:
        case "set":
            return part.amount
        case "times":
            return max(-_LARGEST_PRODUCT, min(value * part.amount, _LARGEST_PRODUCT))
        case "add":
            return value + part.amount
        case "at_least":
            return max(value, part.amount)
        case "at_most":
            return min(value, part.amount)
