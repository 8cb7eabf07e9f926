"""Experience, and the other counts that a warrior keeps, in a form that any page can show."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Kind, Ruleset, Stat, Tally, Term, Value, When, id_of
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.training import gains_experience
from wyrdhouse.warband.wording import name_of

ON_TRACK = Term("track", "The track in question has that id or tag", names=("track",))
TRACK_RATE = Stat("track-rate", "How many boxes each point marks; it starts at 1, and 0 stops him")


class TrackLadder(Value):
    """A ladder gives the boxes of a track for warriors of one sort."""

    who: When = ALWAYS
    levels: tuple[PositiveInt, ...] = ()
    """He reaches a new level at each of these boxes."""
    titles: tuple[str, ...] = ()
    """The first title is for the start, and there is one more for each level."""
    boxes: PositiveInt | None = None
    """The track ends at this box, if one is given."""
    each_level: Annotated[str, id_of("outcome")] | None = None
    when_full: Annotated[str, id_of("outcome")] | None = None


class Track(Entry):
    of: Literal["warrior", "warband"] = "warrior"
    """With `warband`, there is one count for the whole warband, whoever earns the points."""
    holders: When = ALWAYS
    ladders: Mapping[str, TrackLadder] = {}
    """A warrior uses the first of these whose `who` is true of him."""
    is_experience: bool = False
    """The track shows his experience. Any other track keeps a count of its own."""
    standings_points: Annotated[int, Field(ge=-100, le=100)] = 0
    """The standings show every warband's track. Each point of this one is worth so many there."""
    in_standings: bool = True
    """Without this, the standings leave out a warband's track that is worth no points."""

    @model_validator(mode="after")
    def _is_a_plain_count_if_shared(self) -> Self:
        if self.is_shared and (self.ladders or self.is_experience or not self.holders.is_always):
            raise ValueError("a warband's track is a plain count: leave out ladders and holders")
        if self.standings_points and not self.is_shared:
            raise ValueError("only a warband's track counts in the standings: add 'of: warband'")
        return self

    @property
    def is_shared(self) -> bool:
        return self.of == "warband"


TRACK = Kind("track", Track)


@dataclass(frozen=True)
class TrackPosition:
    """A position says how far a warrior has come along a track."""

    track: Track
    ladder: TrackLadder
    points: int
    rate: float
    """Each point marks this many boxes."""
    is_open: bool
    """He can gain points just now."""

    @property
    def marked(self) -> int:
        return math.floor(self.points * self.rate + 1e-9)

    @property
    def boxes(self) -> int:
        """Return how many boxes to draw."""
        return self.ladder.boxes or max((self.marked, *self.ladder.levels))

    @property
    def level(self) -> int:
        return sum(box <= self.marked for box in self.ladder.levels)

    @property
    def title(self) -> str:
        titles = self.ladder.titles
        return titles[min(self.level, len(titles) - 1)] if titles else ""

    @property
    def next_level(self) -> int | None:
        """Return the points at which he reaches his next level."""
        above = [box for box in self.ladder.levels if box > self.marked]
        return self._points_for(min(above)) if above else None

    @property
    def room(self) -> int | None:
        """Return the points that he can still gain, if the track ends."""
        end = self.ladder.boxes
        return None if end is None else max(0, self._points_for(end) - self.points)

    def gainable(self, points: int) -> int:
        """Return as many of those points as he can take."""
        if not self.is_open:
            return 0
        return points if self.room is None else min(points, self.room)

    def outcomes_since(self, before: "TrackPosition") -> list[str]:
        """Return the ids of the outcomes that have fallen due since he stood there."""
        if self.room == 0 and self.ladder.when_full:
            return [self.ladder.when_full] if self.points > before.points else []
        each_level = self.ladder.each_level
        return [each_level] * (self.level - before.level) if each_level else []

    def _points_for(self, box: int) -> int:
        return math.ceil(box / self.rate - 1e-9)


def track_position(sheet: Sheet, track: Track) -> TrackPosition:
    warrior = sheet.warrior
    ladder = next((each for each in track.ladders.values() if each.who.holds(sheet.facts)), None)
    tally = sheet.tally(TRACK_RATE, ON_TRACK.about(track), base=1)
    points = warrior.experience if track.is_experience else warrior.tracks.get(track.id, 0)
    is_open = not track.is_shared and tally.exact > 0 and track.holders.holds(sheet.facts)
    is_open = is_open and (gains_experience(sheet) or not track.is_experience)
    # A limit that closes the track for a while leaves the boxes that he has marked as they are.
    unlimited = Tally.total((part for part in tally.parts if part.operation != "at_most"), base=1)
    rate = next(each for each in (tally.exact, unlimited.exact, 1) if each > 0)
    return TrackPosition(track, ladder or TrackLadder(), points, rate, is_open)


def track_positions(sheet: Sheet) -> tuple[TrackPosition, ...]:
    """Return the tracks that are open to him or that he has marked, experience first."""
    found = (track_position(sheet, track) for track in sheet.rules.all(TRACK))
    shown = (each for each in found if each.is_open or each.points)
    return tuple(sorted(shown, key=lambda each: not each.track.is_experience))


def position_on(sheet: Sheet, track_id: str | None) -> TrackPosition:
    """Return his position on the track with that id. Without an id, it is experience."""
    if track_id:
        return track_position(sheet, sheet.rules.get(TRACK, track_id))
    return experience(sheet)


def experience(sheet: Sheet) -> TrackPosition:
    track = next((each for each in sheet.rules.all(TRACK) if each.is_experience), None)
    if track is None:
        raise InputError("these rules have no track of experience: a pack has removed it")
    return track_position(sheet, track)


def is_shared(rules: Ruleset, name: str) -> bool:
    """Tell whether a resource or a number, such as `track.renown`, is a whole warband's track."""
    kind, _, track_id = name.partition(".")
    track = rules.find(TRACK, track_id) if kind == TRACK.id else None
    return track is not None and track.is_shared


def track_name(rules: Ruleset, track_id: str) -> str:
    return name_of(rules, TRACK.ref(track_id))
