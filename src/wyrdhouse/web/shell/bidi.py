"""Django escapes a name's markup, but not a bidi override, which would reverse a whole line."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from wyrdhouse.render.text import without_overrides


class BidiMiddleware(MiddlewareMixin):
    def process_response(self, _: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse):
            response.content = without_overrides(response.content.decode())
        return response
