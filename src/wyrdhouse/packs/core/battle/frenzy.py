"""Frenzy's shelter from other psychology."""

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import reach
from wyrdhouse.combat.stats import IGNORES_PSYCHOLOGY
from wyrdhouse.dice import RollLabel


def ignores_psychology(game: Game, model: Model) -> bool:
    """Whether he ignores psychology just now. Frenzy serves only with an enemy in charge range."""
    if model.value(IGNORES_PSYCHOLOGY):
        return True
    return model.effective.frenzied and (bool(model.foes) or _has_prey(game, model))


def _has_prey(game: Game, model: Model) -> bool:
    if isinstance(game, Battle):
        inches = reach(game, model, game.rules.get(ACTION, "charge"))
        return bool(game.space.within(model, inches, game.models.enemies(model)))
    why = RollLabel(f"frenzy/{model.id}", f"Is an enemy within {model.name}'s charge range?")
    return game.confirm(model.side, why, model)
