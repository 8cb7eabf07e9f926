"""Loot reaches the report in one way, and awards pay for it and for much else."""

import pytest

from tests.support.post_game import PostGame, fact, fell
from tests.support.reacting import club
from tests.support.rules import ruleset
from tests.support.warbands import reikland
from wyrdhouse.battle.form import check_report, fact_questions
from wyrdhouse.campaign.exploration import DICE
from wyrdhouse.campaign.participation import band_tally
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.warband.sheet import Band

IDOL = "marker.idol"
WORTH = "carried: true, worth: {experience: 1, wyrdstone: 1, gold: 10}"
BUCKNER = "buckner.rout-drops,buckner.voluntary-rout"


def rules_for(marker="carried: true", scenario="", award="", packs="", number=3):
    scenario += ", awards: [ours]" * bool(award)
    return club(
        f"add:\n  marker.idol: {{{marker}}}\n"
        f"  scenario.ours: {{markers: {{place: idol, number: {number}}}, {scenario.strip(', ')}}}\n"
        + f"  award.ours: {{{award}}}\n"
        * bool(award),
        packs,
    )


def after(rules, *facts, **side):
    return PostGame(reikland(rules=rules), *facts, scenario="ours", **side)


def carried(who, amount=1, kind="carried"):
    return fact(kind, who, amount=amount, about=IDOL)


def asked(rules, scenario="ours"):
    found = fact_questions(reikland(rules=rules), [], scenario, "street")
    return [(q.kind.id, q.who.warrior) for q in found if q.kind.id != "out-of-action"]


def purse(roster):
    return roster.gold, roster.wyrdstone


def test_a_markers_worth_is_paid_for_each_that_is_carried_or_secured():
    game = after(rules_for(WORTH), carried("w1"), carried("w1", kind="secured")).play()
    assert (purse(game.a), game.warrior().experience) == ((20, 2), 23)


def test_a_fallen_carrier_brings_nothing_home():
    game = after(rules_for(WORTH), carried("w1"), fell("w1")).injuries(injury=[4, 1])
    assert purse(game.a) == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("award", "gold"),
    [
        ("loot: idol", 15),
        ("loot: idol, secured: true", 5),
        ("loot: idol, for_warband: true, most: 2", 10),
        ("to: carries.idol", 10),
        ("to: carried.idol > 1", 5),
        ("for_warband: true, per: carried.idol + controlled.idol", 35),
    ],
)
def test_an_award_counts_loot_in_several_ways(award, gold):
    facts = carried("w1", 2), carried("w2", kind="secured"), carried("a/", 4, "controlled")
    assert after(rules_for(award=f"{award}, gold: 5"), *facts).injuries().a.gold == gold


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, []),
        ({"marker": WORTH}, [("carried", "w1"), ("carried", "w2")]),
        (
            {"marker": "carried: {by: leader}", "award": "to: carries.idol, gold: 1"},
            [("carried", "w1")],
        ),
        (
            {
                "marker": "carried: {by: leader}, worth: {gold: 1}",
                "scenario": "exits: {by: own edge}",
            },
            [("carried", "w1"), ("secured", "w1")],
        ),
        (
            {"marker": "carried: {by: leader}, worth: {gold: 1}", "packs": "buckner.rout-drops"},
            [("carried", "w1"), ("loose", None)],
        ),
        ({"award": "for_warband: true, per: controlled.idol, gold: 1"}, [("controlled", None)]),
        ({"award": "to: [leader, won], fact: broke-through, gold: 1"}, [("broke-through", "w1")]),
    ],
)
def test_the_short_form_asks_only_for_what_is_read(options, expected):
    assert asked(rules_for(**options)) == expected


def test_two_warriors_cannot_both_have_the_only_one():
    def check(number):
        game = after(rules_for(WORTH, number=number), carried("w1"), carried("b/w1"))
        check_report(game.report, [game.band, Band(game.rules, game.b)])

    check(2)
    with pytest.raises(InputError, match="there is only one"):
        check(1)


def test_a_scenario_may_drop_loot_in_a_rout_and_give_what_is_loose_to_the_winner():
    marker = WORTH.replace("true", "{dropped: routs}")
    rules = rules_for(marker, "sets: {takes-loose-loot: 1}")
    game = after(rules, carried("w1", 2), carried("b/", kind="loose"), rout="failed").play()
    assert (purse(game.a), game.warrior().experience, purse(game.b)) == ((0, 0), 21, (20, 2))
    assert purse(game.play("injuries", side="b").b) == (30, 3)


