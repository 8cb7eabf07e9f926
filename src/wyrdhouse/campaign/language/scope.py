"""The subjects, numbers and questions of a rule that runs between battles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import singledispatch
from itertools import count
from typing import Protocol, Self, TypeVar

from wyrdhouse.battle import terms as battle_terms
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.report import NEUTRAL, Who
from wyrdhouse.campaign.language.numbers import NumberOwner, band_of
from wyrdhouse.campaign.language.questions import AskingVerb, leave_question
from wyrdhouse.campaign.participation import FOUGHT, UNHURT, in_camp, warrior_facts
from wyrdhouse.campaign.record import Line
from wyrdhouse.campaign.step_context import DEEPEST_RESULT, StepContext
from wyrdhouse.dice import Dice, Option, Pick, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.names import quoted
from wyrdhouse.rules import NO_FACTS, Entry, Facts, Term, Value
from wyrdhouse.rules.language.scope import Runnable, Scope
from wyrdhouse.rules.limits import MOST_VERBS_RUN
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband import terms
from wyrdhouse.warband.effects import Effect
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.tracks import TRACK, position_on

T = TypeVar("T")

HAD = Term("had", "He had that trait when this step began", names=terms.TRAIT.names)
ABSENT = Term("absent", "He sat the battle out, or before it, must do so")
EARNS = Term("earns", "He can gain points on that track", names=("track",))


class Matter(Protocol):
    """An event's verbs may change this, such as an injury roll, and so what is true of it."""

    @property
    def facts(self) -> Facts: ...
    @property
    def numbers(self) -> Mapping[str, int]: ...
    @property
    def heading(self) -> str:
        """Return what players are told of it, beside each question."""


@singledispatch
def carry_out(verb: Value, scope: "CampaignScope") -> bool | None:
    """Each module registers here what its verbs do. Only a test returns anything."""
    raise InputError(f"{scope.rule} does something that cannot be done between battles")


@singledispatch
def is_possible(verb: Value, scope: "CampaignScope") -> bool:
    """A verb registers here if there are times when it should not be offered."""
    return True


