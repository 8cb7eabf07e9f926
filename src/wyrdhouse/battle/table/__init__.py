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

from wyrdhouse.battle.table.board import Area as Area
from wyrdhouse.battle.table.board import Board as Board
from wyrdhouse.battle.table.board import Building as Building
from wyrdhouse.battle.table.board import Floor as Floor
from wyrdhouse.battle.table.board import Opening as Opening
from wyrdhouse.battle.table.board import Solid as Solid
from wyrdhouse.battle.table.board import Stairway as Stairway
from wyrdhouse.battle.table.board import Wall as Wall
from wyrdhouse.battle.table.city import Layout as Layout
from wyrdhouse.battle.table.city import city as city
from wyrdhouse.battle.table.geometry import Base as Base
from wyrdhouse.battle.table.geometry import Body as Body
from wyrdhouse.battle.table.geometry import Point as Point
from wyrdhouse.battle.table.geometry import gap as gap
from wyrdhouse.battle.table.geometry import rectangle as rectangle
from wyrdhouse.battle.table.route import Leg as Leg
from wyrdhouse.battle.table.route import LegKind as LegKind
from wyrdhouse.battle.table.route import Mobility as Mobility
from wyrdhouse.battle.table.route import Route as Route
from wyrdhouse.battle.table.scenery import Drop as Drop
from wyrdhouse.battle.table.sight import Sight as Sight
from wyrdhouse.battle.table.table import Tabletop as Tabletop
from wyrdhouse.battle.table.table import per_table as per_table
