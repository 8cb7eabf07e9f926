"""Two phones at one table: what both tap, what one takes back, and what is named late."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import enter
from tests.support.web import Visitor, tap
from tests.web.test_tracker_phones import TRACK, due, end_turn, table_of, text_of
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.battle.report import Who
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.log import report_of

OTTO = Who(warband="blades", warrior="w2")
COUNTER = "fact.carried-wyrdstone/"
SOON = 20_000


def hunting(campaign):
    pairings.arrange(enter(campaign, "Blades", "Court"), ("blades", "court"))
    pairings.set_scene(campaign, 1, "street", "wyrdstone-hunt")
    tracking.begin(campaign, 1, {})
    end_turn(campaign)
    return campaign


@pytest.fixture
def game(shared, campaign):
    return hunting(campaign)


def joined(campaign):
    return Visitor.joined(campaign, "Marta", "blades"), Visitor.joined(campaign, "Jan", "court")


@pytest.fixture
def players(game):
    return joined(game)


@pytest.fixture
def phones(game, phone_of):
    both = phone_of(game, "Marta", "blades"), phone_of(game, "Jan", "court")
    for phone in both:
        phone.goto(TRACK)
    return both


def count(campaign, kind):
    return report_of(table_of(campaign)).count(OTTO, kind)


def mark(campaign):
    return campaign.store.fixture(1).log.mark


@pytest.mark.parametrize(
    ("deed", "kind", "badge"),
    [
        ("critical", "critical-wound", "Critical ×2"),
        ("failed-fear", "failed-fear-test", "Failed fear ×2"),
        (COUNTER, "carried-wyrdstone", "Wyrdstone ×2"),
    ],
)
def test_the_second_player_is_questioned_and_may_insist(game, players, deed, kind, badge):
    marta, jan = players
    marta.send(TRACK, "did", deed=f"a2 {deed}")
    refused = jan.send(TRACK, "did", deed=f"a2 {deed}")
    assert (refused.status_code, count(game, kind)) == (422, 1)
    assert "reported already, by Marta" in refused.text
    jan.send(TRACK, "did", deed=f"a2 {deed}", besides=2)
    assert count(game, kind) == 2
    assert badge in text_of(
        jan.read(TRACK), 'button type="button" class="tile up" data-opens="model a2"'
    )


def test_a_player_repeats_himself_freely_and_anybody_in_a_later_turn(game, players):
    marta, jan = players
    for _ in range(2):
        marta.send(TRACK, "did", deed="a2 critical", at=mark(game))
    end_turn(game)
    jan.send(TRACK, "did", deed="a2 critical", at=mark(game))
    assert count(game, "critical-wound") == 3


def test_a_tap_that_the_page_did_not_show_is_questioned_in_any_turn_and_from_any_name(
    game, players
):
    marta, stale = players[0], mark(game)
    marta.send(TRACK, "did", deed="a2 critical", at=stale)
    end_turn(game)
    assert marta.send(TRACK, "did", deed="a2 critical", at=stale).status_code == 422


def test_two_taps_that_waited_on_one_phone_both_count(game, players):
    marta, stale = players[0], mark(game)
    marta.send(TRACK, "did", deed="a2 critical", at=stale)
    marta.send(TRACK, "did", deed="a2 critical", at=stale, _again=1)
    assert count(game, "critical-wound") == 2


def test_a_tap_that_was_undone_questions_nothing(game, players):
    marta, jan = players
    marta.send(TRACK, "did", deed="a2 critical")
    assert "You took back Marta&#x27;s tap" in jan.read(jan.send(TRACK, "undo", tap=2).url)
    assert jan.send(TRACK, "did", deed="a2 critical").status_code == 303


def test_a_fear_test_that_failed_in_its_prompt_is_questioned_on_the_tile(game, players):
    tracking.tap(game, 1, taps.ButtonTap(model="b1", deed="charge", other="a2"))
    while prompts := table_of(game).review_prompts():
        value = [6, 6] if "fear" in prompts[0].question.why.key else "no"
        tracking.tap(game, 1, taps.AnswerTap(place=prompts[0].place, value=value))
    assert players[0].send(TRACK, "did", deed="a2 failed-fear").status_code == 422
    assert count(game, "failed-fear-test") == 1


def test_two_henchmen_of_a_group_are_questioned_only_if_tapped_at_once(game, players):
    marta, jan = players
    one, other = [m.id for m in table_of(game).models.members("blades") if m.warrior == "w6"][:2]
    stale = mark(game)
    marta.send(TRACK, "did", deed=f"{one} stunned", at=stale)
    assert jan.send(TRACK, "did", deed=f"{other} stunned", at=stale).status_code == 422
    assert jan.send(TRACK, "did", deed=f"{other} stunned", at=mark(game)).status_code == 303


def test_what_is_said_of_a_whole_warband_is_questioned_too(shared, start):
    marta, jan = joined(hunting(start("buckner")))
    fields = {"side": "blades", "deed": "fact.loose-wyrdstone"}
    marta.send(TRACK, "side_did", **fields)
    refused = jan.send(TRACK, "side_did", **fields)
    assert "Did it happen twice?" in refused.text
    assert "Loose counters ×1" in refused.text


def test_a_point_given_through_its_prompt_is_shown_as_spent(start, visitor):
    game = hunting(start("streamlined"))
    tracking.tap(game, 1, taps.AnswerTap(place=due(game, "Blades: Heroic move"), value="a1"))
    page = visitor.read(TRACK)
    assert "Heroic move: 3" in page
    assert 'value="a1 pool.heroic-move"' not in page
    assert 'value="a2 pool.heroic-move"' in page


def report(phone, model, deed):
    phone.keyboard.press("Escape")
    phone.locator(f".tile[data-model={model}]").tap()
    tap(phone, phone.locator(".sheets").get_by_role("button", name=deed))


@pytest.mark.slow
def test_two_phones_that_tap_one_event_count_it_once(game, phones):
    marta, jan = phones
    question = jan.get_by_role("heading", name="Did it happen twice?")
    report(marta, "a2", "Took a critical")
    report(jan, "a2", "Took a critical")
    expect(question).to_be_visible()
    expect(jan.locator(".tile[data-model=a2]")).to_contain_text("Critical ×1")
    jan.get_by_role("button", name="No, it is the same one").tap()
    expect(question).to_be_hidden()
    assert count(game, "critical-wound") == 1

    report(jan, "a2", "Took a critical")
    report(marta, "a3", "Stunned")  # The question outlasts a refresh.
    expect(jan.locator(".tile[data-model=a3]")).to_contain_text("Stunned", timeout=SOON)
    tap(jan, "Yes, count another")
    expect(marta.locator(".tile[data-model=a2]")).to_contain_text("Critical ×2", timeout=SOON)
    assert count(game, "critical-wound") == 2


@pytest.mark.slow
def test_undo_says_whose_tap_it_takes_back_and_ones_own_stays_in_reach(game, phones):
    marta, jan = phones
    report(marta, "a2", "Stunned")
    report(jan, "b2", "Stunned")
    expect(marta.get_by_role("button", name="Undo Jan’s")).to_be_visible(timeout=SOON)
    tap(marta, "Undo mine")
    models = table_of(game).models
    assert (models["a2"].state.stance, models["b2"].state.stance) == ("standing", "stunned")


@pytest.mark.slow
def test_an_open_odds_sheet_follows_the_other_phone(game, phones):
    marta, jan = phones
    for model in ("a2", "b2"):
        marta.locator(f".tile[data-model={model}]").tap()
    attack = marta.locator("#odds section").first
    expect(attack).to_contain_text("out of action")
    expect(attack).not_to_contain_text("100% out of action")
    report(jan, "b2", "Stunned")
    expect(attack).to_contain_text("100% out of action", timeout=SOON)


@pytest.mark.slow
def test_the_other_player_names_a_killer_many_taps_later(game, phones):
    marta, jan = phones
    report(jan, "a2", "Out of action")
    for _ in range(10):
        tracking.tap(game, 1, taps.ButtonTap(model="b2", deed="critical"))
    expect(marta.locator(".tile[data-model=b2]")).to_contain_text("Critical ×10", timeout=SOON)
    marta.locator(".tile[data-model=a2]").tap()
    tap(marta, "Who did it?")
    tap(marta, marta.locator("button[name=other][value=b1]"))
    expect(marta.locator(".tile[data-model=a2]")).to_be_visible()
    (fact,) = report_of(table_of(game)).about(OTTO, "out-of-action")
    assert fact.by == Who(warband="court", warrior="w1")


def test_a_late_casualty_offers_its_rout_test_among_the_prompts(game, players):
    for model in table_of(game).models.members("blades")[1:4]:
        tracking.tap(game, 1, taps.ButtonTap(model=model.id, deed="out-of-action"))
    marta = players[0]
    assert "Rout test" in text_of(marta.read(TRACK), 'div class="due"')
    marta.send(TRACK, "side_did", side="blades", deed="rout-test")
    page = marta.read(TRACK)
    assert "fight on?" in text_of(page, 'div class="due"')
    assert "must test" in page
