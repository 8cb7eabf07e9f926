"""The Tomb Guardians, and the scrolls of their Priests."""

import pytest

from tests.support.battles import legal, order
from tests.support.facing import facing
from tests.support.fights import CHARGED, CHARGING, needs, shot, struck
from tests.support.fights import order as blows
from tests.support.magic import cast, next_turn
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.triggers import ENTERS
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Stat

LIST = "tomb-guardians"


def reading(scroll, *friends, **options):
    return facing((LIST, f"liche-priest: spell.{scroll}", *friends), **{"cast": [6, 6]} | options)


def test_they_roll_one_more_exploration_die():
    band = warband(LIST, "tomb-lord", "liche-priest", "3 tomb-skeleton")
    assert band.tally(Stat("exploration-dice", "")).value == 1


def test_a_scorpions_six_wounds_of_itself():
    strike = struck("tomb-scorpion", "mace", to_hit=[6], to_wound=[1], injury=[3])
    assert "stunned" in repr(strike)


@pytest.mark.parametrize("kit", ["bow, asp arrows", "nehekharan javelins"])
def test_a_tomb_lords_missiles_seek_their_mark(kit):
    assert needs(shot(f"tomb-lord, {kit}"))["To hit"] == 3


def test_the_serpent_strikes_first_at_four_and_four():
    priest, waking = "liche-priest, serpent staff", (*CHARGED, "special-attack")
    assert blows("mace", priest) == "AB"
    assert blows("mace", priest, marks=(CHARGING, waking)) == "BA"
    assert "stunned" in repr(struck(priest, marks=waking, to_hit=[3], to_wound=[3], injury=[3]))


def test_only_a_trained_driver_charges():
    with facing((LIST, "tomb-acolyte: skeleton-chariot")) as battle:
        assert "charge@b1" not in legal(battle, "charges", "a1")


def test_a_charging_chariot_cuts_down_one_who_fails_to_dodge():
    driver = (LIST, "tomb-acolyte: skeleton-chariot, skill.drive-chariot")
    enemy = ("reikland", "reikland-warrior: gromril-armour")
    dice = {
        "initiative": [4],
        "to_hit": [4],
        "to_wound": [3],
        "save": [5],
        "injury": [3],
    }
    with facing(driver, enemy, at={"b1": (20, 10)}, **dice) as battle:
        order(battle, "a1", "charge@b1")
        assert battle.models["b1"].state.stance == "stunned"


@pytest.mark.parametrize(("dice", "rides"), [([3, 4, 4, 3], True), ([3, 4, 4, 4], False)])
def test_three_wounds_from_rough_ground_wreck_a_chariot(dice, rides):
    with facing((LIST, "tomb-acolyte: skeleton-chariot"), rough_ground=dice) as battle:
        battle.fire(ENTERS, battle.models["a1"], "terrain.difficult")
        assert ("mounted" in battle.models["a1"].facts) == rides
        assert "mount" not in legal(battle, "moves", "a1")


def test_urgency_is_for_skeletons():
    with reading(
        "scroll-of-urgency", "tomb-guard", "tomb-skeleton", at={"a2": (8, 8), "a3": (8, 12)}
    ) as battle:
        with pytest.raises(InputError):
            cast(battle, "a2")
        assert "has.called-on" in cast(battle, "a3").facts


@pytest.mark.parametrize("friend", ["tomb-lord", "tomb-guard"])
def test_the_curse_needs_a_mummys_touch(friend):
    with reading("curse-of-the-mummy", friend, at={"a2": (15, 11)}) as battle:
        assert ("has.mummys-curse" in cast(battle, "b1").facts) == (friend == "tomb-lord")


def test_tomb_dust_knocks_down():
    with reading("scroll-of-tomb-dust") as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"


@pytest.mark.parametrize(("dice", "flight"), [([3, 4], []), ([4, 4], [2, 2])])
def test_quaking_horror_puts_to_flight(dice, flight):
    with reading("scroll-of-quaking-horror", leadership=dice, flee=flight) as battle:
        assert ("fleeing" in cast(battle, "b1").facts) == bool(flight)


def test_scarabs_drive_him_from_the_fight_and_leave_him_reeling():
    script = {"scroll_of_the_scarab_song": [1, 1], "to_wound": [5, 5]}
    with reading(
        "scroll-of-the-scarab-song", "tomb-guard", at={"a2": (15, 11)}, **script
    ) as battle:
        enemy = cast(battle, "b1")
        assert not enemy.foes
        next_turn(battle)
        assert "stood-up" in enemy.facts


def test_a_skeleton_that_has_just_fallen_returns():
    with reading(
        "summonation-of-the-vengeful-dead", "tomb-skeleton", at={"a2": (30, 30)}
    ) as battle:
        put_down(battle, battle.models["a2"], "out-of-action")
        assert cast(battle, "a2").standing


def test_dead_steeds_need_no_test_for_control():
    driver = (LIST, "tomb-acolyte: skeleton-chariot")
    with facing(driver, rules=ruleset("core.blazing-saddles")) as battle:
        assert passes(battle, battle.models["a1"], "control")
