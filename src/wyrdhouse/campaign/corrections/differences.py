"""This module changes today's roster by the difference between two replays of a battle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wyrdhouse.campaign.corrections.taking_back import apply_what_fits, take_back
from wyrdhouse.campaign.history import RecordedEffect
from wyrdhouse.campaign.record import PendingOffer, RecordEntry
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.effects import Effect, warrior_of

_Sum = fx.Gold | fx.Wyrdstone | fx.Experience | fx.MarkTrack


class _Replayed(NamedTuple):
    """A replay had this effect, on a line with this text."""

    warband: str
    text: str
    effect: Effect


def apply_difference(context: StepContext, old: RecordEntry, new: RecordEntry) -> None:
    """Take back what only the old report brought, and give what only the new one brings."""
    had, has = _effects_of(old), _effects_of(new)
    lost, gained = _beyond(had, has), _beyond(has, had)
    entries = context.history.from_report(context.inputs.battle)
    made = {_subject(offer): offer for entry in entries for offer in entry.offers}
    lapsed = (each for each in map(_subject, old.offers) if each not in map(_subject, new.offers))
    take_back(context, _recorded(context, lost), [made[each] for each in lapsed if each in made])
    _settle_sums(context, lost, gained)
    before = context.roster
    left_out = _give(context, [each for each in gained if not isinstance(each.effect, _Sum)])
    for offer in new.offers:
        is_here = offer.warrior is None or before.find(offer.warrior.id)
        if is_here and _subject(offer) not in map(_subject, old.offers):
            _make_offer(context, offer, left_out)


def _effects_of(entry: RecordEntry) -> list[_Replayed]:
    """List a replay's effects, but for who leads, which is decided on today's roster."""
    return [
        _Replayed(line.warband or entry.warband, line.text, effect)
        for line in entry.lines
        for effect in line.effects
        if not isinstance(effect, fx.Lead)
    ]


def _with_recruit_id(effect: Effect, new: str) -> Effect:
    return effect.but(warrior=effect.warrior.but(id=new)) if isinstance(effect, fx.Join) else effect


def _key(change: _Replayed | RecordedEffect) -> tuple[str, Effect]:
    """A recruit's id depends on when he joins, so it does not tell two effects apart."""
    return change.warband, _with_recruit_id(change.effect, "")


def _beyond(these: Sequence[_Replayed], those: Sequence[_Replayed]) -> list[_Replayed]:
    unmatched = list(these)
    for key in map(_key, those):
        if twin := next((each for each in unmatched if _key(each) == key), None):
            unmatched.remove(twin)
    return unmatched


def _subject(offer: PendingOffer) -> tuple[str, str, str | None]:
    return offer.kind, offer.to, offer.warrior.id if offer.warrior else None


def _recorded(context: StepContext, lost: Sequence[_Replayed]) -> Iterator[RecordedEffect]:
    """Yield the changes on the record that match those effects, unless they are taken back."""
    wanted = Counter(_key(each) for each in lost if not isinstance(each.effect, _Sum))
    for entry in context.history.from_report(context.inputs.battle):
        for change in context.history.remaining_effects(entry):
            if wanted[key := _key(change)] > 0:
                wanted[key] -= 1
                yield change


def _settle_sums(
    context: StepContext, lost: Sequence[_Replayed], gained: Sequence[_Replayed]
) -> None:
    """Only the balance changes hands, since the warband may have spent the rest."""
    balances: Counter[tuple[str, _Sum]] = Counter()
    texts = {}
    for sign, brought in ((-1, lost), (1, gained)):
        for warband, text, effect in brought:
            if isinstance(effect, _Sum):
                key = warband, effect.but(amount=0)
                balances[key] += sign * effect.amount
                texts[key] = text if sign > 0 else f"Taken back: {text}"
    for (warband, effect), amount in balances.items():
        if amount:
            with context.on_behalf_of(warband):
                apply_what_fits(context, texts[warband, effect], [effect.but(amount=amount)])


def _give(context: StepContext, gained: Sequence[_Replayed]) -> list[Effect]:
    """Apply the effects, and return those that no longer fit."""
    left_out = []
    for (warband, text), run in groupby(gained, lambda each: (each.warband, each.text)):
        with context.on_behalf_of(warband):
            effects = [each.effect for each in run]
            if any(isinstance(effect, fx.Join) for effect in effects):
                for effect in effects:
                    effect = _with_recruit_id(effect, context.roster.next_id)
                    left_out += apply_what_fits(context, text, [effect])
            elif not any(context.roster.holder(warrior_of(effect)) for effect in effects):
                context.do(f"{text}. That warrior has left the roster since, so nothing changes")
            else:
                left_out += apply_what_fits(context, text, effects)
    return left_out


def _make_offer(context: StepContext, offer: PendingOffer, left_out: Sequence[Effect]) -> None:
    """A captive is taken without the gear that he has parted with since."""
    if warrior := offer.warrior:
        his = (each for each in left_out if warrior_of(each) == warrior.id)
        gone = Counter(each.gear for each in his if isinstance(each, fx.Unequip))
        warrior = warrior.but(equipment=tuple((Counter(warrior.equipment) - gone).elements()))
    context.offer(offer.kind, offer.to, offer.text, warrior=warrior, proposal=offer.proposal)
    context.do(f"For {context.inputs.rosters[offer.to].name} to settle: {offer.text}")
