"""The special rules and the Commands of the Mazzalupo."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.face_offs import TOUCHING, casts, face_off, happens
from tests.support.post_game import PostGame, fell
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import MEANS
from wyrdhouse.combat import stats
from wyrdhouse.combat.plan import against

MELEE = frozenset({"melee"})
COMPANY = (
    "mazzalupo",
    "wandering-knight: heavy-armour",
    "mazzalupo-squire: bow",
    "fallen-noble",
    "black-sheep",
)
AROUND = {"a2": (10, 12), "a3": (10, 8), "a4": (8, 10)}
CAPTAIN = ("reikland", "reikland-captain", "reikland-warrior")


def company(*others, knight="", **fields):
    return warband("mazzalupo", f"wandering-knight: {knight}", *others, **fields)


@pytest.mark.parametrize(
    ("command", "target", "stat", "facts", "affected"),
    [
        ("follow-me-mine-pugnacious-ones", None, stats.TO_HIT, MELEE, ["a2"]),
        ("art-thou-ready-to-die-fighting", None, stats.FELLED_LATER, MELEE, ["a1", "a2"]),
        (
            "raise-our-insignia",
            "a2",
            stats.TEST_REROLL,
            frozenset({"test.leadership"}),
            ["a1", "a2"],
        ),
    ],
)
def test_commands_reach_his_men_and_no_noble_or_sheep(command, target, stat, facts, affected):
    with face_off(COMPANY, at=AROUND, cast=[4, 4]) as battle:
        assert casts(battle, command, target)
    assert [model.id for model in battle.models.present if model.value(stat, facts)] == affected


def test_a_man_on_guard_leaves_his_fight():
    with face_off(COMPANY, at={"a2": (14, 10)}, cast=[3, 4]) as battle:
        casts(battle, "be-on-guard-my-brave-ones", "a2")
    assert not battle.models["a2"].foes


def test_a_miscreant_moves_again():
    with face_off(COMPANY, at={"a2": (10, 12), "b1": (40, 40)}, cast=[3, 3]) as battle:
        assert casts(battle, "move-ye-miscreant", "a2")
    assert battle.models["a2"].held("condition.called-on")


def test_a_shooter_who_pays_no_heed_picks_his_target():
    with face_off(COMPANY, CAPTAIN, {"a2": (10, 12), "b2": (18, 14)}, cast=[3, 3]) as battle:
        assert len(legal(battle, "shots", "a2")) == 1
        casts(battle, "pay-them-no-heed", "a2")
        assert len(legal(battle, "shots", "a2")) == 2


def test_the_next_leader_learns_a_command():
    game = PostGame(company("fallen-noble"), fell("w1")).injuries(injury=[1, 1], spell=[2])
    assert game.traits("w2") == ["ability.mazzalupo-commands", "spell.move-ye-miscreant"]


def test_a_hero_who_gives_way_is_shamed_and_the_noble_may_still_move():
    with face_off(("mazzalupo", "fallen-noble"), CAPTAIN, answer=["give-way"]) as battle:
        order(battle, "a1", "charge@b1")
        assert battle.models["b1"].value(stats.TO_HIT, MELEE) == -1
        assert legal(battle, "charges", "a1") == []
        assert "walk" in legal(battle, "moves", "a1")


def test_nobody_joins_a_challenge_and_its_winner_triumphs():
    ours = ("mazzalupo", "fallen-noble", "churl")
    with face_off(ours, CAPTAIN, {"a2": (15, 14)}, answer=["accept"]) as battle:
        order(battle, "a1", "charge@b1")
        assert legal(battle, "charges", "a2") == []
        MEANS.set(battle.models["b1"], "melee")
        noble = happens(battle, triggers.FELLS, "a1", "b1")
    assert (noble.characteristic("S"), noble.value(stats.TO_HIT, MELEE)) == (4, 1)


def test_a_bribe_changes_hands_and_spoils_a_foes_hits():
    with face_off(
        ("mazzalupo", "master-of-finances"), at=TOUCHING, gold=7, bribe=["yes"]
    ) as battle:
        master = happens(battle, triggers.ROUND_BEGINS)
    foe = battle.models["b1"]
    assert foe.value(stats.HIT_REROLL_SUCCESS, MELEE | against(foe.effective, master.effective))
    assert [battle.bands[each.warband].roster.gold for each in (master, foe)] == [2, 5]


@pytest.mark.parametrize(("die", "shards"), [(5, (1, 1)), (4, (0, 2))])
def test_a_squire_steals_a_shard_on_a_five(die, shards):
    enemy = warband("reikland", "reikland-captain", wyrdstone=2)
    game = PostGame(company("mazzalupo-squire"), enemy=enemy).injuries(theft=[die])
    assert (game.a.wyrdstone, game.b.wyrdstone) == shards


def test_a_shot_into_a_fight_with_sheep_may_hit_the_sheep():
    ours, places = ("mazzalupo", "mazzalupo-squire: bow", "black-sheep"), {"a2": (15, 11)}
    with face_off(ours, at=places, stray=[2], to_hit=[6], to_wound=[5], injury=[1]) as battle:
        assert legal(battle, "shots", "a1") == []
        run(battle, "start-of-shooting")
        shots = legal(battle, "shots", "a1")
        assert len(shots) == 1
        order(battle, "a1", shots[0])
    assert [battle.models[each].standing for each in ("a2", "b1")] == [False, True]


@pytest.mark.parametrize(("die", "cloaks"), [(4, 1), (5, 0)])
def test_sheepherders_hunt_bears_on_a_strength_test(die, cloaks):
    game = PostGame(company("2 sheepherder", gold=25))
    game.play("rare-items", rare_items=["w2", "done"], rare_item=["bear-hunt"], bear=[die])
    assert (game.a.gold, game.items("w2").count("bearcloak")) == (5, cloaks)


def test_a_noble_rides_only_if_the_knight_does():
    assert "rides only" in faults(company("fallen-noble: horse", "churl"))
    assert not faults(company("fallen-noble: horse", "churl", knight="horse"))
