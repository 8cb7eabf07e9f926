"""Caches that are large enough to hold warriors long after their last battle.

They pay when the same warbands meet again and again. In a season no warrior stays the same for
long, so they would fill with those who are gone.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def until_forgotten(maxsize: int) -> Callable[[F], F]:
    """An `lru_cache` that `forget_warriors` empties."""

    def decorate(function: F) -> F:
        cached = lru_cache(maxsize)(function)
        _clearers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def forget_warriors() -> None:
    for clear in _clearers:
        clear()
