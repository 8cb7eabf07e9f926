"""Playing a battle. The server decides everything; the page only shows and asks."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar, cast, get_args

from django.http import QueryDict
from django.utils.safestring import SafeString

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles import counting
from wyrdhouse.app.battles.games import Games, PlayedGame, Span
from wyrdhouse.battle.log import LogEntry
from wyrdhouse.battle.saved import ResumedBattle
from wyrdhouse.campaign.archive import SavedGame
from wyrdhouse.errors import InputError
from wyrdhouse.render.playback import account_html, styles
from wyrdhouse.render.table import Picture
from wyrdhouse.render.table.overlay import Overlay
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.web.games.choosing import answer_from, question_panel
from wyrdhouse.web.games.lobby import GamesPage
from wyrdhouse.web.shell.pages import Context, Save, slow_action
from wyrdhouse.web.shell.posted import Posted, digest

T = TypeVar("T")

_RECENT = 80


class PlayPage(GamesPage):
    """A worker draws it, as one plays it, so the server never has to build a board."""

    template = "games/play.html"

    @cached_property
    def game(self) -> SavedGame:
        return self.campaign.store.game(self.kwargs["game"])

    @cached_property
    def obstacle(self) -> str | None:
        return counting.obstacle_to(self.campaign, self.game)

    def revision(self) -> str:
        """It follows only whether it can count: its own player makes every other change."""
        return digest(f"{self.game.counted_as} {self.obstacle}")

    def context(self) -> Context:
        watch = self.url("games:watch", self.game.number)
        return {
            **workers.CLUB.run(_table, self.games, self.game, self.request.GET, watch),
            "game": self.game,
            "may_play": self.games.may_play(self.game),
            "may_count": counting.may_count(self.campaign, self.game),
            "obstacle": self.obstacle,
            "characteristics": CHARACTERISTICS,
        }

    def _play(self, half: Callable[[int, str, T], PlayedGame], form: Posted, given: T) -> Save:
        played = workers.CLUB.run(half, self.kwargs["game"], form.text("moment"), given)

        def save() -> str:
            self.games.save(played)
            return self.request.path

        return save

    @slow_action(Role.PLAYER)
    def answer(self, form: Posted) -> Save:
        return self._play(self.games.after_answer, form, answer_from(form))

    @slow_action(Role.PLAYER)
    def hand_over(self, form: Posted) -> Save:
        if (span := form.text("span")) not in get_args(Span):
            raise InputError("say how much the bot is to play")
        return self._play(self.games.after_bot, form, cast(Span, span))

    @slow_action(Role.PLAYER)
    def small_choices(self, form: Posted) -> Save:
        return self._play(self.games.after_setting_asks, form, form.text("ask") == "yes")

    @slow_action(Role.PLAYER)
    def count(self, form: Posted) -> Save:
        game, report = workers.CLUB.run(self.games.report, self.kwargs["game"])

        def save() -> str:
            self.tell(f"It is battle {self.games.file(game, report)} of the campaign.")
            return self.url("campaigns:campaign")

        return save


def _table(games: Games, game: SavedGame, query: QueryDict, watch: str) -> Context:
    resumed = games.look(game)
    battle, events = resumed.battle, games.known(game, resumed, _RECENT)
    levels = sorted({at.z for at in battle.table.spots})
    asked, overlay = None, Overlay()
    if resumed.question and games.may_play(game):
        asked, overlay = question_panel(resumed.question, query, levels)
    account = account_html(events, battle.rules, lambda rule: f"{watch}#rule-{rule}")
    return {
        "asked": asked,
        "side": battle.sides[resumed.side].name if resumed.side else "",
        "turn": battle.progress.turn,
        "phase": battle.log.phase,
        "table": SafeString(_drawn(resumed, events, overlay)),
        "levels": [f"{z:g}" for z in levels],
        "level": f"{asked.level if asked else levels[0]:g}",
        "aims": [objective.text for objective in overlay.objectives],
        "account": SafeString(styles() + account),
        "secrets": games.secrets_of_side(game, resumed) if "secrets" in query else None,
    }


def _drawn(resumed: ResumedBattle, events: list[LogEntry], overlay: Overlay) -> str:
    """Draw the table with the marks of this turn and the last, which show what the enemy did."""
    battle = resumed.battle
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    recent = events[starts[-2] :] if len(starts) > 1 else events
    tokens = [token for token in battle.tokens() if token.at is not None]
    caption = f"Turn {battle.progress.turn}" if battle.progress.turn else "Deployment"
    picture = Picture.of(battle).with_ground(battle.progress.ground)
    return overlay.over(picture.svg(tokens, recent, caption))
