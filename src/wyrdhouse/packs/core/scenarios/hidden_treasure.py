"""Hidden Treasure."""

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import EDGES
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import NOWHERE, THIS_TURN, Model
from wyrdhouse.battle.movement import relocate
from wyrdhouse.battle.progress import Marker
from wyrdhouse.battle.table import Building
from wyrdhouse.battle.tracker.buttons import BADGES, BUTTONS, Badges, ModelButton, ReportButton
from wyrdhouse.battle.triggers import HAS_MOVED, SIDE_TURN_ENDS, TURN_BEGINS, Event, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.dice import TWO_D6, Option
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.rules import Term
from wyrdhouse.rules.when import Predicate

CARRYING = Term("carrying-chest", "He has the treasure chest")
HELPED = Term("helped-with-chest", "A friend has the other end of the chest this turn")

CHEST = "chest"
FOUND_ON = 12

_SEARCHERS = Predicate.parse("not is.animal")
_BEARERS = Predicate.parse(["not is.animal", "not has.large"])
_CARRIER = Predicate.parse(CARRYING.id)
_HELPER = "chest-helper"


def unsearched(battle: Battle) -> list[Building]:
    """If every building stands in a deployment zone, they all count."""
    board, sites = battle.table.board, battlefield.sites(battle.table)
    edges = [EDGES.index(side.edge) for side in battle.sides.values() if side.edge]
    between = [
        site
        for site in sites
        if all(board.from_edge(site.centre)[edge] > DEPLOYMENT_DEPTH for edge in edges)
    ]
    return [site for site in between or sites if _searched(site) not in battle.progress.notes]


def _searched(site: Building) -> str:
    return f"searched/{site.id}"


def _chest(battle: Battle) -> Marker | None:
    return next(iter(battle.markers(CHEST)), None)


@HAS_MOVED.handler
def search_or_carry(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    if battle.over or model.guest or not model.steady:
        return
    if _chest(battle) is None and _SEARCHERS.holds(model.facts):
        _search(event)
    if model.marked(CARRYING):
        _carry(battle, model)
    for chest in (
        battlefield.within_reach(battle, model, CHEST) if _BEARERS.holds(model.facts) else ()
    ):
        chest.carrier = model.id
        model.mark(CARRYING)
        battle.say("pick-up", f"{model.name} takes up the chest.", model)


def _search(event: Event[Battle]) -> None:
    battle, model, left = event.game, event.model, unsearched(event.game)
    site = next((each for each in left if not battle.table.distance_to(each, model.at)), None)
    if site is None:
        return
    battle.progress.notes[_searched(site)] = model.id
    why = event.why("search", f"finds the chest on a {FOUND_ON}")
    if len(left) > 1 and event.dice.roll(TWO_D6, why) < FOUND_ON:
        battle.say("search", f"{model.name} searches the {site.name} in vain.", model)
        return
    battle.add_marker(CHEST, model.at)
    battle.note("found-chest", model)
    battle.say("search", f"{model.name} finds the chest in the {site.name}.", model)


def _carry(battle: Battle, model: Model) -> None:
    side = battle.sides[model.side]
    if model.marked(HELPED) and (friend := battle.models[model.notes[_HELPER]]).steady:
        relocate(battle, friend, model.at, "carry", f"{friend.name} goes with the chest.")
    if battlefield.walks_off(battle, model, side.edge):
        battle.decide([side.id], f"{model.name} gets the chest off the table: {side.name} win.")


@TURN_BEGINS.handler_at(1)
def choose_helper(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if not model.marked(CARRYING) or model.foes or not model.steady:
        return
    able = [friend for friend in game.models.friends(model) if _can_help(friend, model)]
    options: list[Option[Model | None]] = [
        *(
            Option(each.id, each.name, each)
            for each in game.space.within(model, 1, able, "friends")
        ),
        Option("alone", "Nobody", None),
    ]
    if friend := game.choose(model.side, event.why("chest", "who helps?"), options, model):
        model.mark(HELPED, THIS_TURN)
        model.notes[_HELPER] = friend.id
        friend.mark(terms.MOVE_SPENT, THIS_TURN)
        game.say("carry", f"{friend.name} takes the other end of the chest.", friend)


def _can_help(friend: Model, carrier: Model) -> bool:
    keeps_up = friend.characteristic("M") >= carrier.characteristic("M")
    return keeps_up and friend.steady and not friend.foes and _BEARERS.holds(friend.facts)


@SIDE_TURN_ENDS.handler
def drop_abandoned_chest(event: SideEvent[Game]) -> None:
    """One who flees the table does not take it with him."""
    game = event.game
    for chest in game.progress.markers:
        if chest.kind == CHEST and chest.carrier and not game.models[chest.carrier].present:
            chest.at, chest.carrier = game.models[chest.carrier].at, None
            game.say("drop", "The chest is left behind.")


def _carried_by(game: Game, model: Model) -> bool:
    return any(each.kind == CHEST and each.carrier == model.id for each in game.progress.markers)


@BUTTONS.handler_at(50)
def offer_the_chest(
    event: Event[Game], buttons: tuple[ModelButton, ...]
) -> tuple[ModelButton, ...]:
    """At a real table, players say who has it. One who takes it up relieves whoever had it."""
    game, model = event.game, event.model

    def hand_to(carrier: str | None) -> None:
        others = [each for each in game.progress.markers if each.kind != CHEST]
        game.progress.markers = [*others, Marker(id=CHEST, kind=CHEST, at=NOWHERE, carrier=carrier)]

    if _carried_by(game, model):
        return (*buttons, ReportButton("drop-chest", "Drops the chest", lambda _: hand_to(None)))
    if model.standing and not model.guest and _BEARERS.holds(model.facts):
        return (
            *buttons,
            ReportButton("take-chest", "Takes up the chest", lambda _: hand_to(model.id)),
        )
    return buttons


@BADGES.handler_at(-20)
def show_the_chest(event: Event[Game], badges: Badges) -> Badges:
    has_it = event.model.present and _carried_by(event.game, event.model)
    return (*badges, "Has the chest") if has_it else badges


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    battle, side, chest = event.game, event.side, _chest(event.game)
    if chest is None:
        floors = (
            (site, battlefield.floor_of(battle.table, site)[:1]) for site in unsearched(battle)
        )
        searches = (Objective(f"The {s.name}", "touch", at, who=_SEARCHERS) for s, at in floors)
        return (*found, *searches)
    if chest.carrier is None:
        return (*found, Objective("The chest", "touch", (chest.at,), decisive=True, who=_BEARERS))
    carrier = battle.models[chest.carrier]
    escort = Objective("The chest", "hold", (carrier.at,), 2, decisive=carrier.side != side.id)
    if carrier.side != side.id:
        return (*found, escort)
    home = battlefield.edge_spots(battle.table, side.edge)
    return (*found, Objective("Home", "touch", home, decisive=True, who=_CARRIER), escort)
