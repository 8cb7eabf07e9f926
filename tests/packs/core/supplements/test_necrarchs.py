"""The Necrarchs' special rules, and the Scrolls of Nagash."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.face_offs import casts, face_off, happens
from tests.support.post_game import PostGame, fell, having
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit
from wyrdhouse.combat import Hit, stats
from wyrdhouse.combat.attacks import attack_routine

DOOM = "necrarch-vampire: spell.spell-of-doom"
ALONE = ("necrarchs", "necrarch-vampire")


def tower(*others, **fields):
    return warband("necrarchs", "necrarch-vampire", *others, **fields)


def test_the_thrall_succeeds_with_a_spell_and_makes_a_thrall():
    game = PostGame(tower("necrarch-thrall", "necrarch-acolyte"), fell("w1"))
    game.injuries(injury=[1, 1], spell=[4])
    assert (game.a.leader, game.traits("w2")) == (
        "w2",
        ["ability.necromancy", "spell.spell-of-doom"],
    )
    game.play("rare-items", thrall=["yes"], rare_items=["done"])
    assert "is.undead" in game.sheet("w3").facts


def test_with_no_thrall_the_warband_is_dust():
    assert not PostGame(tower("necrarch-acolyte"), fell("w1")).injuries(injury=[1, 1]).a.warriors


def test_a_fallen_abomination_gives_up_its_shard_and_needs_another():
    game = PostGame(tower("necrarch-abomination"), fell("w2", "b/w1")).injuries()
    assert (game.b.wyrdstone, game.traits("w2")) == (1, ["injury.without-its-shard"])
    game.play("exploration", exploration=[1], shard=["yes"])
    assert (game.a.wyrdstone, game.traits("w2")) == (0, [])


def test_a_pupil_of_nagash_rolls_on_the_scrolls():
    game = PostGame(having(tower(), "w1", experience=23))
    game.play(advance=[1, 2], skill=["pupil-of-nagash"], spell=[1])
    assert game.traits() == ["skill.pupil-of-nagash", "spell.soulcage"]


@pytest.mark.parametrize(
    ("skill", "reaches"), [("skill.master-of-the-black-arts", True), ("", False)]
)
def test_a_master_of_the_black_arts_casts_half_as_far_again(skill, reaches):
    with face_off(("necrarchs", f"{DOOM}, {skill}"), at={"b1": (28, 10)}) as battle:
        assert ("cast:spell-of-doom@b1" in legal(battle, "shots", "a1")) == reaches


def test_a_spell_is_cast_through_a_vassal_who_suffers_for_a_double_one():
    places = {"a2": (25, 14), "b1": (30, 10)}
    with face_off(
        ("necrarchs", DOOM, "necrarch-acolyte"), at=places, cast=[1, 1], injury=[2]
    ) as battle:
        assert "cast:spell-of-doom@b1" not in legal(battle, "shots", "a1")
        order(battle, "a1", "cast-through-a-vassal@a2")
        order(battle, "a1", "cast:spell-of-doom@b1")
    assert battle.models["a2"].state.stance == "stunned"


@pytest.mark.parametrize(("stored", "script"), [([4, 5], {"strength": [1]}), ([4, 4], {})])
def test_the_staff_keeps_a_casting_roll(stored, script):
    with face_off(("necrarchs", f"{DOOM}, staff-of-damnation"), store=stored, **script) as battle:
        order(battle, "a1", "store-a-spell")
        assert casts(battle, "spell-of-doom", "b1") == bool(script)
    assert not battle.models["a1"].held("condition.stored-spell")


def test_the_book_and_the_pull_of_undeath_act_on_those_nearby():
    ours = (
        "necrarchs",
        "necrarch-vampire: damned-book, skill.pull-of-undeath",
        "zombie",
        "necrarch-waif",
    )
    with face_off(ours, at={"a2": (10, 13), "a3": (10, 7), "b1": (12, 10)}) as battle:
        run(battle, "start-of-turn")
    assert [battle.models[each].value(stats.FELLED_LATER) for each in ("a2", "a3")] == [1, 0]
    assert battle.models["b1"].value(stats.TO_HIT, frozenset({"melee"})) == -1


@pytest.mark.parametrize(
    ("dice", "states"),
    [([1, 2], ["standing", "stunned"]), ([1, 6], ["knocked-down", "out-of-action"])],
)
def test_a_soulcage_takes_the_casters_wounds(dice, states):
    with face_off(ALONE, cast=[4, 5], injury=[6], caged=dice) as battle:
        casts(battle, "soulcage", "b1")
        hit(battle, battle.models["a1"], Hit(0, "Blows", 2, wounds=True))
    assert [battle.models[each].state.stance for each in ("a1", "b1")] == states
    assert battle.models["a1"].state.wounds == 2


def test_black_breath_hits_its_target_twice_and_his_neighbour_once():
    theirs = ("reikland", "2 reikland-warrior")
    with face_off(
        ALONE, theirs, {"b2": (15, 12)}, cast=[4, 4], to_wound=[3, 2, 3], injury=[1]
    ) as battle:
        casts(battle, "nagash-black-breath", "b1")
    assert [battle.models[each].standing for each in ("b1", "b2")] == [False, True]


def test_servants_eternal_rise_before_the_battle():
    with face_off(
        ("necrarchs", "necrarch-vampire: spell.servants-eternal"), summoned=[2]
    ) as battle:
        necrarch = happens(battle, triggers.BATTLE_BEGINS)
    assert len(battle.models.friends(necrarch)) == 2


@pytest.mark.parametrize(
    ("theirs", "falls"),
    [
        (("witch-hunters", "zealot"), True),
        (("vampire-hunters-of-sylvania", "sylvania-priest-of-morr"), True),
        (("reikland", "reikland-warrior"), False),
    ],
)
def test_the_fear_of_the_ages_is_worse_for_the_faithful(theirs, falls):
    with face_off(
        ALONE, theirs, {"b1": (13, 10)}, cast=[4, 5], to_wound=[3], injury=[1] * falls
    ) as battle:
        casts(battle, "fear-of-the-ages")
    assert battle.models["b1"].standing != falls


def test_the_wall_and_the_claws_last_until_a_one_or_two():
    with face_off(ALONE, cast=[5] * 4, fades=[3, 3, 2, 2]) as battle:
        casts(battle, "wall-of-despair")
        casts(battle, "claws-of-nagash")
        him, found = battle.models["a1"], []
        for _ in range(2):
            run(battle, "start-of-turn")
            found += [(him.value(stats.SPELL_SAVE), len(attack_routine(him.effective).attacks))]
    assert found == [(6, 2), (0, 1)]
