"""Street Fight."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import opposite, ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.triggers import FALLEN, HAS_MOVED, ROUT_CHECK, Event, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.packs.core.battle.pre_battle import choose_to_deploy, roll_for_first_turn
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.warband.terms import HERO

ENDS = ("north", "south")
DEPTH = 6

_ESCAPED = "escaped"
_FIRST_HERO = "first-to-escape"


def set_up(battle: Battle) -> None:
    for number, side in enumerate(choose_to_deploy(battle)):
        end = battle.sides[side].edge = ENDS[number % len(ENDS)]
        battlefield.deploy_by_edge(battle, side, ready_to_deploy(battle, side), end, DEPTH)
    roll_for_first_turn(battle)


@HAS_MOVED.handler
def reach_the_end(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    may_leave = model.present and not model.value(battlefield.BAGGAGE)
    if may_leave and battlefield.walks_off(battle, model, opposite(battle.sides[model.side].edge)):
        escape(battle, model)


def escape(game: Game, model: Model) -> None:
    """He leaves by the far end."""
    side = game.sides[model.side]
    game.models.remove(model, Presence.LEFT)
    side.counts[_ESCAPED] = side.counts.get(_ESCAPED, 0) + 1
    game.say("escape", f"{model.name} gets out by the far end of the street.", model)
    if HERO.id in model.facts and _FIRST_HERO not in game.progress.notes:
        game.progress.notes[_FIRST_HERO] = model.id
        game.note("first-to-escape", model)
    _judge(game, side)


@FALLEN.handler
def check_after_casualty(event: Event[Game]) -> None:
    _judge(event.game, event.game.sides[event.model.side])


@ROUT_CHECK.handler_at(-1)
def check_before_rout_test(event: SideEvent[Game]) -> None:
    _judge(event.game, event.side)


def _judge(game: Game, side: Side) -> None:
    if side.counts.get(_ESCAPED) and not battlefield.warriors(game, side.id):
        game.decide([side.id], f"All who remain of {side.name} are out of the street, and win.")


def _way_to_go(battle: Battle, side: Side) -> float:
    """For its hindmost."""
    end = opposite(side.edge)
    inches = (
        battlefield.from_edge(battle.table, model.at, end)
        for model in battlefield.warriors(battle, side.id)
    )
    return max(inches, default=0)


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    """The far end wins only for the warband that is ahead in the race. The other has to stop it."""
    battle, side = event.game, event.side
    rivals = [other for other in battle.sides.values() if other is not side and other.edge]
    if not side.edge or any(_way_to_go(battle, r) <= _way_to_go(battle, side) for r in rivals):
        return found
    places, everyone = (
        battlefield.edge_spots(battle.table, opposite(side.edge)),
        len(battlefield.warriors(battle, side.id)),
    )
    return (*found, Objective("The far end", "touch", places, wanted=everyone, decisive=True))
