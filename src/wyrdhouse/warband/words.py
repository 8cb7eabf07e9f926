"""Rosters and their changes, in a player's words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wyrdhouse.rules import Hook, Ruleset
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.roster import Gear, Held
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.tracks import TRACK


class Reminder(NamedTuple):
    """A figure that a player will need at the table, and would otherwise work out each time."""

    name: str
    figure: str
    text: str


REMINDERS = Hook[Sheet, tuple[Reminder, ...]]("reminders", "Further figures for a warrior's card")


def _name(rules: Ruleset, ref: str, typed: str = "") -> str:
    entry = rules.entry(ref)
    return entry.name if entry else typed or ref.rpartition(".")[2].replace("-", " ").capitalize()


def gear_name(rules: Ruleset, gear: Gear) -> str:
    name = _name(rules, ITEM.ref(gear.item), gear.name)
    if not gear.upgrades:
        return name
    makes = " ".join(_name(rules, UPGRADE.ref(each)) for each in gear.upgrades)
    return f"{makes} {name[:1].lower()}{name[1:]}"


def held_name(rules: Ruleset, held: Held) -> str:
    name = _name(rules, held.ref, held.name)
    return f"{name} ({held.note})" if held.note else name


def track_name(rules: Ruleset, track_id: str) -> str:
    return _name(rules, TRACK.ref(track_id))


def type_name(sheet: Sheet) -> str:
    return _name(sheet.rules, f"warrior.{sheet.warrior.type}", sheet.warrior.type_name)


def plural(count: float, noun: str, nouns: str = "") -> str:
    """
    >>> plural(1, "game"), plural(2, "Hero", "Heroes")
    ('1 game', '2 Heroes')
    """
    return f"{count:g} {noun if count == 1 else nouns or noun + 's'}"


def tallied(names: Iterable[str]) -> list[str]:
    """
    >>> tallied(["Pistol", "Sword", "Pistol"])
    ['2 × Pistol', 'Sword']
    """
    return [f"{n} × {name}" if n > 1 else name for name, n in Counter(names).items()]


def lasting(held: Held) -> str:
    """How long it has left. Nothing, if it is for good."""
    if held.turns is not None:
        return plural(held.turns, "turn")
    return "" if held.battles is None else plural(held.battles, "battle")


def describe(effect: fx.Effect, band: Band) -> str:
    """`band` is the warband before the change."""
    match effect:
        case fx.Gold():
            return f"{effect.amount:+} gc"
        case fx.Wyrdstone():
            return f"{effect.amount:+} wyrdstone"
        case fx.Fought():
            return "Fought a battle"
        case fx.Join(warrior=warrior):
            kind = type_name(Sheet(band, warrior))
            kind = f"{warrior.count} × {kind}" if warrior.count > 1 else kind
            return f"{kind} joins" if kind == warrior.name else f"{warrior.name} joins ({kind})"
    warrior_found = band.roster.find(effect.warrior) if effect.warrior else None
    who = warrior_found.name if warrior_found else "A warrior" if effect.warrior else "The warband"
    return _about_holdings(effect, who, band.rules) or _about_warrior(effect, who, band)


def _about_holdings(effect: fx.Effect, who: str, rules: Ruleset) -> str:
    match effect:
        case fx.Gain(trait=trait):
            left = lasting(trait)
            return f"{who} gains {held_name(rules, trait)}" + (f" for {left}" if left else "")
        case fx.Lose():
            return f"{who} loses {held_name(rules, effect.trait)}"
        case fx.Equip(warrior=None):
            return f"{gear_name(rules, effect.gear)} goes into the stash"
        case fx.Unequip(warrior=None):
            return f"{gear_name(rules, effect.gear)} leaves the stash"
        case fx.Equip():
            return f"{who} takes {gear_name(rules, effect.gear)}"
        case fx.Unequip():
            return f"{who} no longer has {gear_name(rules, effect.gear)}"
        case fx.Mark():
            return f"{who}: {track_name(rules, effect.track)} {effect.amount:+}"
    return ""


def _about_warrior(effect: fx.Effect, who: str, band: Band) -> str:
    match effect:
        case fx.Leave(count=count):
            group = band.roster.find(effect.warrior)
            if count is not None and group and count < group.count:
                return f"{who} loses {plural(count, 'model')}: {effect.fate}"
            return f"{who} leaves the roster: {effect.fate}"
        case fx.Reinforce():
            return f"{who} gains {plural(effect.count, 'model')}"
        case fx.Lead():
            return f"{who} leads the warband"
        case fx.Experience():
            return f"{who}: {effect.amount:+} experience"
        case fx.Advance():
            return f"{who}: +1 {effect.characteristic}"
        case fx.Miss(games=games) if games > 0:
            return f"{who} misses {plural(games, 'game')}"
        case fx.Miss(games=games):
            return f"{who} has {plural(-games, 'game')} less to miss"
        case fx.Amend(value=value):
            shown = ", ".join(value) if isinstance(value, tuple) else value
            field = effect.field.replace("_", " ")
            return f"{who}: {field} " + (f"set to {shown}" if shown or shown == 0 else "cleared")
    return f"{who}: {effect.kind}"


def describe_all(effects: Iterable[fx.Effect], band: Band) -> list[str]:
    """Each in the light of those before it, so that a recruit is known by his name."""
    lines = []
    for effect in effects:
        lines.append(describe(effect, band))
        band = Band(band.rules, effect.apply(band.roster))
    return lines
