"""A Bergjaeger's traps."""

from collections.abc import Iterator
from math import dist, sqrt

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.progress import Marker
from wyrdhouse.battle.table import Leg, Point, Route
from wyrdhouse.combat import Hit
from wyrdhouse.dice import RollLabel

TRAP = "trap"
RANGE = 2
SPRINGS_ON = 3
JAWS = Hit(4, "The trap")


def _offer(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    yield Action(kind, model)


def _set(battle: Battle, action: Action) -> None:
    model = action.model
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    model.mark(terms.SHOT_SPENT, THIS_TURN)
    battle.progress.notes[_key(battle.add_marker(TRAP, model.at, model.side))] = model.id
    battle.say("trap", f"{model.name} sets a trap.", model)


SET_TRAP = ActionHandler(_offer, _set)


def _key(trap: Marker) -> str:
    """Of the note that names whoever set it."""
    return f"{TRAP}/{trap.id}"


def _entry(leg: Leg, centre: Point, inches: float) -> Point | None:
    """Where a leg first comes that near to a point, if it does."""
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
        trapper = battle.models[battle.progress.notes[_key(trap)]]
        if trapper is model or not (at := _entry(move_leg.leg, trap.at, RANGE + model.radius)):
            continue
        trap.gone = True
        why = RollLabel(f"trap/{model.id}", f"{model.name}: springs a trap on {SPRINGS_ON}+")
        if not battle.dice_of(model).test(SPRINGS_ON, why):
            battle.say("trap", f"{model.name} passes a trap, which fails to spring.", model)
            continue
        hit(battle, model, JAWS, trapper if trapper.side != model.side else None)
        if not model.standing:
            return at
    return None
