"""Whatever is thrown at a parser, it reads it or raises `InputError`: never a traceback."""

import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.samples import PACK, SAMPLES, roster_read
from tests.support.mangling import ODD_VALUES, mangled, senseless
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.dice import TWO_D6, Choice, Number, Option, Pick, Roll, RollLabel, Throw
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import write_roster
from wyrdhouse.formats.text import decode
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.rules import Modifier, typed
from wyrdhouse.warband import legality, prices
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

KINDS = [pytest.param(kind, marks=[pytest.mark.slow] * (kind == "pack")) for kind in SAMPLES]
"""A pack is compiled with the whole game."""


def is_read(read, text):
    """A file's refusal names the line."""
    try:
        read(text)
    except InputError as error:
        assert error.place or "cannot drop" in error.cause or "clash" in error.cause  # noqa: PT017
        str(error).encode()
        return False
    return True


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_a_mangled_file(kind, data):
    text, read = SAMPLES[kind]
    is_read(read, data.draw(mangled(text)))


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_a_well_formed_but_senseless_file(kind, data):
    text, read = SAMPLES[kind]
    is_read(read, json.dumps(data.draw(senseless(yaml.safe_load(text))), indent=1))


@given(st.sampled_from(["roster", "toolheim"]).flatmap(lambda kind: mangled(SAMPLES[kind][0])))
def test_a_mangled_roster_that_is_read_can_be_checked_and_saved(text):
    if is_read(roster_read, text):
        band = Band(ruleset(), roster_read(text).roster)
        legality.problems(band, new=True)
        again = Band(ruleset(), roster_read(write_roster(band.roster, ruleset())).roster)
        assert [each.profile for each in again.sheets] == [each.profile for each in band.sheets]
        assert prices.cost(again).value == prices.cost(band).value
        assert rating(again).value == rating(band).value


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\0"]), st.binary())
def test_any_bytes(start, rest):
    is_read(lambda data: decode(data, "file").encode(), start + rest)


@given(mangled("100+2D6x10-1"))
def test_a_mangled_roll(text):
    with suppress(InputError):
        roll = Roll.parse(text)
        assert Roll.parse(str(roll)) == roll
        assert list(roll.totals()) == sorted(roll.chances())


@given(mangled("{stat: S, add: 1, when: [melee, not has.shield, {any: [hero, {not: leader}]}]}"))
def test_a_mangled_condition(text):
    is_read(lambda each: typed(Modifier, read_yaml(each, "file")), text)


@given(
    mangled("undead/vampire WS4 S=4, two gromril swords, light armour, step aside, in the street")
)
def test_a_mangled_warrior(text):
    with suppress(InputError):
        odds.warrior(text, ruleset())


@pytest.mark.slow
@given(mangled("buckner,-buckner.short-sword,core.misfires"), mangled("ours.picks:price=3"))
def test_a_mangled_selection(rules, setting):
    with suppress(InputError):
        ruleset(rules, prefer=[rules])
    with suppress(InputError):
        ruleset(settings=[setting], pack=PACK)


@pytest.mark.parametrize("answer", ODD_VALUES, ids=ascii)
def test_any_answer_to_any_question(answer):
    why, options = RollLabel("", ""), [Option("x", "X", 1), Option("y", "Y", 2)]
    for asked in (
        Choice(why, options),
        Pick(why, options, 1, 2),
        Number(why, 0, 2),
        Throw(why, TWO_D6),
    ):
        with suppress(InputError):
            asked.read(answer)
            assert asked.describe(answer)


@given(mangled("3, 5"), st.sampled_from([TWO_D6, Roll(2, 20)]))
def test_mangled_dice_as_a_player_types_them(text, roll):
    from wyrdhouse.web.postbattle.questions import typed_faces

    with suppress(InputError):
        faces = Throw(RollLabel("", ""), roll).read(typed_faces(text, roll.sides))
        assert len(faces) == roll.count
        assert all(1 <= face <= roll.sides for face in faces)
