"""The Halflings' special rules."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.face_offs import TOUCHING, face_off, happens, is_spotted
from tests.support.fights import attack, needs
from tests.support.fights import order as blows
from tests.support.in_order import Aftermath
from tests.support.post_game import PostGame
from tests.support.warbands import faults, warband
from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat.attacks import attack_routine
from wyrdhouse.combat.terms import FIRST_ROUND
from wyrdhouse.warband import prices
from wyrdhouse.warband.size import sale_size


def moot(*others, elder=""):
    return warband("halflings", f"halfling-elder: {elder}", *others)


@pytest.mark.parametrize(("die", "size"), [(5, 4), (4, 7)])
def test_a_master_chef_feeds_the_warband_on_a_five(die, size):
    game = PostGame(moot("halflings-cook", "5 halflings-scout"))
    assert sale_size(game.play("exploration", exploration=[1, 2], chef=[die]).band).value == size
    assert sale_size(game.play("rare-items", rare_items=["done"]).band).value == 7


def test_a_cutpurse_finds_one_more_shard():
    assert (
        PostGame(moot("halflings-thief")).play("exploration", exploration=[1, 2]).a.wyrdstone == 2
    )


def test_what_they_may_carry():
    assert not faults(moot("2 halflings-scout: bow, hunting-arrows", "village-ogre: long-bow"))
    assert "Too Big" in faults(moot(elder="skill.weapons-expert, long-bow"), new=False)
    assert "Ogre" in faults(moot("village-ogre", "halfling-youth", "ogre-bodyguard"))
    assert (
        prices.model_cost(moot("halflings-thief: pistol, pistol").sheet("w2"), starting=True) == 70
    )


@pytest.mark.parametrize(
    ("gear", "test", "attacks"), [("", [6, 6], 0), ("sword", [6, 6], 1), ("sword", [1, 1], 2)]
)
def test_a_belch_costs_a_foe_his_first_attack(gear, test, attacks):
    ours, theirs = (
        ("halflings", "halfling-elder: skill.halfling-crude-belch"),
        ("reikland", f"reikland-warrior: {gear}"),
    )
    with face_off(ours, theirs, TOUCHING, leadership=test) as battle:
        battle.models["a1"].mark(FIRST_ROUND)
        happens(battle, triggers.ROUND_BEGINS)
    assert len(attack_routine(battle.models["b1"].effective).attacks) == attacks


@pytest.mark.parametrize(("die", "hidden"), [(3, True), (2, False)])
def test_a_huntsman_stays_hidden_on_a_three(die, hidden):
    ours = ("halflings", "halfling-elder: bow, skill.skilled-huntsman")
    with face_off(ours, at={"b1": (20, 10)}, skilled_huntsman=[die], to_hit=[1]) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        order(battle, "a1", next(each for each in legal(battle, "shots", "a1") if "@b1" in each))
    assert battle.models["a1"].hidden == hidden


@pytest.mark.parametrize("hidden", [True, False])
def test_a_stealthy_thief_runs_near_an_enemy_only_from_hiding(hidden):
    with face_off(("halflings", "halflings-thief: skill.halflings-stealthy")) as battle:
        battle.models["a1"].mark_if(terms.HIDDEN, hidden)
        open_to_him = legal(battle, "moves", "a1")
    assert ("run-and-hide" in open_to_him, "run" in open_to_him) == (hidden, False)


def test_a_wizened_elder_gives_halflings_a_reroll():
    ours = ("halflings", "halfling-elder: skill.wizened-halfling", "halfling-youth", "village-ogre")
    with face_off(ours, at={"a2": (10, 13), "a3": (10, 6)}, rally=[6, 6, 1, 1, 6, 6]) as battle:
        run(battle, "start-of-turn")
        assert [passes(battle, battle.models[each], "rally") for each in ("a2", "a3")] == [
            True,
            False,
        ]


def test_fat_always_saves_and_the_shifty_strike_first():
    assert needs(attack("double-handed-weapon", "layers-of-fat"))["Armour save"] == 6
    assert blows("mace", "I5, mace, halfling-shifty") == "BAB"


def test_a_quiet_halfling_is_spotted_at_half_the_distance():
    youths = ("halfling-youth", "halfling-youth: skill.quiet-as-a-mouse")
    assert [is_spotted(("halflings", each), 2) for each in youths] == [True, False]


def test_a_new_village_ogre_scares_off_the_bodyguard():
    game = Aftermath(moot("ogre-bodyguard", "village-ogre")).hired("w3")
    assert [each.id for each in game.a.warriors] == ["w1", "w3"]
