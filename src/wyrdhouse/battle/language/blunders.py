"""The verbs `face` and `blunder` move a model who goes straight on until something stops him."""

from math import atan2, dist, tau

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import relocate, so_many_inches, travel
from wyrdhouse.battle.permissions import forced_move_refusal
from wyrdhouse.battle.table import Leg, LegKind, Route, gap
from wyrdhouse.dice import Option, Roll
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.language.verb import perform

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_TURNS = {"right": tau / 4, "left": -tau / 4, "back": tau / 2}
_WAYS = {
    "random": "in a random direction",
    "chosen": "as his player likes",
    "enemy": "to face any enemy",
    "back": "right round",
}
_LOOKS_AHEAD = 12
_NEARLY = 0.1


def face(scope: GameScope, verb: battle_effects.Face, model: Model) -> None:
    def turn(battle: Battle) -> None:
        if verb.face == "random":
            point = scope.dice.roll(Roll(1, len(_COMPASS)), scope.why("", "which way, from east?"))
            model.heading = (point - 1) * tau / len(_COMPASS)
        elif verb.face in _TURNS:
            model.heading += _TURNS[verb.face]
        elif ways := _headings(battle, model, only_at_enemies=verb.face == "enemy"):
            model.heading = scope.choose(scope.why("", "which way?"), ways)

    way = _WAYS.get(verb.face, f"to his {verb.face}")
    scope.game.space.carry_out(model, f"Turn {model.name} {way}.", turn)


def _straight(battle: Battle, model: Model, heading: float, inches: float) -> Route:
    return battle.table.straight(model, model.ahead(heading), inches, battle.models.present)


def _headings(battle: Battle, model: Model, *, only_at_enemies: bool) -> list[Option[float]]:
    """The first on offer avoids walls and friends, and ends near an enemy."""
    (x, y, _), enemies = model.at, battle.models.enemies(model)

    def risk(option: Option[float]) -> tuple[float, float]:
        route = _straight(battle, model, option.value, _LOOKS_AHEAD)
        apart = (dist(route.end, each.at) - each.radius - model.radius for each in enemies)
        nearest = min(apart, default=_LOOKS_AHEAD)
        return (-_LOOKS_AHEAD, 0) if nearest < _NEARLY else (-round(route.length), nearest)

    at_enemies = (
        Option(enemy.id, f"At {enemy.name}", atan2(enemy.at.y - y, enemy.at.x - x))
        for enemy in battle.by_distance(model, enemies)
    )
    points = (Option(n, n.capitalize(), i * tau / len(_COMPASS)) for i, n in enumerate(_COMPASS))
    return sorted(at_enemies if only_at_enemies else (*at_enemies, *points), key=risk)


def _pass_through(
    scope: GameScope, verb: battle_effects.Blunder, model: Model, inches: int
) -> None:
    start = end = model.at
    is_blocked, space = False, scope.game.space

    def go(battle: Battle) -> None:
        nonlocal end, is_blocked
        table, ahead = battle.table, model.ahead(model.heading)
        end = table.straight(model, ahead, inches).end
        if verb.through == "everything":
            end = table.across(start, ahead, inches)
        gone = dist(start[:2], end[:2])
        is_blocked = gone <= inches - _NEARLY
        model.mark(terms.MOVE_SPENT, THIS_TURN)
        relocate(battle, model, end, "blunder", f'{model.name} moves {gone:.0f}".')

    def in_the_way(_: Battle) -> list[Model]:
        way = Route(start, (Leg(LegKind.WALK, start, end, dist(start, end)),))
        return [m for m in others if dist(m.at, way.nearest(m.at)[1]) < m.radius + model.radius]

    others = [each for each in scope.game.models.fighters if each is not model]
    space.carry_out(model, f'Move {model.name} {inches}" ahead, through {verb.through}.', go)
    why = scope.why("", "whom does he pass through?")
    for each in space.pick(model.side, why, others, in_the_way) if verb.overrun else ():
        perform(verb.overrun, scope.about(model).about(each))
    why = scope.why("", "does the scenery stop him?")
    if verb.blocked and space.judge(model, why, lambda _: is_blocked):
        perform(verb.blocked, scope)


def blunder(scope: GameScope, verb: battle_effects.Blunder, model: Model) -> None:
    if refusal := forced_move_refusal(model):
        scope.tell(f"cannot be moved ({refusal.text})")
        return
    inches, is_blocked = max(0, scope.amount(verb.blunder, text="how many inches?")), False
    if verb.through:
        _pass_through(scope, verb, model, inches)
        return

    def go(battle: Battle) -> None:
        nonlocal is_blocked
        model.mark(terms.MOVE_SPENT, THIS_TURN)
        model.unmark(terms.HIDDEN)
        route = _straight(battle, model, model.heading, inches)
        has_arrived = travel(battle, model, route, "blunder", so_many_inches(model, deed))
        if has_arrived and route.length <= inches - _NEARLY:
            is_blocked = not (verb.charges and _charge_those_touched(battle, model))

    deed, meeting = ("blunders", "charges") if verb.charges else ("wanders", "stops at")
    text = f'Move {model.name} {inches}" straight ahead. He {meeting} any model that he touches.'
    scope.game.space.carry_out(model, text, go)
    why = scope.why("", "does the scenery stop him?")
    if verb.blocked and scope.game.space.judge(model, why, lambda _: is_blocked):
        perform(verb.blocked, scope)


def _charge_those_touched(battle: Battle, model: Model) -> bool:
    """Return whether there were any."""
    touched = [m for m in battle.models.fighters if m is not model and gap(model, m) < _NEARLY]
    for other in touched:
        if model.present and other.present:
            other.unmark(terms.HIDDEN)
            make_contact(battle, model, other)
    return bool(touched)
