"""Telling one turn from another, for what may happen only once in each."""

from wyrdhouse.battle.game import Game
from wyrdhouse.combat.turn import is_shared


def turn_id(game: Game) -> str:
    """A value for a model's or a side's `notes`, which is the same only within this turn."""
    progress = game.progress
    whose = () if is_shared(game.rules) else progress.active
    return "/".join((str(progress.turn), *whose))
