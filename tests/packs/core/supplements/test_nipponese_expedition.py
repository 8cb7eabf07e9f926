"""The special rules of the Nipponese Expedition."""

import pytest

from tests.support.battles import legal, run
from tests.support.face_offs import TOUCHING, face_off, happens, round_of
from tests.support.fights import man, needs, order, shot
from tests.support.post_game import PostGame, fell
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.melee import fail_charge
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.permissions import rout_refusal
from wyrdhouse.combat.stats import CAUSES_FEAR, PARRY

NIPPON = "nipponese-expedition"


def test_they_may_withdraw_one_loss_before_they_must_test():
    with face_off(
        (NIPPON, "hatamoto", "5 ashigaru", "2 onnabushi"), at={"a2": (20, 20)}, rout=["fight"]
    ) as battle:
        side = battle.models["a1"].side
        assert rout_refusal(battle, side)
        put_down(battle, battle.models["a2"], "out-of-action")
        assert not rout_refusal(battle, side)
        run(battle, "rout-tests")


@pytest.mark.parametrize(("friend", "stands"), [((10, 13), False), ((10, 16), True)])
def test_the_chain_trips_one_who_fails_to_charge_a_friend_nearby(friend, stands):
    with face_off((NIPPON, "shinobi: kusarigama", "ashigaru"), at={"a2": friend}) as battle:
        run(battle, "start-of-turn")
        fail_charge(battle, battle.models["b1"], battle.models["a2"])
    assert battle.models["b1"].standing == stands


def test_one_who_is_felled_strikes_once_more():
    ours, theirs = (
        (NIPPON, "nippon-retainer: skill.death-before-dishonour"),
        ("reikland", "reikland-captain"),
    )
    with face_off(
        ours, theirs, TOUCHING, to_hit=[6, 6], to_wound=[5, 5], save=[1, 1], injury=[6, 6]
    ) as battle:
        assert set(round_of(battle).values()) == {"out-of-action"}


def test_iaijutsu_strikes_once_before_a_slower_charger():
    assert order("mace", "I5, double-handed-weapon, iaijutsu") == "BAB"


@pytest.mark.parametrize(("friend", "skill"), [((10, 20), 5), ((10, 14), 4)])
def test_a_last_stand_needs_him_to_be_alone(friend, skill):
    with face_off(
        (NIPPON, "hatamoto: skill.nippon-last-stand", "ashigaru"), at={"a2": friend}
    ) as battle:
        assert happens(battle, triggers.TURN_BEGINS).characteristic("WS") == skill


def test_a_sashimono_rerolls_all_but_rout_tests():
    with face_off((NIPPON, "ashigaru: sashimono"), fear=[6, 6, 1, 1], rout=[6, 6]) as battle:
        assert [passes(battle, battle.models["a1"], each) for each in ("fear", "rout")] == [
            True,
            False,
        ]


def test_a_night_fighter_may_run_into_hiding_if_no_enemy_is_near():
    for x, may in (30, True), (15, False):
        with face_off(
            (NIPPON, "shinobi: skill.shinobi-night-fighter"), at={"b1": (x, 10)}
        ) as battle:
            assert ("run-and-hide" in legal(battle, "moves", "a1")) == may


@pytest.mark.parametrize(("die", "points"), [(3, 9), (2, 8)])
def test_a_tea_ceremony_teaches_another_hero_on_a_three(die, points):
    game = PostGame(warband(NIPPON, "hatamoto: skill.tea-ceremony", "nippon-retainer", gold=10))
    game.play("rare-items", rare_items=["w1", "done"], rare_item=["tea-ceremony"], tea=[die])
    assert (game.a.gold, game.warrior("w2").experience) == (0, points)


def test_the_kami_give_a_second_injury_roll():
    game = PostGame(warband(NIPPON, "hatamoto: skill.blessed-by-the-kami"), fell("w1"))
    assert game.injuries(injury=[1, 1, 4, 4], extra_tough=["yes"]).a.find("w1")


def test_their_lesser_rules():
    spearman, warden = man("ashigaru, spear"), man("onnabushi")
    assert spearman.effective(spearman.fresh).value(PARRY) == 1
    assert warden.effective(warden.fresh).value(CAUSES_FEAR, frozenset({"indoors"}))
    assert needs(shot("bow", "hatamoto, horse, horo"))["Armour save"] == 5
    assert "Tenets" in faults(warband(NIPPON, "hatamoto", "vim-to-mage: lucky-charm"), new=False)


def test_a_last_stand_rerolls_only_the_all_alone_test():
    ours = (NIPPON, "hatamoto: skill.nippon-last-stand")
    with face_off(ours, all_alone=[6, 6, 4, 4], fear=[6, 6]) as battle:
        found = [passes(battle, battle.models["a1"], each) for each in ("all-alone", "fear")]
    assert found == [True, False]
