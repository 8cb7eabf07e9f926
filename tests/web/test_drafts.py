"""What is typed outlasts another form's answer, a poll and Back."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import enter, fight
from tests.support.web import SOON, SlowNetwork, settled, tap
from wyrdhouse.app import members

pytestmark = pytest.mark.slow

RESUMED = "What you entered here is back"


@pytest.fixture
def page(phone, group):
    phone.goto(group)
    phone.get_by_text("Adjust by hand").click()
    return phone


def field(page, name):
    return page.locator(f"#by-hand [name={name}]").first


def warrior(campaign):
    return campaign.store.roster("guard").warriors[-1]


def test_a_typed_profile_outlasts_other_forms_and_then_saves(campaign, page):
    field(page, "WS").fill("5")
    field(page, "experience").fill("3")
    page.get_by_text("Further skill lists").click()
    page.get_by_label("Speed").check()
    field(page, "item").fill("Lantern")
    tap(page, "Add the item")
    tap(page, "One more")
    expect(field(page, "item")).to_have_value("")
    expect(field(page, "WS")).to_have_value("5")
    expect(page.get_by_label("Speed")).to_be_checked()
    expect(field(page, "count")).to_have_value("2")  # Not typed in, so it follows the server.
    tap(page, "Save the numbers")
    saved = warrior(campaign)
    assert (saved.experience, saved.count, saved.skill_lists) == (3, 2, ("speed",))


def test_refused_input_outlasts_another_form(page):
    field(page, "WS").evaluate("each => each.removeAttribute('max')")
    field(page, "WS").fill("99")
    tap(page, "Save the numbers")
    expect(page.locator(".refusal")).to_be_visible()
    tap(page, "One more")
    expect(field(page, "WS")).to_have_value("99")
    expect(field(page, "count")).to_have_value("2")


def test_typing_goes_on_through_a_slow_answer(campaign, page):
    network = SlowNetwork(page)
    field(page, "item").fill("Lantern")
    page.get_by_role("button", name="Add the item").click()
    field(page, "item").fill("")
    field(page, "item").press_sequentially("Ro")
    network.release()
    settled(page)
    page.keyboard.type("pe")
    expect(field(page, "item")).to_have_value("Rope")


def test_a_save_that_waits_behind_ones_own_tap_is_not_taken_for_another_phones(campaign, page):
    network = SlowNetwork(page)
    page.locator(".wares").get_by_role("button", name="Sword").first.click()
    field(page, "experience").fill("3")
    page.get_by_role("button", name="Save the numbers").click()
    network.release()
    settled(page)
    assert warrior(campaign).experience == 3


def test_a_chosen_file_outlasts_another_forms_refusal(campaign, phone):
    phone.goto("/c/trial/w/new/")
    roster = b"name: Filed\nlist: Reikland\n"
    phone.get_by_label("Roster file").set_input_files(
        {"name": "filed.yaml", "mimeType": "text/yaml", "buffer": roster}
    )
    phone.evaluate("document.querySelector('#found').form.noValidate = true")
    tap(phone, "Build it")
    expect(phone.locator(".refusal")).to_be_visible()
    tap(phone, "Upload")
    tap(phone, "Save the warband")
    assert list(campaign.store.rosters()) == ["filed"]


def test_a_poll_leaves_the_typist_alone(campaign, phone):
    phone.goto("/c/trial/players/")
    phone.get_by_label("Name").press_sequentially("Ma")
    with phone.expect_response(lambda reply: reply.status == 200):
        members.invite(campaign, "Jan")
    phone.keyboard.type("rta")
    expect(phone.get_by_label("Name")).to_be_focused()
    phone.get_by_label("Name").blur()
    expect(phone.get_by_role("heading", name="Jan")).to_be_visible(**SOON)
    expect(phone.get_by_label("Name")).to_have_value("Marta")


def test_input_whose_form_is_gone_is_read_back(campaign, phone):
    fight(enter(campaign), "w2", "w3")
    phone.goto("/c/trial/battles/1/after/blades/")
    phone.get_by_text("Type the").click()
    phone.get_by_label("What the dice show").fill("4")
    tap(phone, "Roll for me")
    expect(phone.get_by_text("This was not sent")).to_contain_text("What the dice show “4”")


@pytest.mark.parametrize("way", ["back", "link", "reload"])
def test_input_is_there_on_coming_back(page, group, way):
    field(page, "item").fill("Lantern")
    if way == "reload":
        page.reload()
    else:
        tap(page, "Done")
        page.go_back() if way == "back" else page.goto(group)
    expect(field(page, "item")).to_be_visible()
    expect(field(page, "item")).to_have_value("Lantern")
    expect(page.get_by_text(RESUMED)).to_be_visible()


def test_input_that_came_back_can_be_cleared(page):
    field(page, "WS").fill("5")
    page.reload()
    tap(page, "Clear it")
    expect(field(page, "WS")).to_have_value("3")
    expect(page.get_by_text(RESUMED)).to_be_hidden()


def test_input_that_came_back_does_not_overwrite_another_phones_unasked(
    campaign, phone, visitor, group
):
    build = "/c/trial/w/guard/build/"
    phone.goto(build)
    phone.get_by_text("Adjust by hand").click()
    field(phone, "gold").fill("7")
    visitor.send(build, "treasury", gold=300, wyrdstone=0, battles=0)
    phone.reload()
    tap(phone, "Save the treasury")
    expect(phone.locator(".refusal")).to_contain_text("another phone")
    assert campaign.store.roster("guard").gold == 300
    tap(phone, "Save the treasury")
    assert campaign.store.roster("guard").gold == 7


def test_sent_input_comes_back_by_back_alone(campaign, phone):
    phone.goto("/c/trial/players/")
    phone.get_by_label("Name").fill("Marta")
    tap(phone, "Make the invitation")
    phone.go_back()
    expect(phone.get_by_label("Name")).to_have_value("Marta")
    phone.goto("/c/trial/")
    phone.goto("/c/trial/players/")
    expect(phone.get_by_label("Name")).to_have_value("")


def test_a_password_is_never_stored(phone, campaign):
    phone.goto("/c/trial/")
    tap(phone, "You are the organiser")
    for password in phone.locator("[type=password]").all():
        password.fill("a long secret")
    phone.context.set_offline(True)
    phone.locator("form:has([type=password]) button").click()
    expect(phone.get_by_text("a password cannot wait")).to_be_visible(**SOON)
    phone.context.set_offline(False)
    phone.reload()
    assert "secret" not in phone.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_page_that_safari_restores_catches_up_and_takes_taps(campaign, phone, group):
    """Chromium keeps no such page. A navigation that is answered with 204 leaves one in place."""
    phone.goto("/c/trial/w/guard/build/")
    phone.route("**/build/*/", lambda route: route.fulfill(status=204))
    for hired in (1, 2):
        with phone.expect_response("**/build/*/"):
            phone.locator("button[value=reikland-champion]").click()
        phone.evaluate(
            """for (const type of ["pagehide", "pageshow"])
                dispatchEvent(new PageTransitionEvent(type, {persisted: true}))"""
        )
        expect(phone.locator("a.muster", has_text="Champion")).to_have_count(hired, **SOON)
