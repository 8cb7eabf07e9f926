"""Who is asking. No other module decides it.

A session holds the keys of the invitations that its browser has accepted, or the organiser's
sign-in. Each key is looked up on every request, so revoking one works at once.
"""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest

from wyrdhouse.app.actors import ORGANISER, STRANGER, Actor
from wyrdhouse.app.store import Invitation
from wyrdhouse.web.connections import WSGI_CONNECTION_KEY, Connection
from wyrdhouse.web.storage.store import DjangoRepository

_KEYS = "keys"
_MARKS_OF_A_PROXY = ("forwarded", "via", "x-forwarded-", "x-real-ip", "x-original-", "cf-")


def identify(request: HttpRequest, campaign_id: str | None) -> Actor:
    """Return who is asking. Outside any campaign, he has the best role that he has in one."""
    if request.user.is_authenticated:
        return ORGANISER
    held = invitations(request)
    actors = [Actor.of(each.member) for each in held if campaign_id in (None, each.campaign.id)]
    if actors:
        return max(actors, key=lambda actor: actor.role)
    return ORGANISER if _is_alone_at_the_machine(request) else STRANGER


def invitations(request: HttpRequest) -> list[Invitation]:
    """Return the invitations that this browser has accepted, unless they are revoked."""
    keys = request.session.get(_KEYS)
    return DjangoRepository().invitations(keys) if keys else []


def accept(request: HttpRequest, invitation: Invitation) -> None:
    """A browser is one person in a campaign, so this replaces any other invitation to it."""
    others = (each for each in invitations(request) if each.campaign != invitation.campaign)
    request.session[_KEYS] = [invitation.key, *(each.key for each in others)]
    request.session.cycle_key()


def _is_alone_at_the_machine(request: HttpRequest) -> bool:
    """Once the server is shared, no address is trusted: a proxy, too, calls from loopback.

    Until then `ALLOWED_HOSTS` holds only this machine's own names.
    """
    return (
        not settings.SHARED_AT
        and ip_address(request.META["REMOTE_ADDR"]).is_loopback
        and not came_by_unknown_proxy(request)
    )


def came_by_unknown_proxy(request: HttpRequest) -> bool:
    """Say whether a server that is not shared has any sign that the request was passed on.

    Left to its defaults, nginx adds no header. An old one speaks HTTP/1.0, as no browser does, and
    a new one shows only in who holds the connection.
    """
    connection: Connection | None = request.META.get(WSGI_CONNECTION_KEY)
    return not settings.SHARED_AT and (
        request.META.get("SERVER_PROTOCOL") == "HTTP/1.0"
        or any(name.lower().startswith(_MARKS_OF_A_PROXY) for name in request.headers)
        or (connection is not None and connection.is_from_a_proxy)
    )
