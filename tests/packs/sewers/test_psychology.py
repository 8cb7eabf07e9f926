"""Startled henchmen, and dread."""

import pytest

from tests.support.battles import legal, run, staged
from tests.support.post_game import having
from tests.support.rules import rule_check, ruleset
from tests.support.sewers import below, below_a_real_table, chances
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.dice import Scripted, ScriptError


def acts(band, hero=(40, 40)):
    """The chance that a group of Ld7 keeps its nerve, with the Captain there."""

    def play(**seat):
        battle = below(band, a1=hero, a2=(10, 10), a3=(12, 10), **seat)
        run(battle, "start-of-turn")
        return bool(legal(battle, "moves", "a3"))

    return chances(play)[True]


@rule_check("sewers.startled")
def test_a_group_of_leadership_seven_acts_21_times_in_36(rules):
    assert acts(reikland(rules=rules), hero=(11, 12)) == pytest.approx(21 / 36)


def test_dread_does_not_lower_the_startle_test_and_three_warbands_are_exempt():
    rules = ruleset("sewers.startled,sewers.dread")
    assert acts(reikland(rules=rules)) == pytest.approx(21 / 36)
    for list_id, *warriors in (
        ("skaven", "assassin-adept", "2 verminkin"),
        ("undead", "vampire", "2 ghoul"),
        ("dwarf-treasure-hunters", "dwarf-noble", "2 beardling"),
    ):
        band = warband(list_id, *warriors, rules=rules)
        assert acts(band) == 1
        assert below(band).models["a1"].characteristic("Ld") == band.sheets[0].profile.Ld


def test_a_startled_warrior_only_parries():
    band = reikland("", "reikland-warrior: sword", rules=ruleset("sewers.startled"))
    enemy = warband("reikland", "reikland-youngblood", rules=band.rules)
    with Scripted(startle=[6, 6], to_hit=[5], parry=[6]) as dice:
        battle = below(band, enemy, dice=dice, a2=(10, 10), b1=(11, 10))
        battle.models.engage(battle.models["a2"], battle.models["b1"])
        run(battle, "start-of-turn", "close-combat")


@rule_check("sewers.hero-orders")
def test_a_hero_within_six_inches_re_rolls_one_die(rules):
    assert acts(reikland(rules=rules), hero=(19, 10)) == pytest.approx(29 / 36)
    assert acts(reikland(rules=rules), hero=(19.5, 10)) == pytest.approx(21 / 36)


@rule_check("sewers.lantern-courage")
def test_a_lantern_re_rolls_the_whole_test(rules):
    assert acts(reikland("lantern", rules=rules), hero=(19, 10)) == pytest.approx(119 / 144)


def test_at_a_real_table_the_player_says_who_is_near_and_picks_one_re_roll():
    band = reikland("lantern", rules=ruleset("sewers.hero-orders,sewers.lantern-courage"))
    near = {"lantern_range": ["yes"], "orders_range": ["yes"]}
    with Scripted(startle=[2, 6, 6], startle_reroll=["one"], **near) as dice:
        game = below_a_real_table(band, dice)
        run(game, "start-of-turn")
    assert [bool(model.held("condition.startled")) for model in game.models.forces("band")] == [
        0,
        1,
        1,
    ]


@rule_check("sewers.nerves-of-steel", beside="sewers.hero-orders")
def test_nerves_of_steel_re_roll_the_test(rules):
    band = reikland("", "2 reikland-warrior: skill.nerves-of-steel", rules=rules)
    assert acts(band) == pytest.approx(119 / 144)


def test_no_die_is_re_rolled_twice():
    rules = ruleset("sewers.nerves-of-steel,sewers.hero-orders,sewers.lantern-courage")
    band = reikland("lantern", "2 reikland-warrior: skill.nerves-of-steel", rules=rules)
    with Scripted(startle=[6, 6, 6, 6]) as dice:
        battle = below(band, dice=dice, a1=(11, 12), a2=(10, 10))
        run(battle, "start-of-turn")
    assert legal(battle, "moves", "a2") == []


def test_a_shared_turn_takes_one_test():
    band = reikland(rules=ruleset("sewers.startled,streamlined.turn"))
    with Scripted(startle=[1, 1, 6, 6]) as dice:
        battle = below(band, dice=dice, a2=(10, 10), b2=(30, 30))
        run(battle, "start-of-turn")
    assert legal(battle, "moves", "a2")
    assert not legal(battle, "moves", "b2")


def holds(band, test="rout"):
    def play(**seat):
        battle = below(band, a1=(10, 10), **seat)
        return passes(battle, battle.models["a1"], test)

    return chances(play)[True]


@rule_check("sewers.dread")
def test_a_captain_of_leadership_eight_passes_a_rout_test_21_times_in_36(rules):
    assert holds(reikland(rules=rules)) == pytest.approx(21 / 36)


def test_dread_lowers_a_test_for_sanity_in_mid_battle():
    """His seventh point brings a test, which an 8 passes in the street."""
    band = having(reikland(rules=ruleset("sewers.dread,madness")), "w1", tracks={"insanity": 6})

    def frighten(setting):
        dice = Scripted(fear=[6, 6], sanity=[4, 4])
        battle = staged(band, band, dice=dice, setting=setting, a1=(10, 10))
        passes(battle, battle.models["a1"], "fear")

    frighten("street")
    with pytest.raises(ScriptError, match="duration"):
        frighten("sewers")


@rule_check("sewers.control")
def test_control_ignores_dread(rules):
    assert holds(reikland("skill.control", rules=rules)) == pytest.approx(26 / 36)
    assert holds(reikland(rules=rules)) == pytest.approx(21 / 36)


def test_a_group_that_passes_every_leadership_test_is_never_startled():
    rules = ruleset("sewers.startled")
    assert acts(warband("cult-of-the-possessed", "magister", "2 darksoul", rules=rules)) == 1
    assert acts(warband("cult-of-the-possessed", "magister", "2 cult-brethren", rules=rules)) < 1
