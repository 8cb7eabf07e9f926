"""Faults of the disk and the database: recognising them, and remembering them for the organiser.

They are remembered in memory, since a full disk or a damaged database could not store them.
"""

import errno
import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from django.conf import settings
from django.db import DatabaseError

from wyrdhouse.errors import InputError

_MEGABYTE = 1_000_000
LITTLE_ROOM = 50 * _MEGABYTE

_log = logging.getLogger(__name__)


class StorageFault(Enum):
    """A fault has a cause that anybody may read, and a remedy for the organiser."""

    FULL = "the server’s disk is full", "Free some space on it."
    UNWRITABLE = "the server’s disk cannot be used", "It may be full, read-only or failing."
    LOCKED = "the database is locked", "Close any other program that has it open."
    DAMAGED = (
        "the database is damaged",
        "Move to a new data folder: run “wyrdhouse restore FILE --data NEW_FOLDER” on an export of"
        " each campaign that still opens, and on the latest backup of any other.",
    )

    def __init__(self, cause: str, remedy: str) -> None:
        self.cause = cause
        self.remedy = remedy


_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_SQLITE = {
    sqlite3.SQLITE_FULL: StorageFault.FULL,
    sqlite3.SQLITE_IOERR: StorageFault.UNWRITABLE,
    sqlite3.SQLITE_READONLY: StorageFault.UNWRITABLE,
    sqlite3.SQLITE_BUSY: StorageFault.LOCKED,
    sqlite3.SQLITE_CORRUPT: StorageFault.DAMAGED,
    sqlite3.SQLITE_NOTADB: StorageFault.DAMAGED,
}
_POSTGRESQL = {
    "53100": StorageFault.FULL,
    "XX001": StorageFault.DAMAGED,
    "XX002": StorageFault.DAMAGED,
}

_active_faults: set[StorageFault] = set()


def fault_behind(error: BaseException | None) -> StorageFault | None:
    """Return the fault that raised the error, or that raised one of its causes."""
    if error is None:
        return None
    if isinstance(error, OSError):
        return StorageFault.FULL if error.errno in _NO_ROOM else None
    if isinstance(error, sqlite3.Error):  # The low byte is the kind of error.
        return _SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return _POSTGRESQL.get(getattr(error, "sqlstate", "")) or fault_behind(error.__cause__)


def report(fault: StorageFault) -> None:
    """Show a fault to the organiser until a change is saved. Damage stays until a restart."""
    _active_faults.add(fault)


@contextmanager
def saving() -> Iterator[None]:
    """Turn a fault into a refusal, so that the form keeps its input. Put it outside `atomic`."""
    try:
        yield
    except (DatabaseError, OSError) as error:
        if not (fault := fault_behind(error)):
            raise
        report(fault)
        _log.error("A change was not saved: %s", error)
        cause = f"nothing was saved, because {fault.cause}"
        raise InputError(f"{cause}. Send it again when the organiser has seen to that") from error
    _active_faults.intersection_update({StorageFault.DAMAGED})


@contextmanager
def explained() -> Iterator[None]:
    """Turn a fault into an `InputError` with its cause and its remedy, for a command to show."""
    try:
        yield
    except (DatabaseError, OSError) as error:
        if fault := fault_behind(error):
            raise InputError(f"{fault.cause}. {fault.remedy}") from error
        raise


def warnings() -> list[str]:
    """List what the organiser should know about the disk and the database."""
    faults = (fault for fault in StorageFault if fault in _active_faults)
    found = [f"{fault.cause}, so changes may not be saved. {fault.remedy}" for fault in faults]
    if not found and (room := shutil.disk_usage(settings.DATA).free) < LITTLE_ROOM:
        left = f"{room // _MEGABYTE} MB are left"
        return [f"the server’s disk is full, or nearly: {left}. {StorageFault.FULL.remedy}"]
    return found
