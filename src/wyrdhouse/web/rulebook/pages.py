"""The club's rulebook, to read or to print, with the search of all that the club plays with."""

from dataclasses import replace
from functools import cached_property

from django.http import HttpResponse

from wyrdhouse.app.house_rules.rulebook import club_index, rulebook, warnings_in_words
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.render.lookup.index import IndexLine, IndexSubject, allowed_in_words
from wyrdhouse.render.lookup.rules import rule_ref
from wyrdhouse.render.rulebook import RulebookChapter
from wyrdhouse.render.rulebook_pdf import rulebook_pdf
from wyrdhouse.rules import Selection
from wyrdhouse.web.lookup.groups import by_subject
from wyrdhouse.web.lookup.search import asked_filter, search_of_everything
from wyrdhouse.web.picker.pages import long_date
from wyrdhouse.web.shell.files import download, unprintable
from wyrdhouse.web.shell.pages import CampaignPage, Context

_FEW_RULES = 4
"""So many are shown whole. More are each folded under their titles."""


class _EditionPage(CampaignPage):
    @cached_property
    def coming(self) -> Edition | None:
        """Return the edition that is yet to start, if the address asks for it."""
        return self.campaign.coming_edition if "coming" in self.request.GET else None

    @cached_property
    def edition(self) -> Edition:
        return self.coming or self.campaign.edition

    @property
    def selection(self) -> Selection:
        return working_rules(self.edition.selection).selection


class RulebookPage(_EditionPage):
    template = "rulebook/rulebook.html"

    def context(self) -> Context:
        rules, asked = load_ruleset(self.selection), self.request.GET
        # The look-up pages give today's rules, so the coming rulebook does not lead to them.
        is_wide = asked_filter(asked).words and not self.coming
        lines = club_index(self.selection, *(IndexSubject if is_wide else [IndexSubject.RULES]))
        search = search_of_everything(lines, asked, {"coming": ""} if self.coming else None)
        chapters = self._chapters_among(search.found)
        shown = {rule_ref(each.rule) for chapter in chapters for each in chapter.articles}
        others = (line for line in search.found if line.entry.ref not in shown)
        return {
            "is_coming": bool(self.coming),
            "edition": self.edition,
            "search": search,
            "chapters": chapters,
            "is_short": len(shown) <= _FEW_RULES,
            "groups": by_subject(rules, others) if is_wide else (),
            "subjects": () if self.coming else list(IndexSubject),
            "look_up": self.url("lookup:index"),
            "allowed": allowed_in_words(rules),
            "warnings": warnings_in_words(self.selection) if self.actor.organises else (),
            "unprintable": unprintable(self.campaign),
        }

    def _chapters_among(self, found: list[IndexLine]) -> list[RulebookChapter]:
        refs = {line.entry.ref for line in found}
        return [
            replace(chapter, articles=articles)
            for chapter in rulebook(self.selection)
            if (articles := tuple(each for each in chapter.articles if rule_ref(each.rule) in refs))
        ]


class RulebookPdfPage(_EditionPage):
    def show(self) -> HttpResponse:
        printed = rulebook_pdf(self.campaign.name, rulebook(self.selection), self._dated())
        start = f"-from-{self.coming.starts}" if self.coming else ""
        return download(f"{self.campaign.id}-rulebook{start}.pdf", printed.pdf)

    def _dated(self) -> str:
        edition, waiting = f"Edition {self.edition.number}.", self.campaign.coming_edition
        if not (waiting and waiting.starts):
            return edition
        day = long_date(waiting.starts)
        if self.coming:
            return f"{edition} These rules come into force on {day}."
        return f"{edition} New rules replace these on {day}."
