"""The Vampire Hunters of Sylvania."""

import pytest

from tests.support.battles import facts
from tests.support.magic import cast, casting, next_turn
from tests.support.skirmishes import blow, skirmish
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down

LIST, HUNTER = "vampire-hunters-of-sylvania", "sylvania-vampire-hunter"


@pytest.mark.parametrize(
    ("gear", "enemy", "moves"),
    [("", "vampire", True), ("crossbow", "vampire", False), ("", "zombie", False)],
)
def test_a_hunter_who_cannot_shoot_makes_for_a_vampire(gear, enemy, moves):
    with skirmish((LIST, f"{HUNTER}: {gear}"), ("undead", enemy), at={"b1": (30, 10)}) as battle:
        battle.fire(triggers.MOVES_COMPELLED, battle.models["a1"])
    assert (battle.models["a1"].at.x > 10) == moves


@pytest.mark.parametrize(
    ("traits", "enemy", "bonus"),
    [
        ("silver-tip-stake", "vampire", 1),
        ("silver-tip-stake", "zombie", 0),
        ("skill.blessing-of-morr", "zombie", 1),
        ("skill.blessing-of-morr", "dreg", 0),
    ],
)
def test_injury_rolls_against_the_undead(traits, enemy, bonus):
    with skirmish((LIST, f"{HUNTER}: {traits}"), ("undead", enemy)) as battle:
        assert blow(battle).blow.injury.bonus == bonus


@pytest.mark.parametrize(("enemy", "ward"), [("vampire", 6), ("ghoul", 7)])
def test_a_throat_guard_saves_only_against_a_vampire(enemy, ward):
    with skirmish((LIST, f"{HUNTER}: throat-guard"), ("undead", enemy)) as battle:
        assert blow(battle, "b1", "a1").blow.ward == ward


@pytest.mark.parametrize(("skill", "inches"), [("", 6), ("skill.touch-of-darkness", None)])
def test_touch_of_darkness_lifts_a_limit_on_sight(skill, inches):
    with skirmish((LIST, f"{HUNTER}: {skill}")) as battle:
        battle.models["a1"].sight = 6
        assert battle.models["a1"].sight_given(frozenset()) == inches


def test_pilgrims_and_the_priest_keep_to_their_arms():
    def wrong(warrior):
        return faults(warband(LIST, HUNTER, warrior), new=False)

    assert not wrong("sylvania-pilgrim: mace, silver-tip-stake")
    assert "Blunt" in wrong("sylvania-pilgrim: skill.weapons-training, axe")
    assert "scythe" in wrong("sylvania-priest-of-morr: skill.weapons-training, axe")


def test_sanctity_is_performed_on_five():
    with casting("sylvania-sanctity", cast=[2, 3], at={"b2": (30, 30)}) as battle:
        put_down(battle, battle.models["b1"], "out-of-action")
        cast(battle, "b1")
    assert "laid-to-rest" in facts(battle)


def test_the_hand_of_morr_puts_a_beastman_to_flight():
    ours = LIST, "sylvania-priest-of-morr: spell.sylvania-hand-of-morr"
    theirs, script = ("beastmen-raiders", "gor"), {"to_wound": [1], "flee": [3, 3]}
    with skirmish(ours, theirs, at={"b1": (11, 10)}, cast=[4, 5], **script) as battle:
        battle.models.engage(battle.models["a1"], battle.models["b1"])
        assert cast(battle, "b1").fleeing


def test_i_am_death_lasts_until_he_fails_a_test():
    with casting("sylvania-i-am-death", cast=[3, 4], leadership=[4, 4]) as battle:
        assert cast(battle).characteristic("WS") == 4
        next_turn(battle, 2)
    assert not battle.models["a1"].timed
