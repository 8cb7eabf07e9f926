"""Real HTTP to a server on loopback, without a browser."""

import secrets
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode


class Reply(NamedTuple):
    status: int
    text: str


class Wire:
    def __init__(self, port, headers=(), connect=HTTPConnection):
        self._connection = connect("127.0.0.1", port, timeout=60)
        self._headers = dict(headers)
        self.cookies = SimpleCookie({"csrftoken": secrets.token_hex(16)})

    def get(self, path, headers=()):
        return self._ask("GET", path, None, dict(headers))

    def send(self, path, action, /, **fields):
        body = urlencode({"_action": action, "_once": secrets.token_hex(8), **fields}, doseq=True)
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["csrftoken"].value,
        }
        return self._ask("POST", path, body, headers)

    def _ask(self, method, path, body, headers):
        cookie = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        self._connection.request(method, path, body, {**self._headers, **headers, "Cookie": cookie})
        reply = self._connection.getresponse()
        for line in reply.headers.get_all("Set-Cookie", ()):
            self.cookies.load(line)
        return Reply(reply.status, reply.read().decode(errors="replace"))
