"""The indexes and their articles: under a club's rules, or outside a campaign under the game's."""

from functools import cached_property

from django.http import Http404

from wyrdhouse.app.actors import Role
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.render.lookup.articles import article
from wyrdhouse.render.lookup.contents import Article
from wyrdhouse.render.lookup.equipment import usual_price, usual_rarity
from wyrdhouse.render.lookup.index import (
    IndexLine,
    IndexSubject,
    index,
    index_line,
    under_headings,
)
from wyrdhouse.render.lookup.warriors import empty_band, hire_terms, unarmed
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.web.lookup.search import FEW, IndexSearch, asked_filter
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page


@per_ruleset(64)
def _article(rules: Ruleset, line: IndexLine) -> Article:
    return article(rules, load_ruleset(Selection()), line)


@per_ruleset(2048)
def _price_tag(rules: Ruleset, line: IndexLine) -> str:
    if isinstance(entry := line.entry, WarriorType):
        terms = hire_terms(unarmed(empty_band(rules), entry))
        upkeep = f", upkeep {terms.upkeep}" if terms.upkeep else ""
        return f"{terms.cost} gc{upkeep}" if terms.cost or upkeep else entry.paid_with
    if isinstance(entry, Item) and (price := usual_price(rules, entry)):
        return f"{price}, Rare {score}" if (score := usual_rarity(rules, entry)) else str(price)
    return ""


class _LookupPage(Page):
    needs = Role.STRANGER

    @cached_property
    def rules(self) -> Ruleset:
        return self.campaign.rules if isinstance(self, CampaignPage) else load_ruleset(Selection())

    def frame(self) -> Context:
        route = "lookup:index" if isinstance(self, CampaignPage) else "lookup:open-index"
        return {**super().frame(), "rules": self.rules, "look_up": self.url(route)}


class IndexPage(_LookupPage):
    template = "lookup/index.html"

    def context(self) -> Context:
        asked, rules = self.request.GET, self.rules
        subject = next((s for s in IndexSubject if s == asked.get("in")), IndexSubject.LISTS)
        label, kept = f"Search the {subject}", {"in": subject.value}
        search = IndexSearch(index(rules, subject), asked_filter(asked), label, kept)
        groups = {"Found": search.found} if search.wanted else under_headings(search.found)
        return {
            "subject": subject,
            "subjects": list(IndexSubject),
            "search": search,
            "few": FEW,
            "has_not_allowed": any(not x.is_offered and x.price is not None for x in search.lines),
            "groups": [
                (heading, [(line, _price_tag(rules, line)) for line in lines])
                for heading, lines in groups.items()
                if lines
            ],
        }


class ArticlePage(_LookupPage):
    template = "lookup/article.html"

    def context(self) -> Context:
        ref = self.kwargs["ref"]
        if not (self.rules.entry(ref) and (line := index_line(self.rules, ref))):
            raise Http404("these rules have no such list, hireling or item")
        return {"article": _article(self.rules, line), "characteristics": CHARACTERISTICS}


class CampaignIndexPage(IndexPage, CampaignPage):
    needs = Role.SPECTATOR


class CampaignArticlePage(ArticlePage, CampaignPage):
    needs = Role.SPECTATOR
