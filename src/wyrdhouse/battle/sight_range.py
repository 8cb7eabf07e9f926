"""Packs limit how far a model can see, on either kind of table."""

from math import inf
from typing import NamedTuple

from wyrdhouse.battle.model import Model
from wyrdhouse.rules import Hook


class Sighting(NamedTuple):
    """One model looks for another. `purpose` is an action's id, or empty."""

    model: Model
    other: Model
    purpose: str


SIGHT_RANGE = Hook[Sighting, float]("sight-range", "The inches within which he can see `other`")


def sight_range(model: Model, other: Model, purpose: str = "") -> float:
    """Return the greatest distance at which he can see the other, which is infinite by day."""
    return SIGHT_RANGE.apply(model.effective, Sighting(model, other, purpose), inf)
