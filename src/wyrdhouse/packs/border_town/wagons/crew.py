"""Warriors get on a wagon, ride in it, and get off."""

from collections.abc import Iterator

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast, PlannedAction
from wyrdhouse.battle.battle import SEES, Battle, SightEvent
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.movement import HAZARD, mobility, obstacles_for, room_near
from wyrdhouse.battle.table import Base, Sight, gap
from wyrdhouse.battle.triggers import Event
from wyrdhouse.combat import Hit
from wyrdhouse.combat.terms import MOVED
from wyrdhouse.dice import D3
from wyrdhouse.packs.border_town.wagons.wagon import Wagon, is_carried, wagons

CLOSE = 9
"""A bot's passenger gets down to fight when an enemy is within so many inches."""
_EYE_LEVEL = 1.8
_WORTH_OF_A_RIDE = 0.1
_MEAN_HITS = 2
_MOST_FAILURE_CHANCE = 0.9


def set_down(wagon: Wagon, model: Model) -> None:
    """Place him beside the wagon, and out of any fight aboard."""
    battle = wagon.battle
    battle.models.disengage(model)
    wagon.let_go(model)
    battle.place(model, room_near(battle, model, model.at))


def _fall_from(wagon: Wagon, hits: int = 1) -> Hit:
    return Hit(int(wagon.speed // 2), "The fall", hits, saves=False)


def take_a_fall(wagon: Wagon, model: Model) -> None:
    if wagon.is_moving and _fall_from(wagon).strength:
        hits = wagon.battle.dice_of(model).roll(D3, model.why("fall", "hits from the fall"))
        hit(wagon.battle, model, _fall_from(wagon, hits))


@triggers.HAS_MOVED.handler
def move_crew_with_wagon(event: Event[Battle]) -> None:
    wagon = Wagon.of(event.game, event.model)
    wagon.arrange()
    for each in wagon.crew:
        each.mark(MOVED)


@triggers.ROUND_ENDS.handler
def release_attackers(event: Event[Game]) -> None:
    event.game.models.disengage(event.model)


@SEES.handler_at(-10)
def see_from_the_wagon(event: SightEvent, seen: Sight) -> Sight:
    battle, wagon = event.game, Wagon.of(event.game, event.model).model
    others = [each for each in battle.models.present if each is not wagon and not is_carried(each)]
    return battle.table.sight(Base(wagon.at, wagon.radius, _EYE_LEVEL), event.target, others)


@triggers.HAS_MOVED.handler
def leave_wagon(event: Event[Battle]) -> None:
    """Any move of his own, or one that is forced on him, takes him off."""
    battle, model = event.game, event.model
    if not is_carried(model):
        return
    wagon = Wagon.of(battle, model)
    wagon.let_go(model)
    if not battle.table.fits(model.at, model.radius, obstacles_for(model, battle.models.present)):
        battle.place(model, room_near(battle, model, model.at))
    battle.say("wagon", f"{model.name} is off {wagon.model.name}.", model)
    if wagon.is_moving and not passes(battle, model, "wagon"):
        take_a_fall(wagon, model)


@HAZARD.handler
def risk_of_leaving(attempt: PlannedAction, risk: float) -> float:
    model = attempt.action.model
    is_moving = is_carried(model) and Wagon.of(attempt.battle, model).is_moving
    return max(risk, chance_to_fail(attempt.battle, model, "wagon")) if is_moving else risk


@triggers.ROUND_ENDS.handler
def leave_enemy_wagon(event: Event[Game]) -> None:
    game, model = event.game, event.model
    wagon = Wagon.of(game, model)
    if is_carried(model) and model.side != wagon.model.side and not model.foes:
        set_down(wagon, model)
        game.say("wagon", f"{model.name} gets down from {wagon.model.name}.", model)


@triggers.WOUNDED.handler
def check_for_fall(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if model.present and is_carried(model) and not passes(game, model, "wagon"):
        wagon = Wagon.of(game, model)
        set_down(wagon, model)
        game.say("fall", f"{model.name} falls off {wagon.model.name}.", model)
        take_a_fall(wagon, model)


@triggers.FALLEN.handler
def remove_casualty(event: Event[Game]) -> None:
    if is_carried(event.model):
        wagon = Wagon.of(event.game, event.model)
        wagon.is_breached = True
        wagon.let_go(event.model)


def _offer_to_stay(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    """A driver keeps his seat, and a passenger his until the fighting is near."""
    wagon = Wagon.of(battle, model)
    has_moved_lately = battle.progress.turn <= wagon.last_moved + 1
    is_going = model.side == wagon.model.side and wagon.speed > 0 and has_moved_lately
    inches = min((gap(wagon.model, each) for each in battle.models.enemies(wagon.model)), default=0)
    wants_to = model is wagon.driver or model.fighter.missiles or inches > CLOSE
    worth = _WORTH_OF_A_RIDE if is_going and wants_to else 0
    yield Action(kind, model, forecast=Forecast(worth=worth))


def _stay(battle: Battle, action: Action) -> None:
    """Staying spends his order, and leaves him free to drive or shoot."""


def _offer_to_board(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    inches = reach(battle, model, kind)
    for wagon in wagons(battle):
        if gap(model, wagon.model) <= inches:
            route = battle.table.approach(model, wagon.model, mobility(model, careful=True))
            if route and route.cost(mobility(model)) <= inches:
                yield _boarding(wagon, Action(kind, model, wagon.model, route=route))


def _boarding(wagon: Wagon, action: Action) -> Action:
    if action.model.side == wagon.model.side:
        return action if wagon.has_room else action.refused("It is full")
    if not wagon.crew:
        return action.refused("There is nobody aboard to fight")
    if not (wagon.is_breached or wagon.is_moving):
        return action.refused("Its crew hold it until one of them is out of action")
    model, defender = action.model, wagon.driver or wagon.crew[0]
    slip = chance_to_fail(wagon.battle, model, "wagon") if wagon.is_moving else 0
    slip = min(slip, _MOST_FAILURE_CHANCE)
    # A forecast's hits are scaled by its chance of success, and these come with failure.
    falls = ((model, _fall_from(wagon), _MEAN_HITS * slip / (1 - slip)),) if slip else ()
    return action._replace(forecast=Forecast(1 - slip, falls, charges=((model, defender),)))


def _board(battle: Battle, action: Action) -> None:
    model = action.model
    assert action.target is not None
    wagon = Wagon(battle, action.target)
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    model.mark(MOVED)
    battle.models.disengage(model)
    if wagon.is_moving and not passes(battle, model, "wagon"):
        end = action.route.end if action.route else model.at
        battle.place(model, room_near(battle, model, end))
        battle.say("fall", f"{model.name} leaps at {wagon.model.name}, and falls.", model)
        take_a_fall(wagon, model)
        return
    start = model.at
    wagon.take_on(model)
    battle.say("wagon", f"{model.name} boards {wagon.model.name}.", model, path=(start, model.at))
    if model.side != wagon.model.side:
        model.mark(terms.MADE_CHARGE, THIS_TURN)
        for defender in wagon.crew:
            make_contact(battle, model, defender)


STAY = ActionHandler(_offer_to_stay, _stay)
BOARD = ActionHandler(_offer_to_board, _board)
