from xml.etree.ElementTree import fromstring

from wyrdhouse.battle.log import LogEntry, Token
from wyrdhouse.battle.table import Board, Building, Point, city, rectangle
from wyrdhouse.render.table import Picture

GRETA = Token("greta", "Greta", "first", Point(3, 4), 0.5, "standing", 2)
RAT = Token("rat", "Rat", "second", Point(9, 4), 0.5, "standing", 1)
SIDES = {"first": "Blades", "second": "Clan"}
EVENTS = [
    LogEntry(0, "setup", "deploy", "", tokens=(GRETA, RAT)),
    LogEntry(1, "shooting", "shot", "", model="rat", target="greta", path=(RAT.at, GRETA.at)),
    LogEntry(
        2,
        "movement",
        "charge",
        "",
        model="greta",
        path=(GRETA.at, Point(8, 4)),
        tokens=(GRETA._replace(at=Point(8, 4)),),
    ),
    LogEntry(2, "combat", "fight", "", tokens=(RAT._replace(at=None),)),
]


def having(svg, css_class):
    return [e for e in fromstring(svg).iter() if css_class in e.get("class", "").split()]


def test_each_turn_shows_its_own_tokens_and_marks():
    first, second = (Picture(Board(), SIDES).at_turn(EVENTS, turn) for turn in (1, 2))
    assert [e.get("data-id") for e in having(first, "token")] == ["greta", "rat"]
    assert [e.get("class") for e in having(first, "mark")] == ["mark shot"]
    assert [e.get("transform") for e in having(second, "token")] == ["translate(8 4)"]
    assert [e.get("class") for e in having(second, "mark")] == ["mark charge"]


def test_a_token_shows_side_state_and_wounds():
    picture = Picture(Board(), SIDES)
    looks = [GRETA, *(GRETA._replace(state=state) for state in ("stunned", "knocked-down"))]
    looks.append(GRETA._replace(side="second"))
    shapes = {str([e.attrib for e in fromstring(picture.token(t)).iter()][1:]) for t in looks}
    assert len(shapes) == len(looks)
    assert len(having(picture.token(GRETA), "wound")) == 2
    assert picture.token(GRETA._replace(at=None)) == picture.mark(EVENTS[0], []) == ""


def test_all_the_scenery_is_drawn():
    board = city(1, "city", "difficult")
    svg = Picture(board).svg()
    assert len(having(svg, "ladder")) == len(board.ladders)
    assert len(having(svg, "floor") + having(svg, "walkway")) == len(board.floors)
    assert len(having(svg, "area")) == len(board.areas)


def test_names_stay_text():
    name = '"><b>Łukasz</b> & co'
    typed = name + "\x00\x1b\ud800"
    board = Board(
        name=typed, buildings=(Building(id=typed, name=typed, outline=rectangle(1, 1, 5, 5)),)
    )
    root = fromstring(Picture(board, {"first": typed}).svg([GRETA._replace(id=typed, name=typed)]))
    assert not [element for element in root.iter() if element.tag.endswith("}b")]
    assert name + "\ufffd" * 3 in root.itertext()
