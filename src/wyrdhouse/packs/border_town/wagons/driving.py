"""A driver steers the wagon and may use the lash, unless the team has bolted."""

from collections.abc import Iterator
from math import atan2, ceil, dist, pi, remainder

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model, Time, Until
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.movement import plan_move
from wyrdhouse.battle.table import Point, Route, gap
from wyrdhouse.battle.triggers import Event
from wyrdhouse.packs.border_town.wagons.control import cross_ground, lose_control, move_straight
from wyrdhouse.packs.border_town.wagons.crew import CLOSE
from wyrdhouse.packs.border_town.wagons.running_down import in_the_way, straight_run, trampling
from wyrdhouse.packs.border_town.wagons.wagon import EIGHTH_TURN, Wagon
from wyrdhouse.rules import Term

TIRING = Term("steeds-tiring", "The wagon's next lash gives half the inches")
SHAKEN = Term("driver-shaken", "The wagon's driver cannot use the lash")

CUT_FREE_ON = 5
_TARGETS = 3
"""So many of the nearest enemies are offered as goals."""
_WORTH_AN_INCH = 0.004


def _bearing(start: Point, end: Point) -> float:
    return atan2(end.y - start.y, end.x - start.x)


@triggers.TURN_BEGINS.handler
def regain_control(event: Event[Game]) -> None:
    wagon = Wagon.of(event.game, event.model)
    dead, driver = wagon.dead_in_harness, wagon.driver
    wagon.arrange()
    why = wagon.model.why("cut-free", f"the driver cuts a dead animal free on {CUT_FREE_ON}+")
    if driver and wagon.team and dead and wagon.dice.test(CUT_FREE_ON, why):
        wagon.dead_in_harness -= 1
        wagon.say(f"{driver.name} cuts a dead animal free.")
    if driver and wagon.is_bolting and passes(wagon.battle, driver, "reins"):
        wagon.is_bolting = False
        wagon.arrange()


@triggers.TURN_ENDS.handler
def come_to_rest(event: Event[Game]) -> None:
    wagon = Wagon.of(event.game, event.model)
    if wagon.last_moved != event.game.progress.turn:
        wagon.is_moving = False


def _set_off(wagon: Wagon) -> None:
    wagon.is_moving = True
    wagon.last_moved = wagon.battle.progress.turn
    wagon.model.mark(terms.MOVE_SPENT, THIS_TURN)
    if driver := wagon.driver:
        driver.mark(terms.MOVE_SPENT, THIS_TURN)
        driver.mark(terms.SHOT_SPENT, THIS_TURN)


@triggers.MUST_MOVE.handler
def keep_bolting(event: Event[Battle]) -> None:
    wagon = Wagon.of(event.game, event.model)
    if wagon.is_bolting and wagon.speed:
        _set_off(wagon)
        wagon.veer(wagon.look_up(wagon.vehicle.runaways, "bolt", "which way?"))
        extra = wagon.dice.roll(wagon.vehicle.lash, wagon.model.why("lash", "extra inches"))
        move_straight(wagon, wagon.speed + extra, "bolts")


def _refuse_if_unable(wagon: Wagon, action: Action) -> Action:
    driver = wagon.driver
    if driver is None:
        return action.refused("It has no driver")
    if driver.marked(terms.MOVE_SPENT):
        return action.refused(f"{driver.name} has had his move")
    return action if wagon.speed else action.refused("It cannot move")


