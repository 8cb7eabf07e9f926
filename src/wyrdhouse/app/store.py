"""What the use cases ask of storage. `web.storage` provides it."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from wyrdhouse.battle.log import LogEntry
from wyrdhouse.campaign import archive
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.sequences import StepDraft
from wyrdhouse.campaign.standings import BattleScore
from wyrdhouse.warband.roster import Roster

_LOCK_SECONDS = 0.005
_PAUSE_PER_LOCKED_SECOND = 2


class NotFoundError(LookupError):
    """There is no such campaign, warband or battle."""


class CampaignInfo(NamedTuple):
    id: str
    name: str
    is_demo: bool


class Invitation(NamedTuple):
    key: str
    campaign: CampaignInfo
    member: archive.Member


class Store(Protocol):
    """A store holds one campaign. Reads are always fresh, and writes belong inside `writing`.

    Lists of entries, battles, fixtures and games come oldest first. `before` limits their numbers,
    and `last` keeps only so many of the newest.
    """

    @property
    def info(self) -> CampaignInfo: ...

    def writing(self) -> AbstractContextManager[None]:
        """Open a transaction that no other writer to this campaign overlaps. It may be nested."""

    def reading(self) -> AbstractContextManager[None]:
        """Open a snapshot, in which every read sees the same moment. It stops no writer."""

    def revision(self) -> int:
        """Return a number that grows by one with every `writing`, for a page to poll."""

    def save_info(self, info: CampaignInfo) -> None:
        """Rename the campaign, or give one from `staging` its place among the others."""

    def delete(self) -> None:
        """Hide the campaign at once. Its rows are deleted after the transaction, in batches."""

    def edition(self, number: int | None = None) -> archive.Edition:
        """Return the edition with that number, or else the latest, even if it is yet to start."""

    def editions(self) -> list[archive.Edition]: ...
    def save_edition(self, edition: archive.Edition) -> None: ...

    def roster(self, warband: str) -> Roster: ...
    def rosters(self) -> dict[str, Roster]:
        """Return the rosters by id, in the order of their founding."""

    def save_roster(self, roster: Roster) -> None: ...

    def last_entry(self) -> int:
        """Return the latest entry's number, or 0."""

    def entries(
        self,
        *,
        warband: str | None = None,
        battle: int | None = None,
        kind: str | None = None,
        is_parting: bool | None = None,
        since: int = 0,
        before: int | None = None,
        last: int | None = None,
    ) -> list[RecordEntry]:
        """Return the entries that match. The entry numbered `since` is included.

        In a parting, a warrior left a roster or was handed back.
        """

    def undone(self, numbers: Iterable[int]) -> set[int]:
        """Return those of the numbers whose entries a later one undoes."""

    def append(self, entries: Sequence[RecordEntry]) -> None:
        """Store entries that are numbered already, and whose warbands' rosters are saved."""

    def battle(self, number: int) -> archive.ReportedBattle: ...
    def battles(
        self, *, warband: str | None = None, before: int | None = None, last: int | None = None
    ) -> list[archive.ReportedBattle]: ...

    def save_battle(self, battle: archive.ReportedBattle) -> None: ...

    def scores(self) -> list[BattleScore]:
        """Return every battle's score, oldest first, without reading the reports."""

    def fixture(self, number: int) -> Fixture: ...
    def fixtures(self, *, closed_too: bool = False) -> list[Fixture]: ...

    def last_fixture(self) -> int:
        """Return the latest fixture's number, or 0."""

    def fixture_revision(self, number: int) -> int:
        """Return a fixture's revision without reading its log, for a page to poll."""

    def save_fixture(self, fixture: Fixture) -> None: ...

    def game(self, number: int) -> archive.SavedGame: ...

    def games(self, *, last: int | None = None) -> list[archive.SavedGame]: ...

    def game_events(self, number: int, last: int | None = None) -> list[LogEntry]: ...

    def save_game(self, game: archive.SavedGame, more_events: Sequence[LogEntry] = ()) -> None: ...

    def delete_game(self, number: int) -> None: ...

    def club(self) -> archive.Club: ...
    def save_club(self, club: archive.Club) -> None: ...

    def keys(self) -> Mapping[str, str]:
        """Return the secret in each member's link, by his id."""

    def save_key(self, member: str, key: str | None) -> None:
        """Save a member's secret, or with None revoke it."""

    def status(self) -> archive.CampaignStatus: ...
    def save_status(self, status: archive.CampaignStatus) -> None: ...

    def drafts(self) -> Mapping[str, StepDraft]: ...
    def draft(self, key: str) -> StepDraft:
        """Return the draft with that key, or else an empty one."""

    def save_draft(self, key: str, draft: StepDraft) -> None:
        """Save a draft, or delete it if it is empty."""


class CampaignRepository(Protocol):
    """The repository holds every campaign."""

    def campaigns(self) -> list[CampaignInfo]:
        """List the campaigns, the newest first."""

    def open(self, campaign_id: str) -> Store: ...

    def invitations(self, keys: Iterable[str]) -> list[Invitation]:
        """Return the invitations that have those keys, unless they are revoked."""

    def creating(self, info: CampaignInfo) -> AbstractContextManager[Store]:
        """Create an empty campaign, which is kept only if the block raises nothing."""

    def staging(self) -> AbstractContextManager[Store]:
        """Create an empty, hidden campaign, which many transactions may fill.

        Unless `save_info` has named it by the end of the block, it is deleted.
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
            while time.monotonic() - began < _LOCK_SECONDS and (write := next(waiting, None)):
                write()
            held = time.monotonic() - began
        if write is not None:
            time.sleep(_PAUSE_PER_LOCKED_SECOND * held)
