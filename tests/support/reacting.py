"""A club's rule, and two small warbands that fight under it on either table."""

from textwrap import dedent, indent

from tests.support.battles import at_a_real_table, staged
from tests.support.rules import ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband

TWO_MEN = ("reikland-captain", "reikland-warrior")
PLACES = {"a1": (10, 10), "a2": (12, 10), "b1": (10, 14), "b2": (30, 30)}


def club(rule, *packs):
    """The ruleset with one rule, `club.ours`, whose body is that YAML."""
    return ruleset(*packs, pack=f"id: club\nrules:\n  ours:\n{indent(dedent(rule), '    ')}")


def reacting(*reactions):
    return club("reacts:\n" + "".join(f"  - {each}\n" for each in reactions))


def bands(rules, ours=TWO_MEN, theirs=TWO_MEN):
    return warband("reikland", *ours, rules=rules), warband("reikland", *theirs, rules=rules)


def simulated(*bands, dice):
    """`dice` answer the players' questions too, as at a real table."""
    return staged(*bands, dice=dice, player=dice, **PLACES)


TABLES = [simulated, at_a_real_table]


def tracked(rules, *warriors, sides=2, **options):
    """Red, Blue and Green on the tracker. Each has those warriors, or else two men."""
    rosters = [
        warband("reikland", *(men or TWO_MEN), rules=rules).roster.but(id=name.lower(), name=name)
        for name, men in zip(
            ("Red", "Blue", "Green")[:sides], (*warriors, (), (), ()), strict=False
        )
    ]
    return Tracked(rules, *rosters, **options)


def told(game):
    """All that the tracker has said so far."""
    taps = (line for tap in game.log.standing for line in tap.told)
    return " ".join(line.text for line in (*game.log.opening, *taps))
