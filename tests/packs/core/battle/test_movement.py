"""Moving, hiding, heights and charges. A Captain has M4, I4 and Ld8."""

import pytest

from tests.support.battles import account, kinds, legal, order, orders, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.movement import fall, mobility
from wyrdhouse.battle.table import Area, Board, Floor, LegKind, Mobility, Point, Tabletop, Wall, gap
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError

SQUARE = ((20, 20), (30, 20), (30, 30), (20, 30))
PLATFORM = Tabletop(Board(floors=[Floor(outline=SQUARE, z=3)]))
WALLED = Tabletop(Board(walls=[Wall(start=(5, 12), end=(15, 12), height=3)]))
RUBBLE = Tabletop(
    Board(areas=[Area(id="r", terrain="difficult", outline=((0, 12), (48, 12), (48, 30), (0, 30)))])
)


def men(kit="", *others):
    return warband("reikland", f"reikland-captain: {kit}", *others)


@pytest.mark.parametrize(
    ("kit", "action", "inches"),
    [
        ("", "walk", 4),
        ("", "run", 8),
        ("skill.sprint", "run", 12),
        ("skill.sprint", "walk", 4),
        ("heavy-armour", "walk", 4),
        ("heavy-armour, shield", "walk", 3),
        ("gromril-armour, shield", "walk", 4),
        ("horse, skill.sprint", "run", 16),
        ("warhorse, barding", "walk", 7),
    ],
)
def test_how_far_he_goes(kit, action, inches):
    battle = staged(men(kit), men(), a1=(10, 10))
    order(battle, "a1", action, [10, 40])
    assert battle.models["a1"].at.y == pytest.approx(10 + inches)
    assert not legal(battle, "moves", "a1")


def test_a_leap_adds_a_die():
    with Scripted(extra_move=[5]) as dice:
        battle = staged(men("skill.leap"), men(), dice=dice, a1=(10, 10))
        order(battle, "a1", "walk", [10, 40])
    assert battle.models["a1"].at.y == pytest.approx(19)


def test_dismounting_takes_half_the_move_and_the_horses_pace():
    battle = staged(men("horse"), men(), a1=(10, 10))
    order(battle, "a1", "dismount")
    assert sorted(legal(battle, "moves", "a1")) == ["hide", "walk"]
    order(battle, "a1", "walk", [10, 40])
    assert battle.models["a1"].at.y == pytest.approx(12)


def test_difficult_ground_is_crossed_at_half_speed():
    battle = staged(men(), men(), table=RUBBLE, a1=(10, 10))
    order(battle, "a1", "walk", [10, 20])
    assert battle.models["a1"].at.y == pytest.approx(13, abs=0.1)


def test_only_a_steady_enemy_within_eight_inches_stops_a_run():
    battle = staged(men(), men(), a1=(10, 10), b1=(10, 19))
    assert "run" not in legal(battle, "moves", "a1")
    put_down(battle, battle.models["b1"], "knocked-down")
    assert "run" in legal(battle, "moves", "a1")


def test_a_zombie_charges_but_does_not_run():
    battle = staged(warband("undead", "zombie"), men(), a1=(10, 10), b1=(10, 30))
    with pytest.raises(InputError, match="cannot run"):
        order(battle, "a1", "run", [10, 20])
    battle.place(battle.models["b1"], battle.table.surface(10, 19))
    assert legal(battle, "charges", "a1") == ["charge@b1"]


def test_a_walk_stops_short_of_an_enemy():
    battle = staged(men(), men(), a1=(10, 10), b1=(10, 13))
    order(battle, "a1", "walk", [10, 13])
    assert 11 < battle.models["a1"].at.y < 11.8
    assert not battle.models["a1"].foes


def test_from_stunned_to_standing():
    battle = staged(men(), men(), a1=(10, 10), b1=(10, 30))
    model = battle.models["a1"]
    put_down(battle, model, "stunned")
    assert legal(battle, "moves", "a1") == []
    run(battle, "recovery")
    order(battle, "a1", "crawl", [10, 20])
    assert model.at.y == pytest.approx(12)
    run(battle, "recovery")
    assert model.standing


