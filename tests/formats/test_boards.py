import re
from pathlib import Path

import pytest

from wyrdhouse.battle.table import Layout, Point, Tabletop, city
from wyrdhouse.errors import InputError
from wyrdhouse.formats.boards import read_board
from wyrdhouse.formats.yaml_writer import write_yaml

SQUARE = "[[2, 2], [6, 2], [6, 6], [2, 6]]"


@pytest.mark.parametrize("layout", Layout)
def test_a_whole_city_can_be_given_as_a_file(layout):
    board = city(5, layout, "difficult")
    assert read_board(write_yaml(board.model_dump(mode="json")), "board.yaml") == board


def test_the_documented_board_can_be_climbed():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    example = re.search(r"## Boards.*?```yaml\n(.*?)```", page, re.DOTALL)[1]
    table = Tabletop(read_board(example, "board.yaml", {"difficult"}))
    assert table.route(Point(1, 1), Point(10, 9, 3)).end.z == 3


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "empty"),
        ("- 4", 1, "name: value"),
        ("width: 4000", 1, "less than or equal to 96"),
        ("depth: 20\nwidth: nan", 2, "width"),
        ("wals: []", 1, "did you mean walls"),
        ("walls:\n- {start: [1, 1], end: [1, 1], height: 2}", 2, "away from its start"),
        ("walls:\n-\n- {start: [1, 1], end: [60, 1], height: 2}", 3, "off the board"),
        (
            "walls: {start: [1, 1], end: [3, 1], height: 2, openings: [{start: 1, width: 2}]}",
            1,
            "past the end",
        ),
        (f"areas:\n- id: a\n  terrain: dificult\n  outline: {SQUARE}", 3, "did you mean difficult"),
        (f"areas:\n- {{id: a, terrain: difficult, z: 2, outline: {SQUARE}}}", 2, "no floor"),
        ("areas:" + f"\n- {{id: a, terrain: difficult, outline: {SQUARE}}}" * 2, 3, "two areas"),
        ("ladders:\n- foot: [3, 3, 0]\n  top: [4, 3, 3]", 3, "nobody can stand"),
        ("walls:" + "\n- {start: [1, 1], end: [3, 1], height: 2}" * 401, 402, "limit of 400"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_board_gets_its_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=f"^b.yaml:{line}: .*{cause}"):
        read_board(text, "b.yaml", {"difficult"})
