"""A club's charts to hit and to wound: wide lists of rows, grids and formulas."""

import pytest

from tests.support.fights import attack, man, needs, shot
from tests.support.rules import house_rule
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse import combat
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError

GRID = """
    patch:
      combat-chart.to-hit:
        grid:
          1:   4 4 5 6 -
          2-3: 3 4 4 5 6
          4+:  [2+, 2+, 3+, 4+, 5+]
"""


def chart(name, body):
    return house_rule(f"patch: {{combat-chart.{name}: {{{body}}}}}")


def to_hit(rules, own, enemy):
    return needs(attack(f"WS{own}, mace", f"WS{enemy}", rules))["To hit"]


def test_a_chart_with_rows_past_two_is_read_by_the_gap_in_skill():
    rules = chart("to-hit", "chart: {rows=: {-4: 6, -3: 5, -2: 5, -1: 4, 0: 4, 1-3: 3, 4+: 2}}")
    pairs = (7, 3), (6, 3), (3, 3), (5, 7), (3, 7), (1, 9)
    assert [to_hit(rules, *pair) for pair in pairs] == [2, 3, 4, 5, 6, 6]
    assert to_hit(None, 7, 3) == 3


def test_a_chart_of_five_rows_is_read_by_double_skill_unless_it_says_otherwise():
    rows = "chart: {rows=: {-2: 6, -1: 5, 0: 4, 1: 3, 2+: 2}}"
    assert to_hit(chart("to-hit", rows), 5, 3) == 3
    assert to_hit(chart("to-hit", f"{rows}, read_by: WS - enemy.WS"), 5, 3) == 2


def test_a_grid_has_a_row_for_the_attacker_and_a_column_for_the_defender():
    pairs = (1, 4), (3, 1), (4, 2), (9, 9), (1, 5)
    assert [to_hit(house_rule(GRID), *pair) for pair in pairs] == [6, 3, 2, 5, 7]
    assert attack("WS1, mace", "WS5", house_rule(GRID)).rules == {"club.ours"}


def test_the_tracker_shows_the_score_from_a_grid():
    rules = house_rule(GRID)
    band = warband("reikland", "reikland-captain", "reikland-youngblood", rules=rules).roster
    models = Tracked(rules, band, band).table.models
    assert needs(chances(models["a1"], models["b2"])[0].odds)["To hit"] == 2


def test_a_grid_to_wound_is_read_by_the_strength_of_any_hit():
    rules = chart("to-wound", "grid: [4 5 6, 3 4 5, 2 3 4, 2 2 2]")
    assert needs(attack("S3, halberd", "T3", rules))["To wound"] == 2
    assert needs(shot("S1, bow", "T2", rules=rules))["To wound"] == 3
    victim = man("W2", rules)
    with Scripted(to_wound=[2]) as dice:
        assert combat.suffer(dice, victim, victim.fresh, combat.Hit(4, "A fall")).wounds == 1


def test_a_formula_gives_the_score():
    rules = chart("to-hit", "formula: 'max(2, min(6, 4 + enemy.WS - WS))'")
    assert [to_hit(rules, *pair) for pair in ((7, 3), (4, 3), (2, 9))] == [2, 3, 6]
    rules = chart("to-shoot", "formula: 4 + enemy.I - BS")
    assert needs(shot("BS4, bow", "I5", rules=rules))["To hit"] == 5


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ("grid: [4], chart: {rows: {0: 3}}", "its rows are never read, since its grid is"),
        ("chart: {roll: D3, rows=: {1+: 4}}", "no dice pick its row"),
    ],
)
def test_a_part_that_is_never_read_earns_a_warning(body, warning):
    (found,) = chart("to-hit", body).warnings
    assert found.startswith(f"club.yaml:4: combat-chart.to-hit: {warning}")
    assert not house_rule(GRID).warnings


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("grid: {1: 4 4, 2: 3}", "the same number of scores"),
        ("grid: {1: 4 4, 3: 3 3}", "exactly one row should hold 2"),
        ("grid: {1: four}", "not a row of scores"),
        ("formula: D6", "'D6' cannot be used here"),
        ("formula: 4 - rating", "'rating' cannot be used here"),
        ("formula: 4, grid: [4]", "gives the result itself"),
        ("against: enemy.I", "picks the column of a grid"),
    ],
)
def test_a_fault_is_named_with_its_line(body, cause):
    with pytest.raises(InputError, match=f"club.yaml.*4.*{cause}"):
        chart("to-hit", body)
