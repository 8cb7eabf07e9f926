"""Just what differs from the base game, to search or to print."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from wyrdhouse.app.house_rules.rulebook import rulebook
from wyrdhouse.render.rulebook_pdf import rulebook_pdf
from wyrdhouse.web.shell.files import download, unprintable
from wyrdhouse.web.shell.pages import CampaignPage, Context


class Rulebook(CampaignPage):
    template = "rulebook/rulebook.html"

    def context(self) -> Context:
        words = self.request.GET.get("q", "")
        coming = self.campaign.coming_edition if "coming" in self.request.GET else None
        edition = coming or self.campaign.edition
        return {
            "is_coming": bool(coming),
            "edition": edition,
            "words": words,
            "chapters": rulebook(edition.selection, words),
            "warnings": self.campaign.rules.warnings,
            "unprintable": unprintable(self.campaign),
        }


class Printed(CampaignPage):
    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        book = rulebook(self.campaign.edition.selection)
        printed = rulebook_pdf(self.campaign.name, book)
        return download(f"{self.campaign.id}-rulebook.pdf", printed.pdf)
