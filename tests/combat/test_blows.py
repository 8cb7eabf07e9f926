"""One warrior's attacks, die by die."""

import pytest

from tests.support.fights import CHARGING, man, struck
from tests.support.rules import rule_check, ruleset
from wyrdhouse import combat
from wyrdhouse.combat import Hit
from wyrdhouse.dice import Scripted

WOUND = {"to_hit": [4], "to_wound": [4]}


def stance(*args, **script):
    return struck(*args, **script).harm.state.stance


@pytest.mark.parametrize(
    ("attacker", "defender", "die", "result"),
    [
        ("axe", "", 2, "knocked-down"),
        ("axe", "", 3, "stunned"),
        ("axe", "", 5, "out-of-action"),
        ("mace", "", 2, "stunned"),
        ("mace", "hard head", 2, "knocked-down"),
        ("axe", "hard to kill", 5, "stunned"),
        ("axe", "hard to kill, true grit", 3, "knocked-down"),
        ("axe", "hard to kill, true grit", 6, "out-of-action"),
        ("axe", "no pain", 4, "knocked-down"),
        ("axe", "jump up", 2, "standing"),
        ("axe", "jump up, no pain", 3, "knocked-down"),
        ("axe, strike to injure", "", 4, "out-of-action"),
        ("axe, eadbasher", "", 1, "stunned"),
        ("misericordia", "", 1, "stunned"),
        ("misericordia", "", 4, "out-of-action"),
    ],
)
def test_the_injury_table(attacker, defender, die, result):
    assert stance(attacker, defender, **WOUND, injury=[die]) == result


@pytest.mark.parametrize(
    ("kit", "least"), [("helmet", 4), ("thick skull", 3), ("thick skull, helmet", 2)]
)
def test_a_stun_save_knocks_him_down_instead(kit, least):
    assert stance("axe", kit, **WOUND, injury=[3], stun_save=[least]) == "knocked-down"
    assert stance("axe", kit, **WOUND, injury=[3], stun_save=[least - 1]) == "stunned"


@pytest.mark.parametrize(("wounds", "injuries"), [(1, [1, 3]), (2, [3]), (3, [])])
def test_a_doubled_wound_rolls_for_each_wound_from_his_last(wounds, injuries):
    harm = struck("axe", f"W{wounds}", to_hit=[4], to_wound=[6], critical=[1], injury=injuries).harm
    assert (harm.wounds, harm.critical.name) == (2, "Vital part")
    assert harm.state.stance == ("stunned" if injuries else "standing")


def test_only_the_first_six_is_critical_and_none_if_a_six_was_needed():
    assert struck("A2, axe", "W5", to_hit=[4, 4], to_wound=[6, 6], critical=[3]).harm.wounds == 3
    assert struck("axe", "T5 W5", to_hit=[4], to_wound=[6]).harm.critical is None


def test_a_parry_must_beat_the_highest_die():
    assert struck("A2, axe", "sword", to_hit=[4, 5], parry=[6], to_wound=[1]).parried == 1
    assert struck("A2, axe", "sword", to_hit=[4, 5], parry=[5], to_wound=[1, 1]).parried == 0
    assert struck("A2, axe", "sword", to_hit=[4, 6], to_wound=[1, 1]).parried == 0


@pytest.mark.parametrize("kit", ["sword, buckler", "fighting claws", "dwarf axe, dwarf axe"])
def test_some_pairs_reroll_a_parry(kit):
    assert struck("axe", kit, to_hit=[4], parry=[1, 5]).parried == 1


@pytest.mark.parametrize("kit", ["sword, sword", "weeping blades", "mace, buckler"])
def test_others_do_not(kit):
    assert struck("axe", kit, to_hit=[4], parry=[1], to_wound=[1]).parried == 0


@pytest.mark.parametrize("attacker", ["steel whip", "S6, axe", "S4, double-handed weapon"])
def test_whips_and_double_strength_cannot_be_parried(attacker):
    assert struck(attacker, "sword", to_hit=[4], to_wound=[1]).parried == 0


def test_a_master_of_blades_parries_two_hits_on_ties():
    master = "sword, sword, master of blades"
    assert struck("A3, axe", master, to_hit=[4, 6, 5], parry=[6, 5], to_wound=[1]).parried == 2


def test_a_lucky_charm_serves_once_and_a_parried_hit_does_not_spend_it():
    charmed = struck("A2, axe", "lucky charm", to_hit=[4, 4], first_hit_save=[4], to_wound=[1])
    assert "was-hit" in charmed.harm.state.marks
    parried = struck("axe", "sword, lucky charm", to_hit=[4], parry=[5])
    assert "was-hit" not in parried.harm.state.marks


