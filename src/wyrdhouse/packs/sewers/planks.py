"""Rotten planks give way under a warrior who runs or jumps, and leave a gap."""

from collections.abc import Iterator
from functools import partial
from math import dist, prod

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION, PlannedAction
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.movement import HAZARD, STRIDES, MoveLeg, fall
from wyrdhouse.battle.table import Leg, LegKind, Point, Route
from wyrdhouse.battle.table.geometry import to_segment
from wyrdhouse.battle.tracker.buttons import SideButton, adds_to
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.combat.stats import TEST_PASSES
from wyrdhouse.combat.terms import TEST
from wyrdhouse.packs.core.battle.heights import suffer_fall
from wyrdhouse.packs.sewers.boards import PLANKS
from wyrdhouse.packs.sewers.footing import FOOTING, for_those_picked
from wyrdhouse.packs.sewers.sewage import SINKS, ask_height, sink

BROKEN = "broken-planks"
LEAST_FALL = 1.0
_GAP = 0.75
"""A move that passes this near the middle of a gap crosses it."""
_RUNNING = frozenset({terms.ACTION.of("run"), terms.ACTION.of("charge")})


def _is_planked(battle: Battle, leg: Leg) -> bool:
    ground = battle.table.ground_at(leg.end) if leg.kind is LegKind.JUMP else leg.ground
    return any(battle.terrain_of(area) == PLANKS for area in ground)


def _first_leg_on_planks(battle: Battle, route: Route, facts: frozenset[str]) -> Leg | None:
    """Return the first leg on which he lands on planks, or runs over them."""
    is_running = not _RUNNING.isdisjoint(facts)
    straining = (leg for leg in route.legs if is_running or leg.kind is LegKind.JUMP)
    return next((leg for leg in straining if _is_planked(battle, leg)), None)


def _gaps(battle: Battle, leg: Leg) -> list[Point]:
    """Return the gaps that a leg comes to. One that he starts in is behind him."""
    return [
        at
        for at in (marker.at for marker in battle.markers(BROKEN))
        if leg.kind is LegKind.WALK and at.z == leg.start.z and dist(at, leg.start) > _GAP
        if to_segment(at.x, at.y, leg.start, leg.end) <= _GAP and _is_planked(battle, leg)
    ]


@STRIDES.handler_at(5)
def cross_planks(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    battle, model, route, leg, facts = move_leg
    if stop:
        return stop
    is_jump = leg.kind is LegKind.JUMP
    how = frozenset() if is_jump else facts
    if _first_leg_on_planks(battle, route, facts) == leg and not _treads_safely(battle, model, how):
        at = leg.end if is_jump else leg.start.part_way(leg.end, 0.5)
        battle.add_marker(BROKEN, at)
        battle.say("planks", f"The planks give way under {model.name}.", model)
        return _fall_through(battle, model, at)
    for at in _gaps(battle, leg):
        if not passes(battle, model, "jump", facts):
            return _fall_through(battle, model, at)
    return None


def _treads_safely(battle: Battle, model: Model, facts: frozenset[str]) -> bool:
    """Take the test, unless he cannot fail it and it would only clutter the log."""
    is_sure = model.value(TEST_PASSES, facts | {TEST.of("planks")})
    return bool(is_sure) or passes(battle, model, "planks", facts)


def _fall_through(battle: Battle, model: Model, at: Point) -> Point:
    landing = battle.table.surface(at.x, at.y, below=at.z)
    return fall(battle, model, landing, max(LEAST_FALL, at.z - landing.z))


@HAZARD.handler
def warn_of_planks(attempt: PlannedAction, chance: float) -> float:
    battle, action = attempt
    model, route, facts = action.model, action.route or Route(action.model.at), action.kind.facts
    tests = ["planks"] if _first_leg_on_planks(battle, route, facts) else []
    tests += ["jump" for leg in route.legs for _ in _gaps(battle, leg)]
    safe = prod(1 - chance_to_fail(battle, model, test, facts) for test in tests)
    return 1 - (1 - chance) * safe


@adds_to(FOOTING)
def offer_planks(event: SideEvent[Game]) -> Iterator[SideButton]:
    cross, running = partial(_cross_as_reported, event.game), event.game.rules.get(ACTION, "run")
    for key, label, test, facts in (
        ("run-on-planks", "Run or charge over planks", "planks", running.facts),
        ("jump-on-planks", "Jump down onto planks", "planks", frozenset[str]()),
        ("jump-gap", "Cross a gap in the planks", "jump", frozenset[str]()),
    ):
        yield for_those_picked(key, label, partial(cross, test, facts))


def _cross_as_reported(game: Game, test: str, facts: frozenset[str], model: Model) -> None:
    if not passes(game, model, test, facts):
        game.say("planks", f"{model.name} falls through the planks. Mark the gap.", model)
        land = sink if model.value(SINKS) else suffer_fall
        land(game, model, ask_height(game, model))
