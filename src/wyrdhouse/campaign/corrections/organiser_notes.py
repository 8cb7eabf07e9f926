"""These notes say what a corrected report would have changed, but cannot be done again now."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.battle.report import BattleReport
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.campaign.corrections.replay import ABSENT
from wyrdhouse.campaign.exploration import THROW, exploration_dice
from wyrdhouse.campaign.history import WarbandHistory
from wyrdhouse.campaign.step_context import StepContext, StepInputs
from wyrdhouse.warband.wording import plural


def organiser_notes(inputs: StepInputs, battle: ReportedBattle) -> Iterator[str]:
    """Yield the notes. `inputs` holds the new report, and `battle` does not hold it yet."""
    history = WarbandHistory(inputs.warband, inputs.record)
    if inputs.report == battle.corrected:
        return
    if not inputs.is_due and history.experience_step(inputs.rules, battle.number) is None:
        yield "Its sequence was finished on paper, so enter by hand what the rules give for this."
    for step in history.of_battle(battle.number):
        if step.kind == "step" and any(x.answered and x.answered.key == THROW for x in step.lines):
            rosters = {**inputs.rosters, history.warband: history.roster_before(step)}
            then = replace(inputs, rosters=rosters, memo=step.memo)
            due, rolled = _dice(then, then.report), _dice(then, battle.report_at(step.number))
            if due not in (rolled, _dice(then, battle.corrected)):
                yield (
                    "Exploration is not rolled again. It would have had"
                    f" {plural(due, 'die', 'dice')}, not {rolled}: enter any wyrdstone by hand."
                )


def _dice(inputs: StepInputs, report: BattleReport | None) -> int:
    return exploration_dice(StepContext(replace(inputs, report=report), ABSENT, ABSENT))
