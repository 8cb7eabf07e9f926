"""What is wrong with one warrior: his place in the warband, and what he has learned."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.rules import Facts, Flag, Stat
from wyrdhouse.warband import prices, size, terms, training
from wyrdhouse.warband.legality.equipment import gear_problem, kit_problems
from wyrdhouse.warband.legality.problem import Fault, Problem
from wyrdhouse.warband.limits import warrior_breaches
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank, WarbandList, WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import ABILITY, SKILL, SPELL, Skill, Spell
from wyrdhouse.warband.wording import held_name, plural, type_name

NOT_FOR_HIRE = Flag(
    "not-for-hire", "He cannot be hired just now, though he may be kept; the label says why"
)
HIRED_AFTER_MINIMUMS = Flag(
    "hired-after-minimums", "He is not hired while the warband has too few of some other type"
)
NOT_AT_THE_START = Flag("not-at-the-start", "No warband is raised with him; the label says why")


def limit_problems(sheet: Sheet, *, new: bool) -> Iterator[Problem]:
    for breach in warrior_breaches(sheet, starting=new):
        yield Problem.of_breach(sheet.rules, breach, sheet)


def warrior_problems(sheet: Sheet, *, new: bool) -> Iterator[Problem]:
    yield from _membership_problems(sheet, new)
    for gear in dict.fromkeys(sheet.warrior.equipment):
        if problem := gear_problem(sheet, gear, new=new):
            yield problem
    yield from kit_problems(sheet)
    yield from limit_problems(sheet, new=new)
    yield from _trait_problems(sheet, new)
    yield from _unpicked(sheet)
    if sheet.type:
        yield from (_recruit_problems if new else _veteran_problems)(sheet, sheet.type)


def would_serve(hireling: Sheet) -> bool:
    """Tell whether he works for such a warband, and whether it hires the likes of him.

    One who is for no hire has joined by a rule, which says whom he serves.
    """
    warrior_type, listing = hireling.type, hireling.band.list
    if warrior_type is None or warrior_type.unlisted or listing is None:
        return True
    if warrior_type.rank.is_member:
        return warrior_type.id in listing.warriors or warrior_type in hireling.band.joiners
    facts = hireling.facts | _lists_named(warrior_type)
    if listing.also_hires and listing.also_hires.holds(facts):
        return True
    for ability in hireling.rules.having(ABILITY, "hires_as"):
        if terms.FRIEND.of(terms.HAS.of(ability.id)) in hireling.facts:
            taken_for = {*hireling.facts, *map(terms.WARBAND.of, ability.hires_as)}
            if warrior_type.employers.holds(taken_for):
                return True
    return listing.hires.holds(facts) and any(
        map(warrior_type.employers.holds, _as_he_sees_it(hireling, listing))
    )


def _lists_named(hireling: WarriorType) -> set[str]:
    prefix = terms.WARBAND.of("")
    named = (each for each in hireling.employers.wanted_terms() if each.startswith(prefix))
    return {terms.NAMES.of(each.removeprefix(prefix)) for each in named}


def _as_he_sees_it(hireling: Sheet, listing: WarbandList) -> list[Facts]:
    """Return his facts once for each list that he may take the warband for."""
    if not listing.hires_as or terms.HIRED_SWORD.id not in hireling.facts:
        return [hireling.facts]
    others = hireling.facts - hireling.band.list_facts
    return [others | terms.WARBAND.about(hireling.rules.get(LIST, i)) for i in listing.hires_as]


def _must_wait(recruit: Sheet) -> Problem | None:
    if not (rule := recruit.tally(HIRED_AFTER_MINIMUMS)):
        return None
    short = [each for each in recruit.band.types if size.of_type(recruit.band, each.id) < each.min]
    if not short or recruit.type in short:
        return None
    text = f"the warband must first have {plural(short[0].min, short[0].name)}."
    return Problem.barred(recruit, HIRED_AFTER_MINIMUMS.id, text, rule)


def hiring_ban(recruit: Sheet, stat: Stat = NOT_FOR_HIRE) -> Problem | None:
    if stat is NOT_FOR_HIRE and (
        banned := Problem.banned(recruit, WARRIOR.ref(recruit.warrior.type))
    ):
        return banned
    if stat is NOT_FOR_HIRE and (waiting := _must_wait(recruit)):
        return waiting
    ban = recruit.tally(stat)
    return Problem.barred(recruit, stat.id, f"{ban.parts[0].label}.", ban) if ban else None


def _membership_problems(sheet: Sheet, new: bool) -> Iterator[Problem]:
    """Yield the reasons why he does not belong in this warband, in that rank or number."""
    warrior, warrior_type, listing = sheet.warrior, sheet.type, sheet.band.list
    if warrior_type is None:
        result = "its last numbers stand" if sheet.former_type else "only what is typed counts"
        yield Problem.unknown(f"the type {type_name(sheet)}", sheet, result)
        return
    if banned := Problem.banned(sheet, warrior_type.ref):
        yield banned
    elif warrior_type.rank.is_member:
        if listing and not (
            warrior_type.id in listing.warriors or warrior_type in sheet.band.joiners
        ):
            text = f"{warrior_type.name} is not on the {listing.name} list."
            yield Problem.barred(sheet, "list", text, f"{listing.ref}.warriors")
    elif not would_serve(sheet):
        text = f"{warrior_type.name} does not work for this warband."
        yield Problem.barred(sheet, "employers", text, f"{warrior_type.ref}.employers")
    if new and (ban := hiring_ban(sheet, NOT_AT_THE_START)):
        yield ban
    promoted = warrior_type.rank is Rank.HENCHMAN and warrior.rank is Rank.HERO
    if warrior.rank is not warrior_type.rank and (new or not promoted):
        rank = warrior_type.rank.value.replace("-", " ")
        yield Problem.barred(sheet, "rank", f"{warrior_type.name} is hired as a {rank}.")
    if warrior.count > (most := size.maximum_group(sheet)).value:
        limit = f"{plural(most.value, 'model')} at most may share one entry"
        problem = Problem.of(sheet, Fault.TOO_MANY, f"{limit}, not {warrior.count}.", most)
        yield replace(problem, about="group", by=warrior.count - most.value, limit=f"{limit}.")


def _trait_problems(sheet: Sheet, new: bool) -> Iterator[Problem]:
    warrior = sheet.warrior
    born_with = sheet.type.grants if sheet.type else ()
    for held in warrior.traits:
        if sheet.rules.entry(held.ref) is None:
            yield Problem.unknown(held_name(sheet.rules, held), sheet)
        elif held.ref not in born_with and (banned := Problem.banned(sheet, held.ref)):
            yield banned
    for mutation in prices.mutations_of(sheet) if sheet.type else ():
        if new and not prices.may_buy_mutation(sheet, mutation):
            text = f"{mutation.name} is not open to this warrior."
            yield Problem.barred(sheet, mutation.ref, text, f"{mutation.ref}.buyers")
        elif not mutation.buyers.holds(sheet.facts):  # A rule may have given it to a veteran.
            yield Problem.of(sheet, Fault.UNUSUAL, f"{mutation.name} is not one that he could buy.")
    skills = Counter(held for held in warrior.traits if held.kind == SKILL.id)
    for held, count in skills.items():
        skill = sheet.rules.entry(held.ref)
        if count > 1 and not (isinstance(skill, Skill) and skill.repeatable):
            text = f"{held_name(sheet.rules, held)} cannot be learned twice."
            yield Problem.of(sheet, Fault.TOO_MANY, text, about=held.ref)


def _unpicked(sheet: Sheet) -> Iterator[Problem]:
    if due := training.spells_due(sheet):
        how = "choose" if training.chooses_next_spell(sheet) else "roll"
        text = f"{plural(due, 'starting spell')} still to {how}."
        yield Problem.of(sheet, Fault.UNPICKED, text, sheet.tally(training.CHOSEN_SPELLS))
    if due := training.skills_due(sheet):
        text = f"{plural(due, 'free skill')} still to choose."
        yield Problem.of(sheet, Fault.UNPICKED, text, sheet.tally(training.STARTING_SKILLS))


def _stray_traits(sheet: Sheet) -> Iterator[Skill | Spell]:
    """Yield his skills and spells that are not from his lists."""
    lists = {each.id for each in training.skill_lists(sheet)}
    spells = {s for lore in training.lores(sheet) for s in training.open_spells(sheet, lore)}
    born_with = sheet.type.grants if sheet.type else ()
    for entry in (sheet.rules.entry(held.ref) for held in sheet.warrior.traits):
        if isinstance(entry, Skill) and entry.lists and entry.ref not in born_with:
            if lists.isdisjoint(entry.lists) or not entry.learners.holds(sheet.facts):
                yield entry
        elif isinstance(entry, Spell) and not (entry in spells or entry.ref in sheet.rules.banned):
            yield entry


def _recruit_problems(sheet: Sheet, warrior_type: WarriorType) -> Iterator[Problem]:
    warrior, usual = sheet.warrior, warrior_type.profile
    if ban := hiring_ban(sheet):
        yield ban
    if warrior.experience != warrior_type.experience:
        text = f"a recruit has {warrior_type.experience} experience, not {warrior.experience}."
        yield Problem.barred(sheet, "experience", text, f"{warrior_type.ref}.experience")
    if warrior.advances:
        yield Problem.barred(sheet, "advances", "a recruit has no advances.")
    elif sheet.trained != usual:
        yield Problem.of(sheet, Fault.UNUSUAL, f"the profile is not the usual {usual}.")
    allowed = {
        SKILL.id: sheet.tally(training.STARTING_SKILLS).value,
        SPELL.id: training.starting_spells(sheet),
    }
    for what, most in allowed.items():
        if (picked := training.picked(sheet, what)) > most:
            text = f"a recruit picks {plural(most, what)}, not {picked}."
            yield replace(Problem.of(sheet, Fault.TOO_MANY, text), about=what, by=picked - most)
    for stray in _stray_traits(sheet):
        yield Problem.barred(
            sheet, stray.ref, f"{stray.name} is not open to a recruit of this type."
        )


def _veteran_problems(sheet: Sheet, warrior_type: WarriorType) -> Iterator[Problem]:
    for stray in _stray_traits(sheet):
        yield Problem.of(sheet, Fault.UNUSUAL, f"{stray.name} is not from the usual lists.")
    if sheet.tally(training.FORMER_LIFE):
        return
    if sheet.warrior.experience > warrior_type.experience and not training.gains_experience(sheet):
        yield Problem.of(sheet, Fault.UNUSUAL, "this type never gains experience.")
    for name, rises in Counter(sheet.warrior.advances).items():
        if rises > 1 and training.RISES_ONCE.apply(sheet, sheet, False):
            text = f"{name} has risen by {rises}, but his advances raise it only once."
            yield Problem.of(sheet, Fault.UNUSUAL, text)
    most = training.maximums(sheet)
    if most is None or sheet.race is None:
        return
    for name in CHARACTERISTICS:
        reached = min(sheet.trained.of(name), sheet.profile.of(name))
        if reached > max(most.of(name), warrior_type.profile.of(name)):
            text = f"{name} {reached} is above the maximum of {most.of(name)}."
            yield Problem.of(sheet, Fault.UNUSUAL, text, f"{sheet.race.ref}.maximums")
