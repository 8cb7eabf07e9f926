"""Climbing, jumping and falling."""

from math import dist

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import PlannedAction
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.movement import FALLS, HAZARD, LIMITS_ROUTE, STRIDES, Fall, MoveLeg, fall
from wyrdhouse.battle.table import Leg, LegKind, Point, Route
from wyrdhouse.battle.triggers import DOWNED, Event
from wyrdhouse.battle.view import FAILURE_CHANCE
from wyrdhouse.combat import Hit
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.terms import DIVING
from wyrdhouse.dice import D3
from wyrdhouse.rules import Stat, Term

SAFE_FALL = Stat("safe-fall", "The greatest jump or fall that one Initiative test sees him through")
FALL_SAVE = Stat("fall-save", "Faces of one save against all the hits of a fall")
BOTCHED_JUMP = Term("botched-jump", "He is falling because he has failed the test to jump down")

INCHES_A_TEST = 2
HARDEST_FALL = 10
NEAR_AN_EDGE = 1
FALL_DAMAGE = "he takes D3 hits with a Strength of the inches fallen, and no armour save"
_AT_THE_WALL = 1.0


@LIMITS_ROUTE.handler_at(-10)
def stop_at_a_wall(_: PlannedAction, route: Route) -> Route:
    """He climbs only a wall that he began at, so a later one ends his move."""
    for number, leg in enumerate(route.legs):
        if leg.kind is LegKind.CLIMB and dist(route.start, leg.start) > _AT_THE_WALL:
            return Route(route.start, route.legs[:number])
    return route


def _test_ids(model: Model, leg: Leg) -> list[str]:
    match leg.kind:
        case LegKind.CLIMB:
            return ["climb"]
        case LegKind.GAP:
            return ["jump"]
        case LegKind.JUMP:
            count = int(-leg.rise // INCHES_A_TEST)
            if model.marked(DIVING):
                return ["dive"] * count
            return ["jump"] * (min(1, count) if -leg.rise <= model.value(SAFE_FALL) else count)
    return []


@STRIDES.handler
def climb_or_jump(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    battle, model, _, leg, facts = move_leg
    if stop or all(passes(battle, model, test, facts) for test in _test_ids(model, leg)):
        return stop
    if leg.kind is LegKind.GAP:
        middle = leg.start.part_way(leg.end, 0.5)
        landing = battle.table.surface(middle.x, middle.y, below=middle.z - 0.1)
        return fall(battle, model, landing, middle.z - landing.z)
    if leg.rise > 0:
        return leg.start
    model.mark_if(BOTCHED_JUMP, leg.kind is LegKind.JUMP and not model.marked(DIVING))
    lies = fall(battle, model, leg.end, -leg.rise)
    model.unmark(BOTCHED_JUMP)
    return lies


def _or_fails(attempt: PlannedAction, chance: float, *, going_up: bool) -> float:
    battle, action = attempt
    for leg in action.route.legs if action.route else ():
        for test in _test_ids(action.model, leg) if (leg.rise > 0) == going_up else ():
            chance += (1 - chance) * chance_to_fail(battle, action.model, test, action.kind.facts)
    return chance


@FAILURE_CHANCE.handler
def warn_of_climbs(attempt: PlannedAction, chance: float) -> float:
    return _or_fails(attempt, chance, going_up=True)


@HAZARD.handler
def warn_of_falls(attempt: PlannedAction, chance: float) -> float:
    return _or_fails(attempt, chance, going_up=False)


@FALLS.handler_at(100)
def hit_the_ground(fallen: Fall, is_due: bool) -> bool:
    battle, model, height = fallen
    model.unmark(terms.HIDDEN)
    if is_due and height >= 1:
        suffer_fall(battle, model, height)
    return False


def suffer_fall(game: Game, model: Model, height: float) -> None:
    may_save = height <= model.value(SAFE_FALL) and not model.marked(BOTCHED_JUMP)
    if may_save and passes(game, model, "initiative"):
        return
    why = model.why("fall-save", "lands unhurt")
    if game.dice_of(model).test(IMPOSSIBLE - model.value(FALL_SAVE), why):
        game.say("test", f"{model.name} lands unhurt.", model)
        return
    hits = game.dice_of(model).roll(D3, model.why("fall", "hits from the fall"))
    hit(game, model, Hit(min(int(height), HARDEST_FALL), "The fall", hits, saves=False))


def fall_off(game: Game, model: Model) -> None:
    """Have him fall from the edge at which he stands."""

    def drop_him(battle: Battle) -> None:
        if drop := battle.table.edge(model.at, model.radius + NEAR_AN_EDGE):
            fall(battle, model, drop.landing, drop.height)

    game.space.carry_out(model, f"{model.name} falls: {FALL_DAMAGE}.", drop_him)


def fall_to_the_ground(game: Game, model: Model) -> None:
    def drop_him(battle: Battle) -> None:
        if height := model.at.z:
            fall(battle, model, model.at._replace(z=0), height)

    text = f"If {model.name} is above the ground, he falls: {FALL_DAMAGE}."
    game.space.carry_out(model, text, drop_him)


@DOWNED.handler
def teeter(event: Event[Game]) -> None:
    """Players are told of the test, since a question after every injury would be a nuisance."""
    model = event.model

    def test(battle: Battle) -> None:
        if battle.table.edge(model.at, NEAR_AN_EDGE) and not passes(battle, model, "edge"):
            fall_off(battle, model)

    if not model.marked(terms.FELL):
        text = f'If {model.name} is within {NEAR_AN_EDGE}" of a drop, he tests Initiative or falls.'
        event.game.space.carry_out(model, text, test)
