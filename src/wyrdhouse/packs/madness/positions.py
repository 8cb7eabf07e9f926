"""Some insanities keep a warrior from stopping behind cover, by a wall, or in the open."""

from collections.abc import Callable, Iterator
from math import dist
from typing import NamedTuple

from wyrdhouse.battle.actions import FORBIDS, Action, PlannedAction, Tag
from wyrdhouse.battle.battle import Battle, clear_sight
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import obstacles_for, plan_move
from wyrdhouse.battle.orders import offers
from wyrdhouse.battle.table import Base, Point, Sight
from wyrdhouse.battle.triggers import ORDERS_GIVEN, OrdersEvent
from wyrdhouse.rules import Hook
from wyrdhouse.rules.hooks import Handler

BY_A_WALL = 2
_COVER_RANGE = 2.5
"""He has taken cover if something within so many inches screens him."""
_TRIES = 6


class MoveEnd(NamedTuple):
    """It holds a place where a model might end a move or a charge."""

    battle: Battle
    model: Model
    at: Point
    charging: bool = False

    @property
    def body(self) -> Base:
        return Base(self.at, self.model.radius, self.model.height)

    @property
    def is_sheltered(self) -> bool:
        table = self.battle.table
        return bool(table.building_at(self.at)) or table.near_a_wall(self.body, BY_A_WALL)

    @property
    def objection(self) -> str | None:
        return SHUNS.apply(self.model.effective, self, None)


SHUNS = Hook[MoveEnd, str | None]("shuns", "Why his madness will not let him stop there, if so.")


def _is_behind_cover(position: MoveEnd) -> bool:
    """Return whether something close by spoils the nearest enemy's view. A charge is exempt."""
    table, at = position.battle.table, position.at
    enemies = () if position.charging else position.battle.models.enemies(position.model)
    enemy = min(enemies, key=lambda each: dist(each.at, at), default=None)
    if enemy is None or clear_sight(table, enemy.body, position.body) is Sight.CLEAR:
        return False
    share = min(1, _COVER_RANGE / (dist(at, enemy.at) or 1))
    close_by = Base(at.part_way(enemy.at, share), enemy.radius, enemy.height)
    return table.sight(close_by, position.body) is not Sight.CLEAR


def _shuns(text: str, is_there: Callable[[MoveEnd], bool]) -> Handler:
    return SHUNS.handler(lambda position, found: found or (text if is_there(position) else None))


shun_cover = _shuns("He will not take cover", _is_behind_cover)
shun_walls = _shuns(f'He keeps {BY_A_WALL}" from walls', lambda at: at.is_sheltered)
shun_the_open = _shuns(f'He stays within {BY_A_WALL}" of a wall', lambda at: not at.is_sheltered)


def moves_of(battle: Battle, model: Model) -> list[Action]:
    """Return his ordinary ways of moving, the slowest first."""
    plain = (each for each in offers(battle, model, "moves") if each.kind.suggested and each.reach)
    return sorted(plain, key=lambda move: move.reach or 0)


def plan_safe_move(
    battle: Battle, move: Action, near: Point, suits: Callable[[Point], bool] = lambda _: True
) -> Action | None:
    """Plot that move to a place that he does not shun, as near as may be to a point."""
    model, inches = move.model, move.reach or 0
    tried: list[Point] = []

    def will_do(at: Point) -> bool:
        is_near = dist(at, model.at) <= inches + 0.01
        return is_near and suits(at) and not MoveEnd(battle, model, at).objection

    def is_worth_trying(at: Point) -> bool:
        return all(dist(at, each) > 1.5 for each in tried) and will_do(at)

    others = obstacles_for(model, battle.models.present)
    for _ in range(_TRIES):
        at = battle.table.free_spot(near, model.radius, others, is_worth_trying, inches)
        if at is None:
            break
        plotted = plan_move(battle, move, at, careful=True)
        if plotted.route and plotted.route.legs and will_do(plotted.route.end):
            return plotted._replace(goal=None)
        tried.append(at)
    return None


def _ways_out(battle: Battle, model: Model) -> Iterator[Action]:
    return filter(
        None, (plan_safe_move(battle, move, model.at) for move in moves_of(battle, model))
    )


@FORBIDS.handler
def forbid_shunned_position(attempt: PlannedAction, reason: str | None) -> str | None:
    """He goes where he likes only if he has nowhere better within reach."""
    battle, action = attempt
    model = action.model
    if reason or action.route is None or not model.standing:
        return reason
    objection = MoveEnd(battle, model, action.route.end, Tag.CHARGE in action.kind.tags).objection
    is_misplaced = objection and MoveEnd(battle, model, model.at).objection
    return None if is_misplaced and not any(_ways_out(battle, model)) else objection


@ORDERS_GIVEN.handler
def leave_shunned_position(event: OrdersEvent) -> None:
    """His player may not leave him standing in a place that he shuns."""
    battle, model = event.game, event.model
    if event.stage != "moves" or model.foes or not model.steady:
        return
    objection = MoveEnd(battle, model, model.at).objection
    if objection and (move := next(_ways_out(battle, model), None)):
        battle.say("madness", f"{model.name} cannot stay where he is. {objection}.", model)
        move.perform(battle)
