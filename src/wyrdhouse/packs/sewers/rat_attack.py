"""In Rat Attack, intruders must cross a sewer in which Skaven lurk. The Skaven defend."""

from wyrdhouse.battle import triggers
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import opposite
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.tracker.buttons import adds_to
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.packs.core.battle.pre_battle import DEPLOYMENT_DEPTH, choose_edge
from wyrdhouse.packs.core.scenarios import battlefield, roles
from wyrdhouse.packs.sewers.escapes import Escape
from wyrdhouse.packs.sewers.footing import FOOTING
from wyrdhouse.packs.sewers.shadows import make_counters
from wyrdhouse.warband.terms import WARBAND

FROM_AN_INTRUDER = 4

_ESCAPE = Escape(roles.ATTACKER, "Reach the far edge", loses_at_half=True)
leave_after_move = triggers.HAS_MOVED.handler(_ESCAPE.leave_after_move, 50)
check_after_casualty = triggers.FALLEN.handler(_ESCAPE.check_victory)
check_at_turn_end = triggers.SIDE_TURN_ENDS.handler(_ESCAPE.check_victory)
check_before_rout_test = triggers.ROUT_CHECK.handler(_ESCAPE.check_victory, -1)
offer_to_leave = adds_to(FOOTING, 20)(_ESCAPE.offer_to_leave)
objectives = battlefield.as_objectives(_ESCAPE.objectives)


@triggers.SIDE_MUSTERS.handler
def choose_roles(event: SideEvent[Game]) -> None:
    game = event.game
    skaven = [side for side in game.sides if WARBAND.of("skaven") in game.bands[side].facts]
    if len(skaven) != 1:
        roles.underdog_chooses.function(event)
    elif not event.side.role:
        roles.assign(game, skaven[0])


def set_up(battle: Battle) -> None:
    intruders, skaven = roles.attackers(battle), roles.defender(battle)
    edge = choose_edge(battle, intruders[0], "which end do the intruders take?")
    for side in intruders:
        battlefield.deploy_by_edge(battle, side, edge, DEPLOYMENT_DEPTH)
    battle.sides[skaven].edge = opposite(edge)
    text = f'at least {FROM_AN_INTRUDER}" from every intruder'
    zone = battlefield.clear_of(battle.models.present, FROM_AN_INTRUDER, text)
    battle.space.place_in(skaven, make_counters(battle, skaven), zone, battlefield.ANYWHERE)
