"""In the shared turn, the sides move and shoot in the order of `progress.active`."""

from collections.abc import Sequence

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.triggers import MUST_MOVE
from wyrdhouse.rules import Stat

FIRES_FIRST = Stat("fires-first", "The weapon fires before any side's ordinary shooting")


def move(battle: Battle, side: str, models: Sequence[Model]) -> None:
    """Play a whole movement phase for those models."""
    give_orders(battle, side, "charges", models)
    battle.fire_for_each(MUST_MOVE, models)
    give_orders(battle, side, "moves", models)


def movement(battle: Battle) -> None:
    for side in battle.progress.active:
        move(battle, side, battle.models.forces(side))


def first_shots(battle: Battle) -> None:
    for side in battle.progress.active:
        if quick := [model for model in battle.models.forces(side) if _fires_first(model)]:
            give_orders(battle, side, "shots", quick)


def _fires_first(model: Model) -> bool:
    missiles = model.fighter.missiles
    return bool(missiles) and all(each.value(FIRES_FIRST, model.facts) for each in missiles)
