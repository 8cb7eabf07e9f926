"""Starting Django on a data folder, and serving it."""

import errno
import gc
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from waitress.server import TcpWSGIServer, create_server

from wyrdhouse.app import workers
from wyrdhouse.app.demo import ensure_demo
from wyrdhouse.errors import InputError
from wyrdhouse.formats.campaign import LARGEST_CAMPAIGN
from wyrdhouse.web import connections, database, folder
from wyrdhouse.web.storage import health

LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 2 * LARGEST_CAMPAIGN
"""A file that is a little too large gets a page. Past this, it is not even received."""
_THREADS = 8 + workers.PLACES
"""Requests that wait for a worker can never take the eight that answer taps."""
_PROXIED: dict[str, Any] = {
    "trusted_proxy": LOOPBACK,
    "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
}
_DIRECT: dict[str, Any] = {"clear_untrusted_proxy_headers": False}
"""Those headers are not trusted, but `shell.identity` must see that they were sent."""


def start_django(data: Path) -> None:
    """Create or upgrade the database in that folder. Call this once in a process."""
    folder.prepare(data)
    os.environ[folder.VARIABLE] = str(data)
    os.environ["DJANGO_SETTINGS_MODULE"] = "wyrdhouse.web.settings"
    django.setup()
    # The caches of rules are large and lasting, and walking them all stalls a page.
    gc.set_threshold(20_000, 20, 50)
    try:
        if _is_from_a_newer_version():
            cause = f"{database.described(data)} was written by a newer Wyrdhouse"
            raise InputError(f"{cause}, and is left as it is: upgrade Wyrdhouse to open it")
        call_command("migrate", verbosity=0)
    except DatabaseError as error:
        fault = health.fault_behind(error)
        cause = f"{fault.cause}. {fault.remedy}" if fault else str(error)
        raise InputError(f"cannot open {database.described(data)}: {cause}") from error


def _is_from_a_newer_version() -> bool:
    """Say whether a migration was applied that this version does not have."""
    loader = MigrationLoader(connection)
    ours = {key for key in loader.applied_migrations if key[0] == "storage"}
    return not ours <= loader.disk_migrations.keys()


def add_demo(on_start: Callable[[], object] = lambda: None) -> None:
    """Add the demo if it is missing. That takes a few seconds, so `on_start` is called first."""
    from wyrdhouse.web.storage.store import DjangoRepository  # Its models need Django started.

    with health.explained():
        ensure_demo(DjangoRepository(), on_start)


def port_of(server: TcpWSGIServer) -> int:
    assert server.socket
    return int(server.socket.getsockname()[1])


def share(address: str, *, behind_proxy: bool = False) -> None:
    """Let others in at that address. From then on the organiser signs in, wherever he is."""
    settings.SHARED_AT = address
    if behind_proxy:
        parts = urlsplit(address)
        settings.ALLOWED_HOSTS = [
            *settings.ALLOWED_HOSTS,
            parts.netloc.removesuffix(f":{parts.port}"),
        ]
        settings.CSRF_TRUSTED_ORIGINS = [address]
        settings.SESSION_COOKIE_SECURE = settings.CSRF_COOKIE_SECURE = parts.scheme == "https"
    else:
        settings.ALLOWED_HOSTS = ["*"]  # A laptop's address changes, and none is trusted.


def _bound(host: str, port: int) -> socket.socket:
    """Bind a socket. On Windows, Waitress itself would share a port that is in use."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            cause = f"port {port} is in use, or not allowed; choose another with --port"
            raise InputError(cause) from error
        raise InputError(f"cannot listen at {host}: that is no address of this machine") from error


def listen(port: int, host: str = LOOPBACK, *, behind_proxy: bool = False) -> TcpWSGIServer:
    """Return a server that answers once it is `run`. Port 0 takes any free one."""
    server = create_server(
        get_wsgi_application(),
        sockets=[_bound(host, port)],
        threads=_THREADS,
        connection_limit=connections.raise_file_limit(_THREADS),
        max_request_body_size=_LARGEST_REQUEST,
        outbuf_overflow=_LARGEST_REQUEST,  # In memory, so that a full disk stops no export.
        asyncore_use_poll=True,
        **(_PROXIED if behind_proxy else _DIRECT),
    )
    assert isinstance(server, TcpWSGIServer)
    server.channel_class = connections.Connection
    return server
