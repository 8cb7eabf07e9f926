"""In Surprise Attack, some defenders start scattered, and the rest arrive as the fight goes on."""

from collections.abc import Iterable

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import DEPLOYS_LATE, EDGES, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.triggers import BATTLE_BEGINS, SIDE_TURN_BEGINS, Event, SideEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import RollLabel
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH, choose_edge
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.packs.core.scenarios.roles import DEFENDER, ROLE_ASSIGNED, attackers, defender

ABSENT = "condition.reinforcement"
ARRIVES_ON = 4
SCATTER = 8
ENTRY_DEPTH = 2

_TURNS_FROM_FIRST_EDGE = {1: 0, 2: 1, 3: 1, 4: 3, 5: 3, 6: 2}
_FIRST_EDGE = Variable("first-edge", EDGES[0], "The table edge that a roll of 1 stands for")


def _by_warrior(models: Iterable[Model]) -> list[list[Model]]:
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(model.warrior, []).append(model)
    return list(groups.values())


def _arrives(game: Game, group: list[Model], text: str) -> bool:
    why = RollLabel(f"reinforcement/{group[0].id}", f"{_name(group)}: {text} on {ARRIVES_ON}+")
    return game.dice_of(group[0]).test(ARRIVES_ON, why)


def _name(group: list[Model]) -> str:
    return group[0].fighter.sheet.warrior.name


@ROLE_ASSIGNED.handler
def roll_for_absentees(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if side.role != DEFENDER:
        return
    groups = _by_warrior(m for m in game.models.members(side.id) if not m.value(DEPLOYS_LATE))
    away = [group for group in groups if not _arrives(game, group, "starts on the table")]
    away = away[:-1] if away == groups else away
    for model in (model for group in away for model in group):
        game.give(model, ABSENT)
    if away:
        game.say("absent", f"Caught elsewhere: {', '.join(map(_name, away))}.")


@BATTLE_BEGINS.handler
def stay_off_the_table(event: Event[Game]) -> None:
    """A real table takes everyone to have deployed."""
    if event.model.held(ABSENT):
        event.game.models.set_presence(event.model, Presence.WAITING)


def set_up(battle: Battle) -> None:
    side = defender(battle)
    for model in ready_to_deploy(battle, side):
        zones = (_scattered(battle, inches) for inches in (SCATTER, SCATTER // 2))
        battle.space.place_in(side, [model], *zones, battlefield.ANYWHERE)
    first = choose_edge(battle, attackers(battle)[0], "which edge is number 1?")
    _FIRST_EDGE.set(battle.progress, first)
    for side in attackers(battle):
        battlefield.deploy_by_edge(battle, side, _random_edge(battle, side), DEPLOYMENT_DEPTH)


def _scattered(battle: Battle, inches: int) -> Zone:
    text = f'{inches}" from every edge and every other model'
    inland = Zone(text, lambda table, at: min(table.board.from_edge(at)) >= inches)
    return battlefield.clear_of(battle.models.present, inches, text, inland)


def _random_edge(game: Game, side: str) -> str:
    why = RollLabel(f"edge/{side}", f"{game.sides[side].name}: which edge")
    first, score = EDGES.index(_FIRST_EDGE.get(game.progress)), game.seats[side].dice.d6(why)
    return EDGES[(first + _TURNS_FROM_FIRST_EDGE[score]) % len(EDGES)]


@SIDE_TURN_BEGINS.handler
def reinforcements(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side.id
    if game.progress.turn < 2:
        return
    waiting = (model for model in game.models.members(side) if model.presence is Presence.WAITING)
    away = _by_warrior(model for model in waiting if model.held(ABSENT))
    groups = [group for group in away if _arrives(game, group, "arrives")]
    if not groups:
        return
    edge, models = _random_edge(game, side), [model for group in groups for model in group]
    game.say("arrival", f"Arriving by the {edge} edge: {', '.join(map(_name, groups))}.")
    for model in models:
        game.take(model, ABSENT)
    strips = battlefield.edge_strips(edge, ENTRY_DEPTH)
    game.space.place_in(side, models, *strips, battlefield.ANYWHERE)
