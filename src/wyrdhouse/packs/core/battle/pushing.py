"""Being driven back by a thrust."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import travel
from wyrdhouse.battle.table import Point, gap
from wyrdhouse.battle.triggers import DRIVEN_BACK, ROUND_ENDS, Event
from wyrdhouse.combat import Hit

_COLLISION = Hit(3, "The collision")
_DRIVEN = "driven-back"


@DRIVEN_BACK.handler
def skewer(event: Event[Game]) -> None:
    if event.other:
        event.model.counts[_DRIVEN], event.model.notes[_DRIVEN] = event.amount, event.other.id


@ROUND_ENDS.handler_at(-10)
def drive_back(event: Event[Game]) -> None:
    battle, model = event.game, event.model
    if _DRIVEN in model.counts:
        inches, by = model.counts.pop(_DRIVEN), battle.models[model.notes.pop(_DRIVEN)]
        if isinstance(battle, Battle) and by.standing and by.id in model.foes:
            _drive(battle, model, by, inches)


def _drive(battle: Battle, model: Model, by: Model, inches: float) -> None:
    """The attacker follows, and the two of them fight on alone."""
    table, (x, y, z) = battle.table, model.at
    dx, dy = x - by.at.x, y - by.at.y
    others = [each for each in battle.models.present if each not in (model, by)]
    back = table.straight(model, Point(x + dx, y + dy, z), inches, others)
    if not back.legs:
        return
    travel(battle, model, back, "driven-back", f"{by.name} drives {model.name} back.")
    follow = table.straight(by, model.at, inches, battle.models.present)
    travel(battle, by, follow, "follow", f"{by.name} follows.")
    if model.present and by.present and table.touching(by, model):
        battle.models.engage(by, model)
    if back.length < inches - 0.1:
        for other in (each for each in others if each.present and gap(model, each) < 0.1):
            hit(battle, other, _COLLISION, by)
