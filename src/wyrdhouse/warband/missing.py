"""What a roster has and a ruleset lacks, as when a club's warriors fight under other rules."""

from wyrdhouse.warband.copies import copying
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.words import gear_name, held_name, type_name


def portable(band: Band) -> Roster:
    """Its roster with copies of its names and types, so that it stands under any other rules."""
    return copying(band, lambda ref: True).apply(band.roster)


def missing_type(sheet: Sheet) -> str | None:
    """The name of his type, if he has one that the rules lack."""
    return type_name(sheet) if sheet.warrior.type and sheet.type is None else None


def missing_things(sheet: Sheet) -> list[str]:
    """The names of his equipment, skills and special rules that the rules lack."""
    rules, warrior = sheet.rules, sheet.warrior
    inborn = sheet.former_type.grants if sheet.former_type else {}
    inert = (gear for gear in warrior.equipment if not all(map(rules.entry, gear.refs)))
    names = (
        *(gear_name(rules, gear) for gear in inert),
        *(held_name(rules, held) for held in warrior.traits if not rules.entry(held.ref)),
        *(name for ref, name in inborn.items() if not rules.entry(ref)),
    )
    return list(dict.fromkeys(names))
