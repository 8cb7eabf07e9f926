"""The places on a board that are worth standing on, and the ways up, down and across."""

from collections.abc import Iterable, Iterator
from math import ceil, dist, floor, hypot

from wyrdhouse.battle.table.board import HEADROOM, LOW
from wyrdhouse.battle.table.geometry import Point, between, heading, middle
from wyrdhouse.battle.table.level import Level
from wyrdhouse.battle.table.route import Leg, LegKind
from wyrdhouse.battle.table.scenery import STEP, OpenEdge, Scenery

WIDEST_GAP = 4.0
_GROUND_SPACING = 3.0
_FLOOR_LATTICE = 1.5
_EDGES_APART = 2.5


class Spots:
    """It finds and numbers a board's spots. A new one is dropped if it crowds an old one."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self.points: list[Point] = []
        self.numbers: dict[Point, int] = {}
        self.passages: list[Leg] = []
        """These are the legs between two spots that are not walks."""
        self._squares: dict[tuple[int, int, float], list[Point]] = {}
        self._add_ladders()
        for level in scenery.levels.values():
            self._add_all(_corners(level), 0.6)
        self._add_open_edges()
        for level in scenery.levels.values():
            self._add_all(self._beside_windows_and_low_walls(level), 0.9)
            self._add_all(_round_areas(level), 1.5)
            self._add_all(self._lattice(level), 1.4)

    def _add(self, point: Point, apart: float) -> Point | None:
        """Add a point as a spot and return it, unless a spot that is already there will serve."""
        if not self._scenery.fits(point):
            return None
        x, y, z = point
        for column in range(floor((x - apart) / 2), floor((x + apart) / 2) + 1):
            for row in range(floor((y - apart) / 2), floor((y + apart) / 2) + 1):
                for old in self._squares.get((column, row, z), ()):
                    if dist(old, point) <= apart and self._scenery.levels[z].clear(old, point):
                        return old
        self._squares.setdefault((floor(x / 2), floor(y / 2), z), []).append(point)
        self.numbers[point] = len(self.points)
        self.points.append(point)
        return point

    def _add_all(self, points: Iterable[Point], apart: float) -> None:
        for point in points:
            self._add(point, apart)

    def _add_ladders(self) -> None:
        for ladder in self._scenery.board.ladders:
            foot, top = self._add(Point(*ladder.foot), 0.0), self._add(Point(*ladder.top), 0.0)
            if foot and top:
                self.passages += _both_ways(LegKind.LADDER, foot, top)

    def _add_open_edges(self) -> None:
        used: list[Point] = []
        for open_edge in self._scenery.open_edges:
            if any(dist(open_edge.edge, other) < _EDGES_APART for other in used):
                continue
            top = self._add(open_edge.stand, 0.3)
            if top and (foot := self._add(open_edge.landing, 0.3)):
                used.append(open_edge.edge)
                self.passages += [jump(top, foot), *_both_ways(LegKind.CLIMB, foot, top)]
                if (far := self._landing_across_gap(open_edge)) and (far := self._add(far, 0.3)):
                    self.passages += _both_ways(LegKind.GAP, top, far)

    def _landing_across_gap(self, open_edge: OpenEdge) -> Point | None:
        (x, y, z), (ux, uy) = open_edge.edge, open_edge.outward
        for other in self._scenery.open_edges_near(open_edge.edge, WIDEST_GAP):
            dx, dy = other.edge.x - x, other.edge.y - y
            faces = other.outward[0] * ux + other.outward[1] * uy < -0.7
            if other.edge.z == z and faces and dx * ux + dy * uy > 0.9 * hypot(dx, dy):
                start, end = open_edge.edge.part_way(other.edge, 0.25), other.edge
                if self._scenery.levels[z].clear(start, start.part_way(end, 0.67)):
                    return other.stand
        return None

    def _beside_windows_and_low_walls(self, level: Level) -> Iterator[Point]:
        z = level.z
        for wall in self._scenery.board.walls:
            shares = [
                (each.start + each.width / 2) / wall.length
                for each in wall.openings
                if z < each.sill < z + LOW and (each.lintel or wall.height) < z + HEADROOM
            ]
            if z < wall.height < z + LOW:
                count = ceil(wall.length / 2)
                shares += ((number + 0.5) / count for number in range(count))
            ux, uy = heading(wall.start, wall.end)
            for x, y in (between(wall.start, wall.end, share) for share in shares):
                yield Point(x - uy * STEP, y + ux * STEP, z)
                yield Point(x + uy * STEP, y - ux * STEP, z)

    def _lattice(self, level: Level) -> Iterator[Point]:
        board, apart = self._scenery.board, _FLOOR_LATTICE if level.z else _GROUND_SPACING
        for outline in level.floors:
            yield Point(*middle(outline), level.z)
        for column in range(int(board.width / apart)):
            for row in range(int(board.depth / apart)):
                yield Point((column + 0.5) * apart, (row + 0.5) * apart, level.z)


def _both_ways(kind: LegKind, a: Point, b: Point) -> list[Leg]:
    return [Leg(kind, a, b, dist(a, b)), Leg(kind, b, a, dist(a, b))]


def jump(top: Point, foot: Point) -> Leg:
    return Leg(LegKind.JUMP, top, foot, dist(top.xy, foot.xy))


def _corners(level: Level) -> Iterator[Point]:
    """Yield the places just past the ends of walls and edges, where the shortest routes turn."""
    for barrier in level.walls + level.edges:
        for (x, y), other in ((barrier.start, barrier.end), (barrier.end, barrier.start)):
            ux, uy = (part * STEP for part in heading(other, (x, y)))
            for corner in ((x + ux - uy, y + uy + ux), (x + ux + uy, y + uy - ux)):
                if not level.fits(*corner):
                    continue
                # A place flat against a wall that meets this one is no turning point.
                flush = level.barriers_near(*corner, STEP + 0.05)
                if not any(each in flush for each in level.barriers_near(x, y, 0.1)):
                    yield Point(*corner, level.z)


def _round_areas(level: Level) -> Iterator[Point]:
    """Yield the places just outside each area's corners, so that routes can go round it."""
    for area in level.areas:
        centre = middle(area.outline)
        for x, y in area.outline:
            ux, uy = heading(centre, (x, y))
            yield Point(x + ux * STEP, y + uy * STEP, level.z)
