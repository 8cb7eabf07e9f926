"""What befalls a warrior at set moments between battles, as data."""

from enum import StrEnum

from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.participation import participation
from wyrdhouse.campaign.resolving import resolve
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Ref, When


class Occasion(StrEnum):
    BEFORE_BATTLE = "before-battle"
    AFTER_BATTLE = "after-battle"
    """Before injuries are rolled, for those who fought."""
    BEFORE_TRADING = "before-trading"
    """Injuries and advances are settled, and the search for rare items is about to begin."""
    ENDING = "ending"
    """The condition that it is `of` has just run out."""
    LEARNING = "learning"
    """He has just learned the skill that it is `of`."""
    SUCCESSION = "succession"
    """He has just become the leader."""
    TALENT = "talent"
    """In place of the promotion of one of a group."""


class Consequence(Entry):
    at: Occasion
    of: Ref | None = None
    """It befalls whoever has this, once for each time that he has it."""
    to: When = ALWAYS
    does: Outcome


CONSEQUENCE = Kind("consequence", Consequence)


def warrior_facts(context: StepContext, warrior_id: str) -> Facts:
    """All that is true of a warrior, and of his part in the battle."""
    sheet = context.sheet(warrior_id)
    return sheet.facts | context.facts | participation(context, sheet)


def apply_consequences(
    context: StepContext, occasion: Occasion, warrior_id: str, about: str = ""
) -> bool:
    """Apply what is due at that moment, and say whether anything was.

    `about` is the ref of the trait that the moment concerns, if it concerns one.
    """
    happened = False
    for consequence in context.rules.all(CONSEQUENCE):
        if consequence.at is not occasion or not context.roster.find(warrior_id):
            continue
        if consequence.to.holds(warrior_facts(context, warrior_id)):
            name = context.roster.warrior(warrior_id).name
            why = RollLabel(f"{consequence.id}/{warrior_id}", f"{name}: {consequence.name}")
            rule = context.rules.source(consequence.ref)
            for _ in range(_times(context, consequence, warrior_id, about)):
                with context.deferrable():
                    resolve(context, consequence.does, why, warrior_id, rule)
                happened = True
    return happened


def _times(context: StepContext, consequence: Consequence, warrior_id: str, about: str) -> int:
    if about:
        return int(consequence.of == about)
    if consequence.of is None:
        return 1
    return sum(trait.ref == consequence.of for trait in context.sheet(warrior_id).personal.traits)
