from typing import Any

from django.conf import settings
from django.http import FileResponse, Http404, HttpRequest

from wyrdhouse.app import playtests
from wyrdhouse.app.actors import Role
from wyrdhouse.app.playtest_runs import Desk
from wyrdhouse.app.rosters import SAMPLE_PREFIX
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.playtest.battles import Battles
from wyrdhouse.playtest.seasons import Seasons
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.roster import Roster
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted


def desk_of(campaign_id: str) -> Desk:
    return Desk(settings.DATA / "playtests" / campaign_id)


class DeskPage(CampaignPage):
    @property
    def desk(self) -> Desk:
        return desk_of(self.campaign.id)


class Playtests(DeskPage):
    template = "playtests/playtests.html"

    def context(self) -> Context:
        rules, editions = self.campaign.rules, self.campaign.store.editions()
        runs = [(each, each.is_running, each.status) for each in self.desk.all()]
        return {
            "runs": runs,
            "busy": any(is_running for _, is_running, _ in runs),
            "bands": self.campaign.bands(),
            "samples": [(SAMPLE_PREFIX + each.id, each.name) for each in rules.all(LIST)],
            "places": rules.all(SETTINGS),
            "baselines": [
                (0, "The game as printed"),
                *((each.number, f"Our rules, edition {each.number}") for each in editions[-2::-1]),
            ],
            "files": playtests,
        }

    @action(Role.ORGANISER)
    def start(self, form: Posted) -> None:
        store, edition = self.campaign.store, form.number("against", default=0)

        def muster(rules: Ruleset) -> list[Roster]:
            return [self.campaign.roster_or_sample(name, rules) for name in form.several("warband")]

        baseline = store.edition(edition).selection if edition else Selection()
        arms = playtests.arms(muster, store.edition().selection, baseline, each_rule="each" in form)
        count, places = form.number("count", "the number to play", least=1), form.several("place")
        seed = len(self.desk.all())
        if form.text("kind") == "seasons":
            games = form.number("games", "the games in a season", least=1)
            more = {"seasons": count, "games": games}
            self.desk.start(playtests.planned(Seasons, arms, (), places, seed=seed, **more))
        else:
            self.desk.start(playtests.planned(Battles, arms, (), places, seed=seed, battles=count))

    @action(Role.ORGANISER)
    def stop(self, form: Posted) -> None:
        self.desk.get(form.number("number")).stop()

    @action(Role.ORGANISER)
    def resume(self, form: Posted) -> None:
        self.desk.get(form.number("number")).resume()

    @action(Role.ORGANISER)
    def discard(self, form: Posted) -> None:
        self.desk.get(form.number("number")).delete()


class File(DeskPage):
    def get(self, request: HttpRequest, **kwargs: Any) -> FileResponse:
        name = kwargs["name"]
        path = self.desk.get(kwargs["number"]).folder / name
        if name not in (playtests.REPORT, playtests.DATA, playtests.SHEET) or not path.exists():
            raise Http404("this playtest has no such file")
        return FileResponse(path.open("rb"), as_attachment=name != playtests.REPORT)
