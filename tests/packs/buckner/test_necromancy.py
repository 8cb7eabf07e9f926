"""Buckner's spells."""

import pytest

from tests.support.battles import legal, orders
from tests.support.magic import cast, casting
from tests.support.rules import rule_check
from wyrdhouse.battle.harm import put_down
from wyrdhouse.warband.traits import LORE


def chances(battle):
    actions = orders(battle, "shots", "a1").actions(battle.models["a1"])
    return {action.target.id: action.forecast.chance * 36 for action in actions}


@rule_check("buckner.lifestealer", restates=True)
def test_lifestealer(rules):
    enemies = ["reikland-champion: heavy-armour", "zombie", "the-possessed"]
    at = {"b2": (10, 14), "b3": (10, 6)}
    with casting("lifestealer", rules=rules, enemies=enemies, at=at, injury=[5]) as battle:
        assert chances(battle) == pytest.approx({"b1": 6})
        assert cast(battle, "b1").state.out
    assert battle.models["a1"].state.wounds == 2


@rule_check("buckner.re-animation")
def test_re_animation(rules):
    friends, at = ["zombie", "skeleton"], {"a2": (30, 30), "a3": (32, 30)}
    with casting("re-animation", rules=rules, friends=friends, at=at, cast=[3, 4]) as battle:
        for fallen in at:
            put_down(battle, battle.models[fallen], "out-of-action")
        assert chances(battle) == pytest.approx({"a2": 30, "a3": 21})
        assert cast(battle, "a3").standing


@rule_check("buckner.gaze-of-nagash")
def test_gaze_of_nagash(rules):
    assert rules.get(LORE, "necromancy").spells[2] == "gaze-of-nagash"
    at = {"b1": (29, 10), "b2": (10, 29.1)}
    with casting("gaze-of-nagash", rules=rules, at=at, to_wound=[3], injury=[5]) as battle:
        assert chances(battle) == pytest.approx({"b1": 15})
        assert cast(battle, "b1").state.out


@rule_check("buckner.spell-of-doom", restates=True)
def test_spell_of_doom(rules):
    with casting("spell-of-doom", rules=rules, strength=[4], injury=[3]) as battle:
        assert chances(battle) == pytest.approx({"b1": 10})
        assert cast(battle, "b1").state.stance == "stunned"


@rule_check("buckner.call-of-vanhel")
def test_call_of_vanhel(rules):
    friends = ["2 zombie", "skeleton", "dire-wolf"]
    at = {"a2": (10, 14), "a3": (10, 6), "a4": (5, 10), "a5": (7, 7)}
    with casting("call-of-vanhel", rules=rules, friends=friends, at=at, fear=[1] * 4) as battle:
        assert "cast:call-of-vanhel@a5" not in legal(battle, "shots", "a1")
        cast(battle, "a2")
    assert battle.models["b1"].foes == ("a2", "a3")
    with casting("call-of-vanhel", rules=rules, friends=friends, at=at) as battle:
        assert cast(battle, "a4").at != (5, 10, 0)
    assert battle.models["a2"].at == (10, 14, 0)


@rule_check("buckner.re-animation")
def test_a_liche_raises_his_skeletons(rules):
    friends, at = ["zombie", "skeleton"], {"a2": (30, 30), "a3": (32, 30)}
    spell = "restless-reanimation"
    with casting(spell, caster="liche", rules=rules, friends=friends, at=at, cast=[3, 4]) as battle:
        for fallen in at:
            put_down(battle, battle.models[fallen], "out-of-action")
        assert chances(battle) == pytest.approx({"a2": 30, "a3": 21})
        assert cast(battle, "a3").standing


@rule_check("buckner.call-of-vanhel")
def test_a_liche_calls_all_his_zombies_or_one_skeleton(rules):
    friends = ["2 zombie", "2 skeleton"]
    at = {"a2": (10, 14), "a3": (10, 6), "a4": (5, 10), "a5": (7, 7)}
    spell = "restless-call-of-vanhel"
    with casting(
        spell, caster="liche", rules=rules, friends=friends, at=at, fear=[1] * 4
    ) as battle:
        cast(battle, "a2")
        assert battle.models["b1"].foes == ("a2", "a3")
    with casting(spell, caster="liche", rules=rules, friends=friends, at=at) as battle:
        assert cast(battle, "a4").at != (5, 10, 0)
    assert battle.models["a5"].at == (7, 7, 0)
