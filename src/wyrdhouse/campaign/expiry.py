"""A battle counts towards games to be missed and timed conditions, and it uses up some items."""

from collections.abc import Sequence

from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.participation import USED, warrior_facts
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Flag, Term
from wyrdhouse.warband import terms
from wyrdhouse.warband.effects import Gain, Lose, MissGames, Unequip
from wyrdhouse.warband.roster import HeldTrait, Roster, Warrior

USED_UP = Flag("used-up", "The item in question is gone after the battle")
WAS_USED = Term("was-used", "He used the item in question in the battle")

TimedConditions = Sequence[tuple[str | None, HeldTrait]]
"""Each condition comes with the id of the warrior who has it, or with None for the warband."""


def serve_missed_games(context: StepContext) -> None:
    for warrior in context.roster.warriors:
        if warrior.misses and warrior.id in context.side.absent:
            context.do(f"{warrior.name} sat this game out", MissGames(warrior=warrior.id, games=-1))


def ticking_conditions(context: StepContext, before: Roster) -> TimedConditions:
    """List the timed conditions against which this battle counts.

    One that is counted in battles starts with the next, if it was gained in this. One that is
    counted in turns has not outlasted the battle. A battle missed does not count.
    """
    roster = context.roster
    holders: list[tuple[str | None, Roster | Warrior, Roster | Warrior | None]] = [
        (None, roster, before),
        *((w.id, w, before.find(w.id)) for w in roster.warriors if context.took_part(w.id)),
    ]
    return [
        (warrior_id, held)
        for warrior_id, now, then in holders
        for held in now.traits
        if held.turns is not None or (held.battles is not None and then and held in then.traits)
    ]


def tick_conditions(context: StepContext, timed: TimedConditions) -> None:
    for warrior_id, held in timed:
        holder = context.roster.holder(warrior_id)
        if holder is None or held not in holder.traits:
            continue
        entry = context.rules.entry(held.ref)
        what = f"{holder.name}: {entry.name if entry else held.name or held.ref}"
        lose = Lose(warrior=warrior_id, trait=held)
        if held.battles and held.battles > 1:
            shorter = Gain(warrior=warrior_id, trait=held.but(battles=held.battles - 1))
            context.do(f"{what} has one battle less to run", lose, shorter)
        else:
            context.do(f"{what} is over", lose)
            if warrior_id:
                apply_consequences(context, Occasion.ENDING, warrior_id, held.ref)


def use_up_items(context: StepContext, warrior_id: str) -> None:
    """Remove one of each item that is used up, however many he carries."""
    sheet, known = context.sheet(warrior_id), warrior_facts(context, warrior_id)
    for item, gear in {item: gear for gear, item in sheet.items}.items():
        facts = terms.ITEM.about(item) | ({WAS_USED.id} if USED.of(item.id) in known else set())
        if sheet.tally(USED_UP, known | facts):
            spent = Unequip(warrior=warrior_id, gear=gear)
            context.do(f"{sheet.warrior.name}: {item.name} is used up", spent)
