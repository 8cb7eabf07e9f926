"""A handy warrior mends a wheel of a wagon that stands still."""

from collections.abc import Iterator

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.packs.border_town.wagons.control import mend_a_wheel
from wyrdhouse.packs.border_town.wagons.wagon import Wagon, wagons

_WORTH_OF_A_WHEEL = 0.05


def _offer_repairs(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    for wagon in wagons(battle):
        is_beside = model in wagon.aboard or battle.table.touching(model, wagon.model)
        is_broken = wagon.lacks_a_wheel or wagon.wheel_damage
        if is_beside and is_broken and wagon.model.side == model.side:
            action = Action(kind, model, wagon.model, forecast=Forecast(worth=_WORTH_OF_A_WHEEL))
            enemies = battle.models.enemies(wagon.model)
            if wagon.is_moving:
                yield action.refused("It has not come to rest")
            elif any(battle.table.touching(each, wagon.model) for each in enemies):
                yield action.refused("An enemy is touching it")
            else:
                yield action


def _repair(battle: Battle, action: Action) -> None:
    assert action.target is not None
    wagon = Wagon(battle, action.target)
    mend_a_wheel(wagon)
    for each in (action.model, wagon.model):
        each.mark(terms.MOVE_SPENT, THIS_TURN)
    action.model.mark(terms.SHOT_SPENT, THIS_TURN)
    wagon.say(f"{action.model.name} mends a wheel of {wagon.model.name}.")


REPAIR = ActionHandler(_offer_repairs, _repair)
