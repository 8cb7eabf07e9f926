"""A warrior who loses experience in a correction also loses the advance that it brought."""

from wyrdhouse.campaign.corrections.taking_back import reversal
from wyrdhouse.campaign.history import RecordedEffect
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.effects import warrior_of
from wyrdhouse.warband.wording import held_name


def take_back_advance(context: StepContext, warrior_id: str) -> None:
    """Take back the last advance that he rolled."""
    name = context.name(warrior_id)
    for change in reversed(context.history.changes):
        if warrior_of(change.effect) != warrior_id or context.is_reversed(change.key):
            continue
        what = _advance_in(context, change, warrior_id)
        if what and (loss := reversal(change, context.roster, context.history)):
            context.mark_reversed(change.key)
            context.do(f"{name} loses the last advance, {what}", loss)
            return
    context.do(f"{name} has one advance too many: take it off the roster by hand")


def _advance_in(context: StepContext, change: RecordedEffect, warrior_id: str) -> str:
    """Name the advance that a change gave. Return an empty string if no advance roll led to it."""
    rolls = (line.answered.key for line in change.entry.lines if line.answered)
    if f"advance/{warrior_id}" in rolls:
        match change.effect:
            case fx.Advance(characteristic=name):
                return f"+1 {name}"
            case fx.Gain(trait=trait) if trait.kind in ("skill", "spell"):
                return held_name(context.rules, trait)
    return ""
