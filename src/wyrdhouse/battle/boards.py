"""The board that a seed gives, for a scenario and a setting."""

from collections.abc import Callable
from functools import lru_cache

from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.table import Board, Layout, Tabletop, city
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
