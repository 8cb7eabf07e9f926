"""A wagon is one model. Its team and crew are small models that stand within its base."""

from dataclasses import dataclass
from math import cos, pi, sin
from typing import Annotated, Literal, TypeAlias, TypeVar, cast

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import travel
from wyrdhouse.battle.table import Point, Route
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import Dice
from wyrdhouse.rules import Chart, Entry, Flag, Kind, SmallRoll, Term, Value
from wyrdhouse.warband.items import ItemId
from wyrdhouse.warband.lists import WarriorTypeId

Location: TypeAlias = Literal["animal", "crew", "chassis", "wheel"]
Direction: TypeAlias = Literal["left", "right", "straight"]
ControlResult: TypeAlias = Literal[
    "swerve", "swerve-left", "swerve-right", "runaway", "dead-stop", "yoke-snaps", "overturn"
]

T = TypeVar("T")

RUNAWAY = Term("runaway", "He is aboard a wagon whose team has bolted")
OUT_OF_CONTROL_REROLL = Flag(
    "out-of-control-reroll", "A wagon that he drives may re-roll Out of Control"
)

ON_THE_TABLE = "condition.wagon-on-the-table"
IN_HARNESS = "condition.in-harness"
ABOARD = "condition.aboard"

EIGHTH_TURN = pi / 4

OWNER = Variable("owner", "", "The Hero who owns the wagon")
ITEM_REF = Variable("item", "", "The ref of the wagon's item on his roster")
_CARRIER = Variable("wagon", "", "The wagon that carries him, or that it draws")
_SEATS = 0.6
"""Those whom a wagon carries stand so many inches from the middle of its base."""


class ImpactHits(Value):
    strength: PositiveInt
    hits: SmallRoll


class Vehicle(Entry):
    """A pack's `vehicle` entry says how wagons and coaches are built, driven and wrecked."""

    has_modified_rolls = True

    speeds: Annotated[tuple[PositiveFloat, ...], Field(min_length=1)]
    """It moves these inches with one aboard, with two, and so on, up to all that it can carry."""
    chassis: WarriorTypeId
    wheel: WarriorTypeId
    included_team: tuple[ItemId, ...]
    """These animals draw a vehicle whose price includes its team."""
    locations: Chart[Location]
    """This says where a hit lands."""
    wheel_damage: Chart[Literal["damaged", "lost"]]
    """This is rolled for a wounded wheel, at +1 if it was damaged before."""
    damaged_wheel: NonNegativeFloat
    """Each result of `damaged` costs so many inches of speed."""
    lash: SmallRoll
    """The lash adds so many inches."""
    lash_fails_on: NonNegativeInt
    """A score for the lash of this or less brings a mishap instead."""
    lash_mishaps: Chart[Literal["steeds-tiring", "driver-shaken", "out-of-control"]]
    out_of_control: Chart[Literal[ControlResult, "roll-again"]]
    out_of_control_again: Chart[ControlResult]
    """This is rolled on a result of `roll-again`."""
    swerve: PositiveFloat
    """It swerves so many inches, and rolls on as far when the yoke snaps."""
    swerves: Chart[Literal["left", "right"]]
    runaways: Chart[Direction]
    """This gives the way that a bolting team takes each turn."""
    collision: ImpactHits
    """A wagon takes these hits if it runs into a wall or another wagon."""
    crash: ImpactHits
    """The crew and team take these hits if the wagon overturns."""
    trampling: PositiveInt
    """Whoever is run down takes a hit of this Strength."""


VEHICLE = Kind("vehicle", Vehicle)


class _Stored:
    """It makes an attribute of a `Wagon` out of a variable of its model."""

    def __init__(self, key: str, meaning: str) -> None:
        self._variable = Variable(key, 0, meaning)

    def __get__(self, wagon: "Wagon", _: object) -> int:
        return self._variable.get(wagon.model)

    def __set__(self, wagon: "Wagon", value: int) -> None:
        self._variable.set(wagon.model, int(value))


