"""What is wrong with a roster, and why. Nothing here stops one from being kept."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from wyrdhouse.rules import Ruleset, Stat, Tally
from wyrdhouse.warband import prices, size, terms, training
from wyrdhouse.warband.gear import gear_facts, is_allowed_by_list, upgrades_of
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.limits import Breach, warband_breaches, warrior_breaches
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet, gear_refs
from wyrdhouse.warband.traits import SKILL, SPELL, Skill
from wyrdhouse.warband.words import gear_name, held_name, plural, tallied, type_name

MAY_USE = Stat("may-use", "He may carry the item in question; it starts at 1 if his list has it")
NOT_FOR_HIRE = Stat(
    "not-for-hire", "He cannot be hired just now, though he may be kept; the label says why"
)


class Fault(StrEnum):
    TOO_MANY = "too-many"
    """More of something than a limit allows."""
    TOO_FEW = "too-few"
    BARRED = "barred"
    """Somebody has what is not open to this warrior."""
    OVERSPENT = "overspent"
    UNPICKED = "unpicked"
    """A spell or a free skill that is still to be taken."""
    UNKNOWN = "unknown"
    """Kept on the roster, but no active rule knows it."""
    UNUSUAL = "unusual"
    """Hard to come by, but not impossible in a long campaign."""


@dataclass(frozen=True, slots=True)
class Problem:
    fault: Fault
    text: str
    warrior: str | None = None
    rule: str | None = None
    """The house rule behind it."""
    about: str = field(default="", repr=False)
    by: float = field(default=1, repr=False)
    """With `about`, which limit is broken and how badly: enough to tell if a change worsens it."""
    limit: str = field(default="", repr=False)

    @property
    def is_warning(self) -> bool:
        return self.fault in (Fault.UNPICKED, Fault.UNKNOWN, Fault.UNUSUAL)

    @property
    def reason(self) -> str:
        """The rule alone, for a choice that would break it."""
        return self.limit or self.text

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]" if self.rule else self.text


def problems(band: Band, *, new: bool) -> list[Problem]:
    """Problems and warnings. `new` judges a starting warband."""
    own = (each for sheet in band.sheets for each in warrior_problems(sheet, new=new))
    return list(dict.fromkeys([*warband_problems(band, new=new), *own]))


def _house_rule(rules: Ruleset, *sources: str | Tally) -> str | None:
    """The first house rule behind those values. A string is a path, such as `item.axe.cost`."""
    for source in sources:
        ids = [rules.source(source)] if isinstance(source, str) else [p.rule for p in source.parts]
        if found := next(filter(None, map(rules.house_rule, ids)), None):
            return found
    return None


def _broken(rules: Ruleset, breach: Breach, sheet: Sheet | None = None) -> Problem:
    limit = breach.limit
    text = rule = limit.summary or f"{limit.name}."
    if breach.over > 0:
        text += f" Counted: {', '.join(tallied(breach.names))}."
    fields = ("at_most", "at_least", "counts", "when", "weights", "per")
    fault = Fault.TOO_MANY if breach.over > 0 else Fault.TOO_FEW
    return Problem(
        Fault.UNUSUAL if limit.advice else fault,
        f"{sheet.warrior.name}: {text}" if sheet else text,
        sheet.warrior.id if sheet else None,
        _house_rule(rules, *(f"{limit.ref}.{name}" for name in fields)),
        limit.ref,
        abs(breach.over),
        rule,
    )


def warband_problems(band: Band, *, new: bool) -> Iterator[Problem]:
    """Those that are no one warrior's."""
    yield from headcount_problems(band, new=new)
    yield from _shortfalls(band, new)
    if new and band.list and (spent := prices.cost(band).value) > band.list.gold:
        over = spent - band.list.gold
        text = f"The warband costs {spent} gc, {over} more than the {band.list.gold} gc it has."
        yield Problem(Fault.OVERSPENT, text, rule=_house_rule(band.rules, f"{band.list.ref}.gold"))
    elif not new and band.roster.gold < 0:
        yield Problem(Fault.OVERSPENT, f"The treasury is {-band.roster.gold} gc in debt.")
    if band.list is None:
        yield _unknown(f"The list {band.roster.list!r}", "so its limits are not checked")
    for held in band.roster.traits:
        if band.rules.entry(held.ref) is None:
            yield _unknown(held_name(band.rules, held))
    for gear in band.roster.stash:
        name = f"{gear_name(band.rules, gear)}, in the stash,"
        listed = (prices.list_price(sheet, gear, starting=True) for sheet in band.sheets)
        if band.rules.find(ITEM, gear.item) is None:
            yield _unknown(name)
        elif new and all(price is None for price in listed):
            yield Problem(Fault.BARRED, f"{name} is on nobody's list, so it cannot be bought yet.")


