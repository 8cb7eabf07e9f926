"""Setting a game up under Play, and being told whether it can count."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import edit, enter, fight, finish, found_from_file
from tests.support.web import Visitor, tap
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.rulesets import select
from wyrdhouse.battle.progress import Progress
from wyrdhouse.rules import Selection
from wyrdhouse.warband.effects import Gold

FRONT, LOBBY, GAME = "/c/trial/", "/c/trial/games/", "/c/trial/games/1/"
SEATS = {"first": "blades", "second": "court", "first-player": "person", "scenario": "skirmish"}
OWES = "Blades must first finish the sequence after battle 1"
WAITS = "waits to be counted"
SOON = {"timeout": 60_000}


@pytest.fixture
def campaign(campaign):
    for name, listing, hero in (
        ("Blades", "Reikland", "Mercenary Captain"),
        ("Court", "Undead", "Vampire"),
    ):
        text = f"{{name: {name}, list: {listing}, heroes: [{{name: Ann, type: {hero}}}]}}"
        found_from_file(campaign, "band.yaml", text)
    return enter(campaign, "Claw")


def begin(visitor, **more):
    assert visitor.send(LOBBY, "begin", **SEATS | more).status_code == 303


def play_out(campaign, visitor):
    moment = campaign.store.game(1).saved_battle.moment
    assert visitor.send(GAME, "hand_over", span="game", moment=moment).status_code == 303


def track(campaign):
    number = pairings.arrange(campaign, ["blades", "claw"]).number
    pairings.set_scene(campaign, number, "street", "skirmish")
    tracking.begin(campaign, number, {})


@pytest.mark.slow
def test_the_lobby_says_beforehand_why_a_game_cannot_count(campaign, visitor):
    assert "This game can count" in visitor.read(LOBBY)
    for query, cause in {
        "second=sample:skaven": "two of the campaign’s own warbands",
        "second=blades": "two of the campaign’s own warbands",
        "rules=madness": "its rules are not the campaign’s",
    }.items():
        assert cause in visitor.read(f"{LOBBY}?{query}")
    sequences = fight(campaign, loser="claw")
    assert OWES in visitor.read(LOBBY)
    assert "Claw (busy)" in visitor.read(LOBBY)
    finish(sequences[0])
    assert "This game can count" in visitor.read(LOBBY)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda campaign: fight(campaign, loser="claw"), OWES),
        (lambda campaign: edit(campaign, "court", "Found", [Gold(amount=1)]), "roster of Court"),
        (lambda campaign: campaign.retire("court"), "Court has retired"),
        (lambda campaign: campaign.change_rules(select("madness")), "rules are not"),
        (track, "Blades is in mid-battle"),
    ],
)
def test_an_open_game_says_so_as_soon_as_it_cannot_count(campaign, visitor, change, cause):
    begin(visitor)
    page = visitor.read(GAME)
    shown = {"X-Revision": re.search('data-revision="(.+?)"', page)[1]}
    assert "cannot count" not in page
    edit(campaign, "claw", "Found", [Gold(amount=1)])
    assert visitor.client.get(GAME, headers=shown).status_code == 204
    change(campaign)
    assert cause in visitor.client.get(GAME, headers=shown).text
    play_out(campaign, visitor)
    assert cause in visitor.send(GAME, "count").context["refusal"].message


@pytest.mark.slow
def test_the_organiser_is_told_of_a_players_game_until_it_is_counted(campaign, visitor):
    marta = Visitor.joined(campaign, "Marta", "blades")
    begin(marta)
    assert WAITS not in visitor.read(FRONT)
    play_out(campaign, marta)
    assert "only the organiser can count it" in marta.read(GAME)
    assert marta.send(GAME, "count").status_code == 422
    assert WAITS not in marta.read(FRONT)
    assert visitor.send("/c/trial/w/blades/build/", "rename", name="Knives").status_code == 303
    assert WAITS in visitor.read(FRONT)
    assert f'href="{GAME}"' in visitor.read(FRONT)
    assert visitor.send(GAME, "count").status_code == 303
    assert WAITS not in visitor.read(FRONT)


@pytest.mark.slow
def test_a_game_that_cannot_count_does_not_wait(campaign, visitor):
    marta = Visitor.joined(campaign, "Marta", "blades")
    begin(marta)
    play_out(campaign, marta)
    edit(campaign, "court", "Found", [Gold(amount=1)])
    assert WAITS not in visitor.read(FRONT)


@pytest.mark.parametrize(
    ("ours", "picked", "setting"),
    [
        ("", {"rules": "sewers"}, "sewers"),
        ("", {"rules": "sewers", "place": "street"}, "street"),
        ("", {"rules": "madness"}, "street"),
        ("sewers", {}, "street"),
        ("sewers", {"scenario": "rat-attack"}, "sewers"),
    ],
)
def test_the_place_suits_the_rules_unless_it_is_picked(campaign, visitor, ours, picked, setting):
    campaign.change_rules(select(ours))
    begin(visitor, **picked)
    assert Progress.parse(campaign.store.game(1).saved_battle.checkpoint).setting == setting


def test_other_rules_may_be_typed_as_the_app_shows_them(campaign, visitor):
    from wyrdhouse.app.packs import installed_packs

    begin(visitor, rules=next(p.header.name for p in installed_packs() if p.id == "sewers"))
    assert campaign.store.game(1).selection.rules == ("sewers",)


@pytest.mark.slow
def test_the_lobby_names_what_other_rules_lack(campaign, visitor):
    pack = "id: ours\nname: Ours\nrules: {new: {title: New, add: {item.fang: {like: item.sword,"
    pack += " name: Troll fang}}}}"
    campaign.change_rules(Selection(club_packs={"ours.yaml": pack}))
    given = visitor.send("/c/trial/w/blades/build/w1/", "give_gear", item="Troll fang")
    assert given.status_code == 303
    assert "without their effects" not in visitor.read(LOBBY)
    assert "without their effects: Troll fang" in visitor.read(f"{LOBBY}?rules=core")
    begin(visitor, rules="core")


@pytest.mark.slow
def test_the_lobby_follows_its_form_and_keeps_it(campaign, phone):
    fight(campaign, winner="claw", loser="court")
    phone.goto(LOBBY)
    outlook = phone.locator("#outlook")
    expect(outlook).to_contain_text("Court must first finish the sequence")
    phone.get_by_label("Second warband").select_option("sample:skaven")
    expect(outlook).to_contain_text("two of the campaign’s own warbands", **SOON)
    phone.get_by_label("Other rules").fill("sewrs")
    expect(outlook).to_contain_text("sewrs", **SOON)
    phone.get_by_label("Other rules").fill("sewers")
    expect(outlook).to_contain_text("its rules are not the campaign’s", **SOON)
    tap(phone, "List the scenarios")
    expect(phone.get_by_label("Second warband")).to_have_value("sample:skaven")
    phone.get_by_label("Scenario").select_option("rat-attack")
    tap(phone, "To battle")
    expect(phone.get_by_text("This game cannot count")).to_be_visible()
    assert Progress.parse(campaign.store.game(1).saved_battle.checkpoint).setting == "sewers"
