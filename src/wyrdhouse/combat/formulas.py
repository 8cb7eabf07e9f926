"""A club's formulas over characteristics, such as `M + D6` or `WS - enemy.WS`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from math import prod
from typing import NamedTuple

from pydantic import AfterValidator

from wyrdhouse.dice import Dice, Roll, RollLabel
from wyrdhouse.names import quoted
from wyrdhouse.rules.amounts import Formula, Operand
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.targets import Target
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic

MOST_OUTCOMES = 1000
"""The dice of one formula may fall so many ways, since the odds and the bots follow them all."""

OWN: Mapping[str, Characteristic] = {name.lower(): name for name in CHARACTERISTICS}
"""A formula's names are in small letters."""


class FormulaInputs(NamedTuple):
    """These give a formula its numbers. With no `dice`, each die shows a 1."""

    own: Callable[[Characteristic], float]
    enemy: Callable[[Characteristic], float] = lambda _: 0
    dice: Dice | None = None
    why: RollLabel = RollLabel("", "")
    named: Mapping[str, float] = {}

    def roll(self, roll: Roll) -> int:
        return self.dice.roll(roll, self.why) if self.dice else roll.totals()[0]

    def number(self, name: str) -> float:
        if name in self.named:
            return self.named[name]
        whose, _, characteristic = name.rpartition(".")
        return (self.enemy if whose else self.own)(OWN[characteristic])

    def count(self, target: Target) -> int:
        raise TypeError("these formulas are refused if they count models")


def rolls_in(formula: Formula) -> list[Roll]:
    return [each for each in formula.operands() if isinstance(each, Roll)]


def check_inputs(
    operands: Iterable[Operand], named: Collection[str] = (), *, dice: bool, enemy: bool
) -> None:
    """Raise `ValueError` if a formula uses what its place cannot give it."""
    operands, known = list(operands), {*OWN, *named}
    known.update(f"{whose}.{name}" for whose in OTHERS for name in OWN if enemy)
    allowed = [*named, "his characteristics, such as WS"]
    allowed += ["the enemy's, such as enemy.WS"] * enemy + ["dice"] * dice
    for each in operands:
        is_stray = each not in known if isinstance(each, str) else isinstance(each, Target)
        if is_stray or (isinstance(each, Roll) and not dice):
            raise ValueError(f"{quoted(str(each))} cannot be used here. Use {'; '.join(allowed)}")
    if prod(len(each.totals()) for each in operands if isinstance(each, Roll)) > MOST_OUTCOMES:
        raise ValueError(f"over the limit of {MOST_OUTCOMES:,} ways for a formula's dice to fall")


def using(*, dice: bool = False, enemy: bool = False) -> AfterValidator:
    """Limit a field's formula to his characteristics, with dice or the enemy's if they are set."""

    def validate(formula: Formula) -> Formula:
        check_inputs(formula.operands(), dice=dice, enemy=enemy)
        return formula

    return AfterValidator(validate)