@dataclass(frozen=True, kw_only=True)
class CampaignScope(Scope[Who]):
    context: StepContext
    named: Who
    """The label already says that it concerns him. A question about anyone else adds who."""
    has_topic: bool = False
    """A verb's `id` is the whole of the key, with the warrior's id."""
    matter: Matter | None = None
    results: Iterator[int] = field(default_factory=count)
    """It numbers the results within an outcome, for their keys."""
    written: list[Line] = field(default_factory=list)
    """These are the run's own lines of the record."""

    @staticmethod
    def of(
        context: StepContext, warrior_id: str | None, label: RollLabel, rule: str = ""
    ) -> "CampaignScope":
        """Begin a run about one warrior, or about the warband."""
        he = Who(warband=context.roster.id, warrior=warrior_id)
        return CampaignScope(
            context=context, he=he, to=he, named=he, rule=rule, label=label, chain=context.chain
        )

    # Subjects

    def sheet_of(self, subject: Who) -> Sheet | None:
        """Return None for a warband, or a warrior who has left."""
        band = band_of(self.context, subject.warband)
        is_here = band and subject.warrior and band.roster.find(subject.warrior)
        return band.sheet(subject.warrior) if band and subject.warrior and is_here else None

    def option(self, subject: Who) -> Option[Who]:
        band, before = band_of(self.context, subject.warband), self.context.inputs.rosters
        rosters = filter(None, (band.roster if band else None, before.get(subject.warband)))
        holders = filter(None, (roster.holder(subject.warrior) for roster in rosters))
        key = subject.warrior or subject.warband
        key = key if subject.warband == self.context.roster.id else f"{subject.warband}/{key}"
        return Option(key, next((each.name for each in holders), key), subject)

    def candidates(self, whom: Whom) -> Sequence[Who]:
        context, own = self.context, self.he.warband
        report = context.inputs.report
        sides = [side.warband for side in report.sides] if report else list(context.inputs.rosters)
        others = [each for each in sides if each != own]
        rivals = [side.warband for side in report.opponents(own)] if report else others
        warbands = {
            Whom.SIDE: [own, *others],
            Whom.MODEL: [own, *others],
            Whom.OPPONENT: rivals,
            Whom.ENEMY: rivals,
            Whom.FOE: [],
            Whom.NEUTRAL: [],
            Whom.GIVER: [],
        }.get(whom, [own])
        if whom.is_warband or whom is Whom.BATTLE:
            return [Who(warband=each) for each in warbands]
        bands = filter(None, (band_of(context, each) for each in warbands))
        found = [_who(sheet) for band in bands for sheet in _members(band, whom)]
        return [each for each in found if each != self.he or whom not in (Whom.FRIEND, Whom.MODEL)]

    def near(self, among: Sequence[Who], target: Target, inches: float | None) -> Sequence[Who]:
        raise InputError(f"{self.rule} measures a distance, and there is none between battles")

    # Terms and numbers

    def facts_of(self, subject: Who) -> Facts:
        context, sheet = self.context, self.sheet_of(subject)
        if subject.warband != context.roster.id:
            owner, report = sheet or band_of(context, subject.warband), context.inputs.report
            is_neutral = subject.warband == NEUTRAL
            result = report.side(subject.warband).facts if report and not is_neutral else NO_FACTS
            result |= {battle_terms.NEUTRAL.id} if is_neutral else NO_FACTS
            result |= _held_by(owner) if isinstance(owner, Band) else NO_FACTS
            if sheet and report and not is_neutral:
                was_away = sheet.warrior.id in report.side(subject.warband).absent
                result |= NO_FACTS if was_away else {FOUGHT.id}
                result |= NO_FACTS if was_away or report.out_of_action(subject) else {UNHURT.id}
            return owner.facts | result if owner else result
        if sheet:
            return warrior_facts(context, sheet.warrior.id)
        return context.band.facts | context.facts | _held_by(context.band)

    def holds(self, condition: Predicate) -> bool:
        if condition.is_always:
            return True
        asked = {term.partition(".")[0] for term in condition.terms()}
        facts = {*self.terms, *(self.matter.facts if self.matter else ())}
        if (sheet := self.sheet_of(self.he)) and not asked.isdisjoint(
            (HAD.id, ABSENT.id, EARNS.id)
        ):
            facts.update(self._costly_facts(sheet))
        return Scope.holds(replace(self, terms=facts), condition)

    def _costly_facts(self, sheet: Sheet) -> Iterator[str]:
        context, band, warrior_id = self.context, sheet.band, sheet.warrior.id
        report = context.inputs.report
        away = report.side(band.roster.id).absent if report else absentees(band, context.facts)
        yield from [ABSENT.id] if warrior_id in away else []
        open_tracks = (t for t in context.rules.all(TRACK) if position_on(sheet, t.id).is_open)
        yield from (fact for track in open_tracks for fact in EARNS.about(track))
        then = context.inputs.rosters.get(band.roster.id, band.roster).find(warrior_id)
        entries = (context.rules.entry(held.ref) for held in (then.traits if then else ()))
        yield from (fact for entry in entries if entry for fact in HAD.about(entry))

    def number_of(self, subject: Who, name: str) -> float:
        band, sheet = band_of(self.context, subject.warband), self.sheet_of(subject)
        if band is None:
            return 0
        if subject.warrior and sheet is None and name == "models":
            return 0
        if self.matter and name in self.matter.numbers:
            return self.matter.numbers[name]
        rival = self.other if subject == self.he else self.he
        is_rival = rival and not rival.warrior and rival.warband != subject.warband
        against = rival.warband if rival and is_rival else None
        return NumberOwner(self.context, band, sheet, against).number(name)

    def entry(self, ref: str) -> Entry | None:
        return self.context.rules.entry(ref)

    # Questions

    @property
    def dice(self) -> Dice:
        return self.context.dice

    def run(self, verb: Runnable) -> None:
        if isinstance(verb, AskingVerb) and self.to.warband != self.context.inputs.warband:
            terms = {*self.terms, *(self.matter.facts if self.matter else ())}
            if leave_question(self.context, verb, replace(self, terms=terms)):
                return
        verb.run(self)

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        """What cannot be left to another warband's player is put to him on this one's page."""
        if self.to.warband != self.context.inputs.warband:
            theirs = self.option(Who(warband=self.to.warband)).label
            why = RollLabel(why.key, f"For the player of {theirs} to answer. {why.text}")
        return self.context.player.choose(why, options)

    def pick(
        self, why: RollLabel, options: Sequence[Option[T]], most: int, nobody: Option[T]
    ) -> Sequence[T]:
        return self.context.player.ask(Pick(why, options, 0, most))

    def why(self, part: str, text: str = "") -> RollLabel:
        key, stem = self.label
        if self.to.warrior and self.to != self.named:
            him = self.option(self.to)
            key = f"{key}/{him.id}"
            stem = f"{stem}, {him.label}" if self.named.warrior else f"{him.label}: {stem}"
        key = f"{key}/{part}" if part and not self.has_topic else key
        return RollLabel(key, f"{stem}, {text}" if text else stem)

    def entering(self, part: str, text: str) -> Self:
        key, stem = self.why("", text)
        if part:
            key = f"{part}/{self.to.warrior}" if self.to.warrior else part
        has_topic = self.has_topic or bool(part)
        return replace(self, label=RollLabel(key, stem), named=self.to, has_topic=has_topic)

    def using(self, entry: Entry, topic: str = "") -> Self:
        """Return the scope for an entry's verbs. Its questions are asked under its id."""
        label = RollLabel(
            f"{topic or entry.id}/{self.to.warrior or ''}/{entry.id}",
            f"{self.option(self.to).label}: {entry.name}",
        )
        rules = self.context.rules
        rule = rules.source(entry.ref)
        rule = rule if rules.house_rule(rule) or not rules.house_rule(self.rule) else self.rule
        return replace(self, label=label, named=self.to, has_topic=False, rule=rule, written=[])

    # Changes

    def apply(self, verb: Value) -> bool:
        return carry_out(verb, self) is not False

    def allows(self, verb: Value) -> bool:
        return is_possible(verb, self)

    def change(self, *effects: Effect) -> None:
        """Change the roster of `to`. Changes that follow each other share a line of the record."""
        context, why, warband = self.context, self.why(""), self.to.warband
        if not effects or context.other(warband) is None:
            return
        context.count(why, len(effects))
        context.do(why.text, *effects, rule=self.rule, warband=warband)
        if self.written:
            context.join_lines(self.written[-1])
        self.written.append(context.lines[-1])

    def say(self, text: str) -> None:
        self.context.do(text, rule=self.rule)

    def stop(self, rules: Sequence[str]) -> None:
        """Refuse the step, so that what a runaway rule gave never reaches the record."""
        limits = f"{DEEPEST_RESULT} results, each leading to the next, or {MOST_VERBS_RUN:,} in all"
        cause = f"over the limit of {limits} (see {', '.join(filter(None, rules))})"
        raise InputError(f"the rules never settle {quoted(self.label.text)}: {cause}")


def _held_by(band: Band) -> Facts:
    return frozenset[str]().union(*map(terms.facts_of, band.trait_set.traits))


def _who(sheet: Sheet) -> Who:
    return Who(warband=sheet.band.roster.id, warrior=sheet.warrior.id)


def _members(band: Band, whom: Whom) -> list[Sheet]:
    if whom is Whom.LEADER:
        return [sheet for sheet in band.sheets if sheet.is_leader]
    rank = {Whom.HERO: Rank.HERO, Whom.HENCHMAN: Rank.HENCHMAN}.get(whom)
    return [sheet for sheet in in_camp(band) if rank in (None, sheet.warrior.rank)]
