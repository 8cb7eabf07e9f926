"""A Bergjaeger sets traps, which spring on whoever passes near."""

from math import dist, sqrt

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import THIS_TURN
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Leg, Point, Route
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Hit

TRAP = "trap"
RANGE = 2
SPRINGS_ON = 3
HIT = Hit(4, "The trap")
_TRAPPER = Variable("trap/{}", "", "The model who set a trap")


def _set(battle: Battle, action: Action) -> None:
    model = action.model
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    model.mark(terms.SHOT_SPENT, THIS_TURN)
    _TRAPPER.of(battle.add_marker(TRAP, model.at, model.side).id).set(battle.progress, model.id)
    battle.say("trap", f"{model.name} sets a trap.", model)


SET_TRAP = ActionHandler(lambda _, model, kind: [Action(kind, model)], _set)


def _entry(leg: Leg, centre: Point, inches: float) -> Point | None:
    """Return the place where a leg first comes that near to a point, if it does."""
    along, nearest = Route(leg.start, (leg,)).nearest(centre)
    if (aside := dist(nearest, centre)) > inches:
        return None
    if leg.rise or not leg.length:
        return leg.end
    short = max(0.0, along - sqrt(inches * inches - aside * aside))
    return leg.start.part_way(leg.end, short / leg.length)


@STRIDES.handler_at(10)
def spring(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    battle, model = move_leg.battle, move_leg.model
    if stop or not (battle.progress.markers and model.present):
        return stop
    for trap in battle.markers(TRAP):
        trapper = battle.models[_TRAPPER.of(trap.id).get(battle.progress)]
        if trapper is model or not (at := _entry(move_leg.leg, trap.at, RANGE + model.radius)):
            continue
        trap.gone = True
        why = model.why("trap", f"springs a trap on {SPRINGS_ON}+")
        if not battle.dice_of(model).test(SPRINGS_ON, why):
            battle.say("trap", f"{model.name} passes a trap, which fails to spring.", model)
            continue
        hit(battle, model, HIT, trapper if trapper.side != model.side else None)
        if not model.standing:
            return at
    return None
