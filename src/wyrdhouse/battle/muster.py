"""Rosters become the sides of a new battle here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from wyrdhouse.battle.progress import Progress, Side
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.errors import InputError
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.roster import Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet

MOST_SIDES = 8


@per_ruleset(256, clearable_cache)
def band_of(rules: Ruleset, roster: Roster) -> Band:
    """Return a band that battles share, so that each warrior is compiled once."""
    return Band(rules, roster)


@per_ruleset(256, clearable_cache)
def guest_sheet(band: Band, guest: Warrior) -> Sheet:
    return Sheet(band, guest)


def new_battle(
    rules: Ruleset,
    rosters: Sequence[Roster],
    scenario: str,
    setting: str,
    absent: Mapping[str, Sequence[str]] | None = None,
) -> Progress:
    """Return a battle that has yet to begin. `absent` holds warriors' ids, by warband."""
    if not 2 <= len(rosters) <= MOST_SIDES:
        raise InputError(f"a battle takes 2 to {MOST_SIDES} warbands")
    place, known = rules.get(SETTINGS, setting), rules.find(SCENARIOS, scenario)
    if known and known.settings and setting not in known.settings:
        raise InputError(f"{known.name} cannot be fought in this setting: {place.name}")
    away = absent or {}
    sides = [Side(roster=r, absent=tuple(away.get(r.id, ()))) for r in _told_apart(rosters)]
    order = tuple(side.id for side in sides)
    return Progress(scenario=scenario, setting=setting, sides=sides, order=order)


def _told_apart(rosters: Sequence[Roster]) -> Iterator[Roster]:
    """Number the ids and names that repeat, since a warband may meet itself."""
    ids: Counter[str] = Counter()
    names: Counter[str] = Counter()
    for roster in rosters:
        ids[roster.id] += 1
        names[roster.name] += 1
        if ids[roster.id] > 1:
            roster = roster.but(id=f"{roster.id}-{ids[roster.id]}")
        if names[roster.name] > 1:
            roster = roster.but(name=f"{roster.name} {names[roster.name]}")
        yield roster
