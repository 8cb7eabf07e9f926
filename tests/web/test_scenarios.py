"""Browsing and picking scenarios, the club's own table, and the ways to a briefing."""

import pytest
from bs4 import BeautifulSoup

from tests.support.campaigns import enter
from tests.support.web import Visitor
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.rulesets import select
from wyrdhouse.campaign.scenario_choice import SCENARIO_CHART, played_scenarios

LIST, TABLE = "/c/trial/scenarios/", "/c/trial/scenario-table/"
SHELF = """
id: shelf
rules:
  more:
    add:
      scenario.ferry:
        played: no
        publication: Gazette
        summary: A river.
        tabletop_only: boats
        left_to_players: [Boats drift.]
      scenario.brawl: {played: no, publication: Gazette, warbands: 3+}
      scenario.duel: {played: no, publication: Almanac, warbands: 2}
"""


@pytest.fixture
def club(campaign):
    campaign.change_rules(select().but(club_packs={"shelf.yaml": SHELF}))
    return enter(campaign, "Blades", "Court", "Claw")


def page(visitor, address):
    return BeautifulSoup(visitor.read(address), "html.parser")


def shown(visitor, query):
    return [each["value"] for each in page(visitor, f"{LIST}?{query}").select("[name=shown]")]


def played(campaign):
    return {each.id for each in played_scenarios(campaign.rules)}


def rows(campaign):
    return campaign.rules.first(SCENARIO_CHART).chart.rows


@pytest.mark.slow
def test_the_list_is_searched_and_narrowed(club, visitor):
    assert shown(visitor, "publication=Gazette") == ["brawl", "ferry"]
    assert shown(visitor, "publication=Gazette&warbands=2") == ["ferry"]
    assert shown(visitor, "publication=Gazette&play=simulated") == ["brawl"]
    assert shown(visitor, "q=RIVER+gazette") == ["ferry"]
    assert len(shown(visitor, "ours=tabled")) == 9
    assert "skirmish" not in shown(visitor, "ours=untabled")


def test_ticks_change_only_what_was_shown_and_make_an_edition(club, visitor):
    before, table, edition = played(club), rows(club), club.edition.number
    assert visitor.send(LIST, "pick", shown=["duel", "occupy"], played=["duel"]).status_code == 303
    assert played(club) == before - {"occupy"} | {"duel"}
    assert (rows(club), club.edition.number) == (table, edition + 1)
    assert "The scenarios that we play" in visitor.read("/c/trial/rules/")


def test_ticking_a_scenario_back_leaves_no_rule_behind(campaign, visitor):
    visitor.send(LIST, "pick", shown=["occupy"])
    visitor.send(LIST, "pick", shown=["occupy"], played=["occupy"])
    assert (campaign.edition.number, campaign.selection) == (3, select())


def test_the_last_scenario_cannot_be_unticked(campaign, visitor):
    reply = visitor.send(LIST, "pick", shown=sorted(played(campaign)))
    assert (reply.status_code, "at least one" in reply.text) == (422, True)


@pytest.mark.slow
def test_an_even_spread_is_offered_saved_and_taken_back(club, visitor):
    book = rows(club)
    visitor.send(LIST, "pick", shown=["duel"], played=["duel"])
    fields = page(visitor, f"{TABLE}?even").select(".scores .field input")
    offered = {each["name"]: each["value"] for each in fields}
    assert rows(club) == book
    assert visitor.send(TABLE, "save", **offered).status_code == 303
    assert (offered["dice"], rows(club)["54-56"], rows(club)["61-66"]) == ("D66", ("duel",), ())
    assert "Duel on 54-56" in visitor.read("/c/trial/rules/")
    assert visitor.send(TABLE, "remove").status_code == 303
    assert rows(club) == book


