"""Moving a model over the table. What a climb or a fall costs him is for the packs to say."""

from collections.abc import Callable, Iterator, Sequence
from math import atan2, ceil, dist
from typing import NamedTuple

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, PlannedAction, Tag
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model, Presence
from wyrdhouse.battle.table import Base, Board, Body, Leg, LegKind, Mobility, Point, Route, Tabletop
from wyrdhouse.battle.terms import CROSSING
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.triggers import HAS_MOVED, MOVES, RUNS, TAKES_A_FALL
from wyrdhouse.battle.variables import Variable
from wyrdhouse.battle.zones.entering import fire_entered
from wyrdhouse.combat import EffectiveStats
from wyrdhouse.combat.fighter import NOTHING
from wyrdhouse.combat.terms import MOVED
from wyrdhouse.rules import Flag, Hook, Stat
from wyrdhouse.rules.caches import per_ruleset

CLIMB = Stat("climb", "The greatest height that he climbs, as a multiple of his Movement")
JUMP = Stat("jump", "The greatest height from which he may jump down")
GAP = Stat("gap", "The widest gap that he may leap")
FREE_GAPS = Flag("free-gaps", "Leaping a gap takes none of his movement")
NO_LADDERS = Flag("no-ladders", "He cannot use ladders or stairs")
STAYS_OUTDOORS = Flag("stays-outdoors", "He cannot enter buildings")
SLOWED = Stat("slowed", "The inches that one inch of the ground in question takes him")

KEEP_CLEAR = 0.25
"""A move that is no charge stays this many inches out of base contact with an enemy."""
_EXIT_INSET = 0.55
_ATTEMPTS = {LegKind.CLIMB: "climb a wall", LegKind.JUMP: "jump down", LegKind.GAP: "jump a gap"}
LAST_MOVE = Variable("last-move", 0, "The inches of his last measured move, rounded up")


class MoveLeg(NamedTuple):
    """A model is crossing one leg of a move. `facts` describe the action and the ground."""

    battle: Battle
    model: Model
    route: Route
    leg: Leg
    facts: frozenset[str]


class Fall(NamedTuple):
    battle: Battle
    model: Model
    height: float


STRIDES = Hook[MoveLeg, Point | None](
    "strides", "Where he stops, if this leg of his move stops him. It may test or harm him."
)
FALLS = Hook[Fall, bool]("falls", "Whether his fall has yet to be dealt with; he has just landed")
LIMITS_ROUTE = Hook[PlannedAction, Route](
    "limits-route", "As much of the way of a planned move as the rules allow him"
)
HAZARD = Hook[PlannedAction, float](
    "hazard", "The chance that the ground on a planned move brings him down, for players to weigh"
)


def mobility(model: Model, *, careful: bool = False) -> Mobility:
    return _daring_and_careful_mobility(model.effective)[careful]


@per_ruleset(256)
def _daring_and_careful_mobility(effective: EffectiveStats) -> tuple[Mobility, Mobility]:
    rules, movement = effective.fighter.rules, effective.characteristic("M")
    slow = [(kind.id, kind.slows) for kind in rules.all(TERRAIN)]
    if effective.fighter.person.parts(SLOWED) or any(w.parts(SLOWED) for w in effective.wielded):
        slow = [
            (kind.id, effective.tally(SLOWED, frozenset(CROSSING.about(kind)), kind.slows).exact)
            for kind in rules.all(TERRAIN)
        ]
    daring = Mobility(
        ladders=not effective.value(NO_LADDERS),
        climb=max(0.0, effective.tally(CLIMB).exact * movement),
        jump=max(0.0, effective.tally(JUMP).exact),
        gap=max(0.0, effective.tally(GAP).exact),
        free_gaps=bool(effective.value(FREE_GAPS)),
        indoors=not effective.value(STAYS_OUTDOORS),
        slow=tuple((terrain, times) for terrain, times in slow if times > 1),
    )
    return daring, daring._replace(climb=0.0, jump=0.0, gap=0.0)


