from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.rules import Selection
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page, action
from wyrdhouse.web.shell.posted import Posted


class Home(Page):
    template = "campaigns/home.html"

    def context(self) -> Context:
        return {"campaigns": self.library.headings()}

    @action(Role.ORGANISER)
    def start(self, form: Posted) -> str:
        campaign = Campaign.start(self.library, self.actor, form.text("name"), Selection())
        return self.url("campaigns:campaign", campaign.id)


class Front(CampaignPage):
    template = "campaigns/front.html"

    def context(self) -> Context:
        return {"bands": self.campaign.bands()}
