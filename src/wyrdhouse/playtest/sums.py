"""A playtest keeps only running sums, and works out its statistics from them."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
_NORMAL = NormalDist()
_Z = _NORMAL.inv_cdf(1 - ALPHA / 2)


class FigureKey(NamedTuple):
    """A key names a figure. With `versus`, the figure is this arm's less that one's."""

    arm: int
    group: str
    measure: str
    versus: int | None = None


class Estimate(NamedTuple):
    """An estimate is a mean with its 95% interval."""

    mean: float
    low: float
    high: float


class Sum(NamedTuple):
    n: int = 0
    total: float = 0
    squares: float = 0

    def plus(self, other: "Sum") -> "Sum":
        return Sum(self.n + other.n, self.total + other.total, self.squares + other.squares)

    def mean(self) -> Estimate:
        if self.n < 2:
            return Estimate(self.total, self.total, self.total)
        mean, freedom = self.total / self.n, self.n - 1
        variance = max(0, self.squares - self.total * mean) / freedom
        # Student's t, by the first terms of its expansion about the normal.
        t = (
            _Z
            + (_Z**3 + _Z) / (4 * freedom)
            + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
        )
        half = t * sqrt(variance / self.n)
        return Estimate(mean, mean - half, mean + half)

    def share(self) -> Estimate:
        """Return Wilson's interval, which holds near 0 and 1. For parts of one it is too wide.

        >>> [round(each, 3) for each in Sum(10, 0, 0).share()]
        [0.0, 0, 0.278]
        """
        if not self.n:
            return Estimate(0, 0, 1)
        share, spread = self.total / self.n, _Z**2 / self.n
        half = sqrt(spread * (share * (1 - share) + spread / 4))
        low, high = ((share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
        return Estimate(share, max(0, low), min(1, high))

    def change_in_share(self) -> Estimate:
        """Return Agresti and Min's interval of paired differences, which always has some width.

        >>> [round(each, 3) for each in Sum(6, 0, 0).change_in_share()]
        [0.0, -0.245, 0.245]
        """
        n, mean = self.n + 2, self.total / max(1, self.n)
        middle, half = self.total / n, _Z * sqrt(self.squares + 1 - self.total**2 / n) / n
        return Estimate(mean, max(-1, middle - half), min(1, middle + half))

    def p_value(self) -> float:
        """Return the p-value of paired differences, by McNemar's test."""
        return 2 * _NORMAL.cdf(-abs(self.total) / sqrt(self.squares)) if self.squares else 1


class Sums(dict[FigureKey, Sum]):
    def __missing__(self, key: FigureKey) -> Sum:
        return Sum()

    def observe(self, key: FigureKey, value: float) -> None:
        self[key] = self[key].plus(Sum(1, value, value * value))

    def absorb(self, others: Iterable[tuple[FigureKey, Sum]]) -> None:
        for key, other in others:
            self[key] = self[key].plus(other)


def clear_differences(p_values: Mapping[FigureKey, float]) -> Sequence[FigureKey]:
    """Apply Holm's method, so that the chance of any false claim is `ALPHA` at most."""
    ranked = sorted(p_values, key=p_values.__getitem__)
    for rank, key in enumerate(ranked):
        if p_values[key] > ALPHA / (len(ranked) - rank):
            return ranked[:rank]
    return ranked
