"""Answering with a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from wyrdhouse.app.campaigns import Campaign

_PDF = "application/pdf"
_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "pdf": _PDF,
    "yaml": "application/yaml; charset=utf-8",
}


def download(name: str, content: bytes | str) -> HttpResponse:
    """Answer with a file. A PDF opens in the browser, to be printed, and any other is saved."""
    content_type = _TYPES[name.rpartition(".")[2]]
    disposition = content_disposition_header(content_type != _PDF, name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def unprintable(campaign: Campaign, *texts: str) -> list[str]:
    """List the letters that a PDF cannot print in the texts, the campaign's name or its packs."""
    text = " ".join((*texts, campaign.name, *campaign.edition.selection.club_packs.values()))
    if text.isascii():  # The fonts are slow to load.
        return []
    from wyrdhouse.render import paper

    return paper.unprintable(text)
