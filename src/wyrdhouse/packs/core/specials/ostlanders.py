"""Ostlanders may taunt an enemy, and befriend animals."""

from collections.abc import Iterator

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import (
    FORBIDS,
    Action,
    ActionHandler,
    ActionKind,
    Forecast,
    PlannedAction,
    Tag,
)
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import THIS_TURN, Model, Time, Until
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.triggers import MUST_MOVE, Event
from wyrdhouse.combat.stats import LARGE_TARGET
from wyrdhouse.packs.core.battle.hiding import reveal
from wyrdhouse.packs.core.battle.moves import head_for

TAUNTED = "condition.taunted"
_WORTH_OF_A_LOST_SHOT = 0.1


def _offer(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    """He must taunt the closest enemy in sight, as he would shoot at him."""
    has_closer = False
    for enemy in battle.by_distance(model, battle.models.enemies(model)):
        action = Action(kind, model, enemy)
        if enemy.foes:
            yield action.refused(f"{enemy.name} is in close combat")
        elif not battle.sight(model, enemy, kind.id):
            yield action.refused(f"He cannot see {enemy.name}")
        elif has_closer and not (model.marked(terms.ELEVATED) or enemy.value(LARGE_TARGET)):
            yield action.refused("Another enemy is closer")
        else:
            has_closer |= enemy.steady and not enemy.hidden
            yield action._replace(forecast=_forecast(battle, enemy))


def _forecast(battle: Battle, enemy: Model) -> Forecast:
    """A taunt is worth making against an enemy who would rather shoot."""
    fails = chance_to_fail(battle, enemy, "leadership")
    return Forecast(fails, worth=_WORTH_OF_A_LOST_SHOT if enemy.fighter.missiles else 0)


def _taunt(battle: Battle, action: Action) -> None:
    model, enemy = action.model, action.target
    assert enemy is not None
    model.mark(terms.SHOT_SPENT, THIS_TURN)
    battle.say("taunt", f"{model.name} taunts {enemy.name}.", model, enemy)
    reveal(battle, model)
    if not passes(battle, enemy, "leadership", other=model):
        turns = 2 if enemy.side in battle.progress.active else 1
        battle.take(enemy, TAUNTED)
        battle.give(enemy, TAUNTED, Until(Time.TURN_END, enemy.side, turns), model)


TAUNT = ActionHandler(_offer, _taunt)


def _taunter(battle: Battle, model: Model) -> Model | None:
    sources = (timed.source for timed in model.timed if timed.held.ref == TAUNTED)
    return next((m for each in sources if each and (m := battle.models[each]).present), None)


@FORBIDS.handler
def forbid_other_charges(attempt: PlannedAction, refusal: str | None) -> str | None:
    battle, action = attempt
    taunter = _taunter(battle, action.model)
    if taunter and Tag.CHARGE in action.kind.tags and action.target is not taunter:
        return f"He must go for {taunter.name}"
    return refusal


@MUST_MOVE.handler
def go_for_the_taunter(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    if taunter := _taunter(battle, model):
        head_for(battle, model, taunter.at, f"goes for {taunter.name},")
