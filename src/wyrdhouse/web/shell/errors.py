"""The pages for a request that cannot be answered."""

import sys

from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from wyrdhouse.errors import InputError
from wyrdhouse.web.storage import health


def _page(request: HttpRequest, status: int, heading: str, advice: str) -> HttpResponse:
    context = {"heading": heading, "advice": advice, "can_mend": status == 422}
    return render(request, "shell/error.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Answer in plain text, since a page would need the request that could not be read."""
    if isinstance(exception, DisallowedHost):
        advice = (
            "Wyrdhouse was not started for this address. If you are the organiser, start it again"
            " with --url and the address that people use."
        )
        return HttpResponse(advice, "text/plain", status=400)
    is_large = isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent)
    cause = "That is over the limit on what a form may send" if is_large else "That cannot be read"
    return HttpResponse(f"{cause}. Nothing was changed.", "text/plain", status=400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 403, "The door is barred", str(exception))


def too_many_guesses(request: HttpRequest, minutes: int) -> HttpResponse:
    response = _page(request, 429, "Too many wrong guesses", f"Try again in {minutes} minutes.")
    response["Retry-After"] = minutes * 60
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was changed. Allow cookies for this site, reload the page and try again."
    return _page(request, 403, "That form has expired", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 404, "Only rubble here", "There is no such page, or it is gone.")


def unprocessable(request: HttpRequest, error: InputError) -> HttpResponse:
    """Explain why a page cannot be shown, as when an upgrade has broken its rules."""
    return _page(request, 422, "This page cannot be shown", f"{error}. Nothing was changed.")


def server_error(request: HttpRequest) -> HttpResponse:
    if fault := health.fault_behind(sys.exception()):
        health.report(fault)
        advice = f"{fault.cause}, and nothing was saved. For the organiser: {fault.remedy}"
        return _page(request, 503, "This cannot be done just now", advice)
    advice = "This is a fault in Wyrdhouse. The terminal that runs it has the details."
    return _page(request, 500, "The floor gave way", advice)
