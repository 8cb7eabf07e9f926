"""A pack gives the figures and tables of the wagon rules in a `vehicle` entry."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from wyrdhouse.rules import Chart, Entry, Kind, SmallRoll, Value
from wyrdhouse.warband.items import ItemId
from wyrdhouse.warband.lists import WarriorTypeId

Location: TypeAlias = Literal["animal", "crew", "chassis", "wheel"]
Direction: TypeAlias = Literal["left", "right", "straight"]
ControlResult: TypeAlias = Literal[
    "swerve", "swerve-left", "swerve-right", "runaway", "dead-stop", "yoke-snaps", "overturn"
]


class ImpactHits(Value):
    strength: PositiveInt
    hits: SmallRoll


class Vehicle(Entry):
    """It says how wagons and coaches are built, driven and wrecked."""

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
