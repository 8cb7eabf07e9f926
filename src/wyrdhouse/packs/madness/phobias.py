"""These phobias call for a fear test or an All Alone test."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil

from wyrdhouse.battle import triggers
from wyrdhouse.battle.actions import ACTION, Tag
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Time, Until
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Leg, LegKind, Point, Route
from wyrdhouse.battle.tracker.buttons import BUTTONS, ModelButton, ReportButton, adds_to
from wyrdhouse.battle.triggers import Event, MoveEvent
from wyrdhouse.combat.stats import IGNORES_FEAR
from wyrdhouse.packs.core.battle.fleeing import IGNORES_ALL_ALONE, keep_nerve_or_flee
from wyrdhouse.packs.core.battle.frenzy import ignores_psychology
from wyrdhouse.packs.madness.positions import MoveEnd
from wyrdhouse.rules import Flag, Term

TRUSTS_FRIENDS = Flag("trusts-friends", "His fear of people is only of the enemy")
FACED_PEOPLE = Term("faced-people", "He has tested for his fear of people since his turn began")

TOO_CLOSE = 4
_STEP = 0.5


def _feels_fear(game: Game, model: Model) -> bool:
    return model.steady and not (model.value(IGNORES_FEAR) or ignores_psychology(game, model))


def _can_panic(game: Game, model: Model) -> bool:
    return model.steady and not (model.value(IGNORES_ALL_ALONE) or ignores_psychology(game, model))


def _steps(route: Route) -> Iterator[tuple[Leg, Point, Point]]:
    """Cut a route into short steps. Only a walk can be stopped part of the way."""
    for leg in route.legs:
        count = max(1, ceil(leg.length / _STEP)) if leg.kind is LegKind.WALK else 1
        between = (leg.start.part_way(leg.end, step / count) for step in range(1, count))
        for here, there in pairwise([leg.start, *between, leg.end]):
            yield leg, here, there


def _stop_at_threshold(
    move_leg: MoveLeg, crosses: Callable[[Point, Point], bool], dread: str
) -> Point | None:
    """He tests for fear at the first threshold of a move, and stops short of it if he fails."""
    battle, model = move_leg.battle, move_leg.model
    if not _feels_fear(battle, model):
        return None
    thresholds = ((leg, at) for leg, at, to in _steps(move_leg.route) if crosses(at, to))
    leg, here = next(thresholds, (None, None))
    if leg is not move_leg.leg:
        return None
    battle.say("madness", f"{model.name} dreads {dread}.", model)
    return None if passes(battle, model, "fear") else here


@STRIDES.handler_at(-1)
def fear_test_at_door(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    building_at = move_leg.battle.table.building_at

    def enters(here: Point, there: Point) -> bool:
        return building_at(there) not in (None, building_at(here))

    return stop or _stop_at_threshold(move_leg, enters, "going in")


@STRIDES.handler_at(-1)
def fear_test_at_open_ground(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    def steps_out(here: Point, there: Point) -> bool:
        before, after = (MoveEnd(move_leg.battle, move_leg.model, at) for at in (here, there))
        return before.is_sheltered and not after.is_sheltered

    return stop or _stop_at_threshold(move_leg, steps_out, "the open street")


def _check_people(event: Event[Game], near: Model | None = None) -> None:
    """Test if a human is too close. `near` is a model who is known to be within that range."""
    game, model = event.game, event.model
    if model.marked(FACED_PEOPLE) or not _can_panic(game, model):
        return
    others = game.models.enemies(model) if model.value(TRUSTS_FRIENDS) else game.models.present
    humans = [each for each in others if each is not model and "is.human" in each.facts]
    close = [near] if near in humans else game.space.within(model, TOO_CLOSE, humans, "humans")
    for human in close[:1]:
        model.mark(FACED_PEOPLE, Until(Time.TURN_START, model.side))
        game.say("madness", f"{human.name} is too close for {model.name}.", model, human)
        keep_nerve_or_flee(game, model)


check_people_at_turn_start = triggers.TURN_BEGINS.handler(_check_people)
check_people_after_moving = triggers.SHOOTING_BEGINS.handler(_check_people)
check_people_when_charged = triggers.IS_CHARGED.handler(lambda e: _check_people(e, e.charger), 20)


@triggers.HAS_MOVED.handler
def check_people_after_any_move(event: MoveEvent[Battle]) -> None:
    """Anyone's move may bring a human near. A charge is left until contact has been made."""
    battle = event.game
    fearful = [model for model in battle.models.present if "has.fear-of-people" in model.facts]
    action = battle.rules.find(ACTION, event.action) if fearful else None
    if action and Tag.MOVE in action.tags:
        for model in fearful:
            _check_people(Event(battle, model))


@adds_to(BUTTONS, 50)
def offer_people(event: Event[Game]) -> Iterator[ModelButton]:
    if event.model.steady and not event.model.marked(FACED_PEOPLE):
        yield ReportButton("human-near", f'A human has come within {TOO_CLOSE}"', _check_people)