@pytest.mark.slow
def test_the_form_overrules_a_table_from_the_clubs_pack(campaign, visitor):
    pack = "id: old\nrules: {table: {patch: {scenario-chart.streets: {rows: {7: [occupy]}}}}}"
    campaign.change_rules(select().but(club_packs={"old.yaml": pack}))
    assert visitor.send(TABLE, "save", dice="D6", **{"scores:skirmish": "1-6"}).status_code == 303
    assert rows(campaign) == {"1-6": ("skirmish",)}


def test_a_bad_score_is_refused_and_the_input_kept(campaign, visitor):
    reply = visitor.send(TABLE, "save", dice="D6", **{"scores:occupy": "9"})
    assert (reply.status_code, "Occupy: D6 cannot score" in reply.text) == (422, True)
    assert 'value="9"' in reply.text


def test_a_player_reads_the_list_but_has_no_ticks(club, shared):
    found = page(Visitor.joined(club, "Marta", "blades"), LIST)
    assert found.find("a", string="Ferry")
    assert not found.select("[name=played]")


@pytest.mark.parametrize("path", ["games/", "battles/new/", "tonight/1/", "playtests/"])
def test_wherever_one_is_chosen_the_clubs_come_first(club, visitor, path):
    pairings.arrange(club, ("blades", "court"))
    first, *others = page(visitor, f"/c/trial/{path}").select("[name=scenario] optgroup")
    assert {each["value"] for each in first.select("option")} == played(club)
    assert "Brawl (3 to 6 warbands)" in [x.text for group in others for x in group.select("option")]


def test_a_game_does_not_start_with_the_wrong_number_of_warbands(club, visitor):
    pairings.arrange(club, ("blades", "court"))
    game = "/c/trial/tonight/1/"
    reply = visitor.send(game, "set_scene", setting="street", scenario="brawl")
    assert "Brawl is for 3 to 6 warbands, not 2" in reply.text
    visitor.send(game, "set_scene", setting="street", scenario="duel")
    visitor.send(game, "join", warband="claw")
    assert "Duel is for 2 warbands, not 3" in visitor.send(game, "begin").text


def test_play_refuses_a_scenario_for_the_tabletop_but_the_tracker_takes_it(club, visitor):
    reply = visitor.send(
        "/c/trial/games/", "begin", scenario="ferry", first="blades", second="court"
    )
    assert (reply.status_code, "it needs boats" in reply.text) == (422, True)
    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "ferry")
    assert visitor.send("/c/trial/tonight/1/", "begin").status_code == 303
    assert (
        "Boats drift." in page(visitor, "/c/trial/tonight/1/track/").select_one("#unenforced").text
    )


@pytest.mark.slow
def test_the_briefing_is_one_tap_from_each_page_of_a_game(club, visitor):
    from django.urls import reverse

    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "occupy")
    tracking.begin(club, 1, {})
    seats = {"first": "blades", "first-player": "person", "second": "court"}
    for address in (
        reverse("tracker:game", args=("trial", 1)),
        reverse("tracker:prelude", args=("trial", 1, "blades")),
        reverse("tracker:track", args=("trial", 1)),
        reverse("reports:report", args=("trial",)) + "?warband=blades&warband=court",
        "/c/trial/games/?scenario=occupy",
        visitor.send("/c/trial/games/", "begin", scenario="occupy", **seats).url,
    ):
        [link] = page(visitor, address).select('a[href*="/scenarios/occupy/"]')
        found = page(visitor, link["href"])
        assert (found.h1.text, bool(found.select(".plan svg"))) == ("Occupy", True)
    printed = visitor.client.get(found.select_one('a[href*=".pdf"]')["href"])
    assert printed.content.startswith(b"%PDF")


def test_a_tracked_game_is_briefed_under_its_own_edition(club, visitor):
    pairings.arrange(club, ("blades", "court"))
    pairings.set_scene(club, 1, "street", "duel")
    tracking.begin(club, 1, {})
    club.change_rules(select())
    assert visitor.client.get(f"{LIST}duel/").status_code == 404
    assert page(visitor, f"{LIST}duel/?game=1").h1.text == "Duel"
