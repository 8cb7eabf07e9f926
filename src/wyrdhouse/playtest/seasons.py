"""A job of seasons plays whole campaigns under each ruleset. Its figures are grouped by game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean
from typing import Annotated
from zlib import crc32

from pydantic import Field

from wyrdhouse.battle import turns
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.report import Who
from wyrdhouse.battle.scenarios import circumstances
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.campaign import sequences
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import Seeded
from wyrdhouse.memo import clear_caches
from wyrdhouse.playtest.job import (
    Batch,
    BattleSetup,
    ExperimentArm,
    Job,
    Measure,
    Observations,
    arm_setting,
)
from wyrdhouse.playtest.sums import Sums
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.effects import Effect, Gain, Gold, Leave
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.tracks import TRACK, Track, TrackLadder, track_position
from wyrdhouse.warband.traits import CONDITION

MILESTONE = "milestone: "
"""A measure with this prefix is the share of warbands to whom something has happened by then."""

_MEASURES = {
    "rating": Measure("rating"),
    "earned": Measure("gold crowns earned"),
    "treasury": Measure("gold crowns in hand"),
    "lost": Measure("warriors lost"),
    "lead": Measure("leader's lead over the others, as % of their rating"),
    "runaway": Measure("seasons in which the halfway leader still leads", is_share=True),
    "disbanded": Measure("warbands disbanded", is_share=True),
}


class SimulatedSeason:
    """Bots play one whole campaign: every battle, and all that lies between them."""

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


class SeasonsJob(Job):
    seasons: Annotated[int, Field(ge=1)]
    games: Annotated[int, Field(ge=1, le=100)]

    @property
    def batches(self) -> int:
        return self.seasons

    @property
    def size(self) -> int:
        return self.seasons * self.games * (len(self.arms[0].rosters) // 2) * len(self.arms)

    def play(self, batch: int) -> Batch:
        sums, played = Sums(), list[SimulatedSeason]()
        battle_id = partial(self._observe, batch, played=played)
        crashes = tuple(self.under_each_arm(sums, battle_id, str(batch)))
        battles = sum(season.fought.total() for season in played) // 2
        return Batch(sums=tuple(sums.items()), battles=battles, crashes=crashes)

    def _observe(self, number: int, arm: int, played: list[SimulatedSeason]) -> Observations:
        clear_caches()
        season = self._season(number, arm)
        reached: dict[str, set[str]] = {name: set() for name in _milestones(self.arms[arm].rules)}
        seen: dict[tuple[str, str], float] = {}
        leaders = []
        for game in range(self.games + 1):
            if game:
                season.play_round(game)
            bands, effects = season.bands, season.effects
            ratings = [rating(band).value for band in bands]
            leaders.append(ratings.index(max(ratings)))
            for band in bands:
                for name in _reached(band, effects[band.roster.id]):
                    reached[name].add(band.roster.id)
            figures = {
                "rating": fmean(ratings),
                "earned": fmean(_earned(effects[band.roster.id]) for band in bands),
                "treasury": fmean(band.roster.gold for band in bands),
                "lost": fmean(season.lost[band.roster.id] for band in bands),
                "lead": 100 * (max(ratings) / max(1, fmean(sorted(ratings)[:-1])) - 1),
                "disbanded": fmean(not band.roster.warriors for band in bands),
                **{MILESTONE + name: len(who) / len(bands) for name, who in reached.items()},
            }
            seen |= {(str(game), measure): value for measure, value in figures.items()}
        seen[str(self.games), "runaway"] = leaders[self.games // 2] == leaders[-1]
        played.append(season)
        return seen

    def retell(self, name: str) -> Iterator[str]:
        arm, number = self.numbers(name, self.seasons)
        season = self._season(number, arm)
        for game in range(1, self.games + 1):
            season.play_round(game)
            ratings = (f"{band.roster.name} {rating(band).value}" for band in season.bands)
            yield f"Ratings after game {game}: {', '.join(ratings)}"

    def _season(self, number: int, arm: int) -> SimulatedSeason:
        board = self.board(number, of=self.seasons)
        return SimulatedSeason(self, self.arms[arm], f"{self.seed}/season/{number}", board)

    def measure(self, measure: str) -> Measure:
        return _MEASURES.get(measure) or Measure(measure.removeprefix(MILESTONE), is_share=True)

    def questions(self) -> Sequence[tuple[str, str]]:
        return [(str(self.games), each) for each in ("rating", "earned", "lost", "lead", "runaway")]


def _earned(effects: Iterable[Effect]) -> int:
    return sum(each.amount for each in effects if isinstance(each, Gold) and each.amount > 0)


def _levels(track: Track, ladder: TrackLadder) -> dict[int, str]:
    """Return the levels that are milestones: the first, and the last if it has a title."""
    if track.is_experience or not ladder.levels:
        return {}
    last = {len(ladder.levels): f"reached “{ladder.titles[-1]}”"} if ladder.titles else {}
    found = {1: "reached the first level", **last}
    return {level: f"{track.name}: a warrior has {words}" for level, words in found.items()}


def _condition(rules: Ruleset, ref: str) -> str | None:
    rule = rules.house_rule(rules.source(ref)) if ref.startswith(CONDITION.ref("")) else None
    return rule and f"A warrior has had a lasting condition from {rules.rules[rule].pack}"


def _milestones(rules: Ruleset) -> Iterator[str]:
    """Yield every milestone, so that a season in which one is not reached still counts."""
    for track in rules.all(TRACK):
        for ladder in track.ladders.values():
            yield from _levels(track, ladder).values()
    yield from filter(None, (_condition(rules, each.ref) for each in rules.all(CONDITION)))


def _reached(band: Band, effects: Iterable[Effect]) -> Iterator[str]:
    for stand in (track_position(s, track) for s in band.sheets for track in band.rules.all(TRACK)):
        levels = _levels(stand.track, stand.ladder)
        yield from (name for level, name in levels.items() if stand.level >= level)
    gained = (each.trait.ref for each in effects if isinstance(each, Gain) and each.warrior)
    yield from filter(None, (_condition(band.rules, ref) for ref in gained))
