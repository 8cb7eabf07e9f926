"""A club's rules that are well formed, but could not be played, are stopped with the cause."""

import pytest

from tests.support.rules import ruleset
from tests.support.seasons import Fickle, Season
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Tally, TallyPart

pytestmark = pytest.mark.slow

EVERY_FIND = "patch: {every find: {does=: {outcome: again}}}"


@pytest.mark.parametrize(
    ("again", "cause"),
    [
        ("{outcome: again}", "50 results, each leading to the next"),
        ("{each: [" + "&a {outcome: lots}, " + "*a, " * 99 + "]}", "5,000 in all"),
    ],
    ids=["a ring", "a heap"],
)
def test_results_that_lead_to_each_other_without_end(again, cause):
    lots = "outcome.lots: {does: {items: {sword: 100}}}"
    rule = f"{{add: {{outcome.again: {{does: {again}}}, {lots}}}, {EVERY_FIND}}}"
    rules = ruleset(pack=f"id: ours\nrules:\n  a: {rule}\n  b: {{adds: {{exploration-dice: 7}}}}")
    with pytest.raises(InputError, match=f"the rules never settle .*{cause}"):
        Season(rules, ("reikland", "undead"), 1, Fickle(1)).battle()


@pytest.mark.parametrize("roll", ["D66", "11"])
def test_a_chart_whose_every_score_says_roll_again(roll):
    chart = f"{{roll: {roll}, rows=: {{0-98: multiple-injuries, 99: full-recovery}}}}"
    rule = f"{{patch: {{injury-chart.serious: {{chart: {chart}}}}}}}"
    season = Season(ruleset(pack=f"id: ours\nrules: {{a: {rule}}}"), ("undead",) * 2, 1, Fickle(1))
    with pytest.raises(InputError, match="the rules never settle"):
        all(season.battle() for _ in range(5))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("patch: {sequence.turn: {steps+: [exploration]}}", "club.yaml:2: the step exploration"),
        ("patch: {step.recovery: {follows: exploration}}", "club.yaml:2: .* another part of the"),
        ("alias: {item.sword: skill.dodge}", "club.yaml:2: .* only as one of its own kind"),
        ("remove: [every market]", "these rules have no market"),
        ("remove: [every track]", "these rules have no track of experience"),
    ],
)
def test_rules_that_leave_no_game_to_play(change, cause):
    with pytest.raises(InputError, match=cause):
        fought_under(change)


def test_a_hero_is_not_promoted_again_and_again():
    chart = "{every advance-chart: {chart: {rows=: {0+: {promotes: true}}}}}"
    assert fought_under(f"patch: {chart}")


def test_a_great_many_exploration_dice_can_be_chosen_from():
    assert fought_under("adds: {exploration-dice: 60}")


def fought_under(change):
    rules = ruleset(pack=f"id: ours\nrules: {{a: {{{change}}}}}")
    return Season(rules, ("reikland", "undead"), 1, Fickle(1), gold=100).battle()


def test_multipliers_cannot_overflow_a_number():
    assert Tally.of([TallyPart("", "times", 10**6)] * 100, set(), base=1).value == 10**9
