"""What the two scenarios share: one side must get most of its warriors off the board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import NOT_COUNTED
from wyrdhouse.battle.tracker.buttons import SideButton
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.battle.view import Objective
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.packs.sewers.footing import for_those_picked


class Headcount(NamedTuple):
    started: int
    escaped: int
    lost: int


def headcount(game: Game, sides: Sequence[str]) -> Headcount:
    models = (model for side in sides for model in game.models.members(side))
    fates = [model.presence for model in models if not model.value(NOT_COUNTED)]
    lost = fates.count(Presence.FALLEN) + fates.count(Presence.FLED)
    return Headcount(len(fates), fates.count(Presence.LEFT), lost)


def leaves_by(battle: Battle, model: Model, edges: Sequence[str]) -> bool:
    """Take him off the board, if his move has brought him to one of those edges."""
    if not (model.present and any(battlefield.walks_off(battle, model, edge) for edge in edges)):
        return False
    _leave(battle, model)
    return True


def _leave(game: Game, model: Model) -> None:
    game.models.remove(model, Presence.LEFT)
    game.say("escape", f"{model.name} gets away down a tunnel.", model)


def leaving(event: SideEvent[Game], label: str) -> SideButton:
    """The same at a real table."""
    return for_those_picked("leave", label, partial(_leave, event.game))


def way_out(battle: Battle, side: str, edges: Sequence[str]) -> Objective:
    places = tuple(at for edge in edges for at in battlefield.edge_spots(battle.table, edge))
    return Objective(
        "A way out", "touch", places, wanted=len(battle.models.forces(side)), decisive=True
    )
