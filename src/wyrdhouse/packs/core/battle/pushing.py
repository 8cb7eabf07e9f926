"""Being driven back by a thrust."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.space import Move
from wyrdhouse.battle.triggers import DRIVEN_BACK, ROUND_ENDS, Event, PushEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Hit

COLLISION = Hit(3, "The collision")

_INCHES = Variable("driven-back", 0, "The inches that he is driven back when the round ends")
_ATTACKER = Variable("driven-back", "", "The model who drives him back when the round ends")


@DRIVEN_BACK.handler
def skewer(event: PushEvent) -> None:
    _INCHES.set(event.model, event.inches)
    _ATTACKER.set(event.model, event.attacker.id)


@ROUND_ENDS.handler_at(-10)
def drive_back(event: Event[Game]) -> None:
    """The attacker follows, and the two of them fight on alone."""
    game, model = event.game, event.model
    inches, by = _INCHES.pop(model), game.models.get(_ATTACKER.pop(model))
    if not (by and by.standing and by.id in model.foes):
        return
    struck = game.space.push_back(model, by, Move("driven-back", "is driven back", inches))
    if by.id not in model.foes:
        game.space.move_toward(by, model, Move("follow", "follows", inches))
        why = by.why("follow", f"is he still in base contact with {model.name}?")
        are_there = model.present and by.present
        if are_there and game.space.judge(
            by, why, lambda b: b.table.touching(by, model), usual=True
        ):
            game.models.engage(by, model)
    if isinstance(struck, Model) and struck.present:
        hit(game, struck, COLLISION, by)
