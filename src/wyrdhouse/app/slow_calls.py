"""Slow calls that lie deep within a use case, as compiling a ruleset does.

Any use case may turn out to need one, so none can be asked to make it beforehand. The call is
marked with `offload`, and whoever runs the use case decides where and when it is made.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from operator import call
from typing import Any, TypeVar, cast

from wyrdhouse.errors import InputError

A = TypeVar("A", bound=Hashable)
T = TypeVar("T")
Runner = Callable[[Callable[[Any], Any], Any], Any]

_MOST_RETRIES = 10

_runner = ContextVar[Runner]("runner", default=call)


class _SlowCallNeeded(BaseException):
    """This unwinds the transaction, past any error handler. Its arguments are the slow call."""


def offload(function: Callable[[A], T], argument: A) -> T:
    """Call a slow function whose result depends only on its argument. Both must pickle."""
    return cast(T, _runner.get()(function, argument))


@contextmanager
def offloading_to(runner: Runner) -> Iterator[None]:
    token = _runner.set(runner)
    try:
        yield
    finally:
        _runner.reset(token)


def without_slow_calls(transaction: Callable[[], T]) -> T:
    """Run a transaction. If it comes to a slow call, roll back, make the call, and run it again."""
    results: dict[object, object] = {}

    def recall(function: Callable[[Any], Any], argument: Hashable) -> object:
        if (function, argument) not in results:
            raise _SlowCallNeeded(function, argument)
        if isinstance(result := results[function, argument], InputError):
            raise result
        return result

    for _ in range(_MOST_RETRIES):
        try:
            with offloading_to(recall):
                return transaction()
        except _SlowCallNeeded as stop:
            needed = stop.args
        try:
            results[needed] = offload(*needed)
        except InputError as error:
            results[needed] = error
    return transaction()
