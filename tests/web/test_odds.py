import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.campaigns import enter
from tests.support.house_rules import with_house_rule_warriors
from tests.support.web import Visitor, tap
from wyrdhouse.app import workers
from wyrdhouse.app.rulesets import load_ruleset


def test_an_attack_is_drawn_and_its_scores_name_their_house_rules(visitor):
    page = visitor.read("/odds/?ask=attack&a=axe&b=axe, shield&rules=border-town")
    assert "WS3 against WS3 needs 4" in page
    assert 'title="House rule: border-town.' in page


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?ask=duel&a=<b>swrod", "did you mean sword"),
        ("?ask=shot&a=bow&range=far", "Give the range"),
        ("?ask=shot&a=bow&range=nan", "from 0 up"),
        ("?ask=shot&a=sword&range=3", "no missile weapon"),
        ("?ask=duel&a_is=gone/w1", "no longer in the campaign"),
        ("?ask=duel&mix=club.yaml", "Unknown pack or rule"),
        ("?ask=duel&beside=a&beside=b&beside=c&beside=d", "4 rulesets"),
        ("?ask=kit&a=undead/ghoul", "buys no weapons"),
        ("?ask=kit&gold=lots", "whole number"),
        ("?ask=duel&setting=moon", "Unknown setting"),
        ("?ask=riddle", "Ask for a duel"),
        ("tables/?ask=explore&dice=99", "1 to 15 dice"),
        ("tables/?ask=rare&item=gromril armor of doom", "Unknown item"),
    ],
)
def test_bad_input_is_explained(visitor, query, cause):
    response = visitor.client.get(f"/odds/{query}")
    assert (response.status_code, cause in response.text) == (422, True)
    assert "<b>swrod" not in response.text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("tables/?ask=chart&chart=injury-chart.serious", "13.9%"),
        ("tables/?ask=explore&dice=1", "83.3%"),
        ("tables/?ask=rare&item=lucky charm", "72.2%"),
        ("tables/?ask=test&test=leadership&a=Ld9", "83.3%"),
        ("?ask=duel&a=S1 T10&b=S1 T10", "Nobody can win"),
        ("?ask=spell&spell=warpfire", "Out of action"),
        ("?ask=shot&a=bow&range=90", "He cannot attack"),
    ],
)
def test_each_question_is_answered(visitor, query, said):
    assert said in visitor.read(f"/odds/{query}")


def test_a_stranger_may_ask_for_odds_but_not_about_a_campaign(campaign, visitor, shared):
    assert "wins" in visitor.read("/odds/?ask=duel")
    assert visitor.client.get("/c/trial/odds/").status_code == 403


@pytest.mark.slow
def test_the_largest_question_is_rolled_and_says_so(visitor):
    giant = "WS5 T5 W20 A20, sword, axe"
    query = "&".join(f"{letter}={giant}" for letter in "abcde")
    assert "95% intervals" in visitor.read(f"/odds/?ask=duel&{query}")


def test_a_crowd_of_strangers_is_turned_away_and_the_club_is_not(campaign, shared, monkeypatch):
    monkeypatch.setattr(workers, "PUBLIC", workers.Workers(1, places=0, seconds=1, jobs_each=1))
    refused = Visitor().client.get("/odds/?ask=duel&a=gromril axe")
    assert (refused.status_code, "try again in a moment" in refused.text) == (429, True)
    assert 'value="gromril axe"' in refused.text
    assert "wins" in Visitor.joined(campaign, "Marta").read("/c/trial/odds/?ask=duel")


@pytest.mark.slow
def test_a_stranger_displaces_no_rules_of_the_club_and_writes_no_file(
    campaign, visitor, shared, monkeypatch, tmp_path
):
    visitor.read("/odds/")
    monkeypatch.setenv("WYRDHOUSE_CACHE", str(tmp_path))
    before = load_ruleset.cache_info().misses
    visitor.read("/odds/?ask=attack&rules=Peg legs, Sewer Rats&mix=buckner.peg-leg,sewers,sewers")
    assert (load_ruleset.cache_info().misses, list(tmp_path.iterdir())) == (before, [])


def test_a_types_name_means_that_type_and_a_race_says_that_it_is_only_one(visitor):
    assert "4.2%" in visitor.read("/odds/?ask=duel&a=mace&b=vampire, sword")
    for query in ("?ask=duel&b=elf", "?ask=kit&gold=0&b=elf", "tables/?ask=test&test=I&a=elf"):
        assert "Elf is only a race" in visitor.read(f"/odds/{query}")


def test_what_other_rules_lack_is_named(repository, visitor):
    with_house_rule_warriors(repository)
    asked = "/c/trial/odds/?ask=duel&a_is=blades/w1&b_is=blades/golem"
    assert "these rules" not in visitor.read(asked).lower()
    for other in ("rules=core", "beside=core"):
        page = visitor.read(f"{asked}&{other}")
        assert "Hans fights without what these rules lack: Marta&#x27;s Cleaver, Grit." in page
        assert "These rules have no Clay Golem, so Lump has only what is on the roster." in page
    assert "<td>4</td><td>2</td><td>0</td><td>6</td>" in visitor.read(f"{asked}&rules=core")


@pytest.mark.slow
def test_a_worker_process_answers(campaign, visitor):
    from wyrdhouse.web.workers import workers_started

    leader = enter(campaign, "Blades").band("blades").roster.warriors[0]
    with workers_started():
        page = visitor.read(f"/c/trial/odds/?ask=duel&a_is=blades/{leader.id}")
        assert f"{leader.name} wins" in page
        assert "13.9%" in visitor.read("/odds/tables/?ask=chart&chart=injury-chart.serious")
        assert "Unknown pack" in visitor.client.get("/odds/?ask=duel&rules=nothing").text


@pytest.mark.slow
def test_a_player_asks_mends_a_slip_compares_and_shares(start, phone, new_phone):
    campaign = enter(start("border-town"), "Blades", "Court")
    leader = campaign.band("blades").roster.warriors[0]
    phone.goto("/c/trial/")
    tap(phone, "Odds")
    assert phone.locator(".bar").evaluate("bar => bar.scrollWidth <= bar.clientWidth")
    phone.get_by_role("combobox", name="Warrior A").select_option(f"blades/{leader.id}")
    phone.get_by_label("Enemy B, typed in").fill("swrod, shield")
    tap(phone, "Work it out")
    assert "did you mean sword" in phone.get_by_role("alert").inner_text()
    assert phone.get_by_label("Enemy B, typed in").input_value() == "swrod, shield"

    phone.get_by_label("Enemy B, typed in").fill("sword, shield")
    phone.get_by_text("More enemies").click()
    phone.get_by_label("Enemy C, typed in").fill("undead/zombie")
    phone.get_by_text("Compare with other rules").click()
    phone.locator("[name=beside][value=core]").check()
    tap(phone, "Work it out")
    assert f"{leader.name} against B and C" in phone.locator("#answer h2").first.inner_text()
    assert phone.locator(".side").count() == 2
    assert phone.locator(".side .reasons li").count() > 0
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    assert not Axe().run(phone).response["violations"]

    friend = new_phone(
        viewport={"width": 1280, "height": 800}, is_mobile=False, color_scheme="dark"
    )
    friend.goto(phone.get_by_label("Share this answer").input_value())
    assert friend.locator(".lit").inner_text() == phone.locator(".lit").inner_text()

    phone.get_by_label("Best kit").check()
    phone.get_by_label("Gold to spend").fill("5")
    tap(phone, "Work it out")
    assert "gc" in phone.locator(".rows li").first.inner_text()
