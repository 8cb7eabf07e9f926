"""A battle's events, as an account to read or as plain data."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from wyrdhouse.battle.log import LogEntry, LoggedThrow
from wyrdhouse.battle.report import OUT_OF_ACTION
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Json

_JOINS_LINE_BEFORE = frozenset({"state", OUT_OF_ACTION, "hide", "stopped"})
"""An event of these kinds joins the line before, if that names the same model."""


def account(events: Sequence[LogEntry], *, dice: bool = False) -> Iterator[str]:
    """Yield lines of plain text, under a heading for each turn and phase.

    A house rule is named where it first acts; with `dice`, wherever it does.
    """
    phase = None
    named: set[str] = set()
    for first, *more in group_into_lines(events):
        if first.kind in ("turn", "result"):
            yield from ("", first.text)
            phase = None
            continue
        if first.phase != phase:
            phase = first.phase
            yield from [f"  {phase}"] if phase else ()
        line = (first, *more)
        house = dict.fromkeys(r for event in line for r in event.rules if dice or r not in named)
        named.update(house)
        credit = f" [{', '.join(house)}]" if house else ""
        yield f"    {' '.join(event.text for event in line)}{credit}"
        if dice:
            thrown = dice_in_words(throw for event in line for throw in event.dice)
            yield from (f"        {each}" for each in thrown)


def group_into_lines(events: Iterable[LogEntry]) -> list[list[LogEntry]]:
    lines: list[list[LogEntry]] = []
    for event in events:
        last = lines[-1][0] if lines else None
        is_same = last and last.phase == event.phase and event.model in (last.model, last.target)
        if is_same and event.kind in _JOINS_LINE_BEFORE:
            lines[-1].append(event)
        else:
            lines.append([event])
    return lines


def dice_in_words(thrown: Iterable[LoggedThrow]) -> Iterator[str]:
    for purpose, throws in groupby(thrown, key=lambda throw: throw.purpose):
        faces = ", ".join("+".join(map(str, throw.faces)) for throw in throws)
        yield f"{purpose}: {faces}"


def _place(at: Point | None) -> Json:
    return at and [round(inches, 2) for inches in at]


def event_as_json(event: LogEntry) -> dict[str, Json]:
    return {
        "turn": event.turn,
        "phase": event.phase,
        "kind": event.kind,
        "rule": event.rule,
        "rules": event.rules,
        "text": event.text,
        "model": event.model,
        "target": event.target,
        "dice": [{"for": throw.purpose, "faces": throw.faces} for throw in event.dice],
        "path": [_place(at) for at in event.path],
        "tokens": [token._asdict() | {"at": _place(token.at)} for token in event.tokens],
        "ground": dict(event.ground),
    }
