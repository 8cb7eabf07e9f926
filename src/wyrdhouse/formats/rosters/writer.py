"""Writing our own roster format.

A thing is written by name if reading that name gives it back, and otherwise field by field.
"""

import contextlib
from collections.abc import Callable, Iterable
from operator import attrgetter
from types import MappingProxyType

from wyrdhouse.errors import InputError, Place
from wyrdhouse.formats.rosters import drafts, native
from wyrdhouse.formats.rosters.fields import list_entries
from wyrdhouse.formats.rosters.reader import HolderReader, RosterReader
from wyrdhouse.formats.yaml_writer import write_yaml
from wyrdhouse.rules import Node, Ruleset, Value
from wyrdhouse.warband import copies
from wyrdhouse.warband.lists import LIST, Rank, WarriorType
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name, held_name, list_name, type_name


def write_roster(roster: Roster, rules: Ruleset) -> str:
    band = Band(rules, roster)
    sections = {
        key: [_warrior(sheet) for sheet in band.sheets if sheet.warrior.rank is rank]
        for rank, key in native.SECTIONS.items()
    }
    document = {
        "version": native.VERSION,
        "id": roster.id,
        "name": roster.name,
        "list": list_name(band),
        **({"list_id": roster.list} if _needs_list_id(band) else {}),
        "gold": roster.gold,
        **_filled(wyrdstone=roster.wyrdstone, battles=roster.battles, recruited=roster.recruited),
        **_filled(stash=_equipment(rules, roster.stash), **_traits(rules, roster.traits)),
        **_filled(paid=MappingProxyType(roster.paid), tracks=dict(roster.tracks)),
        **_filled(**sections, notes=roster.notes),
    }
    return write_yaml(document)


def _needs_list_id(band: Band) -> bool:
    """A supplement's list has only a weak claim to its name, and a custom list none."""
    if band.roster.list_name or _has_house_list(band):
        return True
    if band.list:
        return band.list.gives_way
    return RosterReader(band.rules).find_list(band.roster.list) is not None


def _has_house_list(band: Band) -> bool:
    return copies.is_added_by_house_rule(band.rules, LIST.ref(band.roster.list))


def _filled(**fields: object) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}


def _warrior(sheet: Sheet) -> dict[str, object]:
    warrior, rules = sheet.warrior, sheet.rules
    is_leaderless = sheet.band.roster.leader is None and warrior.rank is Rank.HERO
    return {
        "name": warrior.name,
        **_type(sheet),
        "id": warrior.id,
        **({"leader": sheet.is_leader} if sheet.is_leader or is_leaderless else {}),
        **({"count": warrior.count} if warrior.count > 1 else {}),
        "experience": warrior.experience,
        **_filled(
            base_profile=warrior.profile and str(warrior.profile),
            advances=warrior.advances,
            equipment=_equipment(rules, warrior.equipment),
            skill_lists=warrior.skill_lists,
            **_traits(rules, warrior.traits, sheet.type),
            tracks=dict(warrior.tracks),
            misses=warrior.misses,
            notes=warrior.notes,
            paid=MappingProxyType(warrior.paid),
            type_copy=_type_copy(sheet),
        ),
    }


def _type_copy(sheet: Sheet) -> dict[str, object] | None:
    """Copy his type if a reader's rules may lack it, or the list on which it is found."""
    band, copy, own = sheet.band, sheet.former_type, sheet.type
    if own and (copies.is_added_by_house_rule(band.rules, own.ref) or _has_house_list(band)):
        copy = copies.type_copy(band, own)
    return _in_full(copy) if copy else None


def _reads_back(name: str, read: Callable[[Node], object], wanted: object) -> bool:
    with contextlib.suppress(InputError):
        return bool(name.strip()) and read(Node(name, Place("", 1))) == wanted
    return False


def _type(sheet: Sheet) -> dict[str, object]:
    warrior, identity = sheet.warrior, attrgetter("type", "type_name", "rank")

    def read(at: Node) -> object:
        reader, listing = RosterReader(sheet.rules), sheet.band.list
        draft = drafts.start_draft(
            reader,
            "",
            at,
            listing,
            warrior.rank,
            is_saved=True,
            has_own_profile=bool(warrior.profile),
        )
        return identity(draft.warrior)

    is_copied = sheet.former_type and not warrior.type_name
    is_named = not sheet.former_type and _reads_back(type_name(sheet), read, identity(warrior))
    if is_copied or is_named:
        return {"type": type_name(sheet)}
    return _filled(type=warrior.type_name, type_id=warrior.type)


def _in_full(value: Value) -> dict[str, object]:
    return value.model_dump(exclude_defaults=True)


def _equipment(rules: Ruleset, equipment: Iterable[Gear]) -> tuple[object, ...]:
    def read(at: Node) -> tuple[Gear, ...]:
        return native.equipment(HolderReader(RosterReader(rules)), at.holding((at,)))

    def written(gear: Gear) -> object:
        name = gear_name(rules, gear) + (native.BOUND if gear.bound else "")
        return name if _reads_back(name, read, (gear,)) else _in_full(gear)

    return tuple(map(written, equipment))


def _traits(
    rules: Ruleset, traits: Iterable[HeldTrait], of: WarriorType | None = None
) -> dict[str, tuple[object, ...]]:
    keys = {kind.id: key for key, kind in native.TRAIT_KEYS.items()}
    written: dict[str, tuple[object, ...]] = {}
    for held in traits:
        key = keys.get(held.kind, "rules")
        written[key] = (*written.get(key, ()), _trait(rules, held, key, of))
    return written


def _trait(rules: Ruleset, held: HeldTrait, key: str, of: WarriorType | None) -> object:
    def read(at: Node) -> list[HeldTrait | None]:
        holder, kind = HolderReader(RosterReader(rules), type=of), native.TRAIT_KEYS[key]
        return [native.held(holder, each, kind) for each in list_entries(at.holding((at,)))]

    name = held_name(rules, held)
    return name if _reads_back(name, read, [held]) else _in_full(held)
