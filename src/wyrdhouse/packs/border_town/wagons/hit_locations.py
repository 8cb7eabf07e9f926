"""What one hit does to the part that it strikes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from wyrdhouse.battle.harm import counted, hurt
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.muster import guest_sheet
from wyrdhouse.combat import Fighter, Harm, State, fighter
from wyrdhouse.dice import Roll
from wyrdhouse.packs.border_town.wagons.vehicle import Location
from wyrdhouse.packs.border_town.wagons.wagon import Count, Wagon
from wyrdhouse.packs.border_town.wagons.wrecks import destroy
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Warrior

_WHEELS = 4
_SOUND = State(99)
"""A part is tried with Wounds to spare, since it never rolls for injury."""


class WagonAttack(NamedTuple):
    harm: Callable[[Fighter, State], Harm]
    by: Model | None = None
    aimed_at: Location | None = None
    """In place of the roll for location."""
    lands_on: Callable[[Model], bool] = lambda _: True
    """Whether it hits a crewman or an animal."""


class HitEffect(Enum):
    """What a hit leaves the driver to deal with."""

    TEAM_HIT = auto()
    WHEEL_LOST = auto()


def strike(wagon: Wagon, attack: WagonAttack) -> HitEffect | None:
    """A hit on a part that it lacks strikes the chassis."""
    why = wagon.why("location", "hit location")
    where = attack.aimed_at or wagon.dice.table(wagon.vehicle.locations.table, why)
    if where == "wheel":
        return _strike_wheel(wagon, attack)
    if not (living := {"animal": wagon.team, "crew": wagon.crew}.get(where)):
        _strike_chassis(wagon, attack)
        return None
    victim = wagon.at_random(living, where)
    if not attack.lands_on(victim):
        return None
    harm = attack.harm(victim.fighter, victim.state)
    hurt(wagon.battle, victim, harm, "hit", f"It hits {victim.name}", attack.by)
    return HitEffect.TEAM_HIT if where == "animal" else None


def _wounds_to(wagon: Wagon, part: str, attack: WagonAttack) -> int:
    piece = Warrior(id=part, name=wagon.model.name, type=part, rank=Rank.HENCHMAN)
    sheet = guest_sheet(wagon.battle.bands[wagon.model.warband], piece)
    return attack.harm(fighter(sheet), _SOUND).wounds


def _strike_chassis(wagon: Wagon, attack: WagonAttack) -> None:
    wounds, state = _wounds_to(wagon, wagon.vehicle.chassis, attack), wagon.model.state
    wagon.model.state = state._replace(wounds=max(0, state.wounds - wounds))
    wagon.say(f"It hits the chassis: {counted(wounds, 'wound')}.")
    if not wagon.model.state.wounds:
        destroy(wagon)


def _strike_wheel(wagon: Wagon, attack: WagonAttack) -> HitEffect | None:
    vehicle, name, counts = wagon.vehicle, wagon.model.name, wagon.model.counts
    if not _wounds_to(wagon, vehicle.wheel, attack):
        wagon.say("It hits a wheel, and does no harm.")
        return None
    wheel = f"wheel-{wagon.dice.roll(Roll(1, _WHEELS), wagon.why('wheel', 'which wheel?'))}"
    why = wagon.why("wheel-damage", "damage to the wheel")
    if wagon.dice.table(vehicle.wheel_damage.table, why, int(wheel in counts)) == "lost":
        wagon.say(f"{name} loses a wheel.")
        return HitEffect.WHEEL_LOST
    counts[wheel] = 1
    wagon.add(Count.WHEEL_DAMAGE)
    wagon.say(f'It damages a wheel: {name} is {vehicle.damaged_wheel:g}" slower.')
    return None
