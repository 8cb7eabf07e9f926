"""Changing a roster outside the post-battle sequence. Each change is an entry of the record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.errors import InputError
from wyrdhouse.warband import prices
from wyrdhouse.warband.changes import rearming
from wyrdhouse.warband.effects import Effect, Gold, applied
from wyrdhouse.warband.recruiting import with_gear_bound
from wyrdhouse.warband.sheet import Band


class Stage(StrEnum):
    RAISING = "raising"
    """It has not fought. All is paid for, and refunded in full."""
    TYPING_IN = "typing-in"
    """It has fought, but not in this campaign's record. Nothing is paid for."""
    CAMPAIGNING = "campaigning"
    """It changes in the post-battle sequence, or by hand with a reason."""


@dataclass(frozen=True)
class RosterEditor:
    """One warband as it stood when it was first read here: open a new one for each change."""

    campaign: Campaign
    warband: str

    @cached_property
    def band(self) -> Band:
        return self.campaign.band(self.warband)

    @cached_property
    def stage(self) -> Stage:
        if self.campaign.store.battles(warband=self.warband, last=1):
            return Stage.CAMPAIGNING
        return Stage.TYPING_IN if self.band.roster.battles else Stage.RAISING

    @property
    def is_new(self) -> bool:
        return self.stage is Stage.RAISING

    @property
    def needs_reason(self) -> bool:
        return self.stage is Stage.CAMPAIGNING

    @property
    def unspent(self) -> int | None:
        """What a starting warband should have left at today's prices, if it has another sum."""
        listing = self.band.list
        if listing is None or not self.is_new:
            return None
        left = listing.gold - prices.cost(self.band).value
        return None if left == self.band.roster.gold else left

    def change(self, title: str, effects: Iterable[Effect], reason: str = "") -> None:
        """What the rules allow a player at any time, or what he has given his reason for."""
        changes = list(effects)
        if changes and self.is_new:
            changes += self._settlement(changes)
        if changes:
            self.campaign.edit(self.warband, title, changes, reason)

    def override(self, title: str, effects: Iterable[Effect], reason: str) -> None:
        """What, once the campaign is under way, only the post-battle sequence would bring."""
        if self.needs_reason and not reason.strip():
            raise InputError("give a reason, for the campaign's record")
        self.change(title, effects, reason)

    def _settlement(self, changes: Sequence[Effect]) -> list[Effect]:
        """Pay the difference in the warband's cost, and mark afresh what came free."""
        after = Band(self.band.rules, applied(self.band.roster, changes))
        marks = (
            rearming(s.warrior, with_gear_bound(s, starting=True).equipment) for s in after.sheets
        )
        due = prices.cost(after).value - prices.cost(self.band).value
        return [*(mark for each in marks for mark in each), *([Gold(amount=-due)] if due else [])]
