"""Limits on a roster, as data: two weapons a warrior, two Goblins an Orc, a Tamer for the Bear."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from pydantic import NonNegativeFloat

from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Stat, Term, Value, When
from wyrdhouse.rules.modifiers import Amount, StatId
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import STARTING, free_items
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.terms import HAS, TRAIT
from wyrdhouse.warband.traits import MUTATION, SKILL, Mutation, Skill
from wyrdhouse.warband.wording import gear_name, held_name

FREE_ITEM = Term("free-item", "The item in question is one that he has for nothing")
BODILY = Term("bodily", "The trait in question is a mutation of his body, unlike a god's Mark")


class LimitSubject(StrEnum):
    GEAR = "gear"
    SKILLS = "skills"
    MUTATIONS = "mutations"
    MODELS = "models"
    """Models are counted across the warband. The three above are counted for each warrior."""
    WARBAND_GEAR = "warband-gear"
    """This counts the gear of the whole warband, the stash too."""


class CountMethod(StrEnum):
    TOTAL = "total"
    DIFFERENT = "different"
    """Things that are alike count as one."""
    ALIKE = "alike"
    """The limit holds for each sort by itself."""


class Weight(Value):
    when: When
    counts: Amount


class Limit(Entry):
    """A limit bounds what a roster may have. A player who breaks it is shown its summary."""

    of: LimitSubject
    when: When = ALWAYS
    """It binds the warriors who meet this condition, or the warband if it counts across that."""
    counts: When = ALWAYS
    """It counts only the things that meet this condition."""
    weights: tuple[Weight, ...] = ()
    """The first of these that fits a thing says how much it counts. Otherwise it counts 1."""
    method: CountMethod = CountMethod.TOTAL
    at_least: NonNegativeFloat = 0
    at_most: NonNegativeFloat | None = None
    plus: StatId | None = None
    """This stat of the warrior or the warband is added to `at_most`."""
    per: When | None = None
    """`at_least` and `at_most` are multiplied by the models who meet this condition."""
    advice: bool = False
    """Breaking it earns a warning, and no more."""

    @cached_property
    def terms(self) -> frozenset[str]:
        """Return every term that its conditions ask about."""
        conditions = (self.when, self.counts, self.per or ALWAYS, *(w.when for w in self.weights))
        return frozenset(term for each in conditions for term in each.terms())


LIMIT = Kind("limit", Limit)


class _Counted(NamedTuple):
    sort: str
    name: str
    facts: Facts
    number: int = 1


class LimitBreach(NamedTuple):
    limit: Limit
    over: float
    """The count is over by this much. It is below 0 if there are too few."""
    names: tuple[str, ...]
    """These are the names of what was counted."""


def _gear(sheet: Sheet, models: int = 1, *, marks_free: bool = True) -> Iterator[_Counted]:
    free = free_items(sheet, (item.id for _, item in sheet.items)) if marks_free else Counter()
    for gear, item in sheet.items:
        facts = {*sheet.facts, *gear_facts(sheet.rules, gear)}
        if free[item.id] > 0 and not gear.upgrades:
            free[item.id] -= 1
            facts.add(FREE_ITEM.id)
        yield _Counted(item.id, gear_name(sheet.rules, gear), facts, models)


def _traits(sheet: Sheet, kind: str) -> Iterator[_Counted]:
    for held in sheet.warrior.traits:
        if held.kind == kind:
            entry = sheet.rules.entry(held.ref)
            facts = sheet.facts | (TRAIT.about(entry) if entry else set())
            if isinstance(entry, Mutation) and entry.bodily:
                facts |= {BODILY.id}
            yield _Counted(held.ref, held_name(sheet.rules, held), facts)


def _warband_gear(band: Band) -> Iterator[_Counted]:
    limits = (limit for limit in band.rules.all(LIMIT) if limit.of is LimitSubject.WARBAND_GEAR)
    asks_what_is_free = any(FREE_ITEM.id in limit.terms for limit in limits)
    for sheet in band.sheets:
        yield from _gear(sheet, sheet.warrior.count, marks_free=asks_what_is_free)
    for gear in band.roster.stash:
        if item := band.rules.find(ITEM, gear.item):
            facts = band.facts | gear_facts(band.rules, gear)
            yield _Counted(item.id, gear_name(band.rules, gear), facts)


def _models(band: Band) -> Iterator[_Counted]:
    for sheet in band.sheets:
        yield _Counted(sheet.warrior.type, sheet.warrior.name, sheet.facts, sheet.warrior.count)


def _weight(limit: Limit, counted: _Counted) -> float:
    return next((each.counts for each in limit.weights if each.when.holds(counted.facts)), 1)


def _breach(limit: Limit, holder: Band | Sheet, found: list[_Counted]) -> LimitBreach | None:
    counted = [t for t in found if limit.counts.holds(t.facts) and _weight(limit, t)]
    by_sort: Counter[str] = Counter()
    weights: dict[str, float] = {}
    for each in counted:
        by_sort[each.sort] += each.number
        weights[each.sort] = weights.get(each.sort, 0) + _weight(limit, each) * each.number
    match limit.method:
        case CountMethod.TOTAL:
            total = sum(weights.values())
        case CountMethod.DIFFERENT:
            total = sum(weights[sort] / number for sort, number in by_sort.items())
        case CountMethod.ALIKE:
            total = max(weights.values(), default=0)
            counted = [each for each in counted if weights[each.sort] == total]
    band, per = holder if isinstance(holder, Band) else holder.band, limit.per
    times = sum(model.number for model in _models(band) if per.holds(model.facts)) if per else 1
    names = tuple(each.name for each in counted)
    if limit.at_most is not None:
        extra = holder.tally(Stat(limit.plus, "")).value if limit.plus else 0
        if total > (most := limit.at_most * times + extra):
            return LimitBreach(limit, total - most, names)
    if max(0, total) < limit.at_least * times:
        return LimitBreach(limit, total - limit.at_least * times, names)
    return None


def _breaches(
    holder: Band | Sheet, subjects: Mapping[LimitSubject, Iterator[_Counted]], starting: bool
) -> list[LimitBreach]:
    """Return the broken limits. The iterators are lazy, so only what a limit binds is counted."""
    facts = holder.facts | {STARTING.id} if starting else holder.facts
    binding = [x for x in holder.rules.all(LIMIT) if x.of in subjects and x.when.holds(facts)]
    found = {of: list(subjects[of]) for of in {limit.of for limit in binding}}
    return [breach for limit in binding if (breach := _breach(limit, holder, found[limit.of]))]


def warrior_breaches(sheet: Sheet, *, starting: bool = False) -> list[LimitBreach]:
    subjects = {
        LimitSubject.SKILLS: _traits(sheet, SKILL.id),
        LimitSubject.MUTATIONS: _traits(sheet, MUTATION.id),
    }
    if sheet.warrior.rank.is_member:  # A hireling's gear is fixed, whatever it is.
        subjects[LimitSubject.GEAR] = _gear(sheet)
    return _breaches(sheet, subjects, starting)


def warband_breaches(band: Band, *, starting: bool = False) -> list[LimitBreach]:
    subjects = {LimitSubject.MODELS: _models(band), LimitSubject.WARBAND_GEAR: _warband_gear(band)}
    return _breaches(band, subjects, starting)


def is_room_for_skill(sheet: Sheet, skill: Skill) -> bool:
    """Tell whether he could learn it without taking anybody further over a limit."""
    made_true = HAS.about(skill)
    if not any(x.of is LimitSubject.SKILLS or x.terms & made_true for x in sheet.rules.all(LIMIT)):
        return True
    roster, warrior = sheet.band.roster, sheet.warrior
    others = (each for each in roster.warriors if each.id != warrior.id)
    band = Band(sheet.rules, roster.but(warriors=(*others, warrior)))
    gain = Gain(warrior=warrior.id, trait=HeldTrait(ref=skill.ref))
    before, after = (
        excess((*warrior_breaches(each.sheet(warrior.id)), *warband_breaches(each)))
        for each in (band, band.after([gain]))
    )
    return after <= before


def excess(breaches: Iterable[LimitBreach]) -> float:
    """Add up how far the limits are exceeded. Advice does not count."""
    return sum(max(0, breach.over) for breach in breaches if not breach.limit.advice)


def is_limited_in_warband(sheet: Sheet, gear: Gear) -> bool:
    """Tell whether some limit on the gear of the whole warband would count that piece."""
    shared = [limit for limit in sheet.rules.all(LIMIT) if limit.of is LimitSubject.WARBAND_GEAR]
    return any(each.counts.holds(sheet.facts | gear_facts(sheet.rules, gear)) for each in shared)
