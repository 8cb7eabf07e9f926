"""Ways of using the app in a test."""

import re
import secrets
from io import BytesIO

from pypdf import PdfReader

from wyrdhouse.app import members

HOST = "club-laptop.test"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SOON = {"timeout": 30_000}
"""For `expect`, on a busy machine."""
MARK_AS_OLD = """() => {
  const mark = () => (document.getElementById("page").dataset.old = "");
  const stop = () => document.removeEventListener("wyrdhouse:refreshed", mark);
  document.addEventListener("wyrdhouse:refreshed", mark);
  document.addEventListener("wyrdhouse:answered", stop, { once: true });
  mark();
}"""
"""A poll may renew the page before a tap is answered, and must not pass for the answer."""


def invitation(campaign, name, *warbands, plays=True):
    """Invite somebody, and give him those warbands. Returns the path of his link."""
    member = members.invite(campaign, name, plays)
    for warband in warbands:
        members.give(campaign, warband, member.id)
    return f"/join/{campaign.store.keys()[member.id]}/"


class Visitor:
    """Requests without a browser: the organiser's, unless he joins or the server is `shared`."""

    def __init__(self, **options):
        from django.test import Client

        self.client = Client(**options)

    @classmethod
    def joined(cls, campaign, name, *warbands, plays=True):
        visitor, link = cls(), invitation(campaign, name, *warbands, plays=plays)
        assert visitor.send(link, "join").status_code == 303
        return visitor

    @classmethod
    def signed_in(cls):
        from wyrdhouse.web.club.organiser import sign_in_path

        visitor = cls()
        assert visitor.send(sign_in_path(), "claim").status_code == 303
        return visitor

    def read(self, address):
        response = self.client.get(address)
        assert response.status_code == 200
        return response.text

    def send(self, address, action, /, **fields):
        """Post one of a page's forms. The status is 303 if it acted, and 422 if it was refused."""
        sent = {"_action": action, "_once": secrets.token_hex(8), **fields}
        return self.client.post(address, sent)


def tap(page, target):
    """Tap a locator, or the button or link with that name, and wait for the page that answers."""
    if isinstance(target, str):
        folded = page.locator(
            ".more:not([open]):visible a", has_text=re.compile(f"^{re.escape(target)}$")
        )
        if folded.count():
            page.locator(".more summary").click()
        target = page.get_by_role("button", name=target).or_(page.get_by_role("link", name=target))
    page.evaluate(MARK_AS_OLD)
    target.first.click()
    page.wait_for_selector("#page:not([data-old])")
    page.wait_for_load_state()


def settled(page):
    """Wait until the server has answered every tap that this phone has made."""
    page.wait_for_function(
        "JSON.parse(localStorage.getItem('wyrdhouse:outbox') ?? '[]').every(tap => tap.cause)"
    )


class SlowNetwork:
    """Holds a page's posts back, until `release`. Its other requests pass."""

    def __init__(self, page):
        self.held, self.is_open = [], False
        page.route("**/c/**", self._meet)

    def _meet(self, route):
        if route.request.method == "POST" and not self.is_open:
            self.held.append(route)
        else:
            route.fallback()

    def release(self):
        self.is_open = True
        for route in self.held:
            route.fallback()


def printed(phone):
    """The text of the PDF that the page offers, in small letters."""
    link = phone.get_by_role("link", name="Print the roster")
    pdf = link.evaluate("async a => [...new Uint8Array(await (await fetch(a)).arrayBuffer())]")
    return " ".join(page.extract_text() for page in PdfReader(BytesIO(bytes(pdf))).pages).lower()
