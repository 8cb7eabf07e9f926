"""Reporting what concerns a whole warband: its pools of points, and its rout."""

from collections.abc import Iterator
from functools import partial

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.morale import NO_ROUT_TESTS, losses, losses_to_withdraw, rout
from wyrdhouse.battle.permissions import rout_refusal
from wyrdhouse.battle.pools import (
    POOL,
    Pool,
    has_spent,
    may_spend,
    pools_of,
    spend_unasked,
)
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.tracker import buttons
from wyrdhouse.battle.tracker.buttons import ModelButton, ReportButton, SideButton, adds_to
from wyrdhouse.battle.triggers import ROUT_CHECK, Event, SideEvent
from wyrdhouse.battle.turns import turn_id
from wyrdhouse.battle.variables import Variable

_TESTED_IN = Variable("rout-tested", "", "The last turn in which a side had to take a Rout test")


@adds_to(buttons.BUTTONS, 40)
def offer_points(event: Event[Game]) -> Iterator[ModelButton]:
    game, model = event.game, event.model
    for pool in pools_of(model.fighter) if model.present else ():
        if (model.standing or pool.rerolls) and may_spend(game, model, pool):
            paid = f"{pool.name} was reported already of {model.name} in this turn"
            barred = paid if pool.once_a_turn and has_spent(game, model, pool) else ""
            label = f"Re-rolled: {pool.name}" if pool.rerolls and not pool.succeeds else pool.name
            spends, is_countable = partial(_spend, pool), bool(pool.rerolls)
            yield ReportButton(pool.ref, label, spends, is_countable=is_countable, barred=barred)


def _spend(pool: Pool, event: Event[Game]) -> None:
    spend_unasked(event.game, event.model, pool)


@adds_to(buttons.BADGES, -10)
def show_points(event: Event[Game]) -> list[str]:
    return [p.name for p in event.game.rules.all(POOL) if has_spent(event.game, event.model, p)]


@adds_to(buttons.SIDE_BUTTONS)
def offer_routs(event: SideEvent[Game]) -> Iterator[SideButton]:
    game, side = event.game, event.side
    if side.rout or game.over:
        return
    if side in game.active and _TESTED_IN.get(side) != turn_id(game) and _takes_tests(event):
        # The tracker cannot know whether the loss came before the turn began, so it only offers.
        test = partial(game.fire_for_side, ROUT_CHECK, side)
        yield ReportButton(
            "rout-test", "Take a missed Rout test", lambda _: test(), weight="pressing"
        )
    routs = partial(rout, game, side)
    yield ReportButton("rout", "Failed a Rout test", lambda _: routs(Rout.FAILED), weight="grave")
    # Offered any sooner, an undone casualty would leave the rout standing.
    if losses_to_withdraw(game, side.id).broken:
        barred = refusal.text if (refusal := rout_refusal(game, side.id)) else ""
        label = "Routs by choice"
        yield ReportButton("withdraw", label, lambda _: routs(Rout.VOLUNTARY), barred=barred)


def _takes_tests(event: SideEvent[Game]) -> bool:
    game, side = event.game, event.side.id
    return losses(game, side).broken and not game.bands.tally(side, NO_ROUT_TESTS)


@ROUT_CHECK.handler_at(-100)
def note_rout_test(event: SideEvent[Game]) -> None:
    if _takes_tests(event):
        _TESTED_IN.set(event.side, turn_id(event.game))


@adds_to(buttons.SIDE_BADGES, -10)
def show_rout_tests(event: SideEvent[Game]) -> Iterator[str]:
    if not (event.side.rout or event.game.over) and _takes_tests(event):
        yield "Tests each turn"
