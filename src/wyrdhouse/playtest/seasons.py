"""A job of seasons plays whole campaigns under each ruleset. Its figures are grouped by game."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import Annotated

from pydantic import Field

from wyrdhouse.memo import clear_caches
from wyrdhouse.playtest.job import Batch, Job, Measure, Observations
from wyrdhouse.playtest.season import SimulatedSeason
from wyrdhouse.playtest.sums import Sums
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.effects import Effect, Gain, Gold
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
