"""Django escapes a name's markup, but not a bidi override, which would reverse a whole line."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from wyrdhouse.render.text import without_overrides

_View = Callable[[HttpRequest], HttpResponseBase]


def middleware(view: _View) -> _View:
    def respond(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse):
            response.content = without_overrides(response.content.decode())
        return response

    return respond
