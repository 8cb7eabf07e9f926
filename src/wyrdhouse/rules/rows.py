"""Merging rows into a chart. A new row takes its scores from whichever rows held them."""

from collections.abc import Iterable, Iterator, Mapping

from wyrdhouse.rules.schema import ENDLESS, score_ranges
from wyrdhouse.rules.tree import Node

ROWS = "rows"
"""A chart or a verb keeps its rows in the field of this name."""

_Span = tuple[int, int]
_MOST_LISTED = 100


def spans_of(key: str) -> list[_Span]:
    """Return the scores of a row. A key that is no score has none, and is left to the schema."""
    try:
        return list(score_ranges(key))
    except ValueError:
        return []


def carved(rows: Mapping[str, Node], new_keys: Iterable[str]) -> dict[str, Node]:
    """Take the scores of the new rows out of the old. A row that is named again stays whole."""
    new = list(new_keys)
    taken = sorted(span for key in new for span in spans_of(key))
    kept = {}
    for key, row in rows.items():
        spans = [] if key in new else spans_of(key)
        left = [part for span in spans for part in _without(span, taken)]
        if left == spans:
            kept[key] = row
        elif left:
            kept[", ".join(map(_written, left))] = row
    return kept


def in_order(rows: Mapping[str, Node]) -> dict[str, Node]:
    return {key: rows[key] for key in sorted(rows, key=spans_of)}


def shared_score(ones: Iterable[str], others: Iterable[str]) -> int | None:
    """Return a score that both sets of rows hold, if there is one."""
    sides = enumerate((ones, others))
    spans = sorted((span, side) for side, keys in sides for key in keys for span in spans_of(key))
    reached = [-ENDLESS, -ENDLESS]
    for (low, high), side in spans:
        if low <= reached[1 - side]:
            return low
        reached[side] = max(reached[side], high)
    return None


def _without(span: _Span, taken: Iterable[_Span]) -> Iterator[_Span]:
    low, high = span
    for start, end in taken:
        if start <= high and end >= low:
            if low < start:
                yield low, start - 1
            low = end + 1
    if low <= high:
        yield low, high


def _written(span: _Span) -> str:
    low, high = span
    if high == ENDLESS:
        return f"{low}+"
    if high < 0:  # A range cannot end below 0.
        return ", ".join(map(str, range(max(low, high - _MOST_LISTED), high + 1)))
    return f"{low}-{high}" if low < high else str(low)
