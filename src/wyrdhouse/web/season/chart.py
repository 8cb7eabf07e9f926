"""This module places the rating chart's lines and labels. `season/chart.html` draws them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

_MOST_TICKS = 6
_COLOURS = 8


class Tick(NamedTuple):
    value: int
    at: float


def _round_step(span: int) -> int:
    """
    >>> _round_step(3), _round_step(70), _round_step(2000)
    (1, 20, 500)
    """
    steps: Iterator[int] = (figure * 10**power for power in count() for figure in (1, 2, 5))
    return next(step for step in steps if span <= step * _MOST_TICKS)


class RatingChart:
    left, right, top, bottom = 38, 348, 10, 200

    def __init__(
        self, history: Mapping[str, Sequence[tuple[int, int]]], names: Mapping[str, str]
    ) -> None:
        battles, ratings = zip(*(point for each in history.values() for point in each), strict=True)
        step = _round_step(max(ratings) - min(ratings))
        self._low, self._high = min(ratings) // step * step, (max(ratings) // step + 1) * step
        fought = sorted(set(battles))  # A withdrawn battle leaves no gap.
        self._places = {battle: place for place, battle in enumerate(fought)}
        self._last = max(len(fought) - 1, 1)
        self.ratings = [Tick(r, self._y(r)) for r in range(self._low, self._high + 1, step)]
        self.battles = [Tick(n, self._x(n)) for n in fought[:: _round_step(self._last)]]
        self.traces = [
            {
                "warband": warband,
                "name": names[warband],
                "points": " ".join(f"{self._x(n)},{self._y(rating)}" for n, rating in points),
                "end": (self._x(points[-1][0]), self._y(points[-1][1])),
                "first": points[0][1],
                "last": points[-1][1],
                "colour": index % _COLOURS,
                "is_dashed": index // _COLOURS % 2 == 1,
            }
            for index, (warband, points) in enumerate(history.items())
        ]

    def _x(self, battle: int) -> float:
        return round(self.left + (self.right - self.left) * self._places[battle] / self._last, 1)

    def _y(self, rating: int) -> float:
        height: float = (rating - self._low) / (self._high - self._low)
        return round(self.bottom - (self.bottom - self.top) * height, 1)
