"""Giving an aura's trait to the models in its range, and taking it from those who have left."""

from wyrdhouse.battle.auras import Aura
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THE_BATTLE, Model, TimedTrait
from wyrdhouse.warband.roster import HeldTrait


def spread_auras(game: Game) -> None:
    due: dict[Model, dict[str, str]] = {}
    for holder in game.models.present:
        for aura in holder.auras:
            if aura.works.holds(holder.facts):
                for model in _reached(game, holder, aura):
                    due.setdefault(model, {}).setdefault(aura.gives, holder.id)
    for model in game.models.present:
        if model.timed or model in due:
            _hold(game, model, due.get(model, {}))


def _reached(game: Game, holder: Model, aura: Aura) -> list[Model]:
    friends = game.models.friends(holder) if aura.to != "enemies" else []
    enemies = game.models.enemies(holder) if aura.to != "friends" else []
    itself = [holder] if aura.himself else []
    near = game.space.within(holder, aura.range, (*friends, *enemies), aura.to)
    return [model for model in (*itself, *near) if aura.affects.holds(model.facts)]


def _hold(game: Game, model: Model, sources: dict[str, str]) -> None:
    if sources.keys() != {timed.held.ref for timed in model.timed if timed.from_aura}:
        given = (
            TimedTrait(HeldTrait(ref=ref), THE_BATTLE, source, from_aura=True)
            for ref, source in sources.items()
        )
        model.timed = (*(timed for timed in model.timed if not timed.from_aura), *given)
        game.bands.refit(model)
