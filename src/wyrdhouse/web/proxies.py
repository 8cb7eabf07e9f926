"""Telling a proxy on this machine from the person at it. Both connect from loopback."""

import os
import socket
import struct
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import psutil

KNOWN_PROXIES = frozenset(
    {
        *("apache2", "caddy", "envoy", "haproxy", "httpd", "lighttpd", "nginx", "openresty"),
        *("traefik", "varnishd", "cloudflared", "frpc", "ngrok", "socat", "stunnel", "tailscaled"),
    }
)

_NAMES_KEPT_SECONDS = 10
"""A new process is always looked up at once. An old one's id may come to be another's."""
_FIRST_PERSON_ON_MACOS = 501

Address = tuple[str, int]


def is_proxy(connection: socket.socket) -> bool:
    """Say whether a known proxy, or a service's account, holds the connection's other end."""
    try:
        caller, server = connection.getpeername(), connection.getsockname()
    except OSError:  # It has hung up.
        return True
    period = int(time.monotonic() // _NAMES_KEPT_SECONDS)
    proxies = [pid for pid in psutil.pids() if _program(pid, period) in KNOWN_PROXIES]
    if sys.platform == "linux" and (found := _look_up(caller, server)):
        return (
            is_service(found.user)
            or any(_has_open(pid, found) for pid in proxies)
            or not _look_up(caller, server)  # It hung up during the search.
        )
    held = {_holds(pid, caller, server) for pid in proxies}
    if True in held:
        return True
    if sys.platform == "darwin" and None in held and os.geteuid() >= _FIRST_PERSON_ON_MACOS:
        # Another user runs a proxy, and macOS shows the person only his own connections.
        return not any(_holds(pid, caller, server) for pid in psutil.pids())
    return _has_hung_up(connection)  # Or a visitor could escape the look-up by leaving early.


@lru_cache(maxsize=10_000)
def _program(pid: int, period: int) -> str:
    try:
        return psutil.Process(pid).name().lower().removesuffix(".exe")
    except psutil.Error:
        return ""


def _holds(pid: int, caller: Address, server: Address) -> bool | None:
    """Say whether that process is the caller, or return None if the system does not tell."""
    try:
        sockets = psutil.Process(pid).net_connections("tcp")
    except psutil.Error:
        return None
    # An IPv6 socket spells 127.0.0.1 in its own way, so only the ports are compared.
    return any((each.laddr[1:], each.raddr[1:]) == (caller[1:], server[1:]) for each in sockets)


def _has_hung_up(connection: socket.socket) -> bool:
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)


if sys.platform == "linux":
    import pwd

    _SYSTEM_USERS = (range(1, 1000), range(61_184, 65_536))
    """These ids belong to packages, to the services of systemd, and to `nobody`."""
    _NETLINK_SOCK_DIAG, _SOCK_DIAG_BY_FAMILY, _NLM_F_REQUEST = 4, 20, 1
    _ANY = -1

    class _Socket(NamedTuple):
        user: int
        inode: int

    def is_service(user: int) -> bool:
        """Say whether nobody logs in as that user. Root and the server's own user are trusted."""
        if user in (0, os.geteuid()) or str(user) == os.environ.get("SUDO_UID"):
            return False
        with suppress(KeyError):
            if pwd.getpwuid(user).pw_shell.endswith(("/nologin", "/false")):
                return True
        return any(user in each for each in _SYSTEM_USERS)

    def _has_open(pid: int, found: _Socket) -> bool:
        with suppress(OSError):  # The process is another user's, or has ended.
            for file in Path(f"/proc/{pid}/fd").iterdir():
                with suppress(FileNotFoundError):
                    if file.readlink().name == f"socket:[{found.inode}]":
                        return True
        return False

    def _look_up(caller: Address, server: Address) -> _Socket | None:
        """Ask the kernel for the caller's socket, if it is open. See `man 7 sock_diag`.

        psutil cannot name another user, and it reads /proc/net/tcp, which takes milliseconds.
        """
        hosts = socket.inet_aton(caller[0]), socket.inet_aton(server[0])
        question = struct.pack("=BBxxi", socket.AF_INET, socket.IPPROTO_TCP, _ANY)
        question += struct.pack("!HH16s16s4xq", caller[1], server[1], *hosts, _ANY)
        header = struct.pack("=IHH8x", 16 + len(question), _SOCK_DIAG_BY_FAMILY, _NLM_F_REQUEST)
        try:
            with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
                kernel.send(header + question)
                kind, user, inode = struct.unpack_from("=4xH74xII", kernel.recv(4096))
        except (OSError, struct.error):
            return None
        return _Socket(user, inode) if kind == _SOCK_DIAG_BY_FAMILY and inode else None
