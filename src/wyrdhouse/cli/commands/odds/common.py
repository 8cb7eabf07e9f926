"""What the odds commands share: warriors as they are typed, and plain columns."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from wyrdhouse.combat import Fighter
from wyrdhouse.odds.matchups import Matchup
from wyrdhouse.rules import Ruleset

WARRIOR = 'such as "WS4 A2, sword, light armour" or "vampire, sword and shield"'

First = Annotated[str, typer.Argument(metavar="A", help=f"A warrior, {WARRIOR}.")]
Second = Annotated[str, typer.Argument(metavar="B", help="His enemy.")]
Enemies = Annotated[list[str], typer.Argument(metavar="B", help="His enemy, or several.")]
Charged = Annotated[
    bool, typer.Option("--charged", help="His enemies charge, and have the first turn.")
]
Charging = Annotated[bool, typer.Option("--charging", help="A has just charged.")]
FirstRound = Annotated[
    bool, typer.Option("--first-round", help="The combat has just begun, without his charge.")
]
Cover = Annotated[bool, typer.Option("--cover", help="B is in cover.")]
Moved = Annotated[bool, typer.Option("--moved", help="A has moved this turn.")]


def warriors(rules: Ruleset, setting: str, first: str, *enemies: str) -> list[Fighter]:
    return Matchup(first, enemies, setting=setting).fighters(rules)


def aligned(rows: Sequence[Sequence[str]], left: int = 0) -> list[str]:
    """Pad the cells into columns. The one at `left` holds words, and the others figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    padded = (
        (c.ljust(widths[at]) if at == left else c.rjust(widths[at]) for at, c in enumerate(row))
        for row in rows
    )
    return [f"  {'  '.join(cells)}".rstrip() for cells in padded]


def rules_note(rules: Iterable[str]) -> list[str]:
    return [f"House rules at work: {named}"] if (named := ", ".join(sorted(rules))) else []


def footnotes(notes: Sequence[str]) -> list[str]:
    return ["", *notes] if notes else []
