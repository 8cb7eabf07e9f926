"""Which database: SQLite in the data folder, or the PostgreSQL that `DATABASE_URL` names."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

import dj_database_url

from wyrdhouse.errors import InputError

VARIABLE = "DATABASE_URL"
_FILE = "wyrdhouse.sqlite3"
_PRAGMAS = ("fullfsync=ON", "synchronous=FULL", "journal_mode=WAL")
"""Without `fullfsync`, macOS leaves a confirmed change in the drive's cache."""


def configured(data: Path) -> Mapping[str, object]:
    if url := os.environ.get(VARIABLE):
        return _postgresql(url)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data / _FILE,
        "CONN_MAX_AGE": None,
        # Writers queue instead of failing, and what is confirmed is on the disk.
        "OPTIONS": {
            "init_command": "; ".join(f"PRAGMA {each}" for each in _PRAGMAS),
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def described(data: Path) -> str:
    """Name the database for a message. Its URL may hold a password, so that is never shown."""
    return f"the database that {VARIABLE} names" if os.environ.get(VARIABLE) else str(data / _FILE)


def _postgresql(url: str) -> Mapping[str, object]:
    invalid = InputError(f"{VARIABLE} must look like postgresql://USER:PASSWORD@HOST/NAME")
    if not url.startswith(("postgres://", "postgresql://")):
        raise invalid
    if not find_spec("psycopg"):
        raise InputError('PostgreSQL needs its driver: pip install "psycopg[binary]"')
    try:
        parsed = dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True)
    except ValueError:
        raise invalid from None
    if not parsed.get("NAME"):
        raise invalid
    return parsed
