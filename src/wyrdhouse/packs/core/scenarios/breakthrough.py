"""Breakthrough."""

from collections.abc import Iterator
from math import dist

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import opposite, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.table import Mobility
from wyrdhouse.battle.triggers import BATTLE_ENDS, HAS_MOVED, SIDE_TURN_BEGINS, Event, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH, choose_edge, roll_off
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.packs.core.scenarios.roles import ATTACKER, attackers, defender

CLEARANCE = 14
THROUGH = 2
"""Inches from the defender's edge."""
NEEDED = 2

_HEAD_OFF = 9
"""Inches ahead of a runner at which to stand in his way."""


def set_up(battle: Battle) -> None:
    winner = roll_off(battle, "deployment", "roll-off for the attacker's edge")[0]
    edge = choose_edge(battle, winner, "which edge does the attacker take?")
    for side in attackers(battle):
        battle.sides[side].edge = edge
        battlefield.deploy_by_edge(
            battle, side, ready_to_deploy(battle, side), edge, DEPLOYMENT_DEPTH
        )
    side = defender(battle)
    battle.sides[side].edge = opposite(edge)
    zone = battlefield.clear_of(
        battle.models.present, CLEARANCE, f'at least {CLEARANCE}" from every attacker'
    )
    battlefield.deploy_in(battle, side, ready_to_deploy(battle, side), zone)


def _is_through(battle: Battle, model: Model) -> bool:
    side = battle.sides[model.side]
    if side.role != ATTACKER or not model.steady:
        return False
    return battlefield.from_edge(battle.table, model.at, opposite(side.edge)) <= THROUGH


def _judge(battle: Battle, side: str) -> None:
    through = [
        model.name for model in battlefield.warriors(battle, side) if _is_through(battle, model)
    ]
    if len(through) >= NEEDED:
        names, warband = " and ".join(through), battle.sides[side].name
        battle.decide([side], f"{names} have broken through: {warband} win.")


@HAS_MOVED.handler
def arrive(event: Event[Battle]) -> None:
    if _is_through(event.game, event.model):
        _judge(event.game, event.model.side)


@SIDE_TURN_BEGINS.handler
def check_after_recovery(event: SideEvent[Game]) -> None:
    if isinstance(event.game, Battle):
        _judge(event.game, event.side.id)


@BATTLE_ENDS.handler
def report_those_through(event: Event[Game]) -> None:
    if isinstance(event.game, Battle) and _is_through(event.game, event.model):
        event.game.note("broke-through", event.model)


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    battle, side = event.game, event.side
    if not side.edge:
        return found
    if side.role == ATTACKER:
        places = battlefield.edge_spots(battle.table, opposite(side.edge))
        return (*found, Objective("The far edge", "touch", places, wanted=NEEDED, decisive=True))
    return (*found, *_gaps(battle, side))


def _gaps(battle: Battle, side: Side) -> Iterator[Objective]:
    """The ground between the defender's edge and those who would win by reaching it."""
    table = battle.table
    loose = (m for m in battle.models.present if m.side != side.id and m.steady and not m.foes)
    for runner in sorted(loose, key=lambda m: battlefield.from_edge(table, m.at, side.edge))[
        :NEEDED
    ]:
        goal = min(battlefield.edge_spots(table, side.edge), key=lambda at: dist(at, runner.at))
        if route := table.route(runner.at, goal):
            ahead = route.upto(_HEAD_OFF, Mobility()).end
            yield Objective(f"In the way of {runner.name}", "hold", (ahead,), 2, decisive=True)
