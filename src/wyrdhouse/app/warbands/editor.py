"""Changing a roster outside the post-battle sequence. Each change is an entry of the record."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import JsonValue

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.warbands import typed_profiles
from wyrdhouse.app.warbands.past_payments import paid_by_the_record
from wyrdhouse.app.warbands.typed_profiles import question_raised
from wyrdhouse.campaign import record
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.warband import payments
from wyrdhouse.warband.changes import change_equipment, change_profile
from wyrdhouse.warband.effects import Effect, Gold
from wyrdhouse.warband.recruiting import with_gear_bound
from wyrdhouse.warband.sheet import Band


@dataclass(frozen=True)
class RosterEditor:
    """An editor reads its warband only once, so open a new one for each change."""

    campaign: Campaign
    warband: str

    @cached_property
    def band(self) -> Band:
        return self.campaign.band(self.warband)

    @cached_property
    def needs_reason(self) -> bool:
        """Once it has fought here, it changes in the post-battle sequence, or with a reason."""
        return bool(self.campaign.store.battles(warband=self.warband, last=1))

    @property
    def is_new(self) -> bool:
        """A warband that has not fought pays for everything, and gets full refunds."""
        return not self.needs_reason and not self.band.roster.battles

    @property
    def is_typed_in(self) -> bool:
        """It has fought, but not in this campaign's record. Nothing is paid for."""
        return not self.needs_reason and not self.is_new

    @cached_property
    def entries_since_battle(self) -> list[RecordEntry]:
        """Return its entries since its last battle or its founding, less any that are undone."""
        store = self.campaign.store
        since = max(
            (each.follows for each in store.battles(warband=self.warband, last=1)), default=0
        )
        return record.not_undone(store.entries(warband=self.warband, since=since + 1))

    @property
    def unspent(self) -> int | None:
        """Return the gold that a starting warband would have at today's prices, if it differs."""
        left = payments.unspent(self.band) if self.is_new else None
        return None if left == self.band.roster.gold else left

    @cached_property
    def paid(self) -> payments.Ledger:
        """Return what a starting warband paid for each thing that it has."""
        if noted := payments.ledger_of(self.band.roster):
            return noted
        entries = self.entries_since_battle
        if self.unspent is None and self.campaign.store.edition().at < entries[0].at:
            return payments.at_todays_prices(self.band)  # No price has changed since its founding.
        return paid_by_the_record(entries, self.campaign.store.editions())

    def change(
        self,
        title: str,
        effects: Iterable[Effect],
        reason: str = "",
        memo: Mapping[str, JsonValue] | None = None,
    ) -> None:
        """Record a change that the rules allow at any time, or that has its reason."""
        changes, memo = list(effects), dict(memo or {})
        if question := question_raised(self.band, changes, lambda: self.entries_since_battle):
            memo[typed_profiles.ASKS] = question.model_dump(mode="json")
            if question.is_counted:  # His profile stays as it was typed.
                typed = self.band.sheet(question.warrior).profile
                changes += change_profile(self.band.after(changes).sheet(question.warrior), typed)
        if changes and self.is_new:
            changes += self._payment_effects(changes)
        if changes or memo:
            self.campaign.write(record.edit(self.warband, title, changes, reason).but(memo=memo))

    def override(self, title: str, effects: Iterable[Effect], reason: str) -> None:
        """Record a change that belongs to the post-battle sequence, so may need a reason."""
        if self.needs_reason and not reason.strip():
            raise InputError("give a reason, for the campaign's record")
        self.change(title, effects, reason)

    def _payment_effects(self, changes: Sequence[Effect]) -> list[Effect]:
        """Pay for what is new, refund what was paid for the rest, and mark what came free."""
        after = self.band.after(changes)
        marks = (
            change_equipment(s.warrior, with_gear_bound(s, starting=True).equipment)
            for s in after.sheets
        )
        due, paid = payments.settle(self.paid, self.band, after)
        return [
            *(mark for each in marks for mark in each),
            *payments.ledger_effects(after.roster, paid),
            *([Gold(amount=-due)] if due else []),
        ]
