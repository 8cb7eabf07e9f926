"""Rat Attack. The intruders are the attackers, and the Skaven defend."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import opposite, ready
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.triggers import (
    FALLEN,
    HAS_MOVED,
    ROUT_CHECK,
    SIDE_MUSTERS,
    SIDE_TURN_ENDS,
    Moment,
    SideMoment,
)
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.battle.opening import DEPLOYMENT_DEPTH, choose_edge
from wyrdhouse.packs.core.scenarios import ground, roles
from wyrdhouse.packs.sewers.escapes import headcount, leaves_by, leaving, way_out
from wyrdhouse.packs.sewers.footing import FOOTING, Incident
from wyrdhouse.packs.sewers.shadows import cast_shadows
from wyrdhouse.warband.terms import WARBAND

FROM_AN_INTRUDER = 4


@SIDE_MUSTERS.handler
def choose_roles(moment: SideMoment[Game]) -> None:
    game = moment.game
    skaven = [side for side in game.sides if WARBAND.of("skaven") in game.band(side).facts]
    if len(skaven) != 1:
        roles.underdog_chooses.function(moment)
    elif not moment.side.role:
        roles.cast(game, skaven[0])


def set_up(battle: Battle) -> None:
    intruders, lurkers = roles.attackers(battle), roles.defender(battle)
    edge = choose_edge(battle, intruders[0], "which end do the intruders take?")
    for side in intruders:
        battle.sides[side].edge = edge
        ground.deploy_by_edge(battle, side, ready(battle, side), edge, DEPLOYMENT_DEPTH)
    battle.sides[lurkers].edge = opposite(edge)
    text = f'at least {FROM_AN_INTRUDER}" from every intruder'
    zone = ground.clear_of(battle.present, FROM_AN_INTRUDER, text)
    ground.deploy_in(battle, lurkers, cast_shadows(battle, lurkers), zone)


def _judge(moment: Moment[Game] | SideMoment[Game]) -> None:
    game = moment.game
    if not roles.are_cast(game):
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
def get_through(moment: Moment[Battle]) -> None:
    battle, side = moment.game, moment.game.sides[moment.model.warband]
    if side.role == roles.ATTACKER and leaves_by(battle, moment.model, [opposite(side.edge)]):
        _judge(moment)


@FOOTING.handler_at(20)
def offer_to_leave(
    moment: SideMoment[Game], incidents: tuple[Incident, ...]
) -> tuple[Incident, ...]:
    may_leave = moment.side.role == roles.ATTACKER
    return (*incidents, leaving(moment, "Reach the far edge")) if may_leave else incidents


@OBJECTIVES.handler
def objectives(moment: SideMoment[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    side = moment.side
    if side.role != roles.ATTACKER or not side.edge:
        return found
    return (*found, way_out(moment.game, side.id, [opposite(side.edge)]))
