"""No text is lost to a sign that means something else in YAML."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.samples import roster_read
from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import decode
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.formats.yaml_writer import write_yaml

NAMES = ["Rat #2", "#1 Fan", "!Kung Joe", "&Co", "*Ulla*", "'Ard Zog", '"Mad" Ulla', "@home", "!"]
LAYOUTS = ["  - name: {}\n    type: Champion\n", "  - {{name: {}, type: Champion}}\n"]


def heroes(lines):
    return roster_read(f"list: Reikland\nheroes:\n{lines}")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_survives_its_signs(name, layout):
    roster, warnings = heroes(layout.format(name) + layout.format("Da Boyz'"))
    assert ([each.name for each in roster.warriors], warnings) == ([name, "Da Boyz'"], ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name: &n Ulla\ntitle: *n", {"name": "Ulla", "title": "Ulla"}),
        ("name: !!str No", {"name": "No"}),
        ("name: Ulla # the 2nd\ngold: 5 #2", {"name": "Ulla", "gold": "5"}),
        ("name: 'Ulla' #2", {"name": "Ulla"}),
        ("name: 'Ulla\n  aka: Bold'", {"name": "Ulla aka: Bold"}),
        ("a: {name: Ulla} #2", {"a": {"name": "Ulla"}}),
        ("a: {é😀: , b : , 'c':}", {"a": {}}),
        ("notes: |\n  name: 'Ard #2", {"notes": "name: 'Ard #2"}),
    ],
)
def test_a_sign_that_is_meant_as_yaml_stays_so(text, meant):
    assert read_yaml(text, "file").plain() == meant


@given(st.lists(st.sampled_from([*NAMES, "name:", "\n", "–", "•", "-", "'", "x" * 60]), min_size=1))
def test_what_we_write_reads_back(pieces):
    text = " ".join(pieces).strip() or "x"
    written = write_yaml({"heroes": [{"name": text, "gear": ({"name": text},)}]})
    meant = {"heroes": [{"name": text, "gear": [{"name": text}]}]}
    assert read_yaml(written, "file").plain() == meant


def test_a_comment_that_may_be_part_of_a_name_is_warned_of():
    _, (warning,) = heroes(LAYOUTS[0].format("Rat #two"))
    assert warning.startswith("line 3: '#two' is read as a comment")


def test_in_a_roster_text_after_a_comma_joins_the_value_before_it():
    roster, warnings = heroes("  - {name: Ulla, the Red, type: Champion, gear: sword, helmet}")
    clean, _ = heroes("  - {name: 'Ulla, the Red', type: Champion, gear: [sword, helmet]}")
    assert roster == clean
    assert warnings == tuple(
        f"line 3: {each!r} is read as part of the value before it" for each in ("the Red", "helmet")
    )


def test_braces_around_a_rosters_text_hold_that_text():
    roster, _ = heroes("  - {type: Champion, notes: {owes 1,000, at least}}")
    assert roster.warriors[0].notes == "owes 1,000, at least"


@pytest.mark.parametrize("hero", ["{Ulla, type: Champion}", "{type: Champion, gear: [axe], Ulla}"])
def test_text_with_no_value_to_join_is_refused(hero):
    with pytest.raises(InputError, match=r"^band.yaml:3: 'Ulla' is not 'key: value'"):
        heroes(f"  - {hero}")


@pytest.mark.parametrize("bullet", ["  – ", "  • ", "•\t", "  \uf0b7 "])
def test_a_bullet_is_a_dash_except_within_a_text(bullet):
    text = f"a:\n{bullet}b\n{bullet}c\nnotes: |\n  So:\n  • one\nd:\n{bullet}e"
    assert read_yaml(text, "file").plain() == {"a": ["b", "c"], "notes": "So:\n• one", "d": ["e"]}


@pytest.mark.parametrize(
    ("name", "encoding", "is_garbled"),
    [
        ("Ольга", "cp1251", True),
        ("Лев", "cp1251", True),
        ("さくら", "shift_jis", True),
        ("太郎", "shift_jis", True),
        ("Michał", "cp1250", True),
        ("Ольга", "utf-8", False),
        ("Þórð “Müßig” Pääkkönen… ¿qué? £5", "cp1252", False),
    ],
)
def test_a_roster_in_another_encoding_is_warned_of(name, encoding, is_garbled):
    _, warnings = heroes(decode(LAYOUTS[0].format(name).encode(encoding), "file"))
    doubt = "line 3: read as Windows-1252; save it as UTF-8 if names look wrong"
    assert warnings == ((doubt,) if is_garbled else ())
