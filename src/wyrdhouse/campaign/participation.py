"""These terms describe a warrior's part in the battle just fought, for conditions to ask about."""

from typing import NamedTuple

from wyrdhouse.battle.markers import CARRIES, MarkerCount
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.scenarios.loot import markers_in_play
from wyrdhouse.battle.terms import FALLEN
from wyrdhouse.campaign.marker_counts import marker_count
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Entry, Facts, Flag, Stat, Tally, Term
from wyrdhouse.rules.number_facts import overlaid
from wyrdhouse.warband.sheet import Band, Sheet

FOUGHT = Term("fought", "He took part in the battle")
UNHURT = Term("unhurt", "He took part in the battle, and did not go out of action")
USED = Term("used", "He used that item in the battle", names=("item",))
DURING_BATTLE = Term("during-battle", "It happened in the battle, even if it is rolled for after")

OUT_OF_REACH = Flag("out-of-reach", "He is not in camp, so nothing can be given or done to him")


class Attendance(NamedTuple):
    """A warrior, in a step before or after a battle."""

    context: StepContext
    sheet: Sheet


def in_camp(band: Band) -> list[Sheet]:
    return [sheet for sheet in band.sheets if not sheet.tally(OUT_OF_REACH)]


def participation(context: StepContext, sheet: Sheet) -> Facts:
    """Return what is true of the battle, and of his own part in it."""
    report, warrior_id = context.inputs.report, sheet.warrior.id
    facts = context.facts
    if numbers := sheet.rules.further_facts(Attendance(context, sheet)):
        facts = overlaid(facts, numbers)
    if report is None or not context.took_part(warrior_id):
        return facts
    who = context.who(warrior_id)
    used = (fact.about for fact in report.facts if fact.who == who)
    in_play = markers_in_play(context.rules, report.scenario)
    loot = (kind for kind in in_play if marker_count(context, who, MarkerCount.CARRIED, kind))
    return {
        *facts,
        FOUGHT.id,
        *(() if context.fell(warrior_id) else [UNHURT.id]),
        *([FALLEN.id] if report.out_of_action(who) >= sheet.warrior.count else ()),
        *(term for kind in loot for term in CARRIES.about(kind)),
        *(USED.of(ref.removeprefix("item.")) for ref in used if ref.startswith("item.")),
    }


def warrior_facts(context: StepContext, warrior_id: str) -> Facts:
    """Return all that is true of a warrior, and of his part in the battle."""
    sheet = context.sheet(warrior_id)
    return sheet.facts | participation(context, sheet)


def band_tally(context: StepContext, stat: Stat, base: float = 0) -> Tally:
    """Tally a stat of the warband, with what the scenario and each member add to it."""
    band = context.band
    brought = [
        settled
        for sheet in band.sheets
        for part in sheet.personal.parts(stat)
        if (settled := part.settled(sheet.facts | participation(context, sheet)))
    ]
    if report := context.inputs.report:
        scene = (SETTINGS.ref(report.setting), SCENARIOS.ref(report.scenario))
        brought += context.rules.trait_set(scene, alone=True).parts(stat)
    return band.trait_set.tally(stat, band.facts | context.facts, base, brought)


def house_rule_in(context: StepContext, tally: Tally) -> str:
    """Return the first house rule that contributes to a tally."""
    return next((part.rule for part in tally.parts if context.rules.house_rule(part.rule)), "")


def house_rule_on(context: StepContext, entry: Entry) -> str:
    """Return the first house rule that added an entry, or changed any part of it."""
    rules = (rule for rule, refs in context.rules.touched.items() if entry.ref in refs)
    return min(rules, default="")