@pytest.mark.parametrize(("die", "ours", "theirs"), [(4, (10, 1), (0, 0)), (5, (0, 0), (10, 1))])
def test_buckners_carrier_tests_once_in_a_clubs_scenario(die, ours, theirs):
    rules = rules_for(WORTH, award="to: carries.idol, experience: 1", packs=BUCKNER)
    game = after(rules, carried("w1"), rout="failed").play(initiative=[die])
    assert (purse(game.a), purse(game.b)) == (ours, theirs)
    assert game.warrior().experience == (23 if die == 4 else 21)


def test_what_left_by_an_exit_is_safe_from_a_rout():
    game = after(rules_for(WORTH, packs=BUCKNER), carried("w1", kind="secured"), rout="voluntary")
    assert purse(game.injuries().a) == (10, 1)


CHEST = {"treasure_chest": [1, 2, 3, 1, 1, 1, 1]}


@pytest.mark.parametrize(("die", "gold"), [(4, (6, 0)), (5, (0, 6))])
def test_buckners_routed_carrier_of_the_chest_tests(die, gold):
    held = fact("carried", "w1", about="marker.chest")
    game = PostGame(
        reikland(rules=ruleset(BUCKNER)), held, scenario="hidden-treasure", rout="failed"
    )
    game.injuries(initiative=[die], **CHEST).play("injuries", side="b")
    assert (game.a.gold, game.b.gold) == gold


def test_buckners_victor_has_a_chest_that_nobody_carried():
    game = PostGame(reikland(rules=ruleset(BUCKNER)), scenario="hidden-treasure", result="won")
    assert game.injuries(**CHEST).a.gold == 6


@pytest.mark.parametrize(
    ("scenario", "found", "shards"),
    [
        ("chance-encounter", fact("starting-wyrdstone", "a/", amount=3), 3),
        ("defend-the-find", fact("in-objective", "w1"), 1),
    ],
)
def test_buckners_voluntary_rout_loses_a_scenarios_shards(scenario, found, shards):
    def routed(packs):
        game = PostGame(reikland(rules=ruleset(packs)), found, scenario=scenario, rout="voluntary")
        return game.injuries().a.wyrdstone, game.b.wyrdstone

    assert (routed(""), routed(BUCKNER)) == ((shards, 0), (0, shards))


@pytest.mark.parametrize(
    ("role", "times", "gained"), [("defender", 2, 2), ("defender", 0, 0), ("attacker", 2, 1)]
)
def test_a_usual_award_is_doubled_or_left_out_for_one_role(role, times, gained):
    roles = "roles: {defender: {goes_to: roll-off}, attacker: {}}"
    multiplies = f"multiplies: {{awards: survived, times: {times}, to: [hero, role.defender]}}"
    game = after(rules_for(scenario=f"{roles}, {multiplies}"), role=role).play()
    assert game.warrior().experience == 20 + gained


def test_gold_is_rolled_for_each_casualty():
    rules = rules_for(award="for_warband: true, per: kills, gold: D6")
    assert after(rules, fell("b/w1"), fell("b/w2")).injuries(ours=[2, 5]).a.gold == 7


@pytest.mark.parametrize(("result", "dice"), [("won", 3), ("lost", 0)])
def test_a_scenario_changes_the_exploration_that_follows(result, dice):
    rules = rules_for(scenario="modifiers: [{stat: exploration-dice, add: 2, when: won}]")
    context = StepContext(after(rules, result=result).inputs, Scripted(), Scripted())
    assert (band_tally(context, DICE).value, rules.compiled["warnings"]) == (dice, [])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"award": "loot: idol, per: kills, gold: 1"}, "keep one"),
        ({"award": "secured: true, gold: 1"}, "needs 'loot'"),
        ({"award": "per: D3, gold: 1"}, "throws no dice"),
        ({"award": "to: carried.idle > 0, gold: 1"}, "carried.idol"),
        ({"scenario": "modifiers: [{stat: S, add: carried.idol}]"}, "carries.ID"),
    ],
)
def test_what_cannot_be_counted_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        rules_for(**options)
