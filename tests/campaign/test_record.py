"""The record and the running of steps, apart from any rule of the game."""

import pytest

from tests.support.rules import ruleset
from tests.support.warbands import reikland
from wyrdhouse.campaign import record
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.sequences import (
    OpenStep,
    StepDraft,
    ask_step,
    inputs_after,
    play_step,
)
from wyrdhouse.campaign.step_context import StepContext, StepInputs, StepVariable
from wyrdhouse.dice import TWO_D6, Answer, RollLabel, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Step
from wyrdhouse.warband.effects import Gold, Leave
from wyrdhouse.warband.roster import Roster

ROSTERS = {name: Roster(id=name, name=name, list="custom", gold=10) for name in "ab"}
POOL = StepVariable("pool", 0)


def gamble(context):
    won = context.dice.roll(TWO_D6, RollLabel("gamble", "Gamble"))
    context.remember(POOL, won)
    context.do("Winnings", Gold(amount=won))
    if context.player.confirm(RollLabel("share", "Share it?")):
        context.do("A share", Gold(amount=1), warband="b")


STEP = Step(ref="step.gamble", name="Gamble", run="py:tests.campaign.test_record.gamble")


def inputs():
    return StepInputs(ruleset(), "a", ROSTERS, battle=1)


def numbered(*entries):
    founded = [record.founding(roster) for roster in ROSTERS.values()]
    return [entry.but(number=n) for n, entry in enumerate([*founded, *entries], 1)]


def gambled(share):
    with Scripted(gamble=[3, 4], share=[share]) as dice:
        return play_step(STEP, inputs(), dice, dice)


def test_the_record_adds_up_to_the_rosters_and_survives_storage():
    entry = gambled("yes")
    entries = [RecordEntry.model_validate_json(e.model_dump_json()) for e in numbered(entry)]
    assert [record.rebuild(entries, name).gold for name in "ab"] == [17, 11]
    assert inputs_after(inputs(), entry).rosters["b"] == record.rebuild(entries, "b")
    assert entry.memo == {"pool": 7}


def test_undo_takes_later_entries_along_and_leaves_the_roll_visible():
    entries = numbered(gambled("no"), record.edit("a", "Spent", [Gold(amount=-5)]))
    entries += record.undo(entries, 3)
    assert record.rebuild(entries, "a").gold == 10
    assert entries[2].lines[0].answered.value == [3, 4]


def test_undo_stops_at_what_another_warband_has_built_on():
    spent = record.edit("b", "Spent", [Gold(amount=-11)])
    with pytest.raises(InputError, match="another warband has built on that"):
        record.undo(numbered(gambled("yes"), spent), 3)
    assert len(record.undo(numbered(gambled("no"), spent), 3)) == 1


def test_a_person_answers_takes_back_and_resumes_from_a_stored_draft():
    def reopened(draft):
        return ask_step(STEP, inputs(), StepDraft.model_validate_json(draft.model_dump_json()))

    step = reopened(reopened(StepDraft()).answered(Answer("gamble", [1, 1])))
    assert isinstance(step, OpenStep)
    assert step.roster.gold == 12
    step = reopened(reopened(step.taken_back()).answered(Answer("gamble", [6, 6])))
    entry = reopened(step.answered(Answer("share", "no")))
    rolls = [line.answered for line in entry.lines if line.answered and line.answered.is_roll]
    assert [(roll.value, roll.struck) for roll in rolls] == [([1, 1], True), ([6, 6], False)]
    assert entry.effects_on("a") == [Gold(amount=12)]


def test_an_outcome_rolls_its_chart_and_its_amounts():
    outcome = Outcome.model_validate(
        {
            "chart": {"roll": "D6", "rows": {"1-3": {"gold": "-50"}, "4+": {"gold": "D6x5"}}},
            "each": [{"on": 5, "wyrdstone": "D3"}],
        }
    )
    for faces, left in (([4, 2, 5, 3], (20, 3)), ([1, 4], (0, 0))):
        with Scripted(find=faces) as dice:
            context = StepContext(inputs(), dice, dice)
            resolve(context, outcome, RollLabel("find", "A find"))
        assert (context.roster.gold, context.roster.wyrdstone) == left


def test_a_departure_says_whether_it_is_mourned_whatever_its_fate_is_called():
    roster = reikland().roster
    going = [Leave(warrior="w1", fate="dismissed"), Leave(warrior="w2", fate="x", mourned=False)]
    assert [gone.mourned for gone in record.departures(roster, going)] == [True, False]
