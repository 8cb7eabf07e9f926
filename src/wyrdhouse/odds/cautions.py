"""A caution says how the warrior who fights may differ from the one whom the asker means."""

from collections.abc import Iterable, Iterator

from wyrdhouse.combat import Fighter
from wyrdhouse.odds.descriptions import HUMAN
from wyrdhouse.odds.type_names import all_types, named_types, offered
from wyrdhouse.warband.copies import missing_entries, missing_type
from wyrdhouse.warband.lists import RACE, WarriorType
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import SKILL


def cautions(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(caution for who in fighters for caution in _about(who.sheet)))


def _about(sheet: Sheet) -> Iterator[str]:
    name = sheet.warrior.name
    if kind := missing_type(sheet):
        yield f"These rules have no {kind}, so {name} has only what is on the roster."
    if things := missing_entries(sheet):
        yield f"{name} fights without what these rules lack: {', '.join(things)}."
    if not sheet.warrior.type:
        yield from _taken_for_types(sheet)


def _is_plain_human(kind: WarriorType) -> bool:
    return kind.profile == HUMAN and not kind.grants


def _taken_for_types(sheet: Sheet) -> Iterator[str]:
    """A race, or a skill such as Berserker, sounds as if it brought a profile."""
    rules, name = sheet.rules, sheet.warrior.name
    for held in sheet.warrior.traits:
        entry = rules.entry(held.ref)
        if entry and held.kind == RACE.id:
            members = [each for each in rules.derived(all_types) if each.type.race == entry.id]
            if members and not any(_is_plain_human(each.type) for each in members):
                yield (
                    f"{entry.name} is only a race: {name} has a human's characteristics, but for"
                    f" any that are typed, and no special rules. For one of its warriors,"
                    f" {offered(members[-2:])}, for instance."
                )
        elif entry and held.kind == SKILL.id and (types := named_types(rules, entry.name)):
            yield f"{name} has the skill {entry.name}. For the warrior, {offered(types)}."
