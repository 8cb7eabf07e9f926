"""Processes that do the server's slow work, so that it never competes with a tap for the GIL.

    text = workers.CLUB.run(export_campaign, campaign)

The function, its arguments, and its result or exception are pickled. A `Campaign` can be, and opens
its own connection. Never run a job inside a transaction: every other writer would wait for it.

Only `serve` starts workers. A command has nobody to keep waiting, so it runs a job itself.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from contextvars import Context
from functools import partial
from queue import Empty, LifoQueue
from threading import BoundedSemaphore
from typing import NamedTuple, ParamSpec, TypeVar

from wyrdhouse.errors import InputError
from wyrdhouse.playtest.workers import serve_parent

P = ParamSpec("P")
T = TypeVar("T")
Prepare = Callable[[], object]

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class BusyError(InputError):
    """The job was not done, for a reason that is no fault of its input."""


class _Failure(NamedTuple):
    """Pickling an exception would lose its cause, which tells a full disk from a damaged one."""

    error: Exception
    cause: BaseException | None


class _Worker:
    """A worker is one process in a pool of its own, so that its death loses no other job."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self.jobs = 0

    def run(self, prepare: Prepare, job: Callable[[], T], seconds: float) -> T | _Failure:
        try:
            pool = self._ready(prepare)
        except BrokenExecutor:  # It died while it was idle.
            self.close()
            pool = self._ready(prepare)
        self.jobs += 1
        return pool.submit(_run_job, job).result(seconds)

    def _ready(self, prepare: Prepare) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(1, spawn, _become_worker)
        self._pid = pool.submit(_prepare_and_get_pid, prepare).result()
        return pool

    def kill(self) -> None:
        if pid := self._pid:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
        self.close()

    def close(self) -> None:
        """Let the process go. The next job starts another."""
        pool, self._pool, self._pid, self.jobs = self._pool, None, None, 0
        if pool:
            pool.shutdown()


class Workers:
    """These are a few processes, each started when it is first needed, with a short queue.

    A job that runs or waits takes one of the `places`, and with it one of the server's threads. It
    may wait for `seconds`, and run for as long again. A process is replaced after `jobs_each` jobs,
    so that its caches cannot grow for ever.
    """

    def __init__(self, processes: int, places: int, seconds: float, jobs_each: int) -> None:
        self.places, self.seconds, self._jobs_each = places, seconds, jobs_each
        self._prepare: Prepare | None = None
        self._free_places = BoundedSemaphore(places)
        self._workers = [_Worker() for _ in range(processes)]
        self._idle = LifoQueue[_Worker]()  # The last to work has the warmest caches.
        for worker in self._workers:
            self._idle.put(worker)

    @contextmanager
    def started(self, prepare: Prepare) -> Iterator[None]:
        """Within this block, jobs go to processes, which call `prepare` before each."""
        self._prepare = prepare
        try:
            yield
        finally:
            self._prepare = None
            for worker in self._workers:
                worker.kill()

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return or raise what the call does. Raises `BusyError` if it could not be finished."""
        job = partial(function, *args, **kwargs)
        with self._worker() as worker:
            if self._prepare is None:
                return Context().run(job)  # As in a worker, it offloads nothing further.
            try:
                outcome = worker.run(self._prepare, job, self.seconds)
            except TimeoutError:
                worker.kill()
                cause = f"that took over {self.seconds:g} seconds, so it was stopped"
                raise BusyError(cause) from None
            except BrokenExecutor as error:
                worker.close()
                cause = "that was cut short, perhaps for lack of memory: try again"
                raise BusyError(cause) from error
        if isinstance(outcome, _Failure):
            raise outcome.error from outcome.cause
        return outcome

    @contextmanager
    def _worker(self) -> Iterator[_Worker]:
        busy = BusyError("the server is busy with other people's requests: try again in a moment")
        with ExitStack() as held:
            if not self._free_places.acquire(blocking=False):
                raise busy
            held.callback(self._free_places.release)
            try:
                worker = self._idle.get(timeout=self.seconds)
            except Empty:
                raise busy from None
            held.callback(self._idle.put, worker)
            if worker.jobs >= self._jobs_each:
                worker.close()
            yield worker


CLUB = Workers(processes=3, places=12, seconds=600, jobs_each=500)
"""These workers serve the organiser and those whom he has invited."""
PUBLIC = Workers(processes=1, places=4, seconds=30, jobs_each=100)
"""These serve strangers, who can therefore never keep the club waiting."""
PLACES = CLUB.places + PUBLIC.places
"""The server needs this many threads beside those that answer quick requests."""


def lower_priority() -> None:
    """Let this process have only the time that the server does not want."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _become_worker() -> None:
    lower_priority()
    serve_parent()


def _run_job(job: Callable[[], T]) -> T | _Failure:
    try:
        return job()
    except InputError as error:
        return _Failure(error, error.__cause__ if isinstance(error.__cause__, OSError) else None)
    except Exception as error:
        error.add_note(traceback.format_exc())
        return _Failure(error, error.__cause__)


def _prepare_and_get_pid(prepare: Prepare) -> int:
    prepare()
    return os.getpid()
