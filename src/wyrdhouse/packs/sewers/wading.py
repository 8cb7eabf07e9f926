"""Water and sludge hold a move down to a walk, and a warrior may swim in the water."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import FORBIDS, Action, ActionHandler, PlannedAction, Refusal
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Time, Until
from wyrdhouse.battle.movement import LIMITS_ROUTE, STRIDES, MoveLeg, room_near
from wyrdhouse.battle.permissions import action_refusal
from wyrdhouse.battle.table import Leg, Point, Route
from wyrdhouse.battle.tracker.buttons import SideButton, adds_to
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.combat import State
from wyrdhouse.packs.core.battle.moves import make_move, offer_move
from wyrdhouse.packs.sewers.footing import FOOTING, for_those_picked
from wyrdhouse.rules import Flag, TallyPart

WADES = Flag("wades", "A move that crosses the ground under him covers no more than his M there")

_SLACK = 1e-6


class WadingLimit(NamedTuple):
    """It holds the leg on which a move must end, after how many inches, and why."""

    leg: Leg
    inches: float
    cause: TallyPart


def moved_onto(model: Model, ground: Iterable[str]) -> State:
    """Return the state that he would have if that were the ground under him."""
    under = (mark for mark in model.state.marks if mark.startswith(terms.ON.of("")))
    return model.state.unmarked(*under).marked(*ground)


def _wading_limit(battle: Battle, model: Model, route: Route) -> WadingLimit | None:
    """Find where the known floors stop a move. He may always come to the edge of one."""
    gone = 0.0
    for leg in route.legs:
        if leg.ground:
            there = model.fighter.effective(moved_onto(model, battle.ground_facts(leg.ground)))
            inches = there.characteristic("M")
            if there.value(WADES) and gone + leg.length > inches + _SLACK:
                return WadingLimit(leg, max(gone, inches), there.tally(WADES).parts[0])
        gone += leg.length
    return None


@LIMITS_ROUTE.handler
def shorten_planned_route(attempt: PlannedAction, route: Route) -> Route:
    ahead = route.upto(attempt.action.reach or 0)
    limit = _wading_limit(attempt.battle, attempt.action.model, ahead)
    return route.upto(limit.inches) if limit else route


@FORBIDS.handler
def forbid_slowed_charge(attempt: PlannedAction, reason: str | None) -> str | None:
    battle, action = attempt
    route = action.route if action.reach is None else None
    limit = _wading_limit(battle, action.model, route) if route else None
    return f"{limit.cause.label} holds him to a walk" if limit else reason


@STRIDES.handler_at(10)
def wade(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    """Stop him on a floor that was not known when he set off, or on a move that nobody planned."""
    battle, model, route, leg, _ = move_leg
    limit = None if stop or not leg.ground else _wading_limit(battle, model, route)
    if limit is None or limit.leg != leg:
        return stop
    battle.place(model, room_near(battle, model, route.upto(limit.inches).end))
    text = f'{model.name} is held to {limit.inches:.0f}" by the {limit.cause.label.lower()}.'
    battle.log.under(limit.cause.rule, battle.say, "stopped", text, model)
    return model.at


def _vet_swim(battle: Battle, action: Action) -> Refusal | None:
    end = action.route.end if action.route else action.model.at
    if action.kind.open_to.holds(battle.ground_facts(battle.table.ground_at(end))):
        return None
    return Refusal("A swim must end in the water", action.kind.rule(action.model))


def _swim(battle: Battle, action: Action) -> None:
    model = action.model
    battle.give(model, "condition.swimming", Until(Time.TURN_START, model.side))
    if not (action.route and action.route.legs):
        battle.say("swim", f"{model.name} treads water.", model)
    if not make_move(battle, action._replace(goal=None), "swims"):
        battle.take(model, "condition.swimming")


SWIM = ActionHandler(offer_move, _swim, _vet_swim)


@adds_to(FOOTING, 10)
def offer_to_swim(event: SideEvent[Game]) -> Iterator[SideButton]:
    def swim(model: Model) -> None:
        if refusal := action_refusal(model, "swim"):
            event.game.say("swim", f"{model.name}: {refusal.text}.", model)
        else:
            event.game.give(model, "condition.swimming", Until(Time.TURN_START, model.side))
            event.game.say("swim", f"{model.name} swims, and cannot be shot.", model)

    yield for_those_picked("swim", "Swim in dirty water", swim)
