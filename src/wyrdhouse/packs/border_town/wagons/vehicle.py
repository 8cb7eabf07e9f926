"""The figures and tables of the wagon rules, as packs describe them."""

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
    """How wagons and coaches are built, driven and wrecked."""

    speeds: Annotated[tuple[PositiveFloat, ...], Field(min_length=1)]
    """Inches with one aboard, with two, and so on, up to all that it can carry."""
    chassis: WarriorTypeId
    wheel: WarriorTypeId
    included_team: tuple[ItemId, ...]
    """What draws one whose price includes its animals."""
    locations: Chart[Location]
    """Where a hit lands."""
    wheel_damage: Chart[Literal["damaged", "lost"]]
    """For a wounded wheel, at +1 if it was damaged before."""
    damaged_wheel: NonNegativeFloat
    """The inches of speed that each result of `damaged` costs."""
    lash: SmallRoll
    """The extra inches."""
    lash_fails_on: NonNegativeInt
    """The highest score of the lash that brings a mishap instead."""
    lash_mishaps: Chart[Literal["steeds-tiring", "driver-shaken", "out-of-control"]]
    out_of_control: Chart[Literal[ControlResult, "roll-again"]]
    out_of_control_again: Chart[ControlResult]
    """For a result of `roll-again`."""
    swerve: PositiveFloat
    """The inches of a swerve, and those that it rolls on when the yoke snaps."""
    swerves: Chart[Literal["left", "right"]]
    runaways: Chart[Direction]
    """The way that a bolting team takes each turn."""
    collision: ImpactHits
    """On a wagon that runs into a wall or another wagon."""
    crash: ImpactHits
    """On the crew and team of one that overturns."""
    trampling: PositiveInt
    """The Strength of the hit on whoever is run down."""


VEHICLE = Kind("vehicle", Vehicle)
