"""A seed gives a simulated battle, in which each use of chance has a stream of its own.

So a rule that costs one side a die leaves the other's dice, and the board, as they were.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.progress import Progress, Seat
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.simulation import Simulation
from wyrdhouse.battle.table import Board, Layout, Tabletop, city
from wyrdhouse.dice import Player, Seeded
from wyrdhouse.rules import Code, Ruleset


def board_for(rules: Ruleset, scenario: str, setting: str, seed: int | str) -> Board:
    """Return a board that suits the scenario and the setting."""
    layout, place = rules.get(SCENARIOS, scenario).layout, rules.get(SETTINGS, setting)
    return _generated(place.boards, seed, layout, place.rubble)


@lru_cache(maxsize=6)
def _generated(
    boards: Code[Callable[[int | str, Layout], Tabletop]] | None,
    seed: int | str,
    layout: Layout,
    rubble: str | None,
) -> Board:
    return boards.load()(seed, layout).board if boards else city(seed, layout, rubble)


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
