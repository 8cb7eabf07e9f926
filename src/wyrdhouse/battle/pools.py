"""Points that a warband spends in the course of one battle."""

from pydantic import NonNegativeInt

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.turn_ids import turn_id
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Kind, Stat, Term, When

POOL_POINTS = Stat("pool-points", "The warband's points in the pool in question")
IN_POOL = Term("pool", "The pool in question, by id or tag", names=("pool",))


class Pool(Entry):
    points: NonNegativeInt
    """For each warband, before modifiers of `pool-points`."""
    open_to: When = ALWAYS
    """Whom a point may be spent on."""
    once_a_turn: bool = False
    """The tracker refuses a warrior a second of its points in one turn."""


POOL = Kind("pool", Pool)


def points_left(game: Game, side: str, pool: Pool) -> int:
    points = game.bands.tally(side, POOL_POINTS, frozenset(IN_POOL.about(pool)), pool.points).value
    return points - game.sides[side].counts.get(pool.ref, 0)


def has_spent(game: Game, model: Model, pool: Pool) -> bool:
    """Whether a point has been spent on him in this turn."""
    return model.notes.get(pool.ref) == turn_id(game)


def has_spent_unasked(game: Game, model: Model, pool: Pool) -> bool:
    """Whether players at a real table have reported a point for him in this turn, unprompted."""
    return model.notes.get(f"{pool.ref}/unasked") == turn_id(game)


def spend_unasked(game: Game, model: Model, pool: Pool) -> None:
    spend(game, model, pool)
    model.notes[f"{pool.ref}/unasked"] = turn_id(game)


def spend(game: Game, model: Model, pool: Pool) -> None:
    """One point of his side's, on him."""
    side, left = game.sides[model.side], points_left(game, model.side, pool) - 1
    if not pool.open_to.holds(model.facts):
        raise InputError(f"{pool.name} is not open to {model.name}")
    if left < 0:
        raise InputError(f"{side.name} have no points left for {pool.name}")
    side.counts[pool.ref] = side.counts.get(pool.ref, 0) + 1
    model.notes[pool.ref] = turn_id(game)
    rules = [game.rules.source(pool.ref)]
    game.say("pool", f"{pool.name}: {model.name} ({left} left).", model, rules=rules)
