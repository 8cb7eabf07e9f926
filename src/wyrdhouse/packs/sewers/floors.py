"""Finding out which floor a section has."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import STRIDES, Stride
from wyrdhouse.battle.table import Area, Point
from wyrdhouse.battle.terrain import TERRAIN, Terrain
from wyrdhouse.battle.triggers import (
    BATTLE_BEGINS,
    HAS_MOVED,
    SIDE_MUSTERS,
    Moment,
    SideMoment,
)
from wyrdhouse.dice import Dice, Option, Why
from wyrdhouse.packs.sewers.boards import SECTION
from wyrdhouse.packs.sewers.footing import FOOTING, Incident, pick
from wyrdhouse.packs.sewers.wading import moved_onto
from wyrdhouse.rules import Chart, Entry, Kind, id_of


class FloorChart(Entry):
    chart: Chart[Annotated[str, id_of("terrain")]]


FLOOR_CHART = Kind("floor-chart", FloorChart)


def roll_floor(game: Game, dice: Dice) -> Terrain:
    chart = game.rules.get(FLOOR_CHART, "sewers").chart
    return game.rules.get(TERRAIN, dice.table(chart.table, Why("floor", "The section's floor")))


def _untrodden(battle: Battle, areas: Iterable[Area]) -> list[Area]:
    return [area for area in areas if battle.terrain_of(area) == SECTION]


def _explore(battle: Battle, model: Model, areas: Iterable[Area]) -> None:
    for area in _untrodden(battle, areas):
        floor = roll_floor(battle, battle.dice)
        battle.lay_ground(area, floor.id)
        battle.say("floor", f"{model.name} enters a new section: {floor.name.lower()}.", model)


def _look_down(moment: Moment[Game]) -> None:
    battle, model = moment.game, moment.model
    if isinstance(battle, Battle) and model.present:
        _explore(battle, model, battle.table.ground_at(model.at))


look_underfoot = BATTLE_BEGINS.handler(_look_down)
look_on_arrival = HAS_MOVED.handler(_look_down, -10)


@STRIDES.handler_at(-10)
def enter_sections(stride: Stride, stop: Point | None) -> Point | None:
    if stop is None:
        _explore(stride.battle, stride.model, stride.leg.ground)
    return stop


@SIDE_MUSTERS.handler
def lay_every_floor(moment: SideMoment[Game]) -> None:
    battle = moment.game
    if isinstance(battle, Battle) and (areas := _untrodden(battle, battle.table.board.areas)):
        for area in areas:
            battle.lay_ground(area, roll_floor(battle, battle.dice).id)
        battle.say("floor", f"The floors of {len(areas)} sections are set.")


@FOOTING.handler_at(-10)
def offer_floors(moment: SideMoment[Game], incidents: tuple[Incident, ...]) -> tuple[Incident, ...]:
    return (
        *incidents,
        Option("new-section", "Enter a new section", partial(_new_section, moment)),
        Option("known-section", "Move onto a floor that is known", partial(_known_section, moment)),
    )


def _new_section(moment: SideMoment[Game]) -> None:
    floor = roll_floor(moment.game, moment.game.seats[moment.side.id].dice)
    moment.game.say("floor", f"A new section: {floor.name.lower()}. {floor.summary}".strip())
    _stand_on(moment, floor)


def _known_section(moment: SideMoment[Game]) -> None:
    game, side = moment.game, moment.side
    kinds = (kind for kind in game.rules.all(TERRAIN) if "floor" in kind.tags or kind.covers)
    options = [Option(kind.id, kind.name, kind, kind.summary) for kind in kinds]
    _stand_on(moment, game.choose(side.id, Why("which-floor", "Which floor?"), options))


def _stand_on(moment: SideMoment[Game], floor: Terrain) -> None:
    """So that their target numbers allow for it."""
    for model in pick(moment, f"{floor.name}: who ends his move there?"):
        model.state = moved_onto(model, terms.ON.about(floor))
        moment.game.say("floor", f"{model.name} is now on: {floor.name.lower()}.", model)
