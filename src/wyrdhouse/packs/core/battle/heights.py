"""Climbing, jumping and falling."""

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import FALLS, STRIDES, Fall, Stride, fall
from wyrdhouse.battle.table import Gait, Point
from wyrdhouse.battle.triggers import DOWNED, Moment
from wyrdhouse.combat import Hit
from wyrdhouse.combat.terms import DIVING
from wyrdhouse.dice import D3, Why
from wyrdhouse.rules import Stat

SAFE_FALL = Stat("safe-fall", "The greatest fall from which an Initiative test saves him")

INCHES_A_TEST = 2
HARDEST_FALL = 10
NEAR_AN_EDGE = 1


@STRIDES.handler
def climb_or_jump(stride: Stride, stop: Point | None) -> Point | None:
    battle, model, _, leg, facts = stride
    if stop or leg.kind in (Gait.WALK, Gait.LADDER):
        return stop
    if leg.kind is Gait.CLIMB:
        if passes(battle, model, "climb", facts):
            return None
        return leg.start if leg.rise > 0 else fall(battle, model, leg.end, -leg.rise)
    if leg.kind is Gait.GAP:
        if passes(battle, model, "jump", facts):
            return None
        middle = leg.start.part_way(leg.end, 0.5)
        landing = battle.table.surface(middle.x, middle.y, below=middle.z - 0.1)
        return fall(battle, model, landing, middle.z - landing.z)
    test, tests = "dive" if model.marked(DIVING) else "jump", int(-leg.rise // INCHES_A_TEST)
    if all(passes(battle, model, test, facts) for _ in range(tests)):
        return None
    return fall(battle, model, leg.end, -leg.rise)


@FALLS.handler_at(100)
def hit_the_ground(fallen: Fall, is_due: bool) -> bool:
    battle, model, height = fallen
    model.unmark(terms.HIDDEN)
    if is_due and height >= 1:
        suffer_fall(battle, model, height)
    return False


def suffer_fall(game: Game, model: Model, height: float) -> None:
    if height <= model.value(SAFE_FALL) and passes(game, model, "initiative"):
        return
    hits = game.dice_of(model).roll(
        D3, Why(f"fall/{model.id}", f"{model.name}: hits from the fall")
    )
    hit(game, model, Hit(min(int(height), HARDEST_FALL), "The fall", hits, saves=False))


@DOWNED.handler
def teeter(moment: Moment[Game]) -> None:
    battle, model = moment.game, moment.model
    if isinstance(battle, Battle) and model.at.z and not model.marked(terms.FELL):
        drop = battle.table.edge(model.at, NEAR_AN_EDGE)
        if drop and not passes(battle, model, "edge"):
            fall(battle, model, drop.landing, drop.height)
