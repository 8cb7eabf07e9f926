"""A tap that the server does not answer waits on the phone, and is sent once."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import enter
from tests.support.web import SOON, Visitor, settled
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.battle.tracker import taps

pytestmark = pytest.mark.slow

TRACK = "/c/trial/tonight/1/track/"


@pytest.fixture
def tracker(campaign, phone):
    pairings.arrange(enter(campaign, "Blades", "Claw"), ("blades", "claw"))
    pairings.set_scene(campaign, 1, "street", "skirmish")
    tracking.begin(campaign, 1, {})
    place = taps.place_of(campaign.store.fixture(1).log.table(campaign.rules))
    tracking.tap(campaign, 1, taps.NextPhaseTap(place=place, to_next_turn=True))
    phone.goto(TRACK)
    return phone


def report(page, model, deed):
    page.locator(f".tile[data-model={model}]").tap()
    page.locator(".sheets").get_by_role("button", name=deed).tap()


def reported(campaign):
    """The deeds that the server has, oldest first."""
    done = (each.tap for each in campaign.store.fixture(1).log.taps)
    return [(each.model, each.deed) for each in done if isinstance(each, taps.ButtonTap)]


def on_posts(page, handle):
    page.route("**/c/**", lambda r: handle(r) if r.request.method == "POST" else r.fallback())


def waiting(page):
    return page.get_by_role("alert").filter(has_text="waiting to be sent")


def test_taps_made_offline_are_shown_and_then_sent_once_in_order(campaign, tracker):
    tracker.context.set_offline(True)
    for model, deed in [("a2", "Stunned"), ("a2", "Stunned"), *[("b2", "Took a critical")] * 2]:
        report(tracker, model, deed)
    report(tracker, "a2", "Out of action")
    expect(waiting(tracker)).to_contain_text("4 waiting", **SOON)
    expect(waiting(tracker)).to_contain_text("Otto: Stunned")
    assert reported(campaign) == []
    tracker.context.set_offline(False)
    settled(tracker)
    critical = ("b2", "critical")
    assert reported(campaign) == [("a2", "stunned"), critical, critical, ("a2", "out-of-action")]
    expect(tracker.locator(".tile[data-model=a2]")).to_contain_text("Out of action")
    expect(tracker.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("way", ["reload", "another page", "another tab"])
def test_a_waiting_tap_outlasts_its_page(campaign, tracker, way):
    on_posts(tracker, lambda route: route.abort())
    report(tracker, "a2", "Stunned")
    report(tracker, "b2", "Stunned")
    tracker.goto(TRACK if way == "reload" else "/c/trial/")
    expect(waiting(tracker)).to_contain_text("2 waiting", **SOON)
    if way == "another tab":
        tracker.close()
        tracker = tracker.context.new_page()
        tracker.goto("/c/trial/")
    tracker.unroute("**/c/**")
    settled(tracker)
    assert reported(campaign) == [("a2", "stunned"), ("b2", "stunned")]
    assert tracker.url.endswith(TRACK if way == "reload" else "/c/trial/")


def test_two_open_tabs_send_a_tap_once(campaign, tracker):
    other = tracker.context.new_page()
    other.goto(TRACK)
    tracker.context.set_offline(True)
    report(tracker, "b2", "Took a critical")
    tracker.context.set_offline(False)
    for page in (tracker, other):
        settled(page)
        expect(page.locator(".tile[data-model=b2]")).to_contain_text("Critical ×1", **SOON)
    assert reported(campaign) == [("b2", "critical")]


def test_a_waiting_tap_that_is_refused_is_named_and_the_rest_go_on(campaign, tracker):
    tracker.context.set_offline(True)
    report(tracker, "a2", "Stunned")
    report(tracker, "b2", "Stunned")
    tracking.tap(campaign, 1, taps.ButtonTap(model="a2", deed="out-of-action"))
    tracker.context.set_offline(False)
    settled(tracker)
    assert reported(campaign) == [("a2", "out-of-action"), ("b2", "stunned")]
    tracker.reload()
    expect(tracker.get_by_role("alert")).to_contain_text("Not done: Otto: Stunned.")
    tracker.get_by_role("button", name="OK", exact=True).tap()
    expect(tracker.get_by_role("alert")).to_have_count(0)


def test_a_waiting_tap_can_be_cancelled(campaign, tracker):
    tracker.context.set_offline(True)
    report(tracker, "a2", "Stunned")
    report(tracker, "b2", "Stunned")
    tracker.get_by_role("button", name="Cancel last").tap()
    tracker.context.set_offline(False)
    settled(tracker)
    assert reported(campaign) == [("a2", "stunned")]


def test_a_tap_that_waited_for_days_is_named_and_not_sent(campaign, tracker):
    tracker.context.set_offline(True)
    report(tracker, "a2", "Stunned")
    tracker.clock.set_fixed_time(datetime.now() + timedelta(days=7))
    expect(tracker.get_by_text("over a day")).to_be_visible(**SOON)
    tracker.context.set_offline(False)
    settled(tracker)
    assert reported(campaign) == []


@pytest.mark.parametrize(
    "reply",
    [{"status": 502, "body": "Bad Gateway"}, {"status": 200, "body": "Sign in to the Wi-Fi"}],
    ids=["proxy", "wi-fi"],
)
def test_an_answer_from_something_else_is_no_answer(campaign, tracker, reply):
    on_posts(tracker, lambda route: route.fulfill(**reply))
    report(tracker, "a2", "Stunned")
    expect(waiting(tracker)).to_be_visible(**SOON)
    tracker.unroute("**/c/**")
    settled(tracker)
    assert reported(campaign) == [("a2", "stunned")]


def test_a_tap_whose_answer_is_lost_acts_once_even_after_a_refresh(campaign, phone):
    def lose_the_answer(route):
        Visitor().client.post(
            "/c/trial/season/", route.request.post_data, "application/x-www-form-urlencoded"
        )
        route.abort()

    enter(campaign)
    phone.goto("/c/trial/season/")
    phone.get_by_text("Give or take points").click()
    phone.locator("#award").get_by_label("Points").fill("5")
    phone.get_by_label("Reason").fill("Painted")
    on_posts(phone, lose_the_answer)
    phone.get_by_role("button", name="Change the standings").click()
    expect(phone.get_by_text("+5 Blades")).to_be_visible(**SOON)
    phone.get_by_role("button", name="Change the standings").click()
    phone.unroute("**/c/**")
    settled(phone)
    assert len(campaign.store.club().bonuses) == 1
    expect(phone.get_by_label("Reason")).to_have_value("")


def test_typed_input_that_is_refused_after_leaving_goes_back_to_its_form(campaign, phone):
    phone.goto("/c/trial/manage/")
    on_posts(phone, lambda route: route.abort())
    phone.get_by_label("Name", exact=True).fill("x" * 81)
    phone.get_by_role("button", name="Rename").click()
    expect(waiting(phone)).to_contain_text("No answer from the server", **SOON)
    phone.goto("/c/trial/")
    phone.unroute("**/c/**")
    expect(phone.get_by_text("Not done")).to_contain_text("up to 80 characters", **SOON)
    phone.get_by_role("alert").get_by_role("link").click()
    expect(phone.get_by_label("Name", exact=True)).to_have_value("x" * 81, **SOON)
