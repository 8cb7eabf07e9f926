"""An aura gives its trait to the models in its range, and takes it from those who have left."""

from collections.abc import Callable, Iterator

from wyrdhouse.battle.auras import Aura
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THE_BATTLE, Model, TimedTrait
from wyrdhouse.battle.variables import Variable
from wyrdhouse.warband.roster import HeldTrait

WHOLE_TABLE = 100
"""Nobody need measure a range of so many inches."""
IN_AURA = Variable("in-aura/{}/{}", 0, "Players have marked him as in range of a model's aura")


def is_marked(holder: Model, aura: Aura, model: Model) -> bool:
    return bool(IN_AURA.of(holder.id, aura.id).get(model))


def open_auras(game: Game) -> Iterator[tuple[Model, Aura, Model]]:
    """Yield each working aura between its holder and each model whom it would affect in range."""
    for holder in [model for model in game.models.present if model.auras]:
        for aura in (each for each in holder.auras if each.works.holds(holder.facts)):
            friends = game.models.friends(holder) if aura.to != "enemies" else []
            enemies = game.models.enemies(holder) if aura.to != "friends" else []
            models = (*([holder] if aura.himself else []), *friends, *enemies)
            yield from ((holder, aura, each) for each in models if aura.affects.holds(each.facts))


def spread_auras(game: Game, in_range: Callable[[Model, Aura, Model], bool] = is_marked) -> None:
    due: dict[Model, dict[str, str]] = {}
    for holder, aura, model in open_auras(game):
        if model is holder or aura.range >= WHOLE_TABLE or in_range(holder, aura, model):
            due.setdefault(model, {}).setdefault(aura.gives, holder.id)
    for model in (each for each in game.models.present if each.timed or each in due):
        sources = due.get(model, {})
        if sources.keys() != {timed.held.ref for timed in model.timed if timed.from_aura}:
            given = (
                TimedTrait(HeldTrait(ref=ref), THE_BATTLE, source, from_aura=True)
                for ref, source in sources.items()
            )
            model.timed = (*(timed for timed in model.timed if not timed.from_aura), *given)
            game.bands.refit(model)
