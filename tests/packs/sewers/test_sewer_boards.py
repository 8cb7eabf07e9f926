"""Seeded sewer boards, and their picture."""

from xml.etree.ElementTree import fromstring

import pytest

from tests.support.battles import order
from tests.support.rules import ruleset
from tests.support.sewers import below, paved
from tests.support.warbands import reikland
from wyrdhouse.battle.table import Layout, Point, Tabletop
from wyrdhouse.battle.table.geometry import extent
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.sewers.boards import SECTION, sewer
from wyrdhouse.render.table import Picture


@pytest.mark.parametrize("layout", Layout)
def test_sections_and_rock_tile_the_board(layout):
    for seed in range(30):
        board = sewer(seed, layout)
        dug = sum(extent(area.outline) for area in board.areas if area.terrain == SECTION)
        pillars = 4
        assert dug + sum(extent(solid.outline) for solid in board.solids) == 48 * 48 + pillars
        assert board == sewer(seed, layout) != sewer(seed + 1, layout)


@pytest.mark.parametrize(("seed", "layout"), [(1, "city"), (2, "centre"), (3, "street")])
def test_every_place_can_be_walked_to_from_the_middle_chamber(seed, layout):
    table = Tabletop(sewer(seed, Layout(layout)))
    middle = table.board.centre
    assert table.building_at(middle) == table.board.buildings[0]
    assert any(at.z for at in table.spots)
    assert all(table.route(middle, at) for at in table.spots)
    for y in (0.6, 47.4):
        assert any(table.fits(Point(x, y)) for x in range(48))


def test_the_picture_shows_a_floor_once_it_is_found_and_the_dark():
    with Scripted(floor=[1, 1]) as dice:
        band = reikland(rules=ruleset("sewers.floors"))
        battle = below(band, table=paved(west=12), dice=dice, a1=(10, 10))
        battle.models["a1"].sight = 7
        order(battle, "a1", "walk", (14, 10))
    sludge = battle.rules.entry("terrain.deep-sludge").colour
    before, after = (Picture.of(battle).at_turn(battle.log.entries, turn) for turn in (0, 1))
    assert (sludge in before, sludge in after) == (False, True)
    assert fromstring(after).find(".//{*}mask/{*}circle").get("r") == "7.5"
