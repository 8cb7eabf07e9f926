"""Frenzy shelters a warrior from other psychology while an enemy is within his charge range."""

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.dice import RollLabel


def ignores_psychology(game: Game, model: Model) -> bool:
    return model.effective.ignores_psychology(lambda: has_enemy_in_range(game, model))


def has_enemy_in_range(game: Game, model: Model) -> bool:
    def measure(battle: Battle) -> bool:
        inches = reach(battle, model, battle.rules.get(ACTION, "charge"))
        return bool(battle.space.within(model, inches, battle.models.enemies(model)))

    why = RollLabel(f"frenzy/{model.id}", f"Is an enemy within {model.name}'s charge range?")
    return bool(model.foes) or game.space.judge(model, why, measure, usual=True)
