"""Surprise Attack."""

from collections.abc import Iterable

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import DEPLOYS_LATE, EDGES, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.triggers import (
    BATTLE_BEGINS,
    SIDE_MUSTERS,
    SIDE_TURN_BEGINS,
    Event,
    SideEvent,
)
from wyrdhouse.dice import RollLabel
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH, choose_edge
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.packs.core.scenarios.roles import DEFENDER, attackers, defender

ABSENT = "condition.reinforcement"
AT_HAND_ON = 4
SCATTER = 8
ENTRY_DEPTH = 2

_TURNS_FROM_FIRST_EDGE = {1: 0, 2: 1, 3: 1, 4: 3, 5: 3, 6: 2}
_FIRST_EDGE = "first-edge"


def _by_warrior(models: Iterable[Model]) -> list[list[Model]]:
    groups: dict[str, list[Model]] = {}
    for model in models:
        groups.setdefault(model.warrior, []).append(model)
    return list(groups.values())


def _is_at_hand(game: Game, group: list[Model], text: str) -> bool:
    why = RollLabel(f"reinforcement/{group[0].id}", f"{_name(group)}: {text} on {AT_HAND_ON}+")
    return game.dice_of(group[0]).test(AT_HAND_ON, why)


def _name(group: list[Model]) -> str:
    return group[0].fighter.sheet.warrior.name


@SIDE_MUSTERS.handler_at(1)
def roll_for_absentees(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if side.role != DEFENDER:
        return
    groups = _by_warrior(m for m in game.models.members(side.id) if not m.value(DEPLOYS_LATE))
    away = [group for group in groups if not _is_at_hand(game, group, "starts on the table")]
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
        battlefield.deploy_in(battle, side, [model], *zones)
    first = choose_edge(battle, attackers(battle)[0], "which edge is number 1?")
    battle.progress.notes[_FIRST_EDGE] = first
    for side in attackers(battle):
        edge = battle.sides[side].edge = _random_edge(battle, side)
        battlefield.deploy_by_edge(
            battle, side, ready_to_deploy(battle, side), edge, DEPLOYMENT_DEPTH
        )


def _scattered(battle: Battle, inches: int) -> Zone:
    text = f'{inches}" from every edge and every other model'
    inland = Zone(text, lambda table, at: min(table.board.from_edge(at)) >= inches)
    return battlefield.clear_of(battle.models.present, inches, text, inland)


def _random_edge(game: Game, side: str) -> str:
    score = game.seats[side].dice.d6(
        RollLabel(f"edge/{side}", f"{game.sides[side].name}: which edge")
    )
    first = EDGES.index(game.progress.notes.get(_FIRST_EDGE, EDGES[0]))
    return EDGES[(first + _TURNS_FROM_FIRST_EDGE[score]) % len(EDGES)]


@SIDE_TURN_BEGINS.handler
def reinforcements(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side.id
    if game.progress.turn < 2:
        return
    away = (
        m for m in game.models.members(side) if m.presence is Presence.WAITING and m.held(ABSENT)
    )
    groups = [group for group in _by_warrior(away) if _is_at_hand(game, group, "arrives")]
    if not groups:
        return
    edge, models = _random_edge(game, side), [model for group in groups for model in group]
    game.say("arrival", f"Arriving by the {edge} edge: {', '.join(map(_name, groups))}.")
    for model in models:
        game.take(model, ABSENT)
    if isinstance(game, Battle):
        battlefield.deploy_by_edge(game, side, models, edge, ENTRY_DEPTH)
    else:
        for model in models:
            game.models.set_presence(model, Presence.PRESENT)
