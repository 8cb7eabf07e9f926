"""In Surrounded, the defender starts in the middle chamber and must break out."""

from itertools import groupby

from wyrdhouse.battle import triggers
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import ready_to_deploy
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Area, Point
from wyrdhouse.battle.tracker.buttons import adds_to
from wyrdhouse.packs.core.scenarios import battlefield, roles
from wyrdhouse.packs.sewers.boards import PLANKS
from wyrdhouse.packs.sewers.escapes import Escape
from wyrdhouse.packs.sewers.footing import FOOTING

FROM_AN_EDGE = 4
FROM_A_FOE = 8

choose_roles = roles.underdog_chooses
_ESCAPE = Escape(roles.DEFENDER, "Leave the board", loses_at_half=False)
leave_after_move = triggers.HAS_MOVED.handler(_ESCAPE.leave_after_move, 50)
check_after_casualty = triggers.FALLEN.handler(_ESCAPE.check_victory)
check_at_turn_end = triggers.SIDE_TURN_ENDS.handler(_ESCAPE.check_victory)
check_before_rout_test = triggers.ROUT_CHECK.handler(_ESCAPE.check_victory, -1)
offer_to_leave = adds_to(FOOTING, 20)(_ESCAPE.offer_to_leave)
objectives = battlefield.as_objectives(_ESCAPE.objectives)


def set_up(battle: Battle) -> None:
    table, side = battle.table, roles.defender(battle)
    room = battlefield.sites(table)[0]
    middle = Zone(f"in the {room.name}", lambda _, at: not table.distance_to(room, at))
    battlefield.deploy_in(battle, side, middle)
    edges = battlefield.near_any_edge(FROM_AN_EDGE)
    outskirts = battlefield.clear_of(battle.models.present, FROM_A_FOE, edges.text, edges)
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
        battle.space.place_in(side, [first], fresh, outskirts, battlefield.ANYWHERE)
        used.append(_section(battle, first.at) if first.present else None)
        battle.space.place_in(side, others, beside, outskirts, battlefield.ANYWHERE)
