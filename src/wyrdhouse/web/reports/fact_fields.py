"""The fields of the short form that ask about facts, and the facts that are read from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.battle.facts import FactKind
from wyrdhouse.battle.form import Subject
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Who


def who_value(who: Who | None) -> str:
    """The value by which a menu names a warrior."""
    return f"{who.warband}:{who.warrior or ''}" if who else ""


class FactField(NamedTuple):
    """A tick, or with `most` above 1 a number."""

    name: str
    label: str
    fact: Fact
    """What it says when it is ticked, with the culprit that it starts with."""
    most: int
    filled: tuple[int, ...] = ()
    """For each one that it starts with, the place of its fact in the report that fills the form."""
    is_further: bool = False
    """Another model of the same group. It shows once the one before it is ticked."""

    @property
    def amount(self) -> int:
        return len(self.filled)

    @property
    def culprit_name(self) -> str:
        return f"{self.name}:by"

    @property
    def culprit(self) -> str:
        return who_value(self.fact.by)


class FactSection(NamedTuple):
    kind: FactKind
    blanks: list[FactField]

    @property
    def is_open(self) -> bool:
        return self.kind.id == OUT_OF_ACTION or any(blank.filled for blank in self.blanks)


class FieldAnswer(NamedTuple):
    """What was sent for one blank."""

    blank: FactField
    amount: int
    by: Who | None


def fields_for(kind: FactKind, subject: Subject, facts: Sequence[Fact]) -> Iterator[FactField]:
    """The blanks that ask this of a warrior or a warband, filled in from `facts`."""
    who = subject.who
    name = f"{who.warband}:{kind.id}:{who.warrior or ''}"
    blank = FactField(name, subject.name, Fact(kind=kind.id, who=who), subject.most)
    if kind.about:
        for thing in subject.about:
            about = blank._replace(
                name=f"{name}:{thing.ref}",
                label=f"{subject.name}: {thing.name}",
                fact=blank.fact.but(about=thing.ref),
            )
            yield from _for_each_culprit(about, kind, facts)
    elif kind.culprit and not kind.counted and subject.most > 1:
        yield from _for_each_model(blank, facts)
    else:
        yield from _for_each_culprit(blank, kind, facts)


def _places(blank: FactField, facts: Sequence[Fact]) -> list[int]:
    """The places of the facts that a blank asks about, each as often as its amount."""
    asked = blank.fact.kind, blank.fact.who, blank.fact.about
    found = (at for at, fact in enumerate(facts) if (fact.kind, fact.who, fact.about) == asked)
    return [at for at in found for _ in range(facts[at].amount)]


def _filled(blank: FactField, places: Sequence[int], facts: Sequence[Fact]) -> FactField:
    by = facts[places[0]].by if places else None
    most = max(blank.most, len(places))
    return blank._replace(fact=blank.fact.but(by=by), filled=tuple(places), most=most)


def _for_each_model(group: FactField, facts: Sequence[Fact]) -> Iterator[FactField]:
    """Each model of a group may have had a different enemy."""
    places = _places(group, facts)
    for model in range(1, group.most + 1):
        name, label = f"{group.name}:{model}", f"{group.label}, {model} of {group.most}"
        blank = FactField(name, label, group.fact, 1, is_further=model > 1)
        yield _filled(blank, places[model - 1 : model], facts)


def _for_each_culprit(
    blank: FactField, kind: FactKind, facts: Sequence[Fact]
) -> Iterator[FactField]:
    """One blank, or one for each enemy who has done this to him."""
    culprits = defaultdict(list)
    for at in _places(blank, facts):
        culprits[facts[at].by if kind.culprit else None].append(at)
    for number, places in enumerate(culprits.values() or [[]], 1):
        name = f"{blank.name}:{number}" if number > 1 else blank.name
        yield _filled(blank._replace(name=name), places, facts)


def amended(facts: Sequence[Fact], readings: Iterable[FieldAnswer]) -> Iterator[Fact]:
    """`facts` with the changes that were made on the form. Each keeps its place, and whether it
    was settled at the table; what is new comes last."""
    taken_back = Counter[int]()
    culprits: dict[int, list[Who | None]] = defaultdict(list)
    added = []
    for blank, amount, by in readings:
        taken_back.update(blank.filled[amount:])
        if by != blank.fact.by:
            for at in blank.filled[:amount]:
                culprits[at].append(by)
        if amount > blank.amount:
            added.append(blank.fact.but(by=by, amount=amount - blank.amount))
    for at, fact in enumerate(facts):
        if left := fact.amount - taken_back[at] - len(culprits[at]):
            yield fact.but(amount=left)
        yield from (fact.but(by=by, amount=times) for by, times in Counter(culprits[at]).items())
    yield from added
