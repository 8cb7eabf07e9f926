"""Putting a line's effects into words, while the names in them are still on the roster."""

from collections.abc import Iterable, Mapping

from wyrdhouse.campaign.record import Line
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.words import describe_all, tallied


def worded(
    lines: Iterable[Line], warband: str, rosters: Mapping[str, Roster], rules: Ruleset
) -> tuple[Line, ...]:
    """`rosters` are as they stood before the first line."""
    standing, told = dict(rosters), []
    for line in lines:
        if line.effects:
            roster = standing[line.warband or warband]
            changes = tallied(describe_all(line.effects, Band(rules, roster)))
            if line.warband:
                changes = [f"{roster.name}: {change}" for change in changes]
            line = line.but(changes=tuple(_beside(line.text, change) for change in changes))
            standing[roster.id] = applied(roster, line.effects)
        told.append(line)
    return tuple(told)


def _beside(text: str, change: str) -> str:
    """Without the name that the line already begins with.

    >>> _beside("Greta advances", "Greta: +1 T"), _beside("Greta is robbed", "Otto: +1 T")
    ('+1 T', 'Otto: +1 T')
    """
    name, colon, rest = change.partition(": ")
    return rest if colon and text.startswith((f"{name} ", f"{name}:")) else change
