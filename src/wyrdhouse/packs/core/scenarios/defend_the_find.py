"""Defend the Find."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Building
from wyrdhouse.battle.triggers import BATTLE_ENDS, SIDE_TURN_ENDS, Event, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.dice import RollLabel
from wyrdhouse.packs.core.scenarios.battlefield import (
    deploy_in,
    floor_of,
    inside,
    sites,
    warriors,
)
from wyrdhouse.packs.core.scenarios.roles import DEFENDER, attackers, defender

NEAR = 6
"""Inches from the find within which defenders deploy, and models count."""
EDGE_DEPTH = 6


def the_find(battle: Battle) -> Building:
    return sites(battle.table)[0]


def set_up(battle: Battle) -> None:
    table, find, side = battle.table, the_find(battle), defender(battle)
    around = Zone(
        f'within {NEAR}" of the {find.name}', lambda _, at: table.distance_to(find, at) <= NEAR
    )
    deploy_in(battle, side, ready_to_deploy(battle, side), around)
    rim = Zone(
        f'within {EDGE_DEPTH}" of any edge',
        lambda _, at: min(table.board.from_edge(at)) <= EDGE_DEPTH,
    )
    for side in attackers(battle):
        deploy_in(battle, side, ready_to_deploy(battle, side), rim)


def _count(battle: Battle, side: str) -> int:
    table, find = battle.table, the_find(battle)
    standing = (model for model in warriors(battle, side) if model.standing)
    return sum(table.distance_to(find, model.at) - model.radius <= NEAR for model in standing)


@SIDE_TURN_ENDS.handler
def check_find_taken(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    for attacker in attackers(game) if side.role == DEFENDER else ():
        name = game.sides[attacker].name
        if isinstance(game, Battle):
            theirs, own = _count(game, attacker), _count(game, side.id)
            if theirs > own:
                game.decide([attacker], f"{name} have {theirs} at the find against {own}, and win.")
        elif not game.over:
            why = RollLabel(
                f"find/{attacker}", f'Have {name} more standing within {NEAR}" of the find?'
            )
            if game.confirm(side.id, why, usual=False):
                game.decide([attacker], f"{name} have taken the find, and win.")


@BATTLE_ENDS.handler
def report_those_inside(event: Event[Game]) -> None:
    battle = event.game
    if isinstance(battle, Battle) and event.model in inside(battle, the_find(battle)):
        battle.note("in-objective", event.model)


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    battle, find = event.game, the_find(event.game)
    everyone = len(warriors(battle, event.side.id))
    places = floor_of(battle.table, find)[:1]
    return (*found, Objective(f"The {find.name}", "hold", places, NEAR - 1, find, everyone, True))
