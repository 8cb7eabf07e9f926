"""The simulated table: scenery, sight and routes, in inches. No rule lives here.

A `Board` is plain scenery, seeded by `city` or read from a file. A `Tabletop` answers questions
about one board, and is shared between battles.

A route is a list of legs that walk, use a ladder, climb, jump down or leap a gap, as the model's
`Mobility` allows. A walk is split where its ground changes, so that the rules can charge for it and
test on it. Routes run through the table's `spots`, several hundred places at corners, windows,
ladders, edges and on open ground, and are then pulled taut. A move never ends on a ladder, in a
wall or on another base: it is shortened until it fits.

`Estimates` holds the rough distance and sight between every two spots. Bots plan with it, but no
ruling rests on it.
"""

from wyrdhouse.battle.table.board import (
    Area,
    Board,
    Building,
    Floor,
    Opening,
    Solid,
    Stairway,
    Wall,
)
from wyrdhouse.battle.table.city import Layout, city
from wyrdhouse.battle.table.geometry import Base, Body, Point, gap, rectangle
from wyrdhouse.battle.table.route import Leg, LegKind, Mobility, Route
from wyrdhouse.battle.table.scenery import Drop
from wyrdhouse.battle.table.sight import Sight
from wyrdhouse.battle.table.table import Tabletop, per_table

__all__ = [
    "Area",
    "Base",
    "Board",
    "Body",
    "Building",
    "Drop",
    "Floor",
    "Layout",
    "Leg",
    "LegKind",
    "Mobility",
    "Opening",
    "Point",
    "Route",
    "Sight",
    "Solid",
    "Stairway",
    "Tabletop",
    "Wall",
    "city",
    "gap",
    "per_table",
    "rectangle",
]
