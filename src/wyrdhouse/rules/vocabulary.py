"""The words that packs may use. Each layer declares its own, beside the code that reads them."""

import pkgutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from wyrdhouse.rules.content import Entry, Kind
from wyrdhouse.rules.contexts import Context, LayerReview, Reading, ScopeKind
from wyrdhouse.rules.hooks import Hook, Trigger
from wyrdhouse.rules.language.reactions import EventKind
from wyrdhouse.rules.when import Facts


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T")
Word = TypeVar("Word", bound=_HasId)


@dataclass(frozen=True, slots=True)
class Stat:
    """A stat is a number that modifiers change. A yes-or-no stat is true when above 0."""

    id: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Count(Stat):
    """A count is a stat of things that are done one by one, so its modifiers have a limit."""


@dataclass(frozen=True, slots=True)
class Flag(Stat):
    """A flag is a yes-or-no stat. Its meaning is the sentence that is true when it is above 0."""


@dataclass(frozen=True, slots=True)
class Term:
    """A term is a word that conditions may use.

    With `names`, it is followed by the id or a tag of an entry of those kinds: `has.shield`.
    With `words`, it is followed by one of them: `slot.shield`.
    With `wraps`, it is followed by another term: `enemy.has.shield`.
    """

    id: str
    meaning: str
    names: tuple[str, ...] = ()
    wraps: bool = False
    words: tuple[str, ...] = ()

    def of(self, word: str) -> str:
        return f"{self.id}.{word}"

    def about(self, entry: Entry) -> set[str]:
        """Return the facts that an entry makes true."""
        return {f"{self.id}.{word}" for word in (entry.id, *entry.tags)}


@dataclass(frozen=True, slots=True)
class OfferTag:
    """A warband is offered every outcome that has this tag, so no rule need name one."""

    id: str
    meaning: str
    may_cancel: bool = False
    """Whoever offers such an outcome heeds a `cancel` among its verbs."""


@dataclass(frozen=True)
class Quantity(Generic[T]):
    """A quantity is a number that amounts may name, with the way to read it from its owner."""

    id: str
    meaning: str
    read: Callable[[T], float] = field(compare=False)


class Mention(NamedTuple):
    """A modifier of `stat` names this term or number. With no stat, some other field does."""

    word: str
    stat: str
    is_number: bool


@dataclass(frozen=True)
class FactSource(Generic[T]):
    """It works out further facts about its owner, but only under rules that mention one."""

    owner: type[T]
    serves: Callable[[Mention], bool]
    read: Callable[[T], Facts]


@dataclass(frozen=True)
class Vocabulary:
    kinds: Mapping[str, Kind[Entry]]
    stats: Mapping[str, Stat]
    terms: Mapping[str, Term]
    points: Mapping[str, Hook[Any, Any] | Trigger[Any, Any]]
    quantities: Mapping[str, Quantity[Any]]
    events: Mapping[str, EventKind]
    event_tables: Mapping[str, str]
    """For each event, the Python path of the tuple that declares it."""
    fact_sources: Mapping[str, FactSource[Any]] = field(default_factory=dict)
    """Each is under its Python path."""
    contexts: tuple[Context, ...] = ()
    readings: tuple[Reading, ...] = ()
    scopes: tuple[ScopeKind, ...] = ()
    reviews: tuple[LayerReview, ...] = ()
    offer_tags: Mapping[str, OfferTag] = field(default_factory=dict)

    def is_offered(self, entry: Entry) -> bool:
        return not entry.tags.isdisjoint(self.offer_tags)

    @cached_property
    def event_points(self) -> dict[str, list[str]]:
        """Return, for each event, the points at which its reactions may act."""
        return {each.id: each.points() for each in self.events.values()}

    @property
    def meanings(self) -> dict[str, str]:
        """Return what each stat, term and number means, under keys such as `stat.parry`."""
        sorts: dict[str, Mapping[str, Stat | Term | Quantity[Any]]] = {
            "stat": self.stats,
            "term": self.terms,
            "number": self.quantities,
        }
        return {f"{sort}.{i}": words[i].meaning for sort, words in sorts.items() for i in words}

    @staticmethod
    def declared_in(packages: Iterable[str]) -> "Vocabulary":
        """Collect every word that is a module-level constant in those packages, or in a tuple."""
        declared = [
            (f"{module.__name__}.{name}", word)
            for module in _modules(packages)
            for name, value in vars(module).items()
            for word in (value if type(value) is tuple else [value])
        ]
        found = [word for _, word in declared]
        return Vocabulary(
            _by_id(word for word in found if isinstance(word, Kind)),
            _by_id(word for word in found if isinstance(word, Stat)),
            _by_id(word for word in found if isinstance(word, Term)),
            _by_id(word for word in found if isinstance(word, Hook | Trigger)),
            {word.id: word for word in reversed(found) if isinstance(word, Quantity)},
            _by_id(word for word in found if isinstance(word, EventKind)),
            {word.id: path for path, word in declared if isinstance(word, EventKind)},
            {path: word for path, word in declared if isinstance(word, FactSource)},
            tuple(word for word in found if isinstance(word, Context)),
            tuple(word for word in found if isinstance(word, Reading)),
            tuple(word for word in found if isinstance(word, ScopeKind)),
            tuple(word for word in found if isinstance(word, LayerReview)),
            _by_id(word for word in found if isinstance(word, OfferTag)),
        )


def _modules(packages: Iterable[str]) -> Iterator[ModuleType]:
    for name in packages:
        package = import_module(name)
        yield package
        for module in pkgutil.walk_packages(package.__path__, f"{name}."):
            yield import_module(module.name)


def _by_id(words: Iterable[Word]) -> dict[str, Word]:
    by_id: dict[str, Word] = {}
    for word in words:
        if by_id.setdefault(word.id, word) != word:
            raise TypeError(f"{word.id!r} is declared twice, with different meanings")
    return by_id