def plan_move(battle: Battle, action: Action, to: Point, *, careful: bool = False) -> Action:
    """Return the action with a route toward a place, as far as he may go."""
    model, table = action.model, battle.table
    allowed = mobility(model, careful=careful)
    if not action.kind.climbs:
        allowed = allowed._replace(climb=0.0)
    route = table.route(model.at, to, allowed)
    if route is None and (near := table.free_spot(to, model.radius, within=2)):
        route = table.route(model.at, near, allowed)
    if route is None:
        return action.refused("He can find no way there")
    route = battle.apply(LIMITS_ROUTE, model, PlannedAction(battle, action), route)
    return action._replace(route=shorten(battle, model, route, action.reach or 0, allowed), goal=to)


def shorten(battle: Battle, model: Model, route: Route, inches: float, allowed: Mobility) -> Route:
    """Return as much of a route as he can cover, going round enemies and ending on free ground."""
    table, route = battle.table, route.upto(inches, allowed)
    far = route.length + abs(route.end.z - route.start.z) + 1
    near = battle.space.within(model, far, battle.models.present)
    enemies = [other for other in near if other.side != model.side]
    bodies = obstacles_for(model, near)
    while True:
        route = table.advance(route, inches, model, allowed, bodies)
        if not (enemies and route.legs):
            return route
        if bent := table.sidestep(route, model, enemies):
            return route if bent is route else table.advance(bent, inches, model, allowed, bodies)
        route = route.short_of(1)


def obstacles_for(model: Model, others: Sequence[Model]) -> list[Body]:
    """Return the room that others take, for one who is not charging them."""
    return [
        other if other.side == model.side else Base(other.at, other.radius + KEEP_CLEAR)
        for other in others
        if other is not model
    ]


def route_to_edge(table: Tabletop, model: Model, away_from: Model | None) -> Route:
    """Return his way to the nearest edge, or to the one most directly away from a model."""
    (x, y, _), allowed = model.at, mobility(model, careful=True)

    def exits() -> Iterator[Point]:
        across = edges_across(table.board, model.at)
        if away_from:
            dx, dy = x - away_from.at.x, y - away_from.at.y
            across.sort(
                key=lambda at: ((x - at.x) * dx + (y - at.y) * dy) / (dist(at, model.at) or 1)
            )
        yield from across
        # Tunnels and streets reach the edge only here and there.
        by_an_edge = (at for at in table.spots if not at.z and min(table.board.from_edge(at)) < 2)
        for at in sorted(by_an_edge, key=lambda at: dist(at, model.at)):
            yield edges_across(table.board, at)[0]

    routes = (table.route(model.at, at, allowed) for at in exits())
    return next(filter(None, routes), Route(model.at))


def edges_across(board: Board, at: Point) -> list[Point]:
    """Return the place on each edge that is straight across from a point, the nearest first."""
    near, east, south = _EXIT_INSET, board.width - _EXIT_INSET, board.depth - _EXIT_INSET
    exits = [Point(at.x, near), Point(east, at.y), Point(at.x, south), Point(near, at.y)]
    return sorted(exits, key=lambda each: dist(each, at))


def so_many_inches(model: Model, verb: str) -> Callable[[Route], str]:
    """Return the text of a move that says only how far he goes."""
    return lambda covered: f'{model.name} {verb} {covered.length:.0f}".'


