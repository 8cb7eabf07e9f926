"""The short form, on which a battle is reported without the tracker."""

from functools import cached_property
from urllib.parse import urlencode

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.reports import FEWEST_SIDES, Meeting, check_free, file_report
from wyrdhouse.app.campaigns import LONGEST_NAME
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.web.reports.sheet import ReportForm
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted


class Muster(CampaignPage):
    """The first half of a report: who fought, and what."""

    template = "reports/muster.html"
    needs = Role.PLAYER

    def context(self) -> Context:
        rules = self.campaign.rules
        busy = {due.warband for due in self.campaign.store.affairs().due}
        rosters = [band.roster for band in self.campaign.bands()]
        free = [roster for roster in rosters if roster.id not in busy]
        return {
            "free": free,
            "busy": [roster for roster in rosters if roster.id in busy],
            "can_fight": len(free) >= FEWEST_SIDES,
            "all_fought": len(free) == FEWEST_SIDES,
            "scenarios": {
                **{scenario.id: scenario.name for scenario in rules.all(SCENARIOS)},
                "": "One of our own…",
            },
            "settings": rules.all(SETTINGS),
        }

    @action(Role.PLAYER)
    def muster(self, form: Posted) -> str:
        own = form.text("own", "the scenario's name", LONGEST_NAME)
        scenario, setting = form.text("scenario") or own, form.text("setting")
        warbands = form.several("warband")
        Meeting.of(self.campaign, warbands, scenario, setting)
        check_free(self.campaign, warbands)
        query = urlencode({"warband": warbands, "scenario": scenario, "setting": setting}, True)
        return f"{self.url('reports:report')}?{query}"


class Report(CampaignPage):
    """The second half: what happened. Its address names the meeting."""

    template = "reports/report.html"
    needs = Role.PLAYER

    @cached_property
    def meeting(self) -> Meeting:
        query = self.request.GET
        scenario, setting = query.get("scenario", "")[:LONGEST_NAME], query.get("setting", "")
        return Meeting.of(self.campaign, query.getlist("warband"), scenario, setting)

    def context(self) -> Context:
        return {"meeting": self.meeting, "report_form": ReportForm.blank(self.meeting)}

    @action(Role.PLAYER)
    def file(self, form: Posted) -> str:
        battle = file_report(self.campaign, ReportForm.blank(self.meeting).read(form))
        return self.url("reports:battle", battle.number)
