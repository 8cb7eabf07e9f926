"""The names of what is on a roster, in a player's words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wyrdhouse.names import in_words
from wyrdhouse.rules import Hook, Ruleset
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band, Sheet


class Reminder(NamedTuple):
    """A reminder is a figure that a player would otherwise work out each time at the table."""

    name: str
    figure: str
    text: str


REMINDERS = Hook[Sheet, tuple[Reminder, ...]]("reminders", "Adds figures to a warrior's card")


def name_of(rules: Ruleset, ref: str, typed: str = "") -> str:
    """Return an entry's name. If the rules lack it, return `typed`, or else its id in words."""
    entry = rules.entry(ref)
    return entry.name if entry else typed or in_words(ref.rpartition(".")[2])


def gear_name(rules: Ruleset, gear: Gear) -> str:
    if gear.known_as and not all(map(rules.entry, gear.refs)):
        return gear.known_as
    name = name_of(rules, ITEM.ref(gear.item), gear.name)
    if not gear.upgrades:
        return name
    upgrades = " ".join(name_of(rules, UPGRADE.ref(each)) for each in gear.upgrades)
    return f"{upgrades} {name[:1].lower()}{name[1:]}"


def held_name(rules: Ruleset, held: HeldTrait) -> str:
    name = name_of(rules, held.ref, held.known_as or held.name)
    return f"{name} ({held.note})" if held.note else name


def type_name(sheet: Sheet) -> str:
    kept = sheet.former_type.name if sheet.former_type else sheet.warrior.type_name
    return sheet.type.name if sheet.type else kept or in_words(sheet.warrior.type)


def list_name(band: Band) -> str:
    return band.list.name if band.list else band.roster.list_name or band.roster.list


def plural(count: float, noun: str, nouns: str = "") -> str:
    """Write a count with its noun.

    >>> plural(1, "game"), plural(2, "Hero", "Heroes")
    ('1 game', '2 Heroes')
    """
    return f"{count:g} {noun if count == 1 else nouns or noun + 's'}"


def with_counts(names: Iterable[str]) -> list[str]:
    """Write each name once, with its count if that is more than one.

    >>> with_counts(["Pistol", "Sword", "Pistol"])
    ['2 × Pistol', 'Sword']
    """
    return [f"{n} × {name}" if n > 1 else name for name, n in Counter(names).items()]


def time_left(held: HeldTrait) -> str:
    """Say how long a trait has left. Say nothing if it lasts for good."""
    if held.turns is not None:
        return plural(held.turns, "turn")
    return "" if held.battles is None else plural(held.battles, "battle")
