"""Measurements on one small house, against figures worked out on paper."""

from math import hypot

import pytest

from wyrdhouse.battle.table import (
    Area,
    Base,
    Board,
    Building,
    Floor,
    LegKind,
    Mobility,
    Opening,
    Point,
    Sight,
    Solid,
    Stairway,
    Tabletop,
    Wall,
    rectangle,
)

WINDOW = Opening(start=3.5, width=1, sill=0.7, lintel=1.7)
DOOR = Opening(start=3, width=2, lintel=2)
HOUSE = Board(
    width=30,
    depth=30,
    buildings=(Building(id="inn", name="Inn", outline=rectangle(10, 10, 18, 18)),),
    walls=(
        Wall(start=(10, 10), end=(18, 10), height=5, openings=(WINDOW,)),
        Wall(start=(10, 10), end=(10, 18), height=5, openings=(DOOR,)),
        Wall(start=(10, 18), end=(18, 18), height=5),
        Wall(start=(18, 10), end=(18, 18), height=3),
        Wall(start=(2, 25), end=(8, 25), height=0.8),
    ),
    floors=(
        Floor(outline=rectangle(14, 10, 18, 18), z=3),
        Floor(outline=rectangle(20, 10, 24, 18), z=3),
    ),
    ladders=(Stairway(foot=(13.4, 17, 0), top=(14.6, 17, 3)),),
    areas=(Area(id="heap", terrain="scree", outline=rectangle(4, 2, 8, 4)),),
    solids=(Solid(outline=rectangle(24, 24, 28, 28)),),
)
SLOW = Mobility(slow=(("scree", 2.0),))


@pytest.fixture(scope="module")
def table():
    return Tabletop(HOUSE)


def man(x, y, z=0.0):
    return Base(Point(x, y, z))


def gaits(route):
    return [leg.kind for leg in route.legs if leg.kind is not LegKind.WALK]


@pytest.mark.parametrize(
    ("viewer", "target", "expected"),
    [
        pytest.param(man(2, 6), man(28, 6), Sight.CLEAR, id="open ground"),
        pytest.param(man(12, 22), man(12, 16), Sight.NONE, id="through a wall"),
        pytest.param(man(14, 2), man(14, 10.6), Sight.COVER, id="a man at a window"),
        pytest.param(man(14, 10.6), man(14, 2), Sight.CLEAR, id="out of that window"),
        pytest.param(man(4, 14), man(12, 14), Sight.CLEAR, id="through a door"),
        pytest.param(man(5, 15), man(5, 25.5), Sight.COVER, id="a man behind a low wall"),
        pytest.param(man(5, 25.5), man(5, 15), Sight.CLEAR, id="over his own low wall"),
        pytest.param(man(16, 14, 3), man(16, 13), Sight.NONE, id="through a floor"),
        pytest.param(man(23.5, 14, 3), man(29, 14), Sight.CLEAR, id="down from an edge"),
        pytest.param(man(9.9, 2), man(9.9, 18.6), Sight.COVER, id="a shoulder round a corner"),
        pytest.param(man(22, 26), man(29, 26), Sight.NONE, id="through rock"),
    ],
)
def test_sight(table, viewer, target, expected):
    assert table.sight(viewer, target) is expected


def test_a_man_in_the_way_gives_cover_and_an_ogre_hides(table):
    viewer, target, friend = man(2, 6), man(22, 6), man(20, 6)
    ogre = Base(Point(20, 6), 0.8, 2.2)
    assert table.sight(viewer, target, [viewer, friend, target]) is Sight.COVER
    assert table.screen(viewer, target, [viewer, man(5, 6), friend, target]) is friend
    assert table.sight(viewer, target, [ogre]) is Sight.NONE
    assert table.sight(viewer, target, [man(20, 7.2), man(24, 6)]) is Sight.CLEAR


def test_a_route_goes_in_by_the_door_and_not_the_window(table):
    route = table.route(Point(14, 8), Point(13, 12))
    hugging_the_walls = hypot(4, 2) + 3 + hypot(3, 1)
    assert hugging_the_walls < route.length < hugging_the_walls + 2.5
    assert route.end == Point(13, 12)


def test_a_low_wall_is_crossed_but_not_stood_on(table):
    route = table.route(Point(5, 22), Point(5, 28))
    assert route.length == 6
    assert table.advance(route, 3, man(5, 22)).end == pytest.approx((5, 24.4, 0))


def test_a_walk_is_split_by_its_ground_and_charged_for_it(table):
    route = table.route(Point(2, 3), Point(10, 3))
    assert [(leg.length, len(leg.ground)) for leg in route.legs] == [(2, 0), (4, 1), (2, 0)]
    assert route.cost(SLOW) == 12
    assert route.upto(4, SLOW).end == Point(5, 3)


def test_slow_ground_is_skirted_when_that_is_cheaper(table):
    assert table.route(Point(2, 3), Point(10, 3), SLOW).cost(SLOW) < 10
    assert table.route(Point(6, 1.5), Point(6, 4.5), SLOW).cost(SLOW) == pytest.approx(5)


