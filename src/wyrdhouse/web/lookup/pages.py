"""The indexes and their articles: under a club's rules, or outside a campaign under the game's."""

from collections import Counter
from functools import cached_property

from django.http import Http404

from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules.rulebook import club_index
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.render.lookup.articles import article
from wyrdhouse.render.lookup.contents import Article
from wyrdhouse.render.lookup.index import (
    IndexLine,
    IndexSubject,
    index_line,
)
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.web.lookup.groups import by_heading, by_subject
from wyrdhouse.web.lookup.search import IndexSearch, asked_filter, search_of_everything
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page


@per_ruleset(64)
def _article(rules: Ruleset, line: IndexLine) -> Article:
    return article(rules, load_ruleset(Selection()), line)


class _LookupPage(Page):
    needs = Role.STRANGER

    @cached_property
    def selection(self) -> Selection:
        return self.campaign.selection if isinstance(self, CampaignPage) else Selection()

    @property
    def rules(self) -> Ruleset:
        return load_ruleset(self.selection)

    def frame(self) -> Context:
        route = "lookup:index" if isinstance(self, CampaignPage) else "lookup:open-index"
        return {**super().frame(), "rules": self.rules, "look_up": self.url(route)}


class IndexPage(_LookupPage):
    template = "lookup/index.html"

    def context(self) -> Context:
        asked = self.request.GET
        if subject := next((each for each in IndexSubject if each == asked.get("in")), None):
            return self._of_one(subject)
        search = search_of_everything(club_index(self.selection, *IndexSubject), asked)
        return {
            "search": search,
            "groups": by_subject(self.rules, search.found) if search.wanted else (),
            "subjects": Counter(line.subject for line in search.lines).items(),
        }

    def _of_one(self, subject: IndexSubject) -> Context:
        lines, wanted = club_index(self.selection, subject), asked_filter(self.request.GET)
        search = IndexSearch(lines, wanted, f"Search the {subject.label}", {"in": subject.value})
        return {
            "subject": subject,
            "search": search,
            "groups": by_heading(self.rules, search),
            "has_not_allowed": any(not x.is_offered and x.price is not None for x in lines),
        }


class ArticlePage(_LookupPage):
    template = "lookup/article.html"

    def context(self) -> Context:
        ref = self.kwargs["ref"]
        if self.rules.entry(ref):
            line = index_line(self.rules, ref)
        else:
            of_rules = club_index(self.selection, IndexSubject.RULES)
            line = next((each for each in of_rules if each.entry.ref == ref), None)
        if line is None:
            raise Http404("these rules have no such thing to look up")
        return {"article": _article(self.rules, line), "characteristics": CHARACTERISTICS}


class CampaignIndexPage(IndexPage, CampaignPage):
    needs = Role.SPECTATOR


class CampaignArticlePage(ArticlePage, CampaignPage):
    needs = Role.SPECTATOR
