"""Points, bases and outlines. Everything is in inches: x runs east, y south and z up."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, hypot
from typing import NamedTuple, Protocol, TypeAlias

XY: TypeAlias = tuple[float, float]

RADIUS = 0.5
"""This is the radius of the usual round base."""
HEIGHT = 1.3
"""This is the height of a man-sized model."""
SLACK = 1e-6
"""Rounding may add this much to a measurement."""


class Point(NamedTuple):
    x: float
    y: float
    z: float = 0.0

    @property
    def xy(self) -> XY:
        return self.x, self.y

    def stepped(self, dx: float, dy: float) -> "Point":
        return Point(self.x + dx, self.y + dy, self.z)

    def part_way(self, to: "Point", share: float) -> "Point":
        x, y, z = self
        return Point(x + (to.x - x) * share, y + (to.y - y) * share, z + (to.z - z) * share)


class Body(Protocol):
    """A Body is anything that stands on a round base, whose middle is `at`."""

    @property
    def at(self) -> Point: ...
    @property
    def radius(self) -> float: ...
    @property
    def height(self) -> float: ...


class Base(NamedTuple):
    """A Base is a body that is no model, such as the room that one would take elsewhere."""

    at: Point
    radius: float = RADIUS
    height: float = HEIGHT


def gap(a: Body, b: Body) -> float:
    """Return the inches between two bases, as a tape measures them.

    >>> gap(Base(Point(0, 0)), Base(Point(3, 4)))
    4.0
    """
    return max(0.0, dist(a.at, b.at) - a.radius - b.radius)


def overlaps(at: Point, radius: float, bodies: Iterable[Body]) -> bool:
    reach = radius - SLACK
    return any(dist(at, body.at) < reach + body.radius for body in bodies)


def share_nearest(x: float, y: float, a: Sequence[float], b: Sequence[float]) -> float:
    """Return how far from `a` to `b`, from 0 to 1, the line comes nearest to a place."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1.0)
    return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share


def to_segment(x: float, y: float, a: Sequence[float], b: Sequence[float]) -> float:
    """Return the distance from a place to a line between two ends, seen from above.

    >>> to_segment(1, 2, (0, 0), (5, 0))
    2.0
    """
    share = share_nearest(x, y, a, b)
    return hypot(a[0] + (b[0] - a[0]) * share - x, a[1] + (b[1] - a[1]) * share - y)


def crossing(
    a: Sequence[float], b: Sequence[float], c: Sequence[float], d: Sequence[float]
) -> float | None:
    """Return how far from `a` to `b`, from 0 to 1, the line meets that from `c` to `d`.

    >>> crossing((0, 0), (4, 0), (1, -1), (1, 1))
    0.25
    """
    dx, dy, ex, ey = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    turn = dx * ey - dy * ex
    if not turn:
        return None
    px, py = c[0] - a[0], c[1] - a[1]
    share = (px * ey - py * ex) / turn
    return share if 0.0 <= share <= 1.0 and 0.0 <= (px * dy - py * dx) / turn <= 1.0 else None


def between(a: XY, b: XY, share: float) -> XY:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Sequence[float], b: Sequence[float]) -> XY:
    """Return a step of one inch from `a` toward `b`, seen from above. It is east if they meet."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = hypot(dx, dy)
    return (dx / length, dy / length) if length else (1.0, 0.0)


def sides(outline: Sequence[XY]) -> Iterator[tuple[XY, XY]]:
    return zip(outline, (*outline[1:], outline[0]), strict=True)


def inside(x: float, y: float, outline: Sequence[XY]) -> bool:
    """Return whether a place lies within an outline of any shape.

    >>> inside(1, 1, [(0, 0), (3, 0), (0, 3)]), inside(2, 2, [(0, 0), (3, 0), (0, 3)])
    (True, False)
    """
    within = False
    ax, ay = outline[-1]
    for bx, by in outline:
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            within = not within
        ax, ay = bx, by
    return within


def to_outline(x: float, y: float, outline: Sequence[XY]) -> float:
    """Return the distance to an outline from outside it, and 0 from within."""
    if inside(x, y, outline):
        return 0.0
    return min(to_segment(x, y, a, b) for a, b in sides(outline))


def middle(outline: Sequence[XY]) -> XY:
    return sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline)


def rectangle(west: float, north: float, east: float, south: float) -> tuple[XY, ...]:
    return (west, north), (east, north), (east, south), (west, south)


def extent(outline: Sequence[XY]) -> float:
    """Return the square inches within an outline.

    >>> extent(rectangle(1, 1, 4, 3))
    6.0
    """
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides(outline))) / 2
