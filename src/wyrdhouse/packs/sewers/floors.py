"""Each section of the sewers has a floor, which is rolled beforehand or when it is entered."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Area, Point
from wyrdhouse.battle.terrain import TERRAIN, Terrain
from wyrdhouse.battle.tracker.buttons import ReportButton, SideButton, adds_to
from wyrdhouse.battle.triggers import HAS_MOVED, SIDE_DEPLOYED, SIDE_MUSTERS, Event, SideEvent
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
    why = RollLabel("floor", "The section's floor")
    return game.rules.get(TERRAIN, dice.table(chart.table, why))


def _unknown_floors(battle: Battle, areas: Iterable[Area]) -> list[Area]:
    return [area for area in areas if battle.terrain_of(area) == SECTION]


def _roll_floors(battle: Battle, model: Model, areas: Iterable[Area]) -> None:
    for area in _unknown_floors(battle, areas):
        floor = roll_floor(battle, battle.dice)
        battle.lay_ground(area, floor.id)
        battle.say("floor", f"{model.name} enters a new section: {floor.name.lower()}.", model)


@SIDE_DEPLOYED.handler
def roll_starting_floors(event: SideEvent[Game]) -> None:
    def roll(battle: Battle) -> None:
        for model in battle.models.forces(event.side.id):
            _roll_floors(battle, model, battle.table.ground_at(model.at))

    text = f"{event.side.name}: before you move, report the floors that you start on."
    event.game.space.carry_out(None, text, roll)


@HAS_MOVED.handler_at(-10)
def roll_floor_on_arrival(event: Event[Battle]) -> None:
    if event.model.present:
        _roll_floors(event.game, event.model, event.game.table.ground_at(event.model.at))


@STRIDES.handler_at(-10)
def roll_floors_on_the_way(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    if stop is None:
        _roll_floors(move_leg.battle, move_leg.model, move_leg.leg.ground)
    return stop


@SIDE_MUSTERS.handler
def roll_every_floor(event: SideEvent[Game]) -> None:
    def roll(battle: Battle) -> None:
        areas = _unknown_floors(battle, battle.table.board.areas)
        for area in areas:
            battle.lay_ground(area, roll_floor(battle, battle.dice).id)
        battle.say("floor", f"The floors of {len(areas)} sections are set.")

    if event.side is event.game.progress.sides[0]:
        event.game.space.carry_out(None, "Agree on every section's floor before you deploy.", roll)


@adds_to(FOOTING, -10)
def offer_floors(_: SideEvent[Game]) -> Iterator[SideButton]:
    yield ReportButton("new-section", "Enter a new section", _new_section)
    yield ReportButton("known-section", "Move onto a floor that is known", _known_section)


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
    """Ask who stands on the floor, so that their target numbers allow for it."""
    for model in pick(event, f"{floor.name}: who ends his move there?"):
        model.state = moved_onto(model, terms.ON.about(floor))
        event.game.say("floor", f"{model.name} is now on: {floor.name.lower()}.", model)
