"""A campaign's playtests, and the form for a new one."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.conf import settings
from django.http import FileResponse, Http404, HttpRequest

from wyrdhouse.app import playtests, workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.house_rules.allowing import allowing_as
from wyrdhouse.app.playtest_runs import PlaytestStore
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.job import Job
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.rules import Selection
from wyrdhouse.web.lookup.options import sample_options
from wyrdhouse.web.scenarios.options import scenario_options
from wyrdhouse.web.shell.fields import Text, WholeNumber
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted

_USUAL_GAMES = 10


class NewPlaytestForm(forms.Form):
    against = WholeNumber("the rules to compare with", default=0, least=0)
    """This is the number of an edition, or 0 for the game as printed."""
    kind = Text("what they play")
    count = WholeNumber("the number to play", least=1)
    games = WholeNumber("the games in a season", default=_USUAL_GAMES, least=1)
    each = forms.BooleanField(required=False)


def planned_job(
    campaign: Campaign,
    asked: Mapping[str, Any],
    warbands: Sequence[str],
    places: Sequence[str],
    seed: int,
    scenarios: Sequence[str] = (),
) -> Job:
    """Plan a job from the cleaned form. This compiles every ruleset, so a worker should run it."""

    store, count = campaign.store, asked["count"]
    printed = allowing_as(Selection(), store.edition().selection)
    baseline = store.edition(asked["against"]).selection if asked["against"] else printed
    arms = playtests.arms_to_compare(
        lambda rules: [campaign.roster_under(rules, name) for name in warbands],
        working_rules(store.edition().selection).selection,
        working_rules(baseline).selection,
        each_rule=asked["each"],
    )
    if asked["kind"] == "seasons":
        more = {"seasons": count, "games": asked["games"]}
        return playtests.plan_job(SeasonsJob, arms, scenarios, places, seed=seed, **more)
    return playtests.plan_job(BattlesJob, arms, scenarios, places, seed=seed, battles=count)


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
            "samples": sample_options(rules),
            "scenarios": scenario_options(rules, simulated=True),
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
        scenarios = list(filter(None, form.several("scenario")))
        plan = (self.campaign, asked, warbands, places, seed, scenarios)
        store.start(workers.CLUB.run(planned_job, *plan))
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