def _unknown(
    name: str, outcome: str = "so it has no effect", warrior: str | None = None
) -> Problem:
    return Problem(Fault.UNKNOWN, f"{name} is not in the active rules, {outcome}.", warrior)


def _too_many(about: str, what: str, count: int, most: Tally, rule: str | None) -> Problem:
    text = f"The warband may have {most.value} {what} at most, not {count}."
    limit = f"The warband may have {most.value} {what} at most."
    return Problem(Fault.TOO_MANY, text, None, rule, about, count - most.value, limit)


def headcount_problems(band: Band, *, new: bool) -> Iterator[Problem]:
    """The limits that a recruit or an animal could break."""
    rules = band.rules
    members, most = size.members(band), size.maximum_size(band)
    if members.value > most.value:
        rule = _house_rule(rules, most, members)
        yield _too_many("members", "members", members.value, most, rule)
    if size.heroes(band) > (most := size.maximum_heroes(band)).value:
        yield _too_many("heroes", "Heroes", size.heroes(band), most, _house_rule(rules, most))
    for kind, sheet in {sheet.type: sheet for sheet in band.sheets if sheet.type}.items():
        if (count := size.of_type(band, kind.id)) > (most := size.maximum_of_type(sheet)).value:
            rule = _house_rule(rules, most, f"{kind.ref}.max")
            yield _too_many(kind.ref, f"× {kind.name}", count, most, rule)
    for breach in warband_breaches(band, starting=new):
        yield _broken(rules, breach)


def _shortfalls(band: Band, new: bool) -> Iterator[Problem]:
    if band.list and new:
        count = sum(w.count for w in band.roster.warriors if w.rank.is_member)
        if count < band.list.min:
            text = f"A warband starts with at least {band.list.min} warriors; this has {count}."
            yield Problem(Fault.TOO_FEW, text, rule=_house_rule(band.rules, f"{band.list.ref}.min"))
        for kind in (band.rules.get(WARRIOR, each) for each in band.list.warriors):
            if size.of_type(band, kind.id) < kind.min:
                text = f"The warband must start with {kind.min} × {kind.name}."
                yield Problem(Fault.TOO_FEW, text, rule=_house_rule(band.rules, f"{kind.ref}.min"))
    elif band.roster.warriors and band.roster.leader is None:
        yield Problem(Fault.TOO_FEW, "The warband has no leader.")


def limit_problems(sheet: Sheet, *, new: bool) -> list[Problem]:
    """The limits that he breaks with his gear, skills and mutations."""
    return [_broken(sheet.rules, each, sheet) for each in warrior_breaches(sheet, starting=new)]


def warrior_problems(sheet: Sheet, *, new: bool) -> Iterator[Problem]:
    yield from _standing(sheet, new)
    for gear in dict.fromkeys(sheet.warrior.equipment):
        if problem := gear_problem(sheet, gear, new=new):
            yield problem
    yield from _kit(sheet)
    yield from limit_problems(sheet, new=new)
    yield from _traits(sheet)
    yield from _unpicked(sheet)
    yield from _as_a_recruit(sheet) if new else _as_a_veteran(sheet)


def _his(sheet: Sheet, fault: Fault, text: str, *sources: str | Tally) -> Problem:
    rule = _house_rule(sheet.rules, *sources)
    return Problem(fault, f"{sheet.warrior.name}: {text}", sheet.warrior.id, rule, text, 1, text)


def would_serve(hireling: Sheet) -> bool:
    """Whether he works for such a warband, and it takes the likes of him."""
    kind, listing = hireling.type, hireling.band.list
    if kind is None or listing is None:
        return True
    return kind.employers.holds(hireling.facts) and listing.hires.holds(hireling.facts)


def hiring_ban(recruit: Sheet) -> Problem | None:
    ban = recruit.tally(NOT_FOR_HIRE)
    return _his(recruit, Fault.BARRED, f"{ban.parts[0].label}.", ban) if ban else None


