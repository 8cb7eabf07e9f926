"""The fields of the short form that ask about facts, and the facts that are read from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wyrdhouse.battle.facts import FactKind
from wyrdhouse.battle.form import FactQuestion
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Who
from wyrdhouse.dice import RollLabel


def who_value(who: Who | None) -> str:
    """Return the value by which a menu names a warrior."""
    return f"{who.warband}:{who.warrior or ''}" if who else ""


class FactField(NamedTuple):
    """A question as the form shows it: a tick, or a number if it can be over 1."""

    question: FactQuestion
    filled: Sequence[int]
    """For each one that it starts with, it holds the place of the fact in the report."""
    by: Who | None
    """It starts with this culprit."""
    is_further: bool = False
    """It is for a further model of a group, and shows once the one before it is ticked."""

    @property
    def culprit_name(self) -> str:
        return f"{self.question.why.key}:by"

    @property
    def culprit(self) -> str:
        return who_value(self.by)


class FactSection(NamedTuple):
    kind: FactKind
    fields: list[FactField]

    @property
    def is_open(self) -> bool:
        return self.kind.id == OUT_OF_ACTION or any(field.filled for field in self.fields)


class FieldAnswer(NamedTuple):
    field: FactField
    amount: int
    by: Who | None


def fields_for(question: FactQuestion, facts: Sequence[Fact]) -> Iterator[FactField]:
    """Yield the fields that ask a question, filled in from `facts`. Each names one culprit."""
    kind, (key, text), asked = question.kind, question.why, question.fact
    alike = (at for at, f in enumerate(facts) if f.kind == kind.id and f.who == asked.who)
    places = [at for at in alike if facts[at].about == asked.about for _ in range(facts[at].amount)]

    def field(why: RollLabel, most: int, filled: list[int], is_further: bool = False) -> FactField:
        part = replace(question, why=why, most=max(most, len(filled)))
        return FactField(part, filled, facts[filled[0]].by if filled else None, is_further)

    if kind.culprit and not (kind.counted or kind.about) and question.most > 1:
        for model in range(1, question.most + 1):
            why = RollLabel(f"{key}:{model}", f"{text}, {model} of {question.most}")
            yield field(why, 1, places[model - 1 : model], is_further=model > 1)
        return
    by_culprit = defaultdict(list)
    for at in places:
        by_culprit[facts[at].by if kind.culprit else None].append(at)
    for number, filled in enumerate(by_culprit.values() or [[]], 1):
        yield field(
            RollLabel(f"{key}:{number}" if number > 1 else key, text), question.most, filled
        )


def amended(facts: Sequence[Fact], answers: Iterable[FieldAnswer]) -> Iterator[Fact]:
    """Yield `facts` as the form has changed them. Each keeps its place, and new ones come last."""
    taken_back = Counter[int]()
    culprits: dict[int, list[Who | None]] = defaultdict(list)
    added = []
    for field, amount, by in answers:
        taken_back.update(field.filled[amount:])
        if by != field.by:
            for at in field.filled[:amount]:
                culprits[at].append(by)
        if amount > len(field.filled):
            added.append(field.question.fact.but(by=by, amount=amount - len(field.filled)))
    for at, fact in enumerate(facts):
        if left := fact.amount - taken_back[at] - len(culprits[at]):
            yield fact.but(amount=left)
        yield from (fact.but(by=by, amount=times) for by, times in Counter(culprits[at]).items())
    yield from added
