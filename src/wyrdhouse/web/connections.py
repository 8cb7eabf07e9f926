"""The server's connections: how many it may hold, and who is at the other end of each."""

import select
import sys
import time
from functools import cached_property
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import WSGITask

from wyrdhouse.web.proxies import is_proxy

WSGI_CONNECTION_KEY = "wyrdhouse.connection"

_MOST_CONNECTIONS = 1000 if hasattr(select, "poll") else 500
"""Each browser holds several connections open, and Windows allows only 512."""
_FILES_A_CONNECTION = 2
"""A connection has its socket open, and the file that it uploads or downloads."""
_FILES_A_THREAD = 3
"""A thread has open the database, its log, and a template or a module that it is reading."""
_OTHER_FILES = 64
"""These are mostly the pipes to worker processes."""
_IDLE_SECONDS = 1


def raise_file_limit(threads: int) -> int:
    """Raise the limit on open files as far as is useful, and return how many connections fit."""
    reserved = _OTHER_FILES + _FILES_A_THREAD * threads
    files = reserved + _FILES_A_CONNECTION * _MOST_CONNECTIONS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if hard != resource.RLIM_INFINITY:
            files = min(files, hard)
        if soft != resource.RLIM_INFINITY and soft < files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(threads, (files - reserved) // _FILES_A_CONNECTION)


class _Task(WSGITask):
    def get_environment(self) -> Any:
        return {**super().get_environment(), WSGI_CONNECTION_KEY: self.channel}


class Connection(HTTPChannel):
    task_class = _Task

    @cached_property
    def is_from_a_proxy(self) -> bool:
        return self.socket is None or is_proxy(self.socket)

    def readable(self) -> bool:
        """At the server's limit, an idle connection gives its place to one that is waiting."""
        is_idle = not self.requests and not self.total_outbufs_len
        if is_idle and self.server.in_connection_overflow:
            self.will_close |= time.time() - self.last_activity > _IDLE_SECONDS
        return super().readable()
