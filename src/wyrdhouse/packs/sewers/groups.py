"""In the sewers, a group of henchmen sees and takes fright as one."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence


def group_of(game: Game, model: Model) -> list[Model]:
    """Those of his entry on the roster who are still in the battle, himself among them."""
    return [
        other
        for other in game.models.members(model.warband)
        if (other.warrior, other.side) == (model.warrior, model.side)
        and other.presence in (Presence.PRESENT, Presence.WAITING)
    ]
