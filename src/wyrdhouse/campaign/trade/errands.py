"""An errand is something that a Hero may do instead of searching for a rare item."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import NonNegativeInt

from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.participation import house_rule_on, participation
from wyrdhouse.campaign.resolving import resolve
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade import menus
from wyrdhouse.campaign.trade.selling import left_behind
from wyrdhouse.dice import Option
from wyrdhouse.rules import Chart, Count, Entry, Kind, Ref, When
from wyrdhouse.warband.effects import Gold, Lose
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import held_name

SEARCHES = Count("rare-searches", "How many rare items he may look for after a battle")

BUSY = StepVariable[Sequence[str]]("busy", ())
"""This lists those who have gone searching or on an errand, once for each time."""


class TreatmentResult(Outcome):
    cures: bool = False
    """He loses the injury in question."""
    leaves_gear: bool = False
    """If he `leaves`, the warband keeps his gear."""


class Errand(Entry):
    who: When
    cost: NonNegativeInt = 0
    """This is paid first, whatever comes of the errand."""
    treats: tuple[Ref, ...] = ()
    """If any are given, he must have one, and names it."""
    treatment: Chart[TreatmentResult] | None = None
    does: Outcome | None = None


ERRAND = Kind("errand", Errand)


def searches_left(context: StepContext, sheet: Sheet) -> int:
    allowed = sheet.tally(SEARCHES, participation(context, sheet)).value
    return max(0, allowed - context.recall(BUSY).count(sheet.warrior.id))


def spend_search(context: StepContext, sheet: Sheet) -> None:
    context.remember(BUSY, [*context.recall(BUSY), sheet.warrior.id])


@dataclass(frozen=True)
class RunErrand(menus.MenuAction):
    errand: Errand
    sheet: Sheet
    injury: HeldTrait | None

    def perform(self, context: StepContext) -> None:
        errand, warrior = self.errand, self.sheet.warrior
        rule = house_rule_on(context, errand)
        why = context.why("errand", warrior.id, errand.name)
        spend_search(context, self.sheet)
        context.do(why.text, Gold(amount=-errand.cost), rule=rule)
        if errand.treatment:
            result = context.dice.table(errand.treatment.table, why)
            if result.cures and self.injury:
                context.do(why.text, Lose(warrior=warrior.id, trait=self.injury), rule=rule)
            if result.leaves and result.leaves_gear:
                kept = left_behind(self.sheet)
                context.do(f"The warband keeps the gear of {warrior.name}", *kept)
            resolve(context, result, why, warrior.id, rule)
        if errand.does:
            resolve(context, errand.does, why, warrior.id, rule)
        replace_leader(context)


def errands(context: StepContext, sheet: Sheet) -> Iterator[menus.MenuOption]:
    """Offer the errands that are open to him, if he has not been out yet."""
    if sheet.warrior.id in context.recall(BUSY):
        return
    facts = sheet.facts | participation(context, sheet)
    for errand in context.rules.all(ERRAND):
        if errand.cost > context.roster.gold or not errand.who.holds(facts):
            continue
        detail, group = f"{menus.crowns(errand.cost)}. {errand.summary}", "Instead of searching"
        if not errand.treats:
            yield Option(errand.id, errand.name, RunErrand(errand, sheet, None), detail, group)
        for held in {h.ref: h for h in sheet.warrior.traits if h.ref in errand.treats}.values():
            label = f"{errand.name}: {held_name(context.rules, held)}"
            key = f"{errand.id}-{held.ref.partition('.')[2]}"
            yield Option(key, label, RunErrand(errand, sheet, held), detail, group)
