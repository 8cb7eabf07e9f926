"""What happens in a battle, told well enough to read it, or to replay it on a drawn table."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Dice, Roll, RollLabel


class Thrown(NamedTuple):
    purpose: str
    faces: tuple[int, ...]


class Token(NamedTuple):
    """A model or a marker as it looks. It is off the table if `at` is None."""

    id: str
    name: str
    side: str | None
    at: Point | None
    radius: float
    state: str
    """A model's state, or the ref of a marker's kind."""
    wounds: int | None = None
    """None for a marker."""
    badges: tuple[str, ...] = ()
    """For a marker, the tags of its kind."""
    sight: int | None = None
    """The inches that he can see, if it is dark."""


@dataclass(frozen=True, slots=True)
class LogEntry:
    turn: int
    phase: str
    kind: str
    text: str
    rules: tuple[str, ...] = ()
    """The house rules that acted."""
    model: str | None = None
    target: str | None = None
    dice: tuple[Thrown, ...] = ()
    """Those thrown since the event before."""
    path: tuple[Point, ...] = ()
    """The way that a model or a shot went."""
    tokens: tuple[Token, ...] = ()
    """Those that have changed since the event before."""
    ground: tuple[tuple[str, str], ...] = ()
    """The areas that have changed since the event before, each with its new terrain."""
    secret: str | None = None
    """The one side that may know of it, if it is not public."""

    @property
    def rule(self) -> str | None:
        return self.rules[0] if self.rules else None


def known_to(side: str | None, events: Iterable[LogEntry]) -> Iterator[LogEntry]:
    return (event for event in events if event.secret in (None, side))


def tokens_after(events: Iterable[LogEntry]) -> tuple[Token, ...]:
    """All that stands on the table once those events have happened."""
    latest = {token.id: token for event in events for token in event.tokens}
    return tuple(token for token in latest.values() if token.at is not None)


def ground_after(events: Iterable[LogEntry]) -> dict[str, str]:
    """Terrain by area, where those events have changed it."""
    return {area: terrain for event in events for area, terrain in event.ground}


class BattleLog:
    """The events of a game. Each takes up what was thrown and what changed since the last."""

    def __init__(self, ground: Mapping[str, str]) -> None:
        self.events: list[LogEntry] = []
        self.shown: dict[str, Token] = {}
        """Each token as the events so far have left it."""
        self._ground = dict(ground)
        self._thrown: list[Thrown] = []

    def watch(self, dice: Dice) -> Dice:
        return _Watched(dice, self._thrown)

    def cut_short(self, number: int, text: str, path: tuple[Point, ...], at: Point) -> None:
        """Correct the event of a move that was stopped, and show its model at that place."""
        event = self.events[number]
        tokens = tuple(t._replace(at=at) if t.id == event.model else t for t in event.tokens)
        self.events[number] = replace(event, text=text, path=path, tokens=tokens)

    def add(self, event: LogEntry, tokens: Iterable[Token], ground: Mapping[str, str]) -> None:
        """A secret event shows no change, so that the next public one does."""
        event = replace(event, dice=tuple(self._thrown))
        self._thrown.clear()
        if not event.secret:
            changed = tuple(token for token in tokens if self.shown.get(token.id) != token)
            relaid = tuple(sorted(ground.items() - self._ground.items()))
            self.shown.update((token.id, token) for token in changed)
            self._ground.update(relaid)
            event = replace(event, tokens=changed, ground=relaid)
        self.events.append(event)


class _Watched(Dice):
    """Dice that write down what they throw."""

    def __init__(self, dice: Dice, thrown: list[Thrown]) -> None:
        self._dice = dice
        self._thrown = thrown

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        faces = self._dice.throw(roll, why)
        self._thrown.append(Thrown(why.text, faces))
        return faces
