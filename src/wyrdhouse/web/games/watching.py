"""A battle to play back, or to save as one file."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.http import HttpResponse
from django.utils.safestring import SafeString

from wyrdhouse.app import workers
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.app.playtest_runs import Playtest
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.battle import turns
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.log import LogEntry
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.render.playback import playback_file, playback_html
from wyrdhouse.render.table import Picture
from wyrdhouse.web.playtests.pages import playtest_store
from wyrdhouse.web.shell.files import download
from wyrdhouse.web.shell.pages import CampaignPage, Context


class Playback(NamedTuple):
    title: str
    battle: Battle
    events: Sequence[LogEntry]
    more: Context


class _Watch(CampaignPage):
    template = "games/watch.html"

    def playback(self) -> Callable[[], Playback]:
        """A worker calls it, so it must pickle."""
        raise NotImplementedError

    def show(self) -> HttpResponse:
        if "save" not in self.request.GET:
            return super().show()
        return download("battle.html", workers.CLUB.run(_as_file, self.playback()))

    def context(self) -> Context:
        return workers.CLUB.run(_as_page, self.playback())


def _as_file(load: Callable[[], Playback]) -> str:
    title, battle, events, _ = load()
    return playback_file(title, Picture.of(battle), events, battle.rules)


def _as_page(load: Callable[[], Playback]) -> Context:
    title, battle, events, more = load()
    playback = SafeString(playback_html(Picture.of(battle), events, battle.rules))
    return {"title": title, "playback": playback, **more}


class WatchPage(_Watch):
    def playback(self) -> Callable[[], Playback]:
        return partial(_replay, Games(self.campaign), self.kwargs["game"])


def _replay(games: Games, number: int) -> Playback:
    game = games.campaign.store.game(number)
    resumed = games.look(game)
    return Playback(game.title, resumed.battle, games.known(game, resumed), {"game": game})


class PlaytestBattlePage(_Watch):
    """A playtest keeps no battles. Its seed plays any of them again."""

    def playback(self) -> Callable[[], Playback]:
        arm, pair = (self.asked_number(name) or 0 for name in ("rules", "pair"))
        number = (self.asked_number("battle") or 1) - 1
        playtest = playtest_store(self.campaign.id).get(self.kwargs["number"])
        return partial(_trial, playtest, arm, pair, number)


def _trial(playtest: Playtest, arm: int, pair: int, number: int) -> Playback:
    job = playtest.job()
    if not isinstance(job, BattlesJob):
        raise NotFoundError("this playtest is of whole seasons")
    trial = job.battle_id(f"{arm}-{pair}-{number}")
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
    return Playback(title, battle, battle.log.entries, picker)
