"""Reloading and misfires."""

import pytest

from tests.support.fights import aimed, fired, hurt, man, shot
from tests.support.rules import rule_check, ruleset
from wyrdhouse import combat


def turns_fired(kit, first_script=None, rules=None):
    """In which of five turns he fires, missing each time."""
    who = man(kit, rules)
    state, told = who.fresh, ""
    for turn in range(5):
        is_ready = aimed(who, state) is not None
        if is_ready:
            script = first_script if first_script is not None and not turn else {"to_hit": [2]}
            state = fired(who, state, **script).shooter
        state, told = combat.end_turn(state), told + ("x" if is_ready else ".")
    return told


@pytest.mark.parametrize(
    ("kit", "expected"),
    [
        ("crossbow", "xxxxx"),
        ("pistol", "x.x.x"),
        ("brace of pistols", "xxxxx"),
        ("pistol, pistolier", "xxxxx"),
        ("handgun", "x.x.x"),
        ("handgun, hunter", "xxxxx"),
    ],
)
def test_reloading(kit, expected):
    assert turns_fired(kit) == expected


@pytest.mark.parametrize(
    ("kit", "fires", "expected"),
    [
        ("double-barrelled pistol", "x..x.", [2, 0, 1, 2, 0]),
        ("double-barrelled pistol", "x.x..", [2, 0, 1, 0, 1]),
        ("double-barrelled hunting rifle", "x....", [2, 0, 1, 2, 2]),
        ("brace of double-barrelled pistols", "x.x..", [2, 2, 2, 2, 2]),
        ("brace of double-barrelled pistols", "xx.x.", [2, 2, 1, 2, 2]),
    ],
)
def test_a_double_barrelled_gun_loads_a_barrel_a_turn(kit, fires, expected):
    who = man(kit)
    state, loaded = who.fresh, []
    for turn in fires:
        aim = aimed(who, state)
        loaded.append(aim.plan.blow.hits_each if aim else 0)
        state = combat.end_turn(fired(who, state, to_hit=[2]).shooter if turn == "x" else state)
    assert loaded == expected


def test_one_barrel_makes_one_hit():
    who = man("double-barrelled pistol")
    state = fired(who, who.fresh, to_hit=[4], to_wound=[1, 1]).shooter
    assert fired(who, combat.end_turn(combat.end_turn(state)), to_hit=[4], to_wound=[1]).hits == 1


def test_a_blunderbuss_hits_automatically_once():
    assert turns_fired("blunderbuss", {"to_wound": [1]}) == "x...."


@pytest.mark.parametrize(("die", "expected"), [(2, "x...."), (3, "x..x."), (4, "x.x.x")])
def test_a_misfire_costs_shots(die, expected):
    script = {"to_hit": [1], "misfire": [die]}
    assert turns_fired("handgun", script, ruleset("core.misfires")) == expected


@rule_check("core.misfires")
def test_a_gun_may_burst_or_hit_harder(rules):
    who = man("handgun", rules)
    burst = fired(who, who.fresh, to_hit=[1], misfire=[1], to_wound=[6], injury=[1])
    assert (burst.misfire.destroyed, burst.shooter.stance) == (True, "knocked-down")
    assert fired(who, who.fresh, to_hit=[1], misfire=[6], to_wound=[2], injury=[1]).harm.wounds


@pytest.mark.parametrize(
    ("kit", "options"),
    [
        ("bow", {"distance": 24.5}),
        ("crossbow", {"moved": True}),
        ("BS0, bow", {}),
        ("BS1, bow", {"cover": True}),
        ("blessed water", {}),
    ],
)
def test_shots_that_cannot_hit(kit, options):
    assert hurt(shot(kit, **options)) == 0


def test_blessed_water_wounds_the_undead_outright():
    assert hurt(shot("blessed water", "undead/zombie", 6, moved=True)) == 1 / 2


def test_dodge_comes_before_wounding():
    assert hurt(shot("bow", "dodge")) == 1 / 2 * 2 / 3 * 1 / 2
