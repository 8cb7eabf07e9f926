"""Wild Squigs, and Goblins with a ball and chain, go where the dice send them."""

from math import atan2, dist, tau

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.item_use import note_use
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import so_many_inches, travel
from wyrdhouse.battle.permissions import FORCED, action_refusal, forced_move_refusal
from wyrdhouse.battle.table import Route, gap
from wyrdhouse.battle.triggers import MUST_MOVE, ROUND_BEGINS, TURN_BEGINS, Event
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import OUT_OF_ACTION
from wyrdhouse.dice import TWO_D6, Option, Roll
from wyrdhouse.packs.core.battle.beasts import keepers
from wyrdhouse.packs.core.battle.stupidity import ahead_of

WILD, WHIRLING, TANGLED = "condition.wild", "condition.whirling", "tangled"
FARTHEST_WHIRL = 12

_COMPASS = (
    *("east", "south-east", "south", "south-west"),
    *("west", "north-west", "north", "north-east"),
)
_QUARTER_TURNS = {1: 0, 2: 1, 3: 1, 4: -1, 5: -1, 6: 2}
"""The D6 sends him ahead, right, left or back."""
_NEARLY = 0.1
_HAS_WHIRLED = Variable(WHIRLING, 0, "It is 1 once he has made his first move with the ball")


def _straight_on(battle: Battle, model: Model, inches: float, turned: float = 0) -> Route:
    return battle.table.straight(model, ahead_of(model, turned), inches, battle.models.present)


def _move_straight(battle: Battle, model: Model, inches: int, verb: str) -> bool:
    """Move him ahead, and charge whomever he touches. Return whether an obstacle stopped him."""
    route = _straight_on(battle, model, inches)
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    model.unmark(terms.HIDDEN)
    has_arrived = travel(battle, model, route, "blunder", so_many_inches(model, verb))
    if not has_arrived or route.length > inches - _NEARLY:
        return False
    others = (each for each in battle.models.fighters if each is not model)
    touched = [each for each in others if gap(model, each) < _NEARLY]
    for other in touched:
        if model.present and other.present:
            other.unmark(terms.HIDDEN)
            make_contact(battle, model, other)
    return not touched


@TURN_BEGINS.handler_at(-10)
def check_minders(event: Event[Game]) -> None:
    game, squig = event.game, event.model
    if not (squig.held(WILD) or any(keepers(game, squig))):
        game.give(squig, WILD)
        game.say("wild", f"With no Goblin near, {squig.name} goes wild.", squig)


@MUST_MOVE.handler
def run_wild(event: Event[Battle]) -> None:
    battle, squig = event.game, event.model
    if not action_refusal(squig, "walk", how=FORCED):
        points = len(_COMPASS)
        point = event.dice.roll(Roll(1, points), event.why("scatter", "which way, from east?"))
        squig.heading = (point - 1) * tau / points
        _move_straight(battle, squig, squig.characteristic("M"), f"bounces {_COMPASS[point - 1]}")


def _start_whirling(game: Game, goblin: Model) -> None:
    game.give(goblin, WHIRLING)
    game.say("item", f"{goblin.name} starts to swing his ball and chain.", goblin)
    note_use(game, goblin, "item.ball-and-chain")


@TURN_BEGINS.handler
def offer_to_swing(event: Event[Game]) -> None:
    game, goblin = event.game, event.model
    if goblin.held(WHIRLING) or not goblin.steady:
        return
    is_time = game.space.advise(lambda battle: _sees_enemy_in_reach(battle, goblin), False)
    if game.confirm(goblin.side, event.why("swing", "swing the ball and chain?"), goblin, is_time):
        _start_whirling(game, goblin)


def _sees_enemy_in_reach(battle: Battle, goblin: Model) -> bool:
    near = battle.space.within(goblin, FARTHEST_WHIRL, battle.models.enemies(goblin))
    return any(battle.sight(goblin, enemy) for enemy in near)


@ROUND_BEGINS.handler
def swing_in_self_defence(event: Event[Game]) -> None:
    if event.model.standing and not event.model.held(WHIRLING):
        _start_whirling(event.game, event.model)


def _steer(event: Event[Battle]) -> float:
    """Ask for his heading. The first on offer avoids walls and friends, and ends near an enemy."""
    battle, goblin = event.game, event.model
    (x, y, _), enemies = goblin.at, battle.models.enemies(goblin)
    options = [
        Option(enemy.id, f"At {enemy.name}", atan2(enemy.at.y - y, enemy.at.x - x))
        for enemy in battle.by_distance(goblin, enemies)
    ]
    options += (
        Option(name, name.capitalize(), point * tau / len(_COMPASS))
        for point, name in enumerate(_COMPASS)
    )

    def risk(option: Option[float]) -> tuple[float, float]:
        route = _straight_on(battle, goblin, FARTHEST_WHIRL, option.value - goblin.heading)
        apart = (dist(route.end, each.at) - each.radius - goblin.radius for each in enemies)
        nearest = min(apart, default=FARTHEST_WHIRL)
        return (-FARTHEST_WHIRL, 0) if nearest < _NEARLY else (-round(route.length), nearest)

    why = event.why("steer", "which way does he whirl?")
    return battle.choose(goblin.side, why, sorted(options, key=risk), goblin)


@MUST_MOVE.handler
def whirl(event: Event[Battle]) -> None:
    battle, goblin = event.game, event.model
    if not goblin.steady or forced_move_refusal(goblin):
        return
    why = event.why("whirl", "tangled on 1, astray on 6")
    control = event.dice.d6(why) if _HAS_WHIRLED.get(goblin) else None
    _HAS_WHIRLED.set(goblin, 1)
    if control == 1:
        battle.say("tangled", f"{goblin.name} is throttled by his own chain.", goblin)
        battle.note(TANGLED, goblin)
        put_down(battle, goblin, OUT_OF_ACTION)
        return
    if control == 6:
        die = event.dice.d6(event.why("scatter", "1 ahead, 2-3 right, 4-5 left, 6 back"))
        goblin.heading += _QUARTER_TURNS[die] * tau / 4
    else:
        goblin.heading = _steer(event)
    inches = event.dice.roll(TWO_D6, event.why("whirl-inches", "inches that he whirls"))
    if _move_straight(battle, goblin, inches, "whirls"):
        battle.say("crash", f"{goblin.name} crashes into an obstacle.", goblin)
        put_down(battle, goblin, OUT_OF_ACTION)
