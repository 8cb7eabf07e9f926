"""The organiser may take back a battle's deaths and lasting injuries one by one."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.campaign.corrections.taking_back import return_of, reversal, take_back
from wyrdhouse.campaign.history import RecordedEffect, WarbandHistory
from wyrdhouse.campaign.record import PendingOffer
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.descriptions import describe_all
from wyrdhouse.warband.effects import Effect, warrior_of
from wyrdhouse.warband.sheet import Band


class ReversibleResult(NamedTuple):
    """A battle brought this change, and `effect` would take it back."""

    change: RecordedEffect
    label: str
    effect: Effect

    @property
    def key(self) -> str:
        return self.change.key


def reversible_results(
    band: Band, history: WarbandHistory, battle: int | None
) -> Iterator[ReversibleResult]:
    for change in history.changes:
        if change.entry.battle != battle:
            continue
        if (gone := change.departure) and gone.mourned:
            label = f"{gone.warrior.name} comes back (was: {gone.fate})"
            yield ReversibleResult(change, label, return_of(gone, band.roster))
        elif isinstance(change.effect, fx.Gain):
            loss = reversal(change, band.roster, history)
            if loss is not None:
                yield ReversibleResult(change, "; ".join(describe_all([loss], band)), loss)


def reverse_result(context: StepContext, change: RecordedEffect) -> None:
    """Take a change back, with the rest of the event that it was part of."""
    warrior_id = warrior_of(change.effect)
    offers = context.history.offers_about(warrior_id or "", change.entry.battle)
    if isinstance(change.effect, fx.Gain):
        offers = [offer for offer in offers if offer.to == change.effect.trait.about]
    captures = [each for offer in offers for each in _capture(context.history, offer)]
    take_back(context, [change, *captures, *_alongside(context.history, change)], offers)


def _capture(history: WarbandHistory, offer: PendingOffer) -> list[RecordedEffect]:
    """Return the changes that left the offer's warrior in the other's hands, and took his gear."""
    made = [change for change in history.changes if offer in change.entry.offers]
    lines = [
        change.line
        for change in made
        if isinstance(effect := change.effect, fx.Gain)
        and (effect.warrior, effect.trait.about) == (offer.warrior and offer.warrior.id, offer.to)
    ]
    return [change for change in made if change.line in lines]


def _alongside(history: WarbandHistory, change: RecordedEffect) -> Iterator[RecordedEffect]:
    """Yield what went with a death: the gear left in the stash, and the raising of the body."""
    if change.departure is None:
        return
    warrior, lines = change.departure.warrior, change.entry.lines
    place = lines.index(change.line)
    for other in history.remaining_effects(change.entry):
        match other.effect:
            case fx.Join(warrior=risen) if other.warband != change.warband:
                if risen.name == warrior.name:
                    yield other
            case fx.Equip(warrior=None, gear=gear) if other.warband == change.warband:
                if gear in warrior.equipment and other.line in lines[max(0, place - 1) : place + 1]:
                    yield other
