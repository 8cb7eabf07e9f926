"""Answering with a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_PDF = "application/pdf"
_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "pdf": _PDF,
    "yaml": "application/yaml; charset=utf-8",
}


def download(name: str, content: bytes | str) -> HttpResponse:
    """A PDF opens in the browser, to be printed. Anything else is saved."""
    content_type = _TYPES[name.rpartition(".")[2]]
    disposition = content_disposition_header(content_type != _PDF, name) or ""
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
