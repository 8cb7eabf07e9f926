"""A warrior who moves over a slippery floor may fall."""

from collections.abc import Iterator
from functools import partial

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION, PlannedAction
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import HAZARD, STRIDES, MoveLeg, room_near
from wyrdhouse.battle.table import Leg, Point, Route
from wyrdhouse.battle.tracker.buttons import SideButton, adds_to
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.combat import KNOCKED_DOWN
from wyrdhouse.packs.sewers.footing import FOOTING, for_those_picked
from wyrdhouse.rules import Stat

SLIPS_ON = Stat("slips-on", "The highest face that knocks him down on the ground in question")


def _first_slippery(
    battle: Battle, model: Model, route: Route, facts: frozenset[str]
) -> tuple[Leg | None, int]:
    for leg in route.legs:
        if leg.ground:
            ground = battle.ground_facts(leg.ground, terms.CROSSING)
            if faces := model.value(SLIPS_ON, facts | ground):
                return leg, faces
    return None, 0


def _slips(game: Game, model: Model, faces: int) -> bool:
    if not (faces and model.standing):
        return False
    why = model.why("slip", f"slips on 1-{faces}" if faces > 1 else "slips on a 1")
    if game.dice_of(model).d6(why) <= faces:
        return True
    game.say("footing", f"{model.name} does not slip.", model)
    return False


def _fall_over(game: Game, model: Model) -> None:
    game.say("slip", f"{model.name} slips.", model)
    put_down(game, model, KNOCKED_DOWN)


@STRIDES.handler
def slip(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    battle, model, route, leg, facts = move_leg
    if stop or not leg.ground:
        return stop
    action = frozenset(fact for fact in facts if fact.startswith(terms.ACTION.of("")))
    first, faces = _first_slippery(battle, model, route, action)
    if first != leg or not _slips(battle, model, faces):
        return None
    battle.place(model, room_near(battle, model, leg.start.part_way(leg.end, 0.5)))
    _fall_over(battle, model)
    return model.at


@HAZARD.handler
def warn_of_slipping(attempt: PlannedAction, chance: float) -> float:
    battle, action = attempt
    route = action.route or Route(action.model.at)
    _, faces = _first_slippery(battle, action.model, route, action.kind.facts)
    return 1 - (1 - chance) * (1 - faces / 6)


@adds_to(FOOTING)
def offer_slips(event: SideEvent[Game]) -> Iterator[SideButton]:
    def cross(action: str, model: Model) -> None:
        facts = event.game.rules.get(ACTION, action).facts | {terms.CROSSING.of("slippery-floor")}
        if _slips(event.game, model, model.value(SLIPS_ON, facts)):
            _fall_over(event.game, model)

    walk, run = "Walk on a slippery floor", "Run or charge on a slippery floor"
    yield for_those_picked("slippery-walk", walk, partial(cross, "walk"))
    yield for_those_picked("slippery-run", run, partial(cross, "run"))
