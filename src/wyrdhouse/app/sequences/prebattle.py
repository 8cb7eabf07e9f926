"""This module leads a warband through the steps before a game."""

from dataclasses import replace

from wyrdhouse.app.battles.pairings import entries_since_arranged, scenario_of
from wyrdhouse.app.battles.reports import check_free
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.checkpoints import StepCheckpoint, step_inputs
from wyrdhouse.app.sequences.runners import SequenceRunner
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.scenario_choice import SETS_SCENARIO
from wyrdhouse.campaign.sequences import PRE_BATTLE, SequenceProgress
from wyrdhouse.errors import InputError


class PreBattleRunner(SequenceRunner):
    def __init__(self, campaign: Campaign, warband: str, fixture: Fixture) -> None:
        if warband not in fixture.warbands:
            raise NotFoundError("that warband is not in this game")
        super().__init__(campaign, warband)
        self.fixture = fixture

    @property
    def is_due(self) -> bool:
        fixture = self.fixture
        return bool(fixture.is_open and fixture.setting and not fixture.log)

    def entries(self) -> list[RecordEntry]:
        found = entries_since_arranged(self.campaign, self.fixture, self.warband)
        return [entry for entry in found if entry.kind in ("step", "undo")]

    def progress(self) -> SequenceProgress:
        steps = self.campaign.rules.steps(PRE_BATTLE)
        found = SequenceProgress.of(steps, self.entries(), self.warband, None)
        if not scenario_of(self.campaign, self.fixture):
            return found
        return replace(found, left=tuple(s for s in found.left if SETS_SCENARIO not in s.tags))

    def _draft_key(self, step_id: str | None) -> str:
        return f"game-{self.fixture.number}/{self.warband}/{step_id}"

    def _checkpoint(self) -> StepCheckpoint | None:
        if not self.is_due or not (progress := self.progress()).left:
            return None
        check_free(self.campaign, [self.warband])
        everyone = step_inputs(self.campaign, self.warband, None)
        rosters = {warband: everyone.rosters[warband] for warband in self.fixture.warbands}
        inputs = replace(everyone, rosters=rosters, setting=self.fixture.setting)
        step = progress.left[0]
        return StepCheckpoint(step, progress.resume(inputs), self._draft_key(step.id))

    def _reopen(self) -> None:
        if not self.is_due:
            raise InputError("there is nothing to take back")
        super()._reopen()
