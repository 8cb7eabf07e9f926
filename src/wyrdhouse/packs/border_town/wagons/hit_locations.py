"""A hit on a wagon strikes an animal, the crew, the chassis or a wheel."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from wyrdhouse.battle.harm import counted, hurt
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.muster import guest_sheet
from wyrdhouse.battle.variables import Variable
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.combat import Fighter, Harm, State, fighter
from wyrdhouse.dice import Roll
from wyrdhouse.packs.border_town.wagons.vehicle import Location
from wyrdhouse.packs.border_town.wagons.wagon import Wagon
from wyrdhouse.packs.border_town.wagons.wrecks import destroy
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Warrior

_WHEELS = 4
_DAMAGED = Variable("wheel-{}", 0, "It is 1 once that wheel has been damaged")
_UNHARMED = State(99)
"""A part is attacked with Wounds to spare, since it never rolls for injury."""


class WagonAttack(NamedTuple):
    harm: Callable[[Fighter, State], Harm]
    by: Model | None = None
    aimed_at: Location | None = None
    """This takes the place of the roll for location."""
    lands_on: Callable[[Model], bool] = lambda _: True
    """It returns whether the attack hits a crewman or an animal."""


class HitEffect(Enum):
    """It names what a hit leaves the driver to deal with."""

    TEAM_HIT = auto()
    WHEEL_LOST = auto()


def strike(wagon: Wagon, attack: WagonAttack) -> HitEffect | None:
    """Settle one hit. A hit on a part that the wagon lacks strikes the chassis."""
    where = attack.aimed_at or wagon.look_up(wagon.vehicle.locations, "location", "hit location")
    if where == "wheel":
        return _strike_wheel(wagon, attack)
    if not (living := {"animal": wagon.team, "crew": wagon.crew}.get(where)):
        _strike_chassis(wagon, attack)
        return None
    victim = at_random(wagon.dice, living, wagon.model.why(where, "which one?"))
    if not attack.lands_on(victim):
        return None
    harm = attack.harm(victim.fighter, victim.state)
    hurt(wagon.battle, victim, harm, "hit", f"It hits {victim.name}", attack.by)
    return HitEffect.TEAM_HIT if where == "animal" else None


def _wounds_to(wagon: Wagon, part: str, attack: WagonAttack) -> int:
    piece = Warrior(id=part, name=wagon.model.name, type=part, rank=Rank.HENCHMAN)
    sheet = guest_sheet(wagon.battle.bands[wagon.model.warband], piece)
    return attack.harm(fighter(sheet), _UNHARMED).wounds


def _strike_chassis(wagon: Wagon, attack: WagonAttack) -> None:
    wounds, state = _wounds_to(wagon, wagon.vehicle.chassis, attack), wagon.model.state
    wagon.model.state = state._replace(wounds=max(0, state.wounds - wounds))
    wagon.say(f"It hits the chassis: {counted(wounds, 'wound')}.")
    if not wagon.model.state.wounds:
        destroy(wagon)


def _strike_wheel(wagon: Wagon, attack: WagonAttack) -> HitEffect | None:
    vehicle, model = wagon.vehicle, wagon.model
    if not _wounds_to(wagon, vehicle.wheel, attack):
        wagon.say("It hits a wheel, and does no harm.")
        return None
    wheel = _DAMAGED.of(str(wagon.dice.roll(Roll(1, _WHEELS), model.why("wheel", "which wheel?"))))
    bonus = wheel.get(model)
    if wagon.look_up(vehicle.wheel_damage, "wheel-damage", "damage to the wheel", bonus) == "lost":
        wagon.say(f"{model.name} loses a wheel.")
        return HitEffect.WHEEL_LOST
    wheel.set(model, 1)
    wagon.wheel_damage += 1
    wagon.say(f'It damages a wheel: {model.name} is {vehicle.damaged_wheel:g}" slower.')
    return None
