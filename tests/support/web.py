"""Ways of using the app in a test."""

import secrets

HOST = "club-laptop.test"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Visitor:
    """Requests without a browser."""

    def __init__(self):
        from django.test import Client

        self.client = Client()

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
        target = page.get_by_role("button", name=target).or_(page.get_by_role("link", name=target))
    page.evaluate("document.getElementById('page').dataset.old = ''")
    target.first.click()
    page.wait_for_selector("#page:not([data-old]):not(.htmx-added)")
    page.wait_for_load_state()