def _standing(sheet: Sheet, new: bool) -> Iterator[Problem]:
    """Whether he belongs in this warband, in that rank and number."""
    warrior, kind, listing = sheet.warrior, sheet.type, sheet.band.list
    if kind is None:
        name = f"{warrior.name}: the type {type_name(sheet)}"
        yield _unknown(name, "so only what is typed counts", warrior.id)
        return
    if kind.rank.is_member:
        if listing and kind.id not in listing.warriors:
            text = f"{kind.name} is not on the {listing.name} list."
            yield _his(sheet, Fault.BARRED, text, f"{LIST.ref(listing.id)}.warriors")
    elif not would_serve(sheet):
        text = f"{kind.name} does not work for this warband."
        yield _his(sheet, Fault.BARRED, text, f"{kind.ref}.employers")
    if new and kind.rank is Rank.DRAMATIS_PERSONA:
        yield _his(sheet, Fault.BARRED, "Dramatis Personae must be sought after a battle.")
    promoted = kind.rank is Rank.HENCHMAN and warrior.rank is Rank.HERO
    if warrior.rank is not kind.rank and (new or not promoted):
        rank = kind.rank.value.replace("-", " ")
        yield _his(sheet, Fault.BARRED, f"{kind.name} is hired as a {rank}.")
    if warrior.count > (most := size.maximum_group(sheet)).value:
        limit = f"{plural(most.value, 'model')} at most may share one entry"
        problem = _his(sheet, Fault.TOO_MANY, f"{limit}, not {warrior.count}.", most)
        yield replace(problem, limit=f"{limit}.")


def gear_problem(sheet: Sheet, gear: Gear, *, new: bool) -> Problem | None:
    """Why he may not have that piece, whatever else he carries."""
    rules, name = sheet.rules, gear_name(sheet.rules, gear)
    item = rules.find(ITEM, gear.item)
    if item is None or any(rules.find(UPGRADE, each) is None for each in gear.upgrades):
        return _unknown(f"{sheet.warrior.name}: {name}", warrior=sheet.warrior.id)
    if sheet.type is None or not sheet.warrior.rank.is_member:
        return None
    if gear.bound and not (new or sheet.type.equipment):  # He had it before he became what he is.
        return None
    facts = gear_facts(rules, gear)
    for upgrade in upgrades_of(rules, gear):
        if not upgrade.fits.holds(sheet.facts | gear_facts(rules, Gear(item=gear.item))):
            text = f"there is no such thing as {name}."
            return _his(sheet, Fault.BARRED, text, f"{upgrade.ref}.fits")
    if not item.users.holds(sheet.facts):
        as_a_hero = item.users.holds(sheet.facts - {terms.HENCHMAN.id} | {terms.HERO.id})
        text = (
            f"{name} is for Heroes only." if as_a_hero else f"{name} is not open to this warrior."
        )
        return _his(sheet, Fault.BARRED, text, f"{item.ref}.users")
    if item.slot.is_arms and not sheet.type.equipment:
        return _his(sheet, Fault.BARRED, f"{name} is ruled out, like all weapons and armour.")
    own = rules.bearer(gear_refs(gear), alone=True).parts(MAY_USE)
    may = sheet.tally(MAY_USE, facts, is_allowed_by_list(sheet, item), own)
    if not may:
        return _his(sheet, Fault.BARRED, _refusal(name, may), may, f"{item.ref}.counts_as")
    if new and prices.list_price(sheet, gear, starting=True) is None:
        text = f"{name} is off the list, so it cannot be bought until after the first battle."
        return _his(sheet, Fault.BARRED, text)
    return None


def _refusal(name: str, may: Tally) -> str:
    ban = next((part for part in may.parts if part.operation in ("at_most", "times")), None)
    return f"{name} is " + (f"ruled out by {ban.label}." if ban else "not on the equipment list.")


def _kit(sheet: Sheet) -> Iterator[Problem]:
    """A hireling may have lost some of his gear, but never has more."""
    if sheet.type is None or sheet.type.rank.is_member:
        return
    has = Counter(item.id for _, item in sheet.items)
    kits = [Counter(sheet.rules.get(ITEM, each).id for each in kit) for kit in sheet.type.kits]
    if extra := min((has - kit for kit in kits), key=Counter.total, default=has):
        names = ", ".join(sheet.rules.get(ITEM, each).name for each in extra)
        yield _his(
            sheet, Fault.BARRED, f"a hireling's gear is fixed, and does not include {names}."
        )


