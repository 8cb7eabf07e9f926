"""The campaign's games, and setting up another."""

from functools import cached_property

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.rosters import SAMPLE_PREFIX
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.battle.report import DEFAULT_SCENARIO
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.rules import Selection
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_SHOWN = 30
_SEATS = ("first", "second")


class GamesPage(CampaignPage):
    @cached_property
    def games(self) -> Games:
        return Games(self.campaign)


class Lobby(GamesPage):
    template = "games/lobby.html"

    def context(self) -> Context:
        rules = self.campaign.rules
        warbands = [(band.roster.id, band.roster.name) for band in self.campaign.bands()]
        warbands += [(SAMPLE_PREFIX + each.id, f"Sample: {each.name}") for each in rules.all(LIST)]
        latest = self.campaign.store.games(last=_SHOWN)
        return {
            "games": [(game, self.games.may_play(game)) for game in reversed(latest)],
            "warbands": warbands,
            "seats": list(zip(_SEATS, (name for name, _ in warbands), strict=False)),
            "scenarios": [(each.id, each.name) for each in rules.all(SCENARIOS)],
            "usual_scenario": DEFAULT_SCENARIO,
            "places": [(each.id, each.name) for each in rules.all(SETTINGS)],
        }

    @action(Role.PLAYER)
    def begin(self, form: Posted) -> str:
        selection = self.campaign.edition.selection
        if other := form.text("rules"):
            words = tuple(word.strip() for word in other.split(",") if word.strip())
            selection = Selection(rules=words, prefer=tuple(w for w in words[:1] if w[0] != "-"))
        rules = load_ruleset(selection)
        game = self.games.begin(
            selection,
            [self.campaign.roster_or_sample(form.required(seat), rules) for seat in _SEATS],
            rules.get(SCENARIOS, form.required("scenario")).id,
            form.required("place"),
            [form.text(f"{seat}-player") == "person" for seat in _SEATS],
        )
        return self.url("games:play" if game.people else "games:watch", game.number)

    @action(Role.PLAYER)
    def discard(self, form: Posted) -> None:
        self.games.delete(form.number("game"))
