"""The Battle Monks' bare hands, weapons, skills and peasants."""

import pytest

from tests.support.battles import order
from tests.support.encounters import encounter, holders, value
from tests.support.fights import attack, needs
from tests.support.fights import order as blows
from tests.support.warbands import faults, warband
from wyrdhouse.battle import harm, triggers
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.morale import leadership, losses
from wyrdhouse.combat import Hit
from wyrdhouse.warband import offers

TOUCHING = {"b1": (11, 10)}


def monks(*warriors, **fields):
    return warband("battle-monks-of-cathay", *warriors, **fields)


@pytest.mark.parametrize(
    ("kit", "marks", "attacks"),
    [
        ("", (), 2),
        (", quarter staff", (), 2),
        (", sword", (), 1),
        (", chain sticks", (), 2),
        (", chain sticks", ("first-round",), 3),
    ],
)
def test_a_monks_attacks(kit, marks, attacks):
    assert blows(f"dragon monk{kit}", "mace", marks=(marks, ())).count("A") == attacks


def test_only_a_dragon_monks_bare_blows_are_critical_on_a_five():
    found = attack("dragon monk, quarter staff")
    assert [each.plan.blow.critical_from for each in found.attacks] == [6, 5]
    assert needs(found, 1)["To wound"] == 4


def test_a_monk_has_no_poison():
    assert "Strictures" in faults(monks("dragon-monk: black-lotus"), new=False)


def test_only_an_emissary_is_hired_while_there_is_none():
    def for_hire(*warriors):
        return [
            each.thing.name for each in offers.allowed(offers.recruits(monks(*warriors, battles=1)))
        ]

    assert for_hire("cathay-officer") == ["Emissary"]
    assert "Soldier" in for_hire("cathay-emissary")


def test_peasants_take_heart_from_each_other_and_not_from_the_leader():
    at = {"a2": (12, 10), "a3": (10, 15), "a4": (10, 20), "a5": (8, 10)}
    with encounter(monks("4 raging-peasant", "cathay-emissary"), at=at) as battle:
        assert [leadership(battle, battle.models[each]) for each in ("a1", "a4")] == [7, 6]


def test_a_mob_takes_leadership_no_higher_than_ten():
    at = {"a2": (12, 10), "a3": (8, 10), "a4": (10, 12), "a5": (10, 8), "a6": (8, 8)}
    with encounter(monks("5 raging-peasant", "raging-peasant"), at=at) as battle:
        assert leadership(battle, battle.models["a1"]) == 10


def test_a_wounded_peasant_is_out_and_no_loss():
    with encounter(monks("raging-peasant"), to_wound=[4], injury=[1]) as battle:
        peasant = battle.models["a1"]
        harm.hit(battle, peasant, Hit(3, "A blow"))
    assert (peasant.state.out, losses(battle, peasant.side).lost) == (True, 0)


@pytest.mark.parametrize(
    ("enemy", "script", "is_down"),
    [
        ("reikland-warrior", {"fish_hook": [4], "strength": [3]}, True),
        ("reikland-warrior", {"fish_hook": [3]}, False),
        ("ogre-bodyguard", {"fish_hook": [3], "strength": [3]}, False),
    ],
)
def test_a_fish_hook_trips(enemy, script, is_down):
    own, other = monks("dragon-monk: fish-hook-shot"), warband("reikland", enemy)
    with encounter(own, other, at={"b1": (13.5, 10)}, **script) as battle:
        order(battle, "a1", "fish-hook-trip@b1")
    assert battle.models["b1"].standing is not is_down


def test_a_fish_hook_is_thrown_into_a_combat():
    own, at = monks("2 cathay-warrior-monk: fish-hook-shot"), {"b1": (13, 10), "a2": (14, 10)}
    with encounter(own, at=at, fish_hook=[4], to_wound=[4], injury=[5]) as battle:
        order(battle, "a1", "fish-hook-into-combat@b1")
    assert battle.models["b1"].state.out


@pytest.mark.parametrize(("choice", "spent"), [("give-up-one", 1), ("give-up-two", 2)])
def test_energy_focus_trades_attacks_for_strength(choice, spent):
    own = monks("dragon-monk: skill.energy-focus")
    with encounter(own, at=TOUCHING, asks=True, energy_focus=[choice]) as battle:
        monk = battle.models["a1"]
        battle.give(monk, "condition.male-form")
        battle.fire(triggers.ROUND_BEGINS, monk)
    assert value(monk, "attacks") == 1 - spent


def test_lightning_speed():
    with encounter(monks("dragon-monk: skill.monks-lightning-speed")) as battle:
        monk = battle.models["a1"]
        assert (
            reach(battle, monk, battle.rules.get(ACTION, "run")),
            value(monk, "run-clearance"),
        ) == (12, 0)


@pytest.mark.parametrize(("skill", "met"), [("skill.leap-of-faith", "b1"), ("", "b2")])
def test_nobody_intercepts_a_leap_of_faith(skill, met):
    other = warband("reikland", "reikland-captain", "reikland-warrior")
    with encounter(
        monks(f"dragon-monk: {skill}"), other, at={"b1": (17, 10), "b2": (14, 12)}
    ) as battle:
        order(battle, "a1", "charge@b1")
    assert list(battle.models["a1"].foes) == [met]


def test_a_leap_of_faith_leaves_a_combat_and_charges_anew():
    with encounter(monks("dragon-monk: skill.leap-of-faith"), at=TOUCHING) as battle:
        order(battle, "a1", "leap-of-faith")
    assert "charging" in battle.models["a1"].facts


def test_a_human_shield_takes_his_friends_blows():
    own, at = monks("dragon-monk: skill.human-shield"), {**TOUCHING, "b2": (9, 10)}
    with encounter(own, at=at, asks=True, human_shield=["yes"], initiative=[5]) as battle:
        battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
    assert not holders(battle, "held-as-shield")
    blow = {"shield": ["b1"], "to_hit": [4], "to_wound": [4], "save": [1], "injury": [5]}
    with encounter(own, at=at, asks=True, human_shield=["yes"], initiative=[4], **blow) as battle:
        battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
    assert battle.models["b1"].state.out
    assert all("dazed" in battle.models[each].facts for each in ("a1", "b2"))


@pytest.mark.parametrize(
    ("script", "haters"),
    [({"leadership": [4, 4], "warmonger": [2]}, 4), ({"leadership": [4, 5]}, 0)],
)
def test_a_warmonger_raises_a_mob(script, haters):
    own = monks("cathay-emissary: skill.warmonger", "raging-peasant")
    with encounter(own, at={"a2": (5, 5)}, **script) as battle:
        battle.fire(triggers.MUSTERS, battle.models["a1"])
    assert sum(bool(each.held("ability.hatred")) for each in battle.models.values()) == haters
