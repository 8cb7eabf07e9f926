"""Where a game of over two warbands allows it, players make and break alliances as they go."""

from collections.abc import Callable, Iterator
from functools import partial

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.sides.alliances import are_a_team, break_alliance, make_alliance
from wyrdhouse.battle.tracker.buttons import (
    SIDE_BADGES,
    SIDE_BUTTONS,
    ReportButton,
    SideButton,
)
from wyrdhouse.battle.triggers import IS_ATTACKED, IS_CHARGED, SIDE_TURN_BEGINS, SideEvent
from wyrdhouse.battle.turns import turn_id
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat.terms import ENEMY
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Flag
from wyrdhouse.warband.rating import rating

NEVER_ALLIES = Flag("never-allies", "The warband makes no alliance with the one that `enemy` names")

_TALKED_IN = Variable("alliances-offered", "", "The last turn in which a side could make alliances")


def _others(game: Game, side: Side, *, allied: bool) -> list[Side]:
    """Return the warbands with which it may break, or else those with which it may ally."""
    if len(game.sides) < 3 or side.rout or game.over:
        return []
    others = (each for each in game.sides.values() if each is not side and not each.rout)
    camp = game.progress.camp(side.id)
    return [s for s in others if (s.id in camp) == allied and not are_a_team(game, side, s)]


def _propose(game: Game, side: Side, other: Side) -> None:
    """The suggestion is to accept, if some third warband is the strongest."""
    rivals = [other, *_others(game, other, allied=False)]
    strongest = max(rivals, key=lambda each: rating(game.bands[each.id]).value)
    why = RollLabel(f"ally/{other.id}", f"{other.name}: ally with {side.name}?")
    if game.confirm(other.id, why, usual=strongest not in (side, other)):
        make_alliance(game, side, other)
    else:
        game.say("alliance", f"{other.name} will not ally with {side.name}.")


def _shuns(game: Game, side: Side, other: Side) -> bool:
    theirs = frozenset(map(ENEMY.of, game.bands[other.id].facts))
    return bool(game.bands.tally(side.id, NEVER_ALLIES, theirs))


def _offers(game: Game, side: Side) -> Iterator[Option[Callable[[], None]]]:
    for other in _others(game, side, allied=False) if side in game.active else ():
        if _shuns(game, side, other) or _shuns(game, other, side):
            continue
        act = partial(_propose, game, side, other)
        yield Option(f"ally-{other.id}", f"Ally with {other.name}", act)
    for other in _others(game, side, allied=True):
        act = partial(break_alliance, game, side, other)
        yield Option(f"break-{other.id}", f"Break with {other.name}", act)


def _negotiate(game: Game, side: Side) -> None:
    why, tried = RollLabel(f"alliances/{side.id}", f"{side.name}: any alliance?"), set[str]()
    done: Option[Option[Callable[[], None]] | None] = Option("none", "No change", None)
    while offers := [Option(o.id, o.label, o) for o in _offers(game, side) if o.id not in tried]:
        if (offer := game.choose(side.id, why, [done, *offers])) is None:
            return
        tried.add(offer.id)
        offer.value()


@SIDE_TURN_BEGINS.handler_at(-50)
def offer_alliances(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if _TALKED_IN.get(side) != turn_id(game):  # Both a scenario and a rule may allow them.
        _TALKED_IN.set(side, turn_id(game))
        game.space.offer(partial(_negotiate, game, side))


@SIDE_BUTTONS.handler_at(20)
def alliance_buttons(
    event: SideEvent[Game], so_far: tuple[SideButton, ...]
) -> tuple[SideButton, ...]:
    def button(offer: Option[Callable[[], None]]) -> SideButton:
        return ReportButton(offer.id, offer.label, lambda _: offer.value())

    shown = {each.id for each in so_far}
    return (*so_far, *(button(o) for o in _offers(event.game, event.side) if o.id not in shown))


@SIDE_BADGES.handler
def show_allies(event: SideEvent[Game], so_far: tuple[str, ...]) -> tuple[str, ...]:
    allies = event.game.progress.camp(event.side.id)[1:]
    badges = (f"Allied with {event.game.sides[each].name}" for each in allies)
    return tuple(dict.fromkeys((*so_far, *badges)))


def _betray(game: Game, attacker: Model | None, victim: Model) -> None:
    if attacker and victim.side in game.progress.camp(attacker.side)[1:]:
        break_alliance(game, game.sides[attacker.side], game.sides[victim.side])


break_by_charge = IS_CHARGED.handler(lambda e: _betray(e.game, e.charger, e.model), -50)
break_by_attack = IS_ATTACKED.handler(lambda e: _betray(e.game, e.attacker, e.model), -50)

HANDLERS = (offer_alliances, alliance_buttons, show_allies, break_by_charge, break_by_attack)
