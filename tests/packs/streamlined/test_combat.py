import pytest

from tests.support.fights import (
    CHARGING,
    after_rule,
    aimed,
    attack,
    fired,
    hurt,
    man,
    needs,
    order,
    pair,
    shot,
    struck,
)
from tests.support.rules import rule_check, ruleset
from wyrdhouse import combat, odds
from wyrdhouse.combat import EngagedFighter
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.battle.recovery import recover
from wyrdhouse.rules import ClashError

LATER = ((), ())


def injured(attacker, defender, die, rules, **script):
    blow = struck(attacker, defender, rules, to_hit=[6], to_wound=[5], injury=[die], **script)
    return blow.harm.state.stance


def reach(weapon, rules):
    who = man(weapon, rules)
    return combat.weapon_range(who, who.fresh, who.missiles[0])


@rule_check("streamlined.stunned")
def test_there_is_one_state_between_standing_and_out(rules):
    found = attack("sword", "mace", rules)
    assert (found.knocked_down, found.stunned, found.out_of_action) == pytest.approx(
        (0, 5 / 36, 1 / 9)
    )
    assert injured("sword", "helmet", 2, rules, stun_save=[4]) == "standing"
    assert injured("sword", "hard to kill", 5, rules) == "stunned"
    assert not struck("mace", "", rules, stance="stunned", to_wound=[3]).harm.state.out
    who = man("", rules)
    down = combat.lay_low(who, who.fresh, "knocked-down")
    assert down.stance == "stunned"
    assert after_rule(recover, Scripted(), who, down).standing


def test_a_club_may_have_him_strike_last_in_both_combats_of_the_turn():
    rules = ruleset("streamlined.recovery", settings=["streamlined.recovery:strikes-last=both"])
    first = combat.State(1).marked("stood-up")
    second = combat.end_round(first)
    states = (first, second, combat.end_turn(combat.end_round(second)))
    assert [order("I9, mace", "mace", rules, (x.marks, ())) for x in states] == ["BA", "BA", "AB"]


@rule_check("streamlined.recovery")
def test_he_strikes_last_in_the_first_combat_only(rules):
    stood = combat.State(1).marked("stood-up")
    assert order("I9, mace", "mace", rules, (stood.marks, ())) == "BA"
    assert order("I9, mace", "mace", rules, (combat.end_round(stood).marks, ())) == "AB"


@rule_check("streamlined.no-pain", beside="streamlined.stunned")
def test_no_pain_ignores_a_one(rules):
    assert injured("sword", "no pain", 1, rules) == "standing"
    assert injured("sword", "no pain", 2, rules) == "stunned"
    assert injured("sword, strike to injure", "no pain", 1, rules) == "stunned"


@rule_check("streamlined.jump-up", beside="streamlined.stunned")
def test_jump_up_ignores_a_one_or_two(rules):
    assert [injured("sword", "jump up", die, rules) for die in (2, 3)] == ["standing", "stunned"]


@rule_check("streamlined.smash", beside="streamlined.stunned,streamlined.no-pain")
def test_nobody_avoids_a_smash_but_the_hard_headed(rules):
    assert injured("mace", "undead/zombie", 1, rules) == "stunned"
    assert injured("mace", "helmet", 3, rules) == "stunned"
    assert injured("mace", "helmet, hard head", 3, rules, stun_save=[4]) == "standing"
    assert hurt(shot("sling", "helmet", 18, rules)) == 1 / 3 * 1 / 2


@rule_check("streamlined.armour-piercing")
def test_strength_does_not_worsen_a_save(rules):
    assert needs(attack("S5, sword", "heavy armour", rules))["Armour save"] == 5


@rule_check("streamlined.dual-wielding")
def test_two_weapons_hit_less_often(rules):
    found = attack("club, club", "", rules)
    assert (found.attacks[0].number, needs(found)["To hit"]) == (2, 5)


@rule_check("streamlined.dagger")
def test_a_dagger_is_weak(rules):
    assert needs(attack("dagger", "", rules)) == {"To hit": 4, "To wound": 5, "Armour save": 7}


@rule_check("streamlined.axe", beside="streamlined.stunned")
def test_an_axe_slays(rules):
    assert attack("axe", "mace", rules).out_of_action == pytest.approx(161 / 1296)
    assert needs(attack("gromril axe", "heavy armour", rules))["Armour save"] == 6


@rule_check("streamlined.parry")
def test_a_parry_is_initiative(rules):
    assert order("sword", "mace", rules, LATER) == "AB"
    assert order("sword, buckler", "I4, mace", rules, LATER) == "(AB)"
    assert order("ithilmar sword, buckler", "I5, mace", rules, LATER) == "(AB)"
    assert not struck("axe", "sword", rules, to_hit=[4], to_wound=[1]).parried


@rule_check("streamlined.skaven-blades", beside="streamlined.dual-wielding")
def test_skaven_blades(rules):
    assert hurt(attack("weeping blades", "", rules)) == 1 - (1 - 1 / 3 * 7 / 12) ** 2
    assert needs(attack("fighting claws", "", rules))["To hit"] == 4


@rule_check("streamlined.polearms")
def test_polearms_strike_first_unless_he_is_burdened(rules):
    assert order("mace", "I4, halberd, throwing stars", rules) == "BA"
    assert order("mace", "I4, spear, sling", rules) == "AB"
    assert order("mace", "I4, spear, horse", rules) == "AB"


