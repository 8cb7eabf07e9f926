"""Every page in the URL table, in a campaign in full swing: each fits, and passes axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.campaigns import answer, fight, finish
from tests.support.routes import World, routes
from tests.support.web import invitation
from wyrdhouse.app.rosters import sample

pytestmark = pytest.mark.slow

FURTHER_STATES = (
    "battles/report/?warband=claw&warband=comet&scenario=Ours&setting=street",
    "battles/2/after/claw/",
    "nowhere/",
)


@pytest.mark.parametrize(
    "screen",
    [
        {"color_scheme": "light", "viewport": {"width": 320, "height": 640}},
        {"color_scheme": "dark", "viewport": {"width": 1280, "height": 800}, "is_mobile": False},
    ],
    ids=["small-phone-by-day", "desktop-by-night"],
)
def test_every_page_fits_and_is_accessible(start, new_phone, screen):
    from wyrdhouse.web.club.organiser import sign_in_path

    world = World(start, "buckner,madness,sewers")
    claw, comet = fight(world.campaign, "w2", winner="claw", loser="comet")
    answer(claw, [1, 1])
    finish(claw)
    finish(comet)
    addresses = [
        *(world.address(route) for route in routes() if world.html(route)),
        *(f"/c/trial/{path}" for path in FURTHER_STATES),
        invitation(world.campaign, "Newcomer"),
        sign_in_path(),
    ]

    page, faults = new_phone(reduced_motion="reduce", **screen), []
    for address in addresses:
        assert page.goto(address).ok or "nowhere" in address
        page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > screen["viewport"]["width"]:
            faults.append((address, "too wide"))
        for found in Axe().run(page).response["violations"]:
            faults.append((address, found["id"], found["nodes"][0]["html"]))
    assert not faults


def test_a_long_unbroken_name_stretches_no_page(start, phone, monkeypatch):
    def long_named(*source):
        roster = sample(*source)
        return roster.but(warriors=tuple(each.but(name="W" * 200) for each in roster.warriors))

    monkeypatch.setattr("tests.support.campaigns.sample", long_named)
    world = World(start)
    world.campaign.rename("W" * 80)
    for roster in world.campaign.store.rosters().values():
        world.campaign.store.save_roster(roster.but(name="W" * 200))
    too_wide = []
    for address in [world.address(route) for route in routes() if world.html(route)]:
        assert phone.goto(address).ok
        phone.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
        if phone.evaluate("document.documentElement.scrollWidth") > 390:
            too_wide.append(address)
    assert not too_wide
