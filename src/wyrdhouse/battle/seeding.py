"""A seed gives a simulated battle, in which each use of chance has a stream of its own.

So a rule that costs one side a die leaves the other's dice, and the board, as they were.
"""

from collections.abc import Sequence
from functools import lru_cache

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.boards import board_for
from wyrdhouse.battle.progress import Progress, Seat
from wyrdhouse.battle.simulation import Simulation
from wyrdhouse.battle.table import Board, Tabletop
from wyrdhouse.dice import Player, Seeded
from wyrdhouse.rules import Ruleset


@lru_cache(maxsize=6)
def table_on(board: Board) -> Tabletop:
    """A table takes about 25 MB. Six cover every layout of one seed, in two settings."""
    return Tabletop(board)


def table_for(rules: Ruleset, scenario: str, setting: str, seed: int | str) -> Tabletop:
    """Building the table for a board costs many battles' time, so it is shared."""
    return table_on(board_for(rules, scenario, setting, seed))


def seeded_battle(
    rules: Ruleset,
    progress: Progress,
    players: Sequence[Player],
    seed: int | str,
    table: Tabletop | None = None,
    *,
    watched: bool = False,
) -> Battle:
    """The same arguments give the same battle in any process."""
    seats = [Seat(Seeded(f"{seed}/dice/{n}"), player) for n, player in enumerate(players)]
    table = table or table_for(rules, progress.scenario, progress.setting, seed)
    return Simulation(rules, progress, table, seats, Seeded(f"{seed}/dice"), watched=watched)
