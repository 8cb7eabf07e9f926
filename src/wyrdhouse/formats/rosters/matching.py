"""Finding the entry that a typed name means.

Of those that fit equally well, `Precedence` decides, and then the first wins. An entry that gives
way is taken for a name that is only near its own if no other is.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.names import name_key, nearest
from wyrdhouse.rules import Entry
from wyrdhouse.rules.content import Precedence
from wyrdhouse.warband.lists import WarriorType, by_last_word

E = TypeVar("E", bound=Entry)
R = TypeVar("R", bound=Entry)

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

    @property
    def is_a_last_resort(self) -> bool:
        return self.entry.gives_way and not self.is_exact


def yields_to(found: NameMatch[E] | None, rival: NameMatch[R] | None) -> bool:
    """Tell whether a name means `rival`, which is of another kind, rather than `found`."""
    if found is None or rival is None:
        return rival is not None
    if not (found.entry.gives_way or rival.entry.gives_way):
        return False
    return (rival.is_exact, found.entry.gives_way) > (found.is_exact, rival.entry.gives_way)


def exact(name: str, entries: Sequence[E]) -> E | None:
    """Find an entry by its id, name or other name, or by the plural of one."""
    place = _index(entries).exact(name)
    return None if place is None else entries[place]


def match(name: str, entries: Sequence[E]) -> NameMatch[E] | None:
    """Find an entry exactly, or with a typing error or two, or with its words cut short."""
    index = _index(entries)
    if (place := index.exact(name)) is not None:
        return NameMatch(entries[place], is_exact=True)
    places = (index.misspelt(name), index.abbreviated(name))
    near = (NameMatch(entries[place], is_exact=False) for place in places if place is not None)
    return min(near, key=lambda each: each.entry.gives_way, default=None)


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
    if found := exact(name, entries):
        return NameMatch(found, is_exact=True)
    usual = [each for each in entries if not each.gives_way]
    later = [each for each in entries if each.gives_way]
    return _with_every_word(name, usual) or _with_every_word(name, later)


def _with_every_word(name: str, entries: Sequence[E]) -> NameMatch[E] | None:
    found = match_by_words(name, entries)
    if found is None or match(name, entries):
        return found
    return None if without_words_of(name, found.entry) else found


def without_words_of(name: str, entry: Entry) -> str:
    """Return what is left of a name without fillers, and the words of an entry's own names."""
    own = {word for each in (entry.name, *entry.aka) for word in _words(each)}
    others = (word for word in _words(name) if word not in _FILLERS)
    return " ".join(word for word in others if not any(_is_same_word(word, x) for x in own))


def match_last_word(name: str, types: Sequence[WarriorType]) -> WarriorType | None:
    known = by_last_word(types)
    return next((known[form] for form in _forms(name_key(name)) if form in known), None)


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


_Names = tuple[str, str, tuple[str, ...], Precedence]
"""These are an entry's id, its name, its other names and its claim to them."""


class _Index:
    """An index finds the position of an entry among those from which it was built."""

    def __init__(self, entries: Sequence[_Names]) -> None:
        self._places: dict[str, int] = {}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._gives_way = [claim >= Precedence.SUPPLEMENT for *_, claim in entries]
        self._words = [_words(name) for _, name, *_ in entries]
        for precedence in Precedence:
            places = [place for place, (*_, claim) in enumerate(entries) if claim is precedence]
            self._add((place, entries[place][:2]) for place in places)
            self._add((place, entries[place][2]) for place in places)

    def _add(self, names_by_place: Iterable[tuple[int, Iterable[str]]]) -> None:
        for place, names in names_by_place:
            for key in map(name_key, names):
                if key not in self._places and len(key) >= _TYPOS_BY_LENGTH[0]:
                    self._by_initial[key[0]].append(key)
                self._places.setdefault(key, place)

    def exact(self, name: str) -> int | None:
        if (key := name_key(name)) in self._places:
            return self._places[key]
        places = (self._places[form] for form in _forms(key) if form in self._places)
        return min(places, key=self._gives_way.__getitem__, default=None)

    def misspelt(self, name: str) -> int | None:
        key = name_key(name)
        allowed = sum(len(key) >= length for length in _TYPOS_BY_LENGTH)
        near = [
            (self._gives_way[self._places[known]], typos, self._places[known])
            for form in _forms(key)
            for known in self._by_initial.get(key[:1], ())
            if abs(len(form) - len(known)) <= allowed and (typos := _typos(form, known)) <= allowed
        ]
        return min(near)[-1] if near else None

    def abbreviated(self, name: str) -> int | None:
        """Find a name of which each word is the start, and one is whole, as in T. Leathers."""
        typed, places = _words(name), []
        for place, known in enumerate(self._words):
            if len(typed) == len(known) > 1 and known[0].startswith(typed[0]):
                pairs = list(zip(typed, known, strict=True))
                if all(b.startswith(a) for a, b in pairs) and any(a == b for a, b in pairs):
                    places.append(place)
        return min(places, key=self._gives_way.__getitem__, default=None)


_cached_index = lru_cache(maxsize=512)(_Index)
_names_of = attrgetter("id", "name", "aka", "name_precedence")


_MOST_RECENT = 32
_recent: dict[int, tuple[Sequence[Entry], _Index]] = {}
"""A long tuple is asked about again and again, so it is known by its identity while it is kept."""


def _index(entries: Sequence[Entry]) -> _Index:
    if known := _recent.get(id(entries)):
        return known[1]
    index = _cached_index(tuple(map(_names_of, entries)))
    if isinstance(entries, tuple):
        if len(_recent) >= _MOST_RECENT:
            _recent.clear()
        _recent[id(entries)] = entries, index
    return index
