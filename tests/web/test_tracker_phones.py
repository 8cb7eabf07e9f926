"""The tracker as a player sees it."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import enter
from tests.support.web import tap
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.house_rules.allowing import with_every_grade
from wyrdhouse.battle.tracker import taps
from wyrdhouse.rules import Selection

TRACK = "/c/trial/tonight/1/track/"
PROMISED = 2000
"""Milliseconds in which a tap reaches every phone."""
COUNT_POLLS = """() => {
  const send = window.fetch;
  window.polls = 0;
  window.fetch = (...request) => (window.polls++, send(...request));
}"""


def first_turn(campaign, setting="street"):
    pairings.arrange(enter(campaign, "Blades", "Claw"), ("blades", "claw"))
    pairings.set_scene(campaign, 1, setting, "skirmish")
    tracking.begin(campaign, 1, {})
    end_turn(campaign)
    return campaign


def table_of(campaign):
    return campaign.store.fixture(1).log.table(campaign.rules)


def end_turn(campaign):
    place = taps.place_of(table_of(campaign))
    tracking.tap(campaign, 1, taps.NextPhaseTap(place=place, to_next_turn=True))


def due(campaign, words):
    prompts = table_of(campaign).review_prompts()
    return next(each.place for each in prompts if words in each.question.why.text)


def text_of(page, tag):
    """That of the first element that opens so."""
    name = tag.split()[0]
    inner = re.search(rf"<{tag}[^>]*>(.*?)</{name}>", page, re.S)[1]
    return " ".join(unescape(re.sub("<[^>]*>", "", inner)).split())


@pytest.mark.slow
def test_a_tap_reaches_the_other_phone_by_a_poll_within_two_seconds(shared, campaign, phone_of):
    """Jan's clock stands still but where the test moves it, so no real time is measured."""
    first_turn(campaign)
    marta, jan = phone_of(campaign, "Marta", "blades"), phone_of(campaign, "Jan", "claw")
    jan.clock.install(time=0)
    jan.clock.pause_at(3600)
    for phone in (marta, jan):
        phone.goto(TRACK)
    jan.evaluate(COUNT_POLLS)  # A reload would lose the count.
    for polls, (model, deed) in enumerate((("a1", "Stunned"), ("b2", "Out of action")), 1):
        tile = f".tile[data-model={model}]"
        marta.keyboard.press("Escape")
        marta.locator(tile).tap()
        tap(marta, marta.locator(".sheets").get_by_role("button", name=deed))
        expect(jan.locator(tile)).not_to_contain_text(deed)
        jan.clock.run_for(PROMISED // 2)  # The other half is for the network and the server.
        assert jan.evaluate("window.polls") == polls
        expect(jan.locator(tile)).to_contain_text(deed, timeout=20_000)


@pytest.mark.slow
def test_the_heading_says_who_goes_first_only_once_that_is_rolled(start, visitor):
    campaign = first_turn(start("streamlined"))

    def heading():
        return text_of(visitor.read(TRACK), 'p class="eyebrow"')

    assert heading() == "Turn 1"
    for name, die in (("Blades", 2), ("Claw", 5)):
        place = due(campaign, f"{name}: priority to move")
        tracking.tap(campaign, 1, taps.AnswerTap(place=place, value=[die]))
    assert heading() == "Turn 1 · Claw move first"
    end_turn(campaign)
    for words in ("priority to move", "Heroic move"):
        tracking.tap(campaign, 1, taps.SkipTap(place=due(campaign, words)))
    assert heading() == "Turn 2"


def test_a_run_of_sight_rolls_does_not_hide_the_startle_test(start, visitor):
    first_turn(start("sewers"), "sewers")
    prompts = text_of(visitor.read(TRACK), 'div class="due"')
    assert all(words in prompts for words in ("sight", "startle test", "As you move"))


def test_the_latest_news_does_not_repeat_the_heading(campaign, visitor):
    tracking.tap(first_turn(campaign), 1, taps.ButtonTap(model="b1", deed="knocked-down"))
    end_turn(campaign)
    assert text_of(visitor.read(TRACK), 'p class="grow"') == "Charges. Skritch stands up."


@pytest.mark.slow
def test_an_insanity_is_told_at_once_and_stays_on_his_tile(start, visitor):
    campaign = first_turn(start("madness"))
    for _ in range(7):
        tracking.tap(campaign, 1, taps.ButtonTap(model="a2", deed="failed-fear"))
    for dice in ([6, 6], [2], [5, 5, 5, 5]):  # He fails, for the next battle, and 20 is drink.
        tracking.tap(campaign, 1, taps.AnswerTap(place=due(campaign, "Otto"), value=dice))
    page = visitor.read(TRACK)
    news = text_of(page, 'p class="grow"')
    assert "Alcohol addiction" in news
    assert "fear test" not in news
    tile = text_of(page, 'button type="button" class="tile up" data-opens="model a2"')
    assert "Alcohol addiction" in tile
    assert "He is at -1 WS, BS and I." in page


@pytest.mark.slow
def test_a_tile_names_the_floor_that_he_stands_on(start, visitor):
    campaign = first_turn(start("sewers.deep-sludge"), "sewers")
    for words, value in (("as you move", "new-section"), ("floor", [1, 1]), ("who ends", ["a1"])):
        tracking.tap(campaign, 1, taps.AnswerTap(place=due(campaign, words), value=value))
    page = visitor.read(TRACK)
    assert "Deep sludge" in text_of(page, 'button type="button" class="tile up"')
    assert "As you move" in text_of(page, 'div class="due"')


@pytest.mark.slow
def test_the_phase_says_what_is_left_to_the_players(shared, campaign, phone_of):
    first_turn(campaign)
    phone = phone_of(campaign, "Marta", "blades")
    phone.goto(TRACK)
    reminders = phone.locator(".reminders")
    reminders.locator("summary").tap()
    expect(reminders.get_by_text("Measure each charge")).to_be_visible()
    for _ in range(2):
        tap(phone, phone.get_by_role("button", name="Next phase"))
    expect(reminders).to_contain_text("Measure each move")
    expect(reminders).not_to_contain_text("Measure each charge")


def test_one_question_about_many_beasts_is_put_once_and_names_no_other_list(campaign, visitor):
    new = "/c/trial/w/new/"
    campaign.change_rules(with_every_grade(Selection()))
    visitor.send(new, "found", list="night-goblins", name="Gits", how="sample")
    pairings.arrange(enter(campaign, "Blades"), ("gits", "blades"))
    pairings.set_scene(campaign, 1, "street", "skirmish")
    tracking.begin(campaign, 1, {})
    end_turn(campaign)
    prompts = text_of(visitor.read(TRACK), 'div class="due"')
    assert prompts.count('Is a keeper, Gritz, within 6"?') == 1
    assert "Orc Mob" not in prompts
