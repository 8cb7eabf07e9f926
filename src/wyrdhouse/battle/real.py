"""A game on a real table, where the players have the models and the tape measure."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.dice import Option, Pick, Why
from wyrdhouse.rules import Step

T = TypeVar("T")

PLAYED = "played"
"""The tag of a step that needs positions, such as movement."""


class RealTable(Game):
    """It runs the same reactions and tests as a simulation, and asks whatever it cannot know."""

    def perform(self, step: Step) -> None:
        if PLAYED not in step.tags:
            super().perform(step)

    def choose(
        self, side: str, why: Why, options: Sequence[Option[T]], model: Model | None = None
    ) -> T:
        return self.seats[side].player.choose(why, options)

    def within(self, model: Model, inches: float, among: Iterable[Model], who: str) -> list[Model]:
        options = [Option(other.id, other.name, other) for other in among]
        if not options:
            return []
        why = Why(f"within/{model.id}", f'Within {inches:g}" of {model.name}: {who}?')
        return list(self.seats[model.side].player.ask(Pick(why, options, 0, len(options))))
