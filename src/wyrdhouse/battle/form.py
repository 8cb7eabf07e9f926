"""The short form: what players must be asked about a battle, and whether their report adds up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from wyrdhouse.battle.facts import FACT, FactKind, subject_matter
from wyrdhouse.battle.report import OUT_OF_ACTION, BattleReport, Fact, Result, SideReport, Who
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS, Award, awards_of, circumstances
from wyrdhouse.errors import InputError
from wyrdhouse.rules import NO_FACTS, Facts, Hook, Ruleset, Stat, Trait
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.tracks import position_on

MOST_OF_A_FACT = 99
"""A limit on input."""

SITS_OUT = Stat("sits-out", "He cannot take part in the battle")
SITS_OUT_WITH = Hook[tuple[Sheet, tuple[Sheet, ...]], bool](
    "sits-out-with", "Whether he sits a battle out, given the friends who are fit for it."
)
REPORT_PROBLEMS = Hook[tuple[Band, BattleReport], tuple[str, ...]](
    "report-problems", "Why a warband's part of a battle report cannot be right."
)


@dataclass(frozen=True)
class Subject:
    """Somebody of whom a fact may be true, up to `most` times."""

    who: Who
    name: str
    most: int
    about: tuple[Trait, ...] = ()
    """The items or spells that the fact may name. Give one fact for each, with its `ref`."""


@dataclass(frozen=True)
class Ask:
    kind: FactKind
    subjects: tuple[Subject, ...]


def absentees(band: Band, facts: Facts = NO_FACTS) -> tuple[str, ...]:
    """The ids of those who must sit out a battle in those `circumstances`."""
    fit = tuple(s for s in band.sheets if not (s.warrior.misses or s.tally(SITS_OUT, facts)))
    return tuple(
        sheet.warrior.id
        for sheet in band.sheets
        if sheet not in fit or SITS_OUT_WITH.apply(sheet, (sheet, fit), False)
    )


def asks(band: Band, opponents: Sequence[Band], scenario: str, setting: str) -> tuple[Ask, ...]:
    """What one warband must report: only what the rules in play will read."""
    facts = circumstances(band.rules, scenario, setting, opponents)
    awards = [award for award in awards_of(band.rules, scenario) if award.done_to is None]
    found = (
        Ask(kind, tuple(_subjects(band, kind, facts, [a for a in awards if a.fact == kind.id])))
        for kind in band.rules.all(FACT)
    )
    asked = [ask for ask in found if ask.subjects]
    return tuple(sorted(asked, key=lambda ask: ask.kind.id != OUT_OF_ACTION))


def _subjects(
    band: Band, kind: FactKind, facts: Facts, awards: Sequence[Award]
) -> Iterator[Subject]:
    if not (kind.asked_of or awards):
        return
    if kind.of == "warband":
        if _is_wanted(kind, awards, band.facts | facts):
            most = MOST_OF_A_FACT if kind.counted else 1
            yield Subject(Who(warband=band.roster.id), band.roster.name, most)
        return
    for sheet in band.sheets:
        known, warrior = sheet.facts | facts, sheet.warrior
        open_to_him = [award for award in awards if _may_earn(sheet, award)]
        things = tuple(
            thing
            for thing in _things(sheet, kind)
            if _is_wanted(kind, open_to_him, known | subject_matter(band.rules, thing.ref))
        )
        if things or (not kind.about and _is_wanted(kind, open_to_him, known)):
            who = Who(warband=band.roster.id, warrior=warrior.id)
            most = MOST_OF_A_FACT if kind.counted else warrior.count
            yield Subject(who, warrior.name, most, things)


def _is_wanted(kind: FactKind, awards: Sequence[Award], facts: Facts) -> bool:
    wanted = (*kind.asked_of, *(award.to for award in awards))
    return kind.possible.holds(facts) and any(when.holds(facts) for when in wanted)


def _may_earn(sheet: Sheet, award: Award) -> bool:
    return bool(award.wyrdstone or award.outcome) or position_on(sheet, award.track).is_open


def _things(sheet: Sheet, kind: FactKind) -> Iterator[Trait]:
    held = dict.fromkeys((*(item for _, item in sheet.items), *sheet.personal.traits))
    return (trait for trait in held if trait.ref.partition(".")[0] == kind.about)


def check_report(report: BattleReport, bands: Sequence[Band]) -> None:
    """Raise `InputError` unless the report could be that of a battle between those warbands."""
    by_id = {band.roster.id: band for band in bands}
    fought = [side.warband for side in report.sides]
    if len(set(fought)) < max(2, len(fought)):
        raise InputError("a battle takes two or more different warbands")
    if strangers := set(fought) - by_id.keys():
        raise InputError(f"there is no warband {min(strangers)!r}")
    _check_place(bands[0].rules, report)
    for fact in report.facts:
        _check_fact(fact, report, by_id)
    for side in report.sides:
        _check_side(side, report, by_id[side.warband])


def _check_place(rules: Ruleset, report: BattleReport) -> None:
    if not report.scenario.strip():
        raise InputError("name the scenario")
    setting = rules.get(SETTINGS, report.setting)
    scenario = rules.find(SCENARIOS, report.scenario)
    if scenario and scenario.settings and setting.id not in scenario.settings:
        raise InputError(f"{scenario.name} cannot be fought in: {setting.name}")


def _check_fact(fact: Fact, report: BattleReport, bands: Mapping[str, Band]) -> None:
    for who in filter(None, (fact.who, fact.by)):
        if all(side.warband != who.warband for side in report.sides):
            raise InputError(f"the warband {who.warband!r} was not in this battle")
        if who.warrior is not None:
            name = bands[who.warband].roster.warrior(who.warrior).name
            if who.warrior in report.side(who.warband).absent:
                raise InputError(f"{name} took no part in this battle")
    kind = bands[fact.who.warband].rules.get(FACT, fact.kind)
    if (kind.of == "warband") != (fact.who.warrior is None):
        raise InputError(f"{kind.name} is said of a {kind.of}")
    if not 1 <= fact.amount <= MOST_OF_A_FACT:
        raise InputError(f"{kind.name}: give a number from 1 to {MOST_OF_A_FACT}")


def _check_side(side: SideReport, report: BattleReport, band: Band) -> None:
    if side.rout and side.result is Result.WON:
        raise InputError(f"{band.roster.name} cannot both rout and win")
    for warrior_id in side.absent:
        band.roster.warrior(warrior_id)
    fallen: Counter[str] = Counter()
    for fact in report.facts:
        if fact.kind == OUT_OF_ACTION and fact.who.warband == side.warband and fact.who.warrior:
            fallen[fact.who.warrior] += fact.amount
    for warrior in map(band.roster.warrior, fallen):
        if fallen[warrior.id] > warrior.count:
            fell = fallen[warrior.id]
            raise InputError(f"{warrior.name}: {fell} out of action, of {warrior.count} who fought")
    if problems := REPORT_PROBLEMS.apply(band, (band, report), ()):
        raise InputError(problems[0])
