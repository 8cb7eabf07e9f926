"""Greenskins' animosity."""

from collections.abc import Iterable
from math import dist

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION, Action
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import reach, relocate, travel
from wyrdhouse.battle.permissions import FORCED, action_refusal
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import MUST_MOVE, ROUND_ENDS, SHOOTING_BEGINS, TURN_BEGINS, Event
from wyrdhouse.combat.plan import against
from wyrdhouse.packs.core.battle.charges import charge_cost, charge_route
from wyrdhouse.packs.core.battle.moves import head_for
from wyrdhouse.packs.core.battle.shooting import aimed_at, fire, weapons_of
from wyrdhouse.rules import Chart, Entry, Kind, Ref, Stat

QUARRELSOME = Stat("quarrelsome", "He rolls for animosity each turn")
PICKS_ON = Stat("picks-on", "Animosity may set him on the friend whom `enemy` describes")


class MoodTable(Entry):
    chart: Chart[Ref]
    """Each row is a condition that he has for the turn."""


MOOD_TABLE = Kind("mood-table", MoodTable)


@TURN_BEGINS.handler_at(20)
def roll_for_animosity(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if model.foes or not (model.steady and model.value(QUARRELSOME)):
        return
    if event.dice.d6(event.why("animosity", "animosity, on a 1")) == 1:
        table = game.rules.get(MOOD_TABLE, "animosity").chart.table
        ref = event.dice.table(table, event.why("animosity", "what he does about it"))
        mood = game.rules.entry(ref)
        game.say(
            "animosity", f"Animosity: {model.name} is {mood.name.lower() if mood else ref}.", model
        )
        game.give(model, ref, THIS_TURN)
        if model.held("condition.showing-off"):
            _steal_a_march(game, model)


def _steal_a_march(game: Game, model: Model) -> None:
    """With no enemy in sight he has a move on top of his usual one."""
    if isinstance(game, Battle):
        enemies = game.by_distance(model, game.models.enemies(model))
        if enemies and not any(game.sight(model, enemy) for enemy in enemies):
            head_for(game, model, enemies[0].at, "pushes ahead", hurry=False)
            model.unmark(terms.MOVE_SPENT)


@MUST_MOVE.handler
def rush_the_enemy(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    for enemy in battle.by_distance(model, battle.models.enemies(model))[:1]:
        head_for(battle, model, enemy.at, "rushes ahead")


def _offenders(battle: Battle, model: Model) -> list[Model]:
    """The friends with whom he may pick a fight. He does not dare with an Orc Hero at hand."""
    friends = battle.by_distance(model, battle.models.friends(model))
    if not friends or {"hero", "is.orc"} <= friends[0].facts:
        return []
    return [m for m in friends if model.value(PICKS_ON, against(model.effective, m.effective))]


def _set_upon(battle: Battle, model: Model, friends: Iterable[Model]) -> bool:
    """He charges the first of those friends that he can reach. Whether there was one."""
    kind = battle.rules.get(ACTION, "charge")
    inches = reach(battle, model, kind)
    allowed = (each for each in friends if not action_refusal(model, kind.id, each, FORCED))
    for friend in battle.space.within(model, inches, allowed):
        route = charge_route(battle, model, friend, inches)
        if route and charge_cost(model, route) <= inches:
            model.mark(terms.MOVE_SPENT, THIS_TURN)
            model.unmark(terms.HIDDEN)
            text = f"{model.name} turns on {friend.name}."
            if travel(battle, model, route, "charge", text, kind.facts, friend):
                make_contact(battle, model, friend)
            return True
    return False


@MUST_MOVE.handler
def charge_a_friend(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    is_goblin = "is.goblin" in model.facts
    fair_game = (m for m in _offenders(battle, model) if not (is_goblin and "is.orc" in m.facts))
    if _set_upon(battle, model, fair_game):
        model.mark(terms.SHOT_SPENT, THIS_TURN)


@SHOOTING_BEGINS.handler
def shoot_a_friend(event: Event[Game]) -> None:
    battle, model = event.game, event.model
    if not isinstance(battle, Battle):
        return
    action = Action(battle.rules.get(ACTION, "shoot"), model)
    for friend in _offenders(battle, model)[:1]:
        for weapon in weapons_of(model):
            if aimed := aimed_at(battle, action, weapon, friend, FORCED).aim:
                fire(battle, model, friend, aimed)
                return


@ROUND_ENDS.handler
def part_from_friends(event: Event[Game]) -> None:
    """After one round he steps back an inch."""
    game, model = event.game, event.model
    for friend in (foe for foe in game.models.foes(model) if foe.side == model.side):
        game.models.disengage(model, friend)
        if isinstance(game, Battle) and not model.foes:
            (x, y, z), share = model.at, 1 / (dist(model.at, friend.at) or 1)
            back = Point(x + (x - friend.at.x) * share, y + (y - friend.at.y) * share, z)
            route = game.table.straight(model, back, 1, game.models.present)
            relocate(game, model, route.end, "part", f"{model.name} and {friend.name} part.")
