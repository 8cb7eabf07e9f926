"""Bending a route round the models that stand in its way."""

from collections.abc import Sequence
from math import dist

from wyrdhouse.battle.table.geometry import Body, Point, heading, overlaps, share_nearest
from wyrdhouse.battle.table.level import Level
from wyrdhouse.battle.table.route import Leg, LegKind, Route
from wyrdhouse.battle.table.scenery import Scenery

_PASSING_SHARE = 0.8
"""A model may pass another at this share of the distance at which their bases touch."""
_CLEARANCES = (1.15, -1.15, 2.3, -2.3)
"""He tries to pass at these multiples of that distance, the nearer side first."""
_MOST_TURNS = 2


def sidestep(scenery: Scenery, route: Route, mover: Body, bodies: Sequence[Body]) -> Route | None:
    others, radius = [body for body in bodies if body is not mover], mover.radius
    walks = [leg for leg in route.legs if leg.kind is LegKind.WALK]
    if not any(_blocker(leg.start, leg.end, radius, others) for leg in walks):
        return route
    legs: list[Leg] = []
    at = route.start
    for leg, following in zip(route.legs, (*route.legs[1:], None), strict=True):
        if leg.kind is not LegKind.WALK:
            legs.append(leg)
        elif following and following.kind is LegKind.WALK and overlaps(leg.end, radius, others):
            continue  # Somebody stands on this corner, so make for the next.
        else:
            bent = _bent(scenery.levels[at.z], at, leg.end, radius, others, _MOST_TURNS)
            if bent is None:
                return None
            legs += bent
        at = leg.end
    return Route(route.start, tuple(legs))


def _bent(
    level: Level, start: Point, end: Point, radius: float, bodies: Sequence[Body], turns: int
) -> tuple[Leg, ...] | None:
    if not level.clear(start, end):
        return None
    blocker = _blocker(start, end, radius, bodies)
    if blocker is None:
        return level.walk(start, end)
    (x, y, z), (ux, uy) = blocker.at, heading(start, end)
    side = 1 if (x - start.x) * uy - (y - start.y) * ux > 0 else -1
    for clearance in _CLEARANCES if turns else ():
        aside = side * clearance * (radius + blocker.radius)
        by = Point(x - uy * aside, y + ux * aside, z)
        if level.fits(by.x, by.y) and not overlaps(by, radius, bodies):
            there = _bent(level, start, by, radius, bodies, turns - 1)
            if there and (onward := _bent(level, by, end, radius, bodies, turns - 1)):
                return there + onward
    return None


def _blocker(start: Point, end: Point, radius: float, bodies: Sequence[Body]) -> Body | None:
    """Return a model that a straight walk would shove aside, unless it leads away from him."""
    for body in bodies:
        x, y, z = body.at
        if z == start.z and (share := share_nearest(x, y, start, end)):
            passes_at = dist(start.part_way(end, share), body.at)
            if passes_at < _PASSING_SHARE * (radius + body.radius):
                return body
    return None
