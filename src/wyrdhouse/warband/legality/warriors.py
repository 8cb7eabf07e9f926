"""What is wrong with one warrior: his place in the warband, and what he has learned."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.rules import Stat
from wyrdhouse.warband import prices, size, training
from wyrdhouse.warband.legality.equipment import gear_problem, kit_problems
from wyrdhouse.warband.legality.problem import (
    Fault,
    Problem,
    breach_problem,
    problem_with,
    unknown_problem,
)
from wyrdhouse.warband.limits import warrior_breaches
from wyrdhouse.warband.lists import LIST, Rank
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import SKILL, SPELL, Skill, Spell
from wyrdhouse.warband.wording import held_name, plural, type_name

NOT_FOR_HIRE = Stat(
    "not-for-hire", "He cannot be hired just now, though he may be kept; the label says why"
)
NOT_AT_THE_START = Stat("not-at-the-start", "No warband is raised with him; the label says why")


def limit_problems(sheet: Sheet, *, new: bool) -> Iterator[Problem]:
    """The limits that he breaks with his gear, skills and mutations."""
    for breach in warrior_breaches(sheet, starting=new):
        yield breach_problem(sheet.rules, breach, sheet)


def warrior_problems(sheet: Sheet, *, new: bool) -> Iterator[Problem]:
    yield from _standing(sheet, new)
    for gear in dict.fromkeys(sheet.warrior.equipment):
        if problem := gear_problem(sheet, gear, new=new):
            yield problem
    yield from kit_problems(sheet)
    yield from limit_problems(sheet, new=new)
    yield from _traits(sheet)
    yield from _unpicked(sheet)
    yield from _as_a_recruit(sheet) if new else _as_a_veteran(sheet)


def would_serve(hireling: Sheet) -> bool:
    """Whether he works for such a warband, and it takes the likes of him."""
    kind, listing = hireling.type, hireling.band.list
    if kind is None or listing is None:
        return True
    return kind.employers.holds(hireling.facts) and listing.hires.holds(hireling.facts)


def hiring_ban(recruit: Sheet) -> Problem | None:
    return _ban(recruit, NOT_FOR_HIRE)


def starting_ban(recruit: Sheet) -> Problem | None:
    return _ban(recruit, NOT_AT_THE_START)


def _ban(recruit: Sheet, stat: Stat) -> Problem | None:
    ban = recruit.tally(stat)
    return problem_with(recruit, Fault.BARRED, f"{ban.parts[0].label}.", ban) if ban else None


def _standing(sheet: Sheet, new: bool) -> Iterator[Problem]:
    """Whether he belongs in this warband, in that rank and number."""
    warrior, kind, listing = sheet.warrior, sheet.type, sheet.band.list
    if kind is None:
        name = f"{warrior.name}: the type {type_name(sheet)}"
        result = (
            "so its last numbers stand" if sheet.former_type else "so only what is typed counts"
        )
        yield unknown_problem(name, result, warrior.id)
        return
    if kind.rank.is_member:
        if listing and kind.id not in listing.warriors:
            text = f"{kind.name} is not on the {listing.name} list."
            yield problem_with(sheet, Fault.BARRED, text, f"{LIST.ref(listing.id)}.warriors")
    elif not would_serve(sheet):
        text = f"{kind.name} does not work for this warband."
        yield problem_with(sheet, Fault.BARRED, text, f"{kind.ref}.employers")
    if new and (ban := starting_ban(sheet)):
        yield ban
    promoted = kind.rank is Rank.HENCHMAN and warrior.rank is Rank.HERO
    if warrior.rank is not kind.rank and (new or not promoted):
        rank = kind.rank.value.replace("-", " ")
        yield problem_with(sheet, Fault.BARRED, f"{kind.name} is hired as a {rank}.")
    if warrior.count > (most := size.maximum_group(sheet)).value:
        limit = f"{plural(most.value, 'model')} at most may share one entry"
        problem = problem_with(sheet, Fault.TOO_MANY, f"{limit}, not {warrior.count}.", most)
        yield replace(problem, limit=f"{limit}.")


def _traits(sheet: Sheet) -> Iterator[Problem]:
    warrior = sheet.warrior
    for held in warrior.traits:
        if sheet.rules.entry(held.ref) is None:
            yield unknown_problem(
                f"{warrior.name}: {held_name(sheet.rules, held)}", warrior=warrior.id
            )
    for mutation in prices.mutations_of(sheet):
        if sheet.type and not mutation.buyers.holds(sheet.facts):
            text = f"{mutation.name} is not open to this warrior."
            yield problem_with(sheet, Fault.BARRED, text, f"{mutation.ref}.buyers")
    skills = Counter(held for held in warrior.traits if held.kind == SKILL.id)
    for held, count in skills.items():
        skill = sheet.rules.entry(held.ref)
        if count > 1 and not (isinstance(skill, Skill) and skill.repeatable):
            text = f"{held_name(sheet.rules, held)} cannot be learned twice."
            yield problem_with(sheet, Fault.TOO_MANY, text)


def _unpicked(sheet: Sheet) -> Iterator[Problem]:
    if due := training.spells_due(sheet):
        how = "choose" if training.chooses_next_spell(sheet) else "roll"
        text = f"{plural(due, 'starting spell')} still to {how}."
        yield problem_with(sheet, Fault.UNPICKED, text, sheet.tally(training.CHOSEN_SPELLS))
    if due := training.skills_due(sheet):
        text = f"{plural(due, 'free skill')} still to choose."
        yield problem_with(sheet, Fault.UNPICKED, text, sheet.tally(training.STARTING_SKILLS))


def _stray_traits(sheet: Sheet) -> Iterator[str]:
    """The names of skills and spells that are not from his lists."""
    lists = {each.id for each in training.skill_lists(sheet)}
    spells = {sheet.rules.get(SPELL, s) for lore in training.lores(sheet) for s in lore.spells}
    born_with = sheet.type.grants if sheet.type else ()
    for entry in (sheet.rules.entry(held.ref) for held in sheet.warrior.traits):
        if isinstance(entry, Skill) and entry.lists and entry.ref not in born_with:
            if lists.isdisjoint(entry.lists) or not entry.learners.holds(sheet.facts):
                yield entry.name
        elif isinstance(entry, Spell) and entry not in spells:
            yield entry.name


def _as_a_recruit(sheet: Sheet) -> Iterator[Problem]:
    warrior, kind = sheet.warrior, sheet.type
    if kind is None:
        return
    if ban := hiring_ban(sheet):
        yield ban
    if warrior.experience != kind.experience:
        text = f"a recruit has {kind.experience} experience, not {warrior.experience}."
        yield problem_with(sheet, Fault.BARRED, text, f"{kind.ref}.experience")
    if warrior.advances:
        yield problem_with(sheet, Fault.BARRED, "a recruit has no advances.")
    elif sheet.trained != kind.profile:
        yield problem_with(sheet, Fault.UNUSUAL, f"the profile is not the usual {kind.profile}.")
    picked = Counter(held.kind for held in warrior.traits if held.ref not in kind.grants)
    allowed = {
        SKILL.id: sheet.tally(training.STARTING_SKILLS).value,
        SPELL.id: training.starting_spells(sheet),
    }
    for what, most in allowed.items():
        if picked[what] > most:
            text = f"a recruit picks {plural(most, what)}, not {picked[what]}."
            yield problem_with(sheet, Fault.TOO_MANY, text)
    for name in _stray_traits(sheet):
        yield problem_with(sheet, Fault.BARRED, f"{name} is not open to a recruit of this type.")


def _as_a_veteran(sheet: Sheet) -> Iterator[Problem]:
    if sheet.type is None:
        return
    for name in _stray_traits(sheet):
        yield problem_with(sheet, Fault.UNUSUAL, f"{name} is not from the usual lists.")
    if sheet.warrior.experience > sheet.type.experience and not training.gains_experience(sheet):
        yield problem_with(sheet, Fault.UNUSUAL, "this type never gains experience.")
    most = training.maximums(sheet)
    if most is None or sheet.race is None:
        return
    for name in CHARACTERISTICS:
        reached = min(sheet.trained.of(name), sheet.profile.of(name))
        if reached > max(most.of(name), sheet.type.profile.of(name)):
            text = f"{name} {reached} is above the maximum of {most.of(name)}."
            yield problem_with(sheet, Fault.UNUSUAL, text, f"{sheet.race.ref}.maximums")
