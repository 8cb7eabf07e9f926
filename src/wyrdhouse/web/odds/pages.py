"""Both pages are a form sent by GET, and its answer."""

from functools import cache
from http import HTTPStatus
from typing import ClassVar

from django.http import HttpResponse
from django.shortcuts import render

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Selection
from wyrdhouse.web.odds import questions
from wyrdhouse.web.odds.asking import Asking
from wyrdhouse.web.odds.questions import Questions, Reply
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page


class OddsPage(Page):
    needs = Role.STRANGER
    questions: ClassVar[Questions]

    def show(self) -> HttpResponse:
        campaign = self.campaign if isinstance(self, CampaignPage) else None
        asking, prefix = Asking(self.request.GET, campaign), "odds:" if campaign else "odds:open-"
        reply, status = self._reply(asking)
        context = {
            **self.frame(),
            **reply.choices,
            "answer": reply.html,
            "cause": reply.cause,
            "asking": asking,
            "q": self.request.GET,
            "beside": self.request.GET.getlist("beside"),
            "shelf": {asking.under: asking.under} | asking.shelf,
            "fights_page": self.url(f"{prefix}fights"),
            "tables_page": self.url(f"{prefix}tables"),
        }
        return render(self.request, self.template, context, status=status)

    def _reply(self, asking: Asking) -> tuple[Reply, HTTPStatus]:
        """Strangers have a worker of their own, which limits their time and their number."""
        campaign, asked = asking.campaign, self.questions
        usual = asked.choices(campaign.rules) if campaign else _choices_by_the_book(asked)
        if not asking.text("ask"):
            return Reply(usual), HTTPStatus.OK
        pool = workers.CLUB if self.actor.role > Role.STRANGER else workers.PUBLIC
        try:
            reply = pool.run(asked.reply, asking)
        except workers.BusyError as error:
            return Reply(usual, cause=str(error)), HTTPStatus.TOO_MANY_REQUESTS
        except InputError as error:
            reply = Reply(usual, cause=str(error))
        return reply, HTTPStatus.UNPROCESSABLE_ENTITY if reply.cause else HTTPStatus.OK


@cache
def _choices_by_the_book(asked: Questions) -> Context:
    """They are kept, so that a busy server can still show the form."""
    return asked.choices(load_ruleset(Selection()))


class Fights(OddsPage):
    template = "odds/fights.html"
    questions = questions.Fights()


class Tables(OddsPage):
    template = "odds/tables.html"
    questions = questions.Tables()


class CampaignFights(Fights, CampaignPage):
    needs = Role.SPECTATOR


class CampaignTables(Tables, CampaignPage):
    needs = Role.SPECTATOR
