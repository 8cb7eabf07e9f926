"""Odds, as the bars that the pages draw."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdhouse.app.house_rules.comparing import RulesetOdds
from wyrdhouse.odds import FightOdds, StrikeOdds

_ROUNDS_SHOWN = 10
_VISIBLE = 0.0005


class ChanceBar(NamedTuple):
    label: str
    chance: float
    width: float
    """The bar fills this share of its room, from 0 to 1."""
    note: str = ""
    tone: str = ""

    @property
    def percent(self) -> str:
        return percent(self.chance)

    @property
    def style(self) -> str:
        return f"--share: {self.width:.4f}"


def percent(chance: float) -> str:
    """Write a chance so that only the impossible reads as 0%, and only the certain as 100%."""
    if 1e-9 < chance < _VISIBLE:
        return "<0.1%"
    return ">99.9%" if 1e-9 < 1 - chance < _VISIBLE else f"{chance:.1%}"


def scaled(rows: Sequence[tuple[str, float, str]]) -> list[ChanceBar]:
    """Make a bar from each label, chance and note. The likeliest fills the room."""
    most = max((chance for _, chance, _ in rows), default=0) or 1
    return [ChanceBar(label, chance, chance / most, note) for label, chance, note in rows]


def results(odds: FightOdds | StrikeOdds, names: Sequence[str]) -> list[ChanceBar]:
    """Make a bar for each result, from the warrior's best to his worst."""
    if isinstance(odds, FightOdds):
        him, *others = names
        theirs = f"{' and '.join(others)} {'win' if others[1:] else 'wins'}"
        rows = [(f"{him} wins", odds.first, "first"), (theirs, odds.second, "second")]
        rows[1:1] = [("Neither wins", odds.neither, "neither")] if odds.neither > 1e-9 else []
    else:
        states = reversed(list(odds.chances.items()))
        rows = [(state.replace("_", " ").capitalize(), chance, state) for state, chance in states]
    return [ChanceBar(label, p, p, _interval(odds, p), tone) for label, p, tone in rows]


def _interval(odds: FightOdds | StrikeOdds, chance: float) -> str:
    low, high = odds.interval(chance)
    return f"{low:.1%} to {high:.1%}" if odds.samples else ""


def lengths(odds: FightOdds) -> list[ChanceBar]:
    shown = odds.lengths[:_ROUNDS_SHOWN]
    rows = [(str(number), chance, "") for number, chance in enumerate(shown, 1)]
    if (later := 1 - odds.endless - sum(shown)) > _VISIBLE:
        rows.append((f"{len(shown) + 1}+", later, ""))
    return scaled(rows)


def side(column: RulesetOdds, names: Sequence[str]) -> dict[str, object]:
    """Return one ruleset's odds, their bars, and each rule's points, title and summary."""
    impacts = [
        ("needed" if by is None else f"{100 * by:+.1f}".replace("-", "−"), rule.title, rule.summary)
        for rule, by in column.impacts
    ]
    bars = results(column.odds, names) if column.odds else []
    return {"column": column, "bars": bars, "impacts": impacts}
