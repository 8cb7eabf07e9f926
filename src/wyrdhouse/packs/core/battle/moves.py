"""Walking, running and crawling."""

from collections.abc import Iterator
from functools import partial

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Tag
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.distances import is_rolled, reach, roll_reach
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import plan_move, travel
from wyrdhouse.battle.orders import check_action, offers
from wyrdhouse.battle.table import LegKind, Point, Route
from wyrdhouse.battle.triggers import DECLARES_MOVE, MoveEvent
from wyrdhouse.combat.terms import RAN
from wyrdhouse.rules import Stat

RUN_CLEARANCE = Stat("run-clearance", "He may not run with an enemy within this many inches")


def offer_move(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    action = Action(kind, model, reach=reach(battle, model, kind))
    yield action if action.reach else action.refused("He cannot move")


def extra_inches(battle: Battle, model: Model, kind: ActionKind) -> float:
    """Roll for what the action covers beyond the inches of which he was sure."""
    if not is_rolled(model, kind):
        return 0
    return roll_reach(battle, model, kind) - reach(battle, model, kind)


def describe_route(battle: Battle, route: Route) -> str:
    start, end = route.start, route.end
    text = f'{route.length:.0f}"' if route.length >= 1 else "a little"
    building = battle.table.building_at(end)
    if end.z != start.z:
        text += ", up" if end.z > start.z else ", down"
        return f'{text} to a floor {end.z:g}" high' if end.z else f"{text} to the ground"
    if building and building != battle.table.building_at(start):
        return f"{text}, into the {building.name}"
    return text


def make_move(battle: Battle, action: Action, verb: str) -> bool:
    """Carry out a planned move, and return whether he got there on his feet."""
    model, route = action.model, _with_extra_inches(battle, action)
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    if not route.legs:
        return True
    start, stance = model.at, model.state.stance
    may_go = battle.allows(DECLARES_MOVE, MoveEvent(battle, model, action.kind.id))
    if not (may_go and model.present and model.at == start and model.state.stance == stance):
        return False

    def text(covered: Route) -> str:
        return f"{model.name} {verb} {describe_route(battle, covered)}."

    return travel(battle, model, route, action.kind.id, text, action.kind.facts)


def _with_extra_inches(battle: Battle, action: Action) -> Route:
    model, route, goal = action.model, action.route or Route(action.model.at), action.goal
    if goal and route.end != goal and (extra := extra_inches(battle, model, action.kind)):
        careful = all(leg.kind in (LegKind.WALK, LegKind.LADDER) for leg in route.legs)
        farther = plan_move(
            battle, action._replace(reach=(action.reach or 0) + extra), goal, careful=careful
        )
        if farther.route and not check_action(battle, farther).refusal:
            return farther.route
    return route


def offer_run(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    inches = model.value(RUN_CLEARANCE, kind.facts)
    near = battle.space.within(model, inches, battle.models.enemies(model))
    if any(enemy.steady and not enemy.hidden for enemy in near):
        yield Action(kind, model).refused(f'An enemy is within {inches}"')
    else:
        yield from offer_move(battle, model, kind)


def _break_into_a_run(model: Model) -> None:
    model.mark(RAN)
    model.unmark(terms.HIDDEN)


def _run(battle: Battle, action: Action) -> None:
    _break_into_a_run(action.model)
    make_move(battle, action, "runs")


def _offer_crawl(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    if any(foe.standing and len(foe.foes) == 1 for foe in battle.models.foes(model)):
        yield Action(kind, model).refused("His enemy has nobody else to fight")
    else:
        yield from offer_move(battle, model, kind)


WALK = ActionHandler(offer_move, partial(make_move, verb="moves"))
RUN = ActionHandler(offer_run, _run)
CRAWL = ActionHandler(_offer_crawl, partial(make_move, verb="crawls"))


def head_for(battle: Battle, model: Model, goal: Point, verb: str, *, hurry: bool = True) -> None:
    """Move him as far toward a place as he may go, at a run if he can. He has no say in it."""
    moves = (a for a in offers(battle, model, "moves") if a.kind.suggested and a.reach)
    by_speed = sorted(moves, key=lambda action: action.reach or 0, reverse=hurry)
    if by_speed:
        action = plan_move(battle, by_speed[0], goal, careful=True)
        if Tag.RUN in action.kind.tags:
            _break_into_a_run(model)
        make_move(battle, action, verb)