def test_one_who_stands_up_walks_half_as_far():
    battle = staged(men(), men(), a1=(10, 10), b1=(15, 10))
    put_down(battle, battle.models["a1"], "knocked-down")
    run(battle, "recovery")
    assert not legal(battle, "charges", "a1")
    order(battle, "a1", "walk", [10, 20])
    assert battle.models["a1"].at.y == pytest.approx(12)


def test_hiding_needs_cover_and_ends_when_he_is_found():
    battle = staged(men(), men(), table=WALLED, a1=(10, 9), b1=(10, 20))
    with pytest.raises(InputError, match="nothing there to hide behind"):
        order(battle, "a1", "hide", [10, 7])
    order(battle, "a1", "hide", [10, 11.3])
    assert battle.models["a1"].hidden
    order(battle, "b1", "walk", [10, 16])
    assert not battle.models["a1"].hidden


def test_a_lantern_finds_him_from_farther_off():
    battle = staged(men(), men("lantern"), table=WALLED, a1=(10, 11.3), b1=(10, 20))
    with pytest.raises(InputError, match="would find him"):
        order(battle, "a1", "hide", [10, 11.3])


@pytest.mark.parametrize(("die", "height"), [(4, 3), (5, 0)])
def test_climbing_takes_an_initiative_test(die, height):
    with Scripted(climb=[die]) as dice:
        battle = staged(men(), men(), dice=dice, table=PLATFORM, a1=(25, 25))
        wall = PLATFORM.route(Point(25, 10), Point(25, 25, 3), Mobility(climb=4))
        (climb,) = (leg for leg in wall.legs if leg.kind is LegKind.CLIMB)
        battle.place(battle.models["a1"], climb.start)
        order(battle, "a1", "walk", list(climb.end))
    assert battle.models["a1"].at.z == height
    move = battle.log.entries[0]
    assert ("up to a floor" in move.text, "tries to climb" in move.text) == (height > 0, not height)
    assert move.path[-1].z == move.tokens[0].at.z == height


def test_a_failed_jump_is_d3_hits_at_the_height():
    with Scripted(jump=[5], fall=[2], to_wound=[3, 4], injury=[3]) as dice:
        battle = staged(men("heavy-armour"), men(), dice=dice, table=PLATFORM, a1=(25, 21, 3))
        order(battle, "a1", "run", [25, 10, 0])
    model = battle.models["a1"]
    assert (model.state.stance, model.at.z) == ("stunned", 0)
    assert model.at.y > 18


@pytest.mark.parametrize(("y", "script"), [(25, {}), (20.8, {"edge": [4]})])
def test_only_one_who_goes_down_by_an_edge_tests(y, script):
    with Scripted(**script) as dice:
        battle = staged(men(), men(), dice=dice, table=PLATFORM, a1=(25, y, 3))
        put_down(battle, battle.models["a1"], "stunned")
    assert battle.models["a1"].at.z == 3


def test_a_diving_charge():
    with Scripted(dive=[4]) as dice:
        battle = staged(men(), men(), dice=dice, table=PLATFORM, a1=(25, 21, 3), b1=(25, 17.5))
        order(battle, "a1", "dive@b1")
    assert {"diving", "charging"} <= battle.models["a1"].facts


@pytest.mark.parametrize(("y", "charges"), [(19, ["charge@b1"]), (19.1, [])])
def test_a_charge_reaches_twice_movement(y, charges):
    assert legal(staged(men(), men(), a1=(10, 10), b1=(10, y)), "charges", "a1") == charges


def test_a_charge_that_falls_short_is_a_walk_with_no_shot():
    battle = staged(men("bow"), men(), table=RUBBLE, a1=(10, 13), b1=(10, 20))
    order(battle, "a1", "charge@b1")
    assert battle.models["a1"].at.y == pytest.approx(15)
    with pytest.raises(InputError, match="failed a charge"):
        order(battle, "a1", "shoot:1@b1")


