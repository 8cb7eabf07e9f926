from wyrdhouse.app.actors import Role
from wyrdhouse.app.limits import newly_broken
from wyrdhouse.app.undoing import undo
from wyrdhouse.warband.wording import plural
from wyrdhouse.web.record.entries import shown_entries
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_PAGE_SIZE = 50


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
