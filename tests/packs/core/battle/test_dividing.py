"""One warrior's blows and shots, shared among several enemies."""

import pytest

from tests.support.battles import account, legal, order, staged
from tests.support.warbands import warband
from wyrdhouse.battle.melee import fight
from wyrdhouse.dice import Scripted


def captain(kit):
    return warband("reikland", f"reikland-captain: {kit}")


def men():
    return warband("reikland", "2 reikland-warrior")


@pytest.mark.parametrize(("aside", "struck"), [("0", ["b1"]), ("1", ["b1", "b2"])])
def test_he_may_divide_his_attacks(aside, struck):
    with Scripted(strike=["b1"], split=[aside], to_hit=[1] * 4, roll_off=[1]) as dice:
        at = {"a1": (10, 10), "a2": (10, 14), "b1": (11, 10), "b2": (9, 10)}
        ours = warband("reikland", "reikland-captain: sword", "reikland-warrior")
        battle = staged(ours, men(), dice=dice, player=dice, **at)
        for foe in ("b1", "b2"):
            battle.models.engage(battle.models["a1"], battle.models[foe])
        fight(battle)
    assert [e.target for e in battle.log.entries if (e.kind, e.model) == ("attack", "a1")] == struck


def volley(kit, second_at, **script):
    with Scripted(**script) as dice:
        battle = staged(captain(kit), men(), dice=dice, a1=(10, 10), b1=(10, 15), b2=second_at)
        order(battle, "a1", legal(battle, "shots", "a1")[0])
    return battle


@pytest.mark.parametrize(
    "kit", ["bow, skill.quick-shot", "sling", "pistol, pistol, skill.pistolier"]
)
def test_a_shot_that_is_left_over_goes_at_another(kit):
    battle = volley(kit, (16, 10), to_hit=[6, 6], to_wound=[5, 5], injury=[6, 6])
    assert not battle.models.forces(battle.models["b1"].side)


def test_he_scores_one_critical_hit_among_all_his_targets():
    script = {"to_hit": [6, 6], "to_wound": [6, 6], "critical": [3], "injury": [6, 6, 1]}
    assert account(volley("bow, skill.quick-shot", (16, 10), **script)).count("critical") == 1


def test_a_slings_second_stone_cannot_go_beyond_half_range():
    battle = volley("sling", (24, 10), to_hit=[6], to_wound=[5], injury=[6])
    assert battle.models["b2"].standing


def test_the_account_tells_of_a_second_foe_whom_a_charge_reaches():
    battle = staged(captain("sword"), men(), a1=(10, 10), b1=(15, 10), b2=(14.3, 10.97))
    battle.models["b2"].state = battle.models["b2"].state._replace(stance="knocked-down")
    order(battle, "a1", "charge@b1")
    assert battle.models["a1"].foes == ("b1", "b2")
    assert f"reaches {battle.models['b2'].name} too" in account(battle)


def test_the_account_tells_of_an_injury_that_comes_to_nothing():
    with Scripted(to_hit=[6], to_wound=[5], injury=[1]) as dice:
        battle = staged(
            captain("bow"), captain("skill.jump-up"), dice=dice, a1=(10, 10), b1=(10, 15)
        )
        order(battle, "a1", legal(battle, "shots", "a1")[0])
    assert "shrugs off the injury" in account(battle)
