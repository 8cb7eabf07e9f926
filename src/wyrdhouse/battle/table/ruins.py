"""One ruined building, from a seed."""

from dataclasses import dataclass, field
from math import cos, dist, sin
from random import Random
from typing import NamedTuple

from wyrdhouse.battle.table.board import Floor, Opening, Stairway, Wall
from wyrdhouse.battle.table.geometry import XY, between, rectangle

STOREY = 2.5
DOOR = 1.7
_SECTION_WIDTH = 2.2
"""A wall is built in sections about this wide, each with room for one door or window."""
_FALLEN_WALL_HEIGHT = 0.6
_WALL_ABOVE_TOP_FLOOR = 2.1


class Plot(NamedTuple):
    """A Plot is a rectangle on the board, with its own coordinates from one corner."""

    centre: XY
    width: float
    depth: float
    angle: float = 0.0

    def place(self, u: float, v: float) -> XY:
        u, v, c, s = u - self.width / 2, v - self.depth / 2, cos(self.angle), sin(self.angle)
        return round(self.centre[0] + u * c - v * s, 2), round(self.centre[1] + u * s + v * c, 2)

    @property
    def outline(self) -> tuple[XY, ...]:
        return tuple(self.place(*corner) for corner in rectangle(0, 0, self.width, self.depth))


class WallSection(NamedTuple):
    """It is a section of an outside wall, at the height of a floor that reaches it."""

    side: int
    number: int
    z: float
    at: XY


