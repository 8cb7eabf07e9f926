import pytest

from tests.support.fights import aimed, attack, man, needs, shot
from tests.support.rules import rule_check, ruleset
from wyrdhouse import combat
from wyrdhouse.dice import Enumerator


def bursts(gun, rules):
    who = man(gun, rules)
    odds = Enumerator().odds(combat.shoot, aimed(who, who.fresh), who.fresh, combat.State(1))
    return pytest.approx(
        sum(p for fired, p in odds.items() if fired.misfire and fired.misfire.destroyed)
    )


@rule_check("border-town.combat-defence")
def test_a_weapon_and_shield_save_better_in_combat(rules):
    kit = "sword, light armour, shield"
    assert needs(attack("mace", kit, rules))["Armour save"] == 4
    assert needs(shot("bow", kit, rules=rules))["Armour save"] == 5
    assert needs(attack("mace", "sword, shield, horse", rules))["Armour save"] == 5


def test_toughened_leather_adds_nothing_to_combat_defence():
    rules = ruleset("buckner.toughened-leather,border-town.combat-defence")
    assert needs(attack("mace", "sword, shield, toughened leathers", rules))["Armour save"] == 5


@rule_check("border-town.misfires")
def test_a_gun_bursts_once_in_36_shots(rules):
    for gun in ("hunting rifle", "blunderbuss"):
        assert bursts(gun, rules) == 1 / 36


@rule_check("border-town.misfire-reroll")
def test_common_guns_reroll_a_burst(rules):
    for gun in ("pistol", "duelling pistol", "handgun"):
        assert bursts(gun, rules) == 1 / 216
    for gun in ("warplock pistol", "hunting rifle"):
        assert bursts(gun, rules) == 1 / 36