@rule_check("streamlined.lance", beside="streamlined.armour-piercing")
def test_a_lance_serves_once(rules):
    found = attack("lance, warhorse", "T7, gromril armour, mace, shield", rules, charging=True)
    assert needs(found) == {"To hit": 4, "To wound": 4, "Armour save": 7}
    fight = pair("lance, warhorse", "A0", rules)
    rider, enemy = (each.fighter for each in fight)
    with Scripted(to_hit=[1, 1]) as dice:
        after = combat.fight_round(dice, fight, (rider.fresh.marked(*CHARGING), enemy.fresh))
    assert not rider.effective(after.states[0]).grip.weapons


@rule_check("streamlined.net", beside="streamlined.stunned")
def test_a_net_keeps_the_stunned_down(rules):
    enemy = man("mace", rules, "B")
    netted = odds.duel(man("net", rules), enemy)
    assert netted.first > odds.duel(man("mace", rules), enemy).first


@rule_check("streamlined.flail")
def test_a_flail_hits_everyone_near_once(rules):
    fight = (
        EngagedFighter(man("A3, flail", rules), (1,), near=(2,)),
        EngagedFighter(man("A0", rules, "B"), (0,)),
        EngagedFighter(man("", rules, "Friend"), ()),
    )
    with Scripted(to_wound=[3, 3]) as dice:
        after = combat.fight_round(dice, fight, tuple(each.fighter.fresh for each in fight))
    assert [(strike.on, strike.hits) for strike in after.strikes] == [(1, 1), (2, 1)]
    with pytest.raises(ValueError, match="only daggers"):
        man("flail, sling", rules)


@rule_check("streamlined.great-weapon", beside="streamlined.armour-piercing")
def test_a_great_weapon_pierces_and_is_not_slow(rules):
    found = needs(attack("double-handed weapon", "gromril armour", rules))
    assert (found["To wound"], found["Armour save"]) == (3, 6)
    assert order("double-handed weapon", "mace", rules) == "AB"


@rule_check("streamlined.throwing-stars")
def test_stars_fly_twice_even_after_a_run(rules):
    assert hurt(shot("throwing stars", rules=rules)) == 1 - (1 - 1 / 3 * 1 / 3) ** 2
    who = man("throwing stars", rules)
    assert aimed(who, who.fresh.marked("ran", "moved"))


@rule_check("streamlined.missiles", beside="streamlined.armour-piercing")
def test_ranges_are_shorter(rules):
    weapons = ["sling", "crossbow", "short bow", "bow", "long bow", "elf bow"]
    assert [reach(weapon, rules) for weapon in weapons] == [12, 24, 14, 18, 24, 30]
    assert needs(shot("crossbow", "heavy armour", rules=rules))["Armour save"] == 6


@rule_check("streamlined.long-guns", beside="streamlined.armour-piercing,streamlined.stunned")
def test_long_guns_are_lethal_and_fire_every_turn(rules):
    guns = ["musket", "warp musket", "long rifle", "jezzail"]
    assert [reach(gun, rules) for gun in guns] == [18, 18, 24, 30]
    found = needs(shot("jezzail", "gromril armour, shield", rules=rules))
    assert found == {"To hit": 3, "To wound": 2, "Armour save": 6}
    who = man("musket", rules)
    blast = fired(who, who.fresh, to_hit=[4], to_wound=[2], injury=[4])
    assert blast.harm.state.out
    assert aimed(who, combat.end_turn(blast.shooter))


@rule_check("streamlined.pistols", beside="streamlined.armour-piercing")
def test_pistols_only_shoot(rules):
    assert order("sword, pistol", "mace", rules) == "AB"
    assert reach("duelling pistol", rules) == 6
    found = needs(shot("warplock pistol", "gromril armour", rules=rules))
    assert (found["To wound"], found["Armour save"]) == (3, 6)


@rule_check("streamlined.armour")
def test_heavy_armour_is_slow_to_strike(rules):
    assert order("mace, heavy armour", "mace", rules, LATER) == "BA"
    assert man("mace, heavy armour, shield", rules).profile.M == 4


@rule_check("streamlined.shield")
def test_a_shield_depends_on_his_weapons(rules):
    def saves(kit):
        found = attack("mace", kit, rules), shot("bow", kit, rules=rules)
        return [needs(each)["Armour save"] for each in found]

    assert saves("sword, shield, light armour") == [4, 4]
    assert saves("sword, shield, light armour, bow") == [4, 6]
    assert saves("spear, shield") == [6, 6]
    assert saves("sword, shield, pistol") == [7, 7]


@pytest.mark.parametrize(
    "rules",
    [
        "buckner.parry,streamlined.parry",
        "buckner.two-weapon-style,streamlined.dual-wielding",
        "buckner.spear,streamlined.polearms",
        "buckner.hand-weapon,streamlined.axe",
        "buckner.double-handed,streamlined.great-weapon",
        "buckner.staff-and-club,streamlined.smash",
        "buckner.hook-hand,streamlined.parry",
        "buckner.hand-weapon,streamlined.shield",
        "border-town.combat-defence,streamlined.shield",
        "buckner.move-or-reload,streamlined.missiles",
        "buckner.move-or-reload,streamlined.long-guns",
    ],
)
def test_rules_that_answer_one_question_differently_clash(rules):
    with pytest.raises(ClashError, match=rules.replace(",", " and ")):
        ruleset(rules)
