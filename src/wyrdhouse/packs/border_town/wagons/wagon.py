"""A wagon on the table.

It is one model. Its team and its crew are models too, small ones that stand within its base and
name it in `notes`. What has befallen it is kept in its `counts`.
"""

from dataclasses import dataclass
from enum import StrEnum
from math import cos, pi, sin

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import travel
from wyrdhouse.battle.table import Point, Route
from wyrdhouse.dice import Dice, Roll, RollLabel
from wyrdhouse.packs.border_town.wagons.vehicle import VEHICLE, Direction, Vehicle
from wyrdhouse.rules import Term

RUNAWAY = Term("runaway", "He is aboard a wagon whose team has bolted")

ON_THE_TABLE = "condition.wagon-on-the-table"
IN_HARNESS = "condition.in-harness"
ABOARD = "condition.aboard"

EIGHTH_TURN = pi / 4

_CARRIER = "wagon"
_SEATS = 0.6
"""Inches from the middle of the base to each of those whom it carries."""


class Is(StrEnum):
    """A wagon's states, as keys of its `counts`."""

    HITCHED = "hitched"
    MOVING = "moving"
    """It moved in its last turn."""
    BOLTING = "bolting"
    IMMOBILE = "immobile"
    BREACHED = "breached"
    """One of its crew has gone out of action."""
    WRECKED = "wrecked"


class Count(StrEnum):
    """Its numbers, likewise."""

    DEAD_IN_HARNESS = "dead"
    WHEEL_DAMAGE = "wheel-damage"
    LAST_MOVED = "last-moved"
    """The turn."""


@dataclass(frozen=True)
class Wagon:
    battle: Battle
    model: Model

    @staticmethod
    def of(game: Game, model: Model) -> "Wagon":
        """That wagon, or the one that carries him."""
        assert isinstance(game, Battle), "only a simulation puts a wagon on the table"
        return Wagon(game, game.models[model.notes.get(_CARRIER, model.id)])

    @property
    def vehicle(self) -> Vehicle:
        return self.battle.rules.get(VEHICLE, "wagon")

    @property
    def dice(self) -> Dice:
        return self.battle.dice_of(self.model)

    def why(self, topic: str, text: str) -> RollLabel:
        return RollLabel(f"{topic}/{self.model.id}", f"{self.model.name}: {text}")

    def say(self, text: str) -> None:
        self.battle.say("wagon", text, self.model)

    def at_random(self, models: list[Model], topic: str) -> Model:
        if len(models) == 1:
            return models[0]
        return models[self.dice.roll(Roll(1, len(models)), self.why(topic, "which one?")) - 1]

    def is_(self, state: Is) -> bool:
        return state.value in self.model.counts

    def become(self, state: Is, is_true: bool = True) -> None:
        if is_true:
            self.model.counts[state.value] = 1
        else:
            self.model.counts.pop(state.value, None)

    def count(self, count: Count) -> int:
        return self.model.counts.get(count.value, 0)

    def add(self, count: Count, amount: int = 1) -> None:
        self.model.counts[count.value] = self.count(count) + amount

    @property
    def owner(self) -> Model:
        return self.battle.models[self.model.notes["owner"]]

    def _carried(self, condition: str) -> list[Model]:
        mine = (
            each for each in self.battle.models.present if each.notes.get(_CARRIER) == self.model.id
        )
        return [each for each in mine if each.held(condition)]

    @property
    def team(self) -> list[Model]:
        return self._carried(IN_HARNESS)

    @property
    def aboard(self) -> list[Model]:
        """Enemies too."""
        return self._carried(ABOARD)

    @property
    def crew(self) -> list[Model]:
        return [each for each in self.aboard if each.side == self.model.side]

    @property
    def driver(self) -> Model | None:
        """The poorest shot, since he does nothing else."""
        able = (each for each in self.crew if each.steady and not each.foes)
        return min(able, key=lambda each: bool(each.fighter.missiles), default=None)

    @property
    def has_room(self) -> bool:
        return len(self.aboard) < len(self.vehicle.speeds)

    @property
    def share_of_team_down(self) -> float:
        """The share of its team that is down, or dead in the traces."""
        dead, team = self.count(Count.DEAD_IN_HARNESS), self.team
        down = sum(not animal.standing for animal in team)
        return (dead + down) / (dead + len(team)) if team else 1

    @property
    def speed(self) -> float:
        if self.is_(Is.IMMOBILE):
            return 0
        speeds = self.vehicle.speeds
        laden = speeds[min(max(len(self.aboard), 1), len(speeds)) - 1]
        worn = self.vehicle.damaged_wheel * self.count(Count.WHEEL_DAMAGE)
        return max(0.0, laden * (1 - self.share_of_team_down) - worn)

    def ahead(self, inches: float) -> Point:
        (x, y, z), heading = self.model.at, self.model.heading
        return Point(x + inches * cos(heading), y + inches * sin(heading), z)

    def veer(self, direction: Direction) -> None:
        self.model.heading += {"left": -1, "straight": 0, "right": 1}[direction] * EIGHTH_TURN

    def halt(self) -> None:
        self.become(Is.MOVING, False)
        self.become(Is.BOLTING, False)
        self.arrange()

    def roll(self, route: Route, text: str) -> None:
        """Those whom it carries move first, so that the event shows them where it ends."""
        self.battle.place(self.model, route.end)
        self.arrange()
        travel(self.battle, self.model, route, "drive", text)

    def take_on(self, model: Model, condition: str = ABOARD) -> None:
        model.notes[_CARRIER] = self.model.id
        model.unmark(terms.HIDDEN)
        if not model.held(condition):
            self.battle.give(model, condition)
        self.battle.place(model, self.model.at)
        self.arrange()

    def let_go(self, model: Model) -> None:
        del model.notes[_CARRIER]
        model.unmark(RUNAWAY)
        self.battle.take(model, ABOARD)
        self.arrange()

    def arrange(self) -> None:
        """Put the team in front, and the rest round the back."""
        (x, y, z), team, aboard = self.model.at, self.team, self.aboard
        seats = [(each, (n - (len(team) - 1) / 2) / 2) for n, each in enumerate(team)]
        seats += [(each, pi + (n - (len(aboard) - 1) / 2) * 0.8) for n, each in enumerate(aboard)]
        for each, bearing in seats:
            angle = self.model.heading + bearing
            seat = Point(x + _SEATS * cos(angle), y + _SEATS * sin(angle), z)
            self.battle.place(each, seat if self.battle.table.fits(seat) else self.model.at)
        for each in aboard:
            each.mark_if(RUNAWAY, self.is_(Is.BOLTING))
        self.model.mark_if(terms.INERT, not aboard)


def wagons(battle: Battle) -> list[Wagon]:
    return [Wagon(battle, model) for model in battle.models.present if model.held(ON_THE_TABLE)]


def is_carried(model: Model) -> bool:
    return _CARRIER in model.notes