def _offer_drive(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    wagon = Wagon(battle, model)
    yield _refuse_if_unable(wagon, Action(kind, model, reach=wagon.speed))


def _targets(wagon: Wagon) -> list[Model]:
    battle = wagon.battle
    seen = (each for each in battle.models.enemies(wagon.model) if not each.hidden)
    return battle.by_distance(wagon.model, (e for e in seen if e not in wagon.aboard))[:_TARGETS]


def _offer_drives_at(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    """Offer a drive to the open ground nearest each enemy, worth the inches that it gains."""
    wagon, table = Wagon(battle, model), battle.table
    if (action := _refuse_if_unable(wagon, Action(kind, model))).refusal:
        yield action
        return
    for enemy in _targets(wagon):
        below = Point(enemy.at.x, enemy.at.y)
        goal = table.free_spot(below, model.radius, where=lambda at: not table.building_at(at))
        planned = plan_move(battle, action._replace(reach=wagon.speed), goal) if goal else action
        if planned.route and planned.route.legs:
            gained = planned.route.length if gap(model, enemy) > CLOSE / 2 else 0
            forecast = Forecast(worth=gained * _WORTH_AN_INCH * (gained > 1))
            yield planned._replace(target=enemy, reach=None, forecast=forecast)


def _drive(battle: Battle, action: Action) -> None:
    wagon, model = Wagon(battle, action.model), action.model
    route = action.route or Route(model.at)
    if not route.legs:
        return
    _set_off(wagon)
    wagon.move(route, f'{model.name} is driven {route.length:.0f}".')
    heading = model.heading
    cross_ground(wagon, route)
    is_in_hand = model.present and model.heading == heading and wagon.is_moving
    if is_in_hand and not wagon.is_bolting and action.goal:
        _pivot(model, action.goal)
        _offer_the_lash(wagon, action.goal)


def _pivot(model: Model, goal: Point) -> None:
    if dist(goal, model.at) > model.radius:
        turn = remainder(_bearing(model.at, goal) - model.heading, 2 * pi)
        model.heading += max(-EIGHTH_TURN, min(EIGHTH_TURN, turn))


def _offer_the_lash(wagon: Wagon, goal: Point) -> None:
    """The lash is suggested where the road is clear and leads the right way."""
    battle, model = wagon.battle, wagon.model
    if model.marked(SHAKEN) or wagon.share_of_team_down or not wagon.driver:
        return
    longest = max(wagon.vehicle.lash.chances())
    road = straight_run(wagon, longest)
    is_clear = road.length > longest - 0.1 and not in_the_way(wagon, road)
    is_wise = is_clear and dist(model.at, goal) - dist(road.end, goal) > longest / 2
    if battle.confirm(model.side, model.why("use-lash", "use the lash?"), model, usual=is_wise):
        _lash(wagon)


def _lash(wagon: Wagon) -> None:
    model, vehicle = wagon.model, wagon.vehicle
    inches = wagon.dice.roll(vehicle.lash, wagon.model.why("lash", "extra inches, or a mishap"))
    if inches > vehicle.lash_fails_on:
        move_straight(wagon, ceil(inches / 2) if model.marked(TIRING) else inches, "is lashed on")
        return
    next_turn = Until(Time.TURN_END, model.side, 2)
    match wagon.look_up(vehicle.lash_mishaps, "lash-mishap", "mishap"):
        case "steeds-tiring":
            model.mark(TIRING, next_turn)
            wagon.say(f"The team of {model.name} is tiring.")
        case "driver-shaken":
            model.mark(SHAKEN, next_turn)
            wagon.say(f"The driver of {model.name} is shaken.")
        case "out-of-control":
            lose_control(wagon)


def _offer_runs(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    """Offer to drive at an enemy on open ground, and through him as far as the road is clear."""
    wagon = Wagon(battle, model)
    if (action := _refuse_if_unable(wagon, Action(kind, model))).refusal:
        yield action
        return
    for enemy in battle.space.within(model, wagon.speed, _targets(wagon)):
        route = straight_run(wagon, wagon.speed, enemy.at)
        if enemy in (victims := in_the_way(wagon, route)):
            hits = tuple((each, trampling(wagon), _chance_to_hit(battle, each)) for each in victims)
            yield action._replace(target=enemy, route=route, forecast=Forecast(hits=hits))


def _chance_to_hit(battle: Battle, model: Model) -> float:
    return chance_to_fail(battle, model, "wheels") if model.standing else 1


def _run_down(battle: Battle, action: Action) -> None:
    wagon, model = Wagon(battle, action.model), action.model
    if action.target and action.route:
        _set_off(wagon)
        model.heading = _bearing(model.at, action.target.at)
        move_straight(wagon, action.route.length, f"is driven at {action.target.name}, for")


DRIVE = ActionHandler(_offer_drive, _drive)
DRIVE_AT = ActionHandler(_offer_drives_at, _drive)
RUN_DOWN = ActionHandler(_offer_runs, _run_down)
