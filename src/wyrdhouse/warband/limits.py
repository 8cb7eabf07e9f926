"""Limits on a roster, as data: two weapons a warrior, two Goblins an Orc, a Tamer for the Bear."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Ruleset, Stat, Term, Value, When
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.modifiers import Amount, StatId, Varying, amount_among
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.gear import UPGRADED, gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.prices import STARTING, free_items
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.terms import FRIEND, HAS, IS, SLOT, TRAIT, WARBAND
from wyrdhouse.warband.traits import MUTATION, SKILL, Mutation, Skill
from wyrdhouse.warband.wording import gear_name, held_name

FREE_ITEM = Term("free-item", "The item in question is one that he has for nothing")
BODILY = Term("bodily", "The trait in question is a mutation of his body, unlike a god's Mark")

_SLACK = 1e-9
"""It keeps a third of 15 from coming to less than 5."""


class LimitSubject(StrEnum):
    GEAR = "gear"
    SKILLS = "skills"
    MUTATIONS = "mutations"
    MODELS = "models"
    """Models are counted across the warband. The three above are counted for each warrior."""
    WARBAND_GEAR = "warband-gear"
    """This counts the gear of the whole warband, the stash too."""
    WARBAND_SKILLS = "warband-skills"
    """This counts the skills that all its warriors have learned."""


_READINGS = {
    LimitSubject.GEAR: ("limit.gear", "limit.warrior"),
    LimitSubject.SKILLS: ("limit.traits", "limit.warrior"),
    LimitSubject.MUTATIONS: ("limit.traits", "limit.warrior"),
    LimitSubject.MODELS: ("limit.models", "limit.warband"),
    LimitSubject.WARBAND_GEAR: ("limit.gear", "limit.warband"),
    LimitSubject.WARBAND_SKILLS: ("limit.traits", "limit.warband"),
}
"""These say what is known of each thing that a limit counts, and of whoever it binds."""


class CountMethod(StrEnum):
    TOTAL = "total"
    DIFFERENT = "different"
    """Things that are alike count as one."""
    ALIKE = "alike"
    """The limit holds for each sort by itself."""


def _check_not_negative(amount: float | Varying) -> float | Varying:
    if not isinstance(amount, Varying) and amount < 0:
        raise ValueError("should be 0 or more")
    return amount


_Bound = Annotated[Amount, AfterValidator(_check_not_negative)]


class Weight(Value):
    when: When
    counts: Amount


class Limit(Entry):
    """A limit bounds what a roster may have. A player who breaks it is shown its summary."""

    of: LimitSubject
    when: When = ALWAYS
    """It binds the warriors who meet this condition, or the warband if it counts across that."""
    counts: When = ALWAYS
    """It counts only the things that meet this condition. A model meets it by his gear too."""
    weights: tuple[Weight, ...] = ()
    """The first of these that fits a thing says how much it counts. Otherwise it counts 1."""
    method: CountMethod = CountMethod.TOTAL
    at_least: _Bound = 0
    at_most: _Bound | None = None
    """This and `at_least` may be fractions or formulas, such as `models / 2`."""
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

    def reading_of(self, field: str) -> str:
        counted, bound = _READINGS[self.of]
        if field == "per":
            return _READINGS[LimitSubject.MODELS][0]
        return counted if field in ("counts", "weights") else bound


LIMIT = Kind("limit", Limit)


class _ListsLimits:
    """These are the limits that could bind a warband of one list. Other lists' cost it nothing."""

    def __init__(self, rules: Ruleset, list_facts: Facts) -> None:
        self._rules = rules
        self._gates = [
            (limit_id, terms)
            for limit_id, terms in rules.gates(LIMIT, "when").items()
            if all(term in list_facts for term in terms if term.startswith(WARBAND.of("")))
        ]

    def binding(self, facts: Facts) -> Iterator[Limit]:
        likely = (self._rules.get(LIMIT, each) for each, terms in self._gates if terms <= facts)
        return (limit for limit in likely if limit.when.holds(facts))

    @cached_property
    def all(self) -> list[Limit]:
        return [self._rules.get(LIMIT, each) for each, _ in self._gates]

    @cached_property
    def of(self) -> Mapping[LimitSubject, list[Limit]]:
        return {of: [each for each in self.all if each.of is of] for of in LimitSubject}

    @cached_property
    def ask_what_models_have(self) -> bool:
        words = _words(x for x in self.all if x.of is LimitSubject.MODELS or x.per)
        return bool(self._rules.numbers or words & {ITEM.id, SLOT.id, UPGRADED.id, TRAIT.id})

    @cached_property
    def count_models_by_their_gear(self) -> bool:
        """Tell whether a limit on models asks more than what they are and whom they serve."""
        by_type = {IS.id, *Rank, WARBAND.id, FRIEND.id, STARTING.id}
        return bool(self._rules.numbers or _words(self.of[LimitSubject.MODELS]) - by_type)


@per_ruleset(128)
def _lists_limits(rules: Ruleset, list_facts: frozenset[str]) -> _ListsLimits:
    return _ListsLimits(rules, list_facts)


def _limits(band: Band) -> _ListsLimits:
    return _lists_limits(band.rules, frozenset(band.list_facts))


def _words(limits: Iterable[Limit]) -> set[str]:
    return {term.partition(".")[0] for limit in limits for term in limit.terms}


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
    limits = _limits(band).of[LimitSubject.WARBAND_GEAR]
    asks_what_is_free = any(FREE_ITEM.id in limit.terms for limit in limits)
    for sheet in band.sheets:
        yield from _gear(sheet, sheet.warrior.count, marks_free=asks_what_is_free)
    for gear in band.roster.stash:
        if item := band.rules.find(ITEM, gear.item):
            facts = band.facts | gear_facts(band.rules, gear)
            yield _Counted(item.id, gear_name(band.rules, gear), facts)


