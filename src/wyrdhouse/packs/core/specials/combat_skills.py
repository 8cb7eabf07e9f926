"""Fury of Khaine lets a warrior fight on once he has felled his foe."""

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import Model, Time, Until
from wyrdhouse.battle.movement import travel
from wyrdhouse.battle.permissions import forced_move_refusal, target_refusal
from wyrdhouse.battle.table import Route
from wyrdhouse.battle.triggers import ROUND_BEGINS, ROUND_ENDS, Event
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle.charges import charge_cost, charge_route

FURY = "condition.fury-of-khaine"
FURY_INCHES = 4
_OPPONENTS = Variable("opponents", "", "The ids of his foes as the round began, parted by spaces")


@ROUND_BEGINS.handler
def note_opponents(event: Event[Game]) -> None:
    _OPPONENTS.set(event.model, " ".join(event.model.foes))


@ROUND_ENDS.handler
def follow_up(event: Event[Game]) -> None:
    game, model = event.game, event.model
    opponents = [game.models[each] for each in _OPPONENTS.pop(model).split()]
    has_felled_all = opponents and all(each.state.out for each in opponents) and not model.foes
    if has_felled_all and model.side in game.progress.active and model.steady:
        text = f'{model.name} may move {FURY_INCHES}" into a new fight, and counts as charging.'
        game.space.carry_out(model, text, lambda battle: _move_into_fight(battle, model))


def _move_into_fight(battle: Battle, model: Model) -> None:
    options: list[Option[tuple[Model, Route] | None]] = [
        Option(enemy.id, enemy.name, (enemy, route))
        for enemy in battle.by_distance(model, battle.models.enemies(model))
        if (route := _way_to(battle, model, enemy))
    ]
    why = model.why("fury", "on whom does his fury carry him?")
    if chosen := battle.choose(model.side, why, [*options, Option("stay", "Stay", None)], model):
        enemy, route = chosen
        text, facts = f"{model.name} falls on {enemy.name}.", battle.rules.get(ACTION, "walk").facts
        if travel(battle, model, route, "follow-up", text, facts, enemy):
            battle.models.engage(model, enemy)
            battle.give(model, FURY, Until(Time.ROUND_END, times=2), enemy)


def _way_to(battle: Battle, model: Model, enemy: Model) -> Route | None:
    is_barred = forced_move_refusal(model) or target_refusal(enemy, "charge")
    if is_barred or not battle.space.within(model, FURY_INCHES, [enemy]):
        return None
    route = charge_route(battle, model, enemy, FURY_INCHES)
    return route if route and charge_cost(model, route) <= FURY_INCHES else None


@ROUND_BEGINS.handler_at(-10)
def count_as_charger(event: Event[Game]) -> None:
    game, model = event.game, event.model
    met = {timed.source for timed in model.timed if timed.held.ref == FURY}
    for enemy in (foe for foe in game.models.foes(model) if foe.id in met and model.standing):
        game.models.disengage(model, enemy)
        make_contact(game, model, enemy)
