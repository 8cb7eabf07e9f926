"""What a roster copies from the rules, so that it can stand without them."""

from collections.abc import Callable, Iterator

from wyrdhouse.rules import Ruleset, Trait
from wyrdhouse.warband import terms
from wyrdhouse.warband.effects import StoreCopies
from wyrdhouse.warband.lists import LIST, WARRIOR, WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS, STATS
from wyrdhouse.warband.rating import RATING
from wyrdhouse.warband.roster import HeldTrait, Roster, TypeCopy, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name, held_name, name_of, type_name


def is_added_by_house_rule(rules: Ruleset, ref: str) -> bool:
    return rules.house_rule(rules.source(ref)) is not None


def copies_of(band: Band, is_wanted: Callable[[str], bool]) -> StoreCopies:
    """Copy each entry that the warband has, if the rules know it and its ref `is_wanted`."""
    rules, roster = band.rules, band.roster
    refs = (LIST.ref(roster.list), *(held.ref for held in _all_traits(roster)))
    names = {ref: name_of(rules, ref) for ref in refs if is_wanted(ref) and rules.entry(ref)}
    for _, gear in roster.all_gear():
        if any(map(is_wanted, gear.refs)) and all(map(rules.entry, gear.refs)):
            names[gear.key] = gear_name(rules, gear)
    known = {sheet.warrior.type: sheet.type for sheet in band.sheets if sheet.type}
    types = (type_copy(band, known[i]).but(id=i) for i in known if is_wanted(WARRIOR.ref(i)))
    return StoreCopies(names=names, types=tuple(types))


def unnamed_refs(band: Band) -> set[str]:
    """Return the refs that the rules lack, and for which there is no copy or typed name."""
    roster, refs = band.roster, set[str]()
    if not roster.list_name:
        refs.add(LIST.ref(roster.list))
    for sheet in band.sheets:
        if not (sheet.former_type or sheet.warrior.type_name):
            refs.add(WARRIOR.ref(sheet.warrior.type))
    for _, gear in roster.all_gear():
        refs.update(() if gear.known_as or gear.name else gear.refs)
    refs.update(held.ref for held in _all_traits(roster) if not (held.known_as or held.name))
    return {ref for ref in refs if band.rules.entry(ref) is None}


def _all_traits(roster: Roster) -> Iterator[HeldTrait]:
    yield from roster.traits
    yield from (held for warrior in roster.warriors for held in warrior.traits)


def type_copy(band: Band, original: WarriorType) -> TypeCopy:
    """Copy a warrior type as it is in a warband of this one's list."""
    rules, warrior = band.rules, Warrior(id="", name="", type=original.id, rank=original.rank)
    recruit = Sheet(Band(rules, Roster(id="", name="", list=band.roster.list)), warrior)
    inborn = rules.trait_set((*recruit.band.shared_refs, *recruit.personal_refs), alone=True).traits
    shared = band.list.members_have if band.list and original.rank.is_member else ()
    grants = (*original.grants, *(recruit.race.grants if recruit.race else ()), *shared)
    prefix = terms.IS.of("")
    tags = (fact.removeprefix(prefix) for fact in recruit.own_facts if fact.startswith(prefix))
    return TypeCopy(
        id=original.id,
        name=original.name,
        profile=original.profile,
        rolled=original.rolled,
        rating=original.rating or 0,
        upkeep=original.upkeep,
        race=original.race or "",
        tags=tuple(sorted(tags)),
        skill_lists=original.skill_lists,
        is_armed=original.is_armed,
        grants={ref: name_of(rules, ref) for ref in grants},
        adds={trait.ref: adds for trait in inborn if (adds := _adds(recruit, original, trait))},
    )


def _adds(recruit: Sheet, original: WarriorType, trait: Trait) -> dict[str, int]:
    """Return what that trait alone adds to his characteristics and his rating."""
    alone, facts = recruit.trait_set.only(trait), recruit.facts
    bases = {STATS[name]: original.profile.of(name) for name in CHARACTERISTICS}
    bases[RATING] = recruit.rules.trait_set().tally(RATING, facts, original.rating or 0).value
    added = {stat.id: alone.tally(stat, facts, base).value - base for stat, base in bases.items()}
    return {stat_id: amount for stat_id, amount in added.items() if amount}


def portable_roster(band: Band) -> Roster:
    """Return its roster with copies of every name and type, to stand under any other rules."""
    return copies_of(band, lambda ref: True).apply(band.roster)


def missing_type(sheet: Sheet) -> str | None:
    """Return the name of his type, if he has one that the rules lack."""
    return type_name(sheet) if sheet.warrior.type and sheet.type is None else None


def missing_entries(sheet: Sheet) -> list[str]:
    """Return the names of his equipment, skills and special rules that the rules lack."""
    rules, warrior = sheet.rules, sheet.warrior
    inborn = sheet.former_type.grants if sheet.former_type else {}
    inert = (gear for gear in warrior.equipment if not all(map(rules.entry, gear.refs)))
    names = (
        *(gear_name(rules, gear) for gear in inert),
        *(held_name(rules, held) for held in warrior.traits if not rules.entry(held.ref)),
        *(name for ref, name in inborn.items() if not rules.entry(ref)),
    )
    return list(dict.fromkeys(names))
