"""A tap leaves the page where it was, and acts as often as the player meant."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import edit, enter, fight
from tests.support.web import SOON, SlowNetwork, settled, tap
from wyrdhouse.app import members
from wyrdhouse.warband.effects import Gold

pytestmark = pytest.mark.slow

SEQUENCE = "/c/trial/battles/1/after/blades/"


def models(campaign):
    return campaign.store.roster("guard").warriors[-1].count


def centre(locator):
    locator.evaluate("each => each.scrollIntoView({block: 'center'})")
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_button_stays_under_the_finger(phone, group):
    phone.goto(group)
    for name in ("Sword", "Helmet", "Put back Sword"):
        button = phone.locator(".wares").get_by_role("button", name=name).first
        centre(button)
        before = phone.locator("#shelves").bounding_box()["y"]
        assert phone.evaluate("scrollY") > 100
        tap(phone, button)
        assert phone.locator("#shelves").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_form_far_down_stays_still_though_the_page_grows_above_it(phone, group):
    phone.goto(group)
    phone.get_by_text("Adjust by hand").click()
    phone.locator("[name=item]").fill("Lantern")
    button = phone.get_by_role("button", name="Add the item")
    centre(button)
    before, height = button.bounding_box()["y"], phone.evaluate("document.body.scrollHeight")
    tap(phone, button)
    assert phone.evaluate("document.body.scrollHeight") > height
    assert button.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_fold_that_was_shut_stays_shut(phone, group):
    phone.goto(group)
    phone.get_by_text("Equipment list").click()
    tap(phone, "One more")
    expect(phone.locator("#shelves")).not_to_have_attribute("open", "")


def test_a_refresh_leaves_the_reader_at_his_line(campaign, phone):
    for number in range(12):
        members.invite(campaign, f"Player {number}")
    phone.goto("/c/trial/players/")
    line = phone.get_by_role("heading", name="Player 7")
    before = centre(line)[1]
    members.invite(campaign, "Aaron")
    expect(phone.get_by_role("heading", name="Aaron")).to_be_attached(**SOON)
    box = line.bounding_box()
    assert box["y"] + box["height"] / 2 == pytest.approx(before, abs=2)


@pytest.mark.parametrize("is_slow", [True, False], ids=["slow-server", "quick-server"])
def test_three_quick_taps_on_plus_add_three(campaign, phone, group, is_slow):
    phone.goto(group)
    network, at = SlowNetwork(phone), centre(phone.get_by_role("button", name="One more"))
    network.is_open = not is_slow
    for _ in range(3):
        phone.touchscreen.tap(*at)
    network.release()
    expect(phone.locator("#models")).to_have_text("4", **SOON)
    settled(phone)
    assert models(campaign) == 4


def test_an_answer_waits_for_the_finger_that_is_on_the_button(campaign, phone, group):
    phone.goto(group)
    network, at = SlowNetwork(phone), centre(phone.get_by_role("button", name="One more"))
    phone.clock.set_fixed_time(0)  # However long the server takes, the finger has only just landed.
    phone.mouse.click(*at)
    phone.mouse.down()
    with phone.expect_event("requestfinished", lambda request: request.redirected_from):
        network.release()
    phone.mouse.up()
    expect(phone.locator("#models")).to_have_text("3", **SOON)


def test_a_double_tap_hires_one(campaign, phone, group):
    phone.goto("/c/trial/w/guard/build/")
    network, at = SlowNetwork(phone), centre(phone.locator("button[value=reikland-champion]"))
    phone.touchscreen.tap(*at)
    phone.touchscreen.tap(*at)
    phone.locator("button[value=reikland-champion]").tap()  # And once more, out of impatience.
    network.release()
    phone.wait_for_url("**/build/*/")
    settled(phone)
    types = [each.type for each in campaign.store.roster("guard").warriors]
    assert types.count("reikland-champion") == 1


def test_a_double_tap_does_not_reach_the_button_that_comes_next(campaign, phone):
    fight(enter(campaign), "w2", "w3")
    phone.goto(SEQUENCE)
    at = centre(phone.get_by_role("button", name="Roll for me"))
    phone.evaluate(
        """([x, y]) => document.addEventListener(
            "wyrdhouse:sent", () => (window.under = document.elementFromPoint(x, y).tagName))""",
        at,
    )
    phone.touchscreen.tap(*at)
    assert phone.wait_for_function("window.under").json_value() != "BUTTON"


def test_a_refused_die_keeps_its_field_open(campaign, phone):
    fight(enter(campaign), "w2")
    phone.goto(SEQUENCE)
    phone.get_by_text("Type the").click()
    phone.get_by_label("What the dice show").fill("79")
    tap(phone, phone.get_by_role("button", name="Enter"))
    expect(phone.locator(".refusal")).to_be_in_viewport()
    phone.evaluate("document.getElementById('page').dataset.old = ''")
    edit(campaign, "court", "Found", [Gold(amount=1)])
    phone.wait_for_selector("#page:not([data-old])")
    expect(phone.locator(".refusal")).to_be_visible()
    expect(phone.get_by_label("What the dice show")).to_be_visible()
    expect(phone.get_by_label("What the dice show")).to_have_value("79")
