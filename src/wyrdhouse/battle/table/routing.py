"""Finding routes, from distances that are worked out once for each `Mobility`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from wyrdhouse.battle.table.geometry import Point
from wyrdhouse.battle.table.network import Network
from wyrdhouse.battle.table.route import Leg, LegKind, Mobility, Route
from wyrdhouse.battle.table.scenery import STEP

Inches: TypeAlias = NDArray[np.float32]

_LEAST_COST = 0.01
"""It keeps a route from circling between two spots that nearly coincide."""
_REMEMBERED = 512


class Routers(dict[Mobility, "Router"]):
    """It makes each router on first use. Mobilities that this board treats alike share one."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._alike: dict[object, Router] = {}

    def __missing__(self, mobility: Mobility) -> "Router":
        passages = tuple(leg for leg in self.network.spots.passages if _allows(mobility, leg))
        present = {area.terrain for area in self.network.scenery.board.areas}
        slow = tuple(sorted(each for each in mobility.slow if each[0] in present and each[1] > 1))
        key = passages, slow, mobility.indoors, mobility.risk
        if key not in self._alike:
            walking = Mobility(ladders=False, indoors=mobility.indoors, slow=slow)
            on_foot = self[walking] if passages else None
            self._alike[key] = Router(self.network, mobility._replace(slow=slow), passages, on_foot)
        self[mobility] = self._alike[key]
        return self[mobility]


