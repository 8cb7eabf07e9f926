"""Warning of the limits that a correction, an undo or a withdrawal makes a roster break."""

from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


def newly_broken(rules: Ruleset, before: Roster, after: Roster) -> list[str]:
    """The limits that `after` breaks and `before` did not, or not by the same amount."""
    known = problems(Band(rules, before), new=False)
    found = problems(Band(rules, after), new=False)
    return [each.text for each in found if not each.is_warning and each not in known]
