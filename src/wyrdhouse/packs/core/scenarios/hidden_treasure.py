"""In Hidden Treasure, the warbands search the buildings for a chest, and carry it off."""

from collections.abc import Iterator

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import EDGES
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import relocate
from wyrdhouse.battle.progress import Marker, Side
from wyrdhouse.battle.table import Building
from wyrdhouse.battle.tracker.buttons import BADGES, BUTTONS, ModelButton, ReportButton, adds_to
from wyrdhouse.battle.triggers import HAS_MOVED, SIDE_TURN_ENDS, TURN_BEGINS, Event, SideEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.battle.view import Objective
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
_HELPER = Variable("chest-helper", "", "The friend who last helped him to carry the chest")
_SEARCHER = Variable("searched/{}", "", "The model who searched a building")


def unsearched(battle: Battle) -> list[Building]:
    """Return the buildings yet to be searched. Those in a deployment zone count only if all are."""
    board, sites = battle.table.board, battlefield.sites(battle.table)
    edges = [EDGES.index(side.edge) for side in battle.sides.values() if side.edge]
    between = [
        site
        for site in sites
        if all(board.from_edge(site.centre)[edge] > DEPLOYMENT_DEPTH for edge in edges)
    ]
    return [site for site in between or sites if not _SEARCHER.of(site.id).get(battle.progress)]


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
    if _BEARERS.holds(model.facts):
        for chest in battlefield.within_reach(battle, model, CHEST):
            chest.carrier = model.id
            _take_chest(battle, model)


def _take_chest(game: Game, model: Model) -> None:
    for each in game.models.values():
        each.mark_if(CARRYING, each is model)
    game.say("pick-up", f"{model.name} takes up the chest.", model)


def _search(event: Event[Battle]) -> None:
    battle, model, left = event.game, event.model, unsearched(event.game)
    site = next((each for each in left if not battle.table.distance_to(each, model.at)), None)
    if site is None:
        return
    _SEARCHER.of(site.id).set(battle.progress, model.id)
    why = event.why("search", f"finds the chest on a {FOUND_ON}")
    if len(left) > 1 and event.dice.roll(TWO_D6, why) < FOUND_ON:
        battle.say("search", f"{model.name} searches the {site.name} in vain.", model)
        return
    battle.add_marker(CHEST, model.at)
    battle.note("found-chest", model)
    battle.say("search", f"{model.name} finds the chest in the {site.name}.", model)


def _carry(battle: Battle, model: Model) -> None:
    side = battle.sides[model.side]
    if model.marked(HELPED) and (friend := battle.models[_HELPER.get(model)]).steady:
        relocate(battle, friend, model.at, "carry", f"{friend.name} goes with the chest.")
    if battlefield.walks_off(battle, model, side.edge):
        battle.decide([side.id], f"{model.name} gets the chest off the table: {side.name} win.")


@TURN_BEGINS.handler_at(1)
def choose_helper(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if not model.marked(CARRYING) or model.foes or not model.steady:
        return
    able = [friend for friend in game.models.friends(model) if _can_help(friend, model)]
    near = game.space.within(model, 1, able, "friends")
    options: list[Option[Model | None]] = [Option(each.id, each.name, each) for each in near]
    options.append(Option("alone", "Nobody", None))
    why = event.why("chest", "who helps?")
    if near and (friend := game.choose(model.side, why, options, model)):
        model.mark(HELPED, THIS_TURN)
        _HELPER.set(model, friend.id)
        friend.mark(terms.MOVE_SPENT, THIS_TURN)
        game.say("carry", f"{friend.name} takes the other end of the chest.", friend)


def _can_help(friend: Model, carrier: Model) -> bool:
    keeps_up = friend.characteristic("M") >= carrier.characteristic("M")
    return keeps_up and friend.steady and not friend.foes and _BEARERS.holds(friend.facts)


@SIDE_TURN_ENDS.handler
def drop_abandoned_chest(event: SideEvent[Game]) -> None:
    """A carrier who flees the table does not take the chest with him."""
    game = event.game
    for chest in game.markers(CHEST):
        if chest.carrier and not game.models[chest.carrier].present:
            chest.at, chest.carrier = game.models[chest.carrier].at, None
            game.say("drop", "The chest is left behind.")


@adds_to(BUTTONS, 50)
def offer_the_chest(event: Event[Game]) -> Iterator[ModelButton]:
    game, model = event.game, event.model
    if model.present and model.marked(CARRYING):
        yield ReportButton("drop-chest", "Drops the chest", lambda _: model.unmark(CARRYING))
    elif model.standing and not model.guest and _BEARERS.holds(model.facts):
        yield ReportButton("take-chest", "Takes up the chest", lambda _: _take_chest(game, model))


@adds_to(BADGES, -20)
def show_the_chest(event: Event[Game]) -> list[str]:
    return ["Has the chest"] if event.model.present and event.model.marked(CARRYING) else []


@battlefield.as_objectives
def objectives(battle: Battle, side: Side) -> Iterator[Objective]:
    if (chest := _chest(battle)) is None:
        for site in unsearched(battle):
            middle = battlefield.floor_of(battle.table, site)[:1]
            yield Objective(f"The {site.name}", "touch", middle, who=_SEARCHERS)
    elif chest.carrier is None:
        yield Objective("The chest", "touch", (chest.at,), decisive=True, who=_BEARERS)
    else:
        carrier = battle.models[chest.carrier]
        if carrier.side == side.id:
            home = battlefield.edge_spots(battle.table, side.edge)
            yield Objective("Home", "touch", home, decisive=True, who=_CARRIER)
        yield Objective("The chest", "hold", (carrier.at,), 2, decisive=carrier.side != side.id)
