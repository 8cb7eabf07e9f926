"""Backing up every campaign that has changed, for as long as the server runs."""

import logging
import threading
import time

from django.conf import settings
from django.db import DatabaseError, connection

from wyrdhouse.app.backups import BackupFolder
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.errors import InputError
from wyrdhouse.web.storage import health
from wyrdhouse.web.storage.models import CampaignRow
from wyrdhouse.web.storage.store import DjangoRepository

MINUTES = 10

_log = logging.getLogger(__name__)
_backing_up = threading.Lock()
failures: list[str] = []
"""This holds a sentence for each backup that the latest round could not make."""


def backup_folder() -> BackupFolder:
    return BackupFolder(settings.DATA / "backups")


def start() -> None:
    threading.Thread(target=_back_up_forever, name="backups", daemon=True).start()


def back_up_all() -> None:
    """Back up every campaign that can be, then raise `InputError` if any could not."""
    if failed := _back_up_each(backup_folder()):
        raise InputError(" ".join(failed))


def _back_up_forever() -> None:
    folder = backup_folder()
    while True:
        _back_up_each(folder)
        connection.close()
        time.sleep(MINUTES * 60)


def _back_up_each(folder: BackupFolder) -> list[str]:
    with _backing_up:
        try:
            # The ids come from an index, so one campaign's damaged row hides no other.
            ids = list(CampaignRow.objects.order_by("slug").values_list("slug", flat=True))
        except DatabaseError as error:
            failures[:] = [_failure("any campaign", error)]
        else:
            failures[:] = [failure for each in ids if (failure := _back_up(folder, each))]
        return list(failures)


def _back_up(folder: BackupFolder, campaign_id: str) -> str | None:
    """Back up one campaign. Return any failure, which must not stop the other backups."""
    name = f"the campaign at /c/{campaign_id}/"
    try:
        store = DjangoRepository().open(campaign_id)
        name = store.info.name
        folder.back_up_if_changed(store)
    except NotFoundError:  # It was deleted since the round began.
        pass
    except Exception as error:
        return _failure(name, error)
    return None


def _failure(name: str, error: Exception) -> str:
    _log.error("No backup was made of %s", name, exc_info=error)
    if fault := health.fault_behind(error):
        cause = fault.cause
        if fault is health.StorageFault.DAMAGED:
            health.report(fault)
    elif isinstance(error, InputError):
        cause = str(error)
    else:
        cause = "some of it cannot be read. The terminal that runs Wyrdhouse has the details"
    return f"No backup could be made of {name}: {cause}."
