"""What a corrected report would have changed, but that cannot be done again now."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.battle.report import BattleReport
from wyrdhouse.campaign.archive import Battle
from wyrdhouse.campaign.corrections.history import History
from wyrdhouse.campaign.corrections.replay import Nobody
from wyrdhouse.campaign.exploration import THROW, dice_due
from wyrdhouse.campaign.step_context import Situation, StepContext
from wyrdhouse.warband.wording import plural


def caveats(situation: Situation, battle: Battle) -> Iterator[str]:
    """Notes for the organiser. `situation` holds the new report, and `battle` does not yet."""
    history = History(situation.warband, situation.record)
    if situation.report == battle.corrected:
        return
    if not situation.is_due and history.experience_step(situation.rules, battle.number) is None:
        yield "Its sequence was finished on paper, so enter by hand what the rules give for this."
    for step in history.of_battle(battle.number):
        if step.kind == "step" and any(x.answered and x.answered.key == THROW for x in step.lines):
            rosters = {**situation.rosters, history.warband: history.roster_before(step)}
            then = replace(situation, rosters=rosters, memo=step.memo)
            due, rolled = _dice(then, then.report), _dice(then, battle.report_at(step.number))
            if due not in (rolled, _dice(then, battle.corrected)):
                yield (
                    "Exploration is not rolled again. It would have had"
                    f" {plural(due, 'die', 'dice')}, not {rolled}: enter any wyrdstone by hand."
                )


def _dice(situation: Situation, report: BattleReport | None) -> int:
    return dice_due(StepContext(replace(situation, report=report), Nobody(), Nobody()))
