"""Rolling backups. Each is a campaign's export, so it holds no secret and suits any database."""

import gzip
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from wyrdhouse.app import workers
from wyrdhouse.app.actors import ORGANISER, Actor, Role
from wyrdhouse.app.archives import export_campaign, importing
from wyrdhouse.app.campaigns import LONGEST_NAME, Campaign
from wyrdhouse.app.store import CampaignRepository, NotFoundError, Store
from wyrdhouse.errors import InputError
from wyrdhouse.formats.campaign import LARGEST_CAMPAIGN, campaign_text
from wyrdhouse.formats.text import read_bytes

LATEST_KEPT = 24
DAYS_KEPT = 30
"""Only days on which something changed count, so a summer's break ages no backup."""

_STAMP = "%Y%m%d-%H%M%S-%f"
_RESTORED = " (restored)"
_SUFFIX = ".json.gz"


class Backup(NamedTuple):
    campaign: str
    at: datetime
    file: Path

    @property
    def id(self) -> str:
        return f"{self.campaign}/{self.file.name}"


def read_backup(file: Path) -> str:
    return campaign_text(read_bytes(file, LARGEST_CAMPAIGN), file.name)


@dataclass(frozen=True)
class BackupFolder:
    """It holds a subfolder of backups for each campaign, even one that has been deleted."""

    folder: Path
    _saved_revisions: dict[str, int] = field(default_factory=dict)

    def backups(self, campaign_id: str = "*") -> list[Backup]:
        """List the backups of one campaign or of all, the latest first."""
        found = filter(None, map(_parse_backup, self.folder.glob(f"{campaign_id}/*{_SUFFIX}")))
        return sorted(found, key=lambda backup: backup.at, reverse=True)

    def back_up_if_changed(self, store: Store) -> None:
        if self._saved_revisions.get(store.info.id) != store.revision():
            self.back_up(store)

    def back_up(self, store: Store) -> int:
        """Back a campaign up, unless its latest backup is the same. Return its revision."""
        revision = workers.CLUB.run(BackupFolder(self.folder)._back_up, store)
        self._saved_revisions[store.info.id] = revision
        return revision

    def _back_up(self, store: Store) -> int:
        campaign_id = store.info.id
        revision = store.revision()  # First, so that a write during the rest is never missed.
        text = export_campaign(Campaign(store, ORGANISER))
        if not self._is_latest(campaign_id, text):
            name = f"{datetime.now(UTC):{_STAMP}}{_SUFFIX}"
            _write_atomically(self.folder / campaign_id / name, gzip.compress(text.encode(), 6))
            for backup in expired_backups(self.backups(campaign_id)):
                backup.file.unlink(missing_ok=True)
        return revision

    @contextmanager
    def restoring(
        self, repository: CampaignRepository, actor: Actor, backup_id: str
    ) -> Iterator[Callable[[], Campaign]]:
        """Restore a backup as a new campaign, as `importing` does, and move the links to it."""
        actor.must_be(Role.ORGANISER)
        backup = next((each for each in self.backups() if each.id == backup_id), None)
        if backup is None:
            raise InputError("that backup is no longer kept")
        content = read_bytes(backup.file, LARGEST_CAMPAIGN)
        with importing(repository, actor, content, backup.file.name) as publish:
            yield lambda: _supersede(repository, backup.campaign, publish())

    def _is_latest(self, campaign_id: str, text: str) -> bool:
        try:
            return any(read_backup(each.file) == text for each in self.backups(campaign_id)[:1])
        except InputError:
            return False


def expired_backups(backups: Sequence[Backup]) -> list[Backup]:
    """Of one campaign's backups, return all but the latest few and each recent day's last."""
    last_of_day = {backup.at.date(): backup for backup in reversed(backups)}
    daily = list(last_of_day.values())[-DAYS_KEPT:]
    return [backup for backup in backups[LATEST_KEPT:] if backup not in daily]


def _parse_backup(file: Path) -> Backup | None:
    try:
        at = datetime.strptime(file.name.removesuffix(_SUFFIX), _STAMP).replace(tzinfo=UTC)
    except ValueError:
        return None
    return Backup(file.parent.name, at, file)


def _write_atomically(file: Path, content: bytes) -> None:
    """Write all of the file or none of it, even if the process is killed."""
    draft = file.with_suffix(".part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as out:
            out.write(content)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise InputError(f"cannot write a backup in {file.parent}: {error.strerror}") from error


def _supersede(repository: CampaignRepository, old_id: str, restored: Campaign) -> Campaign:
    """If the old campaign still exists, take over its players' links, and change our name."""
    if restored.id != old_id:
        with suppress(NotFoundError):
            _move_links(repository.open(old_id), restored.store)
            restored.rename(restored.name[: LONGEST_NAME - len(_RESTORED)] + _RESTORED)
    return restored


def _move_links(old: Store, new: Store) -> None:
    with old.writing(), new.writing():
        names = {member.id: member.name for member in old.club().members}
        keys = old.keys()
        for member in new.club().members:
            if member.id in keys and names[member.id] == member.name:
                old.save_key(member.id, None)
                new.save_key(member.id, keys[member.id])
