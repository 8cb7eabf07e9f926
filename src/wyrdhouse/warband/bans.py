"""What the club bans. A banned entry stays in the rules, so a roster that has it stays whole."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdhouse.errors import InputError
from wyrdhouse.rules import Entry, Ruleset
from wyrdhouse.warband.effects import Effect, Equip, Gain, Leave, Lose, Unequip


class Ban(NamedTuple):
    entry: Entry
    rule: str

    def __str__(self) -> str:
        return f"the club bans {self.entry.name}"


def ban_on(rules: Ruleset, *refs: str) -> Ban | None:
    """Return the first ban on any of those entries, such as an item and its upgrades."""
    for entry in map(rules.entry, refs) if rules.banned else ():
        if entry and entry.ref in rules.banned:
            return Ban(entry, rules.banned[entry.ref])
    return None


def require_allowed(rules: Ruleset, ref: str) -> None:
    if ban := ban_on(rules, ref):
        raise InputError(f"{ban} [{ban.rule}]")


def without_banned(rules: Ruleset, effects: Sequence[Effect]) -> tuple[list[Effect], list[Ban]]:
    """Leave out the gifts of what is banned, and return those bans too.

    Where the same change takes something away, it only moves what the warband had, and stands.
    """
    if any(isinstance(each, Unequip | Lose | Leave) for each in effects):
        return list(effects), []
    bans = [ban_on(rules, *_given(each)) for each in effects]
    kept = [each for each, ban in zip(effects, bans, strict=True) if ban is None]
    return kept, list(dict.fromkeys(filter(None, bans)))


def _given(effect: Effect) -> tuple[str, ...]:
    if isinstance(effect, Equip):
        return effect.gear.refs
    return (effect.trait.ref,) if isinstance(effect, Gain) else ()
