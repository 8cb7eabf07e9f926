"""Settling who has the first turn, and who follows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.scenarios.set_ups import FirstTurn
from wyrdhouse.battle.setting_up.edges import clockwise
from wyrdhouse.battle.setting_up.plans import set_up_of
from wyrdhouse.battle.sides.roll_offs import roll_off
from wyrdhouse.battle.tracker.buttons import SIDE_BUTTONS, ReportButton, SideButton, adds_to
from wyrdhouse.battle.triggers import SIDE_DEPLOYED, SideEvent
from wyrdhouse.combat.turn import is_shared, models_in_a_go
from wyrdhouse.dice import D6, Option, RollLabel


def _precedence(game: Game, side: str) -> int:
    role = game.sides[side].role or None
    return (role == game.scenario.last) - (role == set_up_of(game).first)


def by_precedence(game: Game, sides: Sequence[str]) -> tuple[str, ...]:
    """Return the same order, but with the role that goes first first, and the last one last."""
    return tuple(sorted(sides, key=partial(_precedence, game)))


def is_first_known(game: Game) -> bool:
    """Return whether the roles alone say who has the first turn."""
    if game.known_scenario is None:
        return False
    first, second, *_ = sorted(_precedence(game, side) for side in game.sides)
    return first < second


def settle_first_turn(game: Game, deployed: Sequence[str]) -> None:
    """Put the sides in their order of play. They have `deployed` in that order."""
    set_up, order = set_up_of(game), list(by_precedence(game, deployed))
    if set_up.first != FirstTurn.FIRST_TO_DEPLOY:
        ranks = groupby(by_precedence(game, list(game.sides)), partial(_precedence, game))
        order = [side for _, level in ranks for side in _rolled(game, list(level))]
    if set_up.first == FirstTurn.WINNER_CHOOSES and not is_first_known(game):
        why = RollLabel("go-first", f"{game.sides[order[0]].name}: take the first turn?")
        order = order if game.confirm(order[0], why) else [*order[1:], order[0]]
    if set_up.turn_order == "clockwise":
        seats = clockwise(game)
        start = seats.index(by_precedence(game, order)[0])
        order = [*seats[start:], *seats[:start]]
    game.progress.order = by_precedence(game, order)
    if models_in_a_go(game.rules) or not is_shared(game.rules):
        game.say("first-turn", f"{game.sides[game.progress.order[0]].name} go first.")


def _rolled(game: Game, sides: list[str]) -> list[str]:
    set_up, text = set_up_of(game), "roll-off for the first turn"
    leaders = {side: game.bands.leader(side) for side in sides}
    bonus = {
        side: leader.fighter.sheet.profile.of(set_up.first_bonus)
        for side, leader in leaders.items()
        if leader and set_up.first_bonus
    }
    return roll_off(
        game, "first-turn", text, sides, bonus, set_up.first_roll or D6, may_reroll=True
    )


@SIDE_DEPLOYED.handler
def keep_precedence(event: SideEvent[Game]) -> None:
    """Players at a real table name only the first, which may have moved a role from its place."""
    progress = event.game.progress
    progress.order = (progress.order[0], *by_precedence(event.game, progress.order[1:]))


@adds_to(SIDE_BUTTONS, 10)
def offer_seating(event: SideEvent[Game]) -> Iterator[SideButton]:
    if not event.game.progress.turn and len(event.game.sides) > 2:
        yield ReportButton("order-of-play", "Set the order of play", _ask_for_order)


def _ask_for_order(event: SideEvent[Game]) -> None:
    game, order = event.game, [event.side]
    while waiting := [Option(s.id, s.name, s) for s in game.sides.values() if s not in order]:
        why = RollLabel(f"plays-after/{order[-1].id}", f"Who plays after {order[-1].name}?")
        order.append(game.choose(event.side.id, why, waiting))
    game.say("first-turn", f"Play goes round: {', '.join(side.name for side in order)}.")
    seats = tuple(side.id for side in order)
    start = seats.index(game.progress.order[0])
    game.progress.order = (*seats[start:], *seats[:start])
