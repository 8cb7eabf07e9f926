"""The shared turn. Sides move and shoot in the order of `progress.active`."""

from collections.abc import Sequence

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.triggers import MUST_MOVE


def move(battle: Battle, side: str, models: Sequence[Model]) -> None:
    """A whole movement phase, for those models."""
    give_orders(battle, side, "charges", models)
    battle.fire_for_each(MUST_MOVE, models)
    give_orders(battle, side, "moves", models)


def movement(battle: Battle) -> None:
    for side in battle.progress.active:
        move(battle, side, battle.models.forces(side))
