"""What must hold on every seeded board."""

import os
import subprocess
import sys
from functools import cache
from itertools import pairwise
from math import dist
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wyrdhouse.battle.table import (
    Base,
    Layout,
    LegKind,
    Mobility,
    Point,
    Tabletop,
    city,
)
from wyrdhouse.battle.table.geometry import crossing

RUBBLE = "rubble"
ROUGH = Mobility(slow=((RUBBLE, 2.0),))
NIMBLE = ROUGH._replace(climb=5, jump=6, gap=3, risk=0)


@cache
def shared_table(seed, layout, rubble):
    return Tabletop(city(seed, layout, rubble))


tables = st.sampled_from(Layout).map(lambda layout: shared_table(1, layout, RUBBLE))
randoms = st.integers().map(Random)


def anywhere(table, random):
    while True:
        at = table.surface(random.uniform(0, 48), random.uniform(0, 48), random.uniform(0.1, 7))
        if table.fits(at):
            return at


def passes_through_a_wall(board, leg):
    """Judged from the board alone, at the height of a man's chest."""
    chest = leg.start.z + 1.01
    for wall in board.walls:
        share = crossing(wall.start, wall.end, leg.start, leg.end)
        if share is not None and wall.base < chest < wall.height:
            along = share * wall.length
            if not any(
                o.start < along < o.start + o.width and o.sill < chest < (o.lintel or 99) - 0.7
                for o in wall.openings
            ):
                return True
    return False


@pytest.mark.slow
@given(tables, randoms, st.sampled_from([ROUGH, NIMBLE]))
def test_routes_join_any_two_places_by_floors_and_doors(table, random, ways):
    for _ in range(10):
        start, end = anywhere(table, random), anywhere(table, random)
        route = table.route(start, end, ways)
        assert (route.start, route.end) == (start, end)
        assert all(a.end == b.start for a, b in pairwise(route.legs))
        for leg in (leg for leg in route.legs if leg.kind is LegKind.WALK):
            assert leg.length == pytest.approx(dist(leg.start, leg.end))
            assert not passes_through_a_wall(table.board, leg)
            x, y, z = leg.start.part_way(leg.end, random.random())
            assert table.surface(x, y, z + 0.1).z == z


@given(tables, randoms, st.floats(0, 14))
def test_a_move_is_paid_for_and_ends_on_a_free_place(table, random, inches):
    mover = Base(anywhere(table, random))
    route = table.route(mover.at, anywhere(table, random), ROUGH)
    crowd = [Base(at) for at in (route.upto(inches, ROUGH).end,) if dist(at, mover.at) > 1]
    straight = table.straight(mover, route.end, inches, crowd)
    assert straight.length <= inches + 1e-6
    for moved in (table.advance(route, inches, mover, ROUGH, crowd), straight):
        assert table.fits(moved.end, bodies=crowd)
    assert table.advance(route, inches, mover, ROUGH, crowd).cost(ROUGH) <= inches + 1e-5


@given(tables, randoms)
def test_a_lone_model_can_always_be_reached(table, random):
    mover, target = Base(anywhere(table, random)), Base(anywhere(table, random))
    end = table.approach(mover, target).end
    assert table.touching(Base(end), target)
    assert table.fits(end, bodies=[target])


@pytest.mark.parametrize("layout", Layout)
def test_the_survey_mostly_agrees_with_true_sight(layout):
    table, random = shared_table(1, layout, RUBBLE), Random(1)
    estimates = table.estimates
    pairs = [random.sample(range(len(estimates.points)), 2) for _ in range(1000)]
    true = [table.sight(*(Base(estimates.points[spot]) for spot in pair)) for pair in pairs]
    errors = np.abs(np.array(true) - [estimates.sight[a, b] for a, b in pairs])
    assert (errors == 0).mean() > 0.85
    assert (errors == 2).mean() < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("layout", Layout)
def test_every_spot_of_many_boards_is_reached_without_a_test(layout):
    for seed in range(10):
        table = Tabletop(city(seed, layout, RUBBLE))
        assert len(table.board.buildings) >= 8
        ends = [Point(*end) for ladder in table.board.ladders for end in (ladder.foot, ladder.top)]
        assert all(map(table.fits, ends)), seed
        assert np.isfinite(table.estimates.inches(Mobility())).all(), seed


def test_the_objective_stands_in_the_centre():
    board = city(3, Layout.CENTRE, RUBBLE)
    assert board.buildings[0].centre == pytest.approx(board.centre, abs=0.01)


def test_the_street_is_the_only_way_along_its_board():
    table = shared_table(1, Layout.STREET, RUBBLE)
    assert not any(table.fits(Point(x, y)) for x in (1, 47) for y in range(48))
    outdoors = [at for at in table.spots if not at.z and not table.building_at(at)]
    north, south = (end(outdoors, key=lambda at: at.y) for end in (min, max))
    assert table.route(north, south, Mobility(indoors=False)).length > 42


def test_a_seed_gives_the_same_routes_in_any_process_whatever_came_before():
    script = (
        "from wyrdhouse.battle.table import *; t = Tabletop(city('x', 'street', 'rubble'));"
        "print([t.route(a, t.spots[0]) for a in t.spots[::20]])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, encoding="utf-8"
    )
    table = Tabletop(city("x", "street", RUBBLE))
    backwards = [table.route(a, table.spots[0]) for a in table.spots[::20][::-1]]
    assert printed.strip() == str(backwards[::-1])
