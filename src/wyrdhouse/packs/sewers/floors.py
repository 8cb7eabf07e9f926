"""Finding out which floor a section has."""

from collections.abc import Iterable
from typing import Annotated

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Area, Point
from wyrdhouse.battle.terrain import TERRAIN, Terrain
from wyrdhouse.battle.tracker.buttons import ReportButton, SideButton
from wyrdhouse.battle.triggers import (
    BATTLE_BEGINS,
    HAS_MOVED,
    SIDE_MUSTERS,
    Event,
    SideEvent,
)
from wyrdhouse.dice import Dice, Option, RollLabel
from wyrdhouse.packs.sewers.boards import SECTION
from wyrdhouse.packs.sewers.footing import FOOTING, pick
from wyrdhouse.packs.sewers.wading import moved_onto
from wyrdhouse.rules import Chart, Entry, Kind, id_of


class FloorChart(Entry):
    chart: Chart[Annotated[str, id_of("terrain")]]


FLOOR_CHART = Kind("floor-chart", FloorChart)


def roll_floor(game: Game, dice: Dice) -> Terrain:
    chart = game.rules.get(FLOOR_CHART, "sewers").chart
    return game.rules.get(
        TERRAIN, dice.table(chart.table, RollLabel("floor", "The section's floor"))
    )


def _unknown_floors(battle: Battle, areas: Iterable[Area]) -> list[Area]:
    return [area for area in areas if battle.terrain_of(area) == SECTION]


def _roll_floors(battle: Battle, model: Model, areas: Iterable[Area]) -> None:
    for area in _unknown_floors(battle, areas):
        floor = roll_floor(battle, battle.dice)
        battle.lay_ground(area, floor.id)
        battle.say("floor", f"{model.name} enters a new section: {floor.name.lower()}.", model)


def _look_down(event: Event[Game]) -> None:
    battle, model = event.game, event.model
    if isinstance(battle, Battle) and model.present:
        _roll_floors(battle, model, battle.table.ground_at(model.at))


roll_starting_floors = BATTLE_BEGINS.handler(_look_down)
roll_floor_on_arrival = HAS_MOVED.handler(_look_down, -10)


@STRIDES.handler_at(-10)
def roll_floors_on_the_way(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    if stop is None:
        _roll_floors(move_leg.battle, move_leg.model, move_leg.leg.ground)
    return stop


@SIDE_MUSTERS.handler
def roll_every_floor(event: SideEvent[Game]) -> None:
    battle = event.game
    if isinstance(battle, Battle) and (areas := _unknown_floors(battle, battle.table.board.areas)):
        for area in areas:
            battle.lay_ground(area, roll_floor(battle, battle.dice).id)
        battle.say("floor", f"The floors of {len(areas)} sections are set.")


@FOOTING.handler_at(-10)
def offer_floors(event: SideEvent[Game], buttons: tuple[SideButton, ...]) -> tuple[SideButton, ...]:
    return (
        *buttons,
        ReportButton("new-section", "Enter a new section", _new_section),
        ReportButton("known-section", "Move onto a floor that is known", _known_section),
    )


def _new_section(event: SideEvent[Game]) -> None:
    floor = roll_floor(event.game, event.game.seats[event.side.id].dice)
    event.game.say("floor", f"A new section: {floor.name.lower()}. {floor.summary}".strip())
    _stand_on(event, floor)


def _known_section(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    kinds = (kind for kind in game.rules.all(TERRAIN) if "floor" in kind.tags or kind.covers)
    options = [Option(kind.id, kind.name, kind, kind.summary) for kind in kinds]
    _stand_on(event, game.choose(side.id, RollLabel("which-floor", "Which floor?"), options))


def _stand_on(event: SideEvent[Game], floor: Terrain) -> None:
    """So that their target numbers allow for it."""
    for model in pick(event, f"{floor.name}: who ends his move there?"):
        model.state = moved_onto(model, terms.ON.about(floor))
        event.game.say("floor", f"{model.name} is now on: {floor.name.lower()}.", model)