def test_an_unseen_enemy_takes_a_test_and_a_failure_costs_nothing():
    with Scripted(sense=[5]) as dice:
        battle = staged(men(), men(), dice=dice, table=WALLED, a1=(13.5, 11), b1=(13.5, 13))
        order(battle, "a1", "charge@b1")
    assert "walk" in legal(battle, "moves", "a1")
    battle.place(battle.models["b1"], WALLED.surface(13.5, 16.5))
    with pytest.raises(InputError, match="cannot see"):
        order(battle, "a1", "charge@b1")


@pytest.mark.parametrize(("x", "foe"), [(12.9, "b2"), (13.2, "b1")])
def test_interception_from_within_two_inches_of_the_way(x, foe):
    battle = staged(men(), men("", "reikland-warrior"), a1=(10, 10), b1=(10, 18), b2=(x, 14))
    order(battle, "a1", "charge@b1")
    assert battle.models["a1"].foes == (foe,)
    assert "charging" not in battle.models[foe].facts
    assert ("intercept" in kinds(battle)) == (foe == "b2")


def test_he_may_leave_only_the_fallen():
    battle = staged(men(), men(), a1=(10, 10), b1=(10, 11))
    battle.models.engage(*battle.models.present)
    with pytest.raises(InputError, match="in close combat"):
        order(battle, "a1", "walk", [10, 5])
    put_down(battle, battle.models["b1"], "stunned")
    order(battle, "a1", "walk", [10, 5])
    assert not battle.models["b1"].foes
    assert 'moves 4"' in account(battle)


def test_a_thrust_drives_him_back_into_a_bystander():
    rules = ruleset("core.weapon-criticals")
    first, second = (warband("reikland", "2 reikland-warrior", rules=rules) for _ in "ab")
    with Scripted(to_wound=[1]) as dice:
        battle = staged(first, second, dice=dice, a1=(10, 10), b1=(10, 11), b2=(10, 15))
        attacker, target, _ = battle.models.present
        battle.models.engage(attacker, target)
        battle.fire(triggers.DRIVEN_BACK, target, attacker, inches=5)
        battle.fire(triggers.ROUND_ENDS, target)
    assert (attacker.at.y, target.at.y) == (pytest.approx(13), pytest.approx(14))
    assert target.foes == ("a1",)


def test_infiltrators_and_tunnellers_come_on_late_and_far_from_the_enemy():
    band = men("skill.infiltration", "reikland-champion: condition.in-the-tunnels")
    battle = staged(band, men(), table=WALLED, b1=(10, 22))
    scout, tunneller, enemy = battle.models.values()
    run(battle, "infiltrate")
    assert not tunneller.present
    assert gap(scout, enemy) > 12
    assert not battle.sight(enemy, scout)
    run(battle, "end-of-turn")
    assert tunneller.present
    assert gap(tunneller, enemy) > 8


def platform(north, south, z):
    return Floor(outline=((20, north), (30, north), (30, south), (20, south)), z=z)


def roofs(inches_apart):
    floors = [platform(10, 20, 3), platform(20 + inches_apart, 30, 3)]
    return Tabletop(Board(floors=floors))


def at_the_gap(table, kit="", **script):
    """He stands where the way across begins, and runs for the far roof."""
    across = table.route(Point(25, 15, 3), Point(25, 28, 3), Mobility(gap=4))
    (leap,) = (leg for leg in across.legs if leg.kind is LegKind.GAP)
    with Scripted(**script) as dice:
        battle = staged(men(kit), men(), dice=dice, table=table, a1=leap.start)
        order(battle, "a1", "run", [leap.end.x, 29.5, 3])
    return battle.models["a1"], leap


def test_a_gap_takes_one_test_and_its_width_from_the_move():
    model, leap = at_the_gap(roofs(2), jump=[4])
    assert (model.at.z, model.at.y) == (3, pytest.approx(leap.start.y + 8, abs=0.1))


