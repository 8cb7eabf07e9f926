"""A limit on wrong guesses at a link or a password."""

import threading
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

MINUTES = 10


class TooManyGuessesError(Exception):
    pass


class RateLimit:
    """A limit counts recent wrong guesses, both each caller's and everybody's together."""

    def __init__(self, each: int, together: int) -> None:
        self._each, self._together = each, together
        self._misses: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()

    def attempt(self, caller: str, guess: Callable[[], T | None]) -> T | None:
        """Make a guess under a lock, so that a burst of guesses cannot outrun the count."""
        with self._lock:
            while self._misses and self._misses[0][0] < monotonic() - MINUTES * 60:
                self._misses.popleft()
            own = sum(who == caller for _, who in self._misses)
            if own >= self._each or len(self._misses) >= self._together:
                raise TooManyGuessesError
            if (found := guess()) is None:
                self._misses.append((monotonic(), caller))
            return found


PASSWORDS = RateLimit(each=5, together=30)
LINKS = RateLimit(each=20, together=10_000)
"""This is looser, since a link cannot be guessed anyway, and a whole club may share an address."""
