"""A model who passes near a marker sets it off."""

from math import dist, sqrt

from wyrdhouse.battle.language.markers import lying_in_wait, set_off
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Leg, Point, Route


def _entry(leg: Leg, centre: Point, inches: float) -> Point | None:
    """Return the place where a leg first comes that near to a point, if it does."""
    along, nearest = Route(leg.start, (leg,)).nearest(centre)
    if (aside := dist(nearest, centre)) > inches:
        return None
    if leg.rise or not leg.length:
        return leg.end
    short = max(0.0, along - sqrt(inches * inches - aside * aside))
    return leg.start.part_way(leg.end, short / leg.length)


@STRIDES.handler_at(10)
def spring(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    """One that stays acts as he comes into its range, and not while he moves about in that."""
    battle, model, leg = move_leg.battle, move_leg.model, move_leg.leg
    if stop or not (battle.progress.markers and model.present):
        return stop
    for marker, kind in sorted(
        lying_in_wait(battle, model), key=lambda m: dist(leg.start, m[0].at)
    ):
        inches = kind.range + model.radius
        was_near = kind.stays and dist(leg.start, marker.at) <= inches
        if not was_near and (at := _entry(leg, marker.at, inches)):
            set_off(battle, model, marker, kind)
            if not model.standing:
                return at
    return None
