"""Who is asking. No other module decides it."""

from django.http import HttpRequest

from wyrdhouse.app.actors import ORGANISER, Actor


def identify(request: HttpRequest, campaign_id: str | None) -> Actor:
    """The server listens on loopback only, so whoever reaches it is at the organiser's machine."""
    return ORGANISER
