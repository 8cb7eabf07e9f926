"""Changing today's roster by the difference between two replays of a battle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wyrdhouse.campaign.corrections.history import RecordedEffect, WarbandHistory
from wyrdhouse.campaign.corrections.replay import ReplayedReport
from wyrdhouse.campaign.corrections.taking_back import apply_what_fits, take_back
from wyrdhouse.campaign.record import PendingOffer
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.effects import Effect, warrior_of

_Sum = fx.Gold | fx.Wyrdstone | fx.Experience | fx.MarkTrack


class _ReplayedEffect(NamedTuple):
    """One effect of a replay."""

    warband: str
    text: str
    effect: Effect


def apply_difference(
    context: StepContext, history: WarbandHistory, old: ReplayedReport, new: ReplayedReport
) -> None:
    """Take back what only the old report brought, and give what only the new one brings."""
    had, has = _effects_of(old, history.warband), _effects_of(new, history.warband)
    lost, gained = _beyond(had, has), _beyond(has, had)
    lapsed = [offer for offer in old.offers if _subject(offer) not in map(_subject, new.offers)]
    take_back(context, history, _recorded(context, history, lost), _made(context, history, lapsed))
    _settle_sums(context, lost, gained)
    before = context.roster
    left_out = _give(context, [each for each in gained if not isinstance(each.effect, _Sum)])
    for offer in new.offers:
        is_here = offer.warrior is None or before.find(offer.warrior.id)
        if is_here and _subject(offer) not in map(_subject, old.offers):
            _make(context, offer, left_out)


def _effects_of(replayed: ReplayedReport, warband: str) -> list[_ReplayedEffect]:
    """Who leads is left out: that is decided on today's roster."""
    return [
        _ReplayedEffect(line.warband or warband, line.text, effect)
        for line in replayed.lines
        for effect in line.effects
        if not isinstance(effect, fx.Lead)
    ]


def _comparable(effect: Effect) -> Effect:
    """A recruit's id depends on when he joins, so it does not tell two effects apart."""
    return effect.but(warrior=effect.warrior.but(id="")) if isinstance(effect, fx.Join) else effect


def _beyond(
    these: Sequence[_ReplayedEffect], those: Sequence[_ReplayedEffect]
) -> list[_ReplayedEffect]:
    matched = Counter((each.warband, _comparable(each.effect)) for each in those)
    found = []
    for each in these:
        key = each.warband, _comparable(each.effect)
        matched[key] -= 1
        if matched[key] < 0:
            found.append(each)
    return found


def _subject(offer: PendingOffer) -> tuple[str, str, str | None]:
    return offer.kind, offer.to, offer.warrior.id if offer.warrior else None


def _made(
    context: StepContext, history: WarbandHistory, offers: Sequence[PendingOffer]
) -> list[PendingOffer]:
    """The offers on the record that stand for those of a replay."""
    entries = history.from_report(context.inputs.battle)
    latest = {_subject(offer): offer for entry in entries for offer in entry.offers}
    return [latest[subject] for subject in map(_subject, offers) if subject in latest]


def _recorded(
    context: StepContext, history: WarbandHistory, lost: Sequence[_ReplayedEffect]
) -> Iterator[RecordedEffect]:
    """The changes on the record that stand for those effects, unless they are taken back."""
    wanted = Counter(
        (e.warband, _comparable(e.effect)) for e in lost if not isinstance(e.effect, _Sum)
    )
    for entry in history.from_report(context.inputs.battle):
        for change in history.left_on_all(entry):
            if wanted[key := (change.warband, _comparable(change.effect))] > 0:
                wanted[key] -= 1
                yield change


def _settle_sums(
    context: StepContext, lost: Sequence[_ReplayedEffect], gained: Sequence[_ReplayedEffect]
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


def _give(context: StepContext, gained: Sequence[_ReplayedEffect]) -> list[Effect]:
    """Returns the effects that no longer fit."""
    left_out = []
    for (warband, text), run in groupby(gained, lambda each: (each.warband, each.text)):
        with context.on_behalf_of(warband):
            effects = [each.effect for each in run]
            if any(isinstance(effect, fx.Join) for effect in effects):
                for effect in effects:
                    left_out += apply_what_fits(context, text, [_as_recruit(context, effect)])
            elif all(_is_gone(context, effect) for effect in effects):
                context.do(f"{text}. That warrior has left the roster since, so nothing changes")
            else:
                left_out += apply_what_fits(context, text, effects)
    return left_out


def _as_recruit(context: StepContext, effect: Effect) -> Effect:
    if isinstance(effect, fx.Join):
        return effect.but(warrior=effect.warrior.but(id=context.roster.next_id))
    return effect


def _is_gone(context: StepContext, effect: Effect) -> bool:
    return bool((warrior_id := warrior_of(effect)) and not context.roster.find(warrior_id))


def _make(context: StepContext, offer: PendingOffer, left_out: Sequence[Effect]) -> None:
    """A captive is taken without the gear that he has parted with since."""
    if warrior := offer.warrior:
        his = (each for each in left_out if warrior_of(each) == warrior.id)
        gone = Counter(each.gear for each in his if isinstance(each, fx.Unequip))
        warrior = warrior.but(equipment=tuple((Counter(warrior.equipment) - gone).elements()))
    context.offer(offer.kind, offer.to, offer.text, warrior=warrior, proposal=offer.proposal)
    context.do(f"For {context.inputs.rosters[offer.to].name} to settle: {offer.text}")
