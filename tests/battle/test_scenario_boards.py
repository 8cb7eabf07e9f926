"""The board that a scenario describes, and what its terrain does to sight and movement."""

from math import dist
from random import Random
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from tests.support.battles import legal, order, staged
from tests.support.reacting import bands, club
from tests.support.rules import ruleset
from wyrdhouse.battle.boards import board_for
from wyrdhouse.battle.scenarios.scenery import LANDSCAPE
from wyrdhouse.battle.seeding import table_for
from wyrdhouse.battle.table import Base, Mobility, Point, Sight
from wyrdhouse.battle.table.geometry import to_outline
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.errors import InputError
from wyrdhouse.render.table import Picture
from wyrdhouse.render.words.scenery import board_sentences

RIVER = "{terrain: deep-water, at: '(0, 18) to (48, 24)', crossings: 1}"


def scenario(fields, *packs):
    return club(f"add: {{scenario.ours: {{{fields}}}}}", *packs)


def board(fields, seed=1):
    return board_for(scenario(fields), "ours", "street", seed)


def bare(*pieces):
    rules = scenario(f"layout: open-ground, scenery: [{', '.join(pieces)}]")
    return rules, table_for(rules, "ours", "street", 1)


def outlines(board):
    return [each.outline for each in (*board.buildings, *board.areas, *board.solids)]


@pytest.mark.parametrize(("written", "size"), [("72x48", (72, 48)), ("4' by 2'", (48, 24))])
def test_the_city_fills_a_table_of_any_size(written, size):
    found = board(f"table_size: {written}")
    xs, ys = zip(*(corner for each in outlines(found) for corner in each), strict=True)
    assert (found.width, found.depth) == size
    assert size[0] - 12 < max(xs) <= size[0]
    assert size[1] - 12 < max(ys) <= size[1]


@pytest.mark.parametrize("layout", ["city", "country", "jungle"])
def test_nothing_is_put_on_ground_that_is_kept_clear(layout):
    for seed in range(3):
        found = board(f"layout: {layout}, kept_clear: within 8 of centre", seed)
        assert min(to_outline(24, 24, each) for each in outlines(found)) > 8
        assert all(dist((24, 24), wall.start) > 8 for wall in found.walls)


def test_patches_are_scattered_over_their_place_and_houses_make_way():
    fields = "scenery: {terrain: swamp, number: 4, across: 4, at: in north half}"
    found = board(fields)
    swamps = [area.outline for area in found.areas if area.terrain == "swamp"]
    assert len(swamps) == 4
    assert all(min(y for _, y in each) < 24 for each in swamps)
    assert all(to_outline(*c, b.outline) for each in swamps for c in each for b in found.buildings)
    assert found == board(fields) != board(fields, 2)


def test_a_named_building_stands_at_its_place():
    _, table = bare("{building: Watchtower, at: '(30, 12)', storeys: 2, across: 7}")
    assert table.building_at(Point(30, 12)).name == "Watchtower"
    assert sorted(table.levels) == [0, 2.5, 5]


def test_deep_water_is_crossed_only_by_its_bridge():
    _, table = bare(RIVER)
    route = table.route(Point(4, 16), Point(4, 26))
    assert not table.fits(Point(4, 20))
    assert {area.terrain for leg in route.legs for area in leg.ground} == {"bridge"}
    assert route.length > 37
    assert table.sight(Base(Point(4, 16)), Base(Point(4, 26))) is Sight.CLEAR


@pytest.mark.parametrize(("x", "reached"), [(4, 20), (24, 22)])
def test_a_river_is_waded_at_half_speed_but_not_under_a_bridge(x, reached):
    rules, table = bare(RIVER.replace("deep-water", "river"))
    battle = staged(*bands(rules), table=table, a1=(x, 18))
    order(battle, "a1", "walk", (x, 23))
    assert battle.models["a1"].at.y == pytest.approx(reached)


