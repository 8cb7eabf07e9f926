"""Experience, and the other counts that a warrior keeps, in a form that any page can show."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import PositiveInt

from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Kind, Ruleset, Stat, Tally, Term, Value, When, id_of
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.training import gains_experience
from wyrdhouse.warband.wording import name_of

ON_TRACK = Term("track", "The track in question, by id or tag", names=("track",))
TRACK_RATE = Stat("track-rate", "Boxes that a point marks on a track: 1, or 0 if he gains none")


class TrackLadder(Value):
    """The boxes of a track, for warriors of one sort."""

    who: When = ALWAYS
    levels: tuple[PositiveInt, ...] = ()
    """The boxes at which a new level is reached."""
    titles: tuple[str, ...] = ()
    """One for each level, after one for the start."""
    boxes: PositiveInt | None = None
    """Where it ends, if it does."""
    each_level: Annotated[str, id_of("outcome")] | None = None
    when_full: Annotated[str, id_of("outcome")] | None = None


class Track(Entry):
    holders: When = ALWAYS
    ladders: Mapping[str, TrackLadder] = {}
    """A holder climbs the first that fits him."""
    is_experience: bool = False
    """It reads his experience. Any other track is a count of its own."""


TRACK = Kind("track", Track)


@dataclass(frozen=True)
class TrackPosition:
    """Where a warrior stands on a track."""

    track: Track
    ladder: TrackLadder
    points: int
    rate: float
    """Boxes a point."""
    is_open: bool
    """Whether he can gain points just now."""

    @property
    def marked(self) -> int:
        return math.floor(self.points * self.rate + 1e-9)

    @property
    def boxes(self) -> int:
        """How many to draw."""
        return self.ladder.boxes or max((self.marked, *self.ladder.levels))

    @property
    def level(self) -> int:
        """How many levels he has reached."""
        return sum(box <= self.marked for box in self.ladder.levels)

    @property
    def title(self) -> str:
        titles = self.ladder.titles
        return titles[min(self.level, len(titles) - 1)] if titles else ""

    @property
    def next_level(self) -> int | None:
        """The points at which he reaches his next level."""
        above = [box for box in self.ladder.levels if box > self.marked]
        return self._points_for(min(above)) if above else None

    @property
    def room(self) -> int | None:
        """The points that he can still gain, if the track ends."""
        end = self.ladder.boxes
        return None if end is None else max(0, self._points_for(end) - self.points)

    def _points_for(self, box: int) -> int:
        return math.ceil(box / self.rate - 1e-9)


def track_position(sheet: Sheet, track: Track) -> TrackPosition:
    warrior = sheet.warrior
    ladder = next((each for each in track.ladders.values() if each.who.holds(sheet.facts)), None)
    tally = sheet.tally(TRACK_RATE, ON_TRACK.about(track), base=1)
    points = warrior.experience if track.is_experience else warrior.tracks.get(track.id, 0)
    is_open = tally.exact > 0 and track.holders.holds(sheet.facts)
    is_open = is_open and (gains_experience(sheet) or not track.is_experience)
    # A limit that closes the track for a while leaves the boxes that he has marked as they are.
    unlimited = Tally.of(
        (part._replace(when=ALWAYS) for part in tally.parts if part.operation != "at_most"),
        set(),
        1,
    )
    rate = next(each for each in (tally.exact, unlimited.exact, 1) if each > 0)
    return TrackPosition(track, ladder or TrackLadder(), points, rate, is_open)


def track_positions(sheet: Sheet) -> tuple[TrackPosition, ...]:
    """His tracks to show, experience first: those open to him, and any that he has marked."""
    found = (track_position(sheet, track) for track in sheet.rules.all(TRACK))
    shown = (each for each in found if each.is_open or each.points)
    return tuple(sorted(shown, key=lambda each: not each.track.is_experience))


def position_on(sheet: Sheet, track_id: str | None) -> TrackPosition:
    """On the track with that id; with none, on that of his experience."""
    return (
        track_position(sheet, sheet.rules.get(TRACK, track_id)) if track_id else experience(sheet)
    )


def experience(sheet: Sheet) -> TrackPosition:
    track = next((each for each in sheet.rules.all(TRACK) if each.is_experience), None)
    if track is None:
        raise InputError("these rules have no track of experience: a pack has removed it")
    return track_position(sheet, track)


def track_name(rules: Ruleset, track_id: str) -> str:
    return name_of(rules, TRACK.ref(track_id))
