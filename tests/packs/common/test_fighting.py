"""The gallery's rules for armour, close combat and shooting."""

import pytest

from tests.support.battles import order
from tests.support.fights import attack, man, needs, pair, shot, struck
from tests.support.fights import order as order_of_blows
from tests.support.reacting import bands, simulated
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import reikland
from wyrdhouse import combat, odds
from wyrdhouse.battle import terms
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.dice import Scripted


def save(attacker, defender, rules):
    return needs(attack(attacker, defender, rules)).get("Armour save", 7)


def save_from_a_shot(weapon, defender, rules):
    return needs(shot(weapon, defender, rules=rules)).get("Armour save", 7)


def to_hit(attacker, rules):
    found = attack(attacker, rules=rules)
    return [needs(found, number)["To hit"] for number in range(len(found.attacks))]


def is_parried(attacker, defender, rules, hits, parry):
    """The script has no roll to wound, so a hit that stands fails the test."""
    return not struck(attacker, defender, rules, to_hit=hits, parry=[parry]).harm.wounds


def gets_through(attacker, defender, rules, hits, parry):
    script = {"to_hit": hits, "parry": [parry], "to_wound": [4], "injury": [1]}
    return struck(attacker, defender, rules, **script).harm.wounds == 1


def out_of_action(weapon, rules):
    """The share of injuries that put out of action, against one who suffers no critical hit."""
    found = shot(weapon, "T6", rules=rules)
    return pytest.approx(found.out_of_action / (1 - found.standing))


@rule_check("common.better-armour")
def test_every_suit_saves_one_better(rules):
    suits = ("light armour", "heavy armour", "gromril armour", "chaos armour", "mace, shield")
    assert [save("mace", suit, rules) for suit in suits] == [5, 4, 3, 3, 6]


@rule_check("common.armour-holds")
def test_saves_worsen_from_strength_five(rules):
    assert [save(f"S{s}, mace", "gromril armour", rules) for s in (3, 4, 5, 6)] == [4, 4, 5, 6]
    assert save_from_a_shot("pistol", "gromril armour", rules) == 5


@rule_check("common.better-shields")
def test_a_shield_saves_on_five_in_close_combat(rules):
    assert save("mace", "mace, shield", rules) == 5
    assert save("mace", "mace, kite shield", rules) == 4
    assert save_from_a_shot("bow", "mace, shield", rules) == 6


@rule_check("common.buckler-save")
def test_a_buckler_saves_against_blows_only(rules):
    assert save("mace", "mace, buckler, light armour", rules) == 5
    assert save_from_a_shot("bow", "mace, buckler, light armour", rules) == 6


@rule_check("common.unhindered")
def test_heavy_armour_and_a_shield_leave_him_his_movement(rules):
    for kit in ("heavy-armour, shield", "lamellar-armour, kite-shield"):
        assert reikland(kit, rules=rules).sheet("w1").profile.M == 4


@rule_check("common.off-hand")
def test_only_the_second_weapon_is_at_minus_one(rules):
    assert to_hit("sword, mace", rules) == [4, 5]


@rule_check("common.one-weapon-henchmen")
def test_a_henchman_holds_one_weapon_and_a_hero_two(rules):
    band = reikland("sword, mace", "reikland-warrior: sword, mace", rules=rules)
    hero, henchman = (fighter(sheet) for sheet in band.sheets)
    enemy = man("mace", rules, "B")
    assert [len(odds.attack(each, enemy).attacks) for each in (hero, henchman)] == [2, 1]


@rule_check("common.skill-gap")
def test_the_score_to_hit_runs_from_six_to_two(rules):
    found = [needs(attack(f"WS{ws}, mace", "WS6", rules))["To hit"] for ws in range(1, 11)]
    assert found == [6, 6, 5, 5, 4, 4, 3, 3, 3, 2]


@rule_check("common.six-wounds")
def test_strength_three_wounds_toughness_eight_on_a_six(rules):
    assert needs(attack("mace", "T8", rules))["To wound"] == 6
    assert needs(shot("bolas", rules=rules)).get("To wound", 7) == 7


