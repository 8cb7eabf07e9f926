"""A scene is a few lines from a battle or a sequence, in which a rule acted."""

from collections.abc import Sequence
from typing import NamedTuple

_LONGEST = 6


class SceneLine(NamedTuple):
    text: str
    is_the_rules: bool = False


def excerpt(lines: Sequence[SceneLine]) -> list[str]:
    """Return the first lines for which the rule has the credit, each after the one before it."""
    own = (at for at, line in enumerate(lines) if line.is_the_rules)
    shown = dict.fromkeys(each for at in own for each in (at - 1, at) if each >= 0)
    return list(dict.fromkeys(lines[at].text for at in shown))[:_LONGEST]


def first_difference(on: Sequence[SceneLine], off: Sequence[SceneLine]) -> list[str]:
    """Return the lines at which two scenes with the same dice part ways, if they do."""
    now, was = ([line.text for line in scene] for scene in (on, off))
    same = next((at for at, (a, b) in enumerate(zip(now, was, strict=False)) if a != b), None)
    at = min(len(now), len(was)) if same is None else same
    if now == was:
        return []
    return [*now[max(0, at - 1) : at + 2], *(f"(Without the rule: {x})" for x in was[at : at + 1])]
