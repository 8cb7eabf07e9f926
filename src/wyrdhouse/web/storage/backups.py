"""Backing up every campaign that has changed, for as long as the server runs."""

import logging
import threading
import time

from django.conf import settings
from django.db import DatabaseError, connection

from wyrdhouse.app.backups import Vault
from wyrdhouse.web.storage.store import DjangoLibrary

MINUTES = 10

_log = logging.getLogger(__name__)


def vault() -> Vault:
    return Vault(settings.DATA / "backups")


def start() -> None:
    threading.Thread(target=_keep_rolling, name="backups", daemon=True).start()


def _keep_rolling() -> None:
    kept, library = vault(), DjangoLibrary()
    while True:
        try:
            for heading in library.headings():
                _keep(kept, library, heading.id)
        except DatabaseError as error:
            _log.error("No backups were made: %s", error)
        connection.close()
        time.sleep(MINUTES * 60)


def _keep(kept: Vault, library: DjangoLibrary, campaign_id: str) -> None:
    """One that fails must not stop the others, nor the next round."""
    try:
        kept.keep_if_changed(library.open(campaign_id))
    except Exception:
        _log.exception("No backup was made of %s", campaign_id)
