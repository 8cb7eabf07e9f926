"""Whoever makes the choices: a person, a bot or a test."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from wyrdhouse.dice.dice import RollLabel
from wyrdhouse.dice.questions import Choice, Json, Option, Question

T = TypeVar("T")


class Player(ABC):
    @abstractmethod
    def answer(self, question: Question[object]) -> Json:
        """Return the player's answer, as plain data."""

    def ask(self, question: Question[T]) -> T:
        return question.read(self.answer(question))

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        """Ask for one of the options. Nobody is asked when there is only one."""
        return options[0].value if len(options) == 1 else self.ask(Choice(why, options))

    def confirm(self, why: RollLabel, yes: str = "Yes", no: str = "No") -> bool:
        return self.choose(why, (Option("yes", yes, True), Option("no", no, False)))


class DefaultPlayer(Player):
    """This player takes every suggestion."""

    def answer(self, question: Question[object]) -> Json:
        return question.suggest()


class RandomPlayer(Player):
    """This player gives any legal answer, from a seed."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed)

    def answer(self, question: Question[object]) -> Json:
        return question.guess(self._random)
