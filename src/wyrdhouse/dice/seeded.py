"""Dice for simulations."""

from random import Random

from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.roll import Roll


class Seeded(Dice):
    """The same seed gives the same dice in any process, and in any version of Python."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed).random

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        random, sides = self._random, roll.sides
        return tuple([int(random() * sides) + 1 for _ in range(roll.count)])

    def roll(self, roll: Roll, why: RollLabel) -> int:
        if roll.count == 1:
            return (int(self._random() * roll.sides) + 1) * roll.times + roll.plus
        return super().roll(roll, why)

    def d6(self, why: RollLabel) -> int:
        return int(self._random() * 6) + 1
