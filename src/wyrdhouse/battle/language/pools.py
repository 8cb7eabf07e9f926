"""Working out the points of the pools that have no fixed number."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.pools import FILLED, POOL, Pool, pools_of
from wyrdhouse.battle.progress import Side
from wyrdhouse.rules.schema import score_ranges


def fill_pools(game: Game, side: Side) -> None:
    for pool in (each for each in game.rules.all(POOL) if each.fixed_points is None):
        holders = (each for each in game.models.members(side.id) if pool in pools_of(each.fighter))
        owners: list[Model | Side] = [*holders] if pool.of else [side]
        for owner in owners:
            game.log.under(game.rules.source(pool.ref), _fill, game, pool, owner)


def _fill(game: Game, pool: Pool, owner: Model | Side) -> None:
    scope, amount = scope_of(game, pool, owner), pool.points
    if pool.by:
        score = scope.amount(pool.by)
        rows = ((score_ranges(key), points) for key, points in pool.rows.items())
        amount = next((p for spans, p in rows if any(lo <= score <= hi for lo, hi in spans)), None)
    if amount and (points := scope.amount(amount, text="how many points?")) > 0:
        FILLED.of(pool.ref).set(owner, points)
        scope.tell(f"has {points}")
