"""Ground that holds a move down to a walk, and swimming."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import (
    FORBIDS,
    Action,
    ActionHandler,
    ActionKind,
    PlannedAction,
    Refusal,
)
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model, Time, Until
from wyrdhouse.battle.movement import LIMITS_ROUTE, STRIDES, MoveLeg, room_near
from wyrdhouse.battle.table import Leg, Point, Route
from wyrdhouse.combat import State
from wyrdhouse.packs.core.battle.moves import make_move, offer_move
from wyrdhouse.rules import Stat, TallyPart

WADES = Stat("wades", "A move that crosses the ground under him covers no more than his M there")

_SLACK = 1e-6


class WadingLimit(NamedTuple):
    """Where a move must end."""

    leg: Leg
    inches: float
    cause: TallyPart


def moved_onto(model: Model, ground: Iterable[str]) -> State:
    """His state, were that the ground under him."""
    under = (mark for mark in model.state.marks if mark.startswith(terms.ON.of("")))
    return model.state.unmarked(*under).marked(*ground)


def _wading_limit(battle: Battle, model: Model, route: Route) -> WadingLimit | None:
    """As far as the floors on the way are known. He may always come to the edge of one."""
    gone = 0.0
    for leg in route.legs:
        if leg.ground:
            there = model.fighter.effective(moved_onto(model, battle.ground_facts(leg.ground)))
            if there.value(WADES) and gone + leg.length > there.characteristic("M") + _SLACK:
                return WadingLimit(
                    leg, max(gone, there.characteristic("M")), there.tally(WADES).parts[0]
                )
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
    if (
        action.reach is None
        and action.route
        and (limit := _wading_limit(battle, action.model, action.route))
    ):
        return f"{limit.cause.label} holds him to a walk"
    return reason


@STRIDES.handler_at(10)
def wade(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    """For a floor that was not known when he set off, and for moves that nobody plans."""
    battle, model, route, leg, _ = move_leg
    limit = None if stop or not leg.ground else _wading_limit(battle, model, route)
    if limit is None or limit.leg != leg:
        return stop
    battle.place(model, room_near(battle, model, route.upto(limit.inches).end))
    text = f'{model.name} is held to {limit.inches:.0f}" by the {limit.cause.label.lower()}.'
    battle.log.under(limit.cause.rule, battle.say, "stopped", text, model)
    return model.at


def is_heavily_armoured(model: Model) -> bool:
    return "has.any-heavy-armour" in model.facts


def _offer_swim(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    if is_heavily_armoured(model):
        yield Action(kind, model).refused("He cannot swim in heavy armour")
    else:
        yield from offer_move(battle, model, kind)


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


SWIM = ActionHandler(_offer_swim, _swim, _vet_swim)
