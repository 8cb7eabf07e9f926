"""The form for a new playtest, and the job that it describes."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms

from wyrdhouse.app import playtests
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.job import Job
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.rules import Selection
from wyrdhouse.web.shell.fields import Text, WholeNumber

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
) -> Job:
    """Plan a job from the cleaned form. This compiles every ruleset, so a worker should run it."""

    store, count = campaign.store, asked["count"]
    baseline = store.edition(asked["against"]).selection if asked["against"] else Selection()
    arms = playtests.arms_to_compare(
        lambda rules: [campaign.roster_under(rules, name) for name in warbands],
        working_rules(store.edition().selection).selection,
        working_rules(baseline).selection,
        each_rule=asked["each"],
    )
    if asked["kind"] == "seasons":
        more = {"seasons": count, "games": asked["games"]}
        return playtests.plan_job(SeasonsJob, arms, (), places, seed=seed, **more)
    return playtests.plan_job(BattlesJob, arms, (), places, seed=seed, battles=count)
