"""Finding the entry that a typed name means. Of those that fit equally well, the first wins."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.names import name_key, nearest
from wyrdhouse.rules import Entry
from wyrdhouse.warband.grades import Grade, Published

E = TypeVar("E", bound=Entry)

_PLURALS = (("s", ""), ("es", ""), ("men", "man"), ("ves", "f"), ("ies", "y"))
_TYPOS_BY_LENGTH = (4, 9, 15)
"""A name of each of these lengths may hold one more typing error."""
_MOST_WORDS = 8
_FILLERS = frozenset({"a", "and", "from", "of", "the", "warband", "list", "roster", "mordheim"})
_GRADE = re.compile(r" ?\((?:[1-3][a-c]|core)\)", re.IGNORECASE)


class NameMatch(NamedTuple, Generic[E]):
    entry: E
    is_exact: bool
    """If it is not exact, the player must be told what was matched."""


def exact(name: str, entries: Sequence[E]) -> E | None:
    """Find an entry by its id, name or other name, or by the plural of one."""
    place = _index(entries).exact(name)
    return None if place is None else entries[place]


def match(name: str, entries: Sequence[E]) -> NameMatch[E] | None:
    """Find an entry exactly, or with a typing error or two, or with its words cut short."""
    index = _index(entries)
    for find in (_Index.exact, _Index.misspelt, _Index.abbreviated):
        if (place := find(index, name)) is not None:
            return NameMatch(entries[place], is_exact=find is _Index.exact)
    return None


def match_by_words(name: str, entries: Sequence[E]) -> NameMatch[E] | None:
    """Match the whole name, or failing that some of its words: "Mercenaries of Middenheim"."""
    if found := match(name, entries):
        return found
    typed = _words(name)[:_MOST_WORDS]
    spans = [
        " ".join(typed[start : start + length])
        for length in range(len(typed) - 1, 0, -1)
        for start in range(len(typed) - length, -1, -1)
    ]
    hits = [(span, hit.entry) for span in spans if (hit := match(span, entries))]
    # An entry's own name says more than a nickname does.
    by_name = (entry for span, entry in hits if _typos(name_key(span), name_key(entry.name)) <= 2)
    best = next(by_name, hits[0][1] if hits else None)
    return NameMatch(best, is_exact=False) if best else None


def match_every_word(name: str, entries: Sequence[E]) -> NameMatch[E] | None:
    """Match by words, but only if the entry's own names account for all of them.

    So "Mercenaries of Middenheim" is Middenheim, but "Dwarf Rangers" are not just any Dwarfs.
    """
    found = match_by_words(name, entries)
    if found is None or match(name, entries):
        return found
    own = {word for each in (found.entry.name, *found.entry.aka) for word in _words(each)}
    others = (word for word in _words(name) if word not in _FILLERS)
    is_covered = all(any(_is_same_word(word, known) for known in own) for word in others)
    return found if is_covered else None


def _is_same_word(typed: str, known: str) -> bool:
    return known in _forms(typed) or (len(typed) > _TYPOS_BY_LENGTH[0] and _typos(typed, known) < 2)


def likely(name: str, entries: Sequence[E]) -> list[E]:
    """Return the few entries that a name may have meant, for a person to pick from."""
    by_name = {each.name: each for each in reversed(entries)}
    by_words = match_by_words(name, entries)
    names = [*([by_words.entry.name] if by_words else []), *nearest(name, by_name)]
    return [by_name[each] for each in dict.fromkeys(names)]


def without_grade(name: str) -> str:
    """Drop the grade that a catalogue puts after a name, and an article that it moves there.

    >>> without_grade("Restless Dead, The (1c)")
    'Restless Dead'
    """
    return _GRADE.sub("", name).strip().removesuffix(", The")


def slug(name: str) -> str:
    """Return the id that an entry of that name would have.

    >>> slug("Thief's Cloak")
    'thiefs-cloak'
    """
    return "-".join(_words(name)) or "unnamed"


def _words(name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(name_key, re.split(r"[^\w'’]+", name))))


def _forms(key: str) -> Iterator[str]:
    """Yield a name as it was typed, and then its possible singulars and its plural."""
    yield key
    yield from (key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))
    yield f"{key}s"


def _typos(typed: str, known: str) -> int:
    from rapidfuzz.distance import OSA

    return OSA.distance(typed, known)


_Names = tuple[str, str, tuple[str, ...], bool, bool, bool]
"""These are an entry's ref, its name and its other names, and then whether it is incidental, a
club's, and published outside the rulebook."""


class _Index:
    """An index finds the position of an entry among those from which it was built."""

    def __init__(self, entries: Sequence[_Names]) -> None:
        self._places: dict[str, int] = {}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._words = [_words(name) for _, name, *_ in entries]
        usual = [place for place, (*_, is_rare, _, _) in enumerate(entries) if not is_rare]
        # Of incidental entries the last wins, since a club's come after the game's.
        incidental = sorted(set(range(len(entries))).difference(usual), reverse=True)
        own = [(ref.partition(".")[2], name) for ref, name, *_ in entries]
        others = [aka for _, _, aka, *_ in entries]
        for places in (usual, incidental):
            self._add((place, own[place]) for place in places)
            self._add((place, others[place]) for place in places)
        # A supplement leaves a name to a club, which may have had it first.
        for place in (place for place, (*_, is_clubs, _) in enumerate(entries) if is_clubs):
            for key in map(name_key, (*own[place], *others[place])):
                *_, is_clubs, is_later = entries[self._places[key]]
                if is_later and not is_clubs:
                    self._places[key] = place

    def _add(self, names_by_place: Iterable[tuple[int, Iterable[str]]]) -> None:
        for place, names in names_by_place:
            for key in map(name_key, names):
                if key not in self._places and len(key) >= _TYPOS_BY_LENGTH[0]:
                    self._by_initial[key[0]].append(key)
                self._places.setdefault(key, place)

    def exact(self, name: str) -> int | None:
        forms = _forms(name_key(name))
        return next((self._places[form] for form in forms if form in self._places), None)

    def misspelt(self, name: str) -> int | None:
        key = name_key(name)
        allowed = sum(len(key) >= length for length in _TYPOS_BY_LENGTH)
        near = [
            (typos, self._places[known])
            for form in _forms(key)
            for known in self._by_initial.get(key[:1], ())
            if abs(len(form) - len(known)) <= allowed and (typos := _typos(form, known)) <= allowed
        ]
        return min(near)[1] if near else None

    def abbreviated(self, name: str) -> int | None:
        """Find a name of which each word is the start, and one is whole, as in T. Leathers."""
        typed = _words(name)
        for place, known in enumerate(self._words):
            if len(typed) == len(known) > 1 and known[0].startswith(typed[0]):
                pairs = list(zip(typed, known, strict=True))
                if all(b.startswith(a) for a, b in pairs) and any(a == b for a, b in pairs):
                    return place
        return None


_cached_index = lru_cache(maxsize=256)(_Index)


def _index(entries: Sequence[Entry]) -> _Index:
    names = [(e.ref, e.name, e.aka, e.is_incidental, e.is_a_clubs, _is_later(e)) for e in entries]
    return _cached_index(tuple(names))


def _is_later(entry: Entry) -> bool:
    return isinstance(entry, Published) and entry.grade not in (None, Grade.CORE)
