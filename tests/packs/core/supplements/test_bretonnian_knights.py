"""The Lady's blessing, the Virtues, and who may ride."""

import pytest

from tests.support.battles import run
from tests.support.facing import TOUCHING, begin, facing, fire_for_all, has, shoot
from tests.support.fights import attack, needs
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import resists_spell
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.stats import HIT_REROLL
from wyrdhouse.combat.terms import FIRED

LIST, KNIGHT = "bretonnian-knights", "questing-knight"


@pytest.mark.parametrize(
    ("weapon", "target", "script", "fires"),
    [
        ("handgun", "a2", {"leadership": [4, 4], "ladys_curse": [3]}, False),
        ("handgun", "a2", {"leadership": [4, 4], "ladys_curse": [4], "to_hit": [2]}, True),
        ("handgun", "a2", {"leadership": [4, 5], "to_hit": [2]}, True),
        ("bow", "a2", {"leadership": [4, 4], "to_hit": [2]}, True),
        ("bow", "a1", {"leadership": [4, 4], "ladys_curse": [3]}, False),
    ],
)
def test_the_lady_curses_guns_and_shots_at_knights(weapon, target, script, fires):
    ours, theirs = (LIST, KNIGHT, "bretonnian-bowman"), ("reikland", f"reikland-marksman: {weapon}")
    at = {"a2": (17, 14) if target == "a2" else (2, 20)}
    with facing(ours, theirs, at=at, **script) as battle:
        begin(battle)
        battle.progress.active = (battle.models["b1"].side,)
        shoot(battle, "b1", target)
        assert battle.models["b1"].marked(FIRED) is fires


@pytest.mark.parametrize(("die", "resists"), [(4, True), (3, False)])
def test_purity_turns_a_spell_on_a_four(die, resists):
    with facing((LIST, f"{KNIGHT}: skill.virtue-of-purity"), spell_save=[die]) as battle:
        him = battle.models["a1"]
        assert resists_spell(battle.dice, him.fighter, him.state) is resists


@pytest.mark.parametrize(
    ("foe", "is_worthy"), [("middenheim-captain", True), ("middenheim-warrior", False)]
)
def test_valour_marks_out_a_stronger_foe(foe, is_worthy):
    ours = LIST, "knight-errant: skill.virtue-of-valour"
    with facing(ours, ("middenheim", foe), at=TOUCHING) as battle:
        fire_for_all(battle, triggers.ROUND_BEGINS)
        assert has(battle, "b1", "worthy-foe") is is_worthy


def test_any_knights_discipline_throws_one_rout_test_again():
    ours = LIST, KNIGHT, "knight-errant: skill.virtue-of-discipline"
    with facing(ours, at={"a2": (40, 40)}, rout=[6, 6, 1, 1, 6, 6]) as battle:
        run(battle, "start-of-turn")
        assert [passes(battle, battle.models["a1"], "rout") for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("weapon", "hates"), [("bow", True), ("sword", False)])
def test_disdain_is_for_those_who_shoot(weapon, hates):
    ours = LIST, f"{KNIGHT}: skill.virtue-of-noble-disdain"
    with facing(ours, ("reikland", f"reikland-warrior: {weapon}")) as battle:
        him, foe = (battle.models[each].effective for each in ("a1", "b1"))
        assert ("hating" in against(him, foe)) is hates


def test_bretonnian_barding_adds_to_a_riders_save():
    assert needs(attack("mace", "mace, warhorse, bretonnian barding"))["Armour save"] == 5


@pytest.mark.parametrize(
    ("men", "fault"),
    [
        ((KNIGHT, "bretonnian-squire", "bretonnian-squire"), "no more Squires"),
        ((KNIGHT, "knight-errant: warhorse"), "only if the Questing Knight"),
        ((f"{KNIGHT}: warhorse", "knight-errant", "bretonnian-squire: horse"), "every Knight"),
    ],
)
def test_rank_decides_who_is_hired_and_who_rides(men, fault):
    assert fault in faults(warband(LIST, *men, "bretonnian-bowman"))


def test_all_may_ride_if_the_knights_do():
    men = f"{KNIGHT}: warhorse", "knight-errant: warhorse", "bretonnian-squire: horse"
    assert faults(warband(LIST, *men)) == ""


def test_a_knights_plain_horse_is_no_squires():
    men = f"{KNIGHT}: horse", "bretonnian-squire", "bretonnian-bowman"
    assert faults(warband(LIST, *men), new=False) == ""


def test_valour_is_each_knights_own():
    ours = LIST, "knight-errant: skill.virtue-of-valour", f"{KNIGHT}: skill.virtue-of-valour"
    at = TOUCHING | {"a2": (12, 10)}
    with facing(ours, ("middenheim", "middenheim-captain"), at=at) as battle:
        fire_for_all(battle, triggers.ROUND_BEGINS)
        foe, *knights = (battle.models[each].effective for each in ("b1", "a1", "a2"))
        assert [him.value(HIT_REROLL, against(him, foe) | {"melee"}) for him in knights] == [6, 0]
