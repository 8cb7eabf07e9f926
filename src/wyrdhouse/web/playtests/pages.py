from typing import Any

from django.conf import settings
from django.http import FileResponse, Http404, HttpRequest

from wyrdhouse.app import playtests, workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.playtest_runs import PlaytestStore
from wyrdhouse.app.rosters import SAMPLE_PREFIX
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.playtests.form import NewPlaytestForm, planned_job
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted


def playtest_store(campaign_id: str) -> PlaytestStore:
    return PlaytestStore(settings.DATA / "playtests" / campaign_id)


class PlaytestsPage(CampaignPage):
    template = "playtests/playtests.html"

    def context(self) -> Context:
        rules, editions = self.campaign.rules, self.campaign.store.editions()
        runs = [(run, run.is_running, run.status) for run in playtest_store(self.campaign.id).all()]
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

    @slow_action(Role.ORGANISER)
    def start(self, form: Posted) -> Save:
        store = playtest_store(self.campaign.id)
        asked, seed = form.valid(NewPlaytestForm).cleaned_data, len(store.all())
        warbands, places = form.several("warband"), form.several("place")
        store.start(workers.CLUB.run(planned_job, self.campaign, asked, warbands, places, seed))
        return lambda: None  # A playtest is kept in its folder, not in the database.

    @slow_action(Role.ORGANISER)
    def stop(self, form: Posted) -> Save:
        playtest_store(self.campaign.id).get(form.number("number")).stop()
        return lambda: None

    @action(Role.ORGANISER)
    def resume(self, form: Posted) -> None:
        playtest_store(self.campaign.id).get(form.number("number")).resume()

    @slow_action(Role.ORGANISER)
    def discard(self, form: Posted) -> Save:
        playtest_store(self.campaign.id).get(form.number("number")).delete()
        return lambda: None


class PlaytestFilePage(CampaignPage):
    def get(self, request: HttpRequest, **kwargs: Any) -> FileResponse:
        name = kwargs["name"]
        path = playtest_store(self.campaign.id).get(kwargs["number"]).folder / name
        if name not in (playtests.REPORT, playtests.DATA, playtests.SHEET) or not path.exists():
            raise Http404("this playtest has no such file")
        return FileResponse(path.open("rb"), as_attachment=name != playtests.REPORT)
