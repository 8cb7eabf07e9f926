"""Caches that are large enough to hold warriors long after their last battle.

They pay when the same warbands meet again and again. In a season no warrior stays the same for
long, so they would fill with those who are gone.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast
from weakref import WeakSet

F = TypeVar("F", bound=Callable[..., object])

_caches = WeakSet[Any]()
"""They are held weakly, because most belong to a ruleset and must go with it."""


def clearable_cache(maxsize: int) -> Callable[[F], F]:
    """Return a decorator like `lru_cache`, whose cache `clear_caches` empties.

    If its arguments hold a ruleset, write `@per_ruleset(maxsize, clearable_cache)`.
    """

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize)(function)
        _caches.add(cached)
        return cast(F, cached)

    return decorate


def clear_caches() -> None:
    for cache in list(_caches):
        cache.cache_clear()


until_forgotten = clearable_cache  # Packs written for the first release import this name.