def test_step_aside_is_rolled_for_each_wound_after_doubling():
    blow = struck("axe", "W3, step aside", to_hit=[4], to_wound=[6], critical=[3], ward=[5, 4])
    assert blow.harm.wounds == 1


def test_black_lotus_wounds_on_a_six_to_hit_unless_he_is_immune():
    harm = struck("axe, black lotus", "W3", to_hit=[6], to_wound=[1]).harm
    assert (harm.wounds, harm.poisoned) == (1, True)
    assert struck("axe, black lotus", "undead/vampire", to_hit=[6], to_wound=[1]).harm.wounds == 0


def test_a_poison_coats_one_weapon():
    assert struck("axe, axe, black lotus", "W3", to_hit=[1, 6], to_wound=[1]).harm.wounds == 0


def test_the_knocked_down_are_hit_automatically_and_any_wound_ends_them():
    down = {"second": "W3, sword, light armour", "stance": "knocked-down", "to_wound": [4]}
    assert struck("mace", **down, save=[5]).harm.state.out
    assert not struck("mace", **down, save=[6]).harm.state.out


def test_the_stunned_fall_without_a_die():
    assert struck("S1, dagger", "T9, gromril armour", stance="stunned").harm.state.out


def test_being_down_ends_a_frenzy():
    state = struck("axe", "mace, frenzy", **WOUND, injury=[1]).harm.state
    assert not man("mace, frenzy").effective(state._replace(stance="standing")).frenzied


def test_hatred_rerolls_misses_in_the_first_round_only():
    dwarf, orc = "dwarf treasure hunters/clansman, axe", "orc mob/orc boy"
    assert struck(dwarf, orc, marks=["first-round"], to_hit=[1, 3], to_wound=[1]).hits == 1
    assert struck(dwarf, orc, to_hit=[1]).hits == 0
    assert struck(dwarf, "mace", marks=["first-round"], to_hit=[1]).hits == 0


def test_the_afraid_hit_only_on_sixes_whatever_their_bonuses():
    assert struck("WS9, axe, berserker", marks=["afraid", *CHARGING], to_hit=[5]).hits == 0


def test_special_attacks():
    assert stance("axe, bull rush, special attack", marks=CHARGING, to_hit=[3]) == "knocked-down"
    vomit = struck("orc mob/troll, special attack", "W2, gromril armour", to_wound=[2])
    assert (vomit.weapons, vomit.harm.wounds) == (("Unarmed",), 1)
    bear = "kislevites/trained bear, special attack"
    assert struck(bear, "W2, gromril armour", to_hit=[4, 4], crush=[1, 3]).harm.wounds == 1
    assert struck(bear, "W2", to_hit=[4, 4], crush=[1, 4]).harm.wounds == 0


def test_a_fall_allows_no_save_and_no_critical():
    who = man("W3, gromril armour, step aside")
    with Scripted(to_wound=[6, 3]) as dice:
        harm = combat.suffer(dice, who, who.fresh, Hit(3, "Fall", count=2, saves=False))
    assert (harm.wounds, harm.critical) == (1, None)


def test_a_parting_blow_hits_automatically_and_is_not_parried():
    by, on = man("halberd"), man("W2, sword")
    with Scripted(to_wound=[3]) as dice:
        assert combat.parting_blow(dice, by, by.fresh, on, on.fresh).wounds == 1


def by_weapon(weapon, defender, die, **script):
    rules = ruleset("core.weapon-criticals")
    script = {"to_hit": [4], "to_wound": [6], "critical": [die]} | script
    return struck(weapon, defender, rules, **script).harm


@rule_check("core.weapon-criticals")
def test_each_kind_of_weapon_has_its_own_critical_table(rules):
    harm = struck("mace", "W3", rules, to_hit=[4], to_wound=[6], critical=[6]).harm
    assert (harm.critical.name, harm.state.out) == ("Bludgeoned", True)


def test_the_effects_of_criticals_by_weapon():
    assert by_weapon("sword", "W3, light armour", 3, save=[6, 1]).wounds == 1
    assert by_weapon("spear", "W3, light armour", 3, save=[6]).state.stance == "knocked-down"
    assert by_weapon("mace", "helmet", 3, injury=[3]).state.stance == "stunned"
    assert by_weapon("undead/zombie", "W3", 1, to_hit=[4, 4], to_wound=[6, 6]).wounds == 2
    disarmed = by_weapon("mace", "W3, halberd, dagger", 5).state
    assert man("halberd, dagger").effective(disarmed).grip.weapons[0].name == "Dagger"
