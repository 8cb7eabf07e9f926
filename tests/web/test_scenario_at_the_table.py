"""A club's scenario with loot and neutrals, on a phone, from its briefing to its reward."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import enter
from tests.support.web import SOON, tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.battle.report import Fact, Who
from wyrdhouse.battle.tracker.taps import BatchTap, NextPhaseTap, ResultTap, place_of
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Selection

PACK = """
id: club
rules:
  crypt:
    add:
      marker.idol: {carried: true, worth: {gold: 25}}
      condition.lost: {summary: He has lost his way.}
      outcome.mist: {announced: true, summary: It rises at dusk., do: {sight: 8, to: battle}}
      award.warden: {for_warband: true, fact: felled, gold: 10}
      scenario.crypt:
        roles: {robber: {goes_to: fewest-warriors}, rival: {}}
        first: robber
        markers: {place: idol, at: the centre}
        models: {summon: zombie, called: The warden, at: the centre, with: ability.guards}
        exits: {by: own edge, who: carries.idol, name: Gets away}
        victory: {when: secured.idol > 0}
        awards: [warden]
        reacts:
          - {event: turn-begins, id: mist, for: warband, when: turn = 1, do: {use: outcome.mist}}
          - event: turn-begins
            id: way
            when: not neutral
            do: {roll: D6, name: keeping his way, needs: 2, failed: {give: condition.lost}}
"""


@pytest.fixture
def club(repository):
    selection = Selection(club_packs={"club.yaml": PACK})
    club = enter(Campaign.start(repository, ORGANISER, "Trial", selection), "Blades", "Court")
    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "crypt")
    return club


def table(club):
    return club.store.fixture(1).log.table(club.rules)


@pytest.fixture
def places(club):
    """The places of the rolls that are due as the first turn begins."""
    tracking.begin(club, 1, {})
    tracking.tap(club, 1, NextPhaseTap(place=place_of(table(club)), to_next_turn=True))
    return [each.place for each in table(club).review_prompts()]


@pytest.mark.slow
def test_one_tap_settles_a_roll_for_each_warrior_and_one_undo_takes_it_back(club, places):
    tracking.tap(club, 1, BatchTap(values={at: [1 if at == places[1] else 6] for at in places}))
    lost = [each.id for each in table(club).models.values() if "has.lost" in each.facts]
    assert (lost, table(club).due) == (["a2"], {})
    with pytest.raises(InputError, match="done already"):
        tracking.tap(club, 1, BatchTap(values=dict.fromkeys(places)))
    tracking.undo_tap(club, 1, 2)
    assert [each.place for each in table(club).review_prompts()] == places


def test_the_app_rolls_for_all_who_are_named(club, places, visitor):
    visitor.send("/c/trial/tonight/1/track/", "roll_all", place=places[1:])
    assert [each.place for each in table(club).review_prompts()] == places[:1]


@pytest.mark.slow
def test_the_idol_is_carried_past_its_warden_and_paid_for(club, phone):
    sheet = phone.locator("[data-sheet]:visible")

    def report(model, deed):
        phone.locator(f"[data-model={model}]").click()
        tap(phone, sheet.get_by_role("button", name=deed))

    phone.goto("/c/trial/tonight/1/")
    tap(phone, "Briefing and map")
    for words in ("The warden", "A warrior who carries “Idol” leaves the table", "25 gc"):
        expect(phone.locator("main")).to_contain_text(words)
    for step in ("Back to the game", "Start the tracker", "Begin"):
        tap(phone, step)
    expect(phone.get_by_label("What has happened")).to_contain_text("It rises at dusk.")

    strip = phone.get_by_role("group", name="What is due").get_by_role("button")
    expect(strip).to_have_count(1)
    strip.click()
    sheet.locator(".deeds button").nth(1).click()
    tap(phone, sheet.locator("[data-face='1']"))
    tap(phone, sheet.get_by_role("button", name="Skip the rest"))
    expect(strip).to_have_count(0, **SOON)
    expect(phone.locator("[data-model=a2]")).to_contain_text("Lost")

    report("n1", "Out of action")
    tap(phone, sheet.locator("button[value=a1]"))
    report("a1", "Picks up")
    report("a1", "Gets away")
    tap(phone, "Confirm the report")
    tap(phone, "Post-battle sequence")
    tap(phone, "Carry on")
    expect(phone.locator("main")).to_contain_text("135 gc", **SOON)


@pytest.mark.slow
def test_a_report_adds_up_a_tally_and_blames_nobody_for_it(club):
    from wyrdhouse.web.reports.headlines import Headline

    tracking.begin(club, 1, {})
    tracking.tap(club, 1, ResultTap(winners=("blades",)))
    battle = tracking.confirm(club, 1, club.store.fixture(1).log.mark)
    greta, enemy = (Who(warband=each, warrior="w1") for each in ("blades", "court"))
    facts = (
        *(Fact(kind="hunt-wounds", who=greta, by=enemy, amount=amount) for amount in (1, 3)),
        Fact(kind="pool-shards", who=Who(warband="blades"), amount=2),
    )
    report = battle.report.but(facts=facts)
    assert Headline(battle.but(report=report), club.rules).account(report.side("blades")) == [
        ("Wounds dealt to the monster", ["Greta (4)"]),
        ("Shards left in the pool", ["2"]),
    ]