def _warband_skills(band: Band) -> Iterator[_Counted]:
    for sheet in band.sheets:
        yield from (each._replace(number=sheet.warrior.count) for each in _traits(sheet, SKILL.id))


def _models(band: Band) -> Iterator[_Counted]:
    is_asked = _limits(band).ask_what_models_have
    for sheet in band.sheets:
        facts = sheet.facts | _possessions(sheet) if is_asked else sheet.facts
        yield _Counted(sheet.warrior.type, sheet.warrior.name, facts, sheet.warrior.count)


def _possessions(sheet: Sheet) -> Facts:
    """Return what is true of any item or trait of his, as the one in question."""
    gear = (gear_facts(sheet.rules, each) for each, _ in sheet.items)
    return frozenset[str]().union(*gear, *map(TRAIT.about, sheet.personal.traits))


def _weight(limit: Limit, counted: _Counted) -> float:
    weight = next((each.counts for each in limit.weights if each.when.holds(counted.facts)), 1)
    return amount_among(counted.facts, weight) or 0


def _breach(limit: Limit, holder: Band | Sheet, found: list[_Counted]) -> LimitBreach | None:
    counted = [t for t in found if limit.counts.holds(t.facts) and _weight(limit, t)]
    by_sort: Counter[str] = Counter()
    weights: dict[str, float] = {}
    for each in counted:
        by_sort[each.sort] += each.number
        weights[each.sort] = weights.get(each.sort, 0) + _weight(limit, each) * each.number
    match limit.method:
        case CountMethod.TOTAL:
            totals = [sum(weights.values())]
        case CountMethod.DIFFERENT:
            totals = [sum(weights[sort] / number for sort, number in by_sort.items())]
        case CountMethod.ALIKE:
            totals = list(weights.values())
            counted = [each for each in counted if weights[each.sort] == max(totals)]
    band, per = holder if isinstance(holder, Band) else holder.band, limit.per
    times = sum(model.number for model in _models(band) if per.holds(model.facts)) if per else 1
    names = tuple(each.name for each in counted)
    if (
        limit.at_most is not None
        and (bound := amount_among(holder.facts, limit.at_most)) is not None
    ):
        most = max(0, bound) * times
        most += holder.tally(Stat(limit.plus, "")).value if limit.plus else 0
        if over := sum(total - most for total in totals if total > most + _SLACK):
            return LimitBreach(limit, over, names)
    total, least = max(totals, default=0), (amount_among(holder.facts, limit.at_least) or 0) * times
    if max(0, total) < least - _SLACK:
        return LimitBreach(limit, total - least, names)
    return None


def _breaches(
    holder: Band | Sheet, subjects: Mapping[LimitSubject, Iterator[_Counted]], starting: bool
) -> list[LimitBreach]:
    """Return the broken limits. The iterators are lazy, so only what a limit binds is counted."""
    facts = holder.facts | {STARTING.id} if starting else holder.facts
    limits = _limits(holder if isinstance(holder, Band) else holder.band)
    binding = [limit for limit in limits.binding(facts) if limit.of in subjects]
    found = {of: list(subjects[of]) for of in {limit.of for limit in binding}}
    if starting and any(STARTING.id in limit.terms for limit in binding):
        found = {of: [_at_the_start(each) for each in things] for of, things in found.items()}
    return [breach for limit in binding if (breach := _breach(limit, holder, found[limit.of]))]


def _at_the_start(counted: _Counted) -> _Counted:
    return counted._replace(facts=counted.facts | {STARTING.id})


def warrior_breaches(sheet: Sheet, *, starting: bool = False) -> list[LimitBreach]:
    subjects = {
        LimitSubject.SKILLS: _traits(sheet, SKILL.id),
        LimitSubject.MUTATIONS: _traits(sheet, MUTATION.id),
    }
    if sheet.warrior.rank.is_member:  # A hireling's gear is fixed, whatever it is.
        subjects[LimitSubject.GEAR] = _gear(sheet)
    return _breaches(sheet, subjects, starting)


def warband_breaches(band: Band, *, starting: bool = False) -> list[LimitBreach]:
    subjects = {
        LimitSubject.MODELS: _models(band),
        LimitSubject.WARBAND_GEAR: _warband_gear(band),
        LimitSubject.WARBAND_SKILLS: _warband_skills(band),
    }
    return _breaches(band, subjects, starting)


def is_room_for_skill(sheet: Sheet, skill: Skill) -> bool:
    """Tell whether he could learn it without taking anybody further over a limit."""
    made_true = HAS.about(skill) | TRAIT.about(skill)
    of_skills = (LimitSubject.SKILLS, LimitSubject.WARBAND_SKILLS)

    def may_count_it(limit: Limit) -> bool:
        spares_him = limit.of is LimitSubject.SKILLS and not limit.when.required <= sheet.facts
        return limit.of in of_skills and (bool(skill.grants) or not spares_him)

    if not any(may_count_it(x) or x.terms & made_true for x in _limits(sheet.band).all):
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
    """Tell whether some limit on the whole warband may count that piece, or him for having it."""
    limits = _limits(sheet.band)
    if limits.count_models_by_their_gear:
        return True
    shared = limits.of[LimitSubject.WARBAND_GEAR]
    return any(each.counts.holds(sheet.facts | gear_facts(sheet.rules, gear)) for each in shared)
