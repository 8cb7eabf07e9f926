"""The places that scenarios speak of, found on any board: a city, a sewer or a club's own."""

from collections.abc import Sequence
from math import dist

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import EDGES, edge_zone
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Marker
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Building, Point, Tabletop, gap, per_table
from wyrdhouse.battle.table.geometry import RADIUS, Base
from wyrdhouse.rules import Stat

BAGGAGE = Stat("baggage", "It is no warrior, and counts for no objective")

ANYWHERE = Zone("wherever there is room", lambda *_: True)

_AT_HAND = 0.5
"""Inches from his base within which he touches a counter, or the edge of the table."""
_SQUARE = 6.0
_MOST_SQUARES = 9


@per_table
def sites(table: Tabletop) -> tuple[Building, ...]:
    """The buildings that can be entered, from the middle outward; with none, squares of ground."""
    entered = [each for each in table.board.buildings if floor_of(table, each)]
    centre = table.board.centre
    return tuple(sorted(entered or _squares(table), key=lambda each: dist(each.centre, centre)))


def _squares(table: Tabletop) -> list[Building]:
    middles: list[Point] = []
    for at in sorted(table.spots, key=lambda at: dist(at, table.board.centre)):
        if not at.z and all(dist(at, other) >= 1.5 * _SQUARE for other in middles):
            middles.append(at)
    return [_square(number, at) for number, at in enumerate(middles[:_MOST_SQUARES], 1)]


def _square(number: int, at: Point) -> Building:
    west, north = (max(0.0, inches - _SQUARE / 2) for inches in at[:2])
    east, south = at.x + _SQUARE / 2, at.y + _SQUARE / 2
    outline = ((west, north), (east, north), (east, south), (west, south))
    return Building(id=f"square-{number}", name=f"marked square {number}", outline=outline)


@per_table
def floor_of(table: Tabletop, site: Building) -> tuple[Point, ...]:
    """Places to stand on its ground floor, the most central first."""
    inside = (at for at in table.spots if not at.z and not table.distance_to(site, at))
    return tuple(sorted(inside, key=lambda at: dist(at, site.centre)))


def warriors(game: Game, side: str) -> list[Model]:
    """Those of a side's models on the table who count for an objective."""
    return [model for model in game.models.forces(side) if not model.value(BAGGAGE)]


def inside(battle: Battle, site: Building) -> list[Model]:
    return [
        model for model in battle.models.present if not battle.table.distance_to(site, model.at)
    ]


@per_table
def edge_spots(table: Tabletop, edge: str) -> tuple[Point, ...]:
    """The places nearest to an edge that can be walked to. Underground, rock may line it."""
    board, start = table.board, floor_of(table, sites(table)[0])[0]
    along, across = (board.width, board.depth) if edge in EDGES[::2] else (board.depth, board.width)
    for step in range(int(across)):
        inset = step + RADIUS + 0.1
        depth = inset if edge in ("north", "west") else across - inset
        row = (
            Point(each, depth) if edge in EDGES[::2] else Point(depth, each)
            for each in range(1, int(along))
        )
        if places := tuple(at for at in row if table.fits(at) and table.route(start, at)):
            return places
    return (start,)


def from_edge(table: Tabletop, at: Point, edge: str) -> float:
    """Inches by which a place is short of the nearest that one can get to an edge."""
    index = EDGES.index(edge)
    return (
        table.board.from_edge(at)[index] - table.board.from_edge(edge_spots(table, edge)[0])[index]
    )


def walks_off(battle: Battle, model: Model, edge: str) -> bool:
    """Whether a move of his own choosing has brought him to that edge."""
    is_his_move = model.side in battle.progress.active and model.steady and not model.foes
    return is_his_move and not model.at.z and from_edge(battle.table, model.at, edge) <= _AT_HAND


def within_reach(battle: Battle, model: Model, kind: str) -> list[Marker]:
    """The loose counters of a kind that he could pick up where he stands."""
    loose = loose_markers(battle, kind) if model.steady else ()
    return [marker for marker in loose if dist(model.at, marker.at) <= model.radius + _AT_HAND]


def loose_markers(battle: Battle, kind: str) -> list[Marker]:
    return [marker for marker in battle.markers(kind) if marker.carrier is None]


def clear_of(models: Sequence[Model], inches: float, text: str, zone: Zone = ANYWHERE) -> Zone:
    def holds(table: Tabletop, at: Point) -> bool:
        return zone.holds(table, at) and all(
            gap(Base(at, RADIUS), model) >= inches for model in models
        )

    return Zone(text, holds)


def deploy_in(battle: Battle, side: str, models: Sequence[Model], *zones: Zone) -> None:
    """Those for whom one zone has no room take the next, so that nobody is left off the table."""
    battle.space.place_in(side, models, *zones, ANYWHERE)


def deploy_by_edge(
    battle: Battle, side: str, models: Sequence[Model], edge: str, inches: float
) -> None:
    """A cramped edge gives way, a strip at a time."""
    strips = (edge_zone(edge, inches * times) for times in (1, 2, 3, 6))
    deploy_in(battle, side, models, *strips)
