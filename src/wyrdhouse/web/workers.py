"""Starting `app.workers` with Django set up in them, so that a job can open a campaign."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django
from django.apps import apps
from django.db import DatabaseError, close_old_connections

from wyrdhouse.app.workers import CLUB, PUBLIC


@contextmanager
def workers_started() -> Iterator[None]:
    """Call `start_django` first: a worker finds the database by the variables that it sets."""
    from wyrdhouse.web.storage.store import DjangoRepository  # Its models need Django started.

    with suppress(DatabaseError):  # On a full disk, the next start will do as well.
        DjangoRepository().sweep()  # The last run's workers may have been killed in mid-import.
    with CLUB.started(_prepare), PUBLIC.started(_prepare):
        yield


def _prepare() -> None:
    if not apps.ready:
        django.setup()
        gc.set_threshold(20_000, 20, 50)  # Walking the caches of rules finds no garbage.
    close_old_connections()
