"""This module finds where an open step starts from, and gives up the answers given in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.campaign import record, sequences
from wyrdhouse.campaign.archive import DueSequence, ReportedBattle
from wyrdhouse.campaign.record import CORRECTION, PendingOffer
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Step


class StepCheckpoint(NamedTuple):
    step: Step
    inputs: StepInputs
    draft_key: str


def step_inputs(campaign: Campaign, warband: str, battle: ReportedBattle | None) -> StepInputs:
    """Gather today's rosters and offers, under the rules of the battle if there is one."""
    status = campaign.store.status()
    return StepInputs(
        rules=campaign.rules_of(battle) if battle else campaign.rules,
        warband=warband,
        rosters=campaign.store.rosters(),
        battle=battle.number if battle else None,
        report=battle.corrected if battle else None,
        offers=status.offers,
        claimed=frozenset(status.claimed),
    )


def for_correction(campaign: Campaign, inputs: StepInputs) -> StepInputs:
    """Add what a correction needs: the warband's record, and where its sequence stands."""
    store, warband, battle = campaign.store, inputs.warband, inputs.battle
    entries = record.not_undone(store.entries(warband=warband))
    own = [entry for entry in entries if (entry.warband, entry.battle) == (warband, battle)]
    is_due = any((due.warband, due.battle) == (warband, battle) for due in store.status().due)
    return replace(inputs, record=entries, memo=record.carried_memo(own), is_due=is_due)


def progress_after(
    campaign: Campaign, battle: ReportedBattle, warband: str
) -> sequences.SequenceProgress:
    entries = campaign.store.entries(warband=warband, battle=battle.number)
    steps = campaign.rules_of(battle).steps(sequences.POST_BATTLE)
    return sequences.SequenceProgress.of(steps, entries, warband, battle.number)


def post_battle_key(battle: int, warband: str, step_id: str | None) -> str:
    return f"{battle}/{warband}/{step_id}"


def after_battle(campaign: Campaign, number: int, warband: str) -> StepCheckpoint | None:
    """Return the open step of a warband's post-battle sequence, if it has one."""
    if DueSequence(warband=warband, battle=number) not in campaign.store.status().due:
        return None
    battle = campaign.store.battle(number)
    if not (progress := progress_after(campaign, battle, warband)).left:
        return None
    step, inputs = progress.left[0], progress.resume(step_inputs(campaign, warband, battle))
    return StepCheckpoint(step, inputs, post_battle_key(number, warband, step.id))


def of_offer(campaign: Campaign, offer: PendingOffer) -> StepCheckpoint:
    battle = campaign.store.battle(offer.battle) if offer.battle else None
    step, inputs = sequences.settlement(step_inputs(campaign, offer.to, battle), offer)
    if offer.kind == CORRECTION:
        inputs = for_correction(campaign, inputs)
    return StepCheckpoint(step, inputs, offer.id)


def abandon(campaign: Campaign, draft_key: str, warband: str, battle: int | None) -> None:
    """Give up an open step. What was rolled in it goes on the record, and changes nothing."""
    draft = campaign.store.draft(draft_key)
    if rolls := (*draft.struck, *draft.rolled):
        note = record.note(warband, "Rolled in a step that was never finished")
        campaign.append([note.but(lines=rolls, battle=battle)])
    campaign.store.save_draft(draft_key, sequences.StepDraft())


def abandon_steps(campaign: Campaign, warband: str, battle: int | None) -> None:
    """Give up a warband's open steps after that battle, or with None, those before a game."""
    for key in campaign.store.drafts():
        match key.split("/"):
            case [occasion, whose, _] if whose == warband:
                if (int(occasion) if occasion.isdecimal() else None) == battle:
                    abandon(campaign, key, warband, battle)


def abandon_lapsed(campaign: Campaign, offers: Sequence[PendingOffer]) -> None:
    """Give up the answers to those of the `offers` that have gone, or that named one that has."""
    still_open = campaign.store.status().offers
    lapsed = [offer for offer in offers if offer not in still_open]
    for offer in lapsed:
        abandon(campaign, offer.id, offer.to, offer.battle)
    for offer in still_open:
        if any((offer.by, offer.to) == (gone.to, gone.by) for gone in lapsed):
            _abandon_if_stale(campaign, of_offer(campaign, offer))


def abandon_stale_step(campaign: Campaign, warband: str) -> None:
    """Give up its open post-battle step if an answer no longer fits, so that it never returns."""
    for due in campaign.store.status().due:
        if due.warband == warband and (at := after_battle(campaign, due.battle, warband)):
            _abandon_if_stale(campaign, at)


def _abandon_if_stale(campaign: Campaign, at: StepCheckpoint) -> None:
    draft = campaign.store.draft(at.draft_key)
    try:
        reached = sequences.ask_step(at.step, at.inputs, draft) if draft.answers else None
        is_stale = isinstance(reached, sequences.OpenStep) and bool(reached.waiting.stale)
    except InputError:
        is_stale = True
    if is_stale:
        abandon(campaign, at.draft_key, at.inputs.warband, at.inputs.battle)
