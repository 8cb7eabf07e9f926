"""The battles that have been reported."""

from collections.abc import Sequence

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.reports import withdraw
from wyrdhouse.app.battles.withdrawals import Withdrawal, plan_withdrawal
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.web.reports.headlines import Headline, headlines
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted, digest

_PAGE_SIZE = 24


def _fingerprint(plan: Withdrawal) -> str:
    return digest(repr([entry.number for entry in plan.going]))


class BattleListPage(CampaignPage):
    template = "reports/battles.html"
    refreshes = True

    def context(self) -> Context:
        found = headlines(self.campaign, _PAGE_SIZE, self.asked_number("before"))
        oldest = found[-1].battle.number if found else 1
        return {"headlines": found, "older": oldest if oldest > 1 else None}


class BattlePage(CampaignPage):
    template = "reports/battle.html"
    refreshes = True

    def context(self) -> Context:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        headline = Headline(battle, self.campaign.rules_of(battle))
        due = {d.warband for d in self.campaign.store.status().due if d.battle == battle.number}
        return {
            "headline": headline,
            "battle": battle,
            "sides": [(t, headline.account(t.side), t.side.warband in due) for t in headline.sides],
            **(self._withdrawal(battle) if self.actor.organises and not battle.withdrawn else {}),
        }

    def _withdrawal(self, battle: ReportedBattle) -> Context:
        try:
            plan = plan_withdrawal(self.campaign, battle)
        except InputError as error:
            return {"obstacle": str(error)}
        return {
            "withdrawal": plan,
            "going": self._listed(plan.going, battle),
            "staying": self._listed(plan.staying, battle),
            "seen": _fingerprint(plan),
        }

    def _listed(self, entries: Sequence[RecordEntry], battle: ReportedBattle) -> list[Context]:
        """Return the entries that did something. An earlier battle's correction is made again."""
        rosters = self.campaign.store.rosters()
        return [
            {
                "whose": rosters[entry.warband].name,
                "entry": entry,
                "lines": [line for line in entry.lines if line.effects],
                "is_made_again": entry.is_amending and entry.battle != battle.number,
            }
            for entry in entries
            if entry.kind != "step" or any(line.effects for line in entry.lines)
        ]

    @action(Role.ORGANISER)
    def withdraw(self, form: Posted) -> None:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        if "seen" in form and form.text("seen") != _fingerprint(
            plan_withdrawal(self.campaign, battle)
        ):
            raise InputError("more has happened since: look over what will go, and withdraw again")
        withdraw(self.campaign, battle.number, form.text("reason"))
        self.tell("The report is withdrawn.")
