"""A battle so far, as plain data. Between any two steps of a turn, this is all there is to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, cast

from pydantic import TypeAdapter, ValidationError

from wyrdhouse.battle.model import ModelRecord
from wyrdhouse.battle.report import Fact, Rout
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Dice, Player
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Entry, Kind
from wyrdhouse.warband.effects import Effect
from wyrdhouse.warband.roster import Roster

MARKER = Kind("marker", Entry)
"""A kind of counter on the table."""


class Seat(NamedTuple):
    """Who throws a side's dice, and who makes its choices."""

    dice: Dice
    player: Player


@dataclass(eq=False, kw_only=True)
class Side:
    roster: Roster
    """As it came to the battle."""
    absent: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    afterwards: tuple[Effect, ...] = ()
    """Further effects, which wait until the battle is over."""
    role: str = ""
    """Its part in the scenario, such as attacker."""
    edge: str = ""
    """The table edge that it started from."""
    rout: Rout | None = None
    counts: dict[str, int] = field(default_factory=dict)
    """Numbers that packs keep about it, under keys of their own. No player is shown them."""
    notes: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.roster.id

    @property
    def name(self) -> str:
        return self.roster.name


@dataclass(eq=False, kw_only=True)
class Marker:
    id: str
    kind: str
    at: Point
    owner: str | None = None
    carrier: str | None = None
    gone: bool = False


@dataclass(eq=False, kw_only=True)
class Progress:
    scenario: str
    setting: str
    sides: Sequence[Side]
    models: Sequence[ModelRecord] = ()
    order: tuple[str, ...] = ()
    """The sides, in the order of their turns."""
    turn: int = 0
    """Goes up once every side has had a turn. It is 0 while they deploy."""
    active: tuple[str, ...] = ()
    """The side whose turn it is; every side, if they share their turns."""
    step: str | int = ""
    """The id of the next step, or with none the first. Version 1 stored its index instead."""
    orders: int = 0
    """How many have been given, so that no two questions share a key."""
    winners: tuple[str, ...] | None = None
    """None until the battle is decided; empty for a draw."""
    closed: bool = False
    """All that happens at the end has happened."""
    markers: list[Marker] = field(default_factory=list)
    ground: dict[str, str] = field(default_factory=dict)
    """Terrain by area, where it is no longer what the board says."""
    facts: list[Fact] = field(default_factory=list)
    acted: dict[str, int] = field(default_factory=dict)
    """How often each house rule has come into play."""
    counts: dict[str, int] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)

    def plain(self) -> dict[str, Any]:
        return cast(dict[str, Any], _adapter().dump_python(self, mode="json"))

    @staticmethod
    def parse(plain: object) -> "Progress":
        try:
            return _adapter().validate_python(plain)
        except ValidationError as error:
            raise InputError("this battle was saved in a form that cannot be read") from error


@cache
def _adapter() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)
