"""The effects that take a warrior from what he is to what a player wants him to be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Advance, Amend, Effect, Equip, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.profile import (
    CHARACTERISTICS,
    HIGHEST_CHARACTERISTIC,
    Characteristic,
    Profile,
)
from wyrdhouse.warband.roster import Gear, Warrior
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name


def change_equipment(warrior: Warrior, equipment: Iterable[Gear]) -> list[Effect]:
    had, has = Counter(warrior.equipment), Counter(equipment)
    return [
        *(Unequip(warrior=warrior.id, gear=gear) for gear in (had - has).elements()),
        *(Equip(warrior=warrior.id, gear=gear) for gear in (has - had).elements()),
    ]


def move_to_stash(sheet: Sheet, gear: Gear) -> list[Effect]:
    """Move a piece of his gear to the stash. Each model of a group gives up his own."""
    if is_bound(sheet.rules, gear) or not sheet.warrior.rank.is_member:
        raise InputError(f"{gear_name(sheet.rules, gear)} cannot be handed on")
    stashed = [Equip(warrior=None, gear=gear)] * sheet.warrior.count
    return [Unequip(warrior=sheet.warrior.id, gear=gear), *stashed]


def take_from_stash(sheet: Sheet, gear: Gear) -> list[Effect]:
    count, held = sheet.warrior.count, sheet.band.roster.stash.count(gear)
    if held < count:
        name = gear_name(sheet.rules, gear)
        raise InputError(f"{sheet.warrior.name} would need {count} × {name}; the stash has {held}")
    taken = [Unequip(warrior=None, gear=gear)] * count
    return [*taken, Equip(warrior=sheet.warrior.id, gear=gear)]


def change_profile(sheet: Sheet, wanted: Profile) -> Iterator[Effect]:
    """Yield the effects that make his profile read as wanted, injuries and all.

    What is above his type's profile is held as advances, since a henchman has only one of each.
    """
    warrior, usual = sheet.warrior, sheet.type_or_copy.profile if sheet.type_or_copy else None
    base, advances = [], list(warrior.advances)
    for name in CHARACTERISTICS:
        had = warrior.advances.count(name)
        # A profile shows 0 for anything lower, so the change is from the number behind it.
        is_changed = wanted.of(name) != sheet.profile.of(name)
        change = wanted.of(name) - sheet.characteristic(name).value if is_changed else 0
        trained = max(0, sheet.trained.of(name) - sheet.formerly_added(name) + change)
        gained = max(0, trained - usual.of(name)) if usual and change else 0 if change else had
        base.append(trained - gained)
        for _ in range(had - gained):
            advances.remove(name)
        advances += [name] * (gained - had)
    if (profile := Profile(*base)) != (warrior.profile or usual):
        stored = None if profile == usual else str(profile)
        yield Amend(warrior=warrior.id, field="profile", value=stored)
    kept = len(warrior.advances)
    if tuple(advances[:kept]) == warrior.advances:
        yield from (Advance(warrior=warrior.id, characteristic=name) for name in advances[kept:])
    else:
        yield Amend(warrior=warrior.id, field="advances", value=tuple(advances))


def with_shown_profile(sheet: Sheet, values: Mapping[Characteristic, int]) -> Warrior:
    """Return the warrior whose sheet shows those values. Points above his type's are advances."""
    start = sheet.type_or_copy.profile if sheet.type_or_copy else None
    base, advances = [], list[Characteristic]()
    for name in CHARACTERISTICS:
        trained = sheet.trained.of(name) - sheet.formerly_added(name)
        if name in values:
            trained += values[name] - sheet.characteristic(name).value
        trained = min(max(0, trained), HIGHEST_CHARACTERISTIC)
        base.append(trained if start is None else min(trained, start.of(name)))
        advances += [name] * (trained - base[-1])
    profile = Profile(*base)
    return sheet.warrior.but(
        profile=None if profile == start else profile, advances=tuple(advances)
    )
