"""The Mootlanders and their kitchen."""

import pytest

from tests.support.battles import run
from tests.support.facing import facing, has_hit
from tests.support.fights import attack, needs, shot, struck
from tests.support.warbands import faults, warband
from wyrdhouse.packs.core.battle.hiding import SPOTTING

LIST = "mootlanders"


@pytest.mark.parametrize(
    ("weapon", "die", "state"),
    [
        ("sword", 1, "knocked-down"),
        ("sword", 2, "stunned"),
        ("mace", 1, "knocked-down"),
        ("mace", 2, "stunned"),
        ("kanabo", 1, "knocked-down"),
        ("trophy blade", 1, "knocked-down"),
    ],
)
def test_a_halfling_is_stunned_on_two(weapon, die, state):
    strike = struck(weapon, "moot-warrior, mace", to_hit=[4], to_wound=[4], injury=[die])
    assert state in repr(strike)


@pytest.mark.parametrize(
    ("armour", "save"), [("gromril armour", 7), ("sword, shield, heavy armour", 6)]
)
def test_only_a_shield_saves_against_a_ladle(armour, save):
    assert needs(attack("moot-master-chef, ladle", armour))["Armour save"] == save


@pytest.mark.parametrize(("die", "weapon"), [(3, "item.dagger"), (2, "item.sword")])
def test_a_ladle_cracks_knuckles(die, weapon):
    chef, enemy = (LIST, "moot-master-chef: ladle"), ("reikland", "reikland-warrior: sword")
    with facing(chef, enemy, at={"b1": (11, 10)}, ladle=[die]) as battle:
        assert has_hit(battle).effective.grip.weapons[0].ref == weapon


def test_the_chef_inspires_halflings_within_six_inches():
    band = (LIST, "moot-master-chef", "2 moot-warrior")
    with facing(band, at={"a2": (10, 15), "a3": (10, 20)}) as battle:
        run(battle, "end-of-turn")
        fed = [model.id for model in battle.models.present if "has.moot-well-fed" in model.facts]
        assert fed == ["a1", "a2"]


def test_a_thief_is_hard_to_hit_and_a_pot_is_a_poor_helmet():
    found = needs(shot("bow", "moot-thief, cooking pot helmet"))
    assert (found["To hit"], found["Stun save"]) == (5, 5)


def test_only_the_elder_has_a_pistol():
    assert faults(warband(LIST, "moot-elder: pistol", "2 moot-warrior")) == ""
    assert "Pistol" in faults(warband(LIST, "moot-elder", "2 moot-warrior: pistol"))


def test_a_scout_spots_at_twice_his_initiative():
    with facing((LIST, "moot-scout")) as battle:
        assert battle.models["a1"].value(SPOTTING, base=5) == 10
