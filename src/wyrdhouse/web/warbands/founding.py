"""Starting a warband."""

from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import founding
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.warbands.base import MOST_BATTLES


class NewWarband(CampaignPage):
    template = "warbands/new.html"
    needs = Role.PLAYER

    def context(self) -> Context:
        return {"lists": sorted(self.campaign.rules.all(LIST), key=lambda each: each.name)}

    @action(Role.PLAYER)
    def found(self, form: Posted) -> str:
        list_id, name = form.required("list", "a list"), form.text("name")
        match form.text("how"):
            case "sample":
                roster = founding.from_sample(self.campaign, list_id, name)
                return self.url("warbands:roster", roster.id)
            case "veteran":
                battles = form.number("battles", "battles fought", least=1, most=MOST_BATTLES)
            case _:
                battles = 0
        roster = founding.from_list(self.campaign, list_id, name, battles)
        return self.url("warbands:build", roster.id)

    @action(Role.PLAYER)
    def upload(self, form: Posted) -> str:
        roster = founding.from_file(self.campaign, *form.file("file"))
        return self.url("warbands:roster", roster.id)
