"""Putting a line's effects into words, while the names in them are still on the roster."""

from collections.abc import Iterable, Mapping

from wyrdhouse.campaign.record import Line
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.descriptions import describe_beside
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


def describe_changes(
    lines: Iterable[Line], warband: str, rosters: Mapping[str, Roster], rules: Ruleset
) -> tuple[Line, ...]:
    """Describe each line's effects. `rosters` are as they stood before the first line."""
    current, described = dict(rosters), []
    for line in lines:
        if line.effects:
            roster = current[line.warband or warband]
            # After another warband's name, a change must still say which warrior it befell.
            said = "" if line.warband else line.text
            changes = describe_beside(said, line.effects, Band(rules, roster))
            if line.warband:
                changes = [f"{roster.name}: {change}" for change in changes]
            line = line.but(changes=tuple(changes))
            current[roster.id] = applied(roster, line.effects)
        described.append(line)
    return tuple(described)