@dataclass
class Wagon:
    battle: Battle
    model: Model

    is_hitched = _Stored("hitched", "Its team has been put on the table")
    is_moving = _Stored("moving", "It moved in its last turn")
    is_bolting = _Stored("bolting", "Its team has bolted")
    is_immobile = _Stored("immobile", "It has lost a wheel or its yoke")
    lacks_a_wheel = _Stored("lacks-a-wheel", "A new wheel would set it going again")
    is_breached = _Stored("breached", "One of its crew has gone out of action")
    is_wrecked = _Stored("wrecked", "It has been destroyed, or has overturned")
    dead_in_harness = _Stored("dead", "The dead animals that have yet to be cut free")
    wheel_damage = _Stored("wheel-damage", "The times that a wheel has been damaged")
    last_moved = _Stored("last-moved", "The turn in which it last moved")

    @staticmethod
    def of(game: Game, model: Model) -> "Wagon":
        """Return that wagon, or the one that carries him. Only a simulation has any."""
        return Wagon(cast(Battle, game), game.models[_CARRIER.get(model) or model.id])

    @property
    def vehicle(self) -> Vehicle:
        return self.battle.rules.get(VEHICLE, "wagon")

    @property
    def dice(self) -> Dice:
        return self.battle.dice_of(self.model)

    def look_up(self, chart: Chart[T], topic: str, text: str, bonus: int = 0) -> T:
        return self.dice.table(chart.table, self.model.why(topic, text), bonus)

    def say(self, text: str) -> None:
        self.battle.say("wagon", text, self.model)

    @property
    def owner(self) -> Model:
        return self.battle.models[OWNER.get(self.model)]

    def _carried(self, condition: str) -> list[Model]:
        mine = (m for m in self.battle.models.present if _CARRIER.get(m) == self.model.id)
        return [each for each in mine if each.held(condition)]

    @property
    def team(self) -> list[Model]:
        return self._carried(IN_HARNESS)

    @property
    def aboard(self) -> list[Model]:
        """Return all who are aboard, including enemies."""
        return self._carried(ABOARD)

    @property
    def crew(self) -> list[Model]:
        return [each for each in self.aboard if each.side == self.model.side]

    @property
    def driver(self) -> Model | None:
        """Return who drives. He cannot shoot, so a model without a missile weapon is preferred.

        One who drives better than others takes the reins before any of them.
        """
        able = (each for each in self.crew if each.steady and not each.foes)
        return min(
            able,
            key=lambda m: (not m.value(OUT_OF_CONTROL_REROLL), bool(m.fighter.missiles)),
            default=None,
        )

    @property
    def has_room(self) -> bool:
        return len(self.aboard) < len(self.vehicle.speeds)

    @property
    def share_of_team_down(self) -> float:
        """An animal counts as down if it is not standing, or is dead and still in harness."""
        dead, team = self.dead_in_harness, self.team
        down = sum(not animal.standing for animal in team)
        return (dead + down) / (dead + len(team)) if team else 1

    @property
    def speed(self) -> float:
        if self.is_immobile:
            return 0
        speeds = self.vehicle.speeds
        laden = speeds[min(max(len(self.aboard), 1), len(speeds)) - 1]
        worn = self.vehicle.damaged_wheel * self.wheel_damage
        return max(0.0, laden * (1 - self.share_of_team_down) - worn)

    def veer(self, direction: Direction) -> None:
        self.model.heading += {"left": -1, "straight": 0, "right": 1}[direction] * EIGHTH_TURN

    def halt(self) -> None:
        self.is_moving = self.is_bolting = False
        self.arrange()

    def move(self, route: Route, text: str) -> None:
        """Move it. Those whom it carries go first, so that the log shows them where it ends."""
        self.battle.place(self.model, route.end)
        self.arrange()
        travel(self.battle, self.model, route, "drive", text)

    def take_on(self, model: Model, condition: str = ABOARD) -> None:
        _CARRIER.set(model, self.model.id)
        model.unmark(terms.HIDDEN)
        if not model.held(condition):
            self.battle.give(model, condition)
        self.battle.place(model, self.model.at)
        self.arrange()

    def let_go(self, model: Model) -> None:
        _CARRIER.pop(model)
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
            each.mark_if(RUNAWAY, bool(self.is_bolting))
        self.model.mark_if(terms.INERT, not aboard)


def wagons(battle: Battle) -> list[Wagon]:
    return [Wagon(battle, model) for model in battle.models.present if model.held(ON_THE_TABLE)]


def is_carried(model: Model) -> bool:
    return _CARRIER.is_set(model)
