"""Town Cryer's Ambush!, Blood Hunt, Bounty Hunting, Death in the Mists and Defend the Oasis."""

from math import dist

import pytest

from tests.support.battles import run
from tests.support.rules import ruleset
from tests.support.scenario_games import MEN, ScenarioGame
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.report import NEUTRAL


def lent(game, side):
    return [each.guest.type for each in game.battle.models.forces(side) if each.guest]


def test_the_ambush_ends_when_all_the_wyrdstone_is_off_the_table():
    game = ScenarioGame("ambush", "defender", "attacker", ambush_shard=[3, 1])
    game.put("a1", "at the west edge")
    game.fell("a2", by="b2")
    game.put("b3", "at marker.ambush-shard")
    assert "carries.ambush-shard" not in next(game.models("b3")).facts
    game.put("b2", "at marker.ambush-shard")
    assert game.winners is None
    game.put("b2", "at the west edge")
    assert game.winners == "a"
    assert game.pay("a") == (0, 3, [5, 1, 1], [])
    assert game.pay("b") == (0, 1, [1, 3, 1], [])


def test_the_ambush_does_not_end_while_the_tracker_waits_for_the_shards():
    rosters = (warband("reikland", *MEN).roster.but(id=each) for each in "ab")
    game = Tracked(ruleset(), *rosters, scenario="ambush", begin=False)
    game.answer("roll", [6])
    game.answer("roll", [1])
    game.end_turn()
    assert not game.table.over


def test_a_warband_routs_once_its_dramatis_persona_is_lost():
    game = ScenarioGame("blood-hunt")
    assert (lent(game, "a"), lent(game, "b")) == (["johann-the-knife"], ["marianna-chevaux"])
    game.fell("marianna-chevaux", by="a2")
    assert game.winners is None
    game.turn("a")
    assert game.winners == "a"
    assert game.pay("a").experience == [2, 4, 1]


def test_the_lower_rating_picks_first_from_those_who_would_serve():
    bands = (
        warband("reikland", *MEN),
        warband("reikland", MEN[0]),
        warband("sisters-of-sigmar", "matriarch", "augur"),
    )
    game = ScenarioGame("blood-hunt", bands=bands)
    assert [lent(game, side) for side in "bc"] == [["johann-the-knife"], ["bertha-bestraufrung"]]


@pytest.mark.parametrize("warbands", [2, 3])
def test_the_bounty_is_for_six_bandits_and_one_for_each_warband(warbands):
    game = ScenarioGame("bounty-hunting", bands=[warband("reikland", *MEN)] * warbands)
    for side in "bc"[: warbands - 1]:
        game.rout(side)
    arms = ["crossbow"] * 6 + ["dagger"] * 4 + ["sword"] * 2
    assert game.pay("a", face=2) == (7 * (6 + warbands), 0, [2, 1, 1], arms)


def test_each_bolt_has_its_own_target_and_a_scratch_teaches_a_hero():
    game = ScenarioGame("bounty-hunting")
    game.put("a2", (24, 17))
    game.put("b2", (24, 32))
    game.script(bounty_siege=[2], to_hit=[6, 6], to_wound=[4, 4], injury=[1, 1])
    game.battle.progress.active = (NEUTRAL,)
    run(game.battle, "start-of-turn")
    assert game.account.count("shoots at") == 2
    assert not any(each.standing for each in game.models("a2 b2"))
    game.rout("b")
    assert game.pay("a").experience == [2, 2, 1]


def test_in_the_mists_a_one_wanders_off_and_a_rout_decides():
    game = ScenarioGame("death-in-the-mists", "defender", "attacker", lost=[1, 6, 2, 2, 2])
    game.put("a1", (8, 40))
    before = [each.at for each in game.models("a1 a2 a3 a4")]
    game.turn("a")
    moved = [dist(at, m.at) > 0 for at, m in zip(before, game.models("a1 a2 a3 a4"), strict=True)]
    assert moved == [True, False, False, False]
    game.rout("b")
    assert game.pay("a") == (0, 0, [2, 1, 1], [])


def test_the_oasis_falls_to_numbers_and_the_loser_finds_less():
    game = ScenarioGame("defend-the-oasis", "defender", "attacker")
    game.put("b1 b2 b3 b4", "within 6 of the centre")
    game.turn("a")
    assert game.winners is None
    game.fell("a4")
    game.turn("a")
    assert game.winners == "b"
    assert game.pay("b").experience == [2, 1, 1]
    assert game.pay("a", "exploration", exploration=[2, 4]).wyrdstone == 1  # A 6 would find two.


def test_nobody_tests_for_a_rout_in_the_ambush():
    game = ScenarioGame("ambush", "defender", "attacker", rout=[6, 6])
    game.fell("a3 a4")
    game.battle.progress.active = ("a",)
    run(game.battle, "rout-tests")
    assert game.winners is None
