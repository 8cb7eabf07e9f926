"""This module prepares entries of the record for `record/entry.html`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.undoing import last_fought
from wyrdhouse.campaign.record import Line, RecordEntry


class ShownEntry(NamedTuple):
    entry: RecordEntry
    is_undone: bool
    can_undo: bool

    @property
    def lines(self) -> list[Line]:
        return lines_to_show(self.entry.lines)

    @property
    def is_idle(self) -> bool:
        """Say whether it is a step in which nothing was rolled or changed."""
        return self.entry.kind == "step" and not self.lines


def lines_to_show(lines: Iterable[Line]) -> list[Line]:
    """Keep the rolls and results. A choice shows in what came of it, and most only open a menu."""
    return [line for line in lines if not line.answered or line.answered.is_roll]


def shown_entries(campaign: Campaign, entries: Sequence[RecordEntry]) -> list[ShownEntry]:
    """List the entries newest first. An undo shows as a mark on the entry that it undid."""
    shown = [entry for entry in reversed(entries) if entry.kind != "undo"]
    undone = campaign.store.undone(entry.number for entry in shown)
    warbands = filter(campaign.actor.controls, {entry.warband for entry in shown})
    settled = {warband: last_fought(campaign.store, warband) for warband in warbands}

    def can_undo(entry: RecordEntry) -> bool:
        is_recent = entry.number > settled.get(entry.warband, entry.number)
        return is_recent and not entry.is_permanent and entry.number not in undone

    return [ShownEntry(entry, entry.number in undone, can_undo(entry)) for entry in shown]
