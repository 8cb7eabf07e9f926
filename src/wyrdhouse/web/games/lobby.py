"""The campaign's games, and setting up another."""

from collections.abc import Sequence
from functools import cached_property

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles import counting
from wyrdhouse.app.battles.games import Games, GameSetup, PlayedGame
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.battle.report import DEFAULT_SCENARIO
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign.scenario_choice import played_scenarios
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset
from wyrdhouse.web.lookup.options import sample_options
from wyrdhouse.web.scenarios.options import scenario_options
from wyrdhouse.web.shell.fields import LONGEST_TEXT
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted

_SEATS = {"first": "person", "second": "bot"}
"""It gives each seat with who usually plays it."""


class GamesPage(CampaignPage):
    @cached_property
    def games(self) -> Games:
        return Games(self.campaign)


class LobbyPage(GamesPage):
    """As its form is filled in, it asks for itself with those values, to say what they lead to."""

    template = "games/lobby.html"

    def context(self) -> Context:
        latest = self.campaign.store.games(last=counting.LATEST_GAMES)
        return {
            "games": [(game, self.games.may_play(game)) for game in reversed(latest)],
            **(self._new_game() if self.actor.plays else {}),
        }

    def _picked(self, name: str, usual: str = "") -> str:
        sent = self.request.POST if self.refusal else self.request.GET
        return sent.get(name, "").replace("\0", "").strip()[:LONGEST_TEXT] or usual

    def _new_game(self) -> Context:
        rules, engaged = self.campaign.rules, counting.engaged(self.campaign)
        own = {
            band.roster.id: band.roster.name + " (busy)" * (band.roster.id in engaged)
            for band in self.campaign.bands()
        }
        samples = sample_options(rules, "Sample: ")
        warbands = [*own, *(each for group in samples.values() for each in group)]
        seats = [
            (seat, self._picked(seat, warband), self._picked(f"{seat}-player", player) == "person")
            for (seat, player), warband in zip(_SEATS.items(), warbands, strict=False)
        ]
        played = [each.id for each in played_scenarios(rules) if not each.tabletop_only]
        usual_scenario = DEFAULT_SCENARIO if DEFAULT_SCENARIO in played or not played else played[0]
        setup = GameSetup(
            self.campaign,
            tuple(warband for _, warband, _ in seats),
            self._picked("scenario", usual_scenario),
            self._picked("rules"),
            self._picked("place"),
        )
        shown: dict[str, object] = {"warbands": own | samples, "seats": seats, "setup": setup}
        try:
            rules = setup.rules
            shown["chosen"] = setup.chosen_scenario()
            shown |= {"setting": setup.setting(), "obstacle": setup.obstacle()}
            shown["lacking"] = setup.lacking() if setup.other_rules else ()
        except (InputError, NotFoundError) as error:
            shown["problem"] = "" if self.refusal else str(error)
        listed = self.request.GET.get("listed", setup.other_rules)
        ground, usual = map(_scenarios_and_places, (rules, self.campaign.rules))
        is_new = listed != setup.other_rules and ground != usual
        return {**shown, **ground, "has_other_ground": is_new}

    @slow_action(Role.PLAYER)
    def begin(self, form: Posted) -> Save:
        setup = GameSetup(
            self.campaign,
            tuple(map(form.required, _SEATS)),
            form.required("scenario"),
            form.text("rules"),
            form.text("place"),
        )
        is_person = [form.text(f"{seat}-player") == "person" for seat in _SEATS]
        played = workers.CLUB.run(_opening, setup, is_person)
        route = "games:play" if played.game.people else "games:watch"
        return lambda: self.url(route, self.games.save(played).number)

    @action(Role.PLAYER)
    def discard(self, form: Posted) -> None:
        self.games.delete(form.number("game"))


def _scenarios_and_places(rules: Ruleset) -> Context:
    return {
        "scenarios": scenario_options(rules, len(_SEATS), simulated=True),
        "places": [(each.id, each.name) for each in rules.all(SETTINGS)],
    }


def _opening(setup: GameSetup, is_person: Sequence[bool]) -> PlayedGame:
    scenario = setup.chosen_scenario().id
    games = Games(setup.campaign)
    return games.opening(setup.selection, setup.rosters(), scenario, setup.setting().id, is_person)
