"""Some weapons fire before any side's ordinary shooting."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.rules import Flag

FIRES_FIRST = Flag("fires-first", "The weapon fires before any side's ordinary shooting")


def first_shots(battle: Battle) -> None:
    for side in battle.progress.active:
        if quick := [model for model in battle.models.forces(side) if _fires_first(model)]:
            give_orders(battle, side, "shots", quick)


def _fires_first(model: Model) -> bool:
    missiles = model.fighter.missiles
    return bool(missiles) and all(each.value(FIRES_FIRST, model.facts) for each in missiles)
