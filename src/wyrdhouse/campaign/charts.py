"""This module finds the chart that a warrior rolls on, and makes random picks and roll-offs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from wyrdhouse.dice import Dice, Roll, RollLabel
from wyrdhouse.rules import Entry, Facts, When

T = TypeVar("T")


class WarriorChart(Entry):
    rolled_by: tuple[When, ...] = ()
    """Whoever meets any of these conditions rolls on it."""
    precedence: int = 0
    """A warrior whom several charts fit rolls on the highest."""


C = TypeVar("C", bound=WarriorChart)


def chart_for(charts: Iterable[C], facts: Facts) -> C | None:
    fitting = (chart for chart in charts if any(when.holds(facts) for when in chart.rolled_by))
    return max(fitting, key=lambda chart: chart.precedence, default=None)


def at_random(dice: Dice, things: Sequence[T], why: RollLabel) -> T:
    """Pick one of the things, by a die with a side for each."""
    return things[dice.roll(Roll(1, len(things)), why) - 1] if len(things) > 1 else things[0]


def roll_off(dice: Dice, rivals: Mapping[T, RollLabel]) -> T:
    """The highest D6 wins, and those who tie for it roll again. A lone rival rolls nothing."""
    left = list(rivals)
    while len(left) > 1:
        scores = {rival: dice.d6(rivals[rival]) for rival in left}
        left = [rival for rival in left if scores[rival] == max(scores.values())]
    return left[0]
