"""The club's rulebook, to search or to print. It holds only what differs from the base game."""

from functools import cached_property

from django.http import HttpResponse

from wyrdhouse.app.house_rules.rulebook import rulebook
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.render.lookup.index import allowed_in_words
from wyrdhouse.render.rulebook_pdf import rulebook_pdf
from wyrdhouse.rules import Selection
from wyrdhouse.web.picker.pages import long_date
from wyrdhouse.web.shell.files import download, unprintable
from wyrdhouse.web.shell.pages import CampaignPage, Context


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
        words = self.request.GET.get("q", "")
        return {
            "is_coming": bool(self.coming),
            "edition": self.edition,
            "words": words,
            "allowed": allowed_in_words(load_ruleset(self.selection)),
            "chapters": rulebook(self.selection, words),
            "warnings": load_ruleset(self.selection).warnings,
            "unprintable": unprintable(self.campaign),
        }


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