def _traits(sheet: Sheet) -> Iterator[Problem]:
    warrior = sheet.warrior
    for held in warrior.traits:
        if sheet.rules.entry(held.ref) is None:
            yield _unknown(f"{warrior.name}: {held_name(sheet.rules, held)}", warrior=warrior.id)
    for mutation in prices.mutations_of(sheet):
        if sheet.type and not mutation.buyers.holds(sheet.facts):
            text = f"{mutation.name} is not open to this warrior."
            yield _his(sheet, Fault.BARRED, text, f"{mutation.ref}.buyers")
    skills = Counter(held for held in warrior.traits if held.kind == SKILL.id)
    for held, count in skills.items():
        if count > 1:
            text = f"{held_name(sheet.rules, held)} cannot be learned twice."
            yield _his(sheet, Fault.TOO_MANY, text)


def _unpicked(sheet: Sheet) -> Iterator[Problem]:
    if due := training.spells_due(sheet):
        how = "choose" if training.chooses_next_spell(sheet) else "roll"
        text = f"{plural(due, 'starting spell')} still to {how}."
        yield _his(sheet, Fault.UNPICKED, text, sheet.tally(training.CHOSEN_SPELLS))
    if due := training.skills_due(sheet):
        text = f"{plural(due, 'free skill')} still to choose."
        yield _his(sheet, Fault.UNPICKED, text, sheet.tally(training.STARTING_SKILLS))


def _stray_traits(sheet: Sheet) -> Iterator[str]:
    """The names of skills and spells that are not from his lists."""
    lists = {each.id for each in training.skill_lists(sheet)}
    spells = {sheet.rules.get(SPELL, s) for lore in training.lores(sheet) for s in lore.spells}
    born_with = sheet.type.grants if sheet.type else ()
    for entry in (sheet.rules.entry(held.ref) for held in sheet.warrior.traits):
        if isinstance(entry, Skill) and entry.lists and entry.ref not in born_with:
            if lists.isdisjoint(entry.lists) or not entry.learners.holds(sheet.facts):
                yield entry.name
        elif isinstance(entry, SPELL.schema) and entry not in spells:
            yield entry.name


def _as_a_recruit(sheet: Sheet) -> Iterator[Problem]:
    warrior, kind = sheet.warrior, sheet.type
    if kind is None:
        return
    if ban := hiring_ban(sheet):
        yield ban
    if warrior.experience != kind.experience:
        text = f"a recruit has {kind.experience} experience, not {warrior.experience}."
        yield _his(sheet, Fault.BARRED, text, f"{kind.ref}.experience")
    if warrior.advances:
        yield _his(sheet, Fault.BARRED, "a recruit has no advances.")
    elif sheet.trained != kind.profile:
        yield _his(sheet, Fault.UNUSUAL, f"the profile is not the usual {kind.profile}.")
    picked = Counter(held.kind for held in warrior.traits if held.ref not in kind.grants)
    allowed = {
        SKILL.id: sheet.tally(training.STARTING_SKILLS).value,
        SPELL.id: training.starting_spells(sheet),
    }
    for what, most in allowed.items():
        if picked[what] > most:
            text = f"a recruit picks {plural(most, what)}, not {picked[what]}."
            yield _his(sheet, Fault.TOO_MANY, text)
    for name in _stray_traits(sheet):
        yield _his(sheet, Fault.BARRED, f"{name} is not open to a recruit of this type.")


def _as_a_veteran(sheet: Sheet) -> Iterator[Problem]:
    if sheet.type is None:
        return
    for name in _stray_traits(sheet):
        yield _his(sheet, Fault.UNUSUAL, f"{name} is not from the usual lists.")
    if sheet.warrior.experience > sheet.type.experience and not training.gains_experience(sheet):
        yield _his(sheet, Fault.UNUSUAL, "this type never gains experience.")
    most = training.maximums(sheet)
    if most is None or sheet.race is None:
        return
    for name in CHARACTERISTICS:
        reached = min(sheet.trained.of(name), sheet.profile.of(name))
        if reached > max(most.of(name), sheet.type.profile.of(name)):
            text = f"{name} {reached} is above the maximum of {most.of(name)}."
            yield _his(sheet, Fault.UNUSUAL, text, f"{sheet.race.ref}.maximums")
