"""The spots as a graph, joined by straight walks."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import NamedTuple

from wyrdhouse.battle.table.board import Area
from wyrdhouse.battle.table.geometry import Point, crossing, sides
from wyrdhouse.battle.table.index import SpatialIndex
from wyrdhouse.battle.table.route import Mobility
from wyrdhouse.battle.table.scenery import Scenery
from wyrdhouse.battle.table.spots import Spots

_LONGEST_WALK = 6.8
"""No longer walk joins two spots. It spans a knight's move on open ground."""
_REMEMBERED = 768


class Walk(NamedTuple):
    """A Walk goes straight to a spot."""

    spot: int
    length: float
    rough: tuple[tuple[float, tuple[Area, ...]], ...]
    """It gives the inches of the walk on each ground that is not open."""

    def cost(self, mobility: Mobility) -> float:
        cost = self.length
        for inches, ground in self.rough:
            cost += inches * (mobility.slowness(ground) - 1)
        return cost


class Network:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self.spots = Spots(scenery)
        points = self.spots.points
        self._index = {
            z: SpatialIndex((n, [point.xy]) for n, point in enumerate(points) if point.z == z)
            for z in scenery.levels
        }
        self.links = lru_cache(_REMEMBERED)(self._links)
        self.walks: list[list[Walk]] = [[] for _ in points]
        for number, point in enumerate(points):
            for link in self._walks_from(point, _LONGEST_WALK, number + 1):
                self.walks[number].append(link)
                self.walks[link.spot].append(link._replace(spot=number))

    def anchor(self, at: Point) -> Point:
        """Return a rounded point that stands in for this one, so that answers can be cached."""
        if at in self.spots.numbers:
            return at
        level = self.scenery.levels[at.z]
        for grain in (1, 2):
            near = Point(round(at.x * grain) / grain, round(at.y * grain) / grain, at.z)
            if level.clear(at, near):
                return near
        return at

    def outdoors(self, a: Point, b: Point) -> bool:
        """Return whether a straight walk ends outside the buildings, and passes through none."""
        start = self.scenery.building_at(a)
        return self.scenery.building_at(b) is None and all(
            crossing(a, b, c, d) is None
            for building in self.scenery.buildings.along(a.x, a.y, b.x, b.y)
            if building is not start
            for c, d in sides(building.outline)
        )

    def _links(self, anchor: Point) -> list[Walk]:
        if (number := self.spots.numbers.get(anchor)) is not None:
            return [Walk(number, 0.0, ())]
        return list(self._walks_from(anchor, _LONGEST_WALK * 0.7)) or list(
            self._walks_from(anchor, _LONGEST_WALK * 2)
        )

    def _walks_from(self, at: Point, reach: float, first: int = 0) -> Iterator[Walk]:
        level, points = self.scenery.levels[at.z], self.spots.points
        for number in self._index[at.z].near(at.x, at.y, reach):
            to = points[number]
            if number >= first and (length := dist(at, to)) <= reach and level.clear(at, to):
                rough = [(leg.length, leg.ground) for leg in level.walk(at, to) if leg.ground]
                yield Walk(number, length, tuple(rough))
