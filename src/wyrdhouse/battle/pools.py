"""Points that a warband, or the holder of a trait, spends in the course of one battle."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.report import ITEM_USED
from wyrdhouse.battle.turns import turn_id
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Fighter
from wyrdhouse.combat.roll_kinds import RollKind
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Kind, Ref, Stat, Term, When
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.control import each_score_once
from wyrdhouse.rules.language.fields import FormulaField
from wyrdhouse.warband.items import Item

POOL_POINTS = Stat("pool-points", "The warband's points in the pool in question")
IN_POOL = Term("pool", "The pool in question, by id or tag", names=("pool",))


class Pool(Entry):
    points: FormulaField | None = None
    """Each warband has so many, before modifiers of `pool-points`. It is worked out at muster."""
    by: FormulaField | None = None
    """In place of `points`, this amount is read on `rows`, as `rating-gap` is for an underdog."""
    rows: Annotated[Mapping[str, FormulaField], AfterValidator(each_score_once)] = {}
    """The points for each score. One with no row gives none."""
    of: Ref | None = None
    """The points are each holder's of this item or skill, and not the warband's."""
    rerolls: Literal["die", "roll"] | None = None
    """A point re-rolls one die, or a whole roll."""
    succeeds: bool = False
    """In place of the re-roll, a point makes a failed roll succeed."""
    only: tuple[RollKind, ...] = ()
    """It re-rolls nothing but these. A `rule` is the verb `roll`, in any rule of his."""
    open_to: When = ALWAYS
    """A point may be spent on whoever meets this."""
    once_a_turn: bool = False
    """A warrior may not have a second of its points in one turn."""

    @model_validator(mode="after")
    def _has_points(self) -> Self:
        if bool(self.points) == bool(self.by) or bool(self.by) != bool(self.rows):
            raise ValueError("a pool needs either 'points', or both 'by' and 'rows'")
        if self.only and not self.rerolls:
            raise ValueError("'only' needs 'rerolls: die' or 'rerolls: roll'")
        if self.succeeds and not self.rerolls:
            raise ValueError("'succeeds' needs 'rerolls: roll'")
        return self

    @property
    def fixed_points(self) -> int | None:
        """Return its points, if they are a plain number."""
        number = self.points.expression if self.points else None
        return int(number) if isinstance(number, int | float) else None


POOL = Kind("pool", Pool)

FILLED = Variable("{}/points", 0, "The points that were worked out for a pool at muster")
_SPENT = Variable("{}", 0, "The points of a pool that a side has spent, or a holder of that ref")
_SPENT_IN = Variable("{}", "", "The last turn in which a point of a pool was spent on him")
_UNASKED_IN = Variable("{}/unasked", "", "The last turn in which that was reported unprompted")


@per_ruleset(512)
def pools_of(fighter: Fighter) -> tuple[Pool, ...]:
    """Return the pools of his own traits and items, and then those of every warband."""
    held = {trait.ref for trait in fighter.person.traits} | {arm.ref for arm in fighter.carried}
    pools = (pool for pool in fighter.rules.all(POOL) if pool.of is None or pool.of in held)
    return tuple(sorted(pools, key=lambda pool: (pool.of is None, pool.rerolls != "die")))


def _owner(game: Game, side: str, pool: Pool, model: Model | None) -> Model | Side:
    return model if pool.of and model else game.sides[side]


def points_left(game: Game, side: str, pool: Pool, model: Model | None = None) -> int:
    """Return the side's points, or if the pool is a holder's, those of the model."""
    if pool.of and not (model and pool in pools_of(model.fighter)):
        return 0
    owner, facts = _owner(game, side, pool, model), frozenset(IN_POOL.about(pool))
    base = pool.fixed_points or FILLED.of(pool.ref).get(owner)
    if isinstance(owner, Model):
        points = owner.value(POOL_POINTS, facts, base)
    else:
        points = game.bands.tally(side, POOL_POINTS, facts, base).value
    return points - _SPENT.of(pool.of or pool.ref).get(owner)


def may_spend(game: Game, model: Model, pool: Pool) -> bool:
    return points_left(game, model.side, pool, model) > 0 and pool.open_to.holds(model.facts)


def has_spent(game: Game, model: Model, pool: Pool) -> bool:
    """Return whether a point has been spent on him in this turn."""
    return _SPENT_IN.of(pool.ref).get(model) == turn_id(game)


def has_spent_unasked(game: Game, model: Model, pool: Pool) -> bool:
    """Return whether players have reported a point for him in this turn, unprompted."""
    return _UNASKED_IN.of(pool.ref).get(model) == turn_id(game)


def add_points(game: Game, side: str, pool: Pool, points: int, model: Model | None = None) -> None:
    """Give points, or with a negative number, take them."""
    _SPENT.of(pool.of or pool.ref).add(_owner(game, side, pool, model), -points)


def spend_unasked(game: Game, model: Model, pool: Pool) -> None:
    spend(game, model, pool)
    _UNASKED_IN.of(pool.ref).set(model, turn_id(game))


def spend(game: Game, model: Model, pool: Pool) -> None:
    """Spend a point on him. If an item gave it, the report says that the item was used."""
    side, left = game.sides[model.side], points_left(game, model.side, pool, model) - 1
    if not pool.open_to.holds(model.facts):
        raise InputError(f"{pool.name} is not open to {model.name}")
    if left < 0:
        raise InputError(f"{side.name} have no points left for {pool.name}")
    add_points(game, side.id, pool, -1, model)
    _SPENT_IN.of(pool.ref).set(model, turn_id(game))
    rules = [game.rules.source(pool.ref)]
    game.say("pool", f"{pool.name}: {model.name} ({left} left).", model, rules=rules)
    noted = [
        fact.about
        for fact in game.progress.facts
        if (fact.kind, fact.who) == (ITEM_USED, model.who)
    ]
    is_an_item = pool.of and isinstance(game.rules.entry(pool.of), Item)
    if pool.of and is_an_item and pool.of not in noted:
        game.note(ITEM_USED, model, about=pool.of)
