"""A consequence is an outcome that comes at a set moment between battles."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial

from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.levels import names_a_warrior
from wyrdhouse.campaign.language.scope import CampaignScope
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import ALWAYS, NO_FACTS, Entry, Kind, Ref, Ruleset, When
from wyrdhouse.rules.language.reactions import Level
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.warband.terms import TRAIT


class Occasion(StrEnum):
    BEFORE_BATTLE = "before-battle"
    AFTER_BATTLE = "after-battle"
    """Those who fought are about to roll for their injuries."""
    BEFORE_TRADING = "before-trading"
    """Injuries and advances are settled, and the search for rare items is about to begin."""
    ENDING = "ending"
    """The condition that it is `of` has just run out."""
    LEARNING = "learning"
    """He has just learned the skill or the spell that it is `of`."""
    SUCCESSION = "succession"
    """He has just become the leader."""
    TALENT = "talent"
    """One of a group would be promoted, and this happens instead."""


_EVENTS = {event.id: event for event in events.EVENTS}


class Consequence(Entry, HasOutcome):
    """It happens to each warrior. If nothing in it names one, it happens once to the warband."""

    at: Occasion
    of: Ref | None = None
    """It happens to whoever has this, once for each time that he has it."""
    to: When = ALWAYS


CONSEQUENCE = Kind("consequence", Consequence)


def _of_the_warband(rules: Ruleset) -> frozenset[str]:
    return frozenset(
        each.id
        for each in rules.all(CONSEQUENCE)
        if Level.WARBAND in _EVENTS[each.at].handlers
        and not (each.of or names_a_warrior(rules, each.to, each.verbs))
    )


def _due(context: StepContext, occasion: Occasion, *, to_warband: bool) -> list[Consequence]:
    shared = context.rules.derived(_of_the_warband)
    timely = (each for each in context.rules.all(CONSEQUENCE) if each.at is occasion)
    return [each for each in timely if (each.id in shared) == to_warband]


def apply_to_warband(context: StepContext, occasion: Occasion, warriors: Iterable[str]) -> None:
    """Apply what is due to the warband, and run the reactions of all those warriors.

    The caller then applies each warrior's own consequences.
    """
    present = list(warriors)
    for consequence in _due(context, occasion, to_warband=True) if present else ():
        # Stored answers have the first warrior's id in their keys.
        why = RollLabel(f"{consequence.id}/{present[0]}", consequence.name)
        _apply(context, consequence, None, why)
    still_here = filter(context.roster.find, present)
    Occurrence(context, _EVENTS[occasion]).comes_to_the_warband(still_here)


def apply_consequences(
    context: StepContext, occasion: Occasion, warrior_id: str, about: str = ""
) -> bool:
    """Apply what is due to a warrior, and say whether anything was, or a reaction cancelled it.

    `about` is the ref of the trait that the moment concerns, if it concerns one.
    """
    happened = False
    for consequence in _due(context, occasion, to_warband=False):
        if context.roster.find(warrior_id):
            why = context.why(consequence.id, warrior_id, consequence.name)
            times = _times(context, consequence, warrior_id, about)
            happened |= _apply(context, consequence, warrior_id, why, times)
    event, trait = _EVENTS[occasion], context.rules.entry(about)
    if Level.WARBAND not in event.handlers:
        terms = TRAIT.about(trait) if trait else NO_FACTS
        lost = (about,) if trait and occasion is Occasion.ENDING else ()
        with context.deferrable():
            happened |= not Occurrence(context, event, terms=terms, also=lost).comes_to(warrior_id)
    return happened


def _apply(
    context: StepContext,
    consequence: Consequence,
    warrior_id: str | None,
    why: RollLabel,
    times: int = 1,
) -> bool:
    if not times:
        return False
    scope = partial(
        CampaignScope.of, context, warrior_id, why, context.rules.source(consequence.ref)
    )
    is_due = False
    with context.deferrable():
        is_due = scope().holds(consequence.to)
    for _ in range(times if is_due else 0):
        if context.roster.holder(warrior_id):
            with context.deferrable():
                perform(consequence.verbs, scope())
    return is_due


def _times(context: StepContext, consequence: Consequence, warrior_id: str, about: str) -> int:
    if about:
        return int(consequence.of == about)
    if consequence.of is None:
        return 1
    return sum(trait.ref == consequence.of for trait in context.sheet(warrior_id).personal.traits)
