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
from wyrdhouse.web.odds.query import OddsQuery
from wyrdhouse.web.odds.questions import OddsQuestions, OddsReply
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page


class OddsPage(Page):
    needs = Role.STRANGER
    questions: ClassVar[OddsQuestions]

    def show(self) -> HttpResponse:
        campaign = self.campaign if isinstance(self, CampaignPage) else None
        query, prefix = OddsQuery(self.request.GET, campaign), "odds:" if campaign else "odds:open-"
        reply, status = self._reply(query)
        context = {
            **self.frame(),
            **reply.choices,
            "answer": reply.html,
            "cause": reply.cause,
            "query": query,
            "q": self.request.GET,
            "beside": self.request.GET.getlist("beside"),
            "rulesets": {query.main_ruleset: query.main_ruleset} | query.rulesets,
            "fights_page": self.url(f"{prefix}fights"),
            "tables_page": self.url(f"{prefix}tables"),
        }
        return render(self.request, self.template, context, status=status)

    def _reply(self, query: OddsQuery) -> tuple[OddsReply, HTTPStatus]:
        """Strangers have a worker of their own, which limits their time and their number."""
        campaign, asked = query.campaign, self.questions
        usual = asked.choices(campaign.rules) if campaign else _core_choices(asked)
        if not query.text("ask"):
            return OddsReply(usual), HTTPStatus.OK
        pool = workers.CLUB if self.actor.role > Role.STRANGER else workers.PUBLIC
        try:
            reply = pool.run(asked.reply, query)
        except workers.BusyError as error:
            return OddsReply(usual, cause=str(error)), HTTPStatus.TOO_MANY_REQUESTS
        except InputError as error:
            reply = OddsReply(usual, cause=str(error))
        return reply, HTTPStatus.UNPROCESSABLE_ENTITY if reply.cause else HTTPStatus.OK


@cache
def _core_choices(asked: OddsQuestions) -> Context:
    """Cache the core game's choices, so that a busy server can still show the form."""
    return asked.choices(load_ruleset(Selection()))


class FightsPage(OddsPage):
    template = "odds/fights.html"
    questions = questions.FightQuestions()


class TablesPage(OddsPage):
    template = "odds/tables.html"
    questions = questions.TableQuestions()


class CampaignFightsPage(FightsPage, CampaignPage):
    needs = Role.SPECTATOR


class CampaignTablesPage(TablesPage, CampaignPage):
    needs = Role.SPECTATOR