def travel(
    battle: Battle,
    model: Model,
    route: Route,
    kind: str,
    text: str | Callable[[Route], str],
    facts: frozenset[str] = NOTHING,
    target: Model | None = None,
) -> bool:
    """Take him along a route, out of any combat. Return whether he reached its end on his feet.

    He has not if a rule on the way, such as a trap, has sent him or his target somewhere else.
    A `text` that says how far he goes is a function of the route, since he may be stopped on it.
    """
    if model.presence is Presence.FLED:
        return False
    stance = model.state.stance
    if route.legs:
        battle.models.disengage(model)
        battle.place(model, route.end)
        LAST_MOVE.set(model, ceil(route.length))
        last = route.legs[-1]
        model.heading = atan2(last.end.y - last.start.y, last.end.x - last.start.x)
        if model.side in battle.progress.active:
            model.mark(MOVED)
        if any(leg.kind is LegKind.CLIMB for leg in route.legs):
            model.mark(terms.CLIMBED, THIS_TURN)
    told, places = len(battle.log.entries), _places_of(model, target)
    words = text if isinstance(text, str) else text(route) if battle.log.watched else ""
    battle.say(kind, words, model, target, path=route.points)
    stop, legs = _first_stop(battle, model, route, facts)
    if stop and battle.log.watched:
        covered = _covered(route, legs, stop)
        if not isinstance(text, str):
            tried = f"{model.name} tries to {_ATTEMPTS.get(route.legs[legs].kind, 'move')}."
            words = text(covered) if covered.legs else tried
        shown_at = route.end if stop == route.end else covered.end
        battle.log.cut_short(told, words, covered.points, shown_at)
    if stop and model.present and stop != model.at:
        battle.place(model, room_near(battle, model, stop))
        battle.say("stopped", f"{model.name} gets no farther.", model)
    if route.legs and model.present:
        battle.fire(HAS_MOVED, model, kind)
        if facts and not model.fleeing:
            fire_moved(battle, model, kind, facts)
    is_in_place = model.present and _places_of(model, target) == places
    return stop is None and is_in_place and model.state.stance == stance


def _places_of(model: Model, target: Model | None) -> tuple[Point, Point | None]:
    return model.at, target.at if target else None


def fire_moved(game: Game, model: Model, action: str, facts: frozenset[str]) -> None:
    """Let his rules react to a move on his own legs. `facts` describe its action."""
    game.fire(MOVES, model, action)
    if terms.ACTION.of(Tag.RUN) in facts:
        game.fire(RUNS, model, action)


def _first_stop(
    battle: Battle, model: Model, route: Route, facts: frozenset[str]
) -> tuple[Point | None, int]:
    """Return where he is stopped, if anywhere, and how many legs he has finished."""
    for number, leg in enumerate(route.legs):
        ground = battle.ground_facts(leg.ground, CROSSING) if leg.ground else None
        move_leg = MoveLeg(battle, model, route, leg, facts | ground if ground else facts)
        stop = battle.apply(STRIDES, model, move_leg, None)
        if stop or not model.present or model.at != route.end:  # A rule may send him elsewhere.
            return stop or model.at, number
    return None, len(route.legs)


def _covered(route: Route, legs: int, stop: Point) -> Route:
    """Return the first legs of a route, and as much of the next as he walked before he stopped."""
    done, last = Route(route.start, route.legs[:legs]), route.legs[legs]
    rest = Route(last.start, (last,))
    return done.then(rest.upto(rest.nearest(stop)[0])) if last.kind is LegKind.WALK else done


def room_near(battle: Battle, model: Model, at: Point) -> Point:
    """Return the nearest place where he can be put, on that floor or else on the ground."""
    table, bodies = battle.table, obstacles_for(model, battle.models.present)
    spot = table.free_spot(at, model.radius, bodies, within=3 if at.z else 12)
    return spot or table.free_spot(Point(at.x, at.y), model.radius, bodies, within=96) or at


def relocate(battle: Battle, model: Model, to: Point, kind: str, text: str) -> None:
    """Put him at or near a place without crossing what lies between, or bring him on."""
    path = (model.at,) if model.present else ()
    battle.models.disengage(model)
    marks = model.state.marks
    battle.place(model, room_near(battle, model, to))
    battle.say(kind, text, model, path=(*path, model.at))
    battle.fire(HAS_MOVED, model, kind)
    if path:
        fire_entered(battle, model, marks)


def fall(battle: Battle, model: Model, landing: Point, height: float) -> Point:
    """Drop him from a height, and return the place where he lies."""
    model.mark(terms.FELL, THIS_TURN)
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    relocate(battle, model, landing, "fall", f'{model.name} falls {height:.0f}".')
    battle.apply(FALLS, model, Fall(battle, model, height), True)
    battle.fire(TAKES_A_FALL, model, int(height))
    return model.at
