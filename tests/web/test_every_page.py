"""The pages of a campaign in full swing: each fits the screen, and passes axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.campaigns import answer, enter, fight, finish
from tests.support.web import invitation

pytestmark = pytest.mark.slow

PAGES = (
    "",
    "battles/",
    "battles/new/",
    "battles/report/?warband=claw&warband=comet&scenario=Ours&setting=street",
    "battles/1/",
    "battles/1/after/blades/",
    "battles/2/after/blades/",
    "record/",
    "record/blades/",
    "rules/",
    "rules/change/",
    "manage/",
    "players/",
    "players/marta/",
    "season/",
    "season/fallen/",
    "season/captives/",
    "season/story/blades/w2/",
    "battles/1/correct/",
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
    campaign = enter(start("buckner,madness,sewers"), "Blades", "Court", "Claw", "Comet")
    blades, court = fight(campaign, "w2")
    answer(blades, [6, 1])
    finish(blades)
    finish(court)
    answer(fight(campaign, "w3", "w4")[0], [2, 2])
    (offer,) = campaign.store.affairs().offers

    link = invitation(campaign, "Marta", "blades")
    page, faults = new_phone(reduced_motion="reduce", **screen), []
    own = (f"/c/trial/{path}" for path in (*PAGES, f"offers/court/{offer.id}/"))
    for address in ("/", "/new/", "/account/", "/backups/", link, *own):
        assert page.goto(address).ok or "nowhere" in address
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > screen["viewport"]["width"]:
            faults.append((address, "too wide"))
        for found in Axe().run(page).response["violations"]:
            faults.append((address, found["id"], found["nodes"][0]["html"]))
    assert not faults
