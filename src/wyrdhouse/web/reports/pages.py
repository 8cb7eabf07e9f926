"""The battles that have been reported."""

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.reports import withdraw
from wyrdhouse.web.reports.headlines import Headline, headlines
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_A_PAGE = 24


class Battles(CampaignPage):
    template = "reports/battles.html"
    refreshes = True

    def context(self) -> Context:
        found = headlines(self.campaign, _A_PAGE, self.asked_number("before"))
        oldest = found[-1].battle.number if found else 1
        return {"headlines": found, "older": oldest if oldest > 1 else None}


class Fought(CampaignPage):
    template = "reports/battle.html"
    refreshes = True

    def context(self) -> Context:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        headline = Headline(battle, self.campaign.rules_of(battle))
        due = {d.warband for d in self.campaign.store.affairs().due if d.battle == battle.number}
        return {
            "headline": headline,
            "battle": battle,
            "sides": [(t, headline.account(t.side), t.side.warband in due) for t in headline.sides],
        }

    @action(Role.ORGANISER)
    def withdraw(self, form: Posted) -> None:
        withdraw(self.campaign, self.kwargs["battle"], form.text("reason"))
        self.tell("The report is withdrawn.")
