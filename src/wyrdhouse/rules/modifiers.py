"""Labelled changes to a number, and the sum that explains itself."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import PlainSerializer, PlainValidator, ValidationInfo, model_validator

from wyrdhouse.rules import grammar
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.limits import LARGEST_NUMBER
from wyrdhouse.rules.number_facts import CarriedNumbers
from wyrdhouse.rules.schema import Id, Value, checked_by
from wyrdhouse.rules.when import ALWAYS, NO_FACTS, Facts, Predicate, When, check_operands

Operation = Literal["set", "times", "add", "at_least", "at_most"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
"""They apply in this order, whatever the order in which they were written."""

_LARGEST_PRODUCT = 1000 * LARGEST_NUMBER
"""However many multipliers meet, the number stays one that can be rounded and stored."""
_FRACTION = re.compile(r"([-+]?\d{1,6}) ?/ ?([1-9]\d{0,5})")


class Varying(Formula):
    """A varying amount is worked out from the numbers among the facts: `12 + games-played`."""


def _read_amount(written: object, info: ValidationInfo) -> float | Varying:
    """Read a number, a fraction such as 1/3, or a formula."""
    if not isinstance(written, str | int | float | Varying):
        raise ValueError("should be a number, or a sum such as 12 + games-played")
    text = str(written)
    number = plain_number(text)
    if number is None:
        formula = grammar.formula(text)
        check_operands(formula.operands(), info)
        if not all(isinstance(each, int | float) for each in formula.operands()):
            return Varying(formula.text, formula.expression)
        number = formula.exact(CarriedNumbers(NO_FACTS))
    if not abs(number) <= LARGEST_NUMBER:
        raise ValueError(f"should be a number, within the limit of {LARGEST_NUMBER:,}")
    return number


def plain_number(text: str) -> float | None:
    """Read a number or a fraction, without loading the parser of formulas."""
    if fraction := _FRACTION.fullmatch(text):
        return int(fraction[1]) / int(fraction[2])
    try:
        return float(text)
    except ValueError:
        return None


def amount_among(facts: Facts, amount: float | Varying) -> float | None:
    """Return an amount, or None if it names a number that those facts lack."""
    return CarriedNumbers(facts).worked_out(amount) if isinstance(amount, Varying) else amount


StatId = Annotated[str, checked_by(lambda checker, stat: checker.check_stat(stat))]
Amount = Annotated[
    float | Varying,
    PlainValidator(_read_amount, json_schema_input_type=float | str),
    PlainSerializer(lambda x: x.text if isinstance(x, Varying) else x, return_type=float | str),
]
"""An amount is a number, a fraction such as `1/3`, or a formula without dice."""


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
        part = TallyPart.of(self.label or label, operation, getattr(self, operation))
        return part._replace(when=self.when, stacking=self.stacking)


class TallyPart(NamedTuple):
    """A part is one line of a tally. `rule` is the id of the rule that put it there."""

    label: str
    operation: Operation
    amount: float
    rule: str = ""
    when: Predicate = ALWAYS
    stacking: str = ""
    formula: Varying | None = None
    """It gives the amount, once the facts are known."""
    most: int | None = None
    """With this part, the tally comes to no more. A formula has no bound that is known at load."""

    @staticmethod
    def of(label: str, operation: Operation, amount: float | Varying) -> "TallyPart":
        if isinstance(amount, Varying):
            return TallyPart(label, operation, 0, formula=amount)
        return TallyPart(label, operation, amount)

    def settled(self, facts: Facts) -> "TallyPart | None":
        """Return it as a plain number that always holds, or None if it does nothing here."""
        if not self.when.holds(facts):
            return None
        if self.formula is None:
            return self._replace(when=ALWAYS)
        amount = amount_among(facts, self.formula)
        if amount is None or (self.operation == "add" and not amount):
            return None
        label = f"{self.label} ({self.formula})"
        return self._replace(label=label, amount=amount, when=ALWAYS, formula=None)

    def __str__(self) -> str:
        sign = {"set": "", "times": "×", "at_least": "at least ", "at_most": "at most "}
        if self.formula:
            return f"{self.label} {sign.get(self.operation, '+')}({self.formula})"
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
        for index, written in enumerate(parts):
            if not written.when.holds(facts):
                continue
            part = written.settled(facts) if written.formula else written
            if part is None:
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
            if part.most:
                base = min(base, part.most)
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
