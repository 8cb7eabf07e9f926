"""Builds a board of tunnels and chambers from a seed. Each of those is one section."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple, TypeAlias

from wyrdhouse.battle.table import Area, Board, Building, Floor, Layout, Solid, Stairway, Tabletop
from wyrdhouse.battle.table.geometry import XY, rectangle

SIDE = 48
SECTION, PLANKS = "sewer-floor", "planks"
"""These are kinds of terrain. A rule says which of the four floors a section has."""

_LINES = (5, 14, 24, 34, 43)
"""Tunnels run along these, both ways, and chambers lie where they cross."""
_LAST = len(_LINES) - 1
_MIDDLE = (2, 2)
_PILLARS = (_LINES[_MIDDLE[0]] - 3, _LINES[_MIDDLE[0]] + 2)
"""Pillars stand in the middle chamber, at these inches along both axes."""
_CHAMBERS = 9
_LOOPS = 0.55
"""This share is dug of the tunnels that are not needed to join everything up."""
_PLANKED = 0.3
_WALK = 1.5
"""A plank walk or a gallery is so many inches wide."""
_NAMES = (
    "Cesspit", "Crypt", "Culvert", "Bone Pit", "Old Baths", "Outfall", "Overflow", "Pump Room",
    "Rat Nest", "Silt Trap", "Sluice", "Sump", "Undercroft", "Vault", "Weir", "Well",
)  # fmt: skip

Node: TypeAlias = tuple[int, int]
"""It is the column and row of a crossing. One beyond the lines is a way off the board."""
Link: TypeAlias = tuple[Node, Node]


class Rectangle(NamedTuple):
    west: float
    north: float
    east: float
    south: float

    @property
    def outline(self) -> tuple[XY, ...]:
        """Its first side is a long one, which is the way that planks are drawn."""
        corners = rectangle(*self)
        return corners if self.is_wide else (*corners[1:], corners[0])

    @property
    def is_wide(self) -> bool:
        return self.east - self.west >= self.south - self.north

    def squares(self) -> Iterator[tuple[int, int]]:
        west, north, east, south = map(int, self)
        return product(range(west, east), range(north, south))


def sewer_table(seed: int | str, layout: Layout = Layout.CITY) -> Tabletop:
    return Tabletop(sewer(seed, layout))


def sewer(seed: int | str, layout: Layout = Layout.CITY) -> Board:
    """The same seed gives the same board in any process. The first chamber is the middle one."""
    random = Random(f"sewer {layout} {seed}")
    links, rooms = _one_tunnel(random) if layout == Layout.STREET else _network(random)
    chambers = {node: _chamber(node, random) for node in rooms}
    tunnels = list(_tunnels(links, chambers, random))
    names = ["Great Cistern", *random.sample(_NAMES, len(chambers) - 1)]
    sections = [*chambers.values(), *tunnels]
    roomy = (box for box in tunnels if min(box.east - box.west, box.south - box.north) >= 2 * _WALK)
    walks = [_walk_along(box, random) for box in roomy if random.random() < _PLANKED]
    galleries = list(_galleries(list(chambers.values()), random))
    planked = [(box.outline, 0.0) for box in walks]
    planked += [(floor.outline, floor.z) for floor, _ in galleries if floor.walkway]
    floors = (
        Area(id=f"section-{number}", terrain=SECTION, outline=box.outline)
        for number, box in enumerate(sections, 1)
    )
    planks = (
        Area(id=f"planks-{number}", terrain=PLANKS, outline=outline, z=z)
        for number, (outline, z) in enumerate(planked, 1)
    )
    pillars = (Rectangle(x, y, x + 1, y + 1) for x, y in product(_PILLARS, repeat=2))
    return Board(
        name=f"Sewers {seed}",
        width=SIDE,
        depth=SIDE,
        buildings=tuple(
            Building(id=name.lower().replace(" ", "-"), name=name, outline=rectangle(*box))
            for name, box in zip(names, chambers.values(), strict=True)
        ),
        floors=tuple(floor for floor, _ in galleries),
        ladders=tuple(ladder for _, ladder in galleries),
        areas=(*floors, *planks),
        solids=tuple(Solid(outline=box.outline) for box in (*_rock(sections), *pillars)),
    )


def _network(random: Random) -> tuple[list[Link], list[Node]]:
    """Join every crossing, with some loops, four ways into the middle and two off each edge."""
    nodes = [(column, row) for column in range(len(_LINES)) for row in range(len(_LINES))]
    possible = [(a, b) for a in nodes for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in nodes]
    random.shuffle(possible)
    links, joined = [], {node: {node} for node in nodes}
    for a, b in sorted(possible, key=lambda link: _MIDDLE not in link):
        if b not in joined[a] or random.random() < _LOOPS:
            links.append((a, b))
            both = joined[a] | joined[b]
            joined |= dict.fromkeys(both, both)
    for inner, outer in ((0, -1), (_LAST, _LAST + 1)):
        links += [((n, inner), (n, outer)) for n in random.sample(range(1, _LAST), 2)]
        links += [((inner, n), (outer, n)) for n in random.sample(range(1, _LAST), 2)]
    others = [node for node in nodes if node != _MIDDLE]
    inside = [node for node in others if {0, _LAST}.isdisjoint(node)]
    near = random.sample(inside, _CHAMBERS // 2)
    far = random.sample([node for node in others if node not in inside], _CHAMBERS // 2)
    return links, [_MIDDLE, *near, *far]


def _one_tunnel(random: Random) -> tuple[list[Link], list[Node]]:
    """Wind one tunnel from north to south, with a chamber at each end for a warband to start in."""
    first, last = random.choice((1, 3)), random.choice((1, 3))
    path = [(first, -1), (first, 0), (first, 1), (2, 1), _MIDDLE, (2, 3)]
    path += [(last, 3), (last, _LAST), (last, _LAST + 1)]
    return list(pairwise(path)), [_MIDDLE, path[1], path[-2]]


def _chamber(node: Node, random: Random) -> Rectangle:
    x, y = _LINES[node[0]], _LINES[node[1]]
    west, north, east, south = random.choices((5, 6) if node == _MIDDLE else (3, 4), k=4)
    return Rectangle(x - west, y - north, x + east, y + south)


def _tunnels(
    links: Sequence[Link], chambers: dict[Node, Rectangle], random: Random
) -> Iterator[Rectangle]:
    """A crossing with no chamber belongs to the first tunnel that reaches it."""
    columns, rows = ([_tunnel_sides(line, random) for line in _LINES] for _ in "xy")
    taken = dict(chambers)

    def end(node: Node, axis: int, toward: int) -> float:
        """Return where a tunnel stops that runs to a node, up the axis if `toward` is 1."""
        if not 0 <= node[axis] <= _LAST:
            return SIDE * toward
        if node in taken:
            return taken[node][axis + 2 * (1 - toward)]
        (west, east), (north, south) = columns[node[0]], rows[node[1]]
        taken[node] = Rectangle(west, north, east, south)
        return taken[node][axis + 2 * toward]

    for a, b in map(sorted, links):
        axis = int(a[0] == b[0])
        start, stop = end(a, axis, 0), end(b, axis, 1)
        low, high = columns[a[0]] if axis else rows[a[1]]
        if start < stop:
            yield Rectangle(low, start, high, stop) if axis else Rectangle(start, low, stop, high)


def _tunnel_sides(line: int, random: Random) -> tuple[int, int]:
    before, after = random.choice(((2, 2), (2, 2), (1, 2), (2, 1)))
    return line - before, line + after


def _walk_along(tunnel: Rectangle, random: Random) -> Rectangle:
    west, north, east, south = tunnel
    if tunnel.is_wide:
        north = random.choice((north, south - _WALK))
        return Rectangle(west, north, east, north + _WALK)
    west = random.choice((west, east - _WALK))
    return Rectangle(west, north, west + _WALK, south)


def _galleries(chambers: Sequence[Rectangle], random: Random) -> Iterator[tuple[Floor, Stairway]]:
    """Put a gallery of planks or stone along a wall of the middle chamber and of some others."""
    for west, north, east, south in (chambers[0], *random.sample(chambers[1:], len(chambers) // 3)):
        z, x = random.choice((2.0, 3.0)), random.choice((west + 1, east - 1))
        wall, inward = random.choice(((north, 1), (south, -1)))
        low, high = sorted((wall, wall + inward * _WALK))
        outline = rectangle(west, low, east, high)
        foot, top = wall + inward * (_WALK + 0.6), wall + inward * _WALK / 2
        yield (
            Floor(outline=outline, z=z, walkway=random.random() < 0.65),
            Stairway(foot=(x, foot, 0), top=(x, top, z)),
        )


def _rock(dug: Sequence[Rectangle]) -> Iterator[Rectangle]:
    """Cover all that is not dug out with a few rectangles."""
    left = set(Rectangle(0, 0, SIDE, SIDE).squares()).difference(*(box.squares() for box in dug))
    while left:
        west, north = min(left)
        east, south = west + 1, north + 1
        while (west, south) in left:
            south += 1
        while left.issuperset(Rectangle(east, north, east + 1, south).squares()):
            east += 1
        box = Rectangle(west, north, east, south)
        left.difference_update(box.squares())
        yield box
