"""The Pit Fighters' styles, skills and captives."""

import pytest

from tests.support.battles import order
from tests.support.fights import man
from tests.support.in_order import Aftermath, scene
from tests.support.post_game import fell
from tests.support.warbands import faults, reikland, warband, warnings
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.combat.attacks import IN_MELEE, attack_routine
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.warband import prices


def fighters(king="", *others):
    return warband("pit-fighters", f"pit-king: {king}", *others)


@pytest.mark.parametrize(
    ("warrior", "price"),
    [
        ("pit-gladiator: helmet, axe, shield", 35 + 20),
        ("pit-gladiator: helmet, sword, spiked-gauntlet", 35 + 35),
        ("pit-gladiator: helmet, double-handed-weapon, light-armour", 35 + 45),
        ("pit-gladiator: helmet, flail, shield, light-armour", 35 + 50),
        ("pit-pursuer: helmet, trident, net", 25 + 25),
        ("pit-pursuer: helmet, javelins, buckler", 25 + 25),
        ("pit-pursuer: helmet, sword, sword", 25 + 30),
        ("pit-pursuer: helmet, spear, net", 25 + 30),
    ],
)
def test_each_style_is_legal_at_its_price(warrior, price):
    band = fighters("helmet, axe, shield", f"2 {warrior}")
    assert (faults(band), warnings(band)) == ("", "")
    assert prices.model_cost(band.sheet("w2"), starting=True) == price


def test_styles_are_neither_mixed_nor_left_unfinished():
    assert "one style" in faults(fighters("axe, sword"))
    assert "not whole" in warnings(fighters("helmet, axe"))
    assert "one style" in faults(fighters("", "pit-pursuer: trident, sword"))


def with_a_captive():
    game = Aftermath(fighters("", "pit-veteran"), fell("b/w2", by="w1"), result="won")
    return game.then("injuries", 6, 1, side="b")


def test_a_captive_is_never_sold_and_may_lose_in_the_pit():
    with pytest.raises(AssertionError, match="sell-captive"):
        with_a_captive().then_settle("sell-captive")
    game = with_a_captive().then_settle("pit-captive-lost", "w1")
    assert (game.a.gold, game.warrior().experience, game.b.find("w2")) == (50, 22, None)


@pytest.mark.parametrize(("thumbs", "still_held"), [(3, 1), (4, 0)])
def test_a_captive_who_wins_is_freed_on_four(thumbs, still_held):
    game = with_a_captive().then_settle("pit-captive-won", "w1", 3, 6, 2, 2, thumbs)
    assert (game.b.gold, game.b.warrior("w2").experience) == (50, 10)
    assert (game.traits(), len(game.inputs.offers)) == (["injury.leg-wound"], still_held)


@pytest.mark.parametrize(("hireling", "slayers"), [("elf-ranger", 0), ("ogre-bodyguard", 1)])
def test_the_slayer_will_not_fight_beside_an_elf(hireling, slayers):
    game = Aftermath(fighters("", "pit-troll-slayer", hireling)).muster()
    assert game.models("pit-troll-slayer") == slayers


@pytest.mark.parametrize(("die", "is_caught"), [(3, False), (4, True)])
def test_a_pursuer_evades_a_charge(die, is_caught):
    with scene(reikland(), "yes", die, enemy=warband("pit-fighters", "pit-pursuer")) as (b, _, him):
        order(b, "a1", "charge@b1")
        assert bool(him.foes) == is_caught


def test_force_of_will_grows_harder_each_turn():
    with scene(fighters("skill.force-of-will"), 4, 3, 3) as (battle, king, _):
        put_down(battle, king, "out-of-action")
        battle.fire(triggers.TURN_BEGINS, king)
        assert king.standing
        battle.fire(triggers.TURN_BEGINS, king)
        assert not king.present


@pytest.mark.parametrize(("skill", "strength"), [("", 3), (", bulging biceps", 5)])
def test_bulging_biceps_keep_a_flail_heavy(skill, strength):
    him = man(f"flail{skill}")
    own = him.effective(him.fresh)
    assert plan_attack(own, own.grip.weapons[0], own, IN_MELEE).strength.value == strength


@pytest.mark.parametrize(("skill", "weapons"), [("", 1), (", skill.pit-arms-master", 2)])
def test_an_arms_master_wields_two_morning_stars(skill, weapons):
    with scene(reikland(f"morning-star, morning-star{skill}")) as (_, him, _):
        assert len(him.effective.grip.weapons) == weapons


def test_a_body_slam_is_one_strong_attack_that_is_critical_on_five():
    him = man("A2, sword, axe, body slam")
    own = him.effective(him.fresh.marked("charging", "special-attack"))
    slam, *others = attack_routine(own).attacks
    assert not others
    plan = plan_attack(own, slam.weapon, him.effective(him.fresh), IN_MELEE)
    assert (plan.strength.value, plan.blow.hit.score, plan.blow.critical_from) == (4, 3, 5)


def test_one_who_fails_his_first_test_of_will_falls():
    with scene(fighters("skill.force-of-will"), 5) as (battle, king, _):
        put_down(battle, king, "out-of-action")
        assert not king.present


@pytest.mark.parametrize(("marks", "need"), [((), 2), (("special-attack",), 4)])
def test_the_slayer_is_no_berserker_in_a_ferocious_charge(marks, need):
    """WS 4 hits WS 3 on 3+."""
    him, foe = man("pit-troll-slayer, axe, berserker, ferocious charge"), man("mace")
    own = him.effective(him.fresh.marked("charging", *marks))
    plan = plan_attack(own, own.grip.weapons[0], foe.effective(foe.fresh), IN_MELEE)
    assert plan.blow.hit.score == need
