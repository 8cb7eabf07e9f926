"""What the battle just fought makes true of a warrior, for conditions to ask about."""

from wyrdhouse.battle.scenarios import circumstances
from wyrdhouse.campaign.aftermath import Aftermath
from wyrdhouse.rules import ALWAYS, NO_FACTS, Facts, Stat, Tally, Term
from wyrdhouse.warband.sheet import Sheet

FOUGHT = Term("fought", "He took part in the battle")
UNHURT = Term("unhurt", "He took part in the battle, and did not go out of action")
USED = Term("used", "He used that item in the battle", names=("item",))


def battle_facts(after: Aftermath) -> Facts:
    """What is true of the whole warband: its result, its opponents, the scenario."""
    report = after.situation.report
    if report is None:
        return NO_FACTS
    opponents = (after.other(side.warband) for side in report.opponents(after.roster.id))
    known = circumstances(after.rules, report.scenario, report.setting, filter(None, opponents))
    return known | after.side.facts


def service(after: Aftermath, sheet: Sheet) -> Facts:
    """His own part in the battle. A group is unhurt while any of it is."""
    report, warrior = after.situation.report, sheet.warrior
    if report is None or warrior.id in after.side.absent:
        return NO_FACTS
    who = after.who(warrior.id)
    facts = {FOUGHT.id}
    if report.out_of_action(who) < warrior.count:
        facts.add(UNHURT.id)
    for fact in report.facts:
        if fact.who == who and fact.about.startswith("item."):
            facts.add(USED.of(fact.about.removeprefix("item.")))
    return facts


def band_tally(after: Aftermath, stat: Stat, base: float = 0) -> Tally:
    """A stat of the warband, with what each member brings, given his part in the battle."""
    band, shared = after.band, battle_facts(after)
    brought = [
        part._replace(when=ALWAYS)
        for sheet in band.sheets
        for part in sheet.personal.parts(stat)
        if part.when.holds(sheet.facts | shared | service(after, sheet))
    ]
    return band.bearer.tally(stat, band.facts | shared, base, brought)
