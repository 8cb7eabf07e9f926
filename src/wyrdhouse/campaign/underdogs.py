"""These terms say how far a warband was outmatched, for any rule to ask about."""

from pydantic import NonNegativeInt

from wyrdhouse.battle.report import BattleReport, SideReport
from wyrdhouse.rules import Entry, Facts, Kind, Ruleset, Term

UNDERDOG_BY = Term(
    "underdog", "The best-rated enemy led his warband by that gap or more", names=("gap",)
)


class RatingGap(Entry):
    """A gap is a lead in warband rating."""

    points: NonNegativeInt


RATING_GAP = Kind("gap", RatingGap)


def underdog_facts(rules: Ruleset, report: BattleReport, side: SideReport) -> Facts:
    lead = max((other.rating for other in report.opponents(side.warband)), default=0) - side.rating
    gaps = (gap for gap in rules.all(RATING_GAP) if lead >= gap.points)
    return frozenset(fact for gap in gaps for fact in UNDERDOG_BY.about(gap))
