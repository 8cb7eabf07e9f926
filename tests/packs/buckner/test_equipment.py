"""Buckner's leather, hooks, starting gear and wardogs."""

import pytest

from tests.support.fights import CHARGED, CHARGING, attack, needs, order, shot
from tests.support.post_game import PostGame
from tests.support.rules import rule_check, ruleset
from tests.support.trading import heroes, on_offer
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.warband import prices, size


def save(found):
    return needs(found)["Armour save"]


@pytest.mark.parametrize("rules", ["", "buckner"])
@pytest.mark.parametrize("weapon", ["sword", "halberd"])
def test_leather_saves_on_a_six_whether_a_shield_is_used_or_only_carried(rules, weapon):
    kit, rules = f"{weapon}, toughened leather, shield", ruleset(rules)
    assert save(attack("club", kit, rules)) == 6
    assert save(shot("bow", kit, 2, rules)) == 6


def test_leather_saves_where_streamlined_denies_the_shield():
    rules = ruleset("streamlined.shield")
    assert save(attack("club", "sword, pistol, toughened leather, shield", rules)) == 6
    assert save(shot("bow", "sword, bow, toughened leather, shield", 2, rules)) == 6


def test_leather_adds_nothing_to_a_shields_combat_defence():
    rules = ruleset("buckner.toughened-leather,border-town.combat-defence")
    assert save(attack("club", "sword, toughened leather, shield", rules)) == 5


@rule_check("buckner.hook-hand")
def test_only_a_broken_hook_bars_a_bow(rules):
    def barred(kit):
        return faults(reikland(kit, rules=rules), new=False)

    assert barred("hook-hand, bow") == barred("hook-hand, condition.broken-hook, bow") == ""
    assert "Bow is ruled out" in barred("condition.broken-hook, bow")
    assert "Bow is ruled out" in barred("hook-hand, injury.lost-arm, bow")
    assert "Halberd is ruled out" in barred("hook-hand, halberd")


def test_a_hook_attacks_as_the_dagger_of_streamlined():
    def hook(rules):
        found = attack("mace, hook hand, two weapon style", "light armour", ruleset(rules))
        return needs(found, 1)["To wound"], needs(found, 1)["Armour save"]

    rules = "buckner.hook-hand,buckner.two-weapon-style"
    assert (hook(rules), hook(f"{rules},streamlined.dagger")) == ((4, 5), (5, 6))


@pytest.mark.parametrize("spears", ["", "buckner.spear"])
def test_a_raised_hero_does_not_strike_first_with_his_spear(spears):
    on, off = ruleset(f"buckner.spell-of-awakening,{spears}"), ruleset(spears)
    marks = (CHARGED, ("first-round",))
    assert [order("spear, awakened", "I5, mace", x, marks) for x in (on, off)] == ["BA", "AB"]
    assert order("spear, awakened", "I5, mace", on, (CHARGING, CHARGED)) == "AB"


def cost(kit, rules):
    """What the gear adds to a Warrior's 25 gc."""
    return prices.cost(warband("reikland", f"reikland-warrior: {kit}", rules=rules)).value - 25


@rule_check("buckner.starting-gear")
def test_gold_tops_up_the_starting_gear(rules):
    kits = ("light-armour", "mace, light-armour", "sword, helmet", "sword, shield, helmet")
    assert [cost(kit, rules) for kit in kits] == [20 - 15, 23 - 15, 20 - 15, 25 - 15]
    band = warband("reikland", "reikland-warrior: mace, light-armour, heavy-armour", rules=rules)
    assert [x.item for x in band.roster.warriors[0].equipment if not x.bound] == ["heavy-armour"]


def test_a_club_may_let_the_starting_gear_cover_only_whole_items():
    setting = "buckner.starting-gear:dearer-items=full-price"
    rules = ruleset("buckner.starting-gear", settings=[setting])
    assert [cost(kit, rules) for kit in ("light-armour", "mace, light-armour")] == [20, 20]


@rule_check("buckner.starting-gear")
def test_a_recruit_to_a_group_tops_up_his_starting_gear_too(rules):
    game = PostGame(heroes(1, "reikland-warrior: light-armour", rules=rules, gold=50))
    assert on_offer(game, "trading", "recruit")["w2"] == "30 gc with his gear"


@rule_check("buckner.warband-size")
def test_wardogs_count_half_when_wyrdstone_is_sold(rules):
    """Three men sell one shard for 45 gc, and four for 40."""
    band = reikland("wardog, wardog, horse", rules=rules)
    assert size.sale_size(band).value == 4
    game = PostGame(heroes(3, captain="wardog", rules=rules, wyrdstone=1))
    assert on_offer(game, "wyrdstone")["1"] == "40 gc"


@rule_check("buckner.warband-size")
def test_a_warband_has_ten_wardogs_at_most(rules):
    def kennel(dogs):
        champion = "reikland-champion: " + ", ".join(["wardog"] * (dogs - 5))
        return faults(reikland(", ".join(["wardog"] * 5), champion, rules=rules), new=False)

    assert kennel(10) == ""
    assert "Ten dogs of a sort at most" in kennel(11)
