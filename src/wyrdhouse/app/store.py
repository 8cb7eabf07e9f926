"""What the use cases ask of storage. `web.storage` provides it."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from wyrdhouse.battle.log import LogEntry
from wyrdhouse.campaign.archive import (
    CampaignStatus,
    Club,
    Edition,
    Member,
    ReportedBattle,
    SavedGame,
)
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.sequences import StepDraft
from wyrdhouse.campaign.standings import BattleScore
from wyrdhouse.warband.roster import Roster

_HOLD = 0.005
"""Seconds, after which a long job commits what it has written."""
_GAP = 2
"""It then waits for this many times as long as it held the lock."""


class NotFoundError(LookupError):
    """There is no such campaign, warband or battle."""


class CampaignInfo(NamedTuple):
    id: str
    name: str
    is_demo: bool


class Invitation(NamedTuple):
    key: str
    campaign: CampaignInfo
    member: Member


class Store(Protocol):
    """One campaign. Reads are always fresh, and every write belongs inside `writing`."""

    @property
    def info(self) -> CampaignInfo: ...

    def writing(self) -> AbstractContextManager[None]:
        """A transaction that no other writer to this campaign overlaps. They nest."""

    def reading(self) -> AbstractContextManager[None]:
        """Within it, every read sees the same moment. It writes nothing, and stops no writer."""

    def revision(self) -> int:
        """Grows by one with every `writing`, for a page to poll."""

    def publish(self, info: CampaignInfo) -> None:
        """Give a campaign from `CampaignRepository.staging` its place among the others."""

    def rename(self, name: str) -> None: ...
    def delete(self) -> None:
        """It is gone at once. Its rows follow after the transaction, a few at a time."""

    def edition(self, number: int | None = None) -> Edition:
        """The latest, unless a number is given. It may not be in force yet."""

    def editions(self) -> list[Edition]: ...
    def save_edition(self, edition: Edition) -> None: ...

    def roster(self, warband: str) -> Roster: ...
    def rosters(self) -> dict[str, Roster]:
        """In the order of their founding."""

    def save_roster(self, roster: Roster) -> None: ...

    def last_entry(self) -> int:
        """Its number, or 0."""

    def entries(
        self,
        *,
        warband: str | None = None,
        battle: int | None = None,
        kind: str | None = None,
        since: int = 0,
        before: int | None = None,
        last: int | None = None,
    ) -> list[RecordEntry]:
        """Oldest first. `since` is inclusive, and `last` keeps only so many of the newest."""

    def partings(
        self, *, kind: str | None = None, before: int | None = None, last: int | None = None
    ) -> list[RecordEntry]:
        """The entries in which somebody left a roster, or was handed back, oldest first."""

    def undone(self, numbers: Iterable[int]) -> set[int]:
        """Those of the entries that a later one undoes."""

    def append(self, entries: Sequence[RecordEntry]) -> None:
        """They are numbered already, and their warbands' rosters are saved."""

    def battle(self, number: int) -> ReportedBattle: ...
    def battles(
        self, *, warband: str | None = None, before: int | None = None, last: int | None = None
    ) -> list[ReportedBattle]:
        """Oldest first."""

    def save_battle(self, battle: ReportedBattle) -> None: ...

    def scores(self) -> list[BattleScore]:
        """Of every battle, oldest first, without reading their reports."""

    def fixture(self, number: int) -> Fixture: ...
    def fixtures(self, *, closed_too: bool = False) -> list[Fixture]:
        """Oldest first."""

    def last_fixture(self) -> int:
        """Its number, or 0."""

    def fixture_revision(self, number: int) -> int:
        """Without reading its log, for a page to poll."""

    def save_fixture(self, fixture: Fixture) -> None: ...

    def game(self, number: int) -> SavedGame: ...

    def games(self, *, last: int | None = None) -> list[SavedGame]:
        """Oldest first."""

    def game_events(self, number: int, last: int | None = None) -> list[LogEntry]: ...

    def save_game(self, game: SavedGame, more_events: Sequence[LogEntry] = ()) -> None: ...

    def delete_game(self, number: int) -> None: ...

    def club(self) -> Club: ...
    def save_club(self, club: Club) -> None: ...

    def keys(self) -> Mapping[str, str]:
        """The secret in each member's link, by his id."""

    def save_key(self, member: str, key: str | None) -> None:
        """None revokes it."""

    def status(self) -> CampaignStatus: ...
    def save_status(self, status: CampaignStatus) -> None: ...

    def drafts(self) -> Mapping[str, StepDraft]: ...
    def draft(self, key: str) -> StepDraft:
        """An empty one, if none is kept."""

    def save_draft(self, key: str, draft: StepDraft) -> None:
        """An empty one is not kept."""


class CampaignRepository(Protocol):
    """Every campaign."""

    def campaigns(self) -> list[CampaignInfo]:
        """The newest first."""

    def open(self, campaign_id: str) -> Store: ...

    def invitations(self, keys: Iterable[str]) -> list[Invitation]:
        """Whose those keys are. One that is revoked is nobody's."""

    def creating(self, info: CampaignInfo) -> AbstractContextManager[Store]:
        """An empty campaign, which is kept only if the block ends well."""

    def staging(self) -> AbstractContextManager[Store]:
        """An empty campaign that nobody sees, to fill by many transactions.

        Unless it has been published by the end of the block, it is deleted.
        """


def in_short_transactions(
    transaction: Callable[[], AbstractContextManager[object]],
    writes: Iterable[Callable[[], object]],
) -> None:
    """Make many small writes, and leave the database to other writers for most of the time.

    SQLite keeps no queue: a writer who finds it locked tries again later, so he needs a gap.
    """
    waiting = iter(writes)
    while write := next(waiting, None):
        with transaction():
            began = time.monotonic()
            write()
            while time.monotonic() - began < _HOLD and (write := next(waiting, None)):
                write()
            held = time.monotonic() - began
        if write is not None:
            time.sleep(_GAP * held)
