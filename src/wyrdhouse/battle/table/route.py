"""Routes: how a model gets from here to there, leg by leg."""

from enum import StrEnum
from math import dist
from typing import NamedTuple

from wyrdhouse.battle.table.board import Area
from wyrdhouse.battle.table.geometry import SLACK, Point, share_nearest


class LegKind(StrEnum):
    WALK = "walk"
    LADDER = "ladder"
    CLIMB = "climb"
    JUMP = "jump"
    GAP = "gap"


class Mobility(NamedTuple):
    """Mobility says what a model's route may use, and what it should avoid."""

    ladders: bool = True
    climb: float = 0.0
    """He climbs at most this height, up or down."""
    jump: float = 0.0
    """He jumps down at most this height."""
    gap: float = 0.0
    """He leaps a gap at most this wide."""
    indoors: bool = True
    slow: tuple[tuple[str, float], ...] = ()
    """Each gives a kind of terrain, and the inches of movement that one inch of it takes."""
    risk: float = 2.0
    """He goes this many inches out of his way to avoid a climb, a jump or a gap."""
    free_gaps: bool = False
    """Leaping a gap takes none of his movement."""

    def slowness(self, ground: tuple[Area, ...]) -> float:
        """Return the inches of movement that one inch of this ground takes."""
        terrains = [a.terrain for a in ground if a.covers] or [a.terrain for a in ground]
        return max([1.0, *[times for terrain, times in self.slow if terrain in terrains]])


WALKING = Mobility()


class Leg(NamedTuple):
    """A Leg is a straight part of a route. A walk lies on one ground from end to end."""

    kind: LegKind
    start: Point
    end: Point
    length: float
    """For a jump down, it counts only the step out from the edge."""
    ground: tuple[Area, ...] = ()

    @property
    def rise(self) -> float:
        return self.end.z - self.start.z

    def cost(self, mobility: Mobility) -> float:
        if self.ground:
            return self.length * mobility.slowness(self.ground)
        return 0.0 if mobility.free_gaps and self.kind is LegKind.GAP else self.length


class Route(NamedTuple):
    start: Point
    legs: tuple[Leg, ...] = ()

    @property
    def end(self) -> Point:
        return self.legs[-1].end if self.legs else self.start

    @property
    def length(self) -> float:
        return sum([leg.length for leg in self.legs])

    @property
    def points(self) -> tuple[Point, ...]:
        return self.start, *[leg.end for leg in self.legs]

    def cost(self, mobility: Mobility) -> float:
        return sum([leg.cost(mobility) for leg in self.legs])

    def upto(self, inches: float, mobility: Mobility = WALKING) -> "Route":
        """Return as much as so many inches of movement buy. Only a walk can be left half done."""
        for number, leg in enumerate(self.legs):
            cost = leg.cost(mobility)
            if cost > inches + SLACK:
                done = self.legs[:number]
                if leg.kind is LegKind.WALK and inches > SLACK:
                    length = leg.length * inches / cost
                    end = leg.start.part_way(leg.end, length / leg.length)
                    done += (Leg(leg.kind, leg.start, end, length, leg.ground),)
                return Route(self.start, done)
            inches -= cost
        return self

    def short_of(self, inches: float) -> "Route":
        return self.upto(self.length - inches)

    def then(self, more: "Route") -> "Route":
        return Route(self.start, self.legs + more.legs)

    def nearest(self, to: Point) -> tuple[float, Point]:
        """Return the inches along it at which it passes nearest to a point, and that place."""
        best, found, gone = dist(self.start, to), (0.0, self.start), 0.0
        for leg in self.legs:
            walks = leg.kind is LegKind.WALK
            share = share_nearest(to.x, to.y, leg.start, leg.end) if walks else 1.0
            place = leg.start.part_way(leg.end, share)
            if (away := dist(place, to)) < best:
                best, found = away, (gone + leg.length * share, place)
            gone += leg.length
        return found

    def distance_to(self, to: Point) -> float:
        return dist(self.nearest(to)[1], to)
