"""The simulated table: scenery, sight and routes, in inches. No rule lives here."""

from wyrdhouse.battle.table.board import (
    Area,
    Board,
    Building,
    Floor,
    Ladder,
    Margins,
    Opening,
    Solid,
    Wall,
)
from wyrdhouse.battle.table.city import Layout, city, city_table
from wyrdhouse.battle.table.geometry import Base, Body, Point, distance, gap, rectangle
from wyrdhouse.battle.table.route import Gait, Leg, Route, Ways
from wyrdhouse.battle.table.scenery import Drop
from wyrdhouse.battle.table.sight import Sight
from wyrdhouse.battle.table.survey import Survey
from wyrdhouse.battle.table.table import Table

__all__ = [
    "Area",
    "Base",
    "Board",
    "Body",
    "Building",
    "Drop",
    "Floor",
    "Gait",
    "Ladder",
    "Layout",
    "Leg",
    "Margins",
    "Opening",
    "Point",
    "Route",
    "Sight",
    "Solid",
    "Survey",
    "Table",
    "Wall",
    "Ways",
    "city",
    "city_table",
    "distance",
    "gap",
    "rectangle",
]
