"""The data folder: the database, the backups and the secret key."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path

from wyrdhouse.errors import InputError

VARIABLE = "WYRDHOUSE_DATA"
_KEY = "secret-key"


def data_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_data_path("wyrdhouse", appauthor=False))


def secret_key(folder: Path) -> str:
    """Return the stored key, or a temporary one: reading the settings must write nothing."""
    file = folder / _KEY
    return (file.read_text("utf-8").strip() if file.exists() else "") or secrets.token_urlsafe(50)


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = folder / _KEY
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secret_key(folder), "utf-8")
    except OSError as error:
        raise InputError(f"cannot keep data in {folder}: {error.strerror}") from error
