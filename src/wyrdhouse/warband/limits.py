"""Limits on a roster, as data: two weapons a warrior, two Goblins an Orc, a Tamer for the Bear."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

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
    """Across the warband. The others are counted for each warrior."""
    WARBAND_GEAR = "warband-gear"
    """Across the warband, the stash too."""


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
    """Its summary is what a player is told when he breaks it."""

    of: LimitSubject
    when: When = ALWAYS
    """Whom it binds: a warrior, or for what is counted across the warband, the warband."""
    counts: When = ALWAYS
    """Which things it counts."""
    weights: tuple[Weight, ...] = ()
    """The first that fits says what a thing counts for. Otherwise it counts 1."""
    method: CountMethod = CountMethod.TOTAL
    at_least: NonNegativeFloat = 0
    at_most: NonNegativeFloat | None = None
    plus: StatId | None = None
    """A stat of whoever it binds, which is added to `at_most`."""
    per: When | None = None
    """The bounds are for each model in the warband of whom this is true."""
    advice: bool = False
    """Breaking it earns a warning, and no more."""

    @cached_property
    def terms(self) -> frozenset[str]:
        """All that its conditions ask about."""
        conditions = (self.when, self.counts, self.per or ALWAYS, *(w.when for w in self.weights))
        return frozenset(term for each in conditions for term in each.terms())


LIMIT = Kind("limit", Limit)


class _Thing(NamedTuple):
    sort: str
    name: str
    facts: Facts
    number: int = 1


_Counter: TypeAlias = Callable[[], Iterable[_Thing]]


class LimitBreach(NamedTuple):
    limit: Limit
    over: float
    """By how much. It is below 0 if there are too few."""
    names: tuple[str, ...]
    """What was counted."""


def _free(sheet: Sheet) -> Counter[str]:
    return free_items(sheet, (item.id for _, item in sheet.items))


def _gear(sheet: Sheet, free: Counter[str], each: int = 1) -> Iterator[_Thing]:
    for gear, item in sheet.items:
        facts = {*sheet.facts, *gear_facts(sheet.rules, gear)}
        if free[item.id] > 0 and not gear.upgrades:
            free[item.id] -= 1
            facts.add(FREE_ITEM.id)
        yield _Thing(item.id, gear_name(sheet.rules, gear), facts, each)


def _traits(sheet: Sheet, kind: str) -> Iterator[_Thing]:
    for held in sheet.warrior.traits:
        if held.kind == kind:
            entry = sheet.rules.entry(held.ref)
            facts = sheet.facts | (TRAIT.about(entry) if entry else set())
            if isinstance(entry, Mutation) and entry.bodily:
                facts |= {BODILY.id}
            yield _Thing(held.ref, held_name(sheet.rules, held), facts)


def _warband_gear(band: Band) -> Iterator[_Thing]:
    limits = (limit for limit in band.rules.all(LIMIT) if limit.of is LimitSubject.WARBAND_GEAR)
    asks_what_is_free = any(FREE_ITEM.id in limit.terms for limit in limits)
    for sheet in band.sheets:
        yield from _gear(
            sheet, _free(sheet) if asks_what_is_free else Counter(), sheet.warrior.count
        )
    for gear in band.roster.stash:
        if item := band.rules.find(ITEM, gear.item):
            facts = band.facts | gear_facts(band.rules, gear)
            yield _Thing(item.id, gear_name(band.rules, gear), facts)


def _models(band: Band) -> Iterator[_Thing]:
    for sheet in band.sheets:
        yield _Thing(sheet.warrior.type, sheet.warrior.name, sheet.facts, sheet.warrior.count)


def _weight(limit: Limit, thing: _Thing) -> float:
    return next((each.counts for each in limit.weights if each.when.holds(thing.facts)), 1)


def _breach(limit: Limit, holder: Band | Sheet, things: list[_Thing]) -> LimitBreach | None:
    counted = [t for t in things if limit.counts.holds(t.facts) and _weight(limit, t)]
    by_sort: Counter[str] = Counter()
    weights: dict[str, float] = {}
    for thing in counted:
        by_sort[thing.sort] += thing.number
        weights[thing.sort] = weights.get(thing.sort, 0) + _weight(limit, thing) * thing.number
    match limit.method:
        case CountMethod.TOTAL:
            total = sum(weights.values())
        case CountMethod.DIFFERENT:
            total = sum(weights[sort] / number for sort, number in by_sort.items())
        case CountMethod.ALIKE:
            total = max(weights.values(), default=0)
            counted = [thing for thing in counted if weights[thing.sort] == total]
    band, per = holder if isinstance(holder, Band) else holder.band, limit.per
    times = sum(model.number for model in _models(band) if per.holds(model.facts)) if per else 1
    names = tuple(thing.name for thing in counted)
    if limit.at_most is not None:
        most = limit.at_most * times + (
            holder.tally(Stat(limit.plus, "")).value if limit.plus else 0
        )
        if total > most:
            return LimitBreach(limit, total - most, names)
    if max(0, total) < limit.at_least * times:
        return LimitBreach(limit, total - limit.at_least * times, names)
    return None


def _breaches(
    holder: Band | Sheet, counters: Mapping[LimitSubject, _Counter], starting: bool
) -> Iterator[LimitBreach]:
    """Nothing is counted unless a limit on it binds."""
    facts = holder.facts | {STARTING.id} if starting else holder.facts
    binding = [x for x in holder.rules.all(LIMIT) if x.of in counters and x.when.holds(facts)]
    things = {of: list(counters[of]()) for of in {limit.of for limit in binding}}
    return filter(None, (_breach(limit, holder, things[limit.of]) for limit in binding))


def warrior_breaches(sheet: Sheet, *, starting: bool = False) -> list[LimitBreach]:
    counters: dict[LimitSubject, _Counter] = {
        LimitSubject.SKILLS: lambda: _traits(sheet, SKILL.id),
        LimitSubject.MUTATIONS: lambda: _traits(sheet, MUTATION.id),
    }
    if sheet.warrior.rank.is_member:  # A hireling's gear is fixed, whatever it is.
        counters[LimitSubject.GEAR] = lambda: _gear(sheet, _free(sheet))
    return list(_breaches(sheet, counters, starting))


def warband_breaches(band: Band, *, starting: bool = False) -> list[LimitBreach]:
    counters: dict[LimitSubject, _Counter] = {
        LimitSubject.MODELS: lambda: _models(band),
        LimitSubject.WARBAND_GEAR: lambda: _warband_gear(band),
    }
    return list(_breaches(band, counters, starting))


def is_room_for_skill(sheet: Sheet, skill: Skill) -> bool:
    """Whether he could learn it, and take neither himself nor his warband further over a limit."""
    made_true = HAS.about(skill)
    if not any(x.of is LimitSubject.SKILLS or x.terms & made_true for x in sheet.rules.all(LIMIT)):
        return True
    roster, warrior = sheet.band.roster, sheet.warrior
    others = (each for each in roster.warriors if each.id != warrior.id)
    band = Band(sheet.rules, roster.but(warriors=(*others, warrior)))
    gain = Gain(warrior=warrior.id, trait=HeldTrait(ref=skill.ref))
    before, after = (
        excess((*warrior_breaches(each.sheet(warrior.id)), *warband_breaches(each)))
        for each in (band, Band(sheet.rules, gain.apply(band.roster)))
    )
    return after <= before


def excess(breaches: Iterable[LimitBreach]) -> float:
    """By how much they are over, in all. Advice does not count."""
    return sum(max(0, breach.over) for breach in breaches if not breach.limit.advice)


def is_limited_in_warband(sheet: Sheet, gear: Gear) -> bool:
    """Whether some limit on the gear of the whole warband would count that piece of his."""
    shared = [limit for limit in sheet.rules.all(LIMIT) if limit.of is LimitSubject.WARBAND_GEAR]
    return any(each.counts.holds(sheet.facts | gear_facts(sheet.rules, gear)) for each in shared)
