"""Which entry a typed name means."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.names import squash
from wyrdhouse.rules import Entry

E = TypeVar("E", bound=Entry)

_PLURALS = (("s", ""), ("es", ""), ("men", "man"), ("ves", "f"), ("ies", "y"))
_LETTERS_A_SLIP = 6
_SHORTEST_WITH_A_SLIP = 4


class Match(NamedTuple, Generic[E]):
    entry: E
    is_exact: bool
    """If not, the player must be told what was matched."""


def exact(name: str, entries: Iterable[E]) -> E | None:
    """By id, name or other name, or the plural of one. The first entry wins a tie."""
    entries = list(entries)
    for form in _singulars(squash(name)):
        for other_names in (False, True):
            for entry in entries:
                if form in _keys(entry.aka if other_names else (entry.id, entry.name)):
                    return entry
    return None


def match(name: str, entries: Sequence[E]) -> Match[E] | None:
    """Exactly, or with a slip or two of the pen, or with words cut short."""
    if found := exact(name, entries):
        return Match(found, is_exact=True)
    found = _misspelt(name, entries) or _abbreviated(name, entries)
    return Match(found, is_exact=False) if found else None


def mentioned(name: str, entries: Sequence[E]) -> Match[E] | None:
    """As `match`, or failing that by some of its words: "Mercenaries of Middenheim"."""
    if found := match(name, entries):
        return found
    typed = _words(name)[:8]
    spans = [
        " ".join(typed[start : start + length])
        for length in range(len(typed) - 1, 0, -1)
        for start in range(len(typed) - length, -1, -1)
    ]
    hits = [(span, hit.entry) for span in spans if (hit := match(span, entries))]
    # An entry's own name says more than a nickname does.
    by_name = (entry for span, entry in hits if _slips(squash(span), squash(entry.name)) <= 2)
    best = next(by_name, hits[0][1] if hits else None)
    return Match(best, is_exact=False) if best else None


def slug(name: str) -> str:
    """The id that an entry of that name would have.

    >>> slug("Thief's Cloak")
    'thiefs-cloak'
    """
    return "-".join(_words(name)) or "unnamed"


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(squash, re.split(r"[^\w'’]+", name))))


@lru_cache(maxsize=4096)
def _keys(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(squash, names))


def _singulars(key: str) -> Iterator[str]:
    yield key
    yield from (key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))
    yield f"{key}s"


def _slips(typed: str, known: str) -> int:
    from rapidfuzz.distance import OSA

    return OSA.distance(typed, known)


def _misspelt(name: str, entries: Sequence[E]) -> E | None:
    key = squash(name)
    if len(key) < _SHORTEST_WITH_A_SLIP:
        return None
    allowed = min(3, 1 + (len(key) - 3) // _LETTERS_A_SLIP)
    near = [
        (slips, index)
        for index, entry in enumerate(entries)
        for known in _keys((entry.id, entry.name, *entry.aka))
        if known[:1] == key[0] and len(known) >= _SHORTEST_WITH_A_SLIP
        for form in _singulars(key)
        if (slips := _slips(form, known)) <= allowed
    ]
    return entries[min(near)[1]] if near else None


def _abbreviated(name: str, entries: Sequence[E]) -> E | None:
    """Each word begins one of the entry's, and one is whole, as in T. Leathers."""
    typed = _words(name)
    for entry in entries:
        known = _words(entry.name)
        if len(typed) == len(known) > 1:
            pairs = list(zip(typed, known, strict=True))
            if all(full.startswith(cut) for cut, full in pairs) and any(a == b for a, b in pairs):
                return entry
    return None