def test_a_high_wall_is_passed_by_its_gate():
    _, table = bare("{wall: high, at: '(14, 14) to (34, 34)'}")
    assert table.route(Point(24, 10), Point(24, 24)).length == pytest.approx(14)
    assert table.route(Point(24, 38), Point(24, 24)).length > 40


@pytest.mark.parametrize(
    ("viewer", "target", "sight"),
    [
        ((10, 24), (38, 24), Sight.NONE),
        ((10, 24), (24, 24), Sight.COVER),
        ((24, 24), (38, 24), Sight.CLEAR),
        ((10, 10), (38, 10), Sight.CLEAR),
        ((10, 24, 9), (46, 24), Sight.CLEAR),
    ],
)
def test_woods_give_cover_and_hide_what_lies_behind_them(viewer, target, sight):
    _, table = bare("{terrain: woods, at: within 4 of centre}")
    assert table.sight(Base(Point(*viewer)), Base(Point(*target))) is sight


def test_a_warrior_may_hide_in_woods():
    rules, table = bare("{terrain: woods, at: within 4 of centre}")
    battle = staged(*bands(rules), table=table, a1=(24, 24), b1=(24, 40))
    assert "hide" in legal(battle, "moves", "a1")
    order(battle, "a1", "hide", (24, 25))
    assert battle.models["a1"].hidden


@pytest.mark.slow
@pytest.mark.parametrize("layout", [each.id for each in ruleset().all(LANDSCAPE)])
def test_a_landscape_can_be_walked_surveyed_and_drawn(layout):
    rules, random = scenario(f"layout: {layout}"), Random(1)
    table = table_for(rules, "ours", "street", 1)
    estimates = table.estimates
    assert np.isfinite(estimates.inches(Mobility())).all()
    pairs = [random.sample(range(len(estimates.points)), 2) for _ in range(300)]
    true = [table.sight(*(Base(estimates.points[spot]) for spot in pair)) for pair in pairs]
    assert np.mean(np.array(true) == [estimates.sight[a, b] for a, b in pairs]) > 0.9
    svg = fromstring(Picture(table.board, {}, {t.id: t for t in rules.all(TERRAIN)}).svg())
    assert len(svg.findall(".//*[@data-area]")) == len(table.board.areas)


@pytest.mark.parametrize(
    ("fields", "name"),
    [("kept_clear: within 6 of centre", "Sewers 1"), ("layout: country", "Country 1")],
)
def test_only_a_board_of_its_own_takes_the_place_of_the_settings(fields, name):
    assert board_for(scenario(fields, "sewers.tunnels"), "ours", "sewers", 1).name == name


def test_the_board_is_put_into_words():
    rules = scenario(f"table_size: 48x72, scenery: [{RIVER}, {{terrain: swamp, number: D3}}]")
    size, river, swamp = board_sentences(rules, rules.entry("scenario.ours"))
    assert '72" from north to south' in size
    assert river.endswith('18" to 24" from the north edge, with 1 crossing.')
    assert swamp == 'Swamp: D3 pieces, each about 6" across.'


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("layout: contry", "country"),
        ("table_size: 200x48", 'from 24" to 96"'),
        ("table_size: large", "as in 72x48"),
        ("layout: street, table_size: 6x4", "has no room for"),
        ("kept_clear: within 8 of own edge", "built before the game"),
        ("scenery: {terrain: swamp, building: Mill}", "exactly one of"),
        ("scenery: {terrain: swamp, at: over 8 from any edge}", "give a 'number'"),
        ("scenery: {terrain: river, number: 2, crossings: 1}", "has 'crossings'"),
    ],
)
def test_a_board_that_cannot_be_built_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        scenario(fields)


def test_scenery_off_the_table_earns_a_warning():
    (warning,) = scenario("scenery: {terrain: swamp, at: '(60, 10)'}").warnings
    assert 'no part of its table of 48" by 48"' in warning