@dataclass
class Ruin:
    """A Ruin stands tallest at its plot's first corner, and has fallen toward the opposite one."""

    plot: Plot
    storeys: int
    """It counts the floors above the ground."""
    random: Random
    shut: frozenset[int] = frozenset()
    """These sides, numbered round from the first corner, have no way through."""
    upper_doors: set[tuple[int, int, float]] = field(default_factory=set)

    def __post_init__(self) -> None:
        width, depth, uniform = self.plot.width, self.plot.depth, self.random.uniform
        self._extents: list[XY] = []
        """Each floor reaches this far from the first corner. The rest of it has collapsed."""
        u, v = (width, depth - uniform(2.2, 2.8))
        if width > depth + 1 or (width > depth - 1 and self.random.random() < 0.5):
            u, v = (width - uniform(2.2, 3.0), depth)
        for _ in range(self.storeys):
            self._extents.append((u, v))
            u, v = (u - uniform(1.9, 2.3), v) if u > v else (u, v - uniform(1.9, 2.3))
            if min(u, v) < 2.2:
                break
        self.storeys = len(self._extents)
        self._chance_to_crumble = self.random.choice((0.3, 0.6, 0.95))

    def floors(self) -> list[Floor]:
        return [
            Floor(outline=tuple(self.plot.place(*c) for c in self._broken(u, v)), z=STOREY * number)
            for number, (u, v) in enumerate(self._extents, 1)
        ]

    def ladders(self) -> list[Stairway]:
        """Return a ladder to each floor, against its broken edge."""
        found, below_u = [], self.plot.width
        for number, (u, v) in enumerate(self._extents):
            ends = ((u + out, 0.9) if u < below_u else (0.9, v + out) for out in (0.6, -0.6))
            foot, top = (self.plot.place(*end) for end in ends)
            found.append(Stairway(foot=(*foot, STOREY * number), top=(*top, STOREY * (number + 1))))
            below_u = u
        return found

    def sections(self) -> list[WallSection]:
        """Return the sections at which a walkway could come in."""
        return [
            WallSection(
                side, number, STOREY * storey, self.plot.place(*self._section_middle(side, number))
            )
            for side in range(4)
            if side not in self.shut
            for number in range(self._count(side))
            for storey in range(1, self._floors_at(side, number, 1.0) + 1)
        ]

    def walls(self) -> list[Wall]:
        open_sides = [side for side in range(4) if side not in self.shut]
        doored = self.random.sample(open_sides, min(3, len(open_sides)))
        return [self._wall(side, side in doored) for side in range(4)]

    def fallen_corner(self) -> XY:
        return self.plot.place(self.plot.width, self.plot.depth)

    def _broken(self, u: float, v: float) -> list[XY]:
        """Return a floor's outline, ragged where it has no wall and no ladder."""
        width, depth, uniform = self.plot.width, self.plot.depth, self.random.uniform
        if u < width and v < depth:
            return [(0, 0), (u, 0), (u, max(1.6, v - 0.9)), (max(1.6, u - 0.9), v), (0, v)]
        if u < width:
            ragged = [(u + uniform(-0.3, 0.5), 1.7 + (v - 1.7) * n / 3) for n in (1, 2, 3)]
            return [(0, 0), (u, 0), (u, 1.7), *ragged, (0, v)]
        ragged = [(1.7 + (u - 1.7) * n / 3, v + uniform(-0.3, 0.5)) for n in (3, 2, 1)]
        return [(0, 0), (u, 0), *ragged, (1.7, v), (0, v)]

    def _ends(self, side: int) -> tuple[XY, XY]:
        corners = rectangle(0, 0, self.plot.width, self.plot.depth)
        return corners[side], corners[(side + 1) % 4]

    def _count(self, side: int) -> int:
        return max(1, int(dist(*self._ends(side)) / _SECTION_WIDTH))

    def _section_middle(self, side: int, number: int) -> XY:
        return between(*self._ends(side), (number + 0.5) / self._count(side))

    def _floors_at(self, side: int, number: int, inset: float) -> int:
        """Count the floors that reach a section's middle, with so much to spare along the wall."""
        u, v = self._section_middle(side, number)
        u, v = (u, v + inset) if side % 2 else (u + inset, v)
        return sum(u <= far_u + 0.01 and v <= far_v + 0.01 for far_u, far_v in self._extents)

    def _wall(self, side: int, doored: bool) -> Wall:
        start, end = (self.plot.place(*corner) for corner in self._ends(side))
        count, height = self._count(side), self.storeys * STOREY + _WALL_ABOVE_TOP_FLOOR
        section = round(dist(start, end) / count / 2, 2) * 2  # So that breaches meet exactly.
        door = self.random.randrange(count) if doored else None
        openings = [
            Opening(
                start=round(section * (number + 0.5) - width / 2, 2),
                width=round(width, 2),
                sill=round(sill, 2),
                lintel=lintel,
            )
            for number in range(count)
            for width, sill, lintel in self._holes(side, number, section, number == door)
            if sill < height
        ]
        return Wall(start=start, end=end, height=height, openings=tuple(openings))

    def _crumbles(self, side: int) -> bool:
        return self.random.random() < (self._chance_to_crumble if side in (1, 2) else 0.2)

    def _holes(
        self, side: int, number: int, section: float, door: bool
    ) -> list[tuple[float, float, float | None]]:
        """Return the width, sill and lintel of each hole in a section, from the ground up."""
        random, floors = self.random, self._floors_at(side, number, -0.3)
        shut = side in self.shut
        if not floors and not shut and self._crumbles(side):
            return [(section, 0.0 if door or random.random() < 0.5 else _FALLEN_WALL_HEIGHT, None)]
        holes: list[tuple[float, float, float | None]] = []
        for storey in range(floors + 1):
            z = storey * STOREY
            if (door and not storey) or (side, number, z) in self.upper_doors:
                holes.append((DOOR, z, z + 2.0))
            elif storey and storey == floors and not shut and self._crumbles(side):
                return [*holes, (section, z + random.choice((0.0, 0.0, _FALLEN_WALL_HEIGHT)), None)]
            elif not shut and random.random() < 0.7:
                holes.append((1.0, z + 0.7, z + 1.7))
        return [*holes, (section, floors * STOREY + _WALL_ABOVE_TOP_FLOOR, None)]
