"""Warning of the limits that a correction, an undo or a withdrawal makes a roster break."""

from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


def newly_broken(
    rules: Ruleset, before: Roster, after: Roster, earlier: Roster | None = None
) -> list[str]:
    """List the limits that `after` breaks and `before` did not, or not by the same amount.

    A warrior who comes back is not blamed for what he broke already on the `earlier` roster.
    """
    known = list(problems(Band(rules, before), new=False))
    for each in problems(Band(rules, earlier), new=False) if earlier else ():
        if each.warrior and not before.find(each.warrior):
            known.append(each)
    found = problems(Band(rules, after), new=False)
    return [each.text for each in found if not each.is_warning and each not in known]
