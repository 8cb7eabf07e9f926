"""The addresses at which other people reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from wyrdhouse.errors import InputError

EVERY_INTERFACE = "0.0.0.0"


def lan_hosts() -> list[str]:
    """Read this machine's addresses from its adapters, which needs no route to the internet."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return likeliest_first(ip for ip in found if isinstance(ip, str))


def likeliest_first(hosts: Iterable[str]) -> list[str]:
    """Routers hand out 192.168 most often; containers and VPNs favour the other private ranges.

    >>> likeliest_first(["127.0.0.1", "172.17.0.1", "10.0.0.7", "169.254.3.3", "192.168.1.20"])
    ['192.168.1.20', '10.0.0.7', '172.17.0.1', '169.254.3.3']
    """

    def unlikeliness(host: str) -> tuple[bool, ...]:
        ip = IPv4Address(host)
        return ip.is_link_local, not ip.is_private, not host.startswith("192."), host[:3] != "10."

    return sorted((host for host in hosts if not IPv4Address(host).is_loopback), key=unlikeliness)


def checked_url(url: str) -> str:
    """Return the scheme and host of a site's address, and refuse anything else.

    >>> checked_url("https://Club.example/")
    'https://club.example'
    """
    invalid = InputError(f"--url takes a site's address, such as https://club.example, not {url!r}")
    try:
        parts = urlsplit(url.lower())
        is_whole_site = parts.hostname and parts.port != 0 and not parts.path.strip("/")
    except ValueError:
        raise invalid from None
    if parts.scheme not in ("http", "https") or not is_whole_site or parts.username:
        raise invalid
    return f"{parts.scheme}://{parts.netloc}"