def test_one_who_fails_to_clear_a_gap_falls_into_it():
    model, _ = at_the_gap(roofs(2), jump=[5], fall=[1], to_wound=[4], injury=[1])
    assert (model.at.z, model.state.stance) == (0, "knocked-down")
    assert 20 < model.at.y < 22


@pytest.mark.parametrize(("inches", "is_leapt"), [(2.9, True), (3.2, False)])
def test_no_gap_over_three_inches_is_leapt(inches, is_leapt):
    battle = staged(men(), men(), table=roofs(inches), a1=(25, 19, 3))
    route = battle.table.route(Point(25, 19, 3), Point(25, 25, 3), mobility(battle.models["a1"]))
    assert any(leg.kind is LegKind.GAP for leg in route.legs) == is_leapt


def jumping(height, kit, action="run", **script):
    table = Tabletop(Board(floors=[platform(20, 30, height)]))
    with Scripted(**script) as dice:
        battle = staged(men(kit), men(), dice=dice, table=table, a1=(25, 21, height))
        if action == "run":
            order(battle, "a1", action, [25, 10, 0])
        else:
            battle.place(battle.models["b1"], Point(25, 17.5))
            order(battle, "a1", action)
    return battle.models["a1"]


def test_a_jump_takes_a_test_for_each_two_inches_up_to_six():
    assert jumping(5, "", jump=[4, 4]).at.y < 18
    with pytest.raises(InputError, match="no way there"):
        jumping(6.5, "")


@pytest.mark.parametrize("height", [5, 12])
def test_an_acrobat_jumps_up_to_twelve_inches_on_one_test(height):
    model = jumping(height, "skill.acrobat", jump=[4])
    assert (model.at.z, model.standing) == (0, True)
    assert model.at.y < 18


def test_an_acrobat_who_fails_that_test_has_no_other():
    model = jumping(5, "skill.acrobat", jump=[5], fall=[1], to_wound=[2], injury=[3])
    assert model.state.stance == "stunned"


@pytest.mark.parametrize(
    ("kit", "height", "script"),
    [
        ("skill.acrobat", 12, {"initiative": [4]}),
        ("skill.acrobat", 12, {"initiative": [5], "fall": [1], "to_wound": [1]}),
        ("skill.acrobat", 13, {"fall": [1], "to_wound": [1]}),
        ("", 12, {"fall": [1], "to_wound": [1]}),
    ],
)
def test_one_test_saves_an_acrobat_from_a_fall_of_up_to_twelve_inches(kit, height, script):
    with Scripted(**script) as dice:
        battle = staged(men(kit), men(), dice=dice, a1=(10, 10))
        fall(battle, battle.models["a1"], Point(10, 10), height)
    assert ("hit" in kinds(battle)) == ("fall" in script)


def test_an_acrobat_rerolls_a_dive_but_dives_no_farther():
    assert "diving" in jumping(5, "skill.acrobat", "dive@b1", dive=[5, 4, 4]).facts
    with pytest.raises(InputError, match="cannot land"):
        jumping(7, "skill.acrobat", "dive@b1")


def test_players_are_told_the_chance_of_a_fall():
    battle = staged(men(), men(), table=PLATFORM, a1=(25, 21, 3), b1=(25, 17.5))
    question = orders(battle, "charges", "a1")
    dive = next(each for each in question.actions(battle.models["a1"]) if each.id == "dive@b1")
    assert question.view.hazard(dive) == pytest.approx(2 / 6)
    assert question.view.failure_chance(dive) == 0


def test_players_are_told_the_chance_that_a_charge_never_starts():
    zombie = warband("undead", "zombie")
    battle = staged(men(), zombie, table=WALLED, a1=(13.5, 11), b1=(13.5, 13))
    question = orders(battle, "charges", "a1")
    (charge,) = question.actions(battle.models["a1"])
    senses, dares = 4 / 6, 26 / 36
    assert question.view.failure_chance(charge) == pytest.approx(1 - senses * dares)
