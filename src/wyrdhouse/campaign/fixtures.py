"""A fixture is a game that is arranged or under way. `pair_off` arranges an evening's games."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from pydantic import NonNegativeInt, PositiveInt

from wyrdhouse.battle.tracker.log import TapLog
from wyrdhouse.rules import Value


class Fixture(Value):
    number: PositiveInt
    warbands: tuple[str, ...]
    edition: PositiveInt
    follows: NonNegativeInt
    """This is the number of the last entry on the record when the game was arranged."""
    setting: str = ""
    """This is empty until the players say where they fight."""
    scenario: str = ""
    """This is empty while the scenario is still to be rolled for."""
    log: TapLog | None = None
    """This is None until the tracker is started."""
    agreed: tuple[str, ...] = ()
    """These warbands have confirmed the report as it stands."""
    revision: NonNegativeInt = 0
    is_open: bool = True
    battle: PositiveInt | None = None
    """The game's report was filed under this number."""

    def revised(self, **changes: object) -> "Fixture":
        return self.but(revision=self.revision + 1, **changes)

    def closed(self, battle: int | None) -> "Fixture":
        """Return the game as filed under `battle`, or with None as called off. Its log stays.

        A report may be withdrawn, so a filed game keeps the checkpoints of its start and its end.
        """
        log = self.log
        if log:
            ends = (*log.checkpoints[:1], *log.checkpoints[1:][-1:])
            log = log.but(checkpoints=ends if battle else ())
        return self.revised(is_open=False, battle=battle, log=log)

    def reopened(self) -> "Fixture":
        """Return the game as it stood before its report was filed, with nobody's confirmation.

        Taps cannot be replayed without a checkpoint, so a game that kept none has yet to begin.
        """
        log = self.log if self.log and self.log.checkpoints else None
        return self.revised(is_open=True, battle=None, agreed=(), log=log)


def pair_off(
    ratings: Mapping[str, int], fought: Iterable[Sequence[str]], *, bye: bool = False
) -> list[tuple[str, ...]]:
    """Pair those who have met least, then those nearest in rating. `fought` is the games so far.

    Of an odd number, the one with most games sits out if there is a `bye`, or else makes a third.

    >>> pair_off({"a": 100, "b": 110, "c": 200, "d": 210}, [])
    [('a', 'b'), ('c', 'd')]
    >>> pair_off({"a": 100, "b": 110, "c": 200, "d": 210}, [("a", "b")])
    [('a', 'c'), ('b', 'd')]
    """
    games = list(fought)
    met = Counter(frozenset(pair) for game in games for pair in combinations(game, 2))
    played = Counter(warband for game in games for warband in game)

    def cost(*tables: Sequence[str]) -> tuple[int, int]:
        pairs = [pair for table in tables for pair in combinations(table, 2)]
        gaps = ((ratings[one] - ratings[other]) ** 2 for one, other in pairs)
        return sum(met[frozenset(pair)] for pair in pairs), sum(gaps)

    ranked = sorted(ratings, key=ratings.__getitem__)
    odd = max(ranked, key=played.__getitem__) if len(ranked) % 2 else None
    even = [each for each in ranked if each != odd]
    tables: list[tuple[str, ...]] = list(zip(even[::2], even[1::2], strict=True))
    is_improving = True
    while is_improving:  # Each swap lowers the whole cost, so this ends.
        is_improving = False
        for one, other in combinations(range(len(tables)), 2):
            (a, b), (c, d) = now = tables[one], tables[other]
            best = min((((a, c), (b, d)), ((a, d), (b, c))), key=lambda swap: cost(*swap))
            if cost(*best) < cost(*now):
                tables[one], tables[other] = best
                is_improving = True
    if odd and tables and not bye:
        host = min(tables, key=lambda table: cost(*((odd, each) for each in table)))
        tables[tables.index(host)] = (*host, odd)
    return tables
