"""Surrounded."""

from itertools import groupby

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import EDGES, deploy, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Area, Point
from wyrdhouse.battle.tracker.buttons import SideButton
from wyrdhouse.battle.triggers import (
    FALLEN,
    HAS_MOVED,
    ROUT_CHECK,
    SIDE_TURN_ENDS,
    Event,
    SideEvent,
)
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.scenarios import battlefield, roles
from wyrdhouse.packs.sewers.boards import PLANKS
from wyrdhouse.packs.sewers.escapes import headcount, leaves_by, leaving, way_out
from wyrdhouse.packs.sewers.footing import FOOTING

FROM_AN_EDGE = 4
FROM_A_FOE = 8

choose_roles = roles.underdog_chooses


def set_up(battle: Battle) -> None:
    table, side = battle.table, roles.defender(battle)
    room = battlefield.sites(table)[0]
    middle = Zone(f"in the {room.name}", lambda _, at: not table.distance_to(room, at))
    battlefield.deploy_in(battle, side, ready_to_deploy(battle, side), middle)
    edges = Zone("", lambda _, at: min(table.board.from_edge(at)) <= FROM_AN_EDGE)
    text = f'within {FROM_AN_EDGE}" of an edge'
    outskirts = battlefield.clear_of(battle.models.present, FROM_A_FOE, text, edges)
    for side in roles.attackers(battle):
        _spread_out(battle, side, outskirts)


def _section(battle: Battle, at: Point) -> Area | None:
    areas = battle.table.ground_at(Point(at.x, at.y))
    return next((area for area in areas if area.terrain != PLANKS), None)


def _spread_out(battle: Battle, side: str, outskirts: Zone) -> None:
    """Each Hero and each group takes a section of its own, while there are any."""
    used: list[Area | None] = []
    fresh = Zone(
        f"{outskirts.text}, in a section of his own",
        lambda table, at: outskirts.holds(table, at) and _section(battle, at) not in used,
    )
    beside = Zone(
        f"{outskirts.text}, in the same section",
        lambda table, at: outskirts.holds(table, at) and _section(battle, at) == used[-1],
    )
    for _, (first, *others) in groupby(ready_to_deploy(battle, side), lambda model: model.warrior):
        battlefield.deploy_in(battle, side, [first], fresh, outskirts)
        used.append(_section(battle, first.at) if first.present else None)
        deploy(battle, side, beside, others)
        battlefield.deploy_in(battle, side, others, outskirts)


def _judge(event: Event[Game] | SideEvent[Game]) -> None:
    game = event.game
    if not roles.are_assigned(game):
        return
    side = game.sides[roles.defender(game)]
    started, escaped, lost = headcount(game, [side.id])
    if 2 * escaped > started:
        game.decide([side.id], f"{escaped} of {started} have got away: {side.name} win.")
    elif 2 * lost > started:
        winners = roles.attackers(game)
        names = " and ".join(game.sides[each].name for each in winners)
        game.decide(winners, f"{lost} of the {started} defenders are lost: {names} win.")
    elif escaped + lost == started:
        game.decide((), "Half the defenders have got away, and half are lost: a draw.")


count_on_a_fall = FALLEN.handler(_judge)
count_at_turn_end = SIDE_TURN_ENDS.handler(_judge)
count_before_rout = ROUT_CHECK.handler(_judge, -1)


@HAS_MOVED.handler_at(50)
def slip_away(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    if model.warband == roles.defender(battle) and leaves_by(battle, model, EDGES):
        _judge(event)


@FOOTING.handler_at(20)
def offer_to_leave(
    event: SideEvent[Game], buttons: tuple[SideButton, ...]
) -> tuple[SideButton, ...]:
    may_leave = event.side.role == roles.DEFENDER
    return (*buttons, leaving(event, "Leave the board")) if may_leave else buttons


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    if event.side.role != roles.DEFENDER:
        return found
    return (*found, way_out(event.game, event.side.id, EDGES))
