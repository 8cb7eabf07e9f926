"""The record's page, and its entries as `record/entry.html` shows them on any page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.roster_checks import newly_broken
from wyrdhouse.app.undoing import last_fought, undo
from wyrdhouse.campaign.record import Line, RecordEntry
from wyrdhouse.warband.wording import plural
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_PAGE_SIZE = 50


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


class UndoingPage(CampaignPage):
    """A page that shows entries of the record extends this, so that it can undo them."""

    @action(Role.PLAYER)
    def undo(self, form: Posted) -> None:
        store = self.campaign.store
        before = store.rosters()
        *later, entry = undo(self.campaign, form.number("entry", least=1, most=10**9))
        more = f", and {plural(len(later), 'later entry', 'later entries')}" if later else ""
        self.tell(f"Undone: {entry.title}{more}.")
        for warband in entry.warbands:
            for limit in newly_broken(self.campaign.rules, before[warband], store.roster(warband)):
                self.tell(f"{before[warband].name} now breaks a limit. {limit}")


class Record(UndoingPage):
    template = "record/record.html"
    refreshes = True

    def context(self) -> Context:
        store, warband = self.campaign.store, self.kwargs.get("warband")
        entries = store.entries(
            warband=warband, before=self.asked_number("before"), last=_PAGE_SIZE
        )
        rosters = store.rosters()
        return {
            "roster": store.roster(warband) if warband else None,
            "rosters": rosters.values(),
            "entries": [
                (each, rosters[each.entry.warband].name)
                for each in shown_entries(self.campaign, entries)
                if not each.is_idle
            ],
            "older": entries[0].number if len(entries) == _PAGE_SIZE else None,
        }
