"""A consequence is an outcome that a warrior receives at a set moment between battles."""

from enum import StrEnum

from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.participation import warrior_facts
from wyrdhouse.campaign.resolving import resolve
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import ALWAYS, Entry, Kind, Ref, When


class Occasion(StrEnum):
    BEFORE_BATTLE = "before-battle"
    AFTER_BATTLE = "after-battle"
    """Those who fought are about to roll for their injuries."""
    BEFORE_TRADING = "before-trading"
    """Injuries and advances are settled, and the search for rare items is about to begin."""
    ENDING = "ending"
    """The condition that it is `of` has just run out."""
    LEARNING = "learning"
    """He has just learned the skill that it is `of`."""
    SUCCESSION = "succession"
    """He has just become the leader."""
    TALENT = "talent"
    """One of a group would be promoted, and this happens instead."""


class Consequence(Entry):
    at: Occasion
    of: Ref | None = None
    """It happens to whoever has this, once for each time that he has it."""
    to: When = ALWAYS
    does: Outcome


CONSEQUENCE = Kind("consequence", Consequence)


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
            why = context.why(consequence.id, warrior_id, consequence.name)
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
