"""Playing a battle. The server decides everything; the page only shows and asks."""

from typing import cast, get_args

from django.utils.safestring import SafeString

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.games import Span
from wyrdhouse.battle.events import Event
from wyrdhouse.battle.sitting import Reached
from wyrdhouse.errors import InputError
from wyrdhouse.render.reel import account_html, styles
from wyrdhouse.render.table import Picture
from wyrdhouse.render.table.overlay import Overlay
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.web.games.choosing import answer_from, asking
from wyrdhouse.web.games.lobby import GamesPage
from wyrdhouse.web.shell.pages import Context, action
from wyrdhouse.web.shell.posted import Posted

_RECENT = 80


class Play(GamesPage):
    template = "games/play.html"

    def context(self) -> Context:
        games, query = self.games, self.request.GET
        game = self.campaign.store.game(self.kwargs["game"])
        reached, may_play = games.look(game), games.may_play(game)
        battle, events = reached.battle, games.known(game, reached, _RECENT)
        levels = sorted({at.z for at in battle.table.spots})
        asked = asking(reached.question, query, levels) if reached.question and may_play else None
        level = asked.level if asked else levels[0]
        watch = self.url("games:watch", game.number)
        account = account_html(events, battle.rules, lambda rule: f"{watch}#rule-{rule}")
        return {
            "game": game,
            "may_play": may_play,
            "asked": asked,
            "side": battle.sides.get(reached.side or ""),
            "turn": battle.progress.turn,
            "phase": battle.phase,
            "table": SafeString(_drawn(reached, events, asked.overlay if asked else Overlay())),
            "levels": [f"{z:g}" for z in levels],
            "level": f"{level:g}",
            "objectives": asked.overlay.objectives if asked else (),
            "characteristics": CHARACTERISTICS,
            "account": SafeString(styles() + account),
            "secrets": games.secrets_of_side(game, reached) if "secrets" in query else None,
            "not_counted": games.why_not_counted(game, battle) if game.result else None,
        }

    @action(Role.PLAYER)
    def answer(self, form: Posted) -> str:
        self.games.answer(self.kwargs["game"], form.text("moment"), answer_from(form))
        return self.request.path

    @action(Role.PLAYER)
    def hand_over(self, form: Posted) -> str:
        if (span := form.text("span")) not in get_args(Span):
            raise InputError("say how much the bot is to play")
        self.games.leave_to_bot(self.kwargs["game"], form.text("moment"), cast(Span, span))
        return self.request.path

    @action(Role.PLAYER)
    def small_choices(self, form: Posted) -> str:
        self.games.set_asking(self.kwargs["game"], form.text("moment"), form.text("ask") == "yes")
        return self.request.path

    @action(Role.PLAYER)
    def count(self, form: Posted) -> str:
        self.tell(f"It is battle {self.games.count(self.kwargs['game'])} of the campaign.")
        return self.url("campaigns:campaign")


def _drawn(reached: Reached, events: list[Event], overlay: Overlay) -> str:
    """With the marks of this turn and the one before, which is what the enemy has just done."""
    battle = reached.battle
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    recent = events[starts[-2] :] if len(starts) > 1 else events
    tokens = [token for token in battle.tokens() if token.at is not None]
    caption = f"Turn {battle.progress.turn}" if battle.progress.turn else "Deployment"
    picture = Picture.of(battle).with_ground(battle.progress.ground)
    return overlay.over(picture.svg(tokens, recent, caption))
