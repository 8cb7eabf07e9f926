"""Boards as YAML files. `docs/formats.md` describes the fields."""

from collections.abc import Collection

from wyrdhouse.battle.table import Board, Point, Tabletop
from wyrdhouse.battle.table.geometry import extent
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.names import as_id, unknown
from wyrdhouse.rules import Node, typed
from wyrdhouse.rules.normaliser import Normaliser, normalise_keys, spelling_of

MOST_PIECES = 400
"""This limits the pieces of any one sort. A seeded city has about 70 walls."""
MOST_HEIGHTS = 12
LARGEST_FLOORS = 2400
"""These square inches of upper floor are a whole 4' board. Routes slow with their cube."""


def read_board(text: str, name: str, terrains: Collection[str] | None = None) -> Board:
    """Read a board. Given the ruleset's kinds of terrain, it refuses any other."""
    document = read_yaml(text, name)
    if not document.mapping():
        raise document.error("this board is empty: give at least its width and depth")
    written = normalise_keys(document, spelling_of(Board.model_fields))
    fields = {key: _as_list(key, node) for key, node in written.items()}
    document = Normaliser().normalise(document.holding(fields), Board)
    board = typed(Board, document)
    board = board.but(areas=tuple(area.but(terrain=as_id(area.terrain)) for area in board.areas))
    _check_on_board(board, document)
    _check_ids(board, document, terrains)
    _check_heights(board, document)
    return board


def _as_list(key: str, node: Node) -> Node:
    field = Board.model_fields.get(key)
    if field is None or field.default != ():
        return node
    pieces = tuple(piece for piece in node.elements() if piece.value is not None)
    if len(pieces) > MOST_PIECES:
        raise pieces[MOST_PIECES].error(f"over the limit of {MOST_PIECES} {key}")
    return node.holding(pieces)


def _check_on_board(board: Board, document: Node) -> None:
    for sort in ("buildings", "walls", "floors", "areas", "solids"):
        for number, piece in enumerate(getattr(board, sort)):
            for x, y in (piece.start, piece.end) if sort == "walls" else piece.outline:
                if x > board.width or y > board.depth:
                    size = f'{board.width:g}" by {board.depth:g}"'
                    cause = f"[{x:g}, {y:g}] is off the board, which is {size}"
                    raise document.nearest((sort, number)).error(cause)


def _check_ids(board: Board, document: Node, terrains: Collection[str] | None) -> None:
    for sort, pieces in (("buildings", board.buildings), ("areas", board.areas)):
        ids = [piece.id for piece in pieces]
        for number, each in enumerate(ids):
            if each in ids[:number]:
                raise document.nearest((sort, number)).error(f"two {sort} have the id {each!r}")
    for number, area in enumerate(board.areas):
        if terrains is not None and area.terrain not in terrains:
            place = document.nearest(("areas", number, "terrain"))
            raise place.error(unknown("terrain", area.terrain, terrains))


def _check_heights(board: Board, document: Node) -> None:
    heights = {0.0, *(floor.z for floor in board.floors)}
    floors = document.nearest(["floors"])
    if len(heights) > MOST_HEIGHTS:
        raise floors.error(f"over the limit of {MOST_HEIGHTS} heights of floor")
    if sum(extent(floor.outline) for floor in board.floors) > LARGEST_FLOORS:
        raise floors.error(f"over the limit of {LARGEST_FLOORS:,} square inches of floors")
    for number, area in enumerate(board.areas):
        if area.z not in heights:
            raise document.nearest(("areas", number)).error(f'no floor is {area.z:g}" up')
    table = Tabletop(board)
    for number, ladder in enumerate(board.ladders):
        for end, at in (("foot", ladder.foot), ("top", ladder.top)):
            if not table.fits(Point(*at)):
                raise document.nearest(("ladders", number, end)).error(
                    f"nobody can stand at this ladder's {end}: "
                    'it needs a floor at that height, and 0.5" from any wall or edge'
                )
