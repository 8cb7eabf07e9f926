"""Which scenarios a club plays, its table, and the games that a scenario refuses."""

from dataclasses import replace

import pytest

from tests.support.post_game import PostGame
from tests.support.rules import house_rule, ruleset
from wyrdhouse.app.battles.simulating import before_battle, simulate
from wyrdhouse.app.house_rules.trials.trying import try_rule
from wyrdhouse.app.playtests import arms_to_compare, plan_job
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.campaign.scenario_choice import SCENARIO_CHART, played_scenarios
from wyrdhouse.campaign.scenario_tables import ScenarioTable
from wyrdhouse.dice import DefaultPlayer, Roll
from wyrdhouse.errors import InputError
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.rules import Selection
from wyrdhouse.warband.sheet import Band

RULEBOOK = [
    *("defend-the-find", "skirmish", "wyrdstone-hunt", "breakthrough", "street-fight"),
    *("chance-encounter", "hidden-treasure", "occupy", "surprise-attack"),
]
CLUB = """
id: club
rules:
  ours:
    add:
      scenario.ferry: {tabletop_only: boats}
      scenario.brawl: {warbands: 3+}
      scenario.raid: {warbands: 2}
      scenario.draft: {played: no}
    patch:
      scenario-chart.streets:
        chart=: {roll: D6, rows: {1: [ferry], 2: [brawl, raid], 3: [brawl], 4: [occupy], 5+: []}}
    ban: [scenario.occupy]
"""
CLUBS = Selection(club_packs={"club.yaml": CLUB})


def played(rules):
    return [each.id for each in played_scenarios(rules)]


def two_samples(rules):
    return [sample("reikland", rules).but(id="a"), sample("undead", rules).but(id="b")]


def rolled(rules, **script):
    band = Band(rules, sample("reikland", rules))
    game = PostGame(band, enemy=Band(rules, band.roster.but(warriors=band.roster.warriors * 2)))
    game.inputs = replace(game.inputs, report=None)
    return game.play("scenario", **script).inputs.memo["scenario"]


def test_by_the_book_only_the_rulebooks_nine_are_played():
    assert played(ruleset()) == RULEBOOK
    assert played(ruleset("sewers")) == [*RULEBOOK, "rat-attack", "surrounded"]


def test_a_clubs_own_scenario_is_played_unless_it_says_otherwise():
    assert set(played(ruleset(pack=CLUB))) == {*RULEBOOK, "ferry", "brawl", "raid"} - {"occupy"}


def test_a_free_pick_is_only_among_those_that_are_played_and_suit_the_game():
    rules = ruleset(pack=CLUB)
    assert rolled(rules, scenario=[5], scenario_choice=["raid"]) == "raid"
    for refused in ("draft", "brawl", "occupy"):
        with pytest.raises(InputError, match="unknown choice"):
            rolled(rules, scenario=[5], scenario_choice=[refused])


def test_a_row_offers_what_suits_the_game_and_with_nothing_left_is_a_free_pick():
    rules = ruleset(pack=CLUB)
    assert rolled(rules, scenario=[1]) == "ferry"
    assert rolled(rules, scenario=[2]) == "raid"
    assert rolled(rules, scenario=[3], scenario_choice=["skirmish"]) == "skirmish"
    assert rolled(rules, scenario=[4], scenario_choice=["skirmish"]) == "skirmish"


@pytest.mark.slow
def test_a_simulated_battle_never_rolls_a_scenario_for_the_tabletop():
    rules = ruleset(pack=CLUB)
    preludes = (
        before_battle(rules, two_samples(rules), [DefaultPlayer()] * 2, seed, None, "street")
        for seed in range(30)
    )
    assert {each.scenario for each in preludes} == {"raid", "defend-the-find"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("FERRY", "Ferry is for the tabletop only: it needs boats"),
        ("Brawl", "Brawl is for 3 to 6 warbands, not 2"),
        ("occupy", "Occupy is banned"),
    ],
)
def test_a_battle_and_a_playtest_refuse_with_the_reason(name, cause):
    rules = ruleset(pack=CLUB)
    with pytest.raises(InputError, match=cause):
        simulate(rules, two_samples(rules), seed=1, scenario=name)
    with pytest.raises(InputError, match=cause):
        plan_job(BattlesJob, arms_to_compare(two_samples, CLUBS, CLUBS), [name], battles=2)


