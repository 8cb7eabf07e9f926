"""Who strikes when, how often, and at whom."""

import pytest

from tests.support.fights import CHARGED, CHARGING, after_rule, man, order, pair
from wyrdhouse import combat
from wyrdhouse.combat import EngagedFighter
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.battle.recovery import recover

LATER = ((), ())


@pytest.mark.parametrize(
    ("first", "second", "marks", "expected"),
    [
        ("mace", "I9, mace", (CHARGING, CHARGED), "AB"),
        ("mace", "I4, mace", LATER, "BA"),
        ("mace", "mace", LATER, "(AB)"),
        ("mace", "I4, spear", (CHARGING, CHARGED), "BA"),
        ("mace", "I2, spear", (CHARGING, CHARGED), "AB"),
        ("mace", "I4, mace, lightning reflexes", (CHARGING, CHARGED), "BA"),
        ("I9, double-handed weapon", "mace", (CHARGING, CHARGED), "BA"),
        ("double-handed weapon, strongman", "mace", (CHARGING, CHARGED), "AB"),
        ("I9, spear", "double-handed weapon", (("stood-up", "first-round"), ()), "BA"),
        ("mace", "I4, steel whip, steel whip", (CHARGING, CHARGED), "BABB"),
        ("steel whip", "mace", (CHARGING, CHARGED), "AAB"),
        ("ithilmar sword, mace", "mace", LATER, "A(AB)"),
        ("I1, mace, crossbow pistol", "mace", (CHARGED, CHARGING), "ABA"),
        ("A2, mace, mace, frenzy", "mace", (CHARGING, CHARGED), "AAAAAB"),
        ("A3", "mace", (CHARGING, CHARGED), "AB"),
        ("undead/ghoul", "mace", (CHARGING, CHARGED), "AAB"),
        ("undead/dire wolf", "mace", (CHARGING, CHARGED), "AAB"),
        ("A3, pistol, pistol, sword", "mace", (CHARGING, CHARGED), "AAB"),
        ("I4 A3, pistol, pistol, sword", "mace", LATER, "AAAB"),
        ("A2, sword, pistol, dagger", "mace", (CHARGING, CHARGED), "AAAB"),
        ("spear, dagger", "mace", (CHARGING, CHARGED), "AB"),
        ("mace, mace, dagger, extra arm", "mace", (CHARGING, CHARGED), "AAAB"),
        ("mace, mace, great claw, scorpion tail", "mace", (CHARGING, CHARGED), "AAAB"),
        ("fighting claws, art of silent death", "mace", (CHARGING, CHARGED), "AAAB"),
        ("lance, warhorse", "mace", (CHARGING, CHARGED), "AAB"),
        ("A3, mace", "mace, tentacle", (CHARGING, CHARGED), "AAB"),
        ("mace", "mace, tentacle", (CHARGING, CHARGED), "AB"),
        ("undead/vampire, mace", "mace, sign of sigmar", (CHARGING, CHARGED), "AB"),
        ("mace", "mace", (("stupefied",), ()), "B"),
        ("A0, mace, mace", "mace", LATER, "B"),
    ],
)
def test_the_order_and_number_of_attacks(first, second, marks, expected):
    assert order(first, second, marks=marks) == expected


def fought(fight, states=None, **script):
    with Scripted(**script) as dice:
        return combat.fight_round(dice, fight, states or tuple(e.fighter.fresh for e in fight))


def two_on_one(alone, first="I5, axe", second="I4, axe", split=()):
    return (
        EngagedFighter(man(alone), (1, 2), split),
        EngagedFighter(man(first, name="B"), (0,)),
        EngagedFighter(man(second, name="C"), (0,)),
    )


def test_whoever_is_down_before_his_go_loses_it():
    after = fought(pair("I4, axe", "axe"), to_hit=[4], to_wound=[4], injury=[1])
    assert [strike.by for strike in after.strikes] == [0]


@pytest.mark.parametrize(("die", "expected"), [(3, [0, 1]), (4, [1, 0])])
def test_a_tie_is_rolled_off(die, expected):
    after = fought(pair("axe", "axe"), roll_off=[die], to_hit=[1, 1])
    assert [strike.by for strike in after.strikes] == expected


def test_a_friend_may_exploit_a_stun_in_the_same_phase():
    assert fought(two_on_one("axe"), to_hit=[4], to_wound=[4], injury=[3]).states[0].out


def test_nobody_exploits_his_own():
    fight = pair("ithilmar axe, axe", "I1, axe")
    after = fought(fight, to_hit=[4, 1], to_wound=[4], injury=[3])
    assert after.states[1].stance == "stunned"


def test_one_parry_a_phase_against_the_first_enemy_to_hit():
    after = fought(two_on_one("sword"), to_hit=[4, 4, 1], parry=[6], to_wound=[1])
    assert [strike.parried for strike in after.strikes] == [1, 0, 0]


def test_attacks_may_be_split_and_a_combat_master_has_one_more():
    fight = two_on_one("I9 A2, axe, combat master", split=(1,))
    after = fought(fight, to_hit=[1] * 5)
    assert [(s.on, len(s.weapons)) for s in after.strikes if s.by == 0] == [(1, 2), (2, 1)]


def test_the_fallen_are_spared_while_an_enemy_stands():
    fight = two_on_one("I9, axe")
    alone, first, second = (each.fighter.fresh for each in fight)
    after = fought(fight, (alone, first._replace(stance="stunned"), second), to_hit=[1, 1])
    assert after.strikes[0].on == 2


def test_spines_and_blackblood_hit_all_who_touch_him():
    fight = two_on_one("W3, axe, spines, blackblood")
    after = fought(fight, to_hit=[4, 1, 1], to_wound=[1, 1, 4, 1, 1])
    told = [(strike.weapons[0], strike.on) for strike in after.strikes]
    assert told[:5] == [
        ("Spines", 1),
        ("Spines", 2),
        ("Axe", 0),
        *(("Blackblood", n) for n in (1, 2)),
    ]


def test_a_reaction_may_change_the_rest_of_the_round():
    def fell_the_second(strike, states):
        return states[0], states[1]._replace(stance="stunned")

    fight = pair("I4, axe", "axe")
    with Scripted(to_hit=[1]) as dice:
        states = tuple(each.fighter.fresh for each in fight)
        assert len(combat.fight_round(dice, fight, states, after=fell_the_second).strikes) == 1


def test_recovery_is_one_step_a_turn():
    who = man()
    down = after_rule(recover, Scripted(), who, who.fresh._replace(stance="stunned"))
    up = after_rule(recover, Scripted(), who, down)
    assert (down.stance, up.stance, up.marks) == ("knocked-down", "standing", {"stood-up"})
    assert not combat.end_turn(up).marks


def test_the_same_warrior_is_the_same_fighter_in_every_battle():
    assert man("sword, light armour") is man("sword, light armour")