@rule_check("common.skilled-parries")
def test_both_add_their_skill_to_a_parry(rules):
    assert gets_through("WS4, mace", "WS2, sword", rules, [3], 4)
    assert is_parried("WS4, mace", "WS2, sword", rules, [3], 6)
    assert is_parried("WS3, mace", "WS5, sword", rules, [5], 4)


@rule_check("common.parry-ties")
def test_a_six_parries_a_six(rules):
    assert is_parried("mace", "sword", rules, [6], 6)
    assert gets_through("mace", "sword", rules, [6], 5)


@rule_check("common.rare-criticals")
def test_one_wound_in_six_is_critical(rules):
    # Half of the attacks hit and half of the hits wound. Only a critical takes both his Wounds.
    assert 1 - attack("mace", "W2", rules).standing == pytest.approx(1 / 4 * 1 / 6)


@rule_check("common.no-criticals")
def test_a_six_to_wound_is_one_wound(rules):
    assert struck("mace", "W3", rules, to_hit=[4], to_wound=[6]).harm.wounds == 1


@rule_check("common.simultaneous-blows")
def test_equal_warriors_may_both_fall(rules):
    fight = pair("sword", "sword", rules)
    script = {"to_hit": [6, 6], "to_wound": [4, 4], "injury": [6, 6]}
    with Scripted(**script) as dice:
        done = combat.fight_round(dice, fight, [each.fighter.fresh for each in fight])
    assert [state.stance for state in done.states] == ["out-of-action"] * 2
    assert order_of_blows("I4, mace", "mace", rules, ((), ())) == "AB"


@rule_check("common.cut-down")
def test_a_charger_hits_one_who_flees(rules):
    with Scripted(to_wound=[4], save=[1], injury=[6]) as dice:
        battle = simulated(*bands(rules), dice=dice)
        battle.models["b1"].mark(terms.FLEEING)
        order(battle, "a1", "charge@b1")
    assert not battle.models["b1"].present


@rule_check("common.weak-slings")
def test_a_sling_wounds_a_man_on_five(rules):
    assert needs(shot("sling", distance=12, rules=rules))["To wound"] == 5


@rule_check("common.slow-slings")
def test_a_sling_fires_once_at_short_range(rules):
    for weapon, wounds in (("sling", 1 / 2), ("slingshot", 1 / 3)):
        assert 1 - shot(weapon, rules=rules).standing == pytest.approx(1 / 2 * wounds)


@rule_check("common.slow-crossbows")
def test_quick_shot_doubles_a_bow_and_not_a_crossbow(rules):
    assert shot("crossbow, quick shot", rules=rules).standing == pytest.approx(1 - 1 / 2 * 2 / 3)
    moving = shot("bow, quick shot", rules=rules, moved=True)
    assert moving.standing == pytest.approx((1 - 1 / 3 * 1 / 2) ** 2)


@rule_check("common.deadly-guns")
def test_a_handgun_puts_out_of_action_on_four(rules):

    assert [out_of_action(gun, rules) for gun in ("handgun", "hunting rifle")] == [1 / 2, 1 / 3]


def test_the_other_options():
    chosen = {
        "better-shields": "against=all",
        "off-hand": "penalty=2",
        "parry-ties": "against=off-hand",
        "deadly-guns": "guns=long",
    }
    rules = ruleset(
        [f"common.{rule}" for rule in chosen],
        settings=[f"common.{rule}:{option}" for rule, option in chosen.items()],
    )
    assert save_from_a_shot("bow", "mace, shield", rules) == 5
    assert save("mace", "mace, shield", rules) == 5
    assert to_hit("sword, mace", rules) == [4, 6]
    assert is_parried("sword, mace", "sword", rules, [1, 6], 6)
    assert gets_through("sword, mace", "sword", rules, [5, 1], 5)
    assert [out_of_action(gun, rules) for gun in ("hunting rifle", "pistol")] == [1 / 2, 1 / 3]
    rules = ruleset("common.deadly-guns", settings=["common.deadly-guns:guns=all"])
    assert out_of_action("pistol", rules) == 1 / 2
