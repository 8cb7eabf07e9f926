"""Limits on a roster, as data: two weapons a warrior, two Goblins an Orc, a Tamer for the Bear."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from pydantic import NonNegativeFloat

from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Term, Value, When
from wyrdhouse.rules.modifiers import Amount
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import STARTING, free_items
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.terms import TRAIT
from wyrdhouse.warband.words import gear_name, held_name

FREE_ITEM = Term("free-item", "The item in question is one that he has for nothing")


class Counted(StrEnum):
    GEAR = "gear"
    SKILLS = "skills"
    MUTATIONS = "mutations"
    MODELS = "models"
    """Across the warband. The others are counted for each warrior."""
    WARBAND_GEAR = "warband-gear"
    """Across the warband, the stash too."""


class Method(StrEnum):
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

    of: Counted
    when: When = ALWAYS
    """Whom it binds: a warrior, or for what is counted across the warband, the warband."""
    counts: When = ALWAYS
    """Which things it counts."""
    weights: tuple[Weight, ...] = ()
    """The first that fits says what a thing counts for. Otherwise it counts 1."""
    method: Method = Method.TOTAL
    at_least: NonNegativeFloat = 0
    at_most: NonNegativeFloat | None = None
    per: When | None = None
    """The bounds are for each model in the warband of whom this is true."""
    advice: bool = False
    """Breaking it earns a warning, and no more."""


LIMIT = Kind("limit", Limit)


class _Thing(NamedTuple):
    sort: str
    name: str
    facts: Facts
    number: int = 1


class Breach(NamedTuple):
    limit: Limit
    over: float
    """By how much. It is below 0 if there are too few."""
    names: tuple[str, ...]
    """What was counted."""


def _gear(sheet: Sheet, each: int = 1) -> Iterator[_Thing]:
    free = free_items(sheet, (item.id for _, item in sheet.items))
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
            yield _Thing(held.ref, held_name(sheet.rules, held), facts)


def _warband_gear(band: Band) -> Iterator[_Thing]:
    for sheet in band.sheets:
        yield from _gear(sheet, sheet.warrior.count)
    for gear in band.roster.stash:
        if item := band.rules.find(ITEM, gear.item):
            facts = band.facts | gear_facts(band.rules, gear)
            yield _Thing(item.id, gear_name(band.rules, gear), facts)


def _models(band: Band) -> Iterator[_Thing]:
    for sheet in band.sheets:
        yield _Thing(sheet.warrior.type, sheet.warrior.name, sheet.facts, sheet.warrior.count)


def _weight(limit: Limit, thing: _Thing) -> float:
    return next((each.counts for each in limit.weights if each.when.holds(thing.facts)), 1)


def _breach(limit: Limit, band: Band, things: list[_Thing]) -> Breach | None:
    counted = [t for t in things if limit.counts.holds(t.facts) and _weight(limit, t)]
    by_sort: Counter[str] = Counter()
    weights: dict[str, float] = {}
    for thing in counted:
        by_sort[thing.sort] += thing.number
        weights[thing.sort] = weights.get(thing.sort, 0) + _weight(limit, thing) * thing.number
    match limit.method:
        case Method.TOTAL:
            total = sum(weights.values())
        case Method.DIFFERENT:
            total = sum(weights[sort] / number for sort, number in by_sort.items())
        case Method.ALIKE:
            total = max(weights.values(), default=0)
            counted = [thing for thing in counted if weights[thing.sort] == total]
    per = limit.per
    times = sum(model.number for model in _models(band) if per.holds(model.facts)) if per else 1
    names = tuple(thing.name for thing in counted)
    if limit.at_most is not None and total > limit.at_most * times:
        return Breach(limit, total - limit.at_most * times, names)
    if max(0, total) < limit.at_least * times:
        return Breach(limit, total - limit.at_least * times, names)
    return None


def _breaches(
    band: Band, facts: Facts, things: dict[Counted, list[_Thing]], starting: bool
) -> list[Breach]:
    facts = facts | {STARTING.id} if starting else facts
    binding = (x for x in band.rules.all(LIMIT) if x.of in things and x.when.holds(facts))
    return list(filter(None, (_breach(limit, band, things[limit.of]) for limit in binding)))


def warrior_breaches(sheet: Sheet, *, starting: bool = False) -> list[Breach]:
    things = {
        Counted.SKILLS: list(_traits(sheet, "skill")),
        Counted.MUTATIONS: list(_traits(sheet, "mutation")),
    }
    if sheet.warrior.rank.is_member:  # A hireling's gear is fixed, whatever it is.
        things[Counted.GEAR] = list(_gear(sheet))
    return _breaches(sheet.band, sheet.facts, things, starting)


def warband_breaches(band: Band, *, starting: bool = False) -> list[Breach]:
    things = {Counted.MODELS: list(_models(band))}
    if any(limit.of is Counted.WARBAND_GEAR for limit in band.rules.all(LIMIT)):
        things[Counted.WARBAND_GEAR] = list(_warband_gear(band))
    return _breaches(band, band.facts, things, starting)


def is_limited_in_warband(sheet: Sheet, gear: Gear) -> bool:
    """Whether some limit on the gear of the whole warband would count that piece of his."""
    shared = [limit for limit in sheet.rules.all(LIMIT) if limit.of is Counted.WARBAND_GEAR]
    return any(each.counts.holds(sheet.facts | gear_facts(sheet.rules, gear)) for each in shared)
