"""Points that a warband spends in the course of one battle."""

from pydantic import NonNegativeInt

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.turns import turn_id
from wyrdhouse.battle.variables import Variable
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Kind, Stat, Term, When

POOL_POINTS = Stat("pool-points", "The warband's points in the pool in question")
IN_POOL = Term("pool", "The pool in question, by id or tag", names=("pool",))


class Pool(Entry):
    points: NonNegativeInt
    """Each warband has so many, before modifiers of `pool-points`."""
    open_to: When = ALWAYS
    """A point may be spent on whoever meets this."""
    once_a_turn: bool = False
    """The tracker refuses a warrior a second of its points in one turn."""


POOL = Kind("pool", Pool)

_SPENT = Variable("{}", 0, "The points of a pool that a side has spent")
_SPENT_IN = Variable("{}", "", "The last turn in which a point of a pool was spent on him")
_UNASKED_IN = Variable("{}/unasked", "", "The last turn in which that was reported unprompted")


def points_left(game: Game, side: str, pool: Pool) -> int:
    points = game.bands.tally(side, POOL_POINTS, frozenset(IN_POOL.about(pool)), pool.points).value
    return points - _SPENT.of(pool.ref).get(game.sides[side])


def has_spent(game: Game, model: Model, pool: Pool) -> bool:
    """Return whether a point has been spent on him in this turn."""
    return _SPENT_IN.of(pool.ref).get(model) == turn_id(game)


def has_spent_unasked(game: Game, model: Model, pool: Pool) -> bool:
    """Return whether players have reported a point for him in this turn, unprompted."""
    return _UNASKED_IN.of(pool.ref).get(model) == turn_id(game)


def add_points(game: Game, side: str, pool: Pool, points: int) -> None:
    """Give a side points, or with a negative number, take them."""
    _SPENT.of(pool.ref).add(game.sides[side], -points)


def spend_unasked(game: Game, model: Model, pool: Pool) -> None:
    spend(game, model, pool)
    _UNASKED_IN.of(pool.ref).set(model, turn_id(game))


def spend(game: Game, model: Model, pool: Pool) -> None:
    """Spend one of his side's points on him."""
    side, left = game.sides[model.side], points_left(game, model.side, pool) - 1
    if not pool.open_to.holds(model.facts):
        raise InputError(f"{pool.name} is not open to {model.name}")
    if left < 0:
        raise InputError(f"{side.name} have no points left for {pool.name}")
    _SPENT.of(pool.ref).add(side, 1)
    _SPENT_IN.of(pool.ref).set(model, turn_id(game))
    rules = [game.rules.source(pool.ref)]
    game.say("pool", f"{pool.name}: {model.name} ({left} left).", model, rules=rules)
