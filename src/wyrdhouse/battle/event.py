"""What a pack's handler is given when something happens in a battle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, get_origin

from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Trigger
from wyrdhouse.rules.hooks import Handler


class _HasDice(Protocol):
    def dice_of(self, model: Model) -> Dice: ...


G_co = TypeVar("G_co", bound=_HasDice, covariant=True)
E = TypeVar("E")
T = TypeVar("T")
Details = ParamSpec("Details")


@dataclass(frozen=True)
class Event(Generic[G_co]):
    """Something has happened to a model, in a game of the class `G_co`.

    A subclass names the details: at most one other model, one text and one number. The tracker
    stores them as `other`, `about` and `amount`, which is also how the first release named them.
    """

    game: G_co
    model: Model

    @property
    def dice(self) -> Dice:
        return self.game.dice_of(self.model)

    def why(self, topic: str, text: str) -> RollLabel:
        return self.model.why(topic, text)

    @property
    def other(self) -> Model | None:
        return next(iter(self._details(Model)), None)

    @property
    def about(self) -> str:
        return next(iter(self._details(str)), "")

    @property
    def amount(self) -> int:
        return next(iter(self._details(int)), 0)

    def _details(self, kind: type[T]) -> list[T]:
        values = (getattr(self, field.name) for field in fields(self)[2:])
        return [value for value in values if isinstance(value, kind)]


@dataclass(frozen=True)
class SideEvent(Generic[G_co]):
    """Something has happened to a warband as a whole."""

    game: G_co
    side: Side


@dataclass(frozen=True)
class ModelTrigger(Trigger[E, None], Generic[E, Details]):
    """A trigger whose handlers are given an `event`. `Game.fire` takes that event's details."""

    event: Callable[Concatenate[Any, Model, Details], E]

    def handler(self, function: Callable[[E], Iterable[None] | None], order: int = 0) -> Handler:
        return replace(super().handler(function, order), event=self.event)


def restored(
    kind: Any, game: Any, model: Model, other: Model | None, about: str, amount: int
) -> Event[Any]:
    """Make an event of that class again, from the details that the tracker stored."""
    kind = get_origin(kind) or kind or Event
    stored: dict[object, object] = {str: about, int: amount}
    event: Event[Any] = kind(game, model, *(stored.get(f.type, other) for f in fields(kind)[2:]))
    return event
