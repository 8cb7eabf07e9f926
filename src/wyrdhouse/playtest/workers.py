"""A job's batches are played in this process, on the local cores, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import islice
from typing import Protocol, cast

from wyrdhouse.errors import InputError
from wyrdhouse.playtest.job import Batch, Job

MOST_WORKERS = 61 if sys.platform == "win32" else 256
"""Windows can wait on no more processes."""
_AHEAD = 3
"""Each worker has this many batches in flight, which bounds the memory of a long job."""
_MOST_RESTARTS = 3
"""The workers may die this many times in a row, with no batch finished between."""


class _Pending(Protocol):
    def result(self) -> Batch: ...


def local_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(MOST_WORKERS, len(allowed(0)) if allowed else os.cpu_count() or 1)


def play_locally(job: Job, first: int, workers: int) -> Generator[Batch]:
    """Yield the batches from `first` on, in order. Those of a killed worker are played again."""
    if not 1 <= workers <= MOST_WORKERS:
        raise InputError(f"use 1 to {MOST_WORKERS} workers")
    if min(workers, job.batches - first) <= 1:
        yield from map(job.play, range(first, job.batches))
        return
    task, restarts = partial(_play, _packed(job)), 0
    while first < job.batches:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), serve_parent)
        try:
            for batch in _in_order(partial(pool.submit, task), range(first, job.batches), workers):
                first, restarts = first + 1, 0
                yield batch
        except BrokenExecutor as error:
            if (restarts := restarts + 1) > _MOST_RESTARTS:
                raise InputError("the workers keep dying; try fewer with --workers") from error
        finally:
            pool.shutdown(cancel_futures=True)


def play_on_cluster(job: Job, first: int, scheduler: str) -> Generator[Batch]:
    """Yield the batches from `first` on, in order. Dask replays those of a lost worker."""
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError('a scheduler needs the cluster extra: pip install ".[cluster]"') from error
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from error
    with client:
        workers = max(1, sum(client.nthreads().values()))
        submit = partial(client.submit, _play, _packed(job), pure=False)
        yield from _in_order(submit, range(first, job.batches), workers)


def _in_order(submit: Callable[[int], _Pending], numbers: range, workers: int) -> Iterator[Batch]:
    waiting = map(submit, numbers)
    flying = deque(islice(waiting, workers * _AHEAD))
    while flying:
        batch = flying.popleft().result()
        flying.extend(islice(waiting, 1))
        yield batch


def _packed(job: Job) -> bytes:
    """Pickle the job for our own workers. Nothing that is stored is ever pickled."""
    return zlib.compress(pickle.dumps(job))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Job:
    return cast(Job, pickle.loads(zlib.decompress(packed)))


_ONE_AT_A_TIME = threading.Lock()


def _play(packed: bytes, batch: int) -> Batch:
    """A Dask worker may have threads, but battles share their boards' caches."""
    with _ONE_AT_A_TIME:
        return _unpacked(packed).play(batch)


def serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
