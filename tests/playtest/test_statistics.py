import pytest

from tests.support.playtests import tosses
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import run
from wyrdhouse.playtest.sums import FigureKey, Sum, clear_differences
from wyrdhouse.render.playtest_summary import PlaytestSummary


def found(job):
    return Findings(run(job, workers=1))


def test_intervals_agree_with_the_tables():
    assert Sum(100, 60, 60).share() == pytest.approx((0.6, 0.502, 0.691), abs=1e-3)
    # Of 50 pairs 10 gained and 4 lost: 6/52, give or take 1.96 × √(15 - 36/52) / 52.
    assert Sum(50, 6, 14).change_in_share() == pytest.approx((0.12, -0.0272, 0.2580), abs=1e-3)
    # 1 to 10: a standard error of 0.9574, and Student's t for 9 degrees of freedom is 2.262.
    assert Sum(10, 55, 385).mean() == pytest.approx((5.5, 3.334, 7.666), abs=0.01)


def test_holm_allows_for_the_number_of_comparisons():
    assert clear_differences({"a": 0.01, "b": 0.02, "c": 0.5}) == ["a", "b"]
    assert clear_differences({"a": 0.02, "b": 0.024, "c": 0.03}) == []


@pytest.mark.slow
def test_the_same_rules_on_other_dice_differ_in_about_one_repeat_in_twenty():
    job = tosses(50, salt="other")
    claims = sum(any(found(job.but(seed=seed)).contrasts.values()) for seed in range(300))
    assert 4 <= claims <= 24  # 15 are expected at most, give or take 4.


def test_a_real_difference_is_found_and_put_in_words():
    teller = PlaytestSummary(found(tosses(200, edge=0.2)))
    assert next(teller.verdicts()).startswith("after. Left: wins up from ")
    assert "no clear difference" in next(PlaytestSummary(found(tosses(200))).verdicts())


def test_a_figure_that_was_not_tested_is_not_passed_off_as_unchanged():
    teller = PlaytestSummary(found(tosses(200, edge=0.2)))
    assert list(teller.verdicts())[-1].endswith("in anything else tested.")
    results = next(teller.tables())
    assert {row[0]: row[-1] for row in results.rows}["Draws"] == "not tested"
    assert "not tested" in results.note


def test_it_stops_at_the_precision_that_was_asked_for():
    findings = found(tosses(5000, precision=0.1, salt="other"))
    change = findings.estimate(FigureKey(1, "0", "wins", 0))
    assert 0.19 < change.high - change.low <= 0.2
    assert findings.run.battles < 500


def test_a_change_in_a_share_stays_within_a_hundred_points():
    assert Sum(2, 2, 2).change_in_share().high == 1
    assert Sum(2, -2, 2).change_in_share().low == -1


def test_a_few_battles_that_agree_do_not_pass_for_proof():
    findings = found(tosses(6))
    change = findings.estimate(FigureKey(1, "0", "wins", 0))
    assert change.high == -change.low > 0.2
    assert any("only 6 battles" in each for each in PlaytestSummary(findings).cautions())
    assert not any("With only" in each for each in PlaytestSummary(found(tosses(30))).cautions())
