"""Rat Attack. The intruders are the attackers, and the Skaven defend."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import opposite, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.tracker.buttons import SideButton
from wyrdhouse.battle.triggers import (
    FALLEN,
    HAS_MOVED,
    ROUT_CHECK,
    SIDE_MUSTERS,
    SIDE_TURN_ENDS,
    Event,
    SideEvent,
)
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH, choose_edge
from wyrdhouse.packs.core.scenarios import battlefield, roles
from wyrdhouse.packs.sewers.escapes import headcount, leaves_by, leaving, way_out
from wyrdhouse.packs.sewers.footing import FOOTING
from wyrdhouse.packs.sewers.shadows import make_counters
from wyrdhouse.warband.terms import WARBAND

FROM_AN_INTRUDER = 4


@SIDE_MUSTERS.handler
def choose_roles(event: SideEvent[Game]) -> None:
    game = event.game
    skaven = [side for side in game.sides if WARBAND.of("skaven") in game.bands[side].facts]
    if len(skaven) != 1:
        roles.underdog_chooses.function(event)
    elif not event.side.role:
        roles.assign(game, skaven[0])


def set_up(battle: Battle) -> None:
    intruders, lurkers = roles.attackers(battle), roles.defender(battle)
    edge = choose_edge(battle, intruders[0], "which end do the intruders take?")
    for side in intruders:
        battle.sides[side].edge = edge
        battlefield.deploy_by_edge(
            battle, side, ready_to_deploy(battle, side), edge, DEPLOYMENT_DEPTH
        )
    battle.sides[lurkers].edge = opposite(edge)
    text = f'at least {FROM_AN_INTRUDER}" from every intruder'
    zone = battlefield.clear_of(battle.models.present, FROM_AN_INTRUDER, text)
    battlefield.deploy_in(battle, lurkers, make_counters(battle, lurkers), zone)


def _judge(event: Event[Game] | SideEvent[Game]) -> None:
    game = event.game
    if not roles.are_assigned(game):
        return
    intruders, lurkers = roles.attackers(game), game.sides[roles.defender(game)]
    started, escaped, lost = headcount(game, intruders)
    if 2 * escaped > started:
        names = " and ".join(game.sides[each].name for each in intruders)
        game.decide(intruders, f"{escaped} of {started} intruders are through: {names} win.")
    elif 2 * lost >= started:
        game.decide([lurkers.id], f"{lost} of {started} intruders are lost: {lurkers.name} win.")


count_on_a_fall = FALLEN.handler(_judge)
count_at_turn_end = SIDE_TURN_ENDS.handler(_judge)
count_before_rout = ROUT_CHECK.handler(_judge, -1)


@HAS_MOVED.handler_at(50)
def get_through(event: Event[Battle]) -> None:
    battle, side = event.game, event.game.sides[event.model.warband]
    if side.role == roles.ATTACKER and leaves_by(battle, event.model, [opposite(side.edge)]):
        _judge(event)


@FOOTING.handler_at(20)
def offer_to_leave(
    event: SideEvent[Game], buttons: tuple[SideButton, ...]
) -> tuple[SideButton, ...]:
    may_leave = event.side.role == roles.ATTACKER
    return (*buttons, leaving(event, "Reach the far edge")) if may_leave else buttons


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    side = event.side
    if side.role != roles.ATTACKER or not side.edge:
        return found
    return (*found, way_out(event.game, side.id, [opposite(side.edge)]))
