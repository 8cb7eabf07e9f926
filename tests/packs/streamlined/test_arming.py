from tests.support.rules import rule_check
from tests.support.warbands import faults, reikland, warband


@rule_check("streamlined.arming")
def test_shields_and_daggers_fill_the_two_slots(rules):
    assert "[streamlined.arming]" in faults(reikland("sword, shield, dagger", rules=rules))
    assert faults(reikland("sword, shield", rules=rules)) == ""
    assert "polearm" in faults(reikland("spear, halberd", rules=rules))


@rule_check("streamlined.arming")
def test_a_pistol_is_half_the_missile_slot_and_stars_are_free(rules):
    adept = "assassin-adept: warplock-pistol, warplock-pistol, throwing-knives"
    assert faults(warband("skaven", adept, "2 verminkin", rules=rules)) == ""
    assert "One missile slot" in faults(reikland("bow, pistol", rules=rules))


@rule_check("streamlined.arming")
def test_a_pair_of_blades_fills_both_slots(rules):
    def skaven(kit):
        return faults(warband("skaven", f"assassin-adept: {kit}", "2 verminkin", rules=rules))

    assert skaven("weeping-blades") == ""
    assert "Two close combat slots" in skaven("weeping-blades, sword")
    assert "Two close combat slots" in skaven("fighting-claws, buckler")
