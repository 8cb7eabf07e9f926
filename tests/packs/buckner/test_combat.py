from tests.support.fights import (
    CHARGED,
    CHARGING,
    aimed,
    attack,
    fired,
    hurt,
    man,
    needs,
    order,
    shot,
    struck,
)
from tests.support.rules import rule_check
from wyrdhouse import combat


@rule_check("buckner.two-weapon-style")
def test_an_off_hand_sword_parries_only_with_the_skill(rules):
    assert not struck("axe", "mace, sword", rules, to_hit=[4], to_wound=[1]).parried
    assert struck("axe", "mace, sword, two weapon style", rules, to_hit=[4], parry=[5]).parried
    assert needs(attack("mace, dagger", "", rules), attack=1)["Armour save"] == 6
    assert needs(attack("mace, axe", "light armour", rules), attack=1)["Armour save"] == 6


@rule_check("buckner.parry")
def test_the_parry_die_cancels_any_hit_that_it_beats(rules):
    def parried(skill, hits, die):
        script = {"to_hit": hits, "parry": [die], "to_wound": [1] * (len(hits) - 1)}
        return struck(f"A{len(hits)}, axe", f"WS{skill}, sword", rules, **script).parried

    assert parried(3, [4, 5, 6], 5)
    assert parried(4, [5, 6], 5)
    assert parried(4, [6], 6)
    assert not struck("axe", "sword", rules, to_hit=[5], parry=[5], to_wound=[1]).parried


@rule_check("buckner.frenzy")
def test_frenzy_adds_one_attack(rules):
    assert order("A2, mace, mace, frenzy", "mace", rules) == "AAAAB"


@rule_check("buckner.hand-weapon")
def test_a_hand_weapon_and_shield_save_on_a_six(rules):
    assert needs(attack("S5, mace", "axe, shield", rules)).get("Special save") == 6
    assert needs(attack("S5, mace", "axe, shield, step aside", rules))["Special save"] == 5
    assert "Special save" not in needs(attack("mace", "sword, shield", rules))
    assert "Special save" not in needs(shot("bow", "axe, shield", rules=rules))


@rule_check("buckner.staff-and-club")
def test_only_hammers_and_maces_concuss(rules):
    def stance(weapon):
        return struck(weapon, "", rules, to_hit=[4], to_wound=[4], injury=[2]).harm.state.stance

    assert [*map(stance, ["mace", "club", "staff"])] == ["stunned", *["knocked-down"] * 2]
    assert struck("axe", "staff", rules, to_hit=[4], parry=[5]).parried
    assert order("staff, dagger", "mace", rules) == "AB"


@rule_check("buckner.spear")
def test_one_thrust_comes_before_the_charger(rules):
    assert order("I1 A2, spear", "I9, mace", rules, (CHARGED, CHARGING)) == "ABA"
    assert not man("spear, buckler", rules).effective(combat.State(1)).grip.shields


@rule_check("buckner.double-handed")
def test_one_blow_of_a_double_handed_charge_comes_first(rules):
    assert order("A3, double-handed weapon", "mace", rules) == "ABAA"


@rule_check("buckner.move-or-reload")
def test_a_crossbow_reloads_by_standing_still(rules):
    who = man("crossbow", rules)
    assert aimed(who, who.fresh.marked("moved"))
    state = combat.end_turn(fired(who, who.fresh.marked("moved"), to_hit=[1]).shooter)
    assert not aimed(who, state.marked("moved"))
    state = combat.end_turn(state.marked("moved"))
    assert not aimed(who, state.marked("moved"))
    assert aimed(who, state)
    assert aimed(who, combat.end_turn(state).marked("moved"))


@rule_check("buckner.quick-shot")
def test_quick_shot_is_for_bows_standing_still(rules):
    assert hurt(shot("bow, quick shot", rules=rules)) == 1 - (3 / 4) ** 2
    assert hurt(shot("bow, quick shot", rules=rules, moved=True)) == 1 / 6
    assert hurt(shot("crossbow, quick shot", rules=rules)) == 1 / 3


@rule_check("buckner.hook-hand", beside="buckner.two-weapon-style")
def test_a_hook_parries_and_with_the_skill_attacks(rules):
    assert struck("axe", "mace, hook hand", rules, to_hit=[4], parry=[5]).parried
    assert order("mace, hook hand, dagger", "mace", rules) == "AB"
    assert order("mace, hook hand, two weapon style", "mace", rules) == "AAB"
