"""Where the models stand. One space measures and moves them; the other asks and tells the players.

A rule puts every question of position to `game.space`, and so has one body for both tables.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from math import inf
from typing import Any, TypeAlias, TypeVar

from wyrdhouse.battle.model import Model
from wyrdhouse.dice import RollLabel

T = TypeVar("T")
OnTheBoard: TypeAlias = Callable[[Any], T]
"""A function of the `Battle`, which only a space that measures calls."""


class Space(ABC):
    """`who` describes the models in question to a person who is asked, as in "friends"."""

    @abstractmethod
    def within(
        self, model: Model, inches: float, among: Iterable[Model], who: str = "models"
    ) -> list[Model]:
        """Return the models whose bases are no farther than that from his."""

    @abstractmethod
    def nearest(
        self, model: Model, among: Iterable[Model], who: str, inches: float = inf
    ) -> Model | None:
        """Return the model nearest to him, unless none is within so many inches."""

    @abstractmethod
    def sees(self, model: Model, other: Model) -> bool: ...

    @abstractmethod
    def judge(
        self, model: Model, question: RollLabel, measure: OnTheBoard[bool], *, usual: bool = False
    ) -> bool:
        """Settle any other question about his position, by measuring or by asking his player."""

    @abstractmethod
    def carry_out(self, model: Model | None, instruction: str, act: OnTheBoard[object]) -> None:
        """Make any other change of position, by doing it or by telling the players to."""