class Router:
    """A Router knows the cheapest way between every two spots, for one `Mobility`."""

    def __init__(
        self,
        network: Network,
        mobility: Mobility,
        passages: tuple[Leg, ...],
        on_foot: "Router | None",
    ) -> None:
        self._network = network
        self._mobility = mobility
        self._points = network.spots.points
        self._passages: dict[tuple[int, int], Leg] = {}
        self._steps = [
            {link.spot: link.cost(mobility) for link in links if self._may_walk(start, link.spot)}
            for start, links in zip(self._points, network.walks, strict=True)
        ]
        for leg in passages:
            self._add_passage(leg)
        self.inches = self._all_pairs(on_foot)
        """It runs from each row's spot to each column's, and is infinite if there is no way."""
        self._entries = lru_cache(_REMEMBERED)(self._entries_of)
        self._next = lru_cache(2 * _REMEMBERED)(self._next_spot)

    def inches_from(self, at: Point) -> Inches:
        """Return roughly the movement that it takes to reach each spot."""
        spots, costs = self._entries(self._network.anchor(at))
        if len(spots) == 1:
            row: Inches = self.inches[spots[0]] + costs[0]
            return row
        found: Inches = (self.inches[spots] + costs[:, None]).min(axis=0, initial=np.inf)
        return found

    def route(self, start: Point, end: Point) -> Route | None:
        straight, mobility = self._straight(start, end), self._mobility
        if straight and not (mobility.slow and straight.cost(mobility) > straight.length):
            return straight
        routes = filter(None, (straight, self._winding(start, end)))
        return min(routes, key=lambda route: route.cost(mobility), default=None)

    def _straight(self, start: Point, end: Point) -> Route | None:
        level = self._network.scenery.levels[start.z]
        if start.z != end.z or not level.clear(start, end):
            return None
        if not (self._mobility.indoors or self._network.outdoors(start, end)):
            return None
        return Route(start, level.walk(start, end))

    def _winding(self, start: Point, end: Point) -> Route | None:
        network = self._network
        if not self._mobility.indoors and network.scenery.building_at(end):
            return None
        first, last = network.anchor(start), network.anchor(end)
        (ins, in_costs), (outs, out_costs) = self._entries(first), self._entries(last)
        if not (len(ins) and len(outs)):
            return None
        totals = self.inches[ins[:, None], outs] + in_costs[:, None] + out_costs
        row, column = divmod(int(totals.argmin()), len(outs))
        if totals[row, column] == np.inf:
            return None
        spot, goal = int(ins[row]), int(outs[column])
        legs: list[Leg] = []
        walk = [start, first, self._points[spot]]
        while spot != goal:
            following = self._next(spot, goal)
            if passage := self._passages.get((spot, following)):
                legs += (*self._without_needless_turns(walk), passage)
                walk = []
            walk.append(self._points[following])
            spot = following
        return Route(start, (*legs, *self._without_needless_turns([*walk, last, end])))

    def _without_needless_turns(self, walk: list[Point]) -> list[Leg]:
        level, mobility = self._network.scenery.levels[walk[0].z], self._mobility
        legs: list[Leg] = []
        start, reached = walk[0], walk[0]
        taut: tuple[Leg, ...] = ()
        for point in walk[1:]:
            if point == reached:
                continue
            short = self._straight(start, point)
            if short and mobility.slow and any(leg.ground for leg in short.legs):
                bent = Route(start, taut + level.walk(reached, point))
                short = short if short.cost(mobility) <= bent.cost(mobility) else None
            if short:
                taut = short.legs
            else:
                legs += taut
                start, taut = reached, level.walk(reached, point)
            reached = point
        return [*legs, *taut]

    def _may_walk(self, start: Point, spot: int) -> bool:
        return self._mobility.indoors or self._network.outdoors(start, self._points[spot])

    def _add_passage(self, leg: Leg) -> None:
        start, end = (self._network.spots.numbers[point] for point in (leg.start, leg.end))
        cost = leg.length + (0.0 if leg.kind is LegKind.LADDER else self._mobility.risk)
        open_to_it = self._mobility.indoors or not self._network.scenery.building_at(leg.end)
        if open_to_it and cost < self._steps[start].get(end, np.inf):
            self._steps[start][end] = cost
            self._passages[start, end] = leg

    def _all_pairs(self, on_foot: "Router | None") -> Inches:
        count = len(self._points)
        inches = np.full((count, count), np.inf, dtype=np.float32)
        for start, steps in enumerate(self._steps):
            inches[start, list(steps)] = [cost + _LEAST_COST for cost in steps.values()]
        np.fill_diagonal(inches, 0.0)
        if on_foot:
            # Every walk is known already, so only the ends of passages can shorten a route.
            ends = sorted({spot for pair in self._passages for spot in pair})
            return _floyd_warshall(np.minimum(inches, on_foot.inches), ends)
        for z in self._network.scenery.levels:
            spots = [spot for spot, point in enumerate(self._points) if point.z == z]
            level = np.ix_(spots, spots)
            inches[level] = _floyd_warshall(inches[level], range(len(spots)))
        return inches

    def _entries_of(self, anchor: Point) -> tuple[NDArray[np.intp], Inches]:
        """Return the spots by which an anchor joins the graph, and the cost of each."""
        links = [link for link in self._network.links(anchor) if self._may_walk(anchor, link.spot)]
        links = links or self._network.links(anchor)
        costs = [link.cost(self._mobility) for link in links]
        return np.array([link.spot for link in links], np.intp), np.array(costs, np.float32)

    def _next_spot(self, spot: int, goal: int) -> int:
        steps, left = self._steps[spot], self.inches[:, goal].item
        return min(steps, key=lambda step: steps[step] + left(step))


def _floyd_warshall(inches: Inches, by_way_of: Iterable[int]) -> Inches:
    through = np.empty_like(inches)
    for spot in by_way_of:
        np.add(inches[:, spot, None], inches[spot], out=through)
        np.minimum(inches, through, out=inches)
    return inches


def _allows(mobility: Mobility, leg: Leg) -> bool:
    match leg.kind:
        case LegKind.LADDER:
            return mobility.ladders
        case LegKind.CLIMB:
            return abs(leg.rise) <= mobility.climb
        case LegKind.JUMP:
            return -leg.rise <= mobility.jump
        case _:
            return mobility.gap > 0 and leg.length - 2 * STEP <= mobility.gap
