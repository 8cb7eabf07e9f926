import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.campaign.forecasts import income, rare_item_odds
from wyrdhouse.errors import InputError
from wyrdhouse.odds.tables import charts


def chances(name, rules="", modifier=0):
    return {
        line.result: line.chance
        for line in odds.chart(ruleset(rules), name, modifier=modifier).lines
    }


def test_serious_injuries_follow_the_d66():
    found = chances("serious injuries")
    assert (found["Dead"], found["Full Recovery"]) == pytest.approx((5 / 36, 11 / 36))


def test_a_modified_score_beyond_the_chart_reads_its_last_row():
    assert chances("injury roll", modifier=2) == pytest.approx(
        {"Knocked down": 0, "Stunned": 2 / 6, "Out of action": 4 / 6}
    )


def test_a_chart_that_is_one_entry_a_row_is_found_too():
    lines = odds.chart(ruleset("madness"), "insanity").lines
    assert (lines[0].scores, lines[0].chance) == ("4", pytest.approx(1 / 6**4))


@pytest.mark.parametrize("pack", ["", "buckner,madness,sewers", "border-town", "streamlined"])
def test_every_chart_is_found_by_its_title_and_sums_to_one(pack):
    for named in charts(ruleset(pack)):
        assert sum(chances(named.title, pack).values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("name", "cause"), [("henchmen", "could be any of"), ("serius injuries", "did you mean")]
)
def test_a_doubtful_name_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        chances(name)


@pytest.mark.parametrize(
    ("text", "test", "passed"),
    [("Ld8", "Ld", 26 / 36), ("I7", "I", 5 / 6), ("T2", "toughness", 2 / 6), ("", "fear", 21 / 36)],
)
def test_a_test(text, test, passed):
    assert odds.check(odds.warrior(text, ruleset()), test).passed == pytest.approx(passed)


def test_two_exploration_dice():
    found = income(ruleset(), 2, size=3)
    assert found.shards == pytest.approx({1: 10 / 36, 2: 25 / 36, 3: 1 / 36})
    assert found.mean_gold == pytest.approx((10 * 45 + 25 * 60 + 75) / 36)
    assert sum(found.finds.values()) == pytest.approx(1 / 6)


def test_a_search_counts_his_skills_and_each_further_try():
    plain, wise = (odds.warrior(text, ruleset()).sheet for text in ("", "streetwise"))
    assert rare_item_odds(wise, "gromril axe").chance == pytest.approx(10 / 36)
    assert rare_item_odds(plain, "gromril axe", 2).chance == pytest.approx(1 - (33 / 36) ** 2)
    assert rare_item_odds(plain, "sword").chance == 1


def test_a_gofer_searches_with_the_best_two_of_three_dice():
    gofer = odds.warrior("gofer", ruleset()).sheet
    # Of the 216 throws, 16 hold two sixes, and 27 more hold a six and a five.
    assert rare_item_odds(gofer, "gromril axe").chance == pytest.approx(43 / 216)


def test_a_chart_that_many_rules_write_credits_them_all():
    rules = ruleset("madness.alcohol,madness.bonkers")
    assert odds.chart(rules, "insanity").rules == {"madness.alcohol", "madness.bonkers"}
