"""The gallery's rules for movement and morale."""

import pytest

from tests.language.test_activation import orders_in
from tests.support.battles import account, order, staged
from tests.support.fights import man
from tests.support.reacting import TWO_MEN, bands, told, tracked
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.distances import reach_odds
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.table import Point


def charge_odds(rules):
    battle = staged(*bands(rules), a1=(10, 10))
    return reach_odds(battle, battle.models["a1"], rules.get(ACTION, "charge"))


def break_point_of_twelve(rules):
    game = tracked(rules, ("reikland-captain", "11 reikland-warrior"), begin=False)
    return losses(game.table, "red").break_point


@rule_check("common.rolled-charges")
def test_movement_four_charges_five_to_ten_inches(rules):
    assert charge_odds(rules) == pytest.approx(dict.fromkeys(range(5, 11), 1 / 6))


@rule_check("common.by-turns")
def test_the_sides_move_one_model_each(rules):
    assert orders_in("moves", rules) == [f"{each} walk" for each in ("a1", "b1", "a2", "b2", "a3")]


@rule_check("common.no-paws")
def test_a_hound_leaves_wyrdstone_for_his_master(rules):
    hunters = warband("witch-hunters", "witch-hunter-captain", "warhound", rules=rules)
    for model, picks_up in (("a1", True), ("a2", False)):
        battle = staged(hunters, hunters, scenario="wyrdstone-hunt", **{model: (10, 10)})
        battle.add_marker("wyrdstone", Point(12, 10))
        order(battle, model, "walk", [12, 10, 0])
        assert ("picks up" in account(battle)) is picks_up


@rule_check("common.steady-nerves")
def test_leadership_seven_passes_174_times_in_216(rules):
    assert odds.check(man("Ld7", rules), "fear").passed == pytest.approx(174 / 216)


@rule_check("common.second-wind")
def test_leadership_seven_passes_29_times_in_36(rules):
    assert odds.check(man("Ld7", rules), "rout").passed == pytest.approx(29 / 36)
    assert odds.check(man("I3", rules), "climb").passed == pytest.approx(1 / 2)


@rule_check("common.later-routs")
def test_twelve_warriors_test_at_four_lost(rules):
    assert break_point_of_twelve(rules) == 4


@rule_check("common.underdog-rerolls")
def test_an_underdog_by_sixty_has_two_rerolls(rules):
    twelve_more = ("reikland-captain", *["5 reikland-warrior"] * 2, "3 reikland-warrior")
    assert "Underdog's luck: Red has 2." in told(tracked(rules, TWO_MEN, twelve_more))


def test_the_other_options():
    settings = ["common.rolled-charges:dice=better", "common.later-routs:losses=half"]
    rules = ruleset("common.rolled-charges,common.later-routs", settings=settings)
    assert charge_odds(rules)[10] == pytest.approx(11 / 36)
    assert break_point_of_twelve(rules) == 6
