"""A shot at the enemy who charges him."""

from dataclasses import replace

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.melee import LETS_CHARGE
from wyrdhouse.battle.movement import reach
from wyrdhouse.battle.table import gap
from wyrdhouse.battle.triggers import Moment
from wyrdhouse.combat import aim
from wyrdhouse.packs.core.battle.shooting import fire, weapons_of
from wyrdhouse.rules import Stat, Term

STANDS_AND_SHOOTS = Stat("stands-and-shoots", "The weapon may be fired at an enemy who charges")
AT_A_CHARGER = Term("at-a-charger", "He is shooting at the enemy who charges him")


@LETS_CHARGE.handler_at(1)
def stand_and_shoot(moment: Moment[Battle], allowed: bool) -> bool:
    """A charger who is no longer standing does not arrive."""
    battle, model, charger = moment.game, moment.model, moment.other
    if not (allowed and charger) or model.foes or not model.steady:
        return allowed
    guns = [gun for gun in weapons_of(model) if gun.value(STANDS_AND_SHOOTS, model.facts)]
    charge = battle.rules.get(ACTION, "charge")
    if not guns or gap(model, charger) <= reach(battle, charger, charge) / 2:
        return True
    facts = frozenset({AT_A_CHARGER.id})
    for gun in guns:
        if aimed := aim(model.fighter, model.state, gun, charger.fighter, charger.state, 0, facts):
            fire(battle, model, charger, replace(aimed, guns=aimed.guns[:1]))
            break
    return charger.standing and model.present
