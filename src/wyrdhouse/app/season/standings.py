"""The season at a glance: the standings, the fallen, and what was agreed between warbands."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign, now
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Club
from wyrdhouse.campaign.corrections.history import departure_key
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
from wyrdhouse.render.spreadsheet import csv_text
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster

_A_PAGE = 40
_COLUMNS = ("played", "won", "drew", "lost", "felled", "bonus", "points", "rating")


class FallenWarrior(NamedTuple):
    key: str
    entry: RecordEntry
    departure: Departure


class FallenPage(NamedTuple):
    fallen_in: list[FallenWarrior]
    """The latest first."""
    older: int | None
    """The entry before which there may be more."""


def fallen_in(entry: RecordEntry) -> list[FallenWarrior]:
    numbered = enumerate(entry.departed)
    return [
        FallenWarrior(departure_key(entry, index), entry, departure)
        for index, departure in numbered
        if departure.mourned
    ]


@dataclass(frozen=True)
class Season:
    """As it stood when it was first read here."""

    campaign: Campaign

    @cached_property
    def rosters(self) -> dict[str, Roster]:
        return self.campaign.store.rosters()

    @cached_property
    def club(self) -> Club:
        return self.campaign.store.club()

    def standings(self) -> list[StandingsRow]:
        return standings(self._ratings, self._scores, self.club.scoring, self.club.bonuses)

    def rating_history(self) -> dict[str, list[tuple[int, int]]]:
        return rating_history(self._ratings, self._scores, self._restatements())

    def standings_csv(self) -> str:
        rows: list[tuple[object, ...]] = [("place", "warband", "player", *_COLUMNS)]
        for row in self.standings():
            owner = self.club.owner(row.warband)
            names = self.rosters[row.warband].name, owner.name if owner else ""
            rows.append((row.place, *names, *(getattr(row, column) for column in _COLUMNS)))
        return csv_text(rows)

    def fallen(self, before: int | None = None) -> FallenPage:
        """A page of them, without those whom an undo or a correction has brought back."""
        store = self.campaign.store
        entries = store.partings(before=before, last=_A_PAGE)
        mending = [*store.partings(kind="correction"), *store.partings(kind="settlement")]
        mended = {key for entry in self._standing(mending) for key in entry.mends}
        found = (loss for entry in self._standing(entries) for loss in fallen_in(entry))
        older = entries[0].number if len(entries) == _A_PAGE else None
        return FallenPage([loss for loss in found if loss.key not in mended], older)

    def bargains(self) -> list[RecordEntry]:
        """Ransoms and exchanges, the latest first."""
        settled = self._standing(self.campaign.store.partings(kind="settlement"))
        return [entry for entry in settled if entry.terms]

    @cached_property
    def _ratings(self) -> dict[str, int]:
        copier = self.campaign.copier
        return {id_: rating(copier.band(roster)).value for id_, roster in self.rosters.items()}

    @cached_property
    def _scores(self) -> list[BattleScore]:
        return self.campaign.store.scores()

    def _restatements(self) -> Iterator[RatingAdjustment]:
        """Only the record of a warband that a correction has changed is read for them."""
        store, band = self.campaign.store, self.campaign.copier.band
        corrections = [e for e in self._standing(store.entries(kind="correction")) if e.is_amending]
        for warband in {warband for entry in corrections for warband in entry.warbands}:
            founding, *entries = record.standing(store.entries(warband=warband))
            battles = [each for each in store.battles(warband=warband) if not each.withdrawn]
            roster = record.rebuild([founding], warband)
            for entry in entries:
                before, roster = roster, applied(roster, entry.effects_on(warband))
                if entry.battle and (entry.is_amending or entry.step == CORRECTION):
                    points = rating(band(roster)).value - rating(band(before)).value
                    fought = max((b.number for b in battles if b.follows < entry.number), default=0)
                    yield RatingAdjustment(warband, entry.battle, points, fought)

    def _standing(self, entries: list[RecordEntry]) -> list[RecordEntry]:
        undone = self.campaign.store.undone(entry.number for entry in entries)
        return [entry for entry in reversed(entries) if entry.number not in undone]


def set_scoring(campaign: Campaign, scoring: Scoring) -> None:
    """For the whole season, past games too."""
    campaign.actor.must_be(Role.ORGANISER)
    with campaign.store.writing():
        campaign.store.save_club(campaign.store.club().but(scoring=scoring))


def award(campaign: Campaign, warband: str, points: int, reason: str) -> None:
    campaign.actor.must_be(Role.ORGANISER)
    if not points or not reason.strip():
        raise InputError("give the points, and a reason for the record")
    store = campaign.store
    with store.writing():
        store.roster(warband)
        club, bonus = store.club(), Bonus(warband=warband, points=points, reason=reason, at=now())
        store.save_club(club.but(bonuses=(*club.bonuses, bonus)))
        campaign.append([record.note(warband, f"{points:+} in the standings", reason)])
