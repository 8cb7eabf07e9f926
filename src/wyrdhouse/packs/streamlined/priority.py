"""The sides roll for who moves or shoots first, and may pay for a Hero to go before all."""

from collections.abc import Callable
from functools import partial

from wyrdhouse.battle import terms
from wyrdhouse.battle.activations import MOVEMENT, play_stages
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.orders import give_orders, offers
from wyrdhouse.battle.permissions import open_kinds
from wyrdhouse.battle.pools import POOL, Pool, has_spent_unasked, points_left, spend
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.packs.core.battle.turn import roll_for_priority
from wyrdhouse.rules import Stat, Term

MOVE_PRIORITY = Stat("move-priority", "Added to the warband's roll to move first")
SHOOT_PRIORITY = Stat("shoot-priority", "Added to the warband's roll to shoot first")
HEROIC = Term("acting-heroically", "He is acting before everyone, at the cost of a point")


def roll_to_move(game: Game) -> None:
    roll_for_priority(game, MOVE_PRIORITY, "move")


def roll_to_shoot(game: Game) -> None:
    roll_for_priority(game, SHOOT_PRIORITY, "shoot")


def heroic_moves(game: Game) -> None:
    _take_turns(game, game.rules.get(POOL, "heroic-move"), ("charges", "moves"), _move)


def heroic_shots(game: Game) -> None:
    _take_turns(game, game.rules.get(POOL, "heroic-shot"), ("shots",), _shoot)


def _move(hero: Model, battle: Battle) -> None:
    play_stages(battle, hero.side, MOVEMENT, [hero])
    hero.mark(terms.MOVE_SPENT, THIS_TURN)


def _shoot(hero: Model, battle: Battle) -> None:
    give_orders(battle, hero.side, "shots", [hero])


def _take_turns(
    game: Game, pool: Pool, stages: tuple[str, ...], act: Callable[[Model, Battle], None]
) -> None:
    """The sides spend a point at a time, until each has passed."""
    spending, gone = list(game.progress.active), list[Model]()
    while spending and not game.over:
        side = spending.pop(0)
        if hero := _choose(game, side, pool, stages, gone):
            spend(game, hero, pool)
            hero.mark(HEROIC)
            allowed = ", ".join(_open_actions(hero, stages)).lower()
            game.space.carry_out(hero, f"{hero.name} goes first ({allowed}).", partial(act, hero))
            hero.unmark(HEROIC)
            gone.append(hero)
            spending.append(side)


def _choose(
    game: Game, side: str, pool: Pool, stages: tuple[str, ...], gone: list[Model]
) -> Model | None:
    """Ask for a Hero. One who has a target is suggested, if the enemy would otherwise go first."""
    left = points_left(game, side, pool)
    heroes = (m for m in game.models.forces(side) if left and pool.open_to.holds(m.facts))
    unpaid = [hero for hero in heroes if not (hero in gone or has_spent_unasked(game, hero, pool))]
    able = {hero: aims for hero in unpaid if (aims := _has_target(game, hero, stages)) is not None}
    if not able:
        return None
    is_late = side != game.progress.active[0]
    ranked = [(not (aims and is_late), Option(h.id, h.name, h)) for h, aims in able.items()]
    options: list[Option[Model | None]] = [
        *(option for waits, option in ranked if not waits),
        Option("nobody", "Nobody", None),
        *(option for waits, option in ranked if waits),
    ]
    text = f"{game.sides[side].name}: {pool.name} for whom? {left} left"
    return game.choose(side, RollLabel(f"{pool.id}/{side}/{len(gone)}", text), options)


def _open_actions(hero: Model, stages: tuple[str, ...]) -> list[str]:
    kinds = (each for stage in stages for each in open_kinds(hero.effective, stage))
    return [kind.name for kind, refusal in kinds if not refusal]


def _has_target(game: Game, hero: Model, stages: tuple[str, ...]) -> bool | None:
    """Return whether he is known to have a target, or None if the point would be of no use."""

    def measure(battle: Battle) -> list[bool]:
        actions = (action for stage in stages for action in offers(battle, hero, stage))
        return [bool(action.target and action.sure) for action in actions]

    hero.mark(HEROIC)
    aimed = game.space.advise(measure, [False for _ in _open_actions(hero, stages)])
    hero.unmark(HEROIC)
    return any(aimed) if aimed else None