def test_a_playtest_and_a_season_play_the_rulebooks_nine_by_default():
    arms = arms_to_compare(two_samples, Selection(), Selection())
    for job in (
        plan_job(BattlesJob, arms, battles=2),
        plan_job(SeasonsJob, arms, seasons=1, games=1),
    ):
        assert [scenario for scenario, _ in job.stages] == RULEBOOK


def test_a_playtest_leaves_out_of_its_default_what_it_cannot_play():
    job = plan_job(BattlesJob, arms_to_compare(two_samples, CLUBS, CLUBS), battles=2)
    assert {scenario for scenario, _ in job.stages} == {*RULEBOOK, "raid"} - {"occupy"}


def test_trying_a_rule_does_not_simulate_a_scenario_for_the_tabletop():
    pack = "id: club\nrules: {ours: {add: {scenario.ferry: {tabletop_only: boats}}}}"
    trial = try_rule(Selection(club_packs={"club.yaml": pack}), "club.ours")
    assert trial.changes == (
        "New to the game: Ferry",
        "Ferry has 2 to 6 warbands and 30 turns at most",
        "No battles were sampled. Ferry is for the tabletop only: it needs boats",
    )


@pytest.mark.parametrize(
    ("written", "expected"), [("2", (2, 2)), ("2-4", (2, 4)), ("3+", (3, 6)), ("[2, 3]", (2, 3))]
)
def test_the_number_of_warbands_is_written_as_a_club_would(written, expected):
    rules = house_rule(f"add: {{scenario.raid: {{warbands: {written}}}}}")
    assert rules.get(SCENARIOS, "raid").warbands == expected


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("warbands: 1", "from 2 to 6"),
        ("warbands: 4-2", "the fewest first"),
        ("warbands: many", "such as 2, 2-4 or 3"),
        ("tabletop_only: true", "what the drawn table lacks"),
    ],
)
def test_a_bad_requirement_is_refused_at_its_line(field, cause):
    with pytest.raises(InputError, match=f"club.yaml:4: .*{cause}"):
        house_rule(f"add: {{scenario.raid: {{{field}}}}}")


@pytest.mark.parametrize(
    ("number", "dice"), [(1, "D6"), (5, "D6"), (9, "D66"), (13, "D13"), (79, "D79")]
)
def test_an_even_spread_gives_each_the_same_chance_and_leaves_little_over(number, dice):
    table = ScenarioTable.even([f"s{n}" for n in range(number)])
    [chance] = {round(table.chance(scores), 9) for scores in table.scores.values()}
    assert (str(table.roll), len(table.scores)) == (dice, number)
    assert 0.75 <= chance * number <= 1.000001


def test_the_books_table_reads_and_is_written_back_the_same():
    rules = ruleset()
    chart = rules.first(SCENARIO_CHART)
    assert ScenarioTable.of(chart, played_scenarios(rules)).rows() == chart.chart.rows


def test_typed_scores_may_overlap_and_leave_gaps():
    one, other = played_scenarios(ruleset())[:2]
    table = ScenarioTable.read("d66", {one: "11 – 23", other: "23 61+"})
    assert table.roll == Roll.parse("D66")
    assert table.rows() == {
        "11-22": (one.id,),
        "23": (one.id, other.id),
        "24-56": (),
        "61-66": (other.id,),
    }


@pytest.mark.parametrize(
    ("dice", "scores", "cause"),
    [
        ("2D6", "1", "Skirmish: 2D6 cannot score '1'"),
        ("D6", "5-7", "cannot score '5-7'"),
        ("D6", "high", "is not a score"),
        ("D6", "", "at least one scenario"),
        ("4", "4", "roll dice"),
    ],
)
def test_a_table_that_cannot_be_rolled_is_refused(dice, scores, cause):
    with pytest.raises(InputError, match=cause):
        ScenarioTable.read(dice, {ruleset().get(SCENARIOS, "skirmish"): scores})
