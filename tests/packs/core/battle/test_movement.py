"""Moving, hiding, heights and charges. A Captain has M4, I4 and Ld8."""

import pytest

from tests.support.battles import account, kinds, legal, order, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.table import Area, Board, Floor, Table, Wall, gap
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError

SQUARE = ((20, 20), (30, 20), (30, 30), (20, 30))
PLATFORM = Table(Board(floors=[Floor(outline=SQUARE, z=3)]))
WALLED = Table(Board(walls=[Wall(start=(5, 12), end=(15, 12), height=3)]))
RUBBLE = Table(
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
        foot = min(
            (at for at in PLATFORM.spots if not at.z and PLATFORM.climbs(at)), key=lambda at: at
        )
        battle.place(battle.models["a1"], foot)
        order(battle, "a1", "walk", list(PLATFORM.climbs(foot)[0].end))
    assert battle.models["a1"].at.z == height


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
    battle.engage(*battle.present)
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
        attacker, target, _ = battle.present
        battle.engage(attacker, target)
        battle.fire(triggers.DRIVEN_BACK, target, attacker, amount=5)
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
