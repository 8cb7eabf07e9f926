"""A season shows the standings, the fallen, and what was agreed between warbands."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.app.campaigns import Campaign, now
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Club
from wyrdhouse.campaign.history import departure_key
from wyrdhouse.campaign.record import CORRECTION, Departure, RecordEntry
from wyrdhouse.campaign.standings import (
    BattleScore,
    Bonus,
    RatingAdjustment,
    Scoring,
    StandingsRow,
    rating_history,
    standings,
)
from wyrdhouse.errors import InputError
from wyrdhouse.render.text import csv_text
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.tracks import TRACK, Track

_PAGE_SIZE = 40
_COLUMNS = ("played", "won", "drew", "lost", "felled", "bonus", "points", "rating")


class FallenWarrior(NamedTuple):
    entry: RecordEntry
    departure: Departure


class FallenPage(NamedTuple):
    losses: list[FallenWarrior]
    """The latest comes first."""
    older: int | None
    """There may be more before the entry with this number."""


@dataclass(frozen=True)
class Season:
    """This reads each part of the season once, and does not see later changes."""

    campaign: Campaign

    @cached_property
    def rosters(self) -> dict[str, Roster]:
        return self.campaign.store.rosters()

    @cached_property
    def club(self) -> Club:
        return self.campaign.store.club()

    @cached_property
    def tracks(self) -> list[Track]:
        """Return the tracks that each warband keeps as a whole."""
        shared = (track for track in self.campaign.rules.all(TRACK) if track.is_shared)
        return [track for track in shared if track.in_standings or track.standings_points]

    def track_points(self, warband: str) -> list[tuple[Track, int]]:
        return [(track, self.rosters[warband].tracks.get(track.id, 0)) for track in self.tracks]

    def standings(self) -> list[StandingsRow]:
        earned = {
            warband: sum(track.standings_points * n for track, n in self.track_points(warband))
            for warband in self.rosters
        }
        return standings(self._ratings, self._scores, self.club.scoring, self.club.bonuses, earned)

    def rating_history(self) -> dict[str, list[tuple[int, int]]]:
        return rating_history(self._ratings, self._scores, self._rating_adjustments())

    def standings_csv(self) -> str:
        tracks = (track.name for track in self.tracks)
        rows: list[tuple[object, ...]] = [("place", "warband", "player", *_COLUMNS, *tracks)]
        for row in self.standings():
            owner = self.club.owner(row.warband)
            names = self.rosters[row.warband].name, owner.name if owner else ""
            figures = (getattr(row, column) for column in _COLUMNS)
            marked = (points for _, points in self.track_points(row.warband))
            rows.append((row.place, *names, *figures, *marked))
        return csv_text(rows)

    def fallen(self, before: int | None = None) -> FallenPage:
        """Return a page of the fallen, without those whom an undo or a correction brought back."""
        entries = self.campaign.store.entries(is_parting=True, before=before, last=_PAGE_SIZE)
        mending = (*self._partings("correction"), *self._partings("settlement"))
        mended = {key for entry in mending for key in entry.mends}
        found = [
            FallenWarrior(entry, departure)
            for entry in self._not_undone(entries)
            for index, departure in enumerate(entry.departed)
            if departure.mourned and departure_key(entry, index) not in mended
        ]
        older = entries[0].number if len(entries) == _PAGE_SIZE else None
        return FallenPage(found, older)

    def bargains(self) -> list[RecordEntry]:
        """Return the ransoms and exchanges, the latest first."""
        return [entry for entry in self._partings("settlement") if entry.terms]

    def _partings(self, kind: str) -> list[RecordEntry]:
        return self._not_undone(self.campaign.store.entries(is_parting=True, kind=kind))

    @cached_property
    def _ratings(self) -> dict[str, int]:
        copier = self.campaign.copier
        return {id_: rating(copier.band(roster)).value for id_, roster in self.rosters.items()}

    @cached_property
    def _scores(self) -> list[BattleScore]:
        return self.campaign.store.scores()

    def _rating_adjustments(self) -> Iterator[RatingAdjustment]:
        """Read the adjustments, but only from the records that a correction has changed."""
        store, band = self.campaign.store, self.campaign.copier.band
        corrections = [
            e for e in self._not_undone(store.entries(kind="correction")) if e.is_amending
        ]
        for warband in {warband for entry in corrections for warband in entry.warbands}:
            founding, *entries = record.not_undone(store.entries(warband=warband))
            battles = [each for each in store.battles(warband=warband) if not each.withdrawn]
            roster = record.rebuild([founding], warband)
            for entry in entries:
                before, roster = roster, applied(roster, entry.effects_on(warband))
                if entry.battle and (entry.is_amending or entry.step == CORRECTION):
                    points = rating(band(roster)).value - rating(band(before)).value
                    fought = max((b.number for b in battles if b.follows < entry.number), default=0)
                    yield RatingAdjustment(warband, entry.battle, points, fought)

    def _not_undone(self, entries: list[RecordEntry]) -> list[RecordEntry]:
        undone = self.campaign.store.undone(entry.number for entry in entries)
        return [entry for entry in reversed(entries) if entry.number not in undone]


def set_scoring(campaign: Campaign, scoring: Scoring) -> None:
    """Set the points for the whole season, past games too."""
    with campaign.organising() as store:
        store.save_club(store.club().but(scoring=scoring))


def award(campaign: Campaign, warband: str, points: int, reason: str) -> None:
    with campaign.organising() as store:
        if not points or not reason.strip():
            raise InputError("give the points, and a reason for the record")
        store.roster(warband)
        club, bonus = store.club(), Bonus(warband=warband, points=points, reason=reason, at=now())
        store.save_club(club.but(bonuses=(*club.bonuses, bonus)))
        campaign.append([record.note(warband, f"{points:+} in the standings", reason)])
