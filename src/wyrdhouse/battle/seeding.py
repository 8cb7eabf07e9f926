"""A simulated battle from a seed. Each use of chance has a stream of its own.

So a rule that costs one side a die leaves the other's dice, and the board, as they were.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.progress import Progress, Seat
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.table import Table, city_table
from wyrdhouse.dice import Player, Seeded
from wyrdhouse.rules import Ruleset


def table_for(rules: Ruleset, scenario: str, setting: str, seed: int | str) -> Table:
    """A board that suits them. Building one costs many battles' time, so share it."""
    layout, place = rules.get(SCENARIOS, scenario).layout, rules.get(SETTINGS, setting)
    if place.boards:
        return _shared(place.boards.load(), seed, layout)
    return _shared(city_table, seed, layout, place.rubble)


@lru_cache(maxsize=6)
def _shared(build: Callable[..., Table], *arguments: object) -> Table:
    """Each takes about 25 MB. Six are every layout of one seed, in two settings."""
    return build(*arguments)


def seeded_battle(
    rules: Ruleset,
    progress: Progress,
    players: Sequence[Player],
    seed: int | str,
    table: Table | None = None,
    *,
    watched: bool = False,
) -> Battle:
    """The same arguments give the same battle in any process."""
    seats = [Seat(Seeded(f"{seed}/dice/{n}"), player) for n, player in enumerate(players)]
    table = table or table_for(rules, progress.scenario, progress.setting, seed)
    return Battle(rules, progress, table, seats, Seeded(f"{seed}/dice"), watched=watched)
