"""Starting a warband."""

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import founding
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.warbands import forms


class NewWarbandPage(CampaignPage):
    template = "warbands/new.html"
    needs = Role.PLAYER

    def context(self) -> Context:
        return {"lists": sorted(self.campaign.rules.allowed(LIST), key=lambda each: each.name)}

    @action(Role.PLAYER)
    def found(self, form: Posted) -> str:
        sent = form.valid(forms.FoundingForm).cleaned_data
        if sent["how"] == "sample":
            roster = founding.from_sample(self.campaign, sent["list"], sent["name"])
            return self.url("warbands:roster", roster.id)
        roster = founding.from_list(self.campaign, sent["list"], sent["name"], sent["battles"])
        return self.url("warbands:build", roster.id)

    @slow_action(Role.PLAYER)
    def upload(self, form: Posted) -> Save:
        selection = self.campaign.selection
        read = workers.CLUB.run(founding.read_upload, selection, *form.file("file"))
        return lambda: self.url("warbands:roster", founding.from_upload(self.campaign, read).id)
