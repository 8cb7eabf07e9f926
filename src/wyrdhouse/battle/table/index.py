"""A spatial index, which quickly finds the pieces of scenery that a line could touch."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import or_
from typing import Generic, TypeVar

from wyrdhouse.battle.table.geometry import XY

T = TypeVar("T")

_ORIGIN = 400
"""It is added to every coordinate, so that none is negative."""
_SPAN = 2 * _ORIGIN
_ACROSS_ANY_BOARD = _ORIGIN / 4


class SpatialIndex(Generic[T]):
    """It keeps each piece's extent along both axes and both diagonals, to the inch.

    The pieces that begin before a coordinate, and those that end after it, are sets held as
    bits. A query is eight look-ups, however long its line is. Answers keep the pieces' order.

    >>> index = SpatialIndex([("gate", [(4, 0), (4, 2)]), ("well", [(30, 2)])])
    >>> index.along(0, 1, 9, 1)
    ['gate']
    >>> index.near(0, 0, reach=10**6)
    ['gate', 'well']
    """

    def __init__(self, pieces: Iterable[tuple[T, Sequence[XY]]], margin: float = 0.0) -> None:
        self._pieces: list[T] = []
        begins = [[0] * _SPAN for _ in range(4)]
        ends = [[0] * _SPAN for _ in range(4)]
        for number, (piece, corners) in enumerate(pieces):
            self._pieces.append(piece)
            extents = zip(*((x, y, x + y, x - y) for x, y in corners), strict=True)
            for axis, extent in enumerate(extents):
                pad = margin if axis < 2 else margin * 1.42
                begins[axis][int(min(extent) - pad + _ORIGIN)] |= 1 << number
                ends[axis][int(max(extent) + pad + _ORIGIN)] |= 1 << number
        self._begun = [list(accumulate(row, or_)) for row in begins]
        self._unended = [list(accumulate(reversed(row), or_))[::-1] for row in ends]

    def along(self, ax: float, ay: float, bx: float, by: float) -> list[T]:
        """Return every piece within the margin of a line on the board, and a few more."""
        begun, unended = self._begun, self._unended
        a, b = int(ax + _ORIGIN), int(bx + _ORIGIN)
        found = begun[0][b] & unended[0][a] if a < b else begun[0][a] & unended[0][b]
        a, b = int(ay + _ORIGIN), int(by + _ORIGIN)
        found &= begun[1][b] & unended[1][a] if a < b else begun[1][a] & unended[1][b]
        if not found:
            return []
        a, b = int(ax + ay + _ORIGIN), int(bx + by + _ORIGIN)
        found &= begun[2][b] & unended[2][a] if a < b else begun[2][a] & unended[2][b]
        a, b = int(ax - ay + _ORIGIN), int(bx - by + _ORIGIN)
        found &= begun[3][b] & unended[3][a] if a < b else begun[3][a] & unended[3][b]
        return self._listed(found)

    def near(self, x: float, y: float, reach: float = 0.0) -> list[T]:
        """Return every piece within the margin and `reach` of a place, and a few more."""
        begun, unended = self._begun, self._unended
        x, y, reach = x + _ORIGIN, y + _ORIGIN, min(reach, _ACROSS_ANY_BOARD)
        return self._listed(
            begun[0][int(x + reach)]
            & unended[0][int(x - reach)]
            & begun[1][int(y + reach)]
            & unended[1][int(y - reach)]
        )

    def _listed(self, found: int) -> list[T]:
        pieces, listed = self._pieces, []
        while found:
            lowest = found & -found
            listed.append(pieces[lowest.bit_length() - 1])
            found ^= lowest
        return listed
