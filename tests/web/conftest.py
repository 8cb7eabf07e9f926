"""A real database, the real server and a real browser. Django starts when a test first needs it.

Import models and `wyrdhouse.web.storage` inside a test or a fixture, not at the top of its file.
"""

import os
import shutil
import threading
from http import HTTPStatus

import pytest

from tests.support.web import HOST, PHONE, Visitor, invitation, tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.rulesets import select


@pytest.fixture(scope="session")
def _django(tmp_path_factory):
    from django.conf import settings
    from django.test.utils import setup_test_environment

    from wyrdhouse.web.server import start_django

    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop in this thread.
    # Tests empty their database, so they never take the one that `DATABASE_URL` names.
    os.environ["DATABASE_URL"] = os.environ.get("WYRDHOUSE_TEST_DATABASE_URL", "")
    start_django(tmp_path_factory.mktemp("data"))
    setup_test_environment()
    settings.ALLOWED_HOSTS.append(HOST)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # For speed.


@pytest.fixture
def repository(_django):
    """An empty database."""
    from django.core.management import call_command

    from wyrdhouse.web.club import rate_limits
    from wyrdhouse.web.storage.store import DjangoRepository

    call_command("flush", interactive=False, verbosity=0, inhibit_post_migrate=True)
    rate_limits.LINKS._misses.clear()
    rate_limits.PASSWORDS._misses.clear()
    return DjangoRepository()


@pytest.fixture
def start(repository):
    """Start a campaign: `start("buckner")`."""
    return lambda rules="", name="Trial": Campaign.start(repository, ORGANISER, name, select(rules))


@pytest.fixture
def campaign(start):
    return start()


@pytest.fixture
def visitor(repository):
    return Visitor()


@pytest.fixture
def group(campaign, visitor):
    """The builder's page for the one Warrior of a new warband, whose id is `guard`."""
    build = visitor.send("/c/trial/w/new/", "found", list="reikland", name="Guard", how="build").url
    return visitor.send(build, "hire", type="reikland-warrior").url


@pytest.fixture(scope="session")
def _port(_django):
    from wyrdhouse.web.server import listen, port_of

    server = listen(0)
    threading.Thread(target=server.run, daemon=True).start()
    return port_of(server)


@pytest.fixture
def site(_port, repository):
    """The server's address. A browser trusts localhost, but not a club's Wi-Fi, nor this name."""
    return f"http://{HOST}:{_port}"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def new_phone(browser, site):
    """Open a page with cookies of its own. A script error or a server fault fails the test."""
    contexts, faults = [], []

    def is_fault(reply):
        return reply.status >= 500 and reply.status != HTTPStatus.BAD_GATEWAY  # Only a proxy's.

    def open_page(**options):
        contexts.append(browser.new_context(**{"base_url": site, **PHONE, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)  # The server shares this process, and a busy machine.
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda reply: is_fault(reply) and faults.append(reply.url))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def shared(site, monkeypatch):
    """As under `serve --lan`: whoever has not joined or signed in is a stranger."""
    monkeypatch.setattr("django.conf.settings.SHARED_AT", site)


@pytest.fixture
def phone_of(new_phone):
    """A phone that has joined, at the campaign's page: `phone_of(campaign, "Marta", "blades")`."""

    def join(campaign, name, *warbands, plays=True, **options):
        page = new_phone(**options)
        page.goto(invitation(campaign, name, *warbands, plays=plays))
        tap(page, "Join as")
        return page

    return join