def test_each_way_up_down_and_across_needs_leave(table):
    street, upstairs, roof = Point(19, 20), Point(16, 12, 3), Point(22, 14, 3)
    assert gaits(table.route(street, upstairs)) == [LegKind.LADDER]
    assert table.route(street, upstairs, Mobility(ladders=False)) is None
    assert table.route(street, roof, Mobility(climb=2.9)) is None
    assert gaits(table.route(street, roof, Mobility(climb=3))) == [LegKind.CLIMB]
    assert gaits(table.route(roof, street, Mobility(jump=6))) == [LegKind.JUMP]
    assert table.route(upstairs, roof, Mobility(gap=1.5)) is None
    assert gaits(table.route(upstairs, roof, Mobility(gap=3))) == [LegKind.GAP]


def test_nobody_stops_on_a_ladder(table):
    route = table.route(Point(12, 17), Point(16, 17, 3))
    assert route.upto(4).end == Point(13.4, 17, 0)
    assert route.upto(5).end.z == 3


def test_a_rider_keeps_out_of_buildings(table):
    assert table.route(Point(4, 14), Point(12, 14), Mobility(indoors=False)) is None
    assert table.route(Point(12, 14), Point(4, 14), Mobility(indoors=False)).length == 8


def test_an_approach_ends_in_contact_at_a_free_place(table):
    mover, target, friend = man(2, 7), man(8, 7), man(7, 7)
    assert table.approach(mover, target).length == pytest.approx(5)
    end = table.approach(mover, target, bodies=[mover, target, friend]).end
    assert table.touching(Base(end), target)
    assert table.fits(end, bodies=[friend, target])


def test_six_bases_fit_round_one_and_no_more(table):
    target, ring = man(24, 5), []
    while free := list(table.contacts(target, 0.5, ring)):
        ring.append(Base(free[0]))
    assert len(ring) == 6
    assert table.approach(man(20, 5), target, bodies=ring) is None


def test_models_touch_over_a_low_wall_but_not_through_a_high_one(table):
    assert table.touching(man(5, 24.3), man(5, 25.7))
    assert not table.touching(man(5, 20.3), man(5, 21.7))
    assert not table.touching(man(12, 17.5), man(12, 18.5))


def test_a_model_is_walked_round_unless_he_fills_the_door(table):
    mover = man(2, 7)
    bent = table.sidestep(table.route(mover.at, Point(10, 7)), mover, [man(6, 7)])
    assert bent.distance_to(Point(6, 7)) > 1
    assert 8 < bent.length < 8.5
    mover = man(6, 14)
    assert table.sidestep(table.route(mover.at, Point(13, 14)), mover, [man(10, 14)]) is None


@pytest.mark.parametrize(
    ("mover", "towards", "bodies", "stop"),
    [
        pytest.param(man(2, 7), (3, 7), [], (8, 7), id="nothing"),
        pytest.param(man(12, 22), (12, 0), [], (12, 18.5), id="a wall"),
        pytest.param(man(2, 7), (3, 7), [man(6, 7)], (5, 7), id="a model"),
        pytest.param(man(2, 7), (0, 7), [], (0.5, 7), id="the board's edge"),
        pytest.param(man(21, 14, 3), (30, 14), [], (23.7, 14), id="a drop"),
    ],
)
def test_a_straight_move_stops_at(table, mover, towards, bodies, stop):
    assert table.straight(mover, Point(*towards), 6, bodies).end.xy == pytest.approx(stop, abs=0.2)


def test_only_an_open_edge_is_a_drop(table):
    drop = table.edge(Point(14.8, 14, 3))
    assert (drop.distance, drop.height, drop.landing.z) == (pytest.approx(0.8), 3, 0)
    assert table.edge(Point(16, 10.6, 3), within=1) is None
    assert table.edge(Point(13.5, 14)) is None


def test_a_jump_starts_where_the_model_stands(table):
    assert [leg.rise for leg in table.jumps(Point(23, 14, 3))[0].legs] == [0, -3]


def test_places(table):
    assert table.building_at(Point(16, 12, 3)).id == "inn"
    assert table.building_at(Point(9, 12)) is None
    assert table.distance_to(HOUSE.buildings[0], Point(7, 6)) == 5
    assert [area.id for area in table.ground_at(Point(5, 3))] == ["heap"]
    assert (table.surface(16, 12).z, table.surface(16, 12, below=3).z) == (3, 0)
    assert HOUSE.from_edge(Point(1, 2)) == (2, 29, 28, 1)
    for nowhere in (Point(10.2, 11), Point(26, 26), Point(12, 12, 3), Point(-1, 5), Point(5, 5, 1)):
        assert not table.fits(nowhere)


def test_a_free_spot_is_on_this_side_of_the_wall(table):
    taken = man(12, 17.5)
    found = table.free_spot(taken.at, bodies=[taken])
    assert table.building_at(found)
    assert table.fits(found, bodies=[taken])


@pytest.mark.parametrize("far", [1e9, -1e9, float("inf"), float("nan")])
def test_a_point_far_off_the_board_is_nowhere(table, far):
    at = Point(far, 5)
    assert table.route(Point(2, 2), at) is None
    assert not table.fits(at)
    assert table.building_at(at) is None
    assert table.free_spot(at) is None
