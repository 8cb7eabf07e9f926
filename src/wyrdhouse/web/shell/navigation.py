"""The navigation bar, from the `LINKS` of each feature's `urls.py`."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from wyrdhouse.app.actors import Role
from wyrdhouse.web import FEATURES


class NavLink(NamedTuple):
    """A link's `route` takes only the campaign, or nothing if it is not `in_campaign`."""

    label: str
    route: str
    icon: str
    order: int
    needs: Role = Role.SPECTATOR
    in_campaign: bool = True
    is_section: bool = True
    """If this is true, the link is also marked on the pages below its address."""


@cache
def links() -> tuple[NavLink, ...]:
    modules = (import_module(f"wyrdhouse.web.{name}.urls") for name in FEATURES)
    found = (link for module in modules for link in getattr(module, "LINKS", ()))
    return tuple(sorted(found, key=lambda link: link.order))
