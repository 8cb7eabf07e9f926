"""A battle to play back, or to save as one file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils.safestring import SafeString

from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.battle import turns
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.events import Event
from wyrdhouse.playtest.battles import Battles
from wyrdhouse.render.reel import reel_file, reel_html
from wyrdhouse.render.table import Picture
from wyrdhouse.web.games.lobby import GamesPage
from wyrdhouse.web.playtests.pages import DeskPage
from wyrdhouse.web.shell.files import download
from wyrdhouse.web.shell.pages import CampaignPage, Context


class Showing(NamedTuple):
    title: str
    battle: Battle
    events: Sequence[Event]
    more: Context


class _Watch(CampaignPage):
    template = "games/watch.html"

    def showing(self) -> Showing:
        raise NotImplementedError

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if "save" not in request.GET:
            return super().get(request, **kwargs)
        title, battle, events, _ = self.showing()
        return download("battle.html", reel_file(title, Picture.of(battle), events, battle.rules))

    def context(self) -> Context:
        title, battle, events, more = self.showing()
        reel = SafeString(reel_html(Picture.of(battle), events, battle.rules))
        return {"title": title, "reel": reel, **more}


class Replay(_Watch, GamesPage):
    def showing(self) -> Showing:
        game = self.campaign.store.game(self.kwargs["game"])
        reached = self.games.look(game)
        return Showing(game.title, reached.battle, self.games.known(game, reached), {"game": game})


class Trial(_Watch, DeskPage):
    """A playtest keeps no battles. Its seed plays any of them again."""

    def showing(self) -> Showing:
        job = self.desk.get(self.kwargs["number"]).job()
        if not isinstance(job, Battles):
            raise Http404("this playtest is of whole seasons")
        arm, pair = (self.asked_number(name) or 0 for name in ("rules", "pair"))
        trial = job.trial(f"{arm}-{pair}-{(self.asked_number('battle') or 1) - 1}")
        battle = job.begin(trial, watched=True)
        turns.play(battle)
        names = [roster.name for roster in job.arms[0].rosters]
        pairs = [f"{names[first]} against {names[second]}" for first, second in job.pairs]
        picker = {
            "trial": trial,
            "arms": list(enumerate(each.name for each in job.arms)),
            "pairs": list(enumerate(pairs)),
            "battles": job.battles,
        }
        title = f"{scenario_name(battle.rules, battle.progress.scenario)}: {pairs[pair]}"
        return Showing(title, battle, battle.events, picker)
