"""Bots play one whole campaign: every battle, and all that lies between them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from zlib import crc32

from wyrdhouse.battle import turns
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.report import Who
from wyrdhouse.battle.scenarios import circumstances
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.campaign import sequences
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import Seeded
from wyrdhouse.playtest.job import BattleSetup, ExperimentArm, Job, arm_setting
from wyrdhouse.warband.effects import Effect, Leave
from wyrdhouse.warband.sheet import Band


class SimulatedSeason:
    def __init__(self, job: Job, arm: ExperimentArm, seed: str, board: int) -> None:
        self._job, self._arm, self._seed, self._board = job, arm, seed, board
        rosters = {f"b{n}": roster.but(id=f"b{n}") for n, roster in enumerate(arm.rosters)}
        self._inputs = StepInputs(arm.rules, "b0", rosters)
        self._bots = {warband: CampaignBot() for warband in rosters}
        self.effects: dict[str, list[Effect]] = defaultdict(list)
        """These are all the changes to each warband."""
        self.fought: Counter[str] = Counter()
        self.lost: Counter[str] = Counter()
        """This counts the models that each warband has lost to injuries."""

    @property
    def bands(self) -> list[Band]:
        return [Band(self._arm.rules, roster) for roster in self._inputs.rosters.values()]

    def play_round(self, game: int) -> None:
        """Pairings are drawn by lot. Of an odd number, one who has fought most sits out."""
        random = Random(f"{self._seed}/{game}/pairings")
        playing = list(self._inputs.rosters)
        random.shuffle(playing)
        playing = [each for each in playing if self._inputs.rosters[each].warriors]
        if len(playing) % 2:
            playing.remove(max(playing, key=self.fought.__getitem__))
        for table, pair in enumerate(zip(playing[::2], playing[1::2], strict=True)):
            stage = random.choice(self._job.stages)
            self._meet(pair, BattleSetup(f"{self._seed}/{game}/{table}", *stage, self._board))

    def _meet(self, pair: Sequence[str], setup: BattleSetup) -> None:
        everyone = self._inputs.rosters
        rosters = {warband: everyone[warband] for warband in pair}
        setting = arm_setting(self._arm, setup.setting)
        number = 1 + crc32(setup.seed.encode())  # It seeds the dice of offers and pit fights.
        self._inputs = replace(
            self._inputs, rosters=rosters, battle=number, report=None, setting=setting
        )
        self._run(sequences.PRE_BATTLE, pair, setup)
        if all(band.roster.warriors for band in self.bands):
            self._fight(setup)
            self._run(sequences.POST_BATTLE, pair, setup)
            self.fought.update(pair)
        self._inputs = replace(self._inputs, rosters={**everyone, **self._inputs.rosters})

    def _fight(self, setup: BattleSetup) -> None:
        bands, setting = self.bands, self._inputs.setting
        absent = {
            band.roster.id: absentees(
                band, circumstances(band.rules, setup.scenario, setting, [enemy])
            )
            for band, enemy in zip(bands, reversed(bands), strict=True)
        }
        rosters = [band.roster for band in bands]
        report = turns.play(self._job.battle(self._arm, rosters, setup, absent))
        self._inputs = replace(self._inputs, report=report)

    def _run(self, sequence: str, pair: Sequence[str], setup: BattleSetup) -> None:
        for entry in self._entries(sequence, pair, f"{setup.seed}{self._arm.salt}/{sequence}"):
            for warband in entry.warbands:
                self.effects[warband] += entry.effects_on(warband)
            self.lost[entry.warband] += self._deaths(entry)

    def _deaths(self, entry: RecordEntry) -> int:
        """Count those who went out of action, and left the roster in the step after the battle."""
        report = self._inputs.report
        gone = (each for each in entry.effects_on(entry.warband) if isinstance(each, Leave))
        if report is None or entry.step != self._arm.rules.steps(sequences.POST_BATTLE)[0].id:
            return 0
        return sum(
            each.count or 1
            for each in gone
            if report.out_of_action(Who(warband=entry.warband, warrior=each.warrior))
        )

    def _entries(self, sequence: str, pair: Sequence[str], seed: str) -> Iterator[RecordEntry]:
        for warband in pair:
            start = replace(self._inputs, warband=warband, memo={})
            dice, bot = Seeded(f"{seed}/{warband}"), self._bots[warband]
            for entry, inputs in sequences.play_sequence(sequence, start, dice, bot):
                self._inputs = inputs
                yield entry
        while self._inputs.offers:
            offer = self._inputs.offers[0]
            step, start = sequences.settlement(self._inputs, offer)
            entry = sequences.play_step(step, start, Seeded(offer.id), self._bots[offer.to])
            self._inputs = sequences.inputs_after(start, entry)
            yield entry
