"""The report form: its blanks, made from what the rules ask, and the report read from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.app.battles.reports import Meeting
from wyrdhouse.battle.facts import FactKind
from wyrdhouse.battle.form import Subject
from wyrdhouse.battle.report import OUT_OF_ACTION, BattleReport, Fact, Result, Rout, Side, Who
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Effect, Equip, Experience, Gold, Wyrdstone
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.training import gains_experience
from wyrdhouse.web.shell.posted import Posted

DRAW = "*"
"""In place of a winner."""
_MOST_AWARDED = 9999


class Blank(NamedTuple):
    """A tick, or with `most` above 1 a number."""

    name: str
    label: str
    who: Who
    most: int
    about: str = ""
    is_further: bool = False
    """Another model of the same group. It shows once the one before it is ticked."""

    @property
    def culprit_name(self) -> str:
        return f"{self.name}:by"


class Section(NamedTuple):
    kind: FactKind
    blanks: list[Blank]

    @property
    def is_always_open(self) -> bool:
        return self.kind.id == OUT_OF_ACTION


def _blanks(kind: FactKind, subject: Subject) -> Iterator[Blank]:
    who, most = subject.who, subject.most
    name = f"{who.warband}:{kind.id}:{who.warrior or ''}"
    if kind.about:
        for thing in subject.about:
            yield Blank(
                f"{name}:{thing.ref}", f"{subject.name}: {thing.name}", who, most, thing.ref
            )
    elif kind.culprit and not kind.counted and most > 1:
        for model in range(1, most + 1):  # Each may have had a different enemy.
            label = f"{subject.name}, {model} of {most}"
            yield Blank(f"{name}:{model}", label, who, 1, is_further=model > 1)
    else:
        yield Blank(name, subject.name, who, most)


@dataclass(frozen=True)
class SideSheet:
    """One warband's part of the form."""

    meeting: Meeting
    band: Band

    @property
    def id(self) -> str:
        return self.band.roster.id

    @cached_property
    def sections(self) -> list[Section]:
        return [
            Section(ask.kind, [blank for each in ask.subjects for blank in _blanks(ask.kind, each)])
            for ask in self.meeting.asks(self.band)
        ]

    @cached_property
    def absentees(self) -> tuple[str, ...]:
        return self.meeting.absentees(self.band)

    @cached_property
    def learners(self) -> list[tuple[str, str]]:
        return [(s.warrior.id, s.warrior.name) for s in self.band.sheets if gains_experience(s)]

    @cached_property
    def culprits(self) -> dict[str, str]:
        """Enemies, by the value that names them. Among several warbands, each says whose he is."""
        opponents = [band.roster for band in self.meeting.opponents(self.band)]
        return {
            f"{roster.id}:{w.id}": f"{w.name} ({roster.name})" if len(opponents) > 1 else w.name
            for roster in opponents
            for w in roster.warriors
        }

    def side(self, form: Posted, result: Result) -> Side:
        routs = {rout.value: rout for rout in Rout}
        rout, absent = routs.get(form.text(f"{self.id}:rout")), form.several(f"{self.id}:absent")
        return self.meeting.side(self.band, result, rout, absent, self._awards(form))

    def facts(self, form: Posted) -> Iterator[Fact]:
        for kind, blanks in self.sections:
            for blank in blanks:
                label = f"{kind.name} for {blank.label}"
                if amount := form.number(blank.name, label, 0, least=0, most=blank.most):
                    by = self._culprit(form.text(blank.culprit_name))
                    yield Fact(kind=kind.id, who=blank.who, by=by, amount=amount, about=blank.about)

    def _culprit(self, value: str) -> Who | None:
        if value and value not in self.culprits:
            raise InputError("a warrior named here is no longer on his roster: check the form")
        warband, _, warrior = value.partition(":")
        return Who(warband=warband, warrior=warrior) if value else None

    def _awards(self, form: Posted) -> Iterator[Effect]:
        def awarded(name: str, label: str) -> int:
            return form.number(f"{self.id}:{name}", label, 0, least=0, most=_MOST_AWARDED)

        if gold := awarded("gold", "the gold awarded"):
            yield Gold(amount=gold)
        if shards := awarded("wyrdstone", "the wyrdstone awarded"):
            yield Wyrdstone(amount=shards)
        if item := form.text(f"{self.id}:item"):
            yield Equip(warrior=None, gear=Gear(item=self.band.rules.get(ITEM, item).id))
        for warrior, name in self.learners:
            if points := awarded(f"experience:{warrior}", f"the experience awarded to {name}"):
                yield Experience(warrior=warrior, amount=points)


def sheets(meeting: Meeting) -> list[SideSheet]:
    return [SideSheet(meeting, band) for band in meeting.bands]


def read_report(meeting: Meeting, form: Posted) -> BattleReport:
    parts, winners = sheets(meeting), set(form.several("winner"))
    if winners != {DRAW} and not (winners and winners < {part.id for part in parts}):
        raise InputError("say who won, or that it was a draw")
    otherwise = Result.DREW if DRAW in winners else Result.LOST
    return meeting.report(
        (part.side(form, Result.WON if part.id in winners else otherwise) for part in parts),
        (fact for part in parts for fact in part.facts(form)),
    )
